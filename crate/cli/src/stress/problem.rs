//! Tells which problem a source solves, or asks.

use std::time::Duration;

use anyhow::{Result, bail};
use gridescape::{Board, Format, Size};
use gridescape_mistakes::hunt::{Ending, Job};
use gridescape_mistakes::maps::Shape;
use gridescape_mistakes::{input_text, likely_formats, mark};

use super::quote::printable;
use crate::program::{Program, Source};
use crate::tell;

pub fn guess(source: &Source, program: &mut Program, limit: Duration) -> Result<Format> {
    let likely = likely_formats(&source.name, &source.text);
    let mut fitting = Vec::new();
    for &format in &likely {
        // Two problems may differ only in a case count, which a run shows and the text does not.
        if likely.len() == 1 || solves_an_easy_map(program, format, limit)? {
            fitting.push(format);
        }
    }
    let name = printable(&source.name);
    let [format] = fitting[..] else {
        let options = if likely.is_empty() { Format::ALL } else { &likely };
        let options: Vec<_> = options.iter().copied().map(with_number).collect();
        bail!("Which problem does {name} solve? Say so with --format: {}.", options.join(", "));
    };
    tell(format_args!(
        "note: {name} looks like {}; if it is not, use --format",
        with_number(format)
    ));
    Ok(format)
}

/// What a program must do for a problem whose own site never runs it on standard input.
pub fn expectation(format: Format, code: &str) -> Option<&'static str> {
    let reads = ["input(", "stdin", "System.in", "cin", "scanf", "open(0", "readFileSync"];
    if format.wants_wait() && !reads.iter().any(|sign| code.contains(sign)) {
        Some(
            "note: for safehouse, a Solution class alone is not enough. The program must read one line, \
             such as [[0,2,0],[0,1,0]], from standard input, and print the answer. In Python, add:\n    \
             import json; print(Solution().maximumMinutes(json.loads(input())))",
        )
    } else if format.wants_trip() {
        Some(
            "note: for blizzards, the program must read the valley from standard input, and print both parts, a line each",
        )
    } else {
        None
    }
}

fn solves_an_easy_map(program: &mut Program, format: Format, limit: Duration) -> Result<bool> {
    let hall = Size::new(5, 5).map(|size| Shape::Hall.board(format, size));
    let cases: Vec<Board> = hall.into_iter().filter(|board| format.check(board).is_ok()).collect();
    let job = Job { input: input_text(format, &cases), limit, is_fresh: true };
    let outcome = program.run(&[job])?.remove(0);
    Ok(!cases.is_empty()
        && outcome.ending == Ending::Finished
        && mark(format, &cases, &outcome.output).is_right())
}

fn with_number(format: Format) -> String {
    format.aliases().first().map_or(format.to_string(), |number| format!("{format} ({number})"))
}
