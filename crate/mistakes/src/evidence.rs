//! Names a mistake from a program's answers. Real programs have several faults, so there are two
//! grades: a mistake that gives every answer, and one that gives this wrong answer and is usually
//! borne out where it foretells another.

use std::collections::{BTreeMap, BTreeSet};

use gridescape::{Board, Format};

use crate::maps::{largest_area, starts_on_open_edge};
use crate::marking::{is_verdict_word, meaning};
use crate::simulate::verdicts;
use crate::telling::telling_inputs;
use crate::{Flaw, Habit, Marked, Marking, Mistake, Variant};

/// The plain rules are too slow for more cells than this.
const LARGEST_AREA: usize = 1000;
/// Right runs past this many maps add time, and next to no certainty.
const MOST_RIGHT_MAPS: usize = 2500;
/// A likeness is weighed on this many maps.
const SAMPLE: usize = 700;
/// A habit that is this far behind is not weighed further.
const HOPELESS: usize = 8;

/// A known mistake that fits a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    /// The mistake.
    pub mistake: Mistake,
    /// Its variant, if the answers single one out.
    pub variant: Option<Variant>,
    /// How far the fit goes.
    pub grade: Grade,
}

/// How far a mistake fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// It gives all of the program's answers, and no other known mistake does.
    Everywhere,
    /// It gives this wrong answer. The cause may be another.
    OnThisMap,
}

impl Diagnosis {
    pub(crate) const fn new(variant: Variant, grade: Grade) -> Self {
        Self { mistake: variant.mistake(), variant: Some(variant), grade }
    }

    /// A way of making this mistake that says `said` to `cases[case]`, and can be replayed.
    #[must_use]
    pub fn habit(self, format: Format, cases: &[Board], case: usize, said: &str) -> Option<Habit> {
        Habit::of(format).into_iter().find(|&habit| {
            habit.variant.is_simulated()
                && habit.variant.mistake() == self.mistake
                && self.variant.is_none_or(|variant| variant == habit.variant)
                && verdicts(format, Some(habit), cases)[case] == meaning(format, said)
        })
    }
}

/// A program's answers to small maps.
#[derive(Debug)]
pub struct Evidence {
    format: Format,
    runs: Vec<Answers>,
    right_maps: usize,
}

#[derive(Debug)]
struct Answers {
    cases: Vec<Board>,
    marks: Vec<Marked>,
    is_right: bool,
}

impl Evidence {
    /// None yet.
    #[must_use]
    pub const fn new(format: Format) -> Self {
        Self { format, runs: Vec::new(), right_maps: 0 }
    }

    /// Whether an input is small enough to count.
    #[must_use]
    pub fn covers(cases: &[Board]) -> bool {
        largest_area(cases) <= LARGEST_AREA
    }

    /// Takes the marks of one run.
    pub fn add(&mut self, cases: &[Board], marking: &Marking) {
        let is_right = marking.is_right();
        if Self::covers(cases) && !(is_right && self.right_maps > MOST_RIGHT_MAPS) {
            self.right_maps += if is_right { cases.len() } else { 0 };
            let meant =
                |mark: &Marked| Marked { said: meaning(self.format, &mark.said), ..mark.clone() };
            self.runs.push(Answers {
                cases: cases.to_vec(),
                marks: marking.marks.iter().map(meant).collect(),
                is_right,
            });
        }
    }

    /// How many answers it holds.
    #[must_use]
    pub fn maps(&self) -> usize {
        self.marks().count()
    }

    /// The program's answer, if it was the same for maps whose right answers differ.
    #[must_use]
    pub fn only_answer(&self) -> Option<&str> {
        let first = self.marks().next()?;
        let is_only = self.marks().all(|mark| mark.said == first.said);
        (is_only && self.marks().any(|mark| mark.right != first.right)).then_some(&first.said)
    }

    /// The one mistake that gives every answer. Countless faults give one answer to all maps.
    #[must_use]
    pub fn culprit(&self) -> Option<Diagnosis> {
        if self.only_answer().is_some() {
            return None;
        }
        if self.has_only_misspellings() {
            return Some(Diagnosis::new(Variant::MisspeltWord, Grade::Everywhere));
        }
        let suspects = self.suspects();
        let first = suspects.first()?.variant;
        let all =
            |holds: &dyn Fn(Variant) -> bool| suspects.iter().all(|habit| holds(habit.variant));
        all(&|variant| variant.mistake() == first.mistake() && !variant.has_lookalikes()).then(
            || Diagnosis {
                variant: all(&|variant| variant == first).then_some(first),
                ..Diagnosis::new(first, Grade::Everywhere)
            },
        )
    }

    /// The mistake that best fits the wrong answer `mark` to `cases[case]`.
    #[must_use]
    pub fn likeness(&self, cases: &[Board], case: usize, mark: &Marked) -> Option<Diagnosis> {
        let alike = |variant| Diagnosis::new(variant, Grade::OnThisMap);
        if !Self::covers(cases) {
            return None;
        }
        if self.only_answer().is_some() {
            let suspects = self.suspects();
            let first = suspects.first()?.variant;
            let is_alone = suspects.iter().all(|habit| habit.variant.mistake() == first.mistake());
            return is_alone.then(|| alike(first));
        }
        if self.is_misspelt(mark) {
            return Some(alike(Variant::MisspeltWord));
        }
        // Swapped sides scramble a map, and so fit by chance. A probe tells them for certain.
        let habits = Habit::of(self.format)
            .into_iter()
            .rev()
            .filter(|habit| habit.variant != Variant::SidesSwapped);
        let fitting = habits.filter(|&habit| {
            mark.said != mark.right
                && verdicts(self.format, Some(habit), cases)[case]
                    == meaning(self.format, &mark.said)
        });
        let scored =
            fitting.filter_map(|habit| Some((self.score(habit, &cases[case], mark)?, habit)));
        scored
            .max_by_key(|&(score, habit)| (score, habit == habit.variant.into()))
            .map(|(_, habit)| alike(habit.variant))
    }

    /// Inputs on which the mistakes that still give every answer would part.
    #[must_use]
    pub fn telling_inputs(&self) -> Vec<Vec<Board>> {
        let wrong = self.runs.iter().filter(|run| !run.is_right && run.cases.len() == 1);
        let wrong: Vec<_> = wrong.map(|run| &run.cases[0]).collect();
        telling_inputs(self.format, self.suspects(), &wrong)
    }

    /// The habits that give every answer. Wrong answers clear most of them soonest.
    fn suspects(&self) -> Vec<Habit> {
        // A flaw that the verdict does not show, such as a broken path, is none of theirs.
        if self.marks().all(|mark| mark.flaw.is_none() || mark.said == mark.right) {
            return Vec::new();
        }
        let mut runs: Vec<_> = self.runs.iter().collect();
        runs.sort_by_key(|run| (run.cases.len() > 2, run.is_right));
        let gives = |habit, run: &Answers| {
            let said = run.marks.iter().map(|mark| &mark.said);
            verdicts(self.format, Some(habit), &run.cases).iter().eq(said)
        };
        let mut habits = Habit::of(self.format);
        habits.retain(|&habit| runs.iter().all(|run| gives(habit, run)));
        habits
    }

    /// Wrong answers foretold rightly, less those foretold wrongly. `None` unless two in three come
    /// true, and they are a fair share of the program's failures of this kind.
    fn score(&self, habit: Habit, board: &Board, shown: &Marked) -> Option<usize> {
        let mut hits = 0;
        let mut misses = 0;
        let mut unexplained = 0;
        let mut maps = 0;
        let is_of_this_kind = |other: &Board, mark: &Marked| {
            mark.flaw == shown.flaw && starts_on_open_edge(other) == starts_on_open_edge(board)
        };
        for run in &self.runs {
            if maps > SAMPLE && run.is_right || maps > 2 * SAMPLE {
                continue;
            }
            maps += run.cases.len();
            let foretold = verdicts(self.format, Some(habit), &run.cases);
            for ((foretold, mark), other) in foretold.iter().zip(&run.marks).zip(&run.cases) {
                match (*foretold == mark.right, *foretold == mark.said) {
                    (false, true) => hits += 1,
                    (false, false) => misses += 1,
                    (true, false) if is_of_this_kind(other, mark) => unexplained += 1,
                    (true, _) => {}
                }
            }
            if misses > hits + HOPELESS {
                return None;
            }
        }
        (hits >= 2 * misses && 2 * hits >= unexplained && hits > 0).then(|| hits - misses)
    }

    /// Whether the program mostly says this word where one of the format's is due, and never that one.
    fn is_misspelt(&self, shown: &Marked) -> bool {
        let due = opening(&shown.right);
        let uses = || self.marks().filter(|mark| mark.said == shown.said);
        shown.flaw == Some(Flaw::Word)
            && is_verdict_word(self.format, due)
            && self.marks().all(|mark| opening(&mark.said) != due)
            && 2 * uses().filter(|mark| opening(&mark.right) == due).count() > uses().count()
    }

    /// Whether each of the format's words has one spelling, and nothing else is wrong.
    fn has_only_misspellings(&self) -> bool {
        let wrong = self.marks().filter(|mark| mark.flaw.is_some());
        let spellings: BTreeMap<_, _> =
            wrong.map(|mark| ((opening(&mark.right), &mark.said), mark)).collect();
        let words: BTreeSet<_> = spellings.keys().map(|key| key.0).collect();
        !words.is_empty()
            && words.len() == spellings.len()
            && spellings.values().all(|mark| self.is_misspelt(mark))
    }

    fn marks(&self) -> impl Iterator<Item = &Marked> {
        self.runs.iter().flat_map(|run| &run.marks)
    }
}

fn opening(verdict: &str) -> &str {
    verdict.lines().next().unwrap_or_default()
}
