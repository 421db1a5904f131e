//! What an input should cost a program whose time grows in step with it.

use std::time::Duration;

use gridescape::Board;

use super::trial::Trial;
use crate::{Evidence, Weight};

/// A linear program is never this many times slower on one map than on another of its size.
const SPREAD: u32 = 20;

#[derive(Default)]
pub struct Gauge {
    /// Zero until the ladders have been climbed.
    pub per_cell: Duration,
    small_cases: usize,
    time_on_small_cases: Duration,
}

impl Gauge {
    pub fn add(&mut self, Trial { cases, outcome, .. }: &Trial) {
        if Evidence::covers(cases) {
            self.small_cases += cases.len();
            self.time_on_small_cases += outcome.cpu;
        }
    }

    pub fn usual(&self, cases: &[Board]) -> Duration {
        let count = |number: usize| u32::try_from(number).unwrap_or(u32::MAX);
        let per_case = self.time_on_small_cases / count(self.small_cases.max(1));
        per_case * count(cases.len()) + self.per_cell * count(Weight::of(cases).cells)
    }

    /// What comes on top of a time limit.
    pub fn allowance(&self, cases: &[Board]) -> Duration {
        SPREAD * self.usual(cases)
    }
}
