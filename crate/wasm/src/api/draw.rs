//! A game's picture, at any moment.

use std::borrow::Cow;

use gridescape::{Cell, Layer, Move, Second, Status, Timeline};
use js_sys::Uint32Array;
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::arguments::{must_be, option};
use super::game::{Game, LAST_SECOND};
use crate::convert::Thrown;
use crate::paint::{Frame, Run, Subject, Viewport, layer_numbers, paint};

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
enum ThemeName {
    Light,
    Dark,
}

/// Paints the game, as large as fits the canvas.
#[wasm_bindgen]
pub fn draw(game: &Game, canvas: &JsValue, options: &JsValue) -> Thrown<()> {
    const RANGE: &str = "a number from 0 to 1,000,000,000";
    let (play, timeline) = (&game.play, game.play.timeline());
    let now = f64::from(play.state().second);
    let time = option(options, "second", RANGE)?.unwrap_or(now);
    if !(0.0..=LAST_SECOND.into()).contains(&time) {
        return Err(must_be("second", RANGE));
    }
    let dark = option(options, "theme", r#""light" or "dark""#)? == Some(ThemeName::Dark);
    let layer = option(options, "layer", r#""reach", "ignition", "arrival", "both" or "best""#)?;
    let shows_route = option(options, "route", "true or false")?.unwrap_or(false);

    let show_reach = layer == Some(Layer::Reach);
    let [before, after] = &[time.floor(), time.ceil()].map(|second| {
        #[expect(
            clippy::cast_possible_truncation,
            clippy::cast_sign_loss,
            reason = "it is in range"
        )]
        Frame::of(timeline, second as Second, show_reach)
    });
    let numbers = layer_numbers(timeline, layer);
    let latest = numbers.last().copied().unwrap_or(0);
    let (path, moves) = course(play, time > now);
    let subject = Subject {
        board: timeline.board(),
        before,
        after,
        run: Run { path: &path, moves: &moves, ending: play.state().status },
        route: shows_route.then(|| best_run(timeline)).flatten(),
        numbers: Some(&Uint32Array::from(&numbers[..])),
    };
    let canvas: &HtmlCanvasElement = canvas.unchecked_ref();
    let whole = Viewport::fitting(timeline.board().size(), canvas.width(), canvas.height(), time);
    paint(canvas, subject, &Viewport { dark, layer, latest, show_reach, ..whole })
}

fn best_run(timeline: &Timeline) -> Option<Run<'_>> {
    Some(Run { moves: timeline.route()?.moves(), path: timeline.path(), ending: Status::Escaped })
}

/// The moves that were played and, for a moment that is still to come, a best route after them.
fn course(play: &gridescape::Game, looks_ahead: bool) -> (Cow<'_, [Cell]>, Cow<'_, [Move]>) {
    let (timeline, state, played) = (play.timeline(), play.state(), play.played().moves());
    let (mut path, mut moves) = (Cow::from(play.path()), Cow::from(played));
    if !looks_ahead || state.status != Status::Running {
        return (path, moves);
    }
    if let Some(best) = best_run(timeline).filter(|best| best.moves.starts_with(played)) {
        return (best.path.into(), best.moves.into());
    }
    let mut cell = state.cell;
    for &step in timeline.route_from(cell, state.second).unwrap_or_default().moves() {
        cell = timeline.board().size().neighbour(cell, step).unwrap_or(cell);
        path.to_mut().push(cell);
        moves.to_mut().push(step);
    }
    (path, moves)
}
