//! The hunt's side of the exchange: it asks for runs, marks them, and keeps the books.

use std::cell::RefCell;
use std::collections::HashSet;
use std::future::poll_fn;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use gridescape::{Board, Format};

use super::driver::Budget;
use super::gauge::Gauge;
use super::trial::Trial;
use super::{
    Conclusion, Cost, Driver, Ending, Job, Outcome, Progress, Report, Settings, Stage, fair_time,
};
use crate::{Evidence, input_text};

/// Where time goes by growth, a run that deserves longer is given up on, and proves nothing.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Where the hunt and its driver leave things for each other.
#[derive(Default)]
pub struct Mailbox {
    jobs: Vec<Job>,
    outcomes: Option<Vec<Outcome>>,
    elapsed: Duration,
    pub progress: Progress,
}

impl Mailbox {
    pub fn deliver(&mut self, outcomes: Vec<Outcome>, elapsed: Duration) {
        self.outcomes = Some(outcomes);
        self.elapsed = elapsed;
    }

    pub fn collect(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }
}

pub struct Bench {
    pub settings: Settings,
    pub evidence: Evidence,
    pub gauge: Gauge,
    pub was_cut_short: bool,
    pub fails_as_before: Option<bool>,
    /// Failures that went away. After one, every run gets a process of its own.
    pub unrepeated: usize,
    mailbox: Rc<RefCell<Mailbox>>,
    /// The time that went on runs which met the full limit. No budget counts it.
    timed_out: Duration,
    quickest: Option<Duration>,
    slowest: Option<Cost>,
    peak_memory: Option<u64>,
    debug_text: Option<String>,
    recorded: HashSet<Vec<Board>>,
}

impl Bench {
    pub fn new(settings: Settings, mailbox: Rc<RefCell<Mailbox>>) -> Self {
        Self {
            evidence: Evidence::new(settings.format),
            settings,
            gauge: Gauge::default(),
            was_cut_short: false,
            fails_as_before: None,
            unrepeated: 0,
            mailbox,
            timed_out: Duration::ZERO,
            quickest: None,
            slowest: None,
            peak_memory: None,
            debug_text: None,
            recorded: HashSet::new(),
        }
    }

    pub const fn format(&self) -> Format {
        self.settings.format
    }

    pub const fn budget(&self) -> Budget {
        self.settings.driver.budget()
    }

    pub fn begin(&self, stage: Stage) {
        self.mailbox.borrow_mut().progress.stage = stage;
    }

    pub fn now(&self) -> Duration {
        self.mailbox.borrow().elapsed.saturating_sub(self.timed_out)
    }

    pub fn deadline(&self, budget: Duration) -> Duration {
        self.budget().whole.min(self.now().saturating_add(budget))
    }

    /// A limit for inputs that should take no longer than `usual`, or the quickest run if that is more.
    pub fn patience(&self, usual: Duration) -> Duration {
        let usual = usual.max(self.quickest.unwrap_or(Duration::from_millis(250)));
        self.settings.limit.min(4 * usual + Duration::from_millis(500))
    }

    pub fn was_sluggish(&self) -> bool {
        self.slowest.is_some_and(|cost| cost.cpu > fair_time(self.format()))
    }

    pub fn debug_text(&self) -> Option<&str> {
        self.debug_text.as_deref()
    }

    /// Runs one input by itself, as a judge would.
    pub async fn run_fresh(&mut self, cases: Vec<Board>, limit: Duration) -> Trial {
        self.run_all(vec![cases], limit, true).await.remove(0)
    }

    pub async fn run(&mut self, cases: Vec<Board>, limit: Duration) -> Trial {
        self.run_all(vec![cases], limit, false).await.remove(0)
    }

    pub async fn run_all(
        &mut self,
        inputs: Vec<Vec<Board>>,
        limit: Duration,
        is_fresh: bool,
    ) -> Vec<Trial> {
        let format = self.format();
        let is_fresh = is_fresh || self.unrepeated > 0;
        let job = |cases: &Vec<Board>| Job {
            input: input_text(format, cases),
            limit: self.deserved(cases, limit).min(limit.max(LONGEST_WAIT)),
            is_fresh,
        };
        let mut outcomes = match &self.settings.driver {
            Driver::Record(record) => inputs.iter().map(|cases| record.outcome(cases)).collect(),
            _ => self.exchange(inputs.iter().map(job).collect()).await,
        };
        for (cases, outcome) in inputs.iter().zip(&mut outcomes) {
            let was_hurried = self.settings.driver.goes_by_growth()
                && !Evidence::covers(cases)
                && outcome.wall < self.deserved(cases, limit) / 2;
            if outcome.ending == Ending::TimedOut && was_hurried {
                outcome.ending = Ending::Unknown;
            }
        }
        if limit >= self.settings.limit && outcomes.iter().any(|run| run.ending == Ending::TimedOut)
        {
            self.timed_out += limit;
        }
        let trials = inputs.into_iter().zip(outcomes);
        let trials: Vec<_> =
            trials.map(|(cases, outcome)| Trial::new(format, cases, outcome)).collect();
        for trial in &trials {
            self.record(trial);
        }
        trials
    }

    /// Runs a text that is not as the judge writes it, so it is kept out of the books.
    pub async fn probe(&mut self, cases: Vec<Board>, input: String, limit: Duration) -> Trial {
        let job = Job { input, limit, is_fresh: false };
        Trial::new(self.format(), cases, self.exchange(vec![job]).await.remove(0))
    }

    pub fn report(self, conclusion: Conclusion) -> Report {
        Report {
            conclusion,
            maps: self.mailbox.borrow().progress.maps,
            was_cut_short: self.was_cut_short,
            unrepeated: self.unrepeated,
            fails_as_before: self.fails_as_before,
            only_answer: self.evidence.only_answer().map(str::to_owned),
            debug_text: self.debug_text,
            slowest: self.slowest,
            peak_memory: self.peak_memory,
        }
    }

    fn deserved(&self, cases: &[Board], limit: Duration) -> Duration {
        let goes_by_growth = self.settings.driver.goes_by_growth();
        limit + if goes_by_growth { self.gauge.allowance(cases) } else { Duration::ZERO }
    }

    async fn exchange(&self, jobs: Vec<Job>) -> Vec<Outcome> {
        let count = jobs.len();
        self.mailbox.borrow_mut().jobs = jobs;
        self.mailbox.borrow_mut().outcomes = None;
        let take = || self.mailbox.borrow_mut().outcomes.take();
        let outcomes = poll_fn(|_| take().map_or(Poll::Pending, Poll::Ready)).await;
        assert_eq!(outcomes.len(), count, "a driver brings one outcome for each job");
        outcomes
    }

    fn record(&mut self, trial: &Trial) {
        let Trial { cases, outcome, marking } = trial;
        // A record answers a second request with the same run.
        let is_echo = self.settings.driver.is_record() && !self.recorded.insert(cases.clone());
        if trial.is_unknown() || is_echo {
            return;
        }
        self.mailbox.borrow_mut().progress.maps += cases.len();
        if outcome.ending != Ending::Finished {
            return;
        }
        self.gauge.add(trial);
        self.evidence.add(cases, marking);
        self.debug_text = self.debug_text.take().or_else(|| marking.debug_text.clone());
        self.quickest = Some(self.quickest.map_or(outcome.wall, |wall| wall.min(outcome.wall)));
        self.peak_memory = self.peak_memory.max(outcome.memory);
        if self.slowest.is_none_or(|cost| cost.cpu < outcome.cpu) {
            let largest = cases.iter().map(Board::size).max_by_key(|size| size.area());
            self.slowest = largest.map(|size| Cost { cpu: outcome.cpu, cases: cases.len(), size });
        }
    }
}
