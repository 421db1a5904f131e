//! What the Puzzle mode needs besides `step`.

use gridescape::{Cell, Moves, Second, Status, Thing};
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
    /// For those who cannot see the board: the first exit, and what is next to the runner now.
    exit: Option<Cell>,
    beside: Vec<(char, Thing)>,
}

/// How the game stands.
#[wasm_bindgen(unchecked_return_type = "Progress")]
pub fn progress(game: &Game) -> Thrown<JsValue> {
    let gridescape::State { second, status, cell, .. } = game.play.state();
    let burns = status == Status::Caught && game.play.timeline().hazards(cell, second).fire;
    let (timeline, board) = (game.play.timeline(), game.play.timeline().board());
    let beside = Moves::Eight.steps().filter_map(|step| {
        let side = board.size().neighbour(cell, step)?;
        // Only a move makes the timeline worth computing.
        let hazards = (second > 0).then(|| timeline.hazards(side, second));
        let thing = match (hazards, board.get(side)) {
            (Some(hazards), _) if hazards.rock => Thing::Rock,
            (Some(hazards), _) if hazards.fire => Thing::Fire,
            (Some(_), Thing::RockOnExit) => Thing::Exit,
            (Some(_), Thing::Rock) | (_, Thing::Floor | Thing::Runner) => return None,
            (_, thing) => thing,
        };
        Some((step.digit(), thing))
    });
    let exit = board.exits().cells().next();
    to_js(&Progress { second, status, cell, burns, exit, beside: beside.collect() })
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
