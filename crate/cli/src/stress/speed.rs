//! Time and memory, in words.

use std::fmt::Write;
use std::time::Duration;

use gridescape::Format;
use gridescape_mistakes::hunt::{Axis, Cause, Cost, Ending, Growth, Report, Rung};
use gridescape_mistakes::maps::Shape;

const RUNGS_SHOWN: usize = 5;
/// Below this, the figure is mostly what a process starts with.
const NOTABLE_MEMORY: u64 = 128 << 20;

/// The slowest run and the most memory of a pass.
pub fn costs(format: Format, report: &Report) -> String {
    let Some(Cost { cpu, cases, size }) = report.slowest else { return String::new() };
    let input = if cases == 1 {
        format!("a map of {size}")
    } else {
        format!("{cases} cases of up to {size}")
    };
    let mut text = format!("The slowest run took {} of CPU time, on {input}.\n", seconds(cpu));
    if let Some(bytes) = report.peak_memory {
        let _ = writeln!(text, "No run took more than {} of memory.", megabytes(bytes));
    }
    // Our own format has no judge to quote, and the valley's runs no programs.
    if !format.aliases().is_empty() && !format.wants_trip() {
        let judge = format.judge();
        let _ = writeln!(
            text,
            "The judge allows {} s and {} MB, and often more for Java, Python and JavaScript.",
            judge.seconds, judge.megabytes
        );
    }
    text
}

pub fn growth(Growth { axis, rungs, cause, .. }: &Growth) -> String {
    let inputs = match axis {
        Axis::Cells(Shape::Hall) => "an empty hall",
        Axis::Cells(Shape::Fires) => "a map with many fires",
        Axis::Cells(_) => "one long, winding corridor",
        Axis::Cases => "many tiny cases",
        Axis::Routes => "maps with more and more routes",
    };
    let mut text = format!("\nHow its CPU time grows, on {inputs}:\n");
    for rung in &rungs[rungs.len().saturating_sub(RUNGS_SHOWN)..] {
        text += &row(*axis, rung);
    }
    text + "\n" + cause.map_or("This fits none of the usual causes.", advice) + "\n"
}

fn row(axis: Axis, rung: &Rung) -> String {
    let amount = match axis {
        Axis::Cells(_) => rung.size.to_string(),
        Axis::Cases if rung.amount == 1 => "1 case".to_owned(),
        Axis::Cases => format!("{} cases", rung.amount),
        Axis::Routes => format!("{} routes", rung.amount),
    };
    let memory =
        rung.memory.filter(|&bytes| bytes > NOTABLE_MEMORY).map(megabytes).unwrap_or_default();
    let remark = match rung.ending {
        Ending::Finished => "",
        Ending::TimedOut | Ending::EndlessOutput | Ending::Unknown => "stopped",
        Ending::OutOfMemory => "out of memory",
        Ending::Crashed(_) => "crashed",
    };
    format!("{amount:>18} {:>9} {memory:>9}  {remark}", seconds(rung.cpu)).trim_end().to_owned()
        + "\n"
}

const fn advice(cause: Cause) -> &'static str {
    match cause {
        Cause::NoVisitedMarks => {
            "This fits a search with no visited marks, which queues a cell once for every route to it.\nMark a cell as visited when it enters the queue, and never queue a marked one."
        }
        Cause::WorkPerFire => {
            "This fits work per fire: a search for each, or a queue that is slow to take from, such as list.pop(0).\nPut all the fires into one real queue, and search once."
        }
        Cause::WorkPerSecond => {
            "This fits work per second: the whole map, the old fire or the route is gone over each second.\nKeep only the newest cells in the queues, and look at nothing else."
        }
        Cause::CostPerCase => {
            "This fits a cost per case: even a tiny case pays for the largest map.\nMake or clear only as much of each array as the case needs."
        }
    }
}

pub fn seconds(time: Duration) -> String {
    format!("{:.2} s", time.as_secs_f64())
}

fn megabytes(bytes: u64) -> String {
    format!("{} MB", bytes.div_ceil(1 << 20))
}
