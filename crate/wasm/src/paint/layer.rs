//! The layers that explain a map: a colour for each cell and, where there is room, its number.

use gridescape::{Cell, Second};

use super::canvas::Context;
use super::scene::{NEVER, Scene};
use super::theme::{Colour, INK, WHITE, hex};
use super::view::Layer;
use crate::convert::Thrown;

/// From early to late. Lightness rises all the way, so the order shows with any colour vision.
pub const SCALE: [Colour; 5] =
    [hex(0x44_0154), hex(0x3b_528b), hex(0x21_918c), hex(0x5e_c962), hex(0xfd_e725)];
/// In CSS pixels.
const SMALLEST_DIGIT: f64 = 7.0;

/// Colours a cell of the ground by its number.
pub fn tint(scene: &Scene) -> impl Fn(Second, &mut [u8; 4]) {
    let shades: [_; 256] = std::array::from_fn(|n| {
        SCALE[n / 64].mix(SCALE[n / 64 + 1], (n % 64) as f64 / 63.0).pixel()
    });
    let on_best = scene.theme.floor[0].mix(scene.theme.exit, 0.4).pixel();
    let per_second = 255.0 / f64::from(scene.view.latest.max(1));
    let is_best = scene.view.layer == Some(Layer::Best);
    move |number, pixel| match number {
        NEVER => {}
        _ if is_best => *pixel = on_best,
        second => *pixel = shades[usize::from((f64::from(second) * per_second) as u8)],
    }
}

pub fn paint_numbers(scene: &Scene, context: &Context) -> Thrown<()> {
    let view = scene.view;
    let digits = f64::from(view.latest.max(10).ilog10() + 1);
    let size = (view.scale * 0.42).min(view.scale * 1.4 / digits);
    if view.layer.is_none_or(|layer| layer == Layer::Best)
        || size < SMALLEST_DIGIT * 1.4 * view.density
    {
        return Ok(());
    }
    context.set_font(&format!("600 {}px system-ui, sans-serif", size as u32));
    context.set_text_align("center");
    context.set_text_baseline("middle");
    context.set_line_width(size / 4.0);
    context.set_stroke_style_str(&INK.css());
    context.set_fill_style_str(&WHITE.css());
    let numbered_row =
        |row| scene.cols.clone().map(move |col| Cell::new(row, col)).zip(scene.numbers_in(row));
    for (cell, second) in scene.rows.clone().flat_map(numbered_row).filter(|pair| pair.1 != NEVER) {
        let [left, top, width, height] = view.square(cell, 0.0);
        let text = second.to_string();
        context.stroke_text(&text, left + width / 2.0, top + height * 0.54)?;
        context.fill_text(&text, left + width / 2.0, top + height * 0.54)?;
    }
    Ok(())
}
