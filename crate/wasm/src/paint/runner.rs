//! The runner and its route.

use std::f64::consts::TAU;

use gridescape::{Cell, Hazards, Move, Status};

use super::canvas::Context;
use super::label::Label;
use super::scene::{Run, Scene};
use super::sprites::{Atlas, Sprite};
use super::things::marker;
use crate::convert::Thrown;

/// A longer route over tiny cells has too many corners for a line, and goes into the ground.
const LONGEST_LINE: usize = 5000;

impl Run<'_> {
    /// The row and column at `time`, gliding between cells. The last move may lead off the map.
    fn place(&self, time: f64) -> (f64, f64) {
        let Some(last) = self.moves.len().checked_sub(1) else {
            return (self.path[0].row as f64, self.path[0].col as f64);
        };
        let second = (time as usize).min(last);
        let (cell, (down, right)) = (self.path[second], self.moves[second].offset());
        let progress = (time - second as f64).min(1.0);
        (cell.row as f64 + down as f64 * progress, cell.col as f64 + right as f64 * progress)
    }
}

pub fn paint(scene: &Scene, atlas: &Atlas, context: &Context) -> Thrown<()> {
    let view = scene.view;
    if view.hides_runner || !scene.board.has_runner() {
        return Ok(());
    }
    let run = scene.run;
    let (row, col) = run.place(view.runner_time);
    let is_over = view.world_time >= run.moves.len() as f64;
    let threats = scene.before.world.at(run.path[0]);
    let is_overrun = run.moves.is_empty() && !view.show_reach && threats != Hazards::default();
    let is_caught = is_overrun || is_over && run.ending == Status::Caught;
    let sprite = if is_caught { Sprite::Caught } else { Sprite::Runner };
    let mut frame = marker(view, row, col);
    if run.moves.is_empty() && !is_caught {
        // There is no route to follow, so the runner dissolves.
        context.set_global_alpha((1.0 - view.runner_time).max(0.3));
    } else if view.runner_time < run.moves.len() as f64 && view.has_sprites() {
        let stride = view.runner_time.fract();
        frame[1] -= stride * (1.0 - stride) * view.scale * 0.3;
    }
    atlas.stamp(context, sprite, frame)?;
    context.set_global_alpha(1.0);
    if scene.board.breaks() > 0 {
        paint_breaks_left(scene, context, frame)?;
    }
    Ok(())
}

/// A badge on the runner's shoulder.
fn paint_breaks_left(
    scene: &Scene,
    context: &Context,
    [left, top, width, _]: [f64; 4],
) -> Thrown<()> {
    let Scene { theme, view, .. } = *scene;
    let text = scene.board.breaks().saturating_sub(scene.broken.len()).to_string();
    let radius = (width * 0.22).max(7.0 * view.density);
    let (x, y) = (left + width * 0.85, top + width * 0.15);
    context.begin_path();
    context.arc(x, y, radius, 0.0, TAU)?;
    context.set_fill_style_str(&theme.ink.css());
    context.fill();
    let size = radius * (2.6 / text.len() as f64).min(1.4);
    Label { text, size, colour: theme.halo, halo: theme.ink }.paint(context, x, y)
}

/// The whole best route faintly, and the way that the runner has come more strongly.
pub fn paint_route(scene: &Scene, context: &Context) {
    let view = scene.view;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_stroke_style_str(&scene.theme.runner.css());
    for (run, until, alpha, width) in lines(scene).filter(|(run, ..)| !is_pixels(scene, run)) {
        context.set_global_alpha(alpha);
        context.set_line_width((view.scale * width).max(2.5 * view.density));
        context.begin_path();
        let seconds = (until.ceil() as usize).min(run.moves.len());
        let mut pen_down = false;
        for second in 0..seconds {
            let is_seen = scene.sees(run.path[second]);
            let is_last = second + 1 == seconds || !scene.sees(run.path[second + 1]);
            let point = |time| {
                let (row, col) = run.place(time);
                (view.x(col + 0.5), view.y(row + 0.5))
            };
            if is_seen && !pen_down {
                let (x, y) = point(second as f64);
                context.move_to(x, y);
            }
            if is_seen && (is_last || run.moves[second + 1] != run.moves[second]) {
                let (x, y) = point(until.min(second as f64 + 1.0));
                context.line_to(x, y);
            }
            pen_down = is_seen;
        }
        context.stroke();
    }
    context.set_global_alpha(1.0);
}

/// The cells in view in which the drawn route stands still, each with its seconds.
pub fn waits(scene: &Scene) -> Vec<(Cell, usize)> {
    let mut waits: Vec<(Cell, usize)> = Vec::new();
    let Some((run, until, ..)) = lines(scene).next() else { return waits };
    let seconds = run.path.iter().zip(run.moves).take(until as usize);
    for (&cell, _) in seconds.filter(|&(&cell, &step)| step == Move::Wait && scene.sees(cell)) {
        match waits.iter_mut().find(|wait| wait.0 == cell) {
            Some(wait) => wait.1 += 1,
            None => waits.push((cell, 1)),
        }
    }
    waits
}

/// A ring on the route, with the seconds that are spent there.
pub fn paint_waits(scene: &Scene, context: &Context) -> Thrown<()> {
    let Scene { view, theme, .. } = *scene;
    if !view.has_sprites() {
        return Ok(());
    }
    for (cell, seconds) in waits(scene) {
        let (x, y) = (view.x(cell.col as f64 + 0.5), view.y(cell.row as f64 + 0.5));
        context.begin_path();
        context.arc(x, y, view.scale * 0.26, 0.0, TAU)?;
        context.set_fill_style_str(&theme.halo.css());
        context.fill();
        context.set_stroke_style_str(&theme.runner.css());
        context.set_line_width(view.scale * 0.07);
        context.stroke();
        let size = view.scale * if seconds < 10 { 0.27 } else { 0.19 };
        Label { text: format!("+{seconds}"), size, colour: theme.runner_ink, halo: theme.halo }
            .paint(context, x, y)?;
    }
    Ok(())
}

/// The cells and colours of the routes that [`paint_route`] leaves out.
pub fn route_as_pixels<'a>(scene: &'a Scene) -> impl Iterator<Item = (&'a [Cell], [u8; 4])> {
    lines(scene).filter(|(run, ..)| is_pixels(scene, run)).map(|(run, until, alpha, _)| {
        let colour = scene.theme.floor[0].mix(scene.theme.runner, alpha + 0.15).pixel();
        (&run.path[..run.path.len().min(until as usize + 1)], colour)
    })
}

/// Each line's run, last second, opacity and width in cells.
fn lines<'a>(scene: &Scene<'a>) -> impl Iterator<Item = (Run<'a>, f64, f64, f64)> {
    let whole = scene.route.map(|run| (run, run.moves.len() as f64, 0.35, 0.1));
    let so_far = (scene.run, scene.view.runner_time, 0.8, 0.16);
    whole.into_iter().chain([so_far]).take(if scene.view.hides_route { 0 } else { 2 })
}

fn is_pixels(scene: &Scene, run: &Run) -> bool {
    !scene.view.has_sprites() && run.moves.len() > LONGEST_LINE
}
