//! Breadth-first search over tiles, with the fire and the runner taking turns, fire first.
//!
//! A cell belongs to whoever takes it first. Fire need not follow the runner into a cell:
//! whatever it could reach from there, the runner reaches sooner. So one set of free cells
//! serves both, and each cell is visited once.
//!
//! Every so often the frontiers are merged and measured, to choose how they spread next: see
//! [`front`](super::front).

use alloc::{boxed::Box, vec, vec::Vec};

use super::front::Front;
use super::sweep::Sweep;
use super::tiles::{LEFT_COLUMN, Patch, RIGHT_COLUMN, Tile, Tiling};
use super::{Position, corridors, goal};
use crate::engine::grid::ones;
use crate::{Board, Cell, CellSet, Moves, Plane, Second};

const STEPS_BETWEEN_CHOICES: Second = 32;
/// A frontier of so few patches is thin whatever they hold, and is measured more seldom.
const FEW_PATCHES: usize = 4;
const STEPS_WITH_FEW_PATCHES: Second = 256;

/// How the frontiers spread. The answer and the route are the same in each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spreading {
    /// Whichever suits them, measured as they go.
    Measured,
    /// Always merged, tile by tile.
    Wide,
    /// Always as a queue.
    Thin,
    /// As a queue, and through whole corridors from the first second on.
    Corridors,
}

#[derive(PartialEq)]
enum Corridors {
    /// Every cell's second is wanted, or diagonal moves can enter a corridor anywhere.
    Walked,
    Unmarked,
    Marked,
}

pub(crate) struct Flood {
    tiling: Tiling,
    moves: Moves,
    pub second: Second,
    tiles: Vec<Tile>,
    corridors: Corridors,
    /// The exits of a flood towards them, if they burn. They are then free cells like any other.
    burning_exits: Option<Box<CellSet>>,
    pub spreading: Spreading,
    fire: Front,
    runner: Front,
}

impl Flood {
    /// The runner against the fire: from `calm`, or on a map with no rocks, from the start.
    pub fn race(board: &Board, calm: Option<&Sweep>) -> Self {
        let mut flood = Self::new(board, board.moves, calm.map_or(0, |calm| calm.second));
        flood.fire.queue = flood.claim(calm.map_or(board.fire(), |calm| &calm.fire.cells)).into();
        if let Some(calm) = calm {
            flood.runner.queue = flood.claim(&calm.reach.cells).into();
        } else {
            let (tile, bit) = flood.tiling.locate(board.runner);
            flood.tiles[tile].free &= !(1 << bit);
            flood.runner.queue = vec![Patch { tile, bits: 1 << bit }].into();
        }
        flood
    }

    /// The fire alone, from second 0. It takes the runner's part, so that it is observed.
    pub fn of_fire(board: &Board) -> Self {
        let mut flood = Self::new(board, Moves::Four, 0);
        flood.runner.queue = flood.claim(board.fire()).into();
        flood
    }

    /// Makes the flood stop at the first cell that is one move from out. Only the seconds along
    /// routes are then exact.
    pub fn towards_goal(mut self, board: &Board) -> Self {
        goal::for_each_doorstep(board, |cell| {
            let (tile, bit) = self.tiling.locate(cell);
            self.tiles[tile].doorstep |= 1 << bit;
        });
        if board.exits_burn && board.has(Plane::Exits) {
            self.burning_exits = Some(board.exits().clone().into());
        } else if self.moves == Moves::Four {
            self.corridors = Corridors::Unmarked;
        }
        self
    }

    fn new(board: &Board, moves: Moves, second: Second) -> Self {
        let tiling = Tiling::new(board.size());
        let mut tiles = vec![Tile::default(); tiling.count];
        tiling.cover(board.size(), |tile, bits| tiles[tile].free = bits);
        let safe_exits = Some(board.exits()).filter(|_| !board.exits_burn);
        for blocked in [board.walls()].into_iter().chain(safe_exits) {
            tiling.cut(blocked, |tile, bits| tiles[tile].free &= !bits);
        }
        Self {
            tiling,
            moves,
            second,
            tiles,
            corridors: Corridors::Walked,
            burning_exits: None,
            spreading: Spreading::Measured,
            fire: Front::default(),
            runner: Front::default(),
        }
    }

    fn claim(&mut self, cells: &CellSet) -> Vec<Patch> {
        let mut patches = Vec::new();
        self.tiling.cut(cells, |tile, bits| {
            if bits != 0 {
                self.tiles[tile].free &= !bits;
                patches.push(Patch { tile, bits });
            }
        });
        patches
    }

    /// Runs until the runner is on a doorstep or can go no further. `observe` gets all that the
    /// runner takes, and when.
    pub fn run(&mut self, mut observe: impl FnMut(Second, Patch)) -> Option<Position> {
        self.runner.queue.patches().iter().for_each(|&patch| observe(self.second, patch));
        let forced = match self.spreading {
            Spreading::Measured => None,
            Spreading::Wide => Some((false, STEPS_BETWEEN_CHOICES)),
            Spreading::Thin => Some((true, Second::MAX)),
            Spreading::Corridors => Some((true, 1)),
        };
        let (mut thin, mut steps) = forced.unwrap_or((false, STEPS_BETWEEN_CHOICES));
        let mut walked = 0_usize;
        while self.runner.next_second(self.second).is_some() {
            if let Some(finish) = self.finish() {
                return Some(finish);
            }
            match (thin, self.moves) {
                (true, Moves::Four) => self.advance::<true, false>(steps, &mut observe),
                (true, Moves::Eight) => {
                    // It is large and seldom run, so all observers share one copy of its code.
                    let mut observe: &mut dyn FnMut(Second, Patch) = &mut observe;
                    self.advance::<true, true>(steps, &mut observe);
                }
                (false, Moves::Four) => self.advance::<false, false>(steps, &mut observe),
                (false, Moves::Eight) => self.advance::<false, true>(steps, &mut observe),
            }
            // Marking looks at every tile, so it waits until walking has cost a part of that.
            let patches = self.runner.queue.patches().len() + self.fire.queue.patches().len();
            walked =
                walked.saturating_add(patches.saturating_mul(usize::from(thin) * steps as usize));
            let is_worth_it =
                walked > self.tiles.len() / 16 || self.spreading == Spreading::Corridors;
            if self.corridors == Corridors::Unmarked && is_worth_it {
                self.mark_corridors();
            }
            let measured = || match patches {
                ..=FEW_PATCHES => {
                    (true, if thin { STEPS_WITH_FEW_PATCHES } else { STEPS_BETWEEN_CHOICES })
                }
                // A thin frontier is only partly merged, so it takes one wide step before it is measured.
                _ if thin => (false, 1),
                _ => (self.is_thin(), STEPS_BETWEEN_CHOICES),
            };
            (thin, steps) = forced.unwrap_or_else(measured);
        }
        None
    }

    /// [`Flood::run`] for those who are in no hurry, and so can share one copy of its code.
    pub fn watch(&mut self, observe: &mut dyn FnMut(Second, Patch)) {
        self.run(observe);
    }

    pub fn has_free_cells(&self) -> bool {
        self.tiles.iter().any(|tile| tile.free != 0)
    }

    /// Whether merging saves less than it costs: the tiles hold few cells, or cells that are each in
    /// a passage of their own. In the open, a frontier runs aslant, so its cells touch at their corners.
    fn is_thin(&self) -> bool {
        let sample = [&self.runner, &self.fire]
            .into_iter()
            .flat_map(|front| front.queue.patches().iter().take(64));
        let (mut patches, mut cells, mut crowded) = (0, 0, 0);
        for patch in sample {
            let aslant = (patch.bits << 9 & !LEFT_COLUMN) | (patch.bits << 7 & !RIGHT_COLUMN);
            patches += 1;
            cells += patch.bits.count_ones();
            crowded += (patch.bits & aslant).count_ones();
        }
        cells * 2 <= patches * 3 + 8 || crowded * 32 <= cells
    }

    fn mark_corridors(&mut self) {
        let frontiers = [self.runner.queue.patches(), self.fire.queue.patches()].concat();
        corridors::mark(&mut self.tiles, self.tiling.stride, &frontiers);
        self.corridors = Corridors::Marked;
    }

    /// A doorstep that the runner is on or, where exits burn, an exit next to one that does not
    /// yet. It is the first in reading order, so that the route does not depend on how the flood ran.
    fn finish(&self) -> Option<Position> {
        let doorsteps = self.runner.queue.patches().iter().flat_map(|patch| {
            let bits = ones(patch.bits & self.tiles[patch.tile].doorstep);
            bits.map(|bit| self.tiling.cell(patch.tile, bit))
        });
        let Some(exits) = &self.burning_exits else {
            return doorsteps.min().map(|cell| Position { cell, second: self.second });
        };
        let is_open = |&cell: &Cell| {
            let (tile, bit) = self.tiling.locate(cell);
            exits.contains(cell) && self.tiles[tile].free >> bit & 1 == 1
        };
        let sides =
            |cell| self.moves.steps().filter_map(move |step| exits.size().neighbour(cell, step));
        let exit = doorsteps.flat_map(sides).filter(is_open).min();
        exit.map(|cell| Position { cell, second: self.second + 1 })
    }

    /// Takes `steps`, or fewer if the runner reaches a doorstep or is gone.
    #[inline(never)]
    fn advance<const THIN: bool, const DIAGONAL: bool>(
        &mut self,
        steps: Second,
        observe: &mut impl FnMut(Second, Patch),
    ) {
        let Self { tiles, fire, runner, .. } = self;
        let (tiles, stride) = (&mut tiles[..], self.tiling.stride);
        let end = self.second.saturating_add(steps);
        while self.second < end {
            let now = self.second;
            let (second, is_on_doorstep) = if THIN {
                // With no fire about, the runner goes on until either comes out of a corridor.
                let until = if fire.queue.is_empty() {
                    fire.next_due().unwrap_or(end).min(runner.next_due().unwrap_or(end)).min(end)
                } else {
                    burn_thinly(fire, (tiles, stride), now);
                    now + 1
                };
                runner.spread_thin::<DIAGONAL>((tiles, stride), (now, until), &mut *observe)
            } else {
                fire.spread_wide::<false>((tiles, stride), now + 1, unobserved);
                (now + 1, runner.spread_wide::<DIAGONAL>((tiles, stride), now + 1, &mut *observe))
            };
            // While everyone is in a corridor, nothing happens.
            let Some(next) = runner.next_second(second) else { return };
            self.second = next.min(fire.next_second(second).unwrap_or(next));
            fire.catch_up(self.second);
            runner.catch_up(self.second);
            if is_on_doorstep {
                return;
            }
        }
    }
}

#[inline(never)]
fn burn_thinly(fire: &mut Front, tiles: (&mut [Tile], usize), now: Second) {
    fire.spread_thin::<false>(tiles, (now, now + 1), unobserved);
}

/// Each closure would get a copy of the code that calls it, and this one function shares it.
pub const fn unobserved(_: Second, _: Patch) {}
