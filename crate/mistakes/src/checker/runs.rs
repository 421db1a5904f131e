//! The inputs of a checker. The small ones come first, so that the first failure needs no shrinking.

use std::collections::HashSet;
use std::sync::OnceLock;

use gridescape::{Board, Format, fewest_seconds};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::fold::fold;
use crate::hunt::{axes, ladder, made_inputs};
use crate::maps::worst_cases;
use crate::marking::right_outputs;
use crate::shrink::Shrinker;
use crate::telling::telling_inputs;
use crate::{Habit, Weight, expected_output, input_text, traps};

const SINGLE_MAPS: usize = 1000;
/// Only an input of several cases shows what one leaves behind.
const TRIPLES: usize = 150;
/// A search without visited marks still ends on this many cells.
const TINY_CELLS: usize = 30;
/// The earlier counter-examples travel in the block, so they must be short.
pub const MOST_EARLIER: usize = 3;
const LONGEST_EARLIER: usize = 300;
const WALKS_DOWN: usize = 12;
const STEPS_DOWN: usize = 12;
/// Any other path lengthens the block, since it has to be carried back to be marked.
const MOST_RIGHT_PATHS: usize = 40;

const SMALL: char = 's';
const WORST_CASE: char = 'w';

pub struct Run {
    pub cases: Vec<Board>,
    /// The kind, the folded input, and each right output after a bar.
    pub line: String,
    /// One right output.
    pub output: String,
}

impl Run {
    fn new(format: Format, kind: char, cases: Vec<Board>) -> Self {
        let expected = match format.yes_word() {
            // A long path is too long to carry, there or back.
            Some(yes)
                if format.wants_path() && kind != SMALL && fewest_seconds(&cases[0]).is_some() =>
            {
                format!("{yes}~")
            }
            _ if format.wants_trip() => format!("^{}", right_outputs(format, &cases, 1).concat()),
            _ => right_outputs(format, &cases, MOST_RIGHT_PATHS).join("|"),
        };
        Self {
            output: expected_output(format, &cases),
            line: format!("{kind}{}|{expected}", fold(&input_text(format, &cases))),
            cases,
        }
    }

    /// Small runs are one kind, worst cases another, and each ladder is one.
    pub fn kind(&self) -> char {
        self.line.chars().next().unwrap_or(SMALL)
    }

    pub fn is_small(&self) -> bool {
        self.kind() == SMALL
    }
}

pub struct Runs {
    pub format: Format,
    pub earlier: Vec<Vec<Board>>,
    retries: Vec<Run>,
    usual: &'static [Run],
}

impl Runs {
    pub fn new(format: Format, earlier: &[Vec<Board>]) -> Self {
        static USUAL: [OnceLock<Vec<Run>>; Format::ALL.len()] = [const { OnceLock::new() }; _];
        let earlier: Vec<_> = earlier
            .iter()
            .filter(|cases| can_retry(format, cases))
            .take(MOST_EARLIER)
            .cloned()
            .collect();
        let smaller = earlier.first().map(|cases| smaller_than(format, cases)).unwrap_or_default();
        Self {
            format,
            retries: small_runs(format, earlier.iter().cloned().chain(smaller)),
            earlier,
            usual: USUAL[format as usize].get_or_init(|| usual_runs(format)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Run> {
        self.retries.iter().chain(self.usual)
    }
}

pub fn can_retry(format: Format, cases: &[Board]) -> bool {
    input_text(format, cases).len() <= LONGEST_EARLIER
}

fn usual_runs(format: Format) -> Vec<Run> {
    let triples = if format.has_case_count() { TRIPLES } else { 0 };
    let mut made: Vec<_> = made_inputs(format, 1, 1).take(SINGLE_MAPS).collect();
    made.extend(made_inputs(format, 2, 3).take(triples));
    made.sort_by_cached_key(|cases| (Weight::of(cases).cells, Weight::of(cases)));
    let traps = traps(format);
    // The hunt cannot ask for more, so these must tell one mistake from another.
    let simulated =
        traps.iter().filter(|trap| trap.variant.is_simulated() && trap.cases.len() == 1);
    let (habits, shown): (_, Vec<_>) =
        simulated.map(|trap| (Habit::from(trap.variant), &trap.cases[0])).unzip();
    let telling = telling_inputs(format, habits, &shown);
    let traps = traps.into_iter().map(|trap| trap.cases);
    let mut runs = small_runs(format, traps.chain(telling).chain(made));

    // The first time-out ends a checker, so the ladder that would explain it goes before it.
    let is_tiny = |run: &Run| Weight::of(&run.cases).cells <= TINY_CELLS;
    let tiny_end = runs.iter().rposition(is_tiny).map_or(0, |last| last + 1);
    for (kind, axis) in ('0'..='9').zip(axes(format)) {
        let steps = ladder(format, axis).map(|(_, cases)| Run::new(format, kind, cases));
        let place = if axis.is_explosive() { tiny_end } else { runs.len() };
        runs.splice(place..place, steps);
    }
    let worst = worst_cases(format).into_iter();
    runs.extend(worst.map(|test| Run::new(format, WORST_CASE, test.cases)));
    runs
}

fn small_runs(format: Format, inputs: impl Iterator<Item = Vec<Board>>) -> Vec<Run> {
    let mut seen = HashSet::new();
    let runs = inputs.map(|cases| Run::new(format, SMALL, cases));
    runs.filter(|run| seen.insert(run.line.clone())).collect()
}

/// Where shrinking might lead. Nobody says which steps still fail, so the dice do.
fn smaller_than(format: Format, cases: &[Board]) -> Vec<Vec<Board>> {
    let mut dice = Pcg32::new(0, 0);
    let mut smaller = Vec::new();
    for walk in 0..WALKS_DOWN {
        let mut shrinker = Shrinker::new(format, cases.to_vec());
        let mut steps = 0;
        // The first walk never moves, and so has every single step.
        while let Some(candidate) = shrinker.candidate().filter(|_| steps < STEPS_DOWN) {
            let is_step = walk > 0 && dice.random_ratio(1, 6);
            if is_step || walk == 0 {
                smaller.push(candidate.clone());
            }
            if is_step {
                shrinker.accept(candidate);
                steps += 1;
            }
        }
    }
    smaller.sort_by_cached_key(|cases| Weight::of(cases));
    smaller
}
