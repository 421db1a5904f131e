//! `gridescape stress`: drives the hunt with real processes, and tells what it found.

mod json;
mod problem;
mod quote;
mod report;
mod speed;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gridescape::Format;
use gridescape_mistakes::hunt::{
    Conclusion, Driver, Hunt, Progress, Report, Settings, Stage, Step,
};
use gridescape_mistakes::{input_text, likely_formats, named_file};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::args::Stress;
use crate::generate::fresh_seed;
use crate::program::{NotStarted, Program, Source};
use crate::{BAD_INPUT, tell};
use quote::quote;

pub fn run(args: &Stress, out: &mut impl Write) -> Result<ExitCode> {
    let (format, report) = match judge(args).map_err(anyhow::Error::downcast::<NotStarted>) {
        Ok(judged) => judged,
        Err(not_started) => return tell_not_started(args, &not_started?, out),
    };
    let text = report::text(args, format, &report)?;
    // The status and the saved input stand, even if nobody reads the report.
    if args.json {
        let _ = writeln!(out, "{}", json::report(format, &report));
    } else {
        let _ = out.write_all(text.as_bytes());
    }
    match &report.conclusion {
        Conclusion::Passed => Ok(ExitCode::SUCCESS),
        Conclusion::Setup(_) => {
            if args.json {
                tell(text.trim_end());
            }
            Ok(ExitCode::from(BAD_INPUT))
        }
        Conclusion::Failed(failures) => {
            if let Some(path) = &args.save {
                std::fs::write(path, input_text(format, &failures[0].cases))
                    .with_context(|| format!("cannot write {}", path.display()))?;
            }
            Ok(ExitCode::FAILURE)
        }
    }
}

fn judge(args: &Stress) -> Result<(Format, Report)> {
    let source = args.source.as_deref().map(Source::read).transpose()?;
    let real_path = |path: &Path| path.canonicalize().ok();
    let saved = args.save.as_deref().and_then(real_path);
    ensure!(
        saved.is_none() || saved != args.source.as_deref().and_then(real_path),
        "--save would write over the source"
    );
    let likely = || likely_formats(&source.as_ref()?.name, &source.as_ref()?.text).first().copied();
    let code = source.as_ref().map_or("", |source| &source.text);
    let expectation = args.format.or_else(likely).and_then(|own| problem::expectation(own, code));
    expectation.inspect(|note| tell(note));
    let mut program = match &source {
        Some(source) => Program::from_source(source)?,
        None => Program::from_command(&args.command)?,
    };
    let format = match args.format {
        Some(format) => format,
        None => problem::guess(
            source.as_ref().context("a command needs --format")?,
            &mut program,
            args.timeout,
        )?,
    };
    let settings = Settings {
        format,
        driver: Driver::Command,
        earlier: Vec::new(),
        seed: args.seed.unwrap_or_else(fresh_seed),
        limit: args.timeout,
        lanes: program.lanes(),
        named_file: source.and_then(|source| named_file(&source.text)),
    };
    Ok((format, drive(Hunt::new(settings), &mut program)?))
}

fn drive(mut hunt: Hunt, program: &mut Program) -> Result<Report> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {human_pos} maps, {elapsed}")?;
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(150));
    let began = Instant::now();
    let mut outcomes = Vec::new();
    loop {
        let jobs = match hunt.step(outcomes, began.elapsed()) {
            Step::Run(jobs) => jobs,
            Step::Done(report) => return Ok(*report),
        };
        let Progress { stage, maps } = hunt.progress();
        bar.set_position(maps as u64);
        bar.set_message(match stage {
            Stage::Searching => "Searching",
            Stage::WorstCases => "Trying the worst cases",
            Stage::Shrinking => "Shrinking",
            Stage::Timing => "Timing",
            Stage::Naming => "Naming the mistake",
        });
        outcomes = program.run(&jobs)?;
    }
}

fn tell_not_started(args: &Stress, error: &NotStarted, out: &mut impl Write) -> Result<ExitCode> {
    tell(quote::printable(&error.reason));
    if !error.details.is_empty() {
        tell(quote("The compiler says", &error.details).trim_end());
    }
    if args.json {
        writeln!(out, "{}", json::not_started())?;
    }
    Ok(ExitCode::from(BAD_INPUT))
}
