//! Inputs that a format's judge could give.

use gridescape::{Board, Cell, Format, Moves, Size, Thing};
use rand_pcg::{Pcg32, rand_core::Rng};

/// The judges that count cases allow this many.
pub const MOST_CASES: usize = 100;
/// `native` has no judge, and is tried at the largest size that the others have.
const LONGEST_SIDE: usize = 1000;

/// Whether the judge could give this map.
#[must_use]
pub fn is_legal(format: Format, board: &Board) -> bool {
    let (size, sides) = (board.size(), format.judge_sides());
    let is_placed_right = match format {
        Format::Statues => Format::Falling.check(board).is_ok(),
        Format::Flood => board.exits().len() == 1,
        _ => true,
    };
    is_placed_right
        && sides.contains(&size.width())
        && sides.contains(&size.height())
        && format.check(board).is_ok()
}

/// A board from its things in reading order, one of which is the runner.
pub(crate) fn draw(size: Size, moves: Moves, things: impl Iterator<Item = Thing> + Clone) -> Board {
    let mut board = Board::new(size);
    board.set_moves(moves);
    let cells = size.cells().zip(things);
    // The runner goes first, because nothing can be put on top of it.
    for (cell, thing) in cells.clone().filter(|pair| pair.1 == Thing::Runner).chain(cells) {
        board.set(cell, thing);
    }
    board
}

/// Seeded maps of many shapes and densities.
pub struct RandomMaps {
    format: Format,
    dice: Pcg32,
}

impl RandomMaps {
    /// The same seed gives the same maps.
    #[must_use]
    pub fn new(format: Format, seed: u64) -> Self {
        Self { format, dice: Pcg32::new(seed, 16954) }
    }

    /// A map of at most `area` cells, or of the judge's only size.
    pub fn with_area_up_to(&mut self, area: usize) -> Board {
        let (least, most) = self.format.judge_sides().into_inner();
        loop {
            let area = area.max(2);
            let is_corridor = self.below(3) == 0;
            let short = 1 + self.below(if is_corridor { area.min(3) } else { area.isqrt() });
            let long = area / short - self.below(area / short) * self.below(2);
            let (width, height) = if self.below(2) == 0 { (short, long) } else { (long, short) };
            let board = Size::new(width.clamp(least, most), height.clamp(least, most))
                .map(|size| self.fill(size));
            if let Some(board) = board.filter(|board| is_legal(self.format, board)) {
                return board;
            }
        }
    }

    fn fill(&mut self, size: Size) -> Board {
        let format = self.format;
        let has = |thing| format.symbol(thing).is_some();
        let mut board = Board::new(size);
        board.set_moves(format.moves().unwrap_or([Moves::Four, Moves::Eight][self.below(2)]));
        if !has(Thing::Wall) {
            board.set(Cell::new(size.height() - 1, 0), Thing::Runner);
            board.set(Cell::new(0, size.width() - 1), Thing::Exit);
            // The first rows that a runner meets decide most, so each row has a density of its own.
            let most = 20 + self.below(70);
            for row in 0..size.height() {
                let percent = self.below(most);
                let rocks = (0..size.width())
                    .map(|col| Cell::new(row, col))
                    .filter(|_| self.below(100) < percent);
                board.paint(rocks, Thing::Rock);
            }
            return board;
        }
        let on_edge = |cell| Moves::Four.steps().any(|step| size.neighbour(cell, step).is_none());
        let start = (0..=self.below(4)).map(|_| self.cell(size)).min_by_key(|&cell| on_edge(cell));
        board.set(start.unwrap_or(board.runner()), Thing::Runner);
        let (walls, fence) = ([0, 10, 25, 40][self.below(4)], [0, 50, 85][self.below(3)]);
        board.paint(
            size.cells().filter(|&cell| {
                self.below(100) < if on_edge(cell) { fence.max(walls) } else { walls }
            }),
            Thing::Wall,
        );
        for thing in [Thing::Rock, Thing::Fire].into_iter().filter(|&thing| has(thing)) {
            let count = [0, 1, 1, 1, 2, 2, 3, size.area() / 6][self.below(8)];
            board.paint((0..count).map(|_| self.cell(size)), thing);
        }
        if has(Thing::Exit) && (format != Format::Native || self.below(2) == 0) {
            board.set(self.cell(size), Thing::Exit);
        }
        board
    }

    fn cell(&mut self, size: Size) -> Cell {
        Cell::new(self.below(size.height()), self.below(size.width()))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }
}

/// Maps at the judge's size limit, which find overflow, a small "infinity" and slow code.
#[must_use]
pub fn worst_cases(format: Format) -> Vec<Board> {
    let limit = LONGEST_SIDE.min(*format.judge_sides().end());
    if format.symbol(Thing::Wall).is_none() {
        return Vec::new();
    }
    let exit = if format == Format::Flood { Thing::Exit } else { Thing::Floor };
    let build = |width, height, start: Cell, door: Cell, inside: &dyn Fn(usize, usize) -> Thing| {
        let size = Size::new(width, height)?;
        let things = size.cells().map(|cell| match cell {
            _ if cell == start => Thing::Runner,
            _ if cell == door => exit,
            Cell { row, col } if row % (height - 1) == 0 || col % (width - 1) == 0 => Thing::Wall,
            Cell { row, col } => inside(row, col),
        });
        Some(draw(size, Moves::Four, things))
    };
    let wall_if = |is_wall| if is_wall { Thing::Wall } else { Thing::Floor };
    let snake = |row: usize, col| {
        wall_if(
            row.is_multiple_of(2)
                && (row > limit - 3 || col != if row % 4 == 2 { limit - 2 } else { 1 }),
        )
    };
    let chased = |inside: &dyn Fn(usize, usize) -> Thing, row, col| {
        if (row, col) == (1, 1) { Thing::Fire } else { inside(row, col) }
    };
    let (start, middle) = (Cell::new(1, 3), Cell::new(limit / 2, limit / 2));
    let (corner, tail) = (
        Cell::new(limit - 1, limit - 2),
        Cell::new(limit - 3, if limit.is_multiple_of(4) { limit - 1 } else { 0 }),
    );
    let boards = [
        build(limit, 3, start, Cell::new(1, limit - 1), &|row, col| {
            chased(&|_, _| Thing::Floor, row, col)
        }),
        build(3, limit, Cell::new(1, 1), Cell::new(limit - 1, 1), &|_, _| Thing::Floor),
        build(limit, limit, start, tail, &snake),
        build(limit, limit, start, tail, &|row, col| chased(&snake, row, col)),
        build(limit, limit, start, corner, &|_, _| Thing::Floor),
        build(limit, limit, middle, corner, &|row, col| chased(&|_, _| Thing::Floor, row, col)),
        build(limit, limit, middle, corner, &|_, _| Thing::Fire),
    ];
    boards.into_iter().flatten().collect()
}
