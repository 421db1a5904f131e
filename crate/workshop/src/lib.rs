//! A second WebAssembly module, for what most visits never need: new puzzles, and the Debug
//! mode. The page's worker loads it on demand, and only plain data crosses its boundary.

#![expect(
    clippy::missing_errors_doc,
    reason = "the docs are for JavaScript, where errors are thrown"
)]

mod exhibit;

use gridescape::{Board, Format, Reader, Timeline};
use gridescape_mistakes::table::{self, Table};
use gridescape_mistakes::{Pack, Quiz, input_text};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use exhibit::Exhibit;

#[wasm_bindgen(typescript_custom_section)]
const SECOND: &str = "type Second = number;";

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// The text of a new puzzle, of the format's usual size.
#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(
    format: &str,
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: JsValue,
) -> Result<String, JsError> {
    let (format, difficulty): (Format, _) =
        (format.parse()?, serde_wasm_bindgen::from_value(difficulty)?);
    let board = gridescape::generate(format, format.puzzle_size(), seed.into(), difficulty)?;
    Ok(format.write([&board.into()])?)
}

/// How a quiz stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct QuizState {
    question: Option<String>,
    rounds_left: usize,
    failure: Option<String>,
    /// The right answer to a failure, and the program's.
    disagreement: Option<[String; 2]>,
    culprit: Option<Exhibit>,
    catalogue: Vec<Exhibit>,
}

/// The quiz on a problem, after these outputs.
#[wasm_bindgen(js_name = quizState, unchecked_return_type = "QuizState")]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no slices of strings")]
pub fn quiz_state(format: &str, outputs: Vec<String>) -> Result<JsValue, JsError> {
    let format = format.parse()?;
    let mut quiz = Quiz::new(format);
    for output in &outputs {
        quiz.answer(output);
    }
    let text = |cases: &[Board]| input_text(format, cases);
    let exhibit = |variant, cases: &[Board]| Exhibit::new(format, variant, cases);
    let failure = quiz.failure();
    let mut examples = quiz.examples().to_vec();
    examples.sort_by_key(|trap| trap.variant.mistake() as usize);
    examples.dedup_by_key(|trap| trap.variant.mistake());
    to_js(&QuizState {
        question: quiz.question().map(text),
        rounds_left: quiz.rounds_left(),
        failure: failure.map(text),
        disagreement: quiz.disagreement(),
        culprit: quiz.culprit().zip(failure).and_then(|(variant, cases)| exhibit(variant, cases)),
        catalogue: examples.iter().filter_map(|trap| exhibit(trap.variant, &trap.cases)).collect(),
    })
}

/// Why `output` is unlikely to be a program's output for `input`.
#[wasm_bindgen(unchecked_return_type = "Objection | null")]
pub fn objection(format: &str, input: &str, output: &str) -> Result<JsValue, JsError> {
    let format = format.parse()?;
    let cases = Reader::new(input.as_bytes()).with_format(Some(format));
    let boards =
        cases.map(|case| case.map(|case| case.map.board)).collect::<Result<Vec<_>, _>>()?;
    to_js(&gridescape_mistakes::objection(format, &boards, output))
}

/// The files that `gridescape pack` writes for a problem.
#[wasm_bindgen(js_name = testPack, unchecked_return_type = "[name: string, text: string][]")]
pub fn test_pack(format: &str) -> Result<JsValue, JsError> {
    let pack = Pack::new(format.parse()?, Pack::USUAL_SEED, Pack::USUAL_COUNT);
    to_js(&pack.files().collect::<Vec<_>>())
}

/// The cells in which a pasted table is wrong, or `null` if it is not of the map's size.
#[wasm_bindgen(js_name = compareTable, unchecked_return_type = "Difference[] | null")]
pub fn compare_table(map: &str, is_arrival: bool, text: &str) -> Result<JsValue, JsError> {
    let timeline = Timeline::new(Reader::reread(map.as_bytes(), Format::Native)?.board);
    to_js(&table::compare(
        &timeline,
        if is_arrival { Table::Arrival } else { Table::Ignition },
        text,
    ))
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
