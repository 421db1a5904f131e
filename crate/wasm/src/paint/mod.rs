//! Paints a game on a canvas, from the bottom up: the ground as a pixel a cell, the route, and
//! then, if cells are large enough to show a shape, a sprite for each thing in view.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "cells and pixels are small numbers, and casts from floats saturate"
)]

mod ground;
pub mod layer;
mod marks;
mod runner;
mod scene;
mod sprites;
mod theme;
mod things;
mod view;

use std::cell::RefCell;

use gridescape::{CellSet, Game, World};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, OffscreenCanvas};

use crate::convert::{Thrown, error};
use scene::{Frames, Scene};
use sprites::Atlas;
pub use sprites::Sprite;
pub use theme::{Colour, Theme};
pub use view::View;

thread_local! {
    /// Shared by all games, because each stroke in the editor makes a new one.
    static BUFFERS: RefCell<(ground::Buffer, Option<Atlas>)> = RefCell::default();
}

/// What is worth keeping from one picture of a game to the next.
#[derive(Default)]
pub struct Painter {
    frames: Frames,
}

impl Painter {
    /// Makes the next picture, which must show the reach, take these in place of the true seconds.
    pub fn imagine(&mut self, frames: Vec<(World, CellSet)>) {
        self.frames = Frames::given(frames);
    }

    pub fn paint(&mut self, game: &Game, context: &Context, view: &View) -> Thrown<()> {
        context.clear_rect(0.0, 0.0, view.width, view.height);
        if view.width < 1.0 || view.height < 1.0 {
            return Ok(());
        }
        let scene = Scene::new(game, view, &mut self.frames);
        BUFFERS.with_borrow_mut(|(ground, atlas)| {
            let atlas = Atlas::reuse(atlas, view)?;
            context.save();
            ground.paint(&scene, context)?;
            runner::paint_route(&scene, context);
            things::paint(&scene, atlas, context)?;
            layer::paint_numbers(&scene, context)?;
            runner::paint(&scene, atlas, context)?;
            marks::paint(&scene, context);
            context.restore();
            Ok(())
        })
    }
}

/// The 2D context of either kind of canvas. Both kinds have the same methods.
pub fn context(canvas: &HtmlCanvasElement) -> Thrown<Context> {
    let context = canvas.get_context("2d").ok().flatten();
    context
        .map(JsCast::unchecked_into)
        .ok_or_else(|| error("expected a canvas that has a 2D context"))
}

fn offscreen(width: u32, height: u32) -> Thrown<(OffscreenCanvas, Context)> {
    let canvas = OffscreenCanvas::new(width, height)?;
    let context = context(canvas.unchecked_ref())?;
    Ok((canvas, context))
}
