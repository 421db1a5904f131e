//! Looks for a failure, and then for a smaller one.

use std::mem::discriminant;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{num::NonZero, thread};

use anyhow::Result;
use gridescape::{Board, Format};
use gridescape_mistakes::maps::{MOST_CASES, RandomMaps, worst_cases};
use gridescape_mistakes::{Marked, Mistake, Suspects, input_text, mark, shrink, weight};
use indicatif::ProgressBar;

use super::program::{Ending, Program};

/// A slow-starting program gets fewer random maps, not a longer wait.
const RANDOM_TIME: Duration = Duration::from_secs(35);
const SHRINKING_TIME: Duration = Duration::from_secs(60);
const SEARCH_AGAIN_TIME: Duration = Duration::from_secs(10);
const LARGEST_RANDOM_AREA: usize = 900;

/// One run of the program.
pub struct Trial {
    pub cases: Vec<Board>,
    pub ending: Ending,
    marks: Vec<Marked>,
}

impl Trial {
    fn fails(&self) -> bool {
        !matches!(self.ending, Ending::Output(_)) || self.marks.iter().any(|mark| !mark.is_right)
    }
}

pub struct Hunt<'a> {
    format: Format,
    program: &'a Program,
    random: RandomMaps,
    suspects: Suspects,
    /// The catalogue's inputs, each of which takes a search to find.
    traps: Vec<Vec<Board>>,
    pub progress: ProgressBar,
    pub maps_tried: AtomicUsize,
    /// Whether shrinking ran out of time.
    pub was_cut_short: bool,
}

impl<'a> Hunt<'a> {
    pub fn new(format: Format, program: &'a Program, seed: u64, progress: ProgressBar) -> Self {
        let (random, suspects) = (RandomMaps::new(format, seed), Suspects::new(format));
        Self {
            format,
            program,
            random,
            suspects,
            traps: Mistake::of(format).map(|mistake| mistake.example(format)).collect(),
            progress,
            maps_tried: AtomicUsize::new(0),
            was_cut_short: false,
        }
    }

    /// The first failures: on the catalogue's maps, on random ones, or at the size limit.
    pub fn find(&mut self) -> Result<Vec<Trial>> {
        let format = self.format;
        let mut failures = self.stage("known traps", self.traps.clone(), Duration::MAX)?;
        if failures.is_empty() {
            // Small maps come first, and most maps are small.
            let runs = self.runs_for(2400);
            let inputs = (0..runs)
                .map(|n| {
                    self.random_input(
                        8 + LARGEST_RANDOM_AREA * n.pow(2) / runs.pow(2) * n / runs + 24 * n / runs,
                    )
                })
                .collect();
            failures = self.stage("random maps", inputs, RANDOM_TIME)?;
        }
        if failures.is_empty() {
            failures = self.stage(
                "largest maps",
                worst_cases(format).into_iter().map(|board| vec![board]).collect(),
                Duration::MAX,
            )?;
        }
        Ok(failures)
    }

    /// The smallest failure that can be had from these. Shrinking alone gets stuck, so it also
    /// searches afresh below the best size.
    pub fn minimise(&mut self, mut failures: Vec<Trial>) -> Result<Option<Trial>> {
        let deadline = Instant::now() + SHRINKING_TIME;
        let mut best: Option<Trial> = None;
        loop {
            let before = best.as_ref().map(|best| weight(&best.cases));
            failures.sort_by_key(|trial| weight(&trial.cases));
            for trial in failures.drain(..).take(3) {
                if matches!(trial.ending, Ending::Timeout) {
                    return Ok(best.or(Some(trial)));
                }
                let small = self.shrunk(trial, deadline)?;
                best = best.into_iter().chain([small]).min_by_key(|trial| weight(&trial.cases));
            }
            let Some((cases, area, _)) =
                best.as_ref().map(|best| weight(&best.cases)).filter(|&now| Some(now) != before)
            else {
                return Ok(best);
            };
            if self.was_cut_short {
                return Ok(best);
            }
            let below = ((area - 1) / cases).min(LARGEST_RANDOM_AREA);
            let inputs = (0..self.runs_for(400)).map(|_| self.random_input(below)).collect();
            failures = self.stage("smaller maps", inputs, SEARCH_AGAIN_TIME)?;
        }
    }

    /// The known mistake that gives exactly the program's answers, on fresh maps too.
    pub fn name(&mut self, failure: &Trial) -> Result<Option<Mistake>> {
        if !matches!(failure.ending, Ending::Output(_)) {
            return Ok(None);
        }
        self.suspects.observe(&failure.cases, &failure.marks);
        let mut inputs = self.traps.clone();
        inputs.extend(self.suspects.telling_maps().into_iter().map(|board| vec![board]));
        inputs.extend((0..self.runs_for(120)).map(|_| self.random_input(36)));
        self.announce("naming the mistake", inputs.len());
        for group in inputs.chunks(cores()) {
            if self.suspects.is_empty() {
                break;
            }
            for trial in self.try_all(group)? {
                self.suspects.observe(&trial.cases, &trial.marks);
            }
        }
        Ok(self.suspects.culprit().map(|(mistake, _)| mistake))
    }

    fn shrunk(&mut self, mut trial: Trial, deadline: Instant) -> Result<Trial> {
        self.announce("shrinking", 0);
        let (mut error, mut was_cut_short) = (None, false);
        shrink(self.format, trial.cases.clone(), |cases| {
            was_cut_short |= Instant::now() > deadline;
            if was_cut_short || error.is_some() {
                return false;
            }
            // A wrong answer must not turn into a crash, which may be another fault.
            let next = self.try_one(cases).map_err(|cause| error = Some(cause)).ok();
            let same = next.filter(|next| {
                next.fails() && discriminant(&next.ending) == discriminant(&trial.ending)
            });
            same.map(|smaller| trial = smaller).is_some()
        });
        self.was_cut_short |= was_cut_short;
        error.map_or(Ok(trial), Err)
    }

    /// Tries inputs in order, until some fail or the time is up.
    #[expect(clippy::needless_pass_by_value, reason = "the type lets callers collect in place")]
    fn stage(
        &self,
        name: &'static str,
        inputs: Vec<Vec<Board>>,
        time: Duration,
    ) -> Result<Vec<Trial>> {
        self.announce(name, inputs.len());
        let (began, mut failures) = (Instant::now(), Vec::new());
        for group in inputs.chunks(cores()).take_while(|_| began.elapsed() < time) {
            failures.extend(self.try_all(group)?.into_iter().filter(Trial::fails));
            let is_slow = failures.iter().any(|trial| !matches!(trial.ending, Ending::Output(_)));
            if failures.len() >= 3
                || is_slow
                || !failures.is_empty() && began.elapsed() > Duration::from_secs(2)
            {
                break;
            }
        }
        Ok(failures)
    }

    fn try_all(&self, inputs: &[Vec<Board>]) -> Result<Vec<Trial>> {
        thread::scope(|scope| {
            let runs: Vec<_> =
                inputs.iter().map(|cases| scope.spawn(|| self.try_one(cases))).collect();
            runs.into_iter()
                .map(|run| run.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .collect()
        })
    }

    fn try_one(&self, cases: &[Board]) -> Result<Trial> {
        let ending = self.program.run(input_text(self.format, cases))?;
        self.maps_tried.fetch_add(cases.len(), Relaxed);
        self.progress.inc(1);
        let marks = if let Ending::Output(output) = &ending {
            mark(self.format, cases, output)
        } else {
            Vec::new()
        };
        Ok(Trial { cases: cases.to_vec(), ending, marks })
    }

    fn random_input(&mut self, area: usize) -> Vec<Board> {
        let cases = if self.format.has_case_count() { MOST_CASES } else { 1 };
        (0..cases).map(|_| self.random.with_area_up_to(area)).collect()
    }

    /// A run with many cases is worth many runs with one.
    const fn runs_for(&self, single_runs: usize) -> usize {
        if self.format.has_case_count() { single_runs / 12 } else { single_runs }
    }

    fn announce(&self, stage: &'static str, runs: usize) {
        self.progress.reset();
        self.progress.set_length(runs as u64);
        self.progress.set_message(stage);
    }
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}
