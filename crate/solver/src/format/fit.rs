use super::{Format, table::Goal};
use crate::plane::Planes;
use crate::{Board, Cell, Plane, Size, Thing};

/// What a format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum Misfit {
    #[error("it has no character for the {thing} at {cell}")]
    Thing { thing: Thing, cell: Cell },
    #[error("it has {expected} moves, and this map has {found}")]
    Moves { found: usize, expected: usize },
    #[error("it needs an exit, and this map has none")]
    NoExit,
    #[error("its runner starts bottom left, and its only exit is top right")]
    Corners,
    #[error("its maps are {side} × {side}, and this one is {found}")]
    Size { found: Size, side: usize },
}

/// The runner's cell and the exit, in a format that does not draw them.
pub(crate) const fn corners(size: Size) -> (Cell, Cell) {
    (Cell::new(size.height() - 1, 0), Cell::new(0, size.width() - 1))
}

impl Format {
    /// Checks that the format can hold `board`.
    ///
    /// # Errors
    /// The first thing that does not fit.
    pub fn check(self, board: &Board) -> Result<(), Misfit> {
        self.check_rules(board)?;
        let (spec, found) = (self.spec(), board.size());
        if spec.any_size || self.judge_allows(found) {
            Ok(())
        } else {
            Err(Misfit::Size { found, side: *spec.judge.sides.end() })
        }
    }

    pub(crate) fn judge_allows(self, size: Size) -> bool {
        [size.width(), size.height()].iter().all(|side| self.judge().sides.contains(side))
    }

    /// [`Format::check`] less the size. Whatever the reader accepts passes this.
    pub(crate) fn check_rules(self, board: &Board) -> Result<(), Misfit> {
        let spec = self.spec();
        let is_implied =
            |thing| spec.goal == Goal::Corners && Thing::planes(thing).has(Plane::Exits);
        let is_drawn = |&thing: &Thing| thing.planes() != Planes::NONE && !is_implied(thing);
        for thing in Thing::all().filter(is_drawn).filter(|&thing| self.symbol(thing).is_none()) {
            let mut planes = Plane::ALL.into_iter().filter(|&plane| thing.planes().has(plane));
            let mut cells = planes.next().into_iter().flat_map(|first| board[first].cells());
            if let Some(cell) =
                cells.find(|&cell| planes.clone().all(|plane| board[plane].contains(cell)))
            {
                return Err(Misfit::Thing { thing, cell });
            }
        }
        if let Some(expected) = spec.moves.filter(|&moves| moves != board.moves) {
            return Err(Misfit::Moves { found: board.moves.count(), expected: expected.count() });
        }
        let (start, exit) = corners(board.size());
        match spec.goal {
            Goal::Exit if board.exits().is_empty() => Err(Misfit::NoExit),
            Goal::Corners if board.runner != start || !board.exits().cells().eq([exit]) => {
                Err(Misfit::Corners)
            }
            _ => Ok(()),
        }
    }
}
