//! The hunt for a program's faults, as a state machine. It has no processes, threads or clock: it
//! hands out inputs, is told how they ended and what time it is, and ends with a [`Report`].
//!
//! The compiler writes the states. The hunt is one `async fn`, read from top to bottom in
//! [`conduct`], and the only thing that it ever waits for is the next [`Hunt::step`].

mod bench;
mod driver;
mod forecast;
mod gauge;
mod job;
mod naming;
mod pinning;
mod plan;
mod record;
mod report;
mod search;
mod setup;
mod speed;
mod steepness;
mod trial;

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use bench::{Bench, Mailbox};
pub use driver::Driver;
pub(crate) use forecast::LONG_RUNG;
pub use job::{Ending, Job, Outcome, Settings};
pub(crate) use plan::made_inputs;
pub use record::Record;
pub use report::{Conclusion, Cost, Failure, Report, Symptom};
pub use setup::Setup;
pub use speed::{Axis, Cause, Growth, Rung, fair_time};
pub(crate) use speed::{axes, ladder};

/// A hunt in progress.
pub struct Hunt {
    mailbox: Rc<RefCell<Mailbox>>,
    rest: Pin<Box<dyn Future<Output = Report>>>,
}

/// What the driver is to do next.
pub enum Step {
    /// Run these, at the same time if it likes, and bring their outcomes in the same order.
    Run(Vec<Job>),
    /// The hunt is over, and takes no more steps.
    Done(Box<Report>),
}

/// How far a hunt has come.
#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Progress {
    /// What it is doing.
    pub stage: Stage,
    /// The maps tried so far.
    pub maps: usize,
}

/// A part of the hunt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Stage {
    /// Traps, tight maps and random ones.
    #[default]
    Searching,
    /// Inputs at the judge's limits.
    WorstCases,
    /// Making a failure smaller.
    Shrinking,
    /// Measuring how the time grows.
    Timing,
    /// Holding the answers against the catalogue.
    Naming,
}

impl Hunt {
    /// A hunt that has yet to take its first step.
    #[must_use]
    pub fn new(settings: Settings) -> Self {
        let mailbox = Rc::default();
        let rest = Box::pin(conduct(Bench::new(settings, Rc::clone(&mailbox))));
        Self { mailbox, rest }
    }

    /// Takes the outcomes of the last jobs, none at first, and the time since the hunt began.
    pub fn step(&mut self, outcomes: Vec<Outcome>, elapsed: Duration) -> Step {
        self.mailbox.borrow_mut().deliver(outcomes, elapsed);
        match self.rest.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Pending => Step::Run(self.mailbox.borrow_mut().collect()),
            Poll::Ready(report) => Step::Done(Box::new(report)),
        }
    }

    /// How far it has come.
    #[must_use]
    pub fn progress(&self) -> Progress {
        self.mailbox.borrow().progress
    }
}

async fn conduct(mut bench: Bench) -> Report {
    let found = match search::search(&mut bench).await {
        Ok(found) => found,
        Err(setup) => return bench.report(Conclusion::Setup(setup)),
    };
    let mut failures = pinning::pin_down(&mut bench, found.leads).await;
    failures.extend(found.too_slow);
    if bench.settings.driver.goes_by_growth() {
        if let Some(stall) = found.stall {
            failures.extend(speed::study_stall(&mut bench, &stall).await);
        }
    } else if found.stall.is_some() || failures.is_empty() && bench.was_sluggish() {
        failures.extend(speed::study(&mut bench, found.stall).await);
    }
    let failures = naming::name_and_choose(&mut bench, failures, found.ran_every_trap).await;
    let conclusion = match bench.debug_text() {
        _ if !failures.is_empty() => Conclusion::Failed(failures),
        Some(_) => Conclusion::Setup(Setup::DebugText),
        None => Conclusion::Passed,
    };
    bench.report(conclusion)
}
