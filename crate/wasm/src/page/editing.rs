//! Edits. Each leaves its game as it is, and returns a new one.

use gridescape::{Board, Cell, Format, Map, Moves, Size, Thing, Title};
use wasm_bindgen::prelude::*;

use crate::api::Game;
use crate::convert::{Thrown, detailed, error, to_js};
use crate::given::Given;

fn edited(game: &Game, edit: impl FnOnce(&mut Map)) -> Game {
    let mut map = game.map();
    edit(&mut map);
    Game::of(map, game.format)
}

/// The game's map, unchanged.
#[wasm_bindgen(js_name = copyMap)]
#[must_use]
pub fn copy_map(game: &Game) -> Game {
    edited(game, |_| {})
}

/// Paints rectangles, each given as top, left, bottom and right, all included.
#[wasm_bindgen(js_name = paintBoxes)]
pub fn paint_boxes(
    game: &Game,
    boxes: &[usize],
    #[wasm_bindgen(unchecked_param_type = "Thing")] thing: JsValue,
) -> Thrown<Game> {
    let cells = boxes.as_chunks().0.iter().flat_map(|&[top, left, bottom, right]| {
        (top..=bottom).flat_map(move |row| (left..=right).map(move |col| Cell::new(row, col)))
    });
    let thing = brush(thing)?;
    Ok(edited(game, |map| _ = map.board.paint(cells, thing)))
}

/// Paints the region that a cell is in.
#[wasm_bindgen(js_name = paintRegion)]
pub fn paint_region(
    game: &Game,
    row: usize,
    col: usize,
    #[wasm_bindgen(unchecked_param_type = "Thing")] thing: JsValue,
) -> Thrown<Game> {
    let thing = brush(thing)?;
    Ok(edited(game, |map| {
        _ = map.board.paint(map.board.region(Cell::new(row, col)).cells(), thing);
    }))
}

/// Changes the size, and moves the cells down and right.
#[wasm_bindgen(js_name = withSize)]
pub fn with_size(
    game: &Game,
    width: usize,
    height: usize,
    down: isize,
    right: isize,
) -> Thrown<Game> {
    let size = size(width, height)?;
    Ok(edited(game, |map| map.board = map.board.resized(size, down, right)))
}

/// Changes the `moves` setting.
#[wasm_bindgen(js_name = withMoves)]
pub fn with_moves(game: &Game, count: usize) -> Thrown<Game> {
    let moves = Moves::from_count(count).ok_or_else(|| error("moves is 4 or 8"))?;
    Ok(edited(game, |map| map.board.set_moves(moves)))
}

/// Changes the title.
#[wasm_bindgen(js_name = withTitle)]
pub fn with_title(game: &Game, title: &str) -> Thrown<Game> {
    let title = Title::new(title).ok_or_else(|| error("the title is too long"))?;
    Ok(edited(game, |map| map.title = title))
}

/// The text of an empty map, with the runner in the middle.
#[wasm_bindgen(js_name = blankText)]
pub fn blank_text(width: usize, height: usize) -> Thrown<String> {
    let mut board = Board::new(size(width, height)?);
    board.set(Cell::new(height / 2, width / 2), Thing::Runner);
    Format::Native.write([&board.into()]).map_err(error)
}

/// The lines that take the place of the case's old ones. The error's `detail` is a `Misfit`.
#[wasm_bindgen(js_name = caseLines)]
pub fn case_lines(game: &Game, follows_another: bool) -> Thrown<String> {
    game.format.rewrite_case(&game.map(), follows_another).map_err(|misfit| detailed(&misfit))
}

/// Whether two games have the same cells, settings and title.
#[wasm_bindgen(js_name = isSameMap)]
#[must_use]
pub fn is_same_map(a: &Game, b: &Game) -> bool {
    a.title == b.title && a.play.timeline().board() == b.play.timeline().board()
}

/// What a cell holds at second 0.
#[wasm_bindgen(js_name = thingAt, unchecked_return_type = "Thing")]
pub fn thing_at(game: &Game, row: usize, col: usize) -> Thrown<JsValue> {
    to_js(&game.play.timeline().board().get(Cell::new(row, col)))
}

pub(super) fn brush(thing: JsValue) -> Thrown<Thing> {
    use Thing::{Exit, Fire, Floor, Rock, Runner, Wall};
    Given::new("thing", thing).one_of(&[Floor, Wall, Fire, Rock, Exit, Runner])
}

fn size(width: usize, height: usize) -> Thrown<Size> {
    Size::new(width, height).ok_or_else(|| error("a side is 1 to 4,096 cells"))
}
