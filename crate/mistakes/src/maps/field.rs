//! Maps for the longest wait: from the top left corner to an exit that burns, bottom right.

use gridescape::{Board, Cell, Format, Size, Thing};

use super::{RandomMaps, Shape, Test};

/// The way along the top and down the right side is always open. `shape` is what lies behind a wall
/// from it. A snake's fire comes out beside the start, after a very long wait.
pub fn shaped(shape: Shape, size: Size) -> Board {
    let mut board = empty(size);
    if shape == Shape::Hall || size.width() < 4 || size.height() < 4 {
        return board;
    }
    let wall = size.width() - 2;
    let gap = |row: usize| if row % 4 == 1 { 0 } else { wall - 1 };
    let is_wall = |&Cell { row, col }: &Cell| match shape {
        _ if row == 0 || col > wall => false,
        Shape::Snake => col == wall || row % 2 == 1 && col != gap(row),
        _ => col == wall || row == 1,
    };
    board.paint(size.cells().filter(is_wall), Thing::Wall);
    if shape == Shape::Snake {
        let last_row = (size.height() - 1) / 2 * 2;
        board.set(Cell::new(last_row, gap(last_row + 1)), Thing::Fire);
    } else {
        let is_lit = |cell: &Cell| {
            cell.row > 0 && cell.col < wall && (cell.row | cell.col).is_multiple_of(2)
        };
        board.paint(size.cells().filter(is_lit), Thing::Fire);
    }
    board
}

pub fn worst_cases(format: Format) -> Vec<Test> {
    let judge = format.judge();
    let long = *judge.sides.end();
    let short = judge.most_cells / long;
    let test = |shape, width, height, purpose: &str| Test {
        purpose: format!("worst case: {purpose}"),
        cases: Size::new(width, height).map(|size| shaped(shape, size)).into_iter().collect(),
    };
    vec![
        test(Shape::Hall, long, 2, "two rows"),
        test(Shape::Hall, 2, long, "two columns"),
        test(Shape::Hall, long, short, "no walls and no fire"),
        test(Shape::Fires, short, long, "many fires that never get out"),
        test(Shape::Snake, long, short, "a very long wait, on a wide map"),
        test(Shape::Snake, short, long, "a very long wait, on a tall map"),
    ]
}

impl RandomMaps {
    /// Fires are few, since most maps with several are lost.
    pub(super) fn field(&mut self, size: Size) -> Board {
        let mut board = empty(size);
        let floor: Vec<_> = size.cells().filter(|&cell| board.get(cell) == Thing::Floor).collect();
        let percent = self.pick([0, 15, 30, 30, 40]);
        board.paint(floor.iter().copied().filter(|_| self.below(100) < percent), Thing::Wall);
        let fires = self.pick([0, 1, 1, 1, 1, 2, 3]);
        board.paint((0..fires).map(|_| floor[self.below(floor.len())]), Thing::Fire);
        board
    }
}

fn empty(size: Size) -> Board {
    let mut board = Board::new(size);
    board.set_exits_burn(true);
    board.set(Cell::new(size.height() - 1, size.width() - 1), Thing::Exit);
    board
}
