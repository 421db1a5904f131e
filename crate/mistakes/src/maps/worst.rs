use gridescape::{Board, Cell, Format, Moves, Size, Thing, Timeline};

use super::{
    RandomMaps, Recipe, Shape, Test, draw, field, is_legal, is_on_edge, longest_side, route_ladder,
    valley,
};

/// A race on it lasts more seconds than 16 signed bits hold.
const LATE_RACE_SIDE: usize = 400;

/// Inputs at the judge's limits, which find short arrays, a small "infinity" and slow code.
/// The quick ones come first.
#[must_use]
pub fn worst_cases(format: Format) -> Vec<Test> {
    if format.wants_trip() {
        return valley::worst_cases();
    }
    if format.wants_wait() {
        return field::worst_cases(format);
    }
    let test = |purpose: &str, cases| Test { purpose: format!("worst case: {purpose}"), cases };
    if format.judge().has_fixed_corners {
        let most = route_ladder(format).into_iter().rev().take(2);
        return most.map(|(_, board)| test("very many routes", vec![board])).collect();
    }
    let side = longest_side(format);
    let shape = |shape: Shape, height| shape.board(format, size(side, height));
    let line = open_field(format, size(side, 1));
    let corridor = shape(Shape::Snake, 3);
    let hall = shape(Shape::Hall, side);
    let blaze = shape(Shape::Blaze, side);
    let singles = [
        ("one row", line.clone()),
        ("one column", transposed(&line)),
        ("the widest corridor", corridor.clone()),
        ("the tallest corridor", transposed(&corridor)),
        ("a corridor that leads left", turned(&corridor)),
        ("a corridor that leads up", turned(&transposed(&corridor))),
        ("a late tie with the fire", late_race(format, 0)),
        ("a late win by one second", late_race(format, 1)),
        ("an empty hall", hall.clone()),
        ("a snake, with the fire close behind", shape(Shape::Snake, side)),
        ("a quarter of a map on fire", shape(Shape::Fires, side)),
        ("all fire, and the last flame decides", turned(&blaze)),
        ("the longest route", turned(&shape(Shape::Zigzag, side))),
        ("the longest queue", shape(Shape::Tree, side)),
        ("no walls", open_field(format, size(side, side))),
        ("all fire, and one of the first flames decides", blaze.clone()),
    ];
    let mut tests: Vec<_> =
        singles.into_iter().map(|(purpose, board)| test(purpose, vec![board])).collect();
    if format.has_case_count() {
        let mut maps = RandomMaps::new(format, 0);
        let small = (0..format.judge().most_cases).map(|_| maps.make(Recipe::Random, 30));
        tests.insert(0, test("the most cases", small.collect()));
        tests.push(test("large cases in a row", vec![turned(&hall), hall, corridor]));
        tests.push(test("large fires in a row", vec![blaze.clone(), turned(&blaze)]));
    }
    tests.retain(|test| test.cases.iter().all(|board| is_legal(format, board)));
    tests
}

/// The runner and a fire start from the two ends of a snake, whose door is halfway along.
fn late_race(format: Format, lead: usize) -> Board {
    let width = longest_side(format).min(LATE_RACE_SIDE);
    let size = size(width, width);
    let mut board = Shape::Snake.board(format, size);
    let path = Timeline::new(board.clone()).path().to_vec();
    let old_door = path[path.len() - 1];
    let door_beside = |cell| {
        Moves::Four
            .steps()
            .filter_map(|step| size.neighbour(cell, step))
            .find(|&door| is_on_edge(size, door))
    };
    let mut doors = (1..path.len() / 2 - 2)
        .rev()
        .filter_map(|second| Some((second, door_beside(path[second])?)));
    if let Some((second, door)) = doors.next() {
        board.set(door, board.get(old_door));
        board.set(old_door, Thing::Wall);
        board.fill(&board.fire().clone(), Thing::Floor);
        board.set(path[2 * second + lead], Thing::Fire);
    }
    board
}

/// The runner starts in the middle, and a fire in the first cell.
fn open_field(format: Format, size: Size) -> Board {
    let mut board = Board::new(size);
    board.set(Cell::new(size.height() / 2, size.width() / 2), Thing::Runner);
    board.set(Cell::new(0, 0), Thing::Fire);
    if format.judge().has_one_exit {
        board.set(Cell::new(size.height() - 1, size.width() - 1), Thing::Exit);
    }
    board
}

fn size(width: usize, height: usize) -> Size {
    Size::new(width, height).expect("a judge's sides fit a map")
}

fn transposed(board: &Board) -> Board {
    let size = size(board.size().height(), board.size().width());
    draw(size, Moves::Four, size.cells().map(|cell| board.get(Cell::new(cell.col, cell.row))))
}

/// Half a turn.
fn turned(board: &Board) -> Board {
    let size = board.size();
    let opposite =
        |cell: Cell| Cell::new(size.height() - 1 - cell.row, size.width() - 1 - cell.col);
    draw(size, Moves::Four, size.cells().map(|cell| board.get(opposite(cell))))
}
