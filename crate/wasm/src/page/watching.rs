//! A game's map, answer and picture.

use gridescape::{Cell, Format, Second, Size};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::api::Game;
use crate::convert::{Thrown, error, to_js};
use crate::given::Given;
use crate::paint::{self, Theme, View};

/// What can be said of a map without solving it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MapFacts {
    format: Format,
    title: String,
    size: Size,
    moves: usize,
    runner: Cell,
    has_fire: bool,
    has_rocks: bool,
    has_exit: bool,
}

/// Describes the map.
#[wasm_bindgen(js_name = mapFacts, unchecked_return_type = "MapFacts")]
pub fn map_facts(game: &Game) -> Thrown<JsValue> {
    let board = game.play.timeline().board();
    to_js(&MapFacts {
        format: game.format,
        title: game.title.as_str().into(),
        size: board.size(),
        moves: board.moves().count(),
        runner: board.runner(),
        has_fire: !board.fire().is_empty(),
        has_rocks: !board.rocks().is_empty(),
        has_exit: !board.exits().is_empty(),
    })
}

/// The map's answer.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Answer {
    seconds: Option<Second>,
    output: String,
}

/// Solves the map.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn answer(game: &Game) -> Thrown<JsValue> {
    let timeline = game.play.timeline();
    to_js(&Answer { seconds: timeline.seconds(), output: game.format.output(timeline.route()) })
}

/// The last second of the timeline.
#[wasm_bindgen(js_name = lastSecond)]
#[must_use]
pub fn last_second(game: &Game) -> Second {
    game.play.timeline().end()
}

/// The map as the worker takes it.
#[wasm_bindgen(js_name = nativeText)]
pub fn native_text(game: &Game) -> Thrown<String> {
    Format::Native.write([&game.map()]).map_err(error)
}

/// Computes the whole timeline, for `importTimeline` in another instance.
#[wasm_bindgen(js_name = exportTimeline)]
#[must_use]
pub fn export_timeline(game: &Game) -> Vec<u32> {
    game.play.timeline().export()
}

/// Takes the timeline that the worker computed for the same map.
#[wasm_bindgen(js_name = importTimeline)]
pub fn import_timeline(game: &Game, words: &[u32]) -> Thrown<()> {
    game.play.timeline().import(words).ok_or_else(|| error("the timeline is of another map"))
}

/// `draw`, for any moment and any part of the map.
#[wasm_bindgen(js_name = drawView)]
pub fn draw_view(
    game: &mut Game,
    canvas: &HtmlCanvasElement,
    #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
) -> Thrown<()> {
    let view = View::read(&Given::new("view", view))?;
    game.painter.paint(&game.play, &paint::context(canvas)?, &view)
}

/// How `thing` is drawn: SVG paths in a box of 24, each with its colour.
#[wasm_bindgen(unchecked_return_type = "[string, string][]")]
pub fn shapes(
    #[wasm_bindgen(unchecked_param_type = "Thing")] thing: JsValue,
    dark: bool,
) -> Thrown<JsValue> {
    let shapes = paint::Sprite::of(super::editing::brush(thing)?)
        .map(|sprite| sprite.shapes(Theme::new(dark)));
    to_js(&shapes.unwrap_or_default())
}

/// `draw`, in either theme.
#[wasm_bindgen(js_name = drawThumbnail)]
pub fn draw_thumbnail(game: &mut Game, canvas: &HtmlCanvasElement, dark: bool) -> Thrown<()> {
    let view = View { dark, ..View::fitting(&game.play, canvas.width(), canvas.height()) };
    game.painter.paint(&game.play, &paint::context(canvas)?, &view)
}
