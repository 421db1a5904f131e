use alloc::vec::Vec;

use super::times::Times;
use crate::search::flood::Flood;
use crate::search::sweep::{Layer, Sweep, Terrain, spacing};
use crate::{Board, CellSet, Second};

/// The reach at every second. Unlike the search, it goes on after the first escape.
#[derive(Clone, Debug)]
pub struct Reach {
    /// The reach at evenly spaced seconds before `calm`.
    pub checkpoints: Vec<CellSet>,
    /// The first second with no rocks, or with no reach.
    pub calm: Second,
    /// The last second up to `calm` at which the reach changed.
    pub last_rocky_change: Second,
    /// First arrivals from `calm` on. From then a runner can wait in a cell until it burns.
    pub arrival: Times,
}

impl Reach {
    pub fn new(board: &Board) -> Self {
        let (mut sweep, mut terrain) = (Sweep::new(board), Terrain::without_exits(board));
        let mut checkpoints = Vec::new();
        let mut last_rocky_change = 0;
        let mut before = sweep.reach.cells.clone();
        while sweep.has_rocks() && sweep.is_alive() {
            if sweep.second.is_multiple_of(spacing(board)) {
                checkpoints.push(sweep.reach.cells.clone());
            }
            let rows = sweep.reach.rows.clone();
            before.rows_mut(&rows).copy_from_slice(sweep.reach.cells.rows(&rows));
            sweep.advance(&mut terrain);
            if sweep.reach.rows != rows || sweep.reach.cells.rows(&rows) != before.rows(&rows) {
                last_rocky_change = sweep.second;
            }
        }
        let arrival = Times::of(board.size(), Flood::race(board, Some(&sweep)));
        Self { checkpoints, calm: sweep.second, last_rocky_change, arrival }
    }

    pub fn at(&self, board: &Board, ignition: &Times, second: Second) -> CellSet {
        let inside = self.inside(board, ignition, second);
        if board.exits().is_empty() {
            return inside;
        }
        let rocks = |second| super::rocks::at(board, second);
        let clear_exits = board.exits().clone().without(&rocks(second - 1)).without(&rocks(second));
        let mut reach = self.inside(board, ignition, second - 1).grown(board.moves, &clear_exits);
        reach.mix(&inside, |exits, inside| exits | inside);
        reach
    }

    /// The reach less the exits.
    fn inside(&self, board: &Board, ignition: &Times, second: Second) -> CellSet {
        if second >= self.calm {
            return self.arrival.until(second).without(&ignition.until(second));
        }
        let since = second % spacing(board);
        let (mut sweep, mut terrain) =
            (self.resume(board, ignition, second - since), Terrain::without_exits(board));
        (0..since).for_each(|_| sweep.advance(&mut terrain));
        sweep.reach.cells
    }

    /// The sweep at a checkpoint's second. It counts its own seconds from 0.
    pub fn resume(&self, board: &Board, ignition: &Times, second: Second) -> Sweep {
        let reach = self.checkpoints[(second / spacing(board)) as usize].clone();
        Sweep::from_layers(
            [reach, ignition.until(second), super::rocks::at(board, second)].map(Layer::new),
        )
    }

    pub fn last_change(&self, ignition: &Times) -> Second {
        let changes =
            self.arrival.paired(ignition).map(|(arrival, burns)| burns.unwrap_or(arrival));
        changes.filter(|&second| second > self.calm).max().unwrap_or(self.last_rocky_change)
    }
}
