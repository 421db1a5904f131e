//! What passes between a hunt and its driver.

use std::time::Duration;

use gridescape::{Board, Format};

use super::Driver;

/// What a hunt is told at its start.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The problem that the program solves.
    pub format: Format,
    /// Who runs it.
    pub driver: Driver,
    /// The counter-examples to an earlier version of it, which are tried first.
    pub earlier: Vec<Vec<Board>>,
    /// The same seed gives the same maps.
    pub seed: u64,
    /// A run that takes longer has failed.
    pub limit: Duration,
    /// How many jobs the driver can run at once.
    pub lanes: usize,
    /// An input file that the program's source names, as [`named_file`](crate::named_file) finds.
    pub named_file: Option<String>,
}

/// One run that is wanted.
#[derive(Clone, Debug)]
pub struct Job {
    /// Its standard input.
    pub input: String,
    /// When to stop it.
    pub limit: Duration,
    /// Whether it needs a process of its own, as at a judge. Other jobs may share a warm one.
    pub is_fresh: bool,
}

/// How a run went.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: String,
    /// Its standard error, or as much as is worth showing.
    pub errors: String,
    /// The time on the clock.
    pub wall: Duration,
    /// The processor time.
    pub cpu: Duration,
    /// Its peak memory in bytes, where that can be measured.
    pub memory: Option<u64>,
    /// Whether it is known to have read its input.
    pub has_read_input: bool,
    /// Whether it crashed on a stack that is smaller than a judge's.
    pub lacked_stack: bool,
    /// Whether the driver has seen that the answers are right, so that a large run needs no marking.
    pub is_vouched_for: bool,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// By itself, and without an error.
    #[default]
    Finished,
    /// With this error status or signal.
    Crashed(String),
    /// It was stopped at the job's limit.
    TimedOut,
    /// It took more memory than any judge gives.
    OutOfMemory,
    /// It printed more than any answer needs.
    EndlessOutput,
    /// The run was not made, or not to its end, through no fault of the program.
    Unknown,
}

impl Ending {
    /// Whether it ran out of time or memory. A runaway search may meet either first.
    #[must_use]
    pub const fn is_stall(&self) -> bool {
        matches!(self, Self::TimedOut | Self::OutOfMemory)
    }
}
