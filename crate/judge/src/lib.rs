//! Judges a solution: runs a fixed list of tests, shrinks the first failure, and names its mistake.
//! It learns all that it knows of a problem from [`gridescape::testing::Testing`].
//!
//! It serves the `gridescape` command and page, and promises no stable API.

mod function;
mod input;
pub mod judging;
mod language;
mod material;
mod naming;
mod pack;
mod shrink;
mod source;
pub mod table;
pub mod test_list;
pub mod trace;
mod traps;
pub mod walkthrough;

pub use function::{Caller, is_whole_program};
pub use input::{expected_output, input_cases, input_text};
pub use language::{CPP_HEADER, Language};
pub use material::{Locale, Statement, reference_solution, samples, starter_code};
pub use naming::{Certainty, Diagnosis};
pub use pack::{Manifest, Pack, can_be_packaged};
pub use shrink::{InputSize, shrink};
pub use source::{InputFile, file_stem, likely_formats};
pub use traps::{Trap, traps};
