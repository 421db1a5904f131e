//! Explanations, as data for the page to put into words.

use gridescape::{Cell, Second};
use wasm_bindgen::prelude::*;

use crate::api::Game;
use crate::convert::{Thrown, to_js};
use crate::paint::{Colour, layer};

/// Explains one cell.
#[wasm_bindgen(js_name = explainCell, unchecked_return_type = "CellStory")]
pub fn explain_cell(game: &Game, row: usize, col: usize) -> Thrown<JsValue> {
    to_js(&game.play.timeline().explain_cell(Cell::new(row, col)))
}

/// Explains what happens from `second` to the next.
#[wasm_bindgen(js_name = explainSecond, unchecked_return_type = "SecondStory")]
pub fn explain_second(game: &Game, second: Second) -> Thrown<JsValue> {
    to_js(&game.play.timeline().explain_second(second))
}

/// Explains why there is no way out.
#[wasm_bindgen(js_name = explainNoWayOut, unchecked_return_type = "NoWayOut | null")]
pub fn explain_no_way_out(game: &Game) -> Thrown<JsValue> {
    to_js(&game.play.timeline().explain_no_way_out())
}

/// The latest ignition and the latest arrival, and the colours that lead up to them.
#[wasm_bindgen(unchecked_return_type = "[ignition: number, arrival: number, colours: string[]]")]
pub fn legend(game: &Game) -> Thrown<JsValue> {
    let (ignition, arrival) = game.play.timeline().latest();
    to_js(&(ignition, arrival, layer::SCALE.map(Colour::css).to_vec()))
}
