//! The Debug mode: a mistaken run's picture.

use gridescape::{CellSet, World};

use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::api::Game;
use crate::convert::Thrown;
use crate::given::Given;
use crate::paint::{self, View};

/// Paints what a program believes: these fire, rocks and reach at each second, not the true ones.
#[wasm_bindgen(js_name = drawBelief)]
pub fn draw_belief(
    game: &mut Game,
    canvas: &HtmlCanvasElement,
    #[wasm_bindgen(unchecked_param_type = "Record<'fire' | 'rocks' | 'reach', Cell[]>[]")]
    frames: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Cell[]")] marks: JsValue,
    time: f64,
    dark: bool,
) -> Thrown<()> {
    let board = game.play.timeline().board();
    let set = |frame: &Given, name| -> Thrown<CellSet> {
        let cells = frame.get(name)?.list(Given::cell)?;
        Ok(CellSet::from_fn(board.size(), |cell| cells.contains(&cell)))
    };
    let frames = Given::new("frames", frames).list(|frame| {
        let mut world = World::new(board);
        (world.fire, world.rocks) = (set(frame, "fire")?, set(frame, "rocks")?);
        Ok((world, set(frame, "reach")?))
    })?;
    game.painter.imagine(frames);
    let view = View {
        dark,
        runner_time: time,
        world_time: time,
        show_reach: true,
        marks: Given::new("marks", marks).list(Given::cell)?,
        ..View::fitting(&game.play, canvas.width(), canvas.height())
    };
    game.painter.paint(&game.play, &paint::context(canvas)?, &view)
}
