use super::canvas::Context;
use super::theme::Colour;
use crate::convert::Thrown;

/// A number with a halo, which can be read on any ground.
pub struct Label {
    pub text: String,
    /// In device pixels.
    pub size: f64,
    pub colour: Colour,
    pub halo: Colour,
}

impl Label {
    /// Near enough, for any font's digits.
    pub fn width(&self) -> f64 {
        self.text.len() as f64 * self.size * 0.62
    }

    /// With its middle at `x` and `y`.
    pub fn paint(&self, context: &Context, x: f64, y: f64) -> Thrown<()> {
        let baseline = y + self.size * 0.36;
        context.set_font(&format!("600 {}px system-ui, sans-serif", self.size as u32));
        context.set_text_align("center");
        context.set_line_width(self.size / 5.0);
        context.set_stroke_style_str(&self.halo.css());
        context.set_fill_style_str(&self.colour.css());
        context.stroke_text(&self.text, x, baseline)?;
        context.fill_text(&self.text, x, baseline)
    }
}
