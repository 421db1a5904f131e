//! Speed, where the clock is not a judge's. Each ladder is climbed only until a rung takes a second.
//! A program is too slow if its time has grown steeply, and at that rate is heading far past the limit.

use std::time::Duration;

use gridescape::{Board, Format};

use super::bench::Bench;
use super::speed::{axes, cause, ladder, power};
use super::trial::Trial;
use super::{Axis, Cause, Ending, Failure, Growth, Outcome, Rung, Stage, Symptom, fair_time};
use crate::maps::Shape;

/// A ladder ends at the first rung that takes longer, both times that it is run.
pub const LONG_RUNG: Duration = Duration::from_secs(1);
/// The last step must be this steep too, since caches bend the curve of a linear program.
const STEEP_STEP: f64 = 1.3;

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
        if let (Axis::Cells(Shape::Snake | Shape::Fires), Some(top)) = (axis, rungs.last()) {
            per_cell = per_cell.max(top.cpu / u32::try_from(top.amount).unwrap_or(u32::MAX));
        }
        survey.too_slow = foretell(bench.format(), axis, rungs);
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
    let is_open = |axis: &Axis| matches!(axis, Axis::Routes | Axis::Cells(Shape::Hall));
    let axis = axes(bench.format()).into_iter().find(is_open)?;
    let rungs = climb(bench, axis, &mut Vec::new()).await;
    foretell(bench.format(), axis, rungs)
}

async fn climb(bench: &mut Bench, axis: Axis, failures: &mut Vec<Trial>) -> Vec<Rung> {
    let limit = bench.settings.limit;
    let mut rungs = Vec::new();
    for (amount, cases) in ladder(bench.format(), axis) {
        let mut trial = bench.run(cases, limit).await;
        // A busy machine can slow one run down.
        if trial.outcome.cpu > LONG_RUNG && !trial.stalls() {
            let again = bench.run(trial.cases.clone(), limit).await;
            trial = std::cmp::min_by_key(trial, again, |trial| trial.outcome.cpu);
        }
        if trial.is_unknown() {
            break;
        }
        if trial.fails() && !trial.stalls() {
            failures.push(trial);
            break;
        }
        rungs.push(Rung::of(amount, &trial));
        if trial.stalls() || trial.outcome.cpu > LONG_RUNG {
            break;
        }
    }
    rungs
}

/// A rung that would take several times the limit, if the growth leads to one.
fn foretell(format: Format, axis: Axis, rungs: Vec<Rung>) -> Option<Failure> {
    let [.., below, top] = &rungs[..] else { return None };
    let cause = cause(axis, &rungs).filter(|_| top.cpu > LONG_RUNG || top.ending.is_stall())?;
    #[expect(clippy::cast_precision_loss, reason = "only the magnitude counts")]
    let times = |amount: u64, base: &Rung| amount as f64 / base.amount as f64;
    let last_step = top.cpu.div_duration_f64(below.cpu).log(times(top.amount, below));
    if matches!(axis, Axis::Cells(_)) && !top.ending.is_stall() && last_step < STEEP_STEP {
        return None;
    }
    // Each cause has a power that it cannot keep above. A cost per case is no steep growth, so it
    // must be beyond all doubt.
    let (highest_power, margin) = match (axis, cause) {
        (Axis::Cases, _) => (1.0, 8),
        (Axis::Routes, _) => (1.0, 2),
        (_, Cause::NoVisitedMarks) => (f64::INFINITY, 2),
        _ => (2.0, 2),
    };
    let power = power(&rungs)?.min(highest_power);
    let too_long = margin * fair_time(format);
    let mut chosen: Option<(Duration, Vec<Board>)> = None;
    for (amount, cases) in ladder(format, axis).skip(rungs.len() - 1) {
        let seconds = top.cpu.as_secs_f64() * times(amount, top).powf(power);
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
