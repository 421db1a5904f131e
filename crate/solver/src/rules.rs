//! One second of the game, written plainly. This is the specification: the search and the
//! timeline are fast versions of it, and property tests hold them to it.
//!
//! Within a second the runner moves first ([`Rules::judge`]), then fire and rocks
//! ([`World::next`]).

use crate::{Board, Cell, CellSet, Move, Moves};

/// A moment, counted from 0.
pub type Second = u32;

/// What threatens one cell at one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hazards {
    /// The cell burns.
    pub fire: bool,
    /// The cell holds a rock.
    pub rock: bool,
}

impl Hazards {
    /// Whether a runner who ends a second with them is caught.
    pub(crate) const fn are_deadly(self) -> bool {
        self.fire || self.rock
    }
}

/// The fire and the rocks at one second.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct World {
    /// The cells that burn.
    pub fire: CellSet,
    /// The cells that hold a rock.
    pub rocks: CellSet,
}

impl World {
    /// The world at second 0.
    #[must_use]
    pub fn new(board: &Board) -> Self {
        Self { fire: board.fire().clone(), rocks: board.rocks().clone() }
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
        let mut rocks = CellSet::new(size);
        for below in self.rocks.cells().filter_map(|rock| size.neighbour(rock, Move::Down)) {
            rocks.set(below, !board.walls().contains(below));
        }
        Self { fire, rocks }
    }

    /// What threatens `cell`.
    #[must_use]
    pub fn at(&self, cell: Cell) -> Hazards {
        Hazards { fire: self.fire.contains(cell), rock: self.rocks.contains(cell) }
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
}

/// The runner's rules on one map.
#[derive(Clone, Copy, Debug)]
pub struct Rules<'a> {
    pub(crate) board: &'a Board,
    pub(crate) edges_open: bool,
}

impl<'a> Rules<'a> {
    /// The rules on `board`.
    #[must_use]
    pub fn new(board: &'a Board) -> Self {
        Self { board, edges_open: board.exits().is_empty() }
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
        if !board.moves.with_wait().any(|allowed| allowed == step) {
            return Err(IllegalMove::Diagonal);
        }
        let Some(to) = board.size().neighbour(from, step) else {
            return self
                .edges_open
                .then_some(Outcome::Escaped(None))
                .ok_or(IllegalMove::ClosedEdge);
        };
        if board.walls().contains(to) {
            return Err(IllegalMove::Wall);
        }
        let (before, after) = hazards(to);
        if before.rock {
            Err(IllegalMove::Rock)
        } else if after.are_deadly() {
            Ok(Outcome::Caught(to, after))
        } else if board.exits().contains(to) {
            Ok(Outcome::Escaped(Some(to)))
        } else {
            Ok(Outcome::Safe(to))
        }
    }
}
