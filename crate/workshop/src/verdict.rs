//! A hunt's report, as the page takes it. The page has the words.

use gridescape::{Format, Size};
use gridescape_mistakes::hunt::{
    Axis, Cause, Conclusion, Ending, Failure, Growth, Outcome, Report, Setup, Symptom,
};
use gridescape_mistakes::maps::Shape;
use gridescape_mistakes::{Flaw, Grade, PathFlaw, expected_output, input_text};
use serde::Serialize;
use tsify::Tsify;

use crate::exhibit::{Exhibit, Named, on_one_line};

/// More of an output than this is no help.
const LONGEST_OUTPUT: usize = 2000;

/// With no findings and no obstacle, no failure was found.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Verdict {
    findings: Vec<Finding>,
    obstacle: Option<Obstacle>,
    maps: usize,
    was_cut_short: bool,
    fails_as_before: Option<bool>,
    debug_text: Option<String>,
    only_answer: Option<String>,
    slowest: Option<Timing>,
}

/// Why a program cannot be judged as it stands.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(missing_as_null)]
enum Obstacle {
    IgnoresInput { file: Option<String>, crashes: bool, output: String, errors: String },
    DebugText,
}

/// One failing input.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Finding {
    fault: Fault,
    input: String,
    cases: usize,
    /// The one on the board, from 0.
    case: usize,
    expected: String,
    output: String,
    errors: String,
    named: Option<Named>,
    /// Whether the named mistake gives every answer, and not only this one.
    is_certain: bool,
    may_shrink: bool,
    exhibit: Option<Exhibit>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[tsify(missing_as_null)]
enum Fault {
    Wrong { flaw: Flaw, right: String, said: String },
    Crash { status: String },
    Time { seconds: f64 },
    Memory,
    Endless,
    Growth { ladder: Ladder, rungs: Vec<Timing>, cause: Cause, forecast: f64 },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Ladder {
    Hall,
    Corridor,
    Fires,
    Cases,
    Routes,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Timing {
    size: Size,
    /// The cells, cases or routes.
    amount: u64,
    seconds: f64,
    was_stopped: bool,
}

impl Verdict {
    pub fn new(format: Format, report: Report) -> Self {
        let (findings, obstacle) = match report.conclusion {
            Conclusion::Passed => (Vec::new(), None),
            Conclusion::Setup(setup) => (Vec::new(), Some(setup.into())),
            Conclusion::Failed(failures) => {
                (failures.iter().map(|failure| Finding::new(format, failure)).collect(), None)
            }
        };
        Self {
            findings,
            obstacle,
            maps: report.maps,
            was_cut_short: report.was_cut_short,
            fails_as_before: report.fails_as_before,
            debug_text: report.debug_text.as_deref().map(|text| beginning(text, 60)),
            only_answer: report.only_answer.as_deref().map(|text| beginning(text, 60)),
            slowest: report.slowest.map(|cost| Timing {
                size: cost.size,
                amount: cost.cases as u64,
                seconds: cost.cpu.as_secs_f64(),
                was_stopped: false,
            }),
        }
    }
}

impl From<Setup> for Obstacle {
    fn from(setup: Setup) -> Self {
        match setup {
            Setup::DebugText => Self::DebugText,
            Setup::IgnoresInput { outcome, file } => Self::IgnoresInput {
                file,
                crashes: matches!(outcome.ending, Ending::Crashed(_)),
                output: beginning(&outcome.output, LONGEST_OUTPUT),
                errors: outcome.errors,
            },
        }
    }
}

impl Finding {
    fn new(format: Format, failure: &Failure) -> Self {
        let Failure { cases, outcome, symptom, diagnosis, was_cut_short } = failure;
        let (case, habit) = match symptom {
            Symptom::Wrong { case, mark } => {
                (*case, diagnosis.and_then(|found| found.habit(format, cases, *case, &mark.said)))
            }
            _ => (cases.len() - 1, None),
        };
        Self {
            fault: Fault::new(format, symptom, outcome),
            input: input_text(format, cases),
            cases: cases.len(),
            case,
            expected: beginning(&expected_output(format, cases), LONGEST_OUTPUT),
            output: beginning(&outcome.output, LONGEST_OUTPUT),
            errors: outcome.errors.clone(),
            named: diagnosis.map(|found| Named::new(found.mistake, found.variant)),
            is_certain: diagnosis.is_some_and(|found| found.grade == Grade::Everywhere),
            may_shrink: *was_cut_short,
            exhibit: Exhibit::new(format, &cases[..=case], habit),
        }
    }
}

impl Fault {
    fn new(format: Format, symptom: &Symptom, outcome: &Outcome) -> Self {
        match (symptom, &outcome.ending) {
            (Symptom::Wrong { mark, .. }, _) => {
                // A checker cuts a long path short, which is not the program's doing.
                let may_be_cut =
                    matches!(mark.flaw, Some(Flaw::Path(PathFlaw::LengthDiffers { .. })));
                let flaw = mark.flaw.filter(|_| !(may_be_cut && mark.right == format.no_word()));
                Self::Wrong {
                    flaw: flaw.unwrap_or(Flaw::FalseEscape),
                    right: on_one_line(format, &mark.right),
                    said: beginning(&on_one_line(format, &mark.said), 60),
                }
            }
            (
                Symptom::Slow(Some(Growth {
                    axis,
                    rungs,
                    cause: Some(cause),
                    forecast: Some(time),
                })),
                _,
            ) => {
                let timings = rungs.iter().map(|rung| Timing {
                    size: rung.size,
                    amount: rung.amount,
                    seconds: rung.cpu.as_secs_f64(),
                    was_stopped: rung.ending.is_stall(),
                });
                Self::Growth {
                    ladder: (*axis).into(),
                    rungs: timings.collect(),
                    cause: *cause,
                    forecast: time.as_secs_f64(),
                }
            }
            (_, Ending::Crashed(status)) => Self::Crash { status: status.clone() },
            (_, Ending::OutOfMemory) => Self::Memory,
            (_, Ending::EndlessOutput) => Self::Endless,
            _ => Self::Time { seconds: outcome.wall.as_secs_f64() },
        }
    }
}

impl From<Axis> for Ladder {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Cells(Shape::Hall) => Self::Hall,
            Axis::Cells(Shape::Fires) => Self::Fires,
            Axis::Cells(_) => Self::Corridor,
            Axis::Cases => Self::Cases,
            Axis::Routes => Self::Routes,
        }
    }
}

fn beginning(text: &str, letters: usize) -> String {
    text.char_indices()
        .nth(letters)
        .map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
