use wasm_bindgen::JsCast;
pub use web_sys::CanvasRenderingContext2d as Context;
use web_sys::{HtmlCanvasElement, OffscreenCanvas};

use crate::convert::{Thrown, error};

/// The 2D context of either kind of canvas. Both kinds have the same methods.
pub fn context(canvas: &HtmlCanvasElement) -> Thrown<Context> {
    let context = canvas.get_context("2d").ok().flatten();
    context
        .map(JsCast::unchecked_into)
        .ok_or_else(|| error("expected a canvas that has a 2D context"))
}

pub fn offscreen(width: u32, height: u32) -> Thrown<(OffscreenCanvas, Context)> {
    let canvas = OffscreenCanvas::new(width, height)?;
    let context = context(canvas.unchecked_ref())?;
    Ok((canvas, context))
}
