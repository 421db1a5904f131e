//! What a hunt found, as data. Each driver puts it in its own words.

use std::time::Duration;

use gridescape::{Board, Size};

use super::{Growth, Outcome, Setup};
use crate::{Diagnosis, Marked};

/// The end of a hunt.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict.
    pub conclusion: Conclusion,
    /// How many maps the program was given.
    pub maps: usize,
    /// Whether time ran out before every planned map was tried.
    pub was_cut_short: bool,
    /// How many failures went away when their input was run again.
    pub unrepeated: usize,
    /// Whether any of the earlier counter-examples failed again. `None` if none was run to its end.
    pub fails_as_before: Option<bool>,
    /// The first text that it printed besides its answers.
    pub debug_text: Option<String>,
    /// Its answer, if it gave the same one to every map.
    pub only_answer: Option<String>,
    /// The finished run that took the most processor time.
    pub slowest: Option<Cost>,
    /// The most memory that any finished run took, in bytes.
    pub peak_memory: Option<u64>,
}

/// The verdict on a program.
#[derive(Clone, Debug)]
pub enum Conclusion {
    /// No failure was found, which is no proof that there is none.
    Passed,
    /// It cannot be judged as it stands.
    Setup(Setup),
    /// One to three failures of different kinds, the smallest first.
    Failed(Vec<Failure>),
}

/// An input that failed, and in all but a record or a forecast, failed again by itself.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input, with the earlier cases that it needs.
    pub cases: Vec<Board>,
    /// How that run went.
    pub outcome: Outcome,
    /// What is wrong with it.
    pub symptom: Symptom,
    /// The known mistake that fits.
    pub diagnosis: Option<Diagnosis>,
    /// Whether time ran out while it was shrinking.
    pub was_cut_short: bool,
}

/// What is wrong with a run.
#[derive(Clone, Debug)]
pub enum Symptom {
    /// A wrong answer.
    Wrong {
        /// The first case that has one, counted from 0.
        case: usize,
        /// What was said to it.
        mark: Marked,
    },
    /// It ended with an error.
    Crash,
    /// It ran out of time or memory, or took far longer than the judge allows.
    Slow(Option<Growth>),
    /// It printed without end.
    Endless,
}

/// The time that one input took.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// The processor time.
    pub cpu: Duration,
    /// The number of cases.
    pub cases: usize,
    /// The size of the largest.
    pub size: Size,
}
