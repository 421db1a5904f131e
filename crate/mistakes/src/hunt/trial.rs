use std::mem::{Discriminant, discriminant};

use gridescape::{Board, Format};

use super::{Ending, Failure, Outcome, Symptom};
use crate::maps::{SMALL_AREA, largest_area, starts_on_open_edge};
use crate::{Evidence, Flaw, Marking, mark};

/// One input, and what the program made of it.
#[derive(Clone)]
pub struct Trial {
    pub cases: Vec<Board>,
    pub outcome: Outcome,
    /// Empty unless the program finished, and for a large run that is vouched for.
    pub marking: Marking,
}

/// Failures of different kinds may have different causes. A start on the edge is a kind apart,
/// because its tiny maps would hide every other fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Kind {
    ending: Discriminant<Ending>,
    flaw: Option<Discriminant<Flaw>>,
    starts_on_edge: bool,
}

impl Trial {
    pub fn new(format: Format, cases: Vec<Board>, mut outcome: Outcome) -> Self {
        // On a small map, only a recursion without end goes that deep.
        if outcome.lacked_stack && largest_area(&cases) > SMALL_AREA {
            outcome.ending = Ending::Unknown;
        }
        let needs_marks = outcome.ending == Ending::Finished
            && (Evidence::covers(&cases) || !outcome.is_vouched_for);
        let marking =
            if needs_marks { mark(format, &cases, &outcome.output) } else { Marking::default() };
        Self { cases, outcome, marking }
    }

    pub fn fails(&self) -> bool {
        !matches!(self.outcome.ending, Ending::Finished | Ending::Unknown)
            || !self.marking.is_right()
    }

    pub fn passes(&self) -> bool {
        !self.fails() && !self.is_unknown()
    }

    pub fn is_unknown(&self) -> bool {
        self.outcome.ending == Ending::Unknown
    }

    pub const fn stalls(&self) -> bool {
        self.outcome.ending.is_stall()
    }

    /// The kind of each wrong answer, or of the run as a whole.
    pub fn kinds(&self) -> Vec<Kind> {
        let ending = discriminant(&self.outcome.ending);
        if !matches!(self.outcome.ending, Ending::Finished | Ending::Unknown) {
            let is_crash = matches!(self.outcome.ending, Ending::Crashed(_));
            let starts_on_edge = is_crash && self.cases.iter().any(starts_on_open_edge);
            return vec![Kind { ending, flaw: None, starts_on_edge }];
        }
        let kind = |(case, flaw): (usize, Flaw)| Kind {
            ending,
            flaw: Some(discriminant(&flaw)),
            starts_on_edge: !is_miscount(flaw) && starts_on_open_edge(&self.cases[case]),
        };
        self.flaws().into_iter().map(kind).collect()
    }

    /// Whether it fails in that way. A failure with a start on the edge may lose that.
    pub fn shows(&self, wanted: Kind) -> bool {
        let inside = Kind { starts_on_edge: false, ..wanted };
        self.kinds().iter().any(|&kind| kind == wanted || kind == inside)
    }

    /// Whether all that is wrong is what comes before the last answer.
    pub fn has_only_a_prelude(&self) -> bool {
        let last_word = self.outcome.output.split_whitespace().last();
        let last = self.marking.marks.last();
        last.is_some_and(|mark| mark.flaw == Some(Flaw::Surplus) && Some(&*mark.right) == last_word)
    }

    pub fn into_failure(self) -> Failure {
        let symptom = match (&self.outcome.ending, self.flaws().first()) {
            (Ending::Crashed(_), _) => Symptom::Crash,
            (Ending::EndlessOutput, _) => Symptom::Endless,
            (_, Some(&(case, _))) => {
                Symptom::Wrong { case, mark: self.marking.marks[case].clone() }
            }
            (_, None) => Symptom::Slow(None),
        };
        let Self { cases, outcome, .. } = self;
        Failure { cases, outcome, symptom, diagnosis: None, was_cut_short: false }
    }

    /// With too few or too many answers, the others are out of step and say nothing.
    fn flaws(&self) -> Vec<(usize, Flaw)> {
        let marks = self.marking.marks.iter().enumerate();
        let flaws: Vec<_> = marks.filter_map(|(case, mark)| Some((case, mark.flaw?))).collect();
        let miscount = flaws.iter().find(|pair| is_miscount(pair.1));
        miscount.copied().map_or(flaws, |miscount| vec![miscount])
    }
}

const fn is_miscount(flaw: Flaw) -> bool {
    matches!(flaw, Flaw::Missing | Flaw::Surplus)
}
