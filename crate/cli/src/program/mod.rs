//! Builds and runs other people's programs, as a judge would.

mod build;
mod java;
mod process;
mod run;
mod watch;

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;

use anyhow::{Context, Result};
use gridescape_mistakes::hunt::{Ending, Job, Outcome};
use tempfile::TempDir;

pub use build::Source;
use java::WarmJava;

/// More lanes than this mostly multiply the memory that a runaway search takes.
const MOST_LANES: usize = 4;

/// Why a program never got to run.
#[derive(Debug)]
pub struct NotStarted {
    /// One line, which says what to do.
    pub reason: String,
    /// What the compiler said.
    pub details: String,
}

impl std::fmt::Display for NotStarted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for NotStarted {}

/// A program that is ready to run. Dropping it leaves no process and no file behind.
pub struct Program {
    launch: Launch,
    source: Option<Source>,
    lanes: Vec<Lane>,
    _scratch: Scratch,
}

/// How to start a program.
#[derive(Clone)]
struct Launch {
    words: Vec<OsString>,
    /// `None` for the user's own.
    folder: Option<PathBuf>,
}

/// Runs one job at a time.
struct Lane {
    input: PathBuf,
    warm: Option<WarmJava>,
}

struct Scratch(TempDir);

impl Program {
    pub fn from_command(words: &[OsString]) -> Result<Self> {
        Ok(Self::new(Launch { words: words.to_vec(), folder: None }, None, Scratch::new()?))
    }

    pub fn from_source(source: &Source) -> Result<Self> {
        let scratch = Scratch::new()?;
        // It runs in an empty folder, so it can neither read a stale input.txt nor overwrite a file.
        let folder = scratch.0.path().join("program");
        std::fs::create_dir(&folder)?;
        let built = source.build(&folder)?;
        Ok(Self {
            source: Some(source.clone()),
            ..Self::new(built.fresh, built.warm.as_ref(), scratch)
        })
    }

    fn new(launch: Launch, warm: Option<&Launch>, scratch: Scratch) -> Self {
        let lane = |n| Lane {
            input: scratch.0.path().join(format!("stdin-{n}")),
            warm: warm.cloned().map(WarmJava::new),
        };
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let lanes = (0..cores.min(MOST_LANES)).map(lane).collect();
        Self { launch, source: None, lanes, _scratch: scratch }
    }

    pub const fn lanes(&self) -> usize {
        self.lanes.len()
    }

    /// Runs at most [`Program::lanes`] jobs, side by side.
    pub fn run(&mut self, jobs: &[Job]) -> Result<Vec<Outcome>> {
        let launch = &self.launch;
        let mut outcomes: Vec<_> = thread::scope(|scope| {
            let runs = self.lanes.iter_mut().zip(jobs);
            let runs: Vec<_> =
                runs.map(|(lane, job)| scope.spawn(|| lane.run(launch, job))).collect();
            let joined = runs
                .into_iter()
                .map(|run| run.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            joined.collect::<Result<_>>()
        })?;
        if let (Some(source), Some(folder)) = (&self.source, &launch.folder) {
            for outcome in &mut outcomes {
                outcome.errors = source.in_own_terms(&outcome.errors, folder);
            }
        }
        Ok(outcomes)
    }
}

impl Lane {
    fn run(&mut self, launch: &Launch, job: &Job) -> Result<Outcome> {
        let warm = self.warm.as_mut().filter(|_| !job.is_fresh).map(|warm| warm.run(job));
        let mut outcome = match warm {
            Some(Ok(outcome)) => outcome,
            // The program has ended or broken its host, so it gets a process for each input.
            Some(Err(_)) => {
                self.warm = None;
                return self.run(launch, job);
            }
            None => run::on_input(launch, &self.input, job)?,
        };
        if matches!(outcome.ending, Ending::Crashed(_)) && is_out_of_memory(&outcome.errors) {
            outcome.ending = Ending::OutOfMemory;
        }
        Ok(outcome)
    }
}

/// Java and Node stop at a heap limit of their own.
fn is_out_of_memory(errors: &str) -> bool {
    ["OutOfMemoryError: Java heap", "OutOfMemoryError: GC", "JavaScript heap out of memory"]
        .iter()
        .any(|words| errors.contains(words))
}

impl Launch {
    fn new<T: Into<OsString>>(folder: &Path, words: impl IntoIterator<Item = T>) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), folder: Some(folder.to_owned()) }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        match &self.folder {
            Some(folder) => command.current_dir(folder),
            None if std::env::var_os(java::OPTIONS).is_none() => {
                command.env(java::OPTIONS, java::STACK)
            }
            None => &mut command,
        };
        command
    }
}

impl Scratch {
    fn new() -> Result<Self> {
        let folder =
            TempDir::with_prefix("gridescape-").context("cannot make a temporary folder")?;
        process::prepare(folder.path().to_owned())?;
        Ok(Self(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        watch::end_descendants();
    }
}
