//! The mistakes that people post. [`simulate`](crate::simulate) has what each one does.

mod traps;
mod variant;

pub use traps::{Trap, traps};
pub use variant::Variant;

/// A small deviation from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
#[expect(missing_docs, reason = "the catalogue below explains each")]
pub enum Mistake {
    TieAllowed,
    FireEarly,
    UnburntBlocked,
    OneFire,
    DiagonalFire,
    EdgeStartMissed,
    LastStepUncounted,
    SidesSwapped,
    LeftoverFire,
    ExitFloods,
    NoWaiting,
    NoDiagonals,
    NoMovingDown,
    VisitedWithoutSecond,
    OnlyRocksBefore,
    OnlyRocksAfter,
    RocksTopFirst,
    TopRowNotCleared,
    RocksPileUp,
    WinTooEarly,
    CutOffTooEarly,
    WrappedIndex,
    MissingMove,
    FireMissesSide,
    EdgeMissed,
    QueueSizeReread,
    StaleVisited,
    CaseCountUnread,
    MisspeltWord,
    StartLeftOut,
    WrongWrap,
    WrongSecond,
    BlizzardsMerge,
    ClockRestarts,
    ExitTieRefused,
    ExitNeverBurns,
}

use Mistake as M;

#[rustfmt::skip]
const CATALOGUE: [(Mistake, &str, &str); 36] = [
    (M::TieAllowed, "A tie with the fire is allowed",
        "The runner enters a cell in the very second in which it ignites. Spread the fire before the runner moves, or compare the times with < instead of <=."),
    (M::FireEarly, "The fire is one second early",
        "A cell counts as burning a second before it does. Start the fire's clock and the runner's at the same number, and spread the fire once a second."),
    (M::UnburntBlocked, "Cells that never burn are blocked",
        "A cell that the fire never reaches keeps its initial time, 0 or -1, which looks like burning already. Start fire times at infinity, or test for the marker."),
    (M::OneFire, "Only one fire is kept",
        "A map can have many fires, or none. Put every one of them in the queue before the search starts."),
    (M::DiagonalFire, "The fire spreads diagonally",
        "Fire takes only its four side neighbours. Check the direction table that it uses."),
    (M::EdgeStartMissed, "A start on the edge is missed",
        "The border is tested only when a cell is entered, and the start never is. Test it when a cell leaves the queue."),
    (M::LastStepUncounted, "The step off the map is miscounted",
        "Leaving the map takes one more second than reaching its border. Check which of the two the problem asks for."),
    (M::SidesSwapped, "Width and height are swapped",
        "The size line is read in the wrong order, which square samples hide. Check which number comes first in this problem."),
    (M::LeftoverFire, "Fire is left over from the case before",
        "The fire's front is still in the queue when one case ends, and spreads in the next. Clear every queue and array for each case."),
    (M::ExitFloods, "The water floods the exit",
        "Water never enters the exit. Let it spread only into empty cells."),
    (M::NoWaiting, "The runner cannot wait",
        "Standing still is a move, and sometimes the only safe one. Add (0, 0) to the direction table."),
    (M::NoDiagonals, "The runner has no diagonal moves",
        "The runner has eight neighbours here, not four. Add the diagonals to the direction table."),
    (M::NoMovingDown, "The runner never moves down",
        "Going down with the rocks can be the only way to reach a gap. Keep all nine moves."),
    (M::VisitedWithoutSecond, "Visited is kept without the second",
        "A cell that was useless earlier can be the only safe one later. Mark (row, column, second) as visited, or clear the marks each second."),
    (M::OnlyRocksBefore, "Only the rocks before the drop are checked",
        "A rock that falls on the runner goes unnoticed. The cell must be free after the rocks drop, too."),
    (M::OnlyRocksAfter, "Only the rocks after the drop are checked",
        "The runner walks into a rock that is about to drop away. The runner moves first, so the cell must be free now, too."),
    (M::RocksTopFirst, "The rocks are moved top row first",
        "Moving rows in place from the top carries the same rock down again and again. Go from the bottom row up."),
    (M::TopRowNotCleared, "The top row is not cleared",
        "Its rocks are copied down and also stay, so each grows into a column. Empty the top row after every drop."),
    (M::RocksPileUp, "The rocks pile up",
        "A rock in the bottom row stays there. It must drop off the map, so let each row be replaced by the one above."),
    (M::WinTooEarly, "A win is declared too early",
        "The search stops while rocks can still hit the runner. Go on until the exit is reached, or the last rock has passed."),
    (M::CutOffTooEarly, "The search is cut off too early",
        "It gives up while the runner is still on the way. Waiting and detours take time, so go on until the queue is empty."),
    (M::WrappedIndex, "A negative index wraps round",
        "An index below 0 reads the far end of a list, as it does in Python. Check that the row and the column are at least 0 before you use them."),
    (M::MissingMove, "One of the runner's moves is missing",
        "One direction is never tried. Look for a repeated pair in the direction table, and check the bounds of the loop over it."),
    (M::FireMissesSide, "The fire does not spread to one side",
        "One direction never catches fire. Look for a repeated pair in the fire's direction table, and check the bounds of the loop over it."),
    (M::EdgeMissed, "One edge is not a way out",
        "The exit test misses one of the four edges. Compare rows with the height and columns with the width, and mind that the last index is one less."),
    (M::QueueSizeReread, "The queue's size is read again inside its loop",
        "The size changes as cells are added and taken, so one pass is no longer one second. Keep the size in a variable before the loop."),
    (M::StaleVisited, "Visited marks are left from the case before",
        "Cells that an earlier case visited still count as visited. Clear the marks, or make a new array, for each case."),
    (M::CaseCountUnread, "The case count is not used",
        "The input's first line is the number of cases. Read it first, and solve that many."),
    (M::MisspeltWord, "An output word is misspelt",
        "The judge compares letter by letter, capitals too. Copy the word from the problem."),
    (M::StartLeftOut, "The runner cannot wait on the start",
        "The start lies in the wall, outside the valley's bounds, so staying there is refused. Let both gaps through the bounds test."),
    (M::WrongWrap, "Blizzards come round in the wrong place",
        "A blizzard that meets the wall is in the first cell past the opposite wall in that same second. Take the remainder by the valley's inner width and height, which are 2 less than the map's, and keep it from going negative."),
    (M::WrongSecond, "The blizzards of the wrong second are checked",
        "Only the end of a second counts. For a move made at second t, check the cell against the blizzards of second t + 1, and no others."),
    (M::BlizzardsMerge, "Blizzards in one cell become one",
        "A grid of characters holds one blizzard a cell, so the others are lost when they meet. Keep a list of blizzards, or a grid for each direction."),
    (M::ClockRestarts, "The blizzards start again for each leg",
        "The way back begins in the second in which the first leg ended, with the blizzards where they are by then. Pass that second on to the next search."),
    (M::ExitTieRefused, "A tie at the exit is refused",
        "Reaching the exit in the very second in which it ignites is a win, though in any other cell it is a loss. Compare with <= there alone."),
    (M::ExitNeverBurns, "The exit never burns",
        "In this problem fire enters the exit, and spreads on from it. Treat it as any other free cell when you spread the fire."),
];

impl Mistake {
    /// A short name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        CATALOGUE[self as usize].1
    }

    /// What goes wrong, and what to do about it.
    #[must_use]
    pub const fn explanation(self) -> &'static str {
        CATALOGUE[self as usize].2
    }
}
