//! What a row of the [table](super::table) says: how a problem's maps are written, what its rules
//! fix, and what it asks.

use super::Judge;
use crate::{Cell, CellSet, Moves, Size, Thing};

pub(crate) struct Problem {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub syntax: Syntax,
    pub rules: Fixed,
    pub question: Question,
    /// What goes before and after the case's number, at the start of its answer.
    pub label: Option<(&'static str, &'static str)>,
    pub judge: Judge,
}

pub(crate) struct Syntax {
    pub counted: bool,
    pub size_line: Option<Order>,
    pub symbols: &'static [(u8, Thing)],
    /// A map is a list of lists, as in `[[0,2],[1,0]]`, and not a line a row.
    pub is_list: bool,
    /// Its input looks like an earlier format's, so it is only ever chosen.
    pub is_lookalike: bool,
    pub sizes: Sizes,
}

/// Which maps may be written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sizes {
    SidesUpTo(usize),
    /// Only the judge's, though any is read.
    Judged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    WidthHeight,
    RowsCols,
}

/// What all of a problem's maps have in common.
pub(crate) struct Fixed {
    /// `None` where the text has settings lines, which then also say whether exits burn.
    pub moves: Option<Moves>,
    pub exits_burn: bool,
    pub goal: Goal,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Whatever the cells say: the exits, or with none, the edge.
    AsDrawn,
    /// There must be an exit.
    Exit,
    /// From bottom left to top right.
    Climb,
    /// From top left to bottom right.
    Descent,
    /// From the one gap in the top row to the one in the bottom row.
    Gaps,
}

impl Goal {
    /// Whether the runner and the exit are left out of the text.
    pub const fn is_implied(self) -> bool {
        !matches!(self, Self::AsDrawn | Self::Exit)
    }

    /// The start and the exit that it implies between these walls.
    pub fn ends(self, walls: &CellSet) -> Option<(Cell, Cell)> {
        let size = walls.size();
        let (bottom, right) = (size.height() - 1, size.width() - 1);
        let only_gap = |row| gaps(walls, row).next().filter(|_| gaps(walls, row).count() == 1);
        match self {
            Self::AsDrawn | Self::Exit => None,
            Self::Climb => Some((Cell::new(bottom, 0), Cell::new(0, right))),
            Self::Descent => Some((Cell::new(0, 0), Cell::new(bottom, right))),
            Self::Gaps => only_gap(0).zip(only_gap(bottom)),
        }
    }
}

pub(crate) fn gaps(walls: &CellSet, row: usize) -> impl Iterator<Item = Cell> {
    let cells = (0..walls.size().width()).map(move |col| Cell::new(row, col));
    cells.filter(|&cell| !walls.contains(cell))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Question {
    Seconds {
        no: &'static str,
    },
    Verdict {
        yes: &'static str,
        no: &'static str,
    },
    /// `NO`, or `YES`, a length and a `UDLR` path to the border.
    Path,
    /// The seconds, and on a second line those of [there, back and there again](crate::trip).
    Trip {
        no: &'static str,
    },
    /// The longest wait.
    Wait {
        forever: &'static str,
        no: &'static str,
    },
}

impl Syntax {
    /// Rows alone, of any size.
    pub const fn bare(symbols: &'static [(u8, Thing)]) -> Self {
        Self {
            counted: false,
            size_line: None,
            symbols,
            is_list: false,
            is_lookalike: false,
            sizes: Sizes::SidesUpTo(Size::MAX_SIDE),
        }
    }

    pub const fn longest_side(&self) -> usize {
        match self.sizes {
            Sizes::SidesUpTo(side) => side,
            Sizes::Judged => Size::MAX_SIDE,
        }
    }
}
