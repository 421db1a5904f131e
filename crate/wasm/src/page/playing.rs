//! What the Puzzle mode needs besides `step`.

use gridescape::{Cell, Second, Status};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::api::Game;
use crate::convert::{Thrown, to_js};

/// How a game stands.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Progress {
    second: Second,
    status: Status,
    cell: Cell,
    /// Whether the runner's cell burns. If not, a caught runner was hit by a rock.
    burns: bool,
}

/// How the game stands.
#[wasm_bindgen(unchecked_return_type = "Progress")]
pub fn progress(game: &Game) -> Thrown<JsValue> {
    let gridescape::State { second, status, cell, .. } = game.play.state();
    let burns = status == Status::Caught && game.play.timeline().hazards(cell, second).fire;
    to_js(&Progress { second, status, cell, burns })
}

/// Takes back the moves after `second`.
#[wasm_bindgen(js_name = takeBack)]
pub fn take_back(game: &mut Game, second: Second) {
    while game.play.state().second > second {
        game.play.undo();
    }
}

/// The digit of a best move from here, unless it is too late.
#[wasm_bindgen]
pub fn hint(game: &mut Game) -> Option<char> {
    game.play.best_move().ok().map(gridescape::Move::digit)
}

/// The last second at which a lost game could still be won.
#[wasm_bindgen(js_name = pointOfNoReturn)]
#[must_use]
pub fn point_of_no_return(game: &Game) -> Option<Second> {
    game.play.point_of_no_return()
}
