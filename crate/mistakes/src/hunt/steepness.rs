//! Whether a ladder's top is really steep. Caches bend the curve of a linear program, and so does a
//! slow spell of the machine.

use super::bench::Bench;
use super::speed::{ladder, start_up_and_noise};
use super::{Axis, Rung};

/// The least power of the cells that is not linear.
const STEEP: f64 = 1.3;
/// How many more rounds must say one thing than the other.
const LEAD: i32 = 3;
const MOST_ROUNDS: usize = 7;

pub async fn is_steep(bench: &mut Bench, axis: Axis, rungs: &[Rung]) -> bool {
    let (Axis::Cells(_), [.., below, top]) = (axis, rungs) else { return true };
    if axis.is_explosive() || bench.settings.driver.is_record() {
        let last_step = top.cpu.div_duration_f64(below.cpu).log(below.growth_to(top.amount));
        return top.ending.is_stall() || last_step >= STEEP;
    }
    let finished = &rungs[..rungs.len() - usize::from(top.ending.is_stall())];
    is_steep_side_by_side(bench, axis, finished).await
}

/// Runs the top rung between two runs of a lower one, since a slow spell seldom spares both.
async fn is_steep_side_by_side(bench: &mut Bench, axis: Axis, rungs: &[Rung]) -> bool {
    let [.., low, _, top] = rungs else { return false };
    let inputs: Vec<_> = ladder(bench.format(), axis).skip(rungs.len() - 3).take(3).collect();
    let (start_up, noise) = start_up_and_noise(rungs);
    let mut work = async |rung: usize| {
        let trial = bench.run(inputs[rung].1.clone(), bench.settings.limit).await;
        trial.outcome.cpu.saturating_sub(start_up).max(noise)
    };
    let mut before = work(0).await;
    let mut lead = 0_i32;
    for _ in 0..MOST_ROUNDS {
        let (high, after) = (work(2).await, work(0).await);
        let power = high.div_duration_f64((before + after) / 2).log(low.growth_to(top.amount));
        lead += if power >= STEEP { 1 } else { -1 };
        if lead.abs() >= LEAD {
            break;
        }
        before = after;
    }
    lead > 0
}
