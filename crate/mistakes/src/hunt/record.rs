//! Runs that were made elsewhere, by a checker or by hand. The hunt looks them up instead of asking.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use gridescape::{Board, Format};

use super::{Driver, Ending, Hunt, Outcome, Report, Settings, Step};

/// No run is stopped by it. It is what an input deserves, besides what its size earns.
const LIMIT: Duration = Duration::from_secs(5);

/// Inputs, and how a program did on each.
#[derive(Debug, Default)]
pub struct Record {
    outcomes: HashMap<Vec<Board>, Outcome>,
    pub(super) small: Vec<Vec<Board>>,
}

impl Record {
    /// Takes a run. The hunt searches the small ones, and asks for ladders and worst cases itself.
    pub(crate) fn add(&mut self, cases: &[Board], outcome: Outcome, is_small: bool) {
        if is_small {
            self.small.push(cases.to_vec());
        }
        self.outcomes.insert(cases.to_vec(), outcome);
    }

    /// What the hunt makes of them.
    pub(crate) fn judge(
        self,
        format: Format,
        earlier: Vec<Vec<Board>>,
        named_file: Option<String>,
    ) -> Report {
        let driver = Driver::Record(Rc::new(self));
        let settings =
            Settings { format, driver, earlier, seed: 0, limit: LIMIT, lanes: 1, named_file };
        let mut hunt = Hunt::new(settings);
        let mut outcomes = Vec::new();
        loop {
            match hunt.step(outcomes, Duration::ZERO) {
                // Only a probe gets this far, and no record has one.
                Step::Run(jobs) => outcomes = vec![unknown(); jobs.len()],
                Step::Done(report) => return *report,
            }
        }
    }

    pub(super) fn outcome(&self, cases: &[Board]) -> Outcome {
        self.outcomes.get(cases).cloned().unwrap_or_else(unknown)
    }
}

fn unknown() -> Outcome {
    Outcome { ending: Ending::Unknown, ..Outcome::default() }
}
