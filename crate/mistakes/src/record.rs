//! Runs that were made elsewhere, by a checker or by hand. The hunt is driven with their outcomes.

use std::collections::HashMap;
use std::time::Duration;

use gridescape::{Board, Format};

use crate::hunt::{Driver, Ending, Hunt, Job, Outcome, Report, Settings, Step};
use crate::input_text;

/// No run is stopped by it. It is what an input deserves, besides what its size earns.
const LIMIT: Duration = Duration::from_secs(5);

/// Inputs, and how a program did on each.
pub struct Record {
    format: Format,
    outcomes: HashMap<String, Outcome>,
    small: Vec<Vec<Board>>,
}

impl Record {
    /// No runs yet.
    #[must_use]
    pub fn new(format: Format) -> Self {
        Self { format, outcomes: HashMap::new(), small: Vec::new() }
    }

    /// Takes a run. The hunt searches the small ones, and asks for ladders and worst cases itself.
    pub fn add(&mut self, cases: &[Board], outcome: Outcome, is_small: bool) {
        if is_small {
            self.small.push(cases.to_vec());
        }
        self.outcomes.insert(input_text(self.format, cases), outcome);
    }

    /// What the hunt makes of them.
    #[must_use]
    pub fn judge(self, earlier: Vec<Vec<Board>>, named_file: Option<String>) -> Report {
        let driver = Driver::Record(self.small);
        let format = self.format;
        let settings =
            Settings { format, driver, earlier, seed: 0, limit: LIMIT, lanes: 1, named_file };
        let unknown = Outcome { ending: Ending::Unknown, ..Outcome::default() };
        let look_up = |job: &Job| self.outcomes.get(&job.input).unwrap_or(&unknown).clone();
        let mut hunt = Hunt::new(settings);
        let mut outcomes = Vec::new();
        loop {
            match hunt.step(outcomes, Duration::ZERO) {
                Step::Run(jobs) => outcomes = jobs.iter().map(look_up).collect(),
                Step::Done(report) => return *report,
            }
        }
    }
}
