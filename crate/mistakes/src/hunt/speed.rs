//! Why a program is slow. Each usual cause has a ladder of inputs on which only that cause makes the
//! time climb steeply: a hall for visited marks, many fires, a long snake, many tiny cases.

use std::time::Duration;

use gridescape::{Board, Format, Size};

use super::bench::Bench;
use super::forecast;
use super::pinning::shrink;
use super::trial::Trial;
use super::{Ending, Failure, Stage, Symptom};
use crate::maps::{SMALL_AREA, Shape, largest_area, longest_side, route_ladder};

const CLIMBING_TIME: Duration = Duration::from_secs(35);
/// Without marks, the work in a hall grows tenfold with each step in its side.
const HALL_SIDES: [usize; 12] = [4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 22, 30];
/// Each has about twice the cells of the last.
const SIDES: [usize; 16] = [6, 8, 11, 16, 23, 32, 45, 64, 90, 128, 181, 256, 362, 512, 724, 1000];
const CASE_COUNTS: [usize; 7] = [1, 2, 5, 10, 20, 50, 100];
/// Time that grows as this power of the cells is taken to be exponential.
const EXPLOSIVE: f64 = 3.0;

/// The processor time past which even a slow language on a slow machine has no excuse.
#[must_use]
pub fn fair_time(format: Format) -> Duration {
    Duration::from_secs((3 * format.judge().seconds + 2).into())
}

/// How a program's time grows.
#[derive(Clone, Debug)]
pub struct Growth {
    /// What grows from one rung to the next.
    pub axis: Axis,
    /// The runs, up to the first that was too slow.
    pub rungs: Vec<Rung>,
    /// The usual cause that this fits.
    pub cause: Option<Cause>,
    /// What the failure's input would take at this rate, if it was never run.
    pub forecast: Option<Duration>,
}

/// What grows along a ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// The cells of this shape.
    Cells(Shape),
    /// The number of tiny cases.
    Cases,
    /// The number of routes, where all maps have one size.
    Routes,
}

impl Axis {
    /// Whether its maps are open, so that a search without visited marks stalls on small ones.
    pub(crate) fn is_explosive(self) -> bool {
        matches!(self, Self::Routes | Self::Cells(Shape::Hall))
    }
}

/// One run on a ladder.
#[derive(Clone, Debug)]
pub struct Rung {
    /// The cells, cases or routes.
    pub amount: u64,
    /// The size of its maps.
    pub size: Size,
    /// The processor time, up to where it ended.
    pub cpu: Duration,
    /// The peak memory in bytes.
    pub memory: Option<u64>,
    /// How it ended.
    pub ending: Ending,
}

impl Rung {
    pub(super) fn of(amount: u64, Trial { cases, outcome, .. }: &Trial) -> Self {
        Self {
            amount,
            size: cases[0].size(),
            cpu: outcome.cpu,
            memory: outcome.memory,
            ending: outcome.ending.clone(),
        }
    }

    /// How many times this rung's amount goes into another.
    #[expect(clippy::cast_precision_loss, reason = "only the magnitude counts")]
    pub(super) fn growth_to(&self, amount: u64) -> f64 {
        amount as f64 / self.amount as f64
    }
}

/// A usual cause of slowness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Cause {
    /// A cell is queued once for every route to it.
    NoVisitedMarks,
    /// Each fire gets a search of its own.
    WorkPerFire,
    /// Each second goes over the whole map, or all the old fire.
    WorkPerSecond,
    /// Each case pays for the largest map.
    CostPerCase,
}

/// The smallest input that is too slow, with the growth that leads to it. `None` if nothing is too
/// slow when it runs by itself: growth in step with the map is a failure only at a time-out.
pub async fn study(bench: &mut Bench, stall: Option<Trial>) -> Option<Failure> {
    bench.begin(Stage::Timing);
    let climb = climb_ladders(bench).await;
    let mut failure = match &stall {
        Some(stall) => smallest_stall(bench, stall, climb.as_ref()).await,
        None => None,
    };
    if let Some(climb) =
        climb.as_ref().filter(|climb| failure.is_none() && climb.growth.cause.is_some())
    {
        let again = bench.run_fresh(climb.top.clone(), bench.settings.limit).await;
        failure = is_too_slow(bench.format(), &again).then(|| again.into_failure());
    }
    if failure.is_none() && stall.is_some() {
        bench.unrepeated += 1;
        bench.was_cut_short = true;
    }
    let symptom = Symptom::Slow(climb.map(|climb| climb.growth));
    failure.map(|failure| Failure { symptom, ..failure })
}

/// The same, for a driver that goes by growth.
pub async fn study_stall(bench: &mut Bench, stall: &Trial) -> Option<Failure> {
    let may_explode = largest_area(&stall.cases) > HALL_SIDES[0].pow(2);
    let explosion = if may_explode { forecast::explosion(bench).await } else { None };
    let failure = match explosion {
        None => smallest_stall(bench, stall, None).await,
        explosion => explosion,
    };
    bench.unrepeated += usize::from(failure.is_none());
    bench.was_cut_short |= failure.is_none();
    failure
}

async fn smallest_stall(
    bench: &mut Bench,
    stall: &Trial,
    climb: Option<&Climb>,
) -> Option<Failure> {
    let limit = bench.settings.limit;
    let is_growth = climb.is_some_and(|climb| climb.growth.cause.is_some());
    // A stall on a small map is more likely a loop that never ends.
    if largest_area(&stall.cases) <= SMALL_AREA || climb.is_none() {
        bench.begin(Stage::Shrinking);
        let time = bench.budget().shrinking_a_stall;
        let deadline = bench.deadline(if is_growth { time / 3 } else { time });
        let patience = bench.patience(Duration::ZERO);
        let shrunk = shrink(bench, stall.clone(), patience, deadline, Trial::stalls).await;
        let again = bench.run_fresh(shrunk.trial.cases, limit).await;
        if again.stalls() {
            return Some(Failure { was_cut_short: shrunk.was_cut_short, ..again.into_failure() });
        }
    }
    if let Some(climb) = climb {
        // With a margin, so that the input does not scrape through on the next try.
        let limit = limit + limit / 4;
        let inputs = ladder(bench.format(), climb.growth.axis).skip(climb.growth.rungs.len() - 1);
        for (_, cases) in inputs.take(3) {
            let again = bench.run_fresh(cases, limit).await;
            if again.stalls() {
                return Some(again.into_failure());
            }
        }
    }
    let again = bench.run_fresh(stall.cases.clone(), limit).await;
    again.stalls().then(|| again.into_failure())
}

struct Climb {
    growth: Growth,
    /// The input of the last rung.
    top: Vec<Board>,
}

/// The first ladder that has a cause, or else the first that became too slow.
async fn climb_ladders(bench: &mut Bench) -> Option<Climb> {
    let deadline = bench.deadline(CLIMBING_TIME);
    let mut first = None;
    for axis in axes(bench.format()) {
        match climb(bench, axis, deadline).await {
            Some(climb) if climb.growth.cause.is_some() => return Some(climb),
            // Too slow at the first rung is no growth, and would be so on every ladder.
            Some(climb) if climb.growth.rungs.len() == 1 => break,
            climb => first = first.or(climb),
        }
    }
    first
}

async fn climb(bench: &mut Bench, axis: Axis, deadline: Duration) -> Option<Climb> {
    let format = bench.format();
    let limit = bench.settings.limit.min(fair_time(format) * 5 / 4);
    let mut rungs = Vec::new();
    let mut top = Vec::new();
    for (amount, cases) in ladder(format, axis) {
        if bench.now() > deadline {
            break;
        }
        let trial = bench.run_fresh(cases, limit).await;
        rungs.push(Rung::of(amount, &trial));
        if is_too_slow(format, &trial) {
            let cause = cause(axis, &rungs);
            return Some(Climb {
                growth: Growth { axis, rungs, cause, forecast: None },
                top: trial.cases,
            });
        }
        top = trial.cases;
    }
    // Routes cannot grow past what one map holds, so a fast language may finish their ladder.
    let cause = cause(axis, &rungs).filter(|_| axis == Axis::Routes);
    cause.is_some().then_some(Climb { growth: Growth { axis, rungs, cause, forecast: None }, top })
}

fn is_too_slow(format: Format, trial: &Trial) -> bool {
    trial.stalls() || trial.outcome.cpu > fair_time(format)
}

pub fn axes(format: Format) -> Vec<Axis> {
    if format.judge().has_fixed_corners {
        return vec![Axis::Routes];
    }
    if format.wants_trip() {
        return vec![Axis::Cells(Shape::Hall)];
    }
    let shapes = [Shape::Hall, Shape::Snake, Shape::Fires].map(Axis::Cells);
    format.has_case_count().then_some(Axis::Cases).into_iter().chain(shapes).collect()
}

/// Each rung's amount and input. All can be won, so a loop that waits for a way out still ends.
pub fn ladder(format: Format, axis: Axis) -> Box<dyn Iterator<Item = (u64, Vec<Board>)>> {
    let square =
        move |shape: Shape, side| Size::new(side, side).map(|size| shape.board(format, size));
    match axis {
        Axis::Routes => {
            Box::new(route_ladder(format).into_iter().map(|(routes, board)| (routes, vec![board])))
        }
        Axis::Cases => Box::new(CASE_COUNTS.into_iter().filter_map(move |count| {
            Some((count as u64, vec![square(Shape::Hall, HALL_SIDES[0])?; count]))
        })),
        Axis::Cells(shape) => {
            let sides: &[usize] = if shape == Shape::Hall { &HALL_SIDES } else { &SIDES };
            let mut sides: Vec<_> =
                sides.iter().map(|&side| longest_side(format).min(side)).collect();
            sides.dedup();
            let rung = move |side| Some(((side * side) as u64, vec![square(shape, side)?]));
            Box::new(sides.into_iter().filter_map(rung))
        }
    }
}

pub fn cause(axis: Axis, rungs: &[Rung]) -> Option<Cause> {
    let power = power(rungs)?;
    let (cause, least_power) = match axis {
        Axis::Cases => (Cause::CostPerCase, 0.5),
        Axis::Routes => (Cause::NoVisitedMarks, 0.4),
        Axis::Cells(Shape::Snake) if power < EXPLOSIVE => (Cause::WorkPerSecond, 1.4),
        Axis::Cells(Shape::Fires) if power < EXPLOSIVE => (Cause::WorkPerFire, 1.4),
        Axis::Cells(_) => (Cause::NoVisitedMarks, EXPLOSIVE),
    };
    (power >= least_power).then_some(cause)
}

/// What every run costs, and the least work beyond it that means anything.
pub fn start_up_and_noise(rungs: &[Rung]) -> (Duration, Duration) {
    let start_up = rungs.iter().map(|rung| rung.cpu).min().unwrap_or_default();
    (start_up, Duration::from_millis(15) + start_up / 2)
}

/// The power of the amount that the time grows as, start-up aside. It takes a rung that stands out
/// from the noise and a much slower one after it, so a sudden hang has none.
pub fn power(rungs: &[Rung]) -> Option<f64> {
    let (start_up, noise) = start_up_and_noise(rungs);
    let work = |rung: &Rung| rung.cpu.saturating_sub(start_up);
    let (_, lower) = rungs.split_last()?;
    let low = lower.iter().rev().take_while(|rung| work(rung) >= noise).last()?;
    let power =
        |high: &Rung| work(high).div_duration_f64(work(low)).log(low.growth_to(high.amount));
    // The last rung may have been stopped early, so the one before it counts too.
    let highs = rungs.iter().rev().take(2).filter(|high| work(high) >= 5 * work(low));
    highs.map(power).max_by(f64::total_cmp)
}
