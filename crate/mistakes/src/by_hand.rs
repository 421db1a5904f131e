//! For any other language: the user runs each input, and pastes the output. Runs are dear, so each
//! input is chosen to show as much as one can.

use std::cmp::Reverse;

use gridescape::{Board, Format};

use crate::hunt::{Conclusion, Failure, Outcome, Record, Report, Symptom, made_inputs};
use crate::maps::largest_area;
use crate::{Flaw, Variant, labelled, mark, shrink, traps, verdicts};

/// A larger map is hard to follow by eye, and cannot be shrunk here.
const LARGEST_AREA: usize = 64;
const MOST_PAIRS: usize = 3;
const MAPS_TO_CHOOSE_FROM: usize = 150;

/// The rounds so far.
pub struct ByHand {
    format: Format,
    earlier: Vec<Vec<Board>>,
    rounds: Vec<(Vec<Board>, String)>,
}

impl ByHand {
    /// Each round is an input and what the program printed. The `earlier` counter-examples, to
    /// another version of the program, are asked first.
    #[must_use]
    pub const fn new(
        format: Format,
        earlier: Vec<Vec<Board>>,
        rounds: Vec<(Vec<Board>, String)>,
    ) -> Self {
        Self { format, earlier, rounds }
    }

    /// The verdict so far, and the next input: one that may fail, or that may be a smaller failure.
    #[must_use]
    pub fn standing(&self) -> (Report, Option<Vec<Board>>) {
        let report = self.report();
        let is_new = |cases: &Vec<Board>| self.rounds.iter().all(|round| round.0 != *cases);
        let next = match &report.conclusion {
            Conclusion::Failed(failures) => self.smaller(&failures[0]).into_iter().find(is_new),
            _ => self
                .earlier
                .iter()
                .find(|cases| is_new(cases))
                .cloned()
                .or_else(|| self.fresh_input(is_new)),
        };
        (report, next)
    }

    fn report(&self) -> Report {
        let printed =
            |output: String| Outcome { output, has_read_input: true, ..Outcome::default() };
        let mut record = Record::default();
        for (cases, output) in &self.rounds {
            record.add(cases, printed(output.clone()), true);
            // The cases after the first wrong one cannot have caused it. Those before it may have.
            let marks = mark(self.format, cases, output).marks;
            let is_in_step =
                marks.iter().all(|mark| !matches!(mark.flaw, Some(Flaw::Surplus | Flaw::Label)));
            let first_wrong = marks.iter().position(|mark| mark.flaw.is_some());
            if let Some(last) = first_wrong.filter(|&last| is_in_step && last + 1 < cases.len()) {
                let said =
                    labelled(self.format, marks[..=last].iter().map(|mark| mark.said.clone()));
                record.add(&cases[..=last], printed(said), true);
            }
        }
        let maps = self.rounds.iter().map(|round| round.0.len()).sum();
        Report { maps, ..record.judge(self.format, self.earlier.clone(), None) }
    }

    /// Guesses at a smaller failure, the boldest first.
    fn smaller(&self, failure: &Failure) -> Vec<Vec<Board>> {
        let Failure { cases, symptom: Symptom::Wrong { case, mark }, .. } = failure else {
            return Vec::new();
        };
        let format = self.format;
        let habit =
            failure.diagnosis.and_then(|found| found.habit(format, cases, *case, &mark.said));
        let foretold = habit.map(|habit| {
            let shows = |cases: &[Board]| {
                verdicts(format, Some(habit), cases) != verdicts(format, None, cases)
            };
            shrink(format, cases.clone(), shows)
        });
        let lengths = std::iter::successors(Some(1), |length| Some(2 * length));
        let tails = lengths
            .take_while(|&length| length <= *case)
            .map(|length| cases[case + 1 - length..=*case].to_vec());
        let pairs = cases[..*case].iter().rev().take(MOST_PAIRS);
        let pairs = pairs.map(|before| vec![before.clone(), cases[*case].clone()]);
        foretold.into_iter().chain(tails).chain(pairs).filter(|smaller| smaller != cases).collect()
    }

    fn fresh_input(&self, is_new: impl Fn(&Vec<Board>) -> bool) -> Option<Vec<Board>> {
        let format = self.format;
        let made = made_inputs(format, self.rounds.len() as u64, 1);
        let made = made.filter(|cases| largest_area(cases) <= LARGEST_AREA);
        let traps = traps(format).into_iter().map(|trap| trap.cases);
        if format.has_case_count() {
            let has_asked_traps = self.rounds.len() > self.earlier.len();
            let inputs = traps.filter(|_| !has_asked_traps).chain(made);
            return Some(inputs.flatten().take(format.judge().most_cases).collect());
        }
        let mut untested = Variant::of(format);
        untested
            .retain(|variant| self.rounds.iter().all(|round| !variant.shows_on(format, &round.0)));
        let choice = made.take(MAPS_TO_CHOOSE_FROM).chain(traps).filter(is_new);
        choice.min_by_key(|cases| {
            Reverse(untested.iter().filter(|variant| variant.shows_on(format, cases)).count())
        })
    }
}
