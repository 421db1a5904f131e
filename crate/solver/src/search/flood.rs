//! Breadth-first search over tiles, with the fire and the runner taking turns, fire first.
//!
//! A cell belongs to whoever takes it first. Fire need not follow the runner into a cell:
//! whatever it could reach from there, the runner reaches sooner. So one set of free cells
//! serves both, and each cell is visited once.

use alloc::{vec, vec::Vec};

use super::Position;
use super::sweep::Sweep;
use super::tiles::{LEFT_COLUMN, RIGHT_COLUMN, Tiling};
use crate::{Board, CellSet, Moves, Second};

/// The cells of one tile that were taken in the latest second.
#[derive(Clone, Copy, Default)]
struct Patch {
    tile: usize,
    bits: u64,
}

pub(crate) struct Flood {
    tiling: Tiling,
    moves: Moves,
    second: Second,
    free: Vec<u64>,
    /// What each tile has gained in this second so far.
    gained: Vec<u64>,
    touched: Vec<usize>,
    fire: Vec<Patch>,
    runner: Vec<Patch>,
}

impl Flood {
    /// The runner against the fire, from a second with no rocks.
    pub fn race(board: &Board, calm: &Sweep) -> Self {
        Self::new(board, board.moves, calm.second, &calm.reach.cells, &calm.fire.cells)
    }

    /// The fire alone, from second 0. It takes the runner's part, so that it is observed.
    pub fn of_fire(board: &Board) -> Self {
        Self::new(board, Moves::Four, 0, &board.fire, &CellSet::new(board.size()))
    }

    fn new(board: &Board, moves: Moves, second: Second, reach: &CellSet, fire: &CellSet) -> Self {
        let tiling = Tiling::new(board.size());
        let patches = |set| {
            let tiles = tiling.cut(set).into_iter().enumerate();
            tiles.filter(|&(_, bits)| bits != 0).map(|(tile, bits)| Patch { tile, bits }).collect()
        };
        Self {
            tiling,
            moves,
            second,
            free: tiling.cut(&board.fuel().without(reach).without(fire)),
            gained: vec![0; tiling.count],
            touched: vec![0; tiling.count + 1],
            fire: patches(fire),
            runner: patches(reach),
        }
    }

    /// Runs until the runner stands in `doorstep` or can go no further. `observe` gets the
    /// second, the tile and the bits of all that the runner takes.
    pub fn run(
        mut self,
        doorstep: &CellSet,
        mut observe: impl FnMut(Second, usize, u64),
    ) -> Option<Position> {
        let doorstep = self.tiling.cut(doorstep);
        let (mut fire, mut runner) =
            (core::mem::take(&mut self.fire), core::mem::take(&mut self.runner));
        while !runner.is_empty() {
            let mut arrived = 0;
            for patch in &runner {
                observe(self.second, patch.tile, patch.bits);
                arrived |= patch.bits & doorstep[patch.tile];
            }
            if arrived != 0 {
                let firsts = runner.iter().filter_map(|patch| {
                    let bit = crate::grid::ones(patch.bits & doorstep[patch.tile]).next()?;
                    Some(self.tiling.cell(patch.tile, bit))
                });
                return firsts.min().map(|cell| Position { cell, second: self.second });
            }
            self.spread(&mut fire, Moves::Four);
            self.spread(&mut runner, self.moves);
            self.second += 1;
        }
        None
    }

    fn spread(&mut self, front: &mut Vec<Patch>, moves: Moves) {
        let stride = self.tiling.stride;
        let mut count = 0;
        let mut take = |tile: usize, bits: u64| {
            let taken = bits & self.free[tile];
            self.free[tile] ^= taken;
            self.touched[count] = tile;
            count += usize::from(self.gained[tile] == 0) & usize::from(taken != 0);
            self.gained[tile] |= taken;
        };
        for &Patch { tile, bits } in &*front {
            let wide = bits | (bits & !RIGHT_COLUMN) << 1 | (bits & !LEFT_COLUMN) >> 1;
            let (left, right) = ((bits & LEFT_COLUMN) << 7, (bits & RIGHT_COLUMN) >> 7);
            if moves == Moves::Four {
                take(tile, wide | bits << 8 | bits >> 8);
                take(tile - 1, left);
                take(tile + 1, right);
                take(tile - stride, bits << 56);
                take(tile + stride, bits >> 56);
            } else {
                for (tile, bits) in [(tile - 1, left), (tile, wide), (tile + 1, right)] {
                    take(tile, bits | bits << 8 | bits >> 8);
                    take(tile - stride, bits << 56);
                    take(tile + stride, bits >> 56);
                }
            }
        }
        front.clear();
        front.extend(
            self.touched[..count]
                .iter()
                .map(|&tile| Patch { tile, bits: core::mem::take(&mut self.gained[tile]) }),
        );
    }
}
