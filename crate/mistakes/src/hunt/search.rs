//! Looks for failures. It goes on for a while after the first, to find other kinds and to gather the
//! answers by which a mistake is named.

use super::bench::Bench;
use super::forecast;
use super::plan::Plan;
use super::setup::Sameness;
use super::trial::{Kind, Trial};
use super::{Driver, Ending, Failure, Setup, Stage};
use crate::maps::worst_cases;
use crate::{Evidence, Weight};

const MAPS_AFTER_A_FAILURE: usize = 600;
/// Shrinking gets stuck, so it may start from several failures of a kind.
const TRIALS_IN_A_LEAD: usize = 3;

/// The failures of one kind.
pub struct Lead {
    pub kind: Kind,
    /// One that failed again, by itself.
    pub confirmed: Trial,
    /// The smallest, in order.
    pub trials: Vec<Trial>,
}

#[derive(Default)]
pub struct Found {
    pub leads: Vec<Lead>,
    /// A run that ran out of time or memory. These are dear, so the first ends the search.
    pub stall: Option<Trial>,
    /// What the growth of its time foretells.
    pub too_slow: Option<Failure>,
    pub ran_every_trap: bool,
}

pub async fn search(bench: &mut Bench) -> Result<Found, Setup> {
    let mut found = try_plan(bench).await?;
    if bench.debug_text().is_some() {
        found.leads.retain(|lead| !lead.confirmed.has_only_a_prelude());
    } else if found.is_empty() {
        // Debug text would be what fails here, by its sheer amount.
        try_large_inputs(bench, &mut found).await;
    }
    Ok(found)
}

async fn try_plan(bench: &mut Bench) -> Result<Found, Setup> {
    let mut plan = Plan::new(&bench.settings);
    let mut found = Found::default();
    try_earlier(bench, &mut found).await;
    let mut sameness = Sameness::default();
    let budget = bench.budget();
    let deadline = bench.deadline(budget.search);
    let mut first_failure = None;
    let mut maps_since_failure = 0;
    while !found.has_runaway() {
        let inputs: Vec<_> = plan.by_ref().take(bench.settings.lanes).collect();
        if inputs.is_empty() {
            break;
        }
        maps_since_failure += first_failure.map_or(0, |_| inputs.iter().map(Vec::len).sum());
        for trial in bench.run_all(inputs, bench.settings.limit, false).await {
            bench.was_cut_short |= trial.is_unknown();
            sameness.observe(&trial);
            found.note(bench, trial).await;
        }
        if let Some(setup) = sameness.setup(&bench.settings) {
            return Err(setup);
        }
        found.ran_every_trap = !plan.has_traps_left();
        first_failure = first_failure.or((!found.is_empty()).then(|| bench.now()));
        let has_enough = first_failure.is_some_and(|first| {
            maps_since_failure >= MAPS_AFTER_A_FAILURE && !bench.settings.driver.is_record()
                || bench.now() > first.saturating_add(budget.after_a_failure)
        });
        // Only a wrong answer is named, and so worth the rest of the traps to someone who waits.
        let is_hurried = matches!(bench.settings.driver, Driver::Page) && !found.has_wrong_answer();
        if has_enough && (found.ran_every_trap || is_hurried) {
            break;
        }
        if bench.now() > deadline {
            bench.was_cut_short = true;
            break;
        }
    }
    Ok(found)
}

async fn try_earlier(bench: &mut Bench, found: &mut Found) {
    for cases in bench.settings.earlier.clone() {
        let trial = bench.run(cases, bench.settings.limit).await;
        // What a large input deserves is known only after the ladders.
        if !(trial.is_unknown() || trial.stalls() && !Evidence::covers(&trial.cases)) {
            bench.fails_as_before = bench.fails_as_before.max(Some(trial.fails()));
            found.note(bench, trial).await;
        }
        if found.has_runaway() {
            return;
        }
    }
}

async fn try_large_inputs(bench: &mut Bench, found: &mut Found) {
    if bench.settings.driver.goes_by_growth() {
        let survey = forecast::survey(bench).await;
        found.too_slow = survey.too_slow;
        for trial in survey.failures {
            found.note(bench, trial).await;
        }
    }
    if found.is_empty() {
        try_worst_cases(bench, found).await;
    }
}

async fn try_worst_cases(bench: &mut Bench, found: &mut Found) {
    bench.begin(Stage::WorstCases);
    let deadline = bench.deadline(bench.budget().worst_cases);
    for tests in worst_cases(bench.format()).chunks(bench.settings.lanes) {
        if bench.now() + bench.gauge.usual(&tests[0].cases) > deadline {
            bench.was_cut_short = true;
            continue;
        }
        let inputs = tests.iter().map(|test| test.cases.clone()).collect();
        for trial in bench.run_all(inputs, bench.settings.limit, true).await {
            bench.was_cut_short |= trial.is_unknown();
            found.note(bench, trial).await;
        }
        if !found.is_empty() {
            return;
        }
    }
}

impl Found {
    const fn is_empty(&self) -> bool {
        self.leads.is_empty() && self.stall.is_none() && self.too_slow.is_none()
    }

    fn has_wrong_answer(&self) -> bool {
        self.leads.iter().any(|lead| lead.confirmed.outcome.ending == Ending::Finished)
    }

    fn has_runaway(&self) -> bool {
        let is_endless = |lead: &Lead| lead.confirmed.outcome.ending == Ending::EndlessOutput;
        self.stall.is_some() || self.leads.iter().any(is_endless)
    }

    async fn note(&mut self, bench: &mut Bench, trial: Trial) {
        if trial.stalls() {
            let stalls = self.stall.take().into_iter().chain([trial]);
            self.stall = stalls.min_by_key(|stall| Weight::of(&stall.cases));
            return;
        }
        let kinds = trial.kinds();
        if kinds.iter().any(|&kind| self.leads.iter().all(|lead| lead.kind != kind)) {
            self.open_leads(bench, &trial).await;
        }
        for lead in self.leads.iter_mut().filter(|lead| kinds.contains(&lead.kind)) {
            lead.trials.push(trial.clone());
            lead.trials.sort_by_cached_key(|trial| Weight::of(&trial.cases));
            lead.trials.truncate(TRIALS_IN_A_LEAD);
        }
    }

    /// A new kind of failure counts only if it happens again in a process of its own.
    async fn open_leads(&mut self, bench: &mut Bench, trial: &Trial) {
        let again = bench.run_fresh(trial.cases.clone(), bench.settings.limit).await;
        bench.unrepeated += usize::from(!again.fails());
        if again.stalls() {
            self.stall = Some(again);
            return;
        }
        for kind in again.kinds() {
            if self.leads.iter().all(|lead| lead.kind != kind) {
                self.leads.push(Lead { kind, confirmed: again.clone(), trials: Vec::new() });
            }
        }
    }
}
