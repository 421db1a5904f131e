//! Shrinks failures for as long as time allows, and shows only what fails again by itself.

use std::time::Duration;

use super::bench::Bench;
use super::search::Lead;
use super::trial::Trial;
use super::{Failure, Stage};
use crate::Weight;
use crate::shrink::Shrinker;

/// Some turn out alike, so this is more than a report shows.
const MOST_LEADS: u32 = 4;

/// A failure for each of the smallest leads, the smallest first.
pub async fn pin_down(bench: &mut Bench, mut leads: Vec<Lead>) -> Vec<Failure> {
    bench.begin(Stage::Shrinking);
    let end = bench.deadline(bench.budget().shrinking);
    leads.sort_by_cached_key(|lead| {
        Weight::of(&lead.trials.first().unwrap_or(&lead.confirmed).cases)
    });
    let count = MOST_LEADS.min(u32::try_from(leads.len()).unwrap_or(MOST_LEADS));
    let mut failures: Vec<Failure> = Vec::new();
    for (lead, leads_left) in leads.into_iter().zip((1..=count).rev()) {
        let share = end.saturating_sub(bench.now()) / leads_left;
        let failure = pin(bench, lead, share).await;
        if failures.iter().all(|earlier| earlier.cases != failure.cases) {
            failures.push(failure);
        }
    }
    failures.sort_by_cached_key(|failure| Weight::of(&failure.cases));
    failures
}

async fn pin(
    bench: &mut Bench,
    Lead { kind, confirmed, trials }: Lead,
    budget: Duration,
) -> Failure {
    let deadline = bench.now() + budget;
    let last_start = bench.now() + budget / 8;
    let mut best = Shrunk { trial: confirmed.clone(), was_cut_short: false };
    for trial in trials {
        let limit = bench.patience(trial.outcome.wall);
        let shrunk = shrink(bench, trial, limit, deadline, |trial| trial.shows(kind)).await;
        if Weight::of(&shrunk.trial.cases) <= Weight::of(&best.trial.cases) {
            best = shrunk;
        }
        if bench.now() >= last_start {
            break;
        }
    }
    let Shrunk { trial, was_cut_short } = best;
    if trial.cases == confirmed.cases {
        return Failure { was_cut_short, ..confirmed.into_failure() };
    }
    let again = bench.run_fresh(trial.cases, bench.settings.limit).await;
    if again.shows(kind) {
        Failure { was_cut_short, ..again.into_failure() }
    } else {
        bench.unrepeated += 1;
        confirmed.into_failure()
    }
}

pub struct Shrunk {
    pub trial: Trial,
    pub was_cut_short: bool,
}

/// The deadline is checked before a candidate is built, which on a huge map is slow too.
pub async fn shrink(
    bench: &mut Bench,
    mut trial: Trial,
    limit: Duration,
    deadline: Duration,
    fails_alike: impl Fn(&Trial) -> bool,
) -> Shrunk {
    let mut shrinker = Shrinker::new(bench.format(), trial.cases.clone());
    while bench.now() < deadline {
        let Some(candidate) = shrinker.candidate() else {
            return Shrunk { trial, was_cut_short: false };
        };
        let smaller = bench.run(candidate, limit).await;
        if fails_alike(&smaller) {
            shrinker.accept(smaller.cases.clone());
            trial = smaller;
        }
    }
    Shrunk { trial, was_cut_short: true }
}
