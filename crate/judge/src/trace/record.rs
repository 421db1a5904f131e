//! What a tracer records of one run. Nothing in it is particular to a language.

use serde::Deserialize;

/// A whole run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Recording {
    /// In the order in which they ran.
    pub steps: Vec<TraceStep>,
    /// Whether the tracer stopped the program.
    pub is_cut: bool,
}

/// A line that has just run.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TraceStep {
    /// From 1.
    pub line: u32,
    /// What the line is.
    pub kind: LineKind,
    /// The loops that are open around it, those of its callers too. A loop's head is outside its loop.
    pub nesting: usize,
    /// The small local variables, the oldest first: each one's name, and its value as text.
    pub variables: Vec<(String, String)>,
    /// The variables that it uses, if it is an [answer](LineKind::Answer) or an assignment.
    pub names: Vec<String>,
    /// What it did to tables and collections.
    pub changes: Vec<Change>,
}

/// What a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LineKind {
    /// The head of a loop, which runs before each round and after the last.
    Loop,
    /// The condition of an `if`, which has just led away from queueing something.
    Refusal,
    /// The condition of an `if` that would end a loop or a function.
    GoalTest,
    /// Any other condition of an `if`.
    Test,
    /// It prints, or returns a value from a function that has a loop.
    Answer,
    /// Any other.
    Plain,
}

impl LineKind {
    pub(super) const fn is_test(self) -> bool {
        matches!(self, Self::Refusal | Self::GoalTest | Self::Test)
    }
}

/// What a line did to the variable `name`. A list of short lists may be reported both as a table
/// and as a collection.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Change {
    /// It is now a table of this `shape`. The first `kept` places of each side are followed, and
    /// `cells` has each of those indices with its value.
    Made { name: String, shape: Vec<usize>, kept: Vec<usize>, cells: Vec<(Vec<i64>, String)> },
    /// These `cells` of the table have new values.
    Written { name: String, cells: Vec<(Vec<i64>, String)> },
    /// The collection has lost the items at the places `removed`, and got `added` at its end. If it
    /// `is_replaced`, it was emptied or is another object, and nothing was taken out to be used.
    #[serde(rename_all = "camelCase")]
    Queued { name: String, is_set: bool, is_replaced: bool, removed: Vec<usize>, added: Vec<Item> },
    /// The item with these `numbers` was read, by a loop or an index, and stays in the collection.
    Read { name: String, numbers: Vec<Option<i64>> },
}

/// An element of a collection.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Item {
    /// One object has one id, in whichever collection it is.
    pub id: usize,
    /// Its fields, flattened. One that is no whole number is `None`.
    pub numbers: Vec<Option<i64>>,
    /// As the language prints it.
    pub text: String,
}
