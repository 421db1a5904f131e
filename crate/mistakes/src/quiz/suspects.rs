use gridescape::{Board, Format};

use crate::maps::RandomMaps;
use crate::simulate::verdicts;
use crate::{Marked, Variant};

/// A variant, or `None` for a right program.
pub type Suspect = Option<Variant>;

/// The plain rules are too slow for more cells than this.
const LARGEST_EVIDENCE: usize = 2500;

/// The programs, the right one among them, that would have given every answer seen so far.
#[derive(Clone, Debug)]
pub struct Suspects {
    format: Format,
    pub(crate) habits: Vec<Suspect>,
}

impl Suspects {
    /// Everyone.
    #[must_use]
    pub fn new(format: Format) -> Self {
        let wrong =
            Variant::of(format).into_iter().filter(|variant| variant.is_simulated()).map(Some);
        Self { format, habits: [None].into_iter().chain(wrong).collect() }
    }

    /// Clears those who would have answered otherwise.
    pub fn observe(&mut self, cases: &[Board], marks: &[Marked]) {
        if cases.iter().all(|board| board.size().area() <= LARGEST_EVIDENCE) {
            let format = self.format;
            self.habits.retain(|&habit| {
                answers(format, habit, cases).iter().eq(marks.iter().map(|mark| &mark.said))
            });
        }
    }

    /// The mistake and its variant, if all who are left have the same mistake.
    #[must_use]
    pub fn culprit(&self) -> Option<Variant> {
        let first = (*self.habits.first()?)?;
        self.habits
            .iter()
            .all(|habit| habit.is_some_and(|habit| habit.mistake() == first.mistake()))
            .then_some(first)
    }

    /// Small maps that, between them, tell the suspects apart as far as single maps can.
    #[must_use]
    pub fn telling_maps(&self) -> Vec<Board> {
        let mut random = RandomMaps::new(self.format, 2);
        let (mut telling, mut alike) = (Vec::new(), vec![self.habits.clone()]);
        for attempt in 0..1500 {
            let cases = [random.with_area_up_to(16 + attempt / 50)];
            let mut parts = Vec::new();
            for group in &alike {
                let mut answered: Vec<_> = group
                    .iter()
                    .map(|&habit| (answers(self.format, habit, &cases), habit))
                    .collect();
                while let Some((answer, _)) = answered.first().cloned() {
                    parts.push(
                        answered
                            .extract_if(.., |other| other.0 == answer)
                            .map(|(_, habit)| habit)
                            .collect::<Vec<_>>(),
                    );
                }
            }
            if parts.len() > alike.len() {
                telling.extend(cases);
            }
            parts.retain(|group| group.len() > 1);
            alike = parts;
        }
        telling
    }
}

pub fn answers(format: Format, suspect: Suspect, cases: &[Board]) -> Vec<String> {
    verdicts(format, suspect.map(Into::into), cases)
}
