//! The measure of the hunt and the pack: one-line faults of solutions that were written apart from both.

use std::fmt::Debug;

use gridescape::Format;
use gridescape_mistakes::hunt::{Conclusion, Ending, Outcome};
use gridescape_mistakes::{Pack, input_text, mark};

use crate::plain::{Stop, falling, fire};
use crate::support::{cases, drive, ended, printed, settings, taking};

type Solution<F> = fn(Option<F>, &str) -> Result<String, Stop>;

fn run<F>(solution: Solution<F>, fault: Option<F>, input: &str) -> Outcome {
    match solution(fault, input) {
        Ok(output) => printed(output),
        Err(Stop::Crash) => ended(Ending::Crashed("an index is out of range".into())),
        Err(Stop::Spin) => taking(f64::INFINITY, printed("")),
    }
}

fn verdict<F: Copy>(format: Format, solution: Solution<F>, fault: Option<F>) -> Conclusion {
    let mut has_failed = false;
    let (report, _) = drive(settings(format), |job| {
        let outcome = run(solution, fault, &job.input);
        // Other tests are about shrinking. Here the clock races once there is something to shrink.
        if has_failed && outcome.wall < job.limit {
            return Outcome { wall: job.limit, ..outcome };
        }
        has_failed = solution(None, &job.input).ok().is_none_or(|right| right != outcome.output);
        outcome
    });
    report.conclusion
}

fn missed<F: Copy + Debug>(format: Format, solution: Solution<F>, mut faults: Vec<F>) -> Vec<F> {
    faults
        .retain(|&fault| !matches!(verdict(format, solution, Some(fault)), Conclusion::Failed(_)));
    faults
}

#[test]
fn the_hunt_finds_every_fault_of_the_fire_solution() {
    assert_eq!(fire::faults().len(), 75);
    assert_eq!(missed(Format::Fire, fire::run, fire::faults()), []);
}

#[test]
fn the_hunt_finds_every_fault_of_the_falling_solution() {
    assert_eq!(falling::faults().len(), 65);
    assert_eq!(missed(Format::Falling, falling::run, falling::faults()), []);
}

#[test]
fn changes_that_do_no_harm_pass() {
    for fault in fire::harmless() {
        let verdict = verdict(Format::Fire, fire::run, Some(fault));
        assert!(matches!(verdict, Conclusion::Passed), "{fault:?}");
    }
    for fault in falling::harmless() {
        let verdict = verdict(Format::Falling, falling::run, Some(fault));
        assert!(matches!(verdict, Conclusion::Passed), "{fault:?}");
    }
}

fn passing_the_pack<F: Copy>(format: Format, solution: Solution<F>, mut faults: Vec<F>) -> Vec<F> {
    for test in Pack::new(format, Pack::USUAL_SEED, Pack::USUAL_COUNT).tests {
        let input = input_text(format, &test.cases);
        let passes = |output: String| mark(format, &cases(format, &input), &output).is_right();
        assert!(solution(None, &input).is_ok_and(passes));
        faults.retain(|&fault| solution(Some(fault), &input).is_ok_and(passes));
    }
    faults
}

#[test]
fn a_pack_fails_nearly_every_fault() {
    let fire = passing_the_pack(Format::Fire, fire::run, fire::faults());
    let falling = passing_the_pack(Format::Falling, falling::run, falling::faults());
    assert!(fire.len() + falling.len() <= 4, "{fire:?} {falling:?}");
    println!("{fire:?} {falling:?}");
}
