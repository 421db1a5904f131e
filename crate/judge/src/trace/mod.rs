//! Finds the first wrong step in a recorded run of a learner's own program.
//!
//! It goes by what the program did, and by no variable's name. [`queues`] follows each entry from
//! the visit that queued it to its own, [`chapter`] works out which cell an entry is, and [`search`]
//! puts the two together as trees. The checks then hold those trees against the map's rules.
//! Programs differ in many harmless ways, so each check blames only what no right program does.

mod blame;
mod cases;
mod chapter;
mod ending;
mod finding;
mod forbidden;
mod lookalikes;
mod missed;
mod moves;
mod queues;
mod reading;
mod record;
mod refusal;
mod rocks;
mod search;
mod tables;
mod times;

use gridescape::testing::maps::is_legal;
use gridescape::{Board, Timeline};

use crate::judging::{Ending, Settings, Trial};
use chapter::Run;
pub use chapter::{Chapter, Corrections, TracedLayer};
pub use finding::{Barrier, Departure, Finding, SearchError};
use queues::Queues;
pub use reading::{Position, Reading};
pub use record::{Change, Item, LineKind, Recording, TraceStep};
pub use search::Role;
use search::Searches;
use tables::Table;

/// What can be shown and said of a run.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub struct TraceAnalysis {
    /// One for each case that the program began.
    pub chapters: Vec<Chapter>,
    /// Whether the cases could not be told apart, so that one chapter stands for all.
    pub has_merged_cases: bool,
    /// Where it goes wrong.
    pub finding: Finding,
}

/// `trial` is how the program does on these cases when no tracer cuts it short.
///
/// # Panics
/// If there is no case, or no step.
#[must_use]
pub fn analyse(
    settings: &Settings,
    cases: &[Board],
    recording: &Recording,
    trial: &Trial,
    corrections: &Corrections,
) -> TraceAnalysis {
    let (format, steps) = (settings.format, &recording.steps);
    let tables = Table::all(steps);
    let queues = Queues::new(steps, &lookalikes::lookalikes(steps, &tables));
    let is_finished = trial.outcome.ending == Ending::Finished && !recording.is_cut;
    let wrong_case = trial.wrong_answer.as_ref().map(|it| it.0);
    let spans = cases::split(steps, &queues, cases.len(), is_finished);
    let has_merged_cases = spans.is_none();
    let mut spans = spans.map_or_else(
        || vec![(wrong_case.unwrap_or(0), 0..steps.len())],
        |it| it.into_iter().enumerate().collect(),
    );
    // A function may be tried on its author's own examples before it is called for this one.
    let is_callers =
        |step: &TraceStep| settings.caller.as_ref().is_some_and(|it| it.has_line(step.line));
    spans[0].1.start = steps.iter().position(is_callers).unwrap_or(0);
    let blamed = wrong_case.unwrap_or(spans.len() - 1);
    let mut finding = Finding::Cut;
    let mut chapters = Vec::new();
    for (case, span) in spans {
        let timeline = Timeline::new(cases[case].clone());
        let read = |transposes| {
            let run = Run { tables: &tables, queues: &queues, corrections, transposes };
            let layout = run.lay_out(case, &cases[case], span.clone());
            let searches = Searches::new(steps, &queues, &layout, &timeline);
            let mut chapter = layout.chapter.clone();
            for layer in &mut chapter.collections {
                layer.is_fire = searches.holds_only_fire(&layer.name);
            }
            (chapter, blame::find(format, &searches, trial, recording.is_cut))
        };
        let mut best = read(false);
        if matches!(best.1, Finding::Departure(_)) {
            best = less_accusing(&cases[case], best, read(true));
        }
        chapters.push(best.0);
        if case == blamed {
            finding = best.1;
        }
    }
    let finding = match finding {
        _ if trial.is_right => Finding::Right,
        _ if !cases.iter().all(|board| is_legal(format, board)) => Finding::IllegalMap,
        Finding::Departure(_) | Finding::Answer { .. } if has_merged_cases => {
            Finding::NotUnderstood
        }
        finding => finding,
    };
    TraceAnalysis { chapters, has_merged_cases, finding }
}

/// Where a queue could be read either way round, the program has the benefit of the doubt.
fn less_accusing(
    board: &Board,
    usual: (Chapter, Finding),
    transposed: (Chapter, Finding),
) -> (Chapter, Finding) {
    let mut pairs = usual.0.collections.iter().zip(&transposed.0.collections);
    let is_all_transposed = pairs.all(|(one, other)| one.reading != other.reading);
    // On an oblong map, a reading can put off a wrong step by reading a cell as one off the map.
    let is_sound = board.size().width() == board.size().height()
        || !matches!(transposed.1, Finding::Departure(_));
    if is_all_transposed && is_sound && transposed.1.step() > usual.1.step() {
        transposed
    } else {
        usual
    }
}
