//! Finds out what is wrong with someone's solution: known mistakes, maps that expose them, and
//! shrinking. It serves the `gridescape` command and page, and promises no stable API.

mod catalogue;
mod evidence;
mod judge;
pub mod maps;
mod quiz;
mod shrink;
mod simulate;
pub mod table;

pub use catalogue::Mistake;
pub use evidence::Suspects;
pub use judge::{Marked, Objection, expected_output, input_text, mark, objection};
pub use quiz::Quiz;
pub use shrink::{shrink, weight};
pub use simulate::Run;
