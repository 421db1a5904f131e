//! "Run" and "Step through my program": one run, on a sample or on an input of the learner's own.

use gridescape_judge::judging::{Ending, Trial};
use gridescape_judge::trace::{Corrections, Recording, analyse};
use serde::Serialize;
use serde_wasm_bindgen::from_value;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::judging::{RunJob, RunOutcome};
use crate::material::boards;
use crate::program::Program;
use crate::to_js;
use crate::verdict::beginning;

/// Debug prints are welcome here, but the page has to lay them out.
const LONGEST_OUTPUT: usize = 20_000;

#[derive(Serialize, Tsify)]
struct Tried {
    state: TrialState,
    /// The error's name, or the library that is missing.
    status: String,
    output: String,
    errors: String,
    seconds: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum TrialState {
    Right,
    /// Right, among debug prints.
    Prints,
    Wrong,
    Crash,
    Slow,
    Memory,
    Endless,
    Lacks,
    Unknown,
}

/// The run that tries a program on an example's input.
#[wasm_bindgen(js_name = trialJob, unchecked_return_type = "RunJob")]
pub fn trial_job(
    #[wasm_bindgen(unchecked_param_type = "Program")] program: JsValue,
    input: &str,
) -> Result<JsValue, JsError> {
    let settings = from_value::<Program>(program)?.settings();
    to_js(&RunJob::new(Trial::job(&settings, &boards(settings.format, input)?), None))
}

/// What came of it.
#[wasm_bindgen(js_name = checkTrial, unchecked_return_type = "Tried")]
pub fn check_trial(
    #[wasm_bindgen(unchecked_param_type = "Program")] program: JsValue,
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "RunOutcome")] outcome: JsValue,
) -> Result<JsValue, JsError> {
    let settings = from_value::<Program>(program)?.settings();
    let (cases, outcome) = (boards(settings.format, input)?, from_value::<RunOutcome>(outcome)?);
    let Trial { outcome, is_right, has_debug_text, .. } =
        Trial::new(&settings, cases, outcome.into());
    let state = match outcome.ending {
        Ending::Finished if !is_right => TrialState::Wrong,
        Ending::Finished if has_debug_text => TrialState::Prints,
        Ending::Finished => TrialState::Right,
        Ending::Crashed(_) | Ending::OutOfStack(_) => TrialState::Crash,
        Ending::TimedOut => TrialState::Slow,
        Ending::OutOfMemory => TrialState::Memory,
        Ending::EndlessOutput => TrialState::Endless,
        Ending::Lacks(_) => TrialState::Lacks,
        Ending::Unknown => TrialState::Unknown,
    };
    let status = match outcome.ending {
        Ending::Crashed(status) | Ending::Lacks(status) => status,
        _ => String::new(),
    };
    to_js(&Tried {
        state,
        status,
        output: beginning(&outcome.output, LONGEST_OUTPUT),
        errors: outcome.errors,
        seconds: outcome.time.as_secs_f64(),
    })
}

/// How a recorded run lies on its maps, and where it goes wrong. `outcome` is that of a whole run.
#[wasm_bindgen(js_name = analyseTrace, unchecked_return_type = "TraceAnalysis")]
pub fn analyse_trace(
    #[wasm_bindgen(unchecked_param_type = "Program")] program: JsValue,
    input: &str,
    #[wasm_bindgen(unchecked_param_type = "RunOutcome")] outcome: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Recording")] recording: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Map<string, Reading>")] corrections: JsValue,
) -> Result<JsValue, JsError> {
    let settings = from_value::<Program>(program)?.settings();
    let (cases, outcome) = (boards(settings.format, input)?, from_value::<RunOutcome>(outcome)?);
    let trial = Trial::new(&settings, cases.clone(), outcome.into());
    let (recording, corrections): (Recording, Corrections) =
        (from_value(recording)?, from_value(corrections)?);
    to_js(&analyse(&settings, &cases, &recording, &trial, &corrections))
}
