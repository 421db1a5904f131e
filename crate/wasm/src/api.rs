//! The npm package's surface: `solve`, `Game`, `step` and `draw`.

use gridescape::{Case, Format, Move, ReadErrorKind, Reader, Second, Status};
use js_sys::{JsString, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::convert::{self, Note, Thrown, detailed, error, from_js, read_error, to_js};
use crate::paint::{Frame, Run, Subject, Viewport, paint};

/// How `solve` reads and answers.
#[derive(Tsify)]
struct SolveOptions {
    /// A format's name or problem number. It is detected if not given.
    #[tsify(optional)]
    format: Option<String>,
    /// `false` skips the routes, which is faster.
    #[tsify(optional)]
    route: Option<bool>,
}

/// The answer to one case.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Solution {
    format: Format,
    /// The fewest seconds, or `null` if there is no way out.
    seconds: Option<Second>,
    /// A keypad digit a second, or `null` if there is no way out or routes are skipped.
    route: Option<String>,
    /// What the judge expects, with no final newline.
    output: String,
    notes: Vec<Note>,
}

/// Solves every case of `text`. Bad input throws an `Error` with `line` and `column`.
#[wasm_bindgen(unchecked_return_type = "Solution[]")]
pub fn solve(
    text: &JsString,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveOptions")] options: &JsValue,
) -> Thrown<JsValue> {
    let options = SolveOptions {
        format: option(options, "format", "a string")?,
        route: option(options, "route", "true or false")?,
    };
    let (text, mut solutions) = (checked_text(text)?, Vec::new());
    for case in Reader::new(&text).with_format(convert::format(options.format.as_deref())?) {
        let Case { map, format, notes, number, .. } = case.map_err(read_error)?;
        let (route, (seconds, output)) = if options.route == Some(false) {
            (None, format.answer(&map.board))
        } else {
            let route = gridescape::solve(&map.board);
            let answer = if format.wants_trip() || format.wants_wait() {
                format.answer(&map.board)
            } else {
                (route.as_ref().map(gridescape::Route::seconds), format.output(route.as_ref()))
            };
            (route.map(|route| route.to_string()), answer)
        };
        let output = format.label(number) + &output;
        let notes = notes.into_iter().map(Note::from).collect();
        solutions.push(Solution { format, seconds, route, output, notes });
    }
    to_js(&solutions)
}

/// Which map a `Game` plays.
#[derive(Tsify)]
struct GameOptions {
    /// A format's name or problem number. It is detected if not given.
    #[tsify(optional)]
    format: Option<String>,
    /// The case, from 0.
    #[tsify(optional)]
    case: Option<u32>,
}

/// One map, played a second at a time with `step`.
#[wasm_bindgen]
pub struct Game {
    play: gridescape::Game,
}

#[wasm_bindgen]
impl Game {
    /// Starts at second 0. Bad input throws an `Error` with `line` and `column`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        text: &JsString,
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: &JsValue,
    ) -> Thrown<Game> {
        let options = GameOptions {
            format: option(options, "format", "a string")?,
            case: option(options, "case", "a whole number from 0")?,
        };
        let (text, wanted) = (checked_text(text)?, options.case.unwrap_or(0));
        let (mut found, mut count) = (None, 0);
        for case in Reader::new(&text).with_format(convert::format(options.format.as_deref())?) {
            let case = case.map_err(read_error)?;
            found = found.or((count == wanted).then_some(case));
            count += 1;
        }
        let case = found.ok_or_else(|| {
            error(format_args!("there is no case {wanted}; the last is case {}", count - 1))
        })?;
        Ok(Self { play: gridescape::Game::new(case.map.board) })
    }
}

/// The runner after a `step`. Off the map, `row` and `col` stay at the last cell.
#[derive(Serialize, Tsify)]
struct StepResult {
    second: Second,
    status: Status,
    row: usize,
    col: usize,
}

/// Plays one second: the move with this keypad digit or, with none, the next move of a best route.
/// A move that cannot be made throws, and changes nothing.
#[wasm_bindgen(unchecked_return_type = "StepResult")]
pub fn step(
    game: &mut Game,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] digit: &JsValue,
) -> Thrown<JsValue> {
    let result = if digit.is_null_or_undefined() {
        game.play.step_best()
    } else {
        let step = digit.as_string().and_then(|digit| Move::from_digit(digit.parse().ok()?));
        game.play
            .step(step.ok_or_else(|| error("a move is one keypad digit, from \"1\" to \"9\""))?)
    };
    let state = result.map_err(|illegal| detailed(&illegal))?;
    to_js(&StepResult {
        second: state.second,
        status: state.status,
        row: state.cell.row,
        col: state.cell.col,
    })
}

/// Paints the game as it stands, as large as fits the canvas.
#[wasm_bindgen]
pub fn draw(
    game: &mut Game,
    #[wasm_bindgen(unchecked_param_type = "HTMLCanvasElement | OffscreenCanvas")] canvas: &JsValue,
) -> Thrown<()> {
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    let play = &game.play;
    let board = play.timeline().board();
    let gridescape::State { second, status, .. } = play.state();
    let frame = &Frame::of(play.timeline(), second, false);
    let run = Run { path: play.path(), moves: play.played().moves(), ending: status };
    let subject = Subject { board, before: frame, after: frame, run, route: None, numbers: None };
    paint(
        canvas,
        subject,
        &Viewport::fitting(board.size(), canvas.width(), canvas.height(), second.into()),
    )
}

/// One option, read by itself so that an error can name it.
fn option<T: DeserializeOwned>(options: &JsValue, name: &str, expected: &str) -> Thrown<Option<T>> {
    if options.is_null_or_undefined() {
        return Ok(None);
    }
    let value =
        Reflect::get(options, &name.into()).map_err(|_| error("options must be an object"))?;
    from_js(value).map_err(|_| error(format_args!("{name} must be {expected}")))
}

/// Copies the text in, unless it is no string or is over the limit.
fn checked_text(text: &JsString) -> Thrown<Vec<u8>> {
    if !text.is_string() {
        return Err(error("the map must be a string"));
    }
    if text.length() as usize > Reader::MAX_BYTES {
        return Err(read_error(ReadErrorKind::InputLimit.at(1, 1)));
    }
    Ok(convert::utf8(text))
}
