//! The search has two phases.
//!
//! While rocks fall, a cell can be deadly now and safe later, so the state is (cell, second):
//! [`sweep`] moves the whole reach on, a second at a time. That lasts at most `height` seconds.
//! From then on waiting never helps and first arrivals are enough: [`flood`] races the runner
//! against the fire. A map without rocks starts there.

mod corridors;
pub(crate) mod flood;
mod front;
pub(crate) mod goal;
mod retrace;
pub(crate) mod sweep;
pub(crate) mod tiles;

use alloc::vec::Vec;

use crate::{Board, Cell, CellSet, Route, Second};
use flood::{Flood, Spreading};
use goal::Goal;
use retrace::Footprints;
use sweep::{Layer, Sweep, Terrain, spacing};

/// The fewest seconds in which the runner gets out, or `None` if there is no way.
///
/// Faster than [`solve`], and it needs less memory.
#[must_use]
pub fn fewest_seconds(board: &Board) -> Option<Second> {
    outlast_rocks(board, None, |_| {}).finish().map(|finish| finish.seconds_to_out(board))
}

/// A route with the fewest seconds, or `None` if there is no way.
///
/// The same map gives the same route on every platform.
///
/// ```
/// let case = gridescape::read_one("moves: 8\n..E\n@#.")?;
/// assert_eq!(gridescape::solve(&case.map.board).unwrap().to_string(), "96");
/// # Ok::<(), gridescape::ReadError>(())
/// ```
#[must_use]
pub fn solve(board: &Board) -> Option<Route> {
    solve_by(board, Spreading::Measured)
}

/// For tests, which hold each way of spreading to the others.
#[must_use]
pub fn solve_by(board: &Board, spreading: Spreading) -> Option<Route> {
    let mut checkpoints = Vec::new();
    let keep = |sweep: &Sweep| {
        if sweep.second.is_multiple_of(spacing(board)) {
            checkpoints.push(sweep.clone());
        }
    };
    let mut backwards = Vec::new();
    let midway = match outlast_rocks(board, None, keep) {
        Rockfall::Over(finish) => {
            backwards.extend(finish?.last_move(board));
            finish?
        }
        Rockfall::Outlasted(mut flood) => {
            flood.spreading = spreading;
            let (calm, mut prints) = (flood.second, Footprints::new(board.size()));
            let finish = flood.run(|second, patch| prints.mark(second, patch))?;
            backwards.extend(finish.last_move(board));
            prints.retrace(board.moves, finish, calm, &mut backwards)
        }
    };
    retrace::through_rocks(board, checkpoints, midway, &mut backwards);
    backwards.reverse();
    Some(Route(backwards))
}

/// Where a search ends that starts from any cell of `reach`, instead of the runner's.
pub(crate) fn from_reach(board: &Board, reach: CellSet) -> Option<Position> {
    outlast_rocks(board, Some(reach), |_| {}).finish()
}

/// The runner in a cell at a second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub cell: Cell,
    pub second: Second,
}

enum Rockfall {
    /// The runner is dead, on an exit, or about to step off the map.
    Over(Option<Position>),
    /// The rocks are gone, and the flood takes over.
    Outlasted(Flood),
}

impl Rockfall {
    fn finish(self) -> Option<Position> {
        match self {
            Self::Over(finish) => finish,
            Self::Outlasted(flood) => flood.run(|_, _| {}),
        }
    }
}

fn outlast_rocks(
    board: &Board,
    reach: Option<CellSet>,
    mut observe: impl FnMut(&Sweep),
) -> Rockfall {
    if reach.is_none() && board.rocks().is_empty() {
        return Rockfall::Outlasted(Flood::race(board, None).towards_goal(board));
    }
    let (goal, mut terrain, mut sweep) = (Goal::new(board), Terrain::new(board), Sweep::new(board));
    if let Some(reach) = reach {
        sweep.reach = Layer::new(reach);
    }
    while sweep.has_rocks() && sweep.is_alive() && goal.met_by(&sweep).is_none() {
        observe(&sweep);
        sweep.advance(&mut terrain);
    }
    match goal.met_by(&sweep) {
        None if sweep.is_alive() => {
            Rockfall::Outlasted(Flood::race(board, Some(&sweep)).towards_goal(board))
        }
        cell => Rockfall::Over(cell.map(|cell| Position { cell, second: sweep.second })),
    }
}
