//! One run on an input of the learner's choice. Nothing is shrunk, and no mistake is named.

use std::time::Duration;

use gridescape::Board;
use gridescape::testing::check::Answer;

use super::job::{Job, Outcome, Settings};
use super::test_run::TestRun;
use super::time_limit::TimeLimit;
use crate::{Language, input_text};

/// How such a run went.
pub struct Trial {
    /// With a function's answer apart from its prints, and its ending as the judge would see it.
    pub outcome: Outcome,
    /// Whether it finished, and every answer is right.
    pub is_right: bool,
    /// Whether it printed more than its answers.
    pub has_debug_text: bool,
    /// The first wrong answer, with the number of its case from 0.
    pub wrong_answer: Option<(usize, Answer)>,
}

impl Trial {
    /// The run to make. It gets no file, since a judge would give it none.
    #[must_use]
    pub fn job(settings: &Settings, cases: &[Board]) -> Job {
        let limit = TimeLimit::new(settings);
        let time_limit = limit.given(Duration::ZERO);
        Job {
            is_reference: false,
            input: input_text(settings.format, cases),
            input_file: None,
            time_limit,
            wall_limit: limit.by_the_clock(time_limit),
            memory_limit: Language::memory_limit(settings.language, settings.format),
            is_fresh: true,
        }
    }

    /// Checks the outcome of that run.
    #[must_use]
    pub fn new(settings: &Settings, cases: Vec<Board>, outcome: Outcome) -> Self {
        let run = TestRun::new(settings, &Self::job(settings, &cases), cases, outcome);
        let (is_right, has_debug_text) = (run.passes(), run.checked.debug_text.is_some());
        let wrong_answer =
            run.flaws().first().map(|&(case, _)| (case, run.checked.answers[case].clone()));
        Self { outcome: run.outcome, is_right, has_debug_text, wrong_answer }
    }
}
