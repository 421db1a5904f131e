//! What is drawn over the map to point something out.

use gridescape::Cell;

use super::canvas::Context;
use super::scene::Scene;
use super::theme::Colour;

pub fn paint(scene: &Scene, context: &Context) {
    for (n, &cell) in
        scene.view.marks.iter().enumerate().rev().filter(|&(_, &cell)| scene.sees(cell))
    {
        outline(
            scene,
            context,
            cell,
            if n == 0 { scene.theme.mark } else { scene.theme.mark.mix(scene.theme.halo, 0.5) },
            4.0,
        );
    }
    if let Some(cursor) = scene.view.cursor {
        outline(scene, context, cursor, scene.theme.ink, 2.0);
    }
}

/// A frame with a halo, which shows on any ground.
fn outline(scene: &Scene, context: &Context, cell: Cell, colour: Colour, line: f64) {
    let [left, top, width, height] = scene.view.square(cell, 0.0);
    for (colour, line) in [(scene.theme.halo, line + 3.0), (colour, line)] {
        context.set_stroke_style_str(&colour.css());
        context.set_line_width(line * scene.view.density);
        context.stroke_rect(left, top, width, height);
    }
}
