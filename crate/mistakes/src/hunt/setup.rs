//! Tells plumbing from a wrong answer: a program that never gets to its input is not judged.

use super::trial::Trial;
use super::{Ending, Outcome, Settings};
use crate::Flaw;

/// This many runs, whose right answers differ, show that the input makes no difference.
const RUNS_TO_BE_SURE: usize = 6;

/// Why a program cannot be judged as it stands.
#[derive(Clone, Debug)]
pub enum Setup {
    /// It does the same whatever its input.
    IgnoresInput {
        /// What it does.
        outcome: Outcome,
        /// The file that its source names, and that it may read instead.
        file: Option<String>,
    },
    /// Its answers are right, and the report's debug text would make a judge refuse them.
    DebugText,
}

/// Whether every run so far has failed to depend on its input.
#[derive(Default)]
pub struct Sameness {
    first: Option<Trial>,
    runs: usize,
    has_differed: bool,
    failures: usize,
    has_read_input: bool,
}

impl Sameness {
    pub fn observe(&mut self, trial: &Trial) {
        if trial.is_unknown() {
            return;
        }
        let first = &self.first.get_or_insert_with(|| trial.clone()).outcome;
        let outcome = &trial.outcome;
        self.has_differed |= (&first.ending, &first.output) != (&outcome.ending, &outcome.output);
        self.failures += usize::from(trial.fails());
        self.has_read_input |= outcome.has_read_input;
        self.runs += 1;
    }

    pub fn setup(&self, settings: &Settings) -> Option<Setup> {
        let first = self.first.as_ref().filter(|_| self.failures > 0)?;
        let file = settings.named_file.clone();
        let is_runaway = first.stalls() || first.outcome.ending == Ending::EndlessOutput;
        let is_constant = self.runs >= RUNS_TO_BE_SURE && !self.has_differed && !is_runaway;
        let always_fails = self.failures >= RUNS_TO_BE_SURE.max(self.runs);
        // Those are the answers to some other input.
        let has_more_answers =
            first.marking.marks.iter().any(|mark| mark.flaw == Some(Flaw::Surplus));
        let ignores_input = match (self.has_read_input, &file) {
            (false, Some(_)) => is_constant || is_runaway || always_fails,
            (false, None) => is_constant,
            (true, Some(_)) => is_constant && has_more_answers,
            (true, None) => false,
        };
        ignores_input.then(|| Setup::IgnoresInput { outcome: first.outcome.clone(), file })
    }
}
