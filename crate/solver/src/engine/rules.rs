//! One second of the game, written plainly. This is the specification: the search and the
//! timeline are fast versions of it, and property tests hold them to it.
//!
//! Within a second the runner moves first ([`Rules::judge`]), then the hazards
//! ([`World::next`]).

use alloc::vec::Vec;

use crate::engine::drift::{Drift, ROCKS};
use crate::{Board, Cell, CellSet, Move, Moves, Plane, Thing};

/// A moment, counted from 0.
pub type Second = u32;

/// What threatens one cell at one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Hazards {
    /// The cell burns.
    pub fire: bool,
    /// The cell holds a rock.
    pub rock: bool,
    /// The cell is under one blizzard, or several.
    pub blizzard: bool,
}

impl Hazards {
    /// Whether a runner who ends a second with them is caught.
    pub(crate) const fn are_deadly(self) -> bool {
        self.fire || self.rock || self.blizzard
    }
}

/// The hazards at one second.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct World {
    /// The cells that burn.
    pub fire: CellSet,
    /// The cells that hold a rock.
    pub rocks: CellSet,
    /// The blizzards of each heading that the map has.
    pub(crate) circling: Vec<(Plane, CellSet)>,
}

impl World {
    /// The world at second 0.
    #[must_use]
    pub fn new(board: &Board) -> Self {
        Self::of(board, board.fire().clone(), |drift| board[drift.plane].clone())
    }

    pub(crate) fn of(board: &Board, fire: CellSet, cells: impl Fn(Drift) -> CellSet) -> Self {
        let circling = board.circling().map(|drift| (drift.plane, cells(drift))).collect();
        Self { fire, rocks: cells(ROCKS), circling }
    }

    /// The world one second later.
    #[must_use]
    pub fn next(&self, board: &Board) -> Self {
        let size = board.size();
        let mut fire = self.fire.clone();
        for flame in self.fire.cells() {
            for side in Moves::Four.steps().filter_map(|step| size.neighbour(flame, step)) {
                fire.set(side, board.can_burn(side));
            }
        }
        Self::of(board, fire, |drift| {
            let mut moved = CellSet::new(size);
            let now = self.cells(drift.plane.thing()).into_iter().flat_map(CellSet::cells);
            now.filter_map(|cell| drift.next(board, cell)).for_each(|cell| moved.set(cell, true));
            moved
        })
    }

    /// What threatens `cell`.
    #[must_use]
    pub fn at(&self, cell: Cell) -> Hazards {
        Hazards {
            fire: self.fire.contains(cell),
            rock: self.rocks.contains(cell),
            blizzard: self.circling.iter().any(|(_, cells)| cells.contains(cell)),
        }
    }

    /// The cells that hold `hazard`, such as [`Thing::BlizzardUp`]. `None` if it is no hazard, or
    /// a blizzard that the map does not have.
    #[must_use]
    pub fn cells(&self, hazard: Thing) -> Option<&CellSet> {
        self.planes().find(|(plane, _)| plane.thing() == hazard).map(|(_, cells)| cells)
    }

    /// Fire, rocks, and each heading of blizzard that the map has.
    #[doc(hidden)]
    pub fn planes(&self) -> impl Iterator<Item = (Plane, &CellSet)> {
        let circling = self.circling.iter().map(|(plane, cells)| (*plane, cells));
        [(Plane::Fire, &self.fire), (Plane::Rocks, &self.rocks)].into_iter().chain(circling)
    }

    /// The same, to be changed.
    #[doc(hidden)]
    pub fn planes_mut(&mut self) -> impl Iterator<Item = (Plane, &mut CellSet)> {
        let circling = self.circling.iter_mut().map(|(plane, cells)| (*plane, cells));
        [(Plane::Fire, &mut self.fire), (Plane::Rocks, &mut self.rocks)].into_iter().chain(circling)
    }
}

/// How a legal move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The runner is in this cell, and goes on.
    Safe(Cell),
    /// The runner is out: on this exit, or with `None`, off the map.
    Escaped(Option<Cell>),
    /// These hazards got the runner in this cell.
    Caught(Cell, Hazards),
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The move leads into a wall.
    #[error("a wall is in the way")]
    Wall,
    /// The move leads into a cell that holds a rock now.
    #[error("a rock is in the way")]
    Rock,
    /// The move leads off a map that has exits.
    #[error("the edges are closed, because the map has an exit")]
    ClosedEdge,
    /// The move is diagonal, on a map with 4 moves.
    #[error("this map has 4 moves, so no diagonals")]
    Diagonal,
    /// The runner has already escaped or been caught.
    #[error("the game is over")]
    GameOver,
    /// A best move was asked for, and there is none.
    #[error("there is no way out from here")]
    NoWayOut,
    /// The map has nobody to move.
    #[error("this map has no runner")]
    NoRunner,
}

/// The runner's rules on one map.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    pub(crate) board: &'a Board,
    pub(crate) edges_open: bool,
    pub(crate) enters_walls: bool,
}

impl<'a> Rules<'a> {
    /// The rules on `board`.
    #[must_use]
    pub fn new(board: &'a Board) -> Self {
        Self { board, edges_open: !board.has(Plane::Exits), enters_walls: false }
    }

    /// The rules for a runner who has a [break](Board::breaks) left, and so may step into a wall.
    /// The caller counts the walls that are entered.
    #[must_use]
    pub const fn breaking(self) -> Self {
        Self { enters_walls: true, ..self }
    }

    /// Decides `step` from the cell `from`. `hazards` says what threatens a cell before and
    /// after the world's half of this second.
    ///
    /// # Errors
    /// If the move cannot be made at all.
    pub fn judge(
        self,
        from: Cell,
        step: Move,
        hazards: impl FnOnce(Cell) -> (Hazards, Hazards),
    ) -> Result<Outcome, IllegalMove> {
        let board = self.board;
        if !board.has_runner {
            return Err(IllegalMove::NoRunner);
        }
        if !board.moves.with_wait().any(|allowed| allowed == step) {
            return Err(IllegalMove::Diagonal);
        }
        let Some(to) = board.size().neighbour(from, step) else {
            return self
                .edges_open
                .then_some(Outcome::Escaped(None))
                .ok_or(IllegalMove::ClosedEdge);
        };
        if board.walls().contains(to) && !self.enters_walls {
            return Err(IllegalMove::Wall);
        }
        let (before, after) = hazards(to);
        let met = self.met(to, before, after);
        if before.rock {
            Err(IllegalMove::Rock)
        } else if met.are_deadly() {
            Ok(Outcome::Caught(to, met))
        } else if board.exits().contains(to) {
            Ok(Outcome::Escaped(Some(to)))
        } else {
            Ok(Outcome::Safe(to))
        }
    }

    /// What a runner meets who ends a second in `cell`. On an exit, a tie with the fire is won.
    pub(crate) fn met(self, cell: Cell, before: Hazards, after: Hazards) -> Hazards {
        let is_tie_won = self.board.exits_burn && self.board.exits().contains(cell);
        Hazards { fire: if is_tie_won { before.fire } else { after.fire }, ..after }
    }
}
