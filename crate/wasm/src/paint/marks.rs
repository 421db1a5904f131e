//! What is drawn over the map to point something out.

use gridescape::Cell;

use super::scene::Scene;
use super::theme::Colour;
use super::{Context, things};

pub fn paint(scene: &Scene, context: &Context) {
    if let Some(cursor) = scene.view.cursor {
        outline(scene, context, cursor, scene.theme.ink);
    }
}

/// A frame with a halo, which shows on any ground.
fn outline(scene: &Scene, context: &Context, cell: Cell, colour: Colour) {
    let [left, top, width, height] = things::square(scene.view, cell, 0.0);
    for (colour, line) in [(scene.theme.halo, 5.0), (colour, 2.0)] {
        context.set_stroke_style_str(&colour.css());
        context.set_line_width(line * scene.view.density);
        context.stroke_rect(left, top, width, height);
    }
}
