//! What the analysis has to say about a run.

use gridescape::Second;

use super::reading::Position;
use super::record::Change;
use super::search::{Node, Role, Searches};

/// The step to go to, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "typescript",
    serde(tag = "kind", rename_all = "camelCase"),
    tsify(missing_as_null)
)]
pub enum Finding {
    /// The answer is right, so no step is blamed.
    Right,
    /// The problem never gives such a map, so a right program may fail on it.
    IllegalMap,
    /// The first step at which the search departs from every right one.
    Departure(Departure),
    /// No wrong step was found before the program crashed.
    Crash {
        /// The last.
        step: usize,
    },
    /// No wrong step was found in the search, and yet its answer is wrong.
    Answer {
        /// Where the answer is given, or where `variable` last leaves the right one.
        step: usize,
        /// What the program printed.
        said: String,
        /// What it should have.
        right: String,
        /// The one that holds the answer, if it once had the right one.
        variable: Option<String>,
    },
    /// No wrong step was found, and the program does not end in time.
    Endless {
        /// The head of the loop that it is in.
        step: usize,
    },
    /// No queue was found whose entries go from a source to its neighbours, or the cases could not
    /// be told apart.
    NotUnderstood,
    /// The answer takes several searches of the runner's, which are not checked.
    SeveralSearches,
    /// No wrong step was found before the trace ends.
    Cut,
}

impl Finding {
    /// The step to go to.
    #[must_use]
    pub const fn step(&self) -> Option<usize> {
        match self {
            Self::Departure(Departure { step, .. })
            | Self::Crash { step }
            | Self::Endless { step }
            | Self::Answer { step, .. } => Some(*step),
            _ => None,
        }
    }
}

/// A wrong step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Departure {
    /// From 0.
    pub step: usize,
    /// Whose search it is.
    pub role: Role,
    /// The cell that it wrongs.
    pub cell: Position,
    /// The second for which that cell is queued, or should have been.
    pub second: Second,
    /// The walls that are broken by then, on a map that allows any.
    pub broken: Option<usize>,
    /// The queue that it concerns.
    pub queue: String,
    /// The table that shows it best.
    pub table: Option<String>,
    /// What is wrong.
    pub error: SearchError,
}

/// What is wrong with a step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "camelCase"))]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum SearchError {
    /// The time `found` is written for the cell, and one second after `from` is `expected`.
    WrongTime { from: Position, found: i64, expected: i64 },
    /// The cell is queued, though it cannot be entered.
    Forbidden { barrier: Barrier },
    /// The cell is taken and searched from, though it cannot be entered.
    Kept { barrier: Barrier },
    /// A test refuses the cell, which is a legal move away `from` another.
    Refused { from: Position },
    /// The cell is such a move away `from` the one that is taken, and no test is seen to refuse it.
    Missed { from: Position },
    /// The fire takes the cell ahead of time, before the runner's `move_of` an earlier second.
    #[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
    TooSoon { move_of: Second },
    /// The cell is a source, and the search starts without it.
    MissedSource,
    /// The cell is taken while one of an earlier second is still `waiting`.
    OutOfOrder { waiting: Position },
    /// The runner can leave the map from the cell, and the search goes on.
    MissedExit,
    /// The search ends at the cell as if the runner were out, and it is not.
    StopsEarly,
    /// The search ends while the cell, from which there is a way out, is still in the queue.
    GivesUp,
    /// The entry that is taken was queued for an earlier case.
    LeftOver,
    /// The cell is queued again, though it was `first` reached earlier, and the answer counts that.
    Late { first: Second },
    /// The cell is queued again and again.
    Repeated,
    /// The program's map of the rocks is wrong in the cell: it `has_rock`, or lacks one.
    #[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
    WrongRocks { has_rock: bool },
}

/// Why a cell cannot be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Barrier {
    /// It is a wall.
    Wall,
    /// It is a wall, and every break is spent.
    NoBreakLeft,
    /// It is off the map.
    Edge,
    /// No legal move leads there from the cell that was taken.
    NoMove,
    /// It is an exit, which the fire does not enter.
    Exit,
    /// It burns by then.
    Fire,
    /// It holds a rock when the runner would step in.
    Rock,
    /// A rock lands on it.
    RockLands,
}

impl Searches<'_> {
    pub(super) fn departure(&self, step: usize, node: &Node, error: SearchError) -> Departure {
        // A queue may have several names, and an entry may move on to another.
        let queue = self.steps[step].changes.iter().rev().find_map(|change| match change {
            Change::Queued { name, .. }
                if self.queues.entries[node.entry].holders.contains(&&**name) =>
            {
                Some(&**name)
            }
            _ => None,
        });
        let writes = self.layout.tables.iter().filter_map(|(table, reading)| {
            let mut earlier = table.writes_in(&(0..step + 1)).iter();
            let write = earlier.rfind(|it| reading.of_index(it.index) == Some(node.at))?;
            table.steps.contains(&step).then_some((write.step, table.name))
        });
        Departure {
            step,
            role: node.role,
            cell: node.at,
            second: node.second,
            broken: (self.board().breaks() > 0).then_some(node.broken),
            queue: queue.unwrap_or_else(|| self.queue_of(node)).to_owned(),
            table: writes.max().map(|write| write.1.to_owned()),
            error,
        }
    }
}
