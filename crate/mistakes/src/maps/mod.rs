//! Inputs that a format's judge could give: random maps, tight ones, and the largest.

mod field;
mod random;
mod shapes;
mod tight;
mod valley;
mod worst;

use gridescape::{Board, Cell, Format, Moves, Size, Thing};

pub use random::RandomMaps;
pub use shapes::Shape;
pub use tight::{Recipe, route_ladder};
pub use worst::worst_cases;

/// `native` has no judge, and is tried at the largest size that the others have.
const LONGEST_SIDE: usize = 1000;
/// A map this small takes no sound search any time or depth.
pub(crate) const SMALL_AREA: usize = 200;

/// An input, and what it is for.
#[derive(Clone, Debug)]
pub struct Test {
    /// A few words for a manifest.
    pub purpose: String,
    /// The input's cases.
    pub cases: Vec<Board>,
}

/// Whether the judge could give this map.
#[must_use]
pub fn is_legal(format: Format, board: &Board) -> bool {
    let judge = format.judge();
    let size = board.size();
    let is_in_corners =
        board.runner() == bottom_left(size) && board.exits().contains(top_right(size));
    (!judge.has_fixed_corners || is_in_corners)
        && (!judge.has_one_exit || board.exits().len() == 1)
        && judge.sides.contains(&size.width())
        && judge.sides.contains(&size.height())
        && size.area() <= judge.most_cells
        && format.check(board).is_ok()
        && (!format.wants_trip() || valley::is_valley(board))
}

/// The map with no rocks, and the one with nothing else. Where all maps have one size, chance never
/// draws them.
pub(crate) fn extremes(format: Format) -> Vec<Board> {
    let length = longest_side(format);
    let Some(size) = Size::new(length, length).filter(|_| format.judge().has_fixed_corners) else {
        return Vec::new();
    };
    let mut empty = Board::new(size);
    empty.set_moves(Moves::Eight);
    empty.set(bottom_left(size), Thing::Runner);
    empty.set(top_right(size), Thing::Exit);
    let mut full = empty.clone();
    full.paint(size.cells().filter(|&cell| empty.get(cell) == Thing::Floor), Thing::Rock);
    vec![empty, full]
}

const fn bottom_left(size: Size) -> Cell {
    Cell::new(size.height() - 1, 0)
}

const fn top_right(size: Size) -> Cell {
    Cell::new(0, size.width() - 1)
}

/// Whether the runner can step off the map at once.
#[must_use]
pub fn starts_on_open_edge(board: &Board) -> bool {
    is_on_open_edge(board, board.runner())
}

pub(crate) fn is_on_open_edge(board: &Board, cell: Cell) -> bool {
    board.exits().is_empty() && is_on_edge(board.size(), cell)
}

pub(crate) fn is_on_edge(size: Size, cell: Cell) -> bool {
    Moves::Four.steps().any(|step| size.neighbour(cell, step).is_none())
}

pub(crate) fn holds(format: Format, thing: Thing) -> bool {
    format.symbol(thing).is_some()
}

/// The longest side that is tried.
pub(crate) fn longest_side(format: Format) -> usize {
    let judge = format.judge();
    LONGEST_SIDE.min(*judge.sides.end()).min(judge.most_cells.isqrt())
}

/// The cells of the largest case.
pub(crate) fn largest_area(cases: &[Board]) -> usize {
    cases.iter().map(|board| board.size().area()).max().unwrap_or(0)
}

/// A board from its things in reading order, one of which is the runner.
pub(crate) fn draw(size: Size, moves: Moves, things: impl Iterator<Item = Thing>) -> Board {
    let mut board = Board::new(size);
    board.set_moves(moves);
    let mut first = Thing::Floor;
    for (cell, thing) in size.cells().zip(things).filter(|pair| pair.1 != Thing::Floor) {
        if cell == Cell::new(0, 0) {
            first = thing;
        }
        board.set(cell, thing);
    }
    // A new board's runner stands there, and nothing can be put on top of it.
    board.set(Cell::new(0, 0), first);
    board
}

/// The cells that hold a hazard, one kind after another.
pub(crate) fn hazards(board: &Board) -> impl Iterator<Item = Cell> {
    let planes =
        board.planes().filter(|pair| ![Thing::Wall, Thing::Exit].contains(&pair.0.thing()));
    planes.flat_map(|pair| pair.1.cells())
}

/// Takes the wall or the hazard out of `cell`.
pub(crate) fn clear(board: &mut Board, cell: Cell) {
    let under = if board.exits().contains(cell) { Thing::Exit } else { Thing::Floor };
    board.set(cell, under);
}
