//! Valleys as their puzzle gives them, since solutions count on it: walls all round and nowhere else,
//! the gaps at the two ends, no blizzard that heads for a gap, and a way for all three legs.

use gridescape::{Board, Cell, Format, Size, Thing};

use super::{RandomMaps, Recipe, Test, is_on_edge};

const HEADINGS: [Thing; 4] =
    [Thing::BlizzardLeft, Thing::BlizzardRight, Thing::BlizzardUp, Thing::BlizzardDown];
/// The plain rules take too long over three legs of a larger one.
const MOST_INNER_CELLS: usize = 120;
/// The sizes of the puzzle's own inputs.
const REAL_SIZES: [(usize, usize); 2] = [(122, 27), (102, 37)];

pub fn is_valley(board: &Board) -> bool {
    let size = board.size();
    let heads_for_gap =
        |cell: Cell| is_under_gap(size, cell) && HEADINGS[2..].contains(&board.get(cell));
    size.width() >= 4
        && size.height() >= 3
        && board.walls() == empty(size).walls()
        && !size.cells().any(heads_for_gap)
        && !Format::Blizzards.answer(board).1.contains(Format::Blizzards.no_word())
}

/// One blizzard for each row, so that every route stays open.
pub fn breezy(size: Size) -> Board {
    let mut board = empty(size);
    let cell = |row| Cell::new(row, 1 + row * 3 % (size.width() - 2));
    board.paint((1..size.height() - 1).map(cell), Thing::BlizzardLeft);
    board
}

pub fn worst_cases() -> Vec<Test> {
    let mut maps = RandomMaps::new(Format::Blizzards, 0);
    let mut test = |(width, height), percent, purpose: &str| Test {
        purpose: format!("worst case: {purpose}"),
        cases: Size::new(width, height).map(|size| maps.snowy(size, percent)).into_iter().collect(),
    };
    vec![
        test((122, 5), 50, "a long, narrow valley"),
        test((6, 37), 50, "a deep, narrow valley"),
        test(REAL_SIZES[0], 75, "the size of a real input"),
        test(REAL_SIZES[1], 75, "the other size of a real input"),
    ]
}

impl RandomMaps {
    pub(super) fn valley(&mut self, recipe: Recipe, area: usize) -> Board {
        let inner = (area * 2 / 3).clamp(2, MOST_INNER_CELLS);
        let rows = 1 + self.below(inner.isqrt() + 1).min(inner / 2 - 1);
        let cols = (inner / rows).saturating_sub(self.below(3)).max(2);
        let size = Size::new(cols + 2, rows + 2).expect("it is small");
        let percent = self.pick([15, 30, 50, 65, 80]);
        let mut board = self.snowy(size, percent);
        if recipe == Recipe::Fullest {
            for cell in self.free_cells(&board) {
                board.set(cell, self.blizzard(size, cell));
                if !is_valley(&board) {
                    board.set(cell, Thing::Floor);
                }
            }
        }
        board
    }

    /// It is thinned out until there is a way.
    fn snowy(&mut self, size: Size, percent: usize) -> Board {
        let mut board = empty(size);
        let inside: Vec<_> = size.cells().filter(|&cell| !is_on_edge(size, cell)).collect();
        for &cell in &inside {
            if self.below(100) < percent {
                board.set(cell, self.blizzard(size, cell));
            }
        }
        while !is_valley(&board) {
            board.set(inside[self.below(inside.len())], Thing::Floor);
        }
        board
    }

    pub(super) fn blizzard(&mut self, size: Size, cell: Cell) -> Thing {
        HEADINGS[self.below(if is_under_gap(size, cell) { 2 } else { 4 })]
    }
}

fn empty(size: Size) -> Board {
    let mut board = Board::new(size);
    board.set(Cell::new(0, 1), Thing::Runner);
    board.paint(size.cells().filter(|&cell| is_on_edge(size, cell)), Thing::Wall);
    board.set(Cell::new(size.height() - 1, size.width() - 2), Thing::Exit);
    board
}

const fn is_under_gap(size: Size, cell: Cell) -> bool {
    cell.col == 1 || cell.col == size.width() - 2
}
