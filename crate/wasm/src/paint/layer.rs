//! The layers that explain a map: a colour for each cell and, where there is room, its number.

use gridescape::{Cell, Second};
use serde::Serialize;
use tsify::Tsify;

use super::scene::Scene;
use super::theme::{Colour, INK, WHITE, hex};
use super::{Context, things};
use crate::convert::Thrown;

/// From early to late. Lightness rises all the way, so the order shows with any colour vision.
pub const SCALE: [Colour; 5] =
    [hex(0x44_0154), hex(0x3b_528b), hex(0x21_918c), hex(0x5e_c962), hex(0xfd_e725)];
/// In CSS pixels.
const SMALLEST_DIGIT: f64 = 7.0;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Layer {
    Ignition,
    Arrival,
    Best,
}

fn number(scene: &Scene, cell: Cell) -> Option<Second> {
    match scene.view.layer? {
        Layer::Ignition => scene.timeline.ignition(cell),
        Layer::Arrival => scene.timeline.arrival(cell),
        Layer::Best => None,
    }
}

/// Colours the cells of one row of the ground.
pub fn tint<'a>(scene: &'a Scene) -> impl Fn(Cell, &mut [u8; 4]) + 'a {
    let shades: [_; 256] = std::array::from_fn(|n| {
        SCALE[n / 64].mix(SCALE[n / 64 + 1], (n % 64) as f64 / 63.0).pixel()
    });
    let on_best = scene.theme.floor[0].mix(scene.theme.exit, 0.4).pixel();
    let per_second = 255.0 / f64::from(scene.view.latest.max(1));
    move |cell, pixel| match number(scene, cell) {
        Some(second) => *pixel = shades[usize::from((f64::from(second) * per_second) as u8)],
        None if scene.view.layer == Some(Layer::Best)
            && scene.timeline.best_cells().contains(cell) =>
        {
            *pixel = on_best;
        }
        None => {}
    }
}

pub fn paint_numbers(scene: &Scene, context: &Context) -> Thrown<()> {
    let view = scene.view;
    let digits = f64::from(view.latest.max(10).ilog10() + 1);
    let size = (view.scale * 0.42).min(view.scale * 1.4 / digits);
    if view.layer.is_none() || size < SMALLEST_DIGIT * 1.4 * view.density {
        return Ok(());
    }
    context.set_font(&format!("600 {}px system-ui, sans-serif", size as u32));
    context.set_text_align("center");
    context.set_text_baseline("middle");
    context.set_line_width(size / 4.0);
    context.set_stroke_style_str(&INK.css());
    context.set_fill_style_str(&WHITE.css());
    for (cell, second) in scene.cells().filter_map(|cell| Some((cell, number(scene, cell)?))) {
        let ([left, top, width, height], text) =
            (things::square(view, cell, 0.0), second.to_string());
        context.stroke_text(&text, left + width / 2.0, top + height * 0.54)?;
        context.fill_text(&text, left + width / 2.0, top + height * 0.54)?;
    }
    Ok(())
}
