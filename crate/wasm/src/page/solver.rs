//! Whatever takes a search: the answer, the timeline, explanations, a game and its hints.

use gridescape::{
    AskedRoute, Cell, CellStory, Format, Game, Hazards, IllegalMove, Link, Move, Moves, Second,
    Status, Thing, Timeline, Wait,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::map::GridMap;
use super::{cases, wire};
use crate::convert::{Thrown, detailed, from_js, to_js};
use crate::paint::{Frame, layer_numbers};

/// A best route, empty if there is none, and the last second that is worth showing.
#[derive(Serialize, Tsify)]
struct Course {
    route: String,
    end: Second,
    /// The walls that it breaks, and when.
    broken: Vec<(Second, Cell)>,
}

/// How long the runner can stand on the start, and a route that does. For ever has neither.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct LongestWait {
    seconds: Option<Second>,
    route: Option<String>,
}

/// Whether the runner can get to a cell, and why not.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct CellReport {
    cell: Cell,
    story: CellStory,
    /// For a crushed cell: whether the rock is there already, and not on its way down.
    is_occupied: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Hazard {
    Fire,
    Rock,
    Blizzard,
}

/// How a game stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Progress {
    /// The moves that were made, which stop at the first that is refused.
    played: String,
    refusal: Option<IllegalMove>,
    second: Second,
    status: Status,
    cell: Cell,
    caught_by: Option<Hazard>,
    breaks_left: usize,
    /// For those who cannot see the board: the first exit, and what is next to the runner now.
    exit: Option<Cell>,
    beside: Vec<(char, Thing)>,
}

/// One map's answers. Each part is computed when it is first asked for.
#[wasm_bindgen]
pub struct MapSolver {
    game: Game,
    format: Format,
}

#[wasm_bindgen]
impl MapSolver {
    /// It takes a copy of the map.
    #[wasm_bindgen(constructor)]
    #[must_use]
    pub fn new(map: &GridMap) -> Self {
        Self { game: Game::new(map.map.board.clone()), format: map.format }
    }

    /// The answer, which comes sooner than a route.
    #[wasm_bindgen(unchecked_return_type = "Answer")]
    pub fn answer(&self) -> Thrown<JsValue> {
        cases::answer(self.timeline().board(), self.format)
    }

    /// What there is to watch.
    #[wasm_bindgen(unchecked_return_type = "Course")]
    pub fn course(&self) -> Thrown<JsValue> {
        let route = self.timeline().route().map(ToString::to_string).unwrap_or_default();
        let board = self.timeline().board();
        // A runner who is shut in from the start has no last second, and the blizzards are all there is to see.
        let is_shut_in = board.has_blizzards() && self.timeline().seconds().is_none();
        let crossing =
            if is_shut_in { board.size().width().max(board.size().height()) - 2 } else { 0 };
        to_js(&Course {
            route,
            end: self.timeline().end().max(crossing.try_into().unwrap_or(0)),
            broken: self.timeline().broken_walls().collect(),
        })
    }

    /// The longest wait, if there is a way out.
    #[wasm_bindgen(js_name = longestWait, unchecked_return_type = "LongestWait | null")]
    pub fn longest_wait(&self) -> Thrown<JsValue> {
        let timeline = self.timeline();
        to_js(&timeline.longest_wait().map(|wait| {
            let Wait::Seconds(seconds) = wait else {
                return LongestWait { seconds: None, route: None };
            };
            let route = timeline.route_after_waiting(seconds).map(|route| route.to_string());
            LongestWait { seconds: Some(seconds), route }
        }))
    }

    /// There, back and there again, if the format asks for that and there is a way.
    #[must_use]
    pub fn trip(&self) -> Option<String> {
        match self.format.family().asked_route(self.timeline().board())? {
            AskedRoute::RoundTrip(route) => Some(route.to_string()),
            AskedRoute::AfterWaiting(_) => None,
        }
    }

    /// The world at a second, for a picture.
    #[must_use]
    pub fn frame(&self, second: Second, with_reach: bool) -> Vec<u8> {
        let timeline = self.timeline();
        wire::frame_to_bytes(&Frame::of(timeline, second, with_reach), timeline.board().size())
    }

    /// The numbers of a layer's tables, each in reading order, and then the highest of them.
    pub fn layer(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: JsValue,
    ) -> Thrown<Vec<Second>> {
        Ok(layer_numbers(self.timeline(), from_js(layer)?))
    }

    /// Explains one cell.
    #[wasm_bindgen(js_name = explainCell, unchecked_return_type = "CellReport")]
    pub fn explain_cell(&self, row: usize, col: usize) -> Thrown<JsValue> {
        let cell = Cell::new(row, col);
        let story = self.timeline().explain_cell(cell);
        let is_occupied = matches!(story, CellStory::Crushed { attempt } if self.timeline().hazards(cell, attempt - 1).rock);
        to_js(&CellReport { cell, story, is_occupied })
    }

    /// Explains what happens from `second` to the next.
    #[wasm_bindgen(js_name = explainSecond, unchecked_return_type = "SecondStory")]
    pub fn explain_second(&self, second: Second) -> Thrown<JsValue> {
        to_js(&self.timeline().explain_second(second))
    }

    /// Explains why there is no way out.
    #[wasm_bindgen(js_name = explainNoWayOut, unchecked_return_type = "NoWayOut | null")]
    pub fn explain_no_way_out(&self) -> Thrown<JsValue> {
        to_js(&self.timeline().explain_no_way_out())
    }

    /// How the game stands after these keypad digits.
    #[wasm_bindgen(unchecked_return_type = "Progress")]
    pub fn play(&mut self, digits: &str) -> Thrown<JsValue> {
        let refusal = self.replay(digits).err();
        let gridescape::State { second, status, cell, .. } = self.game.state();
        to_js(&Progress {
            played: self.game.played().to_string(),
            refusal,
            second,
            status,
            cell,
            breaks_left: self.game.breaks_left(),
            // Fire comes last, since on an exit it may be there and have done no harm.
            caught_by: (status == Status::Caught).then(|| {
                match self.timeline().hazards(cell, second) {
                    Hazards { blizzard: true, .. } => Hazard::Blizzard,
                    Hazards { rock: true, .. } => Hazard::Rock,
                    _ => Hazard::Fire,
                }
            }),
            exit: self.timeline().board().exits().cells().next(),
            beside: Moves::Eight
                .steps()
                .filter_map(|step| Some((step.digit(), self.beside(step)?)))
                .collect(),
        })
    }

    /// The digit of a best move after these, unless it is too late.
    pub fn hint(&mut self, digits: &str) -> Option<char> {
        self.replay(digits).and_then(|()| self.game.best_move()).ok().map(Move::digit)
    }

    /// The last second at which a game that these moves lose could still be won.
    #[wasm_bindgen(js_name = pointOfNoReturn)]
    pub fn point_of_no_return(&mut self, digits: &str) -> Option<Second> {
        self.replay(digits).ok().and_then(|()| self.game.point_of_no_return())
    }

    /// The fragment of a link to the map.
    pub fn link(
        &self,
        title: &str,
        note: &str,
        #[wasm_bindgen(unchecked_param_type = "Opening")] opening: JsValue,
        #[wasm_bindgen(unchecked_param_type = "View")] view: JsValue,
    ) -> Thrown<String> {
        let map = wire::map(self.timeline().board().clone(), title, note);
        Ok(Link::new(map, self.format, from_js(opening)?)
            .map_err(|misfit| detailed(&misfit))?
            .with_view(from_js(view)?)
            .fragment())
    }

    /// The map, for the judge's module.
    #[wasm_bindgen(js_name = asLink)]
    pub fn as_link(&self) -> Thrown<String> {
        Link::carrying(self.timeline().board(), self.format).map_err(|misfit| detailed(&misfit))
    }
}

impl MapSolver {
    const fn timeline(&self) -> &Timeline {
        self.game.timeline()
    }

    /// Only the moves that differ from the last call's are taken back and played.
    fn replay(&mut self, digits: &str) -> Result<(), IllegalMove> {
        let moves: Vec<_> = digits.chars().filter_map(Move::from_digit).collect();
        while !moves.starts_with(self.game.played().moves()) {
            self.game.undo();
        }
        let made = self.game.played().moves().len();
        moves[made..].iter().try_for_each(|&step| self.game.step(step).map(drop))
    }

    fn beside(&self, step: Move) -> Option<Thing> {
        let gridescape::State { second, cell, .. } = self.game.state();
        let board = self.timeline().board();
        let is_whole = |side: &Cell| self.game.broken_walls().iter().all(|it| it.1 != *side);
        let side = board.size().neighbour(cell, step).filter(is_whole)?;
        // Only a move makes the timeline worth computing.
        let hazards = (second > 0).then(|| self.timeline().hazards(side, second));
        match (hazards, board.get(side)) {
            (Some(hazards), _) if hazards.blizzard => {
                let world = self.timeline().world(second);
                let mut blizzards =
                    world.planes().filter(|(plane, cells)| plane.circles() && cells.contains(side));
                blizzards.next().map(|(plane, _)| plane.thing())
            }
            (Some(hazards), _) if hazards.rock => Some(Thing::Rock),
            (Some(hazards), _) if hazards.fire => Some(Thing::Fire),
            (Some(_), Thing::RockOnExit) => Some(Thing::Exit),
            (Some(_), thing) if thing.is_blizzard() => None,
            (Some(_), Thing::Rock) | (_, Thing::Floor | Thing::Runner) => None,
            (_, thing) => Some(thing),
        }
    }
}
