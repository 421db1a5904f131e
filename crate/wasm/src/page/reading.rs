//! A text, read case by case.

use gridescape::{Format, Reader, Second, Size};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::api::Game;
use crate::convert::{self, Note, Thrown, read_error, to_js};

/// One line of the list of cases.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct CaseSummary {
    format: Format,
    size: Size,
    first_line: usize,
    last_line: usize,
    seconds: Option<Second>,
    output: String,
    notes: Vec<Note>,
}

/// The cases of a text, solved one at a time.
#[wasm_bindgen]
pub struct Cases(Reader<'static>);

#[wasm_bindgen]
impl Cases {
    /// Takes the text as UTF-8.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no Option<&str>")]
    pub fn new(text: Vec<u8>, format: Option<String>) -> Thrown<Cases> {
        Ok(Self(
            Reader::from_chunks(std::iter::once(text))
                .with_format(convert::format(format.as_deref())?),
        ))
    }

    /// The next case, or `null` after the last.
    #[wasm_bindgen(js_name = solveNext, unchecked_return_type = "CaseSummary | null")]
    pub fn solve_next(&mut self) -> Thrown<JsValue> {
        let summary = self.0.next().transpose().map_err(read_error)?.map(|case| {
            let (seconds, output) = case.format.answer(&case.map.board);
            CaseSummary {
                format: case.format,
                size: case.map.board.size(),
                first_line: *case.lines.start(),
                last_line: *case.lines.end(),
                seconds,
                output,
                notes: case.notes.into_iter().map(Note::from).collect(),
            }
        });
        to_js(&summary)
    }
}

/// A game of the lines that one case takes up, as UTF-8.
#[wasm_bindgen(js_name = openCase)]
pub fn open_case(lines: &[u8], format: &str) -> Thrown<Game> {
    let format = convert::named(format)?;
    Ok(Game::of(Reader::reread(lines, format).map_err(read_error)?, format))
}

/// A format, for menus.
#[derive(Serialize, Tsify)]
struct FormatInfo {
    name: Format,
    aliases: Vec<&'static str>,
}

/// The limits and the formats, so that the page repeats neither.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Constants {
    max_bytes: usize,
    max_side: usize,
    max_title: usize,
    formats: Vec<FormatInfo>,
}

/// The limits and the formats.
#[wasm_bindgen(unchecked_return_type = "Constants")]
pub fn constants() -> Thrown<JsValue> {
    to_js(&Constants {
        max_bytes: Reader::MAX_BYTES,
        max_side: Size::MAX_SIDE,
        max_title: gridescape::Title::MAX_CHARS,
        formats: Format::ALL
            .iter()
            .map(|&name| FormatInfo { name, aliases: name.aliases().into() })
            .collect(),
    })
}
