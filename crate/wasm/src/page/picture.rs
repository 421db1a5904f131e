//! What the page hands to the painter.

use std::cell::RefCell;

use gridescape::{Board, Cell, CellSet, Look, Move, Status, World};
use js_sys::{JsString, Uint8Array, Uint32Array};
use serde::Deserialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;
use web_sys::HtmlCanvasElement;

use super::wire;
use crate::convert::{self, Thrown};
use crate::paint::{self, Frame, Run, Subject, Viewport};

/// What to paint on a map. The frames are a `MapSolver`'s, and a route is keypad digits.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    #[serde(with = "preserve")]
    before: Uint8Array,
    #[serde(with = "preserve")]
    after: Uint8Array,
    #[serde(with = "preserve")]
    #[tsify(type = "string")]
    best_route: JsString,
    shows_route: bool,
    /// The runner makes these moves, or without them, follows the best route.
    played: Option<String>,
    is_caught: bool,
    /// Empty unless the view has a layer.
    #[serde(with = "preserve")]
    numbers: Uint32Array,
}

/// One second of a run with a mistake.
#[derive(Deserialize, Tsify)]
pub struct MistakenFrame {
    /// In the order of the world's planes.
    hazards: Vec<Vec<Cell>>,
    reach: Vec<Cell>,
}

#[derive(Default)]
struct Trail {
    digits: Option<JsString>,
    moves: Vec<Move>,
    path: Vec<Cell>,
}

thread_local! {
    /// A route of half a million moves is too long to walk again for each picture.
    static BEST: RefCell<Trail> = RefCell::default();
}

impl Picture {
    pub fn paint(
        self,
        board: &Board,
        look: Look,
        canvas: &HtmlCanvasElement,
        view: &Viewport,
    ) -> Thrown<()> {
        let [before, after] = &[&self.before, &self.after]
            .map(|bytes| wire::frame_from_bytes(&bytes.to_vec(), board));
        let played = self.played.map(|digits| Trail::walk(board, digits.as_bytes()));
        let ending = if self.is_caught { Status::Caught } else { Status::Running };
        BEST.with_borrow_mut(|best| {
            if best.digits.as_ref() != Some(&self.best_route) || best.path[0] != board.runner() {
                let walked = Trail::walk(board, &convert::utf8(&self.best_route));
                *best = Trail { digits: Some(self.best_route), ..walked };
            }
            let best = best.run(if played.is_none() { ending } else { Status::Running });
            let run = played.as_ref().map_or(best, |played| played.run(ending));
            let route = self.shows_route.then_some(best);
            let numbers = view.layer.map(|_| &self.numbers);
            paint::paint(canvas, Subject { board, look, before, after, run, route, numbers }, view)
        })
    }
}

impl MistakenFrame {
    pub fn to_bytes(&self, board: &Board) -> Vec<u8> {
        let set = |cells: &[Cell]| {
            let mut set = CellSet::new(board.size());
            for &cell in cells {
                set.set(cell, true);
            }
            set
        };
        let mut world = World::new(board);
        for ((_, plane), cells) in world.planes_mut().zip(&self.hazards) {
            *plane = set(cells);
        }
        wire::frame_to_bytes(&Frame { world, reach: set(&self.reach) }, board.size())
    }
}

impl Trail {
    /// A step off the map stays in the last cell.
    fn walk(board: &Board, digits: &[u8]) -> Self {
        let moves: Vec<_> =
            digits.iter().filter_map(|&digit| Move::from_digit(digit.into())).collect();
        let mut path = Vec::with_capacity(moves.len() + 1);
        let mut cell = board.runner();
        path.push(cell);
        for &step in &moves {
            cell = board.size().neighbour(cell, step).unwrap_or(cell);
            path.push(cell);
        }
        Self { digits: None, moves, path }
    }

    fn run(&self, ending: Status) -> Run<'_> {
        Run { path: &self.path, moves: &self.moves, ending }
    }
}
