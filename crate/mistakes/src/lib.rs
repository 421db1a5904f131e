//! Finds out what is wrong with someone's solution: known mistakes, maps that expose them, and the
//! hunt that uses both. It serves the `gridescape` command and page, and promises no stable API.

mod by_hand;
mod catalogue;
pub mod checker;
mod evidence;
pub mod hunt;
pub mod maps;
mod marking;
mod pack;
mod shrink;
mod simulate;
mod source;
pub mod table;
mod telling;

pub use by_hand::ByHand;
pub use catalogue::{Mistake, Trap, Variant, traps};
pub use evidence::{Diagnosis, Evidence, Grade};
pub use marking::{
    Flaw, Marked, Marking, Objection, PathFlaw, expected_output, input_cases, input_text, labelled,
    mark, objection, right_verdict,
};
pub use pack::Pack;
pub use shrink::{Weight, shrink};
pub use simulate::{Habit, Run, textbook, verdicts};
pub use source::{likely_formats, named_file};
