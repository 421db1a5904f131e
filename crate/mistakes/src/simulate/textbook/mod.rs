//! The breadth-first search as a textbook has it, one pop at a time, to be watched.

mod choices;
mod search;
mod slip;

use gridescape::{Board, Cell, Move, Second, World};

use crate::Variant;
pub use choices::{Choice, choices};
pub use search::Search;
pub use slip::{Slip, SlipKind, first_slip};

/// A larger map cannot be followed by eye.
pub const MOST_CELLS: usize = 900;
/// Nor can a longer search.
pub const MOST_STEPS: usize = 5000;

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Action {
    /// It fills the queues. Its tries are the first flames.
    Start,
    /// It pops a flame.
    Fire,
    /// It pops a place of the runner.
    Runner,
    /// It answers that there is no way out.
    GiveUp,
}

/// One step of the search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Step {
    /// What it does.
    pub action: Action,
    /// The cell that is popped, or else the start.
    pub cell: Cell,
    /// The second that is being played, at which whatever is taken is entered.
    pub second: Second,
    /// The neighbours, in the order in which they are tried.
    pub tries: Vec<Try>,
}

/// One neighbour, and what becomes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Try {
    /// The way to it.
    pub step: Move,
    /// `None` is off the map.
    pub to: Option<Cell>,
    /// Whether it is taken, or why not.
    pub fate: Fate,
}

/// Whether a neighbour is taken, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Fate {
    /// It joins the queue.
    Taken,
    /// It ends the search: the runner is out.
    Out,
    /// It is out of bounds.
    Edge,
    /// It is a wall.
    Wall,
    /// It is an exit, which this fire does not enter.
    Exit,
    /// It burns.
    Fire,
    /// It holds a rock when the runner would step in.
    Rock,
    /// A rock lands on it.
    RockLands,
    /// A blizzard ends the second on it.
    Blizzard,
    /// It is marked, with the world as it is in this second.
    Visited,
    /// It is marked from an earlier second, which only a mistake holds against it.
    VisitedEarlier,
    /// A mistake leaves this move out.
    Untried,
}

/// How a search ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", content = "seconds"))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Conclusion {
    /// It answers these seconds.
    Out(Second),
    /// It answers that there is no way.
    NoWay,
    /// It takes over [`MOST_STEPS`].
    Cut,
}

/// A whole search.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// From the start on.
    pub steps: Vec<Step>,
    /// How it ends.
    pub conclusion: Conclusion,
    /// Each way in which the rocks and blizzards come to stand. `visited` has a slice for each.
    pub slices: Vec<World>,
    /// The slice of each second.
    pub slice_at: Vec<usize>,
}

impl Walkthrough {
    /// The search by a program that has `variant`, or with `None`, by a right one.
    #[must_use]
    pub fn new(board: &Board, variant: Option<Variant>) -> Self {
        let mut search = Search::new(board, variant);
        let steps = search.by_ref().take(MOST_STEPS + 1).collect();
        let conclusion = search.conclusion.unwrap_or(Conclusion::Cut);
        let slices = search.slices.into_iter().map(|slice| slice.world).collect();
        Self { steps, conclusion, slices, slice_at: search.slice_at }
    }
}

/// Whether a state needs its second: a cell can be deadly, and then safe again.
#[must_use]
pub fn is_timed(board: &Board) -> bool {
    !board.rocks().is_empty() || board.has_blizzards()
}
