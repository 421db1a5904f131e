use gridescape::{Board, Cell, Format, Moves, Size, Thing, fewest_seconds};
use rand::RngExt;
use rand_pcg::Pcg32;

use super::{Recipe, bottom_left, holds, is_legal, is_on_edge, top_right};

/// Seeded maps of many shapes and densities.
pub struct RandomMaps {
    pub(super) format: Format,
    pub(super) dice: Pcg32,
}

impl RandomMaps {
    /// The same seed gives the same maps, on any machine.
    #[must_use]
    pub fn new(format: Format, seed: u64) -> Self {
        Self { format, dice: Pcg32::new(seed, 16954) }
    }

    /// A map of at most `area` cells, or of the judge's only size.
    pub fn with_area_up_to(&mut self, area: usize) -> Board {
        if self.format.wants_trip() {
            return self.valley(Recipe::Random, area);
        }
        loop {
            let board = self.size(area.max(2)).map(|size| self.fill(size));
            if let Some(board) = board.filter(|board| is_legal(self.format, board)) {
                return board;
            }
        }
    }

    /// A roomy map that has no hazards and one way out. Below 9 cells, it is any map.
    pub(super) fn room(&mut self, area: usize) -> Board {
        let height = area.isqrt() - self.below(area.isqrt().div_ceil(4));
        let Some(size) = Size::new(area / height, height).filter(|_| height >= 3) else {
            return self.with_area_up_to(area);
        };
        loop {
            let mut board = Board::new(size);
            let start = self.cell(size);
            let door = self.cell(size);
            let percent = self.pick([0, 10, 20]);
            board.set_moves(self.moves());
            board.set(start, Thing::Runner);
            let is_wall = |&cell: &Cell| is_on_edge(size, cell) || self.below(100) < percent;
            board.paint(size.cells().filter(is_wall), Thing::Wall);
            board.set(
                door,
                if self.format.judge().has_one_exit { Thing::Exit } else { Thing::Floor },
            );
            if !is_on_edge(size, start)
                && fewest_seconds(&board).is_some()
                && is_legal(self.format, &board)
            {
                return board;
            }
        }
    }

    fn moves(&mut self) -> Moves {
        self.format.moves().unwrap_or(self.pick([Moves::Four, Moves::Eight]))
    }

    fn size(&mut self, area: usize) -> Option<Size> {
        let is_corridor = self.dice.random_ratio(1, 3);
        let short = 1 + self.below(if is_corridor { area.min(3) } else { area.isqrt() });
        let longest = area / short;
        let long = if self.dice.random() { longest } else { 1 + self.below(longest) };
        let (least, most) = self.format.judge_sides().into_inner();
        let [short, long] = [short, long].map(|side| side.clamp(least, most));
        if self.dice.random() { Size::new(short, long) } else { Size::new(long, short) }
    }

    fn fill(&mut self, size: Size) -> Board {
        if self.format.wants_wait() {
            return self.field(size);
        }
        let mut board = Board::new(size);
        board.set_moves(self.moves());
        if self.format.judge().has_fixed_corners {
            self.fill_between_corners(&mut board);
        } else {
            self.fill_building(&mut board);
        }
        board
    }

    /// The first rows that a runner meets decide most, so each row has a density of its own.
    fn fill_between_corners(&mut self, board: &mut Board) {
        let size = board.size();
        board.set(bottom_left(size), Thing::Runner);
        board.set(top_right(size), Thing::Exit);
        let thinnest = self.pick([0, 0, 0, 0, 0, 70]);
        let spread = 20 + self.below(70);
        for row in 0..size.height() {
            let percent = thinnest + self.below(spread);
            let cells = (0..size.width()).map(|col| Cell::new(row, col));
            board.paint(cells.filter(|_| self.below(100) < percent), Thing::Rock);
        }
    }

    fn fill_building(&mut self, board: &mut Board) {
        let size = board.size();
        let starts = (0..=self.below(4)).map(|_| self.cell(size));
        let start = starts.min_by_key(|&cell| is_on_edge(size, cell));
        board.set(start.unwrap_or(board.runner()), Thing::Runner);

        let inside = self.pick([0, 10, 25, 40]);
        let fence = self.pick([0, 50, 85]).max(inside);
        let percent = |cell| if is_on_edge(size, cell) { fence } else { inside };
        board.paint(size.cells().filter(|&cell| self.below(100) < percent(cell)), Thing::Wall);

        for hazard in [Thing::Rock, Thing::Fire] {
            if holds(self.format, hazard) {
                let count = self.pick([0, 1, 1, 1, 2, 2, 3, size.area() / 6]);
                board.paint((0..count).map(|_| self.cell(size)), hazard);
            }
        }
        let needs_exit = self.format.judge().has_one_exit;
        if needs_exit || holds(self.format, Thing::Exit) && self.dice.random() {
            board.set(self.cell(size), Thing::Exit);
        }
    }

    pub(super) fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.height()), self.below(size.width()))
    }

    pub(super) fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }

    pub(super) fn below(&mut self, bound: usize) -> usize {
        self.dice.random_range(0..bound)
    }
}
