//! A second WebAssembly module, for what most visits never need: new puzzles, the search
//! step by step, and the Debug mode. The page's worker loads it on demand, and only plain data crosses its boundary.

#![expect(
    clippy::missing_errors_doc,
    reason = "the docs are for JavaScript, where errors are thrown"
)]

mod exhibit;
pub mod judging;
mod search;
mod verdict;

use gridescape::{Board, Format, Reader, Timeline};
use gridescape_mistakes::table::{self, Table};
use gridescape_mistakes::textbook::MOST_CELLS;
use gridescape_mistakes::{Habit, Pack, likely_formats, named_file};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use exhibit::Exhibit;
use search::Search;

#[wasm_bindgen(typescript_custom_section)]
const SECOND: &str = "type Second = number;";

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}

/// A new puzzle with the format's hazards and usual size, in the native format.
#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(
    format: &str,
    seed: u32,
    #[wasm_bindgen(unchecked_param_type = "Difficulty")] difficulty: JsValue,
) -> Result<String, JsError> {
    let (format, difficulty): (Format, _) =
        (format.parse()?, serde_wasm_bindgen::from_value(difficulty)?);
    let board = gridescape::generate(format, format.puzzle_size(), seed.into(), difficulty)?;
    Ok(Format::Native.write([&board.into()])?)
}

/// What a program's text gives away.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Clues {
    /// The likeliest first.
    problems: Vec<Format>,
    /// An input file that it names.
    file: Option<String>,
}

/// Reads a program without running it.
#[wasm_bindgen(unchecked_return_type = "Clues")]
pub fn clues(file_name: &str, code: &str) -> Result<JsValue, JsError> {
    to_js(&Clues { problems: likely_formats(file_name, code), file: named_file(code) })
}

/// The known mistakes of a problem.
#[wasm_bindgen(unchecked_return_type = "Lesson[]")]
pub fn lessons(format: &str) -> Result<JsValue, JsError> {
    to_js(&exhibit::lessons(format.parse()?))
}

/// The most cells of a map whose search or mistaken run is shown.
#[wasm_bindgen(js_name = mostSearchCells)]
#[must_use]
pub fn most_search_cells() -> usize {
    MOST_CELLS
}

/// The textbook's search of a native map, with the mistake that has this code, if any.
#[wasm_bindgen(unchecked_return_type = "Search")]
pub fn search(map: &str, format: &str, mistake: &str) -> Result<JsValue, JsError> {
    to_js(&Search::new(format.parse()?, board(map)?, Habit::from_code(mistake)))
}

/// A native map with its right run and a mistaken one, or `null` if the code is unknown.
#[wasm_bindgen(js_name = compareRuns, unchecked_return_type = "Exhibit | null")]
pub fn compare_runs(map: &str, format: &str, mistake: &str) -> Result<JsValue, JsError> {
    let (format, board) = (format.parse()?, board(map)?);
    let habit = Habit::from_code(mistake);
    to_js(&habit.and_then(|habit| Exhibit::new(format, &[board], Some(habit))))
}

/// The files that `gridescape pack` writes for a problem.
#[wasm_bindgen(js_name = testPack, unchecked_return_type = "[name: string, text: string][]")]
pub fn test_pack(format: &str) -> Result<JsValue, JsError> {
    let pack = Pack::new(format.parse()?, Pack::USUAL_SEED, Pack::USUAL_COUNT);
    to_js(&pack.files().collect::<Vec<_>>())
}

/// How a pasted table stands to the true one, or `null` if it is not of the map's size.
#[wasm_bindgen(js_name = compareTable, unchecked_return_type = "TableCheck | null")]
pub fn compare_table(map: &str, is_arrival: bool, text: &str) -> Result<JsValue, JsError> {
    let timeline = Timeline::new(board(map)?);
    to_js(&table::compare(
        &timeline,
        if is_arrival { Table::Arrival } else { Table::Ignition },
        text,
    ))
}

fn board(native: &str) -> Result<Board, JsError> {
    Ok(Reader::reread(native.as_bytes(), Format::Native)?.board)
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
