//! Speed, where the clock is not a judge's. Each ladder is climbed only until a rung takes a second.
//! A program is too slow if its time has grown steeply, and at that rate is heading far past the limit.

use std::time::Duration;

use gridescape::{Board, Format};

use super::bench::Bench;
use super::speed::{axes, cause, ladder, power};
use super::steepness::is_steep;
use super::trial::Trial;
use super::{Axis, Cause, Ending, Failure, Growth, Outcome, Rung, Stage, Symptom, fair_time};
use crate::maps::Shape;

/// A ladder ends at the first rung that takes longer, both times that it is run.
pub const LONG_RUNG: Duration = Duration::from_secs(1);
const LAST_RUNGS: usize = 3;

/// What the ladders showed.
#[derive(Default)]
pub struct Survey {
    pub too_slow: Option<Failure>,
    /// Rungs that had a wrong answer or a crash.
    pub failures: Vec<Trial>,
}

/// Climbs every ladder, and tells the bench what a cell costs.
pub async fn survey(bench: &mut Bench) -> Survey {
    bench.begin(Stage::Timing);
    let mut survey = Survey::default();
    let mut per_cell = Duration::ZERO;
    for axis in axes(bench.format()) {
        let rungs = climb(bench, axis, &mut survey.failures).await;
        let is_gauge =
            matches!(axis, Axis::Cells(Shape::Snake | Shape::Fires)) || bench.format().wants_trip();
        if let Some(top) = rungs.last().filter(|_| is_gauge) {
            per_cell = per_cell.max(top.cpu / u32::try_from(top.amount).unwrap_or(u32::MAX));
        }
        survey.too_slow = judge(bench, axis, rungs).await;
        if survey.too_slow.is_some() || !survey.failures.is_empty() {
            break;
        }
    }
    bench.gauge.per_cell = per_cell;
    survey
}

/// Only an exponential search or an endless loop stalls on a small map, and one ladder tells which.
pub async fn explosion(bench: &mut Bench) -> Option<Failure> {
    bench.begin(Stage::Timing);
    let axis = axes(bench.format()).into_iter().find(|axis| axis.is_explosive())?;
    let rungs = climb(bench, axis, &mut Vec::new()).await;
    judge(bench, axis, rungs).await
}

async fn judge(bench: &mut Bench, axis: Axis, rungs: Vec<Rung>) -> Option<Failure> {
    let failure = foretell(bench.format(), axis, rungs.clone())?;
    is_steep(bench, axis, &rungs).await.then_some(failure)
}

async fn climb(bench: &mut Bench, axis: Axis, failures: &mut Vec<Trial>) -> Vec<Rung> {
    let limit = bench.settings.limit;
    let mut climbed: Vec<(Rung, Vec<Board>)> = Vec::new();
    for (amount, cases) in ladder(bench.format(), axis) {
        let trial = bench.run(cases, limit).await;
        if trial.is_unknown() {
            break;
        }
        if trial.fails() && !trial.stalls() {
            failures.push(trial);
            break;
        }
        climbed.push((Rung::of(amount, &trial), trial.cases));
        if climbed.last().is_some_and(|(top, _)| is_long(top)) {
            // A busy machine can slow any one run down, and these decide.
            let last_rungs = climbed.iter_mut().rev().take(LAST_RUNGS);
            for (rung, cases) in last_rungs.filter(|(rung, _)| !rung.ending.is_stall()) {
                let again = bench.run(cases.clone(), limit).await;
                rung.cpu = if again.passes() { rung.cpu.min(again.outcome.cpu) } else { rung.cpu };
            }
        }
        if climbed.last().is_some_and(|(top, _)| is_long(top)) {
            break;
        }
    }
    climbed.into_iter().map(|(rung, _)| rung).collect()
}

fn is_long(rung: &Rung) -> bool {
    rung.cpu > LONG_RUNG || rung.ending.is_stall()
}

/// A rung that would take several times the limit, if the growth leads to one.
fn foretell(format: Format, axis: Axis, rungs: Vec<Rung>) -> Option<Failure> {
    let [first, .., top] = &rungs[..] else { return None };
    if !is_long(top) {
        return None;
    }
    // The lower rungs are mostly noise and linear work, which flatten the curve.
    let last_rungs = &rungs[rungs.len().saturating_sub(LAST_RUNGS).max(1)..];
    let upper = [std::slice::from_ref(first), last_rungs].concat();
    let fit = |rungs: &[Rung]| cause(axis, rungs).zip(power(rungs));
    let (cause, power) = fit(&upper).or_else(|| fit(&rungs))?;
    // Each cause has a power that it cannot keep above. A cost per case is no steep growth, so it
    // must be beyond all doubt.
    let (highest_power, margin) = match (axis, cause) {
        (Axis::Cases, _) => (1.0, 8),
        (Axis::Routes, _) => (1.0, 2),
        (_, Cause::NoVisitedMarks) => (f64::INFINITY, 2),
        _ => (2.0, 2),
    };
    let power = power.min(highest_power);
    let too_long = margin * fair_time(format);
    let mut chosen: Option<(Duration, Vec<Board>)> = None;
    for (amount, cases) in ladder(format, axis).skip(rungs.len() - 1) {
        let seconds = top.cpu.as_secs_f64() * top.growth_to(amount).powf(power);
        let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
        chosen = Some((time, cases));
        // With room to spare, the input is too slow on a faster machine too.
        if time >= 3 * too_long {
            break;
        }
    }
    let (time, cases) = chosen.filter(|(time, _)| *time >= too_long)?;
    Some(Failure {
        cases,
        outcome: Outcome { ending: Ending::Unknown, ..Outcome::default() },
        symptom: Symptom::Slow(Some(Growth {
            axis,
            rungs,
            cause: Some(cause),
            forecast: Some(time),
        })),
        diagnosis: None,
        was_cut_short: false,
    })
}
