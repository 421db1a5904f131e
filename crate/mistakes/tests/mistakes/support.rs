use std::time::Duration;

use gridescape::{Board, Format, Reader, read_one};
use gridescape_mistakes::hunt::{
    Conclusion, Driver, Ending, Failure, Hunt, Job, Outcome, Report, Settings, Step,
};

pub const LIMIT: Duration = Duration::from_secs(20);

pub fn board(text: &str) -> Board {
    read_one(text).unwrap().map.board
}

pub fn cases(format: Format, input: &str) -> Vec<Board> {
    let reader = Reader::new(input.as_bytes()).with_format(Some(format));
    reader.map(|case| case.unwrap().map.board).collect()
}

pub fn settings(format: Format) -> Settings {
    Settings {
        format,
        driver: Driver::Command,
        earlier: Vec::new(),
        seed: 1,
        limit: LIMIT,
        lanes: 2,
        named_file: None,
    }
}

/// A run that reads its input and prints `output` in a hundredth of a second.
pub fn printed(output: impl Into<String>) -> Outcome {
    taking(0.01, Outcome { output: output.into(), has_read_input: true, ..Outcome::default() })
}

pub fn ended(ending: Ending) -> Outcome {
    Outcome { ending, ..printed("") }
}

pub fn taking(seconds: f64, outcome: Outcome) -> Outcome {
    let time = Duration::from_secs_f64(seconds.min(1e6));
    Outcome { wall: time, cpu: time, ..outcome }
}

/// The report, and the time that the hunt would have taken.
pub fn drive(settings: Settings, mut program: impl FnMut(&Job) -> Outcome) -> (Report, Duration) {
    let mut hunt = Hunt::new(settings);
    let mut outcomes = Vec::new();
    let mut clock = Duration::ZERO;
    loop {
        match hunt.step(outcomes, clock) {
            Step::Run(jobs) => {
                outcomes = jobs.iter().map(|job| stop_at(job.limit, program(job))).collect();
            }
            Step::Done(report) => return (*report, clock),
        }
        clock += outcomes.iter().map(|outcome: &Outcome| outcome.wall).max().unwrap();
    }
}

fn stop_at(limit: Duration, outcome: Outcome) -> Outcome {
    if outcome.wall <= limit {
        return outcome;
    }
    taking(
        limit.as_secs_f64(),
        Outcome { ending: Ending::TimedOut, output: String::new(), ..outcome },
    )
}

/// Hunts a program that is given as a function of its cases.
pub fn hunt(format: Format, mut program: impl FnMut(&[Board]) -> Outcome) -> Report {
    drive(settings(format), |job| program(&loosely_read(format, &job.input))).0
}

/// A probe is not as the judge writes it, and a program makes of it what it can.
pub fn loosely_read(format: Format, input: &str) -> Vec<Board> {
    let is_counted = input.lines().next().is_some_and(|line| line.parse::<usize>().is_ok());
    let reader = Reader::new(input.as_bytes()).with_format(Some(format));
    let cases = reader.flatten().map(|case| case.map.board);
    let cases: Vec<_> = cases.filter(|_| is_counted == format.has_case_count()).collect();
    let is_as_written = gridescape_mistakes::input_text(format, &cases) == input;
    if is_as_written { cases } else { Vec::new() }
}

pub fn failures(report: &Report) -> &[Failure] {
    match &report.conclusion {
        Conclusion::Failed(failures) => failures,
        other => panic!("no failure: {other:?}"),
    }
}
