//! The textbook's search of one map, with all that the page needs to show it.

use gridescape::{Board, Cell, Format, Second, Timeline};
use gridescape_mistakes::textbook::{
    self, Conclusion, Slip, Step, Walkthrough, choices, first_slip,
};
use gridescape_mistakes::{Habit, Mistake};
use serde::Serialize;
use tsify::Tsify;

use crate::exhibit::{Named, hazards};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Search {
    steps: Vec<Step>,
    conclusion: Conclusion,
    /// The true answer.
    seconds: Option<Second>,
    /// Whether a state has a second.
    is_timed: bool,
    /// Whether `visited` has one too.
    has_slices: bool,
    /// The hazards of each slice, in the order of the world's planes. The fire comes first, and is empty.
    slices: Vec<Vec<Vec<Cell>>>,
    /// The slice of each second.
    slice_at: Vec<usize>,
    /// The mistakes that can be put in.
    offers: Vec<Offer>,
    /// The code of the one that is.
    mistake: Option<String>,
    slip: Option<Slip>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Offer {
    code: String,
    named: Named,
    changes_answer: bool,
}

impl Search {
    /// A mistake that does not apply to the map is left out.
    pub fn new(format: Format, board: Board, wanted: Option<Habit>) -> Self {
        let timeline = Timeline::new(board);
        let board = timeline.board();
        let wanted = wanted.map(|habit| habit.variant);
        let choices = choices(format, &timeline, wanted);
        let variant = wanted.filter(|&own| choices.iter().any(|choice| choice.variant == own));
        let shown = Walkthrough::new(board, variant);
        let slip =
            variant.and_then(|_| first_slip(&timeline, &Walkthrough::new(board, None), &shown));
        let offers = choices.into_iter().map(|choice| Offer {
            code: Habit::from(choice.variant).code(),
            named: Named::new(choice.variant.mistake(), Some(choice.variant)),
            changes_answer: choice.changes_answer,
        });
        let is_timed = textbook::is_timed(board);
        let is_flat = variant.is_some_and(|own| own.mistake() == Mistake::VisitedWithoutSecond);
        Self {
            steps: shown.steps,
            conclusion: shown.conclusion,
            seconds: timeline.seconds(),
            is_timed,
            has_slices: is_timed && !is_flat,
            slices: shown.slices.iter().map(hazards).collect(),
            slice_at: shown.slice_at,
            offers: offers.collect(),
            mistake: variant.map(|own| Habit::from(own).code()),
            slip,
        }
    }
}
