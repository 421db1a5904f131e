//! The three ways to a verdict: the hunt in the page, a checker, and runs by hand.

use std::collections::HashSet;
use std::time::Duration;

use gridescape::{Board, Format};
use gridescape_mistakes::checker::{Checker, Language};
use gridescape_mistakes::hunt::{Driver, Ending, Hunt, Outcome, Progress, Settings, Step};
use gridescape_mistakes::{ByHand, input_cases, input_text};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::to_js;
use crate::verdict::Verdict;

/// What a small input may take in the page.
const LIMIT: Duration = Duration::from_secs(3);

/// A program to be judged.
#[derive(Deserialize, Tsify)]
struct Suspect {
    problem: String,
    code: String,
    /// The counter-examples to its earlier versions, the latest first.
    earlier: Vec<String>,
}

impl Suspect {
    fn format(&self) -> Result<Format, JsError> {
        Ok(self.problem.parse()?)
    }

    fn earlier(&self) -> Result<Vec<Vec<Board>>, JsError> {
        let format = self.format()?;
        Ok(self.earlier.iter().filter_map(|input| input_cases(format, input)).collect())
    }
}

/// How a run in the sandbox went.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RunOutcome {
    ending: RunEnding,
    /// The error's name, or the exit status.
    status: String,
    output: String,
    errors: String,
    millis: f64,
    has_read_input: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum RunEnding {
    Finished,
    Crashed,
    Stack,
    Time,
    Memory,
    Endless,
}

impl From<RunOutcome> for Outcome {
    fn from(run: RunOutcome) -> Self {
        let time = duration(run.millis);
        Self {
            ending: match run.ending {
                RunEnding::Finished => Ending::Finished,
                RunEnding::Crashed | RunEnding::Stack => Ending::Crashed(run.status),
                RunEnding::Time => Ending::TimedOut,
                RunEnding::Memory => Ending::OutOfMemory,
                RunEnding::Endless => Ending::EndlessOutput,
            },
            output: run.output,
            errors: run.errors,
            wall: time,
            cpu: time,
            has_read_input: run.has_read_input,
            lacked_stack: run.ending == RunEnding::Stack,
            ..Self::default()
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum HuntStep {
    Run { input: String, millis: f64, progress: Progress },
    Done { verdict: Verdict },
}

/// A hunt whose runs the page makes, one at a time.
#[wasm_bindgen]
pub struct PageHunt {
    format: Format,
    hunt: Hunt,
}

#[wasm_bindgen]
impl PageHunt {
    /// The seed is fixed, so that the same code gets the same counter-example.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Suspect")] suspect: JsValue,
    ) -> Result<Self, JsError> {
        let suspect: Suspect = from_value(suspect)?;
        let format = suspect.format()?;
        let settings = Settings {
            format,
            driver: Driver::Page,
            earlier: suspect.earlier()?,
            seed: 1,
            limit: LIMIT,
            lanes: 1,
            // The sandbox gives the input under any name.
            named_file: None,
        };
        Ok(Self { format, hunt: Hunt::new(settings) })
    }

    /// Takes the outcome of the last run, none at first, and the time since the hunt began.
    #[wasm_bindgen(unchecked_return_type = "HuntStep")]
    pub fn step(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "RunOutcome | undefined")] outcome: JsValue,
        millis: f64,
    ) -> Result<JsValue, JsError> {
        let outcomes = from_value::<Option<RunOutcome>>(outcome)?.map(Outcome::from);
        to_js(&match self.hunt.step(outcomes.into_iter().collect(), duration(millis)) {
            Step::Run(mut jobs) => {
                let job = jobs.swap_remove(0);
                let millis = 1000.0 * job.limit.as_secs_f64();
                HuntStep::Run { input: job.input, millis, progress: self.hunt.progress() }
            }
            Step::Done(report) => HuntStep::Done { verdict: Verdict::new(self.format, *report) },
        })
    }
}

#[derive(Serialize, Tsify)]
struct CheckerFile {
    source: String,
    maps: usize,
}

/// The checker of a Java or C++ program, or `null` if that has no `main`.
#[wasm_bindgen(unchecked_return_type = "CheckerFile | null")]
pub fn checker(
    #[wasm_bindgen(unchecked_param_type = "Suspect")] suspect: JsValue,
    is_java: bool,
) -> Result<JsValue, JsError> {
    let suspect: Suspect = from_value(suspect)?;
    let checker = Checker::new(suspect.format()?, &suspect.code, &suspect.earlier()?);
    let source =
        checker.source(if is_java { Language::Java } else { Language::Cpp }, &suspect.code);
    let maps = checker.inputs().collect::<HashSet<_>>().into_iter().map(<[_]>::len).sum();
    to_js(&source.map(|source| CheckerFile { source, maps }))
}

/// The verdict in what a checker printed, or why there is none.
#[wasm_bindgen(js_name = judgeBlock, unchecked_return_type = "Verdict | Refusal")]
pub fn judge_block(
    #[wasm_bindgen(unchecked_param_type = "Suspect")] suspect: JsValue,
    pasted: &str,
) -> Result<JsValue, JsError> {
    let suspect: Suspect = from_value(suspect)?;
    let format = suspect.format()?;
    match Checker::judge(format, &suspect.code, pasted) {
        Ok(report) => to_js(&Verdict::new(format, report)),
        Err(refusal) => to_js(&refusal),
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Standing {
    verdict: Verdict,
    /// The input to run next.
    next: Option<String>,
}

/// How a program stands after these runs by hand.
#[wasm_bindgen(js_name = byHand, unchecked_return_type = "Standing")]
pub fn by_hand(
    #[wasm_bindgen(unchecked_param_type = "Suspect")] suspect: JsValue,
    #[wasm_bindgen(unchecked_param_type = "[input: string, output: string][]")] rounds: JsValue,
) -> Result<JsValue, JsError> {
    let suspect: Suspect = from_value(suspect)?;
    let format = suspect.format()?;
    let rounds = from_value::<Vec<(String, String)>>(rounds)?.into_iter();
    let rounds = rounds.filter_map(|(input, output)| Some((input_cases(format, &input)?, output)));
    let (report, next) = ByHand::new(format, suspect.earlier()?, rounds.collect()).standing();
    let next = next.map(|cases| input_text(format, &cases));
    to_js(&Standing { verdict: Verdict::new(format, report), next })
}

/// Why `output` is unlikely to be a program's output for `input`.
#[wasm_bindgen(unchecked_return_type = "Objection | null")]
pub fn objection(format: &str, input: &str, output: &str) -> Result<JsValue, JsError> {
    let format = format.parse()?;
    let cases = input_cases(format, input).unwrap_or_default();
    to_js(&gridescape_mistakes::objection(format, &cases, output))
}

fn duration(millis: f64) -> Duration {
    Duration::try_from_secs_f64(millis / 1000.0).unwrap_or_default()
}
