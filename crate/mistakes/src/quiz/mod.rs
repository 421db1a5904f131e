//! Questions for a program that the user runs by hand, so there must be few of them.

mod suspects;

use gridescape::{Board, Format};

use crate::maps::RandomMaps;
use crate::{Trap, Variant, Weight, mark, traps};
use suspects::{Suspect as Habit, Suspects, answers as verdicts};

const RANDOM_MAPS: usize = 120;
/// A suspect is named only after it has foretold this many wrong answers.
const WRONG_ANSWERS_TO_NAME: usize = 2;

/// What each habit says to one input, the right program first.
type Answers = Vec<(Habit, Vec<String>)>;
/// Habits that answer alike, and whether that answer is wrong.
type Groups = Vec<(Vec<Habit>, bool)>;

/// A hunt for a mistake, a round at a time.
pub struct Quiz {
    format: Format,
    suspects: Suspects,
    /// The inputs not yet asked, each with what every habit would say to it.
    questions: Vec<(Vec<Board>, Answers)>,
    wrong_answers: usize,
    /// The smallest case that the program got wrong, and what it said.
    failure: Option<(Vec<Board>, String)>,
    examples: Vec<Trap>,
}

impl Quiz {
    /// A quiz on the problem of `format`.
    #[must_use]
    pub fn new(format: Format) -> Self {
        let mut examples = traps(format);
        examples.retain(|trap| trap.variant.is_simulated());
        let suspects = Suspects::new(format);
        let mut random = RandomMaps::new(format, 1);
        let known = examples.iter().flat_map(|example| example.cases.iter().cloned());
        let boards = known
            .chain(suspects.telling_maps())
            .chain((0..RANDOM_MAPS).map(|n| random.with_area_up_to(12 + n / 3)));
        let inputs: Vec<Vec<Board>> = if format.has_case_count() {
            vec![boards.take(format.judge().most_cases / 2).collect()]
        } else {
            boards.map(|board| vec![board]).collect()
        };
        let foretell = |cases: Vec<Board>| {
            let answers = suspects
                .habits
                .iter()
                .map(|&habit| (habit, verdicts(format, habit, &cases)))
                .collect();
            (cases, answers)
        };
        Self {
            format,
            questions: inputs.into_iter().map(foretell).collect(),
            suspects,
            wrong_answers: 0,
            failure: None,
            examples,
        }
    }

    /// The next input, or `None` when the quiz is over.
    #[must_use]
    pub fn question(&self) -> Option<&[Board]> {
        self.choose().map(|n| &self.questions[n].0[..])
    }

    /// At most how many rounds are left, this one included, if the program is a known one.
    #[must_use]
    pub fn rounds_left(&self) -> usize {
        if self.format.has_case_count() {
            self.questions.len()
        } else {
            self.depth(&self.suspects.habits, self.wrong_answers)
        }
    }

    /// Takes the program's output for the current question.
    pub fn answer(&mut self, output: &str) {
        let Some(asked) = self.choose() else { return };
        let (cases, _) = self.questions.remove(asked);
        let marks = mark(self.format, &cases, output).marks;
        self.suspects.observe(&cases, &marks);
        let wrong = cases
            .into_iter()
            .zip(&marks)
            .filter(|(_, mark)| mark.flaw.is_some())
            .map(|(board, mark)| (vec![board], mark.said.clone()));
        let wrong: Vec<_> = wrong.collect();
        self.wrong_answers += wrong.len();
        self.failure =
            self.failure.take().into_iter().chain(wrong).min_by_key(|(cases, _)| Weight::of(cases));
    }

    /// The mistake that gives exactly the answers so far, with its variant.
    #[must_use]
    pub fn culprit(&self) -> Option<Variant> {
        self.suspects.culprit()
    }

    /// The smallest input that the program got wrong, or that the culprit is sure to.
    #[must_use]
    pub fn failure(&self) -> Option<&[Board]> {
        let foretold = self.culprit().and_then(|habit| {
            self.examples.iter().find(|trap| trap.variant == habit).map(|trap| &trap.cases)
        });
        foretold.or(self.failure.as_ref().map(|failure| &failure.0)).map(Vec::as_slice)
    }

    /// The right answer to the smallest case that the program got wrong, and its own.
    #[must_use]
    pub fn disagreement(&self) -> Option<[String; 2]> {
        let (cases, said) = self.failure.as_ref()?;
        Some([verdicts(self.format, None, cases).concat(), said.clone()])
    }

    /// Each variant of this problem, with its smallest input.
    #[must_use]
    pub fn examples(&self) -> &[Trap] {
        &self.examples
    }

    fn choose(&self) -> Option<usize> {
        self.best_question(&self.suspects.habits, self.wrong_answers).map(|(n, _)| n)
    }

    /// The question that leaves the fewest suspects at worst, and how it parts them.
    /// One mistake that is left is put to the test.
    fn best_question(&self, habits: &[Habit], wrong_answers: usize) -> Option<(usize, Groups)> {
        let name = |habit: &Habit| habit.map(Variant::mistake);
        let is_settled = habits.iter().all(|habit| name(habit) == name(&habits[0]));
        if is_settled && (habits.first()?.is_none() || wrong_answers >= WRONG_ANSWERS_TO_NAME) {
            return None;
        }
        let splits = self.questions.iter().enumerate().map(|(n, (_, answers))| {
            let mut groups: Vec<(&Vec<String>, Vec<Habit>)> = Vec::new();
            for (habit, answer) in answers.iter().filter(|(habit, _)| habits.contains(habit)) {
                match groups.iter_mut().find(|group| group.0 == answer) {
                    Some(group) => group.1.push(*habit),
                    None => groups.push((answer, vec![*habit])),
                }
            }
            (
                n,
                groups
                    .into_iter()
                    .map(|(answer, group)| (group, *answer != answers[0].1))
                    .collect::<Vec<_>>(),
            )
        });
        let useful = splits.filter(|(_, groups)| {
            if is_settled { groups.iter().all(|group| group.1) } else { groups.len() > 1 }
        });
        useful.min_by_key(|(_, groups)| groups.iter().map(|group| group.0.len()).max())
    }

    fn depth(&self, habits: &[Habit], wrong_answers: usize) -> usize {
        self.best_question(habits, wrong_answers).map_or(0, |(_, groups)| {
            let deeper = groups
                .iter()
                .map(|(group, is_wrong)| self.depth(group, wrong_answers + usize::from(*is_wrong)));
            1 + deeper.max().unwrap_or(0)
        })
    }
}
