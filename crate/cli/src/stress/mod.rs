//! `gridescape stress`: finds the smallest input that a program gets wrong, and says why.

mod hunt;
mod program;

use std::io::Write;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, Result};
use gridescape_mistakes::{Mistake, expected_output, input_text};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use crate::generate::fresh_seed;
use hunt::{Hunt, Trial};
use program::{Ending, Program};

const MOST_LINES: usize = 60;
const LONGEST_LINE: usize = 200;
const LONGEST_LINK: usize = 8000;

pub fn run(args: &Stress, out: &mut impl Write) -> Result<ExitCode> {
    program::stop_programs_on_interrupt()?;
    let program = Program { command: args.command.clone(), timeout: args.timeout };
    let style = ProgressStyle::with_template("{msg:18} {wide_bar} {pos} runs")?;
    let progress = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let mut hunt = Hunt::new(args.format, &program, args.seed.unwrap_or_else(fresh_seed), progress);

    let failures = hunt.find()?;
    let failure = hunt.minimise(failures)?;
    let mistake = failure.as_ref().map(|failure| hunt.name(failure)).transpose()?.flatten();
    hunt.progress.finish_and_clear();
    let tried = hunt.maps_tried.load(Relaxed);
    let Some(failure) = failure else {
        writeln!(out, "Passed: no failure on {tried} maps.")?;
        return Ok(ExitCode::SUCCESS);
    };
    let mut text = Vec::new();
    report(args, &failure, mistake, &mut text)?;
    writeln!(
        text,
        "Tried {tried} maps.{}",
        if hunt.was_cut_short { " Shrinking ran out of time." } else { "" }
    )?;
    // The status and the saved input stand, even if nobody reads the report.
    let _ = out.write_all(&text);
    if let Some(path) = &args.save {
        std::fs::write(path, input_text(args.format, &failure.cases))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(ExitCode::FAILURE)
}

fn report(
    args: &Stress,
    Trial { cases, ending, .. }: &Trial,
    mistake: Option<Mistake>,
    out: &mut impl Write,
) -> Result<()> {
    match ending {
        Ending::Output(_) => writeln!(out, "Wrong answer."),
        Ending::Crash { status, .. } => writeln!(out, "The program crashed ({status})."),
        Ending::Timeout => {
            writeln!(out, "Time-out: the program timed out after {:?}.", args.timeout)
        }
        Ending::EndlessOutput => writeln!(out, "Endless output: the program printed over 16 MiB."),
    }?;
    quote("Input", &input_text(args.format, cases), out)?;
    quote("Expected output", &expected_output(args.format, cases), out)?;
    match ending {
        Ending::Output(output) => quote("Actual output", output, out)?,
        Ending::Crash { stderr, .. } => quote("Standard error", stderr, out)?,
        Ending::Timeout | Ending::EndlessOutput => {}
    }
    match mistake {
        Some(mistake) => {
            writeln!(out, "\nLikely mistake: {}.\n{}\n", mistake.name(), mistake.explanation())?;
        }
        None if matches!(ending, Ending::Output(_)) => {
            writeln!(out, "\nNo known mistake gives these answers.\n")?;
        }
        None => writeln!(out)?,
    }
    for board in cases.iter().take(3) {
        match args.base.address(board.clone().into(), args.format)? {
            link if link.len() <= LONGEST_LINK => writeln!(out, "Watch it: {link}")?,
            _ => writeln!(
                out,
                "The map is too large for a link. Write it with --save, and open the file."
            )?,
        }
    }
    Ok(())
}

/// Prints the start of a text, with nothing in it that could steer the terminal.
fn quote(heading: &str, text: &str, out: &mut impl Write) -> Result<()> {
    writeln!(out, "\n{heading}:")?;
    let is_wide = text.lines().any(|line| line.len() > LONGEST_LINE);
    let shown = if is_wide { 6 } else { MOST_LINES };
    for line in text.lines().take(shown) {
        let start: String =
            line.chars().take(LONGEST_LINE).map(|c| if c.is_control() { ' ' } else { c }).collect();
        writeln!(
            out,
            "{start}{}",
            if line.chars().nth(LONGEST_LINE).is_some() { "…" } else { "" }
        )?;
    }
    match text.lines().count() {
        0 => writeln!(out, "(nothing)")?,
        lines if lines > shown => writeln!(out, "… and {} more lines", lines - shown)?,
        _ => {}
    }
    Ok(())
}
