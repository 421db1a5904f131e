//! Which of a program's indices is the row, and which the column. Nobody says, so each way is
//! scored by what the program did.

use std::collections::HashMap;
use std::ops::Range;

use gridescape::testing::bfs::has_moving_hazards;
use gridescape::{Board, Cell, Move, Thing};

use super::queues::Queues;
use super::tables::Table;

const WIDEST_PADDING: usize = 2;
/// A side this long is taken to be made for the largest input.
const FIXED_SIDE: usize = 20;
/// A collection is one of cells if this share of its entries lies on the map, or beside it.
const LEAST_ON_MAP: f64 = 0.6;
/// A cell is marked within this many steps of joining or leaving its queue.
const MARKING_STEPS: usize = 2;

/// Scores this close differ by no more than the marks in a table, which may itself be transposed.
const DOUBT: f64 = 4.5;

/// A row and a column, which may be off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Position {
    /// From the top.
    pub row: i64,
    /// From the left.
    pub col: i64,
}

impl Position {
    pub(super) fn on(self, board: &Board) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        board.size().contains(cell).then_some(cell)
    }

    pub(super) fn holds(self, board: &Board) -> Option<Thing> {
        self.on(board).map(|cell| board.get(cell))
    }

    /// The king's moves between the two.
    pub(super) fn distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }
}

impl From<Cell> for Position {
    #[expect(clippy::cast_possible_wrap, reason = "a side is at most 4,096")]
    fn from(cell: Cell) -> Self {
        Self { row: cell.row as i64, col: cell.col as i64 }
    }
}

/// How the indices of a table, or the fields of an entry, lie on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
pub struct Reading {
    /// The place of the row among them.
    pub row: usize,
    /// The place of the column.
    pub col: usize,
    /// What the program adds to both, for a ring of padding.
    pub offset: u8,
}

impl Reading {
    /// The usual ways come first, and win a tie.
    fn all(length: usize) -> impl Iterator<Item = Self> {
        let pairs = move || (1..length).map(|col| (col - 1, col));
        let both_ways = move || pairs().chain(pairs().map(|(row, col)| (col, row)));
        [0, 1]
            .into_iter()
            .flat_map(move |offset| both_ways().map(move |(row, col)| Self { row, col, offset }))
    }

    pub(super) fn of_entry(self, numbers: &[Option<i64>]) -> Option<Position> {
        self.position((*numbers.get(self.row)?)?, (*numbers.get(self.col)?)?)
    }

    pub(super) fn of_index(self, index: &[i64]) -> Option<Position> {
        self.position(*index.get(self.row)?, *index.get(self.col)?)
    }

    fn position(self, row: i64, col: i64) -> Option<Position> {
        let offset = i64::from(self.offset);
        Some(Position { row: row.checked_sub(offset)?, col: col.checked_sub(offset)? })
    }

    /// The index of a cell, in the first slice if there are several.
    pub(super) fn index(self, at: Position, length: usize) -> Vec<i64> {
        let mut index = vec![0; length];
        index[self.row] = at.row + i64::from(self.offset);
        index[self.col] = at.col + i64::from(self.offset);
        index
    }
}

/// Each way that fits the table's shape, the likeliest first. `queued` has the cell that joins or
/// leaves a queue at each such step, once the queues have been read.
pub fn of_table(
    board: &Board,
    table: &Table,
    steps: &Range<usize>,
    queued: &HashMap<usize, Vec<Position>>,
) -> Vec<Reading> {
    let paddings = |reading: Reading| -> Option<[usize; 2]> {
        let sides = [table.shape[reading.row], table.shape[reading.col]];
        let size = board.size();
        let paddings = [sides[0].checked_sub(size.height())?, sides[1].checked_sub(size.width())?];
        let is_fixed = sides.iter().all(|&side| side >= FIXED_SIDE);
        let fits = |&it: &usize| it >= reading.offset.into() && (is_fixed || it <= WIDEST_PADDING);
        paddings.iter().all(fits).then_some(paddings)
    };
    let (writes, last) = (table.writes_in(steps), table.after(steps.end - 1));
    let score = |reading: Reading| {
        // A ring of padding is usual, and no padding more so.
        let oddness =
            paddings(reading)?.map(|it| it.min(3) + usize::from(it == 2 && reading.offset == 0));
        let shows_map = |values| shows_map(board, reading, table.shape.len(), values);
        let is_of_symbols =
            last.values().any(|value| value.len() == 1 && value.parse::<u8>().is_err());
        let strays = share(writes.iter().map(|write| {
            reading
                .of_index(write.index)
                .and_then(|at| at.holds(board))
                .is_none_or(|it| it == Thing::Wall && board.breaks() == 0)
        }));
        let with_queue = share(writes.iter().map(|write| {
            let cells = around(write.step).filter_map(|step| queued.get(&step)).flatten();
            cells.copied().any(|cell| Some(cell) == reading.of_index(write.index))
        }));
        let is_map = shows_map(&table.initial) || is_of_symbols && shows_map(&last);
        Some(
            20.0 * f64::from(is_map) + 10.0 * with_queue
                - 3.0 * strays
                - share_of(oddness[0] + oddness[1], 10),
        )
    };
    ranked(Reading::all(table.shape.len()), score)
}

/// Whether equal things have equal values, and not all values are equal.
fn shows_map(
    board: &Board,
    reading: Reading,
    length: usize,
    values: &HashMap<&[i64], &str>,
) -> bool {
    let mut seen: Vec<(Thing, Option<&&str>)> = Vec::new();
    for cell in board.size().cells() {
        let pair = (board.get(cell), values.get(&*reading.index(cell.into(), length)));
        if seen.iter().any(|known| known.0 == pair.0 && known.1 != pair.1) {
            return false;
        }
        seen.push(pair);
    }
    seen.iter().any(|pair| pair.1 != seen[0].1)
}

/// Each way to read these entries as cells, the likeliest first. A search starts at a source, goes
/// from a cell to its neighbours, keeps off walls, and marks in its tables the cells that it queues.
/// `marked` has the cells that each step writes to, and `is_padded` is whether a table has a ring.
/// It also says whether the second way is the first one transposed, and nearly as likely.
pub fn of_collection(
    board: &Board,
    queues: &Queues,
    entries: &[usize],
    marked: &HashMap<usize, Vec<Position>>,
    is_padded: bool,
) -> (Vec<Reading>, bool) {
    let score = |reading: Reading| {
        let at = |entry: usize| reading.of_entry(queues.entries[entry].numbers);
        let thing = |entry: usize| at(entry)?.holds(board);
        let all = || entries.iter().copied();
        let is_near = |at: Position| board.size().cells().any(|cell| at.distance(cell.into()) <= 1);
        let is_jump = |entry| {
            let (from, to) = (at(queues.parent_of(entry)?)?, at(entry)?);
            let offset = |step: Move| (step.offset().0 as i64, step.offset().1 as i64);
            Some(
                board
                    .moves()
                    .with_wait()
                    .all(|step| offset(step) != (to.row - from.row, to.col - from.col)),
            )
        };
        let is_repeat = |entry: usize| {
            let visit = &queues.visits[queues.entries[entry].parent?];
            let mut others = visit
                .children
                .iter()
                .chain(Some(&visit.entry).filter(|_| !has_moving_hazards(board)))
                .filter(|&&it| it != entry && entries.binary_search(&it).is_ok());
            Some(others.any(|&other| at(other) == at(entry)))
        };
        let is_source = |entry| {
            let is_start = at(entry) == Some(board.runner().into()) && board.has_runner();
            is_start || matches!(thing(entry), Some(Thing::Fire | Thing::Rock))
        };
        let is_marked = |entry: usize| {
            let own = &queues.entries[entry];
            let takes = own.visits.first().map(|&visit| queues.visits[visit].steps.start);
            let steps = takes.into_iter().chain([own.step]).flat_map(around);
            steps.filter_map(|step| marked.get(&step)).flatten().any(|&it| Some(it) == at(entry))
        };
        let is_stray =
            |entry| thing(entry).is_none_or(|it| it == Thing::Wall && board.breaks() == 0);
        let sources = share(all().filter(|&it| queues.parent_of(it).is_none()).map(is_source));

        let score = 8.0 * sources
            + 4.0 * share(all().map(is_marked))
            + f64::from(is_padded == (reading.offset > 0))
            - 10.0 * share(all().filter_map(is_jump))
            - 10.0 * share(all().filter_map(is_repeat))
            - 6.0 * share(all().map(is_stray));
        (share(all().map(|it| at(it).is_some_and(is_near))) >= LEAST_ON_MAP).then_some(score)
    };
    let length = entries.first().map_or(0, |&entry| queues.entries[entry].numbers.len());
    let mut readings = ranked(Reading::all(length), score);
    // The other way round is what a user most often corrects it to.
    let Some((&mut best, others)) = readings.split_first_mut() else { return (readings, false) };
    let transposed = Reading { row: best.col, col: best.row, ..best };
    others.sort_by_key(|it| *it != transposed);
    (readings, score(transposed) >= score(best).map(|best| best - DOUBT))
}

const fn around(step: usize) -> Range<usize> {
    step.saturating_sub(MARKING_STEPS)..step + MARKING_STEPS + 1
}

fn ranked(
    all: impl Iterator<Item = Reading>,
    score: impl Fn(Reading) -> Option<f64>,
) -> Vec<Reading> {
    let mut scored: Vec<_> = all.filter_map(|reading| Some((reading, score(reading)?))).collect();
    scored.sort_by(|one, other| other.1.total_cmp(&one.1));
    scored.into_iter().map(|pair| pair.0).collect()
}

/// The share of them that are true, or 0 if there are none.
fn share(facts: impl Iterator<Item = bool>) -> f64 {
    let (some, all) = facts.fold((0, 0), |(some, all), fact| (some + usize::from(fact), all + 1));
    share_of(some, all.max(1))
}

#[expect(clippy::cast_precision_loss, reason = "they count steps")]
fn share_of(some: usize, all: usize) -> f64 {
    some as f64 / all as f64
}
