//! The whole reach, moved on by one second, 64 cells at a time:
//!
//! ```text
//! fire'  = grow(fire) & fuel
//! reach' = grow(reach) & open & !fire' & !rocks & !lowered(rocks)
//! rocks' = lowered(rocks) & open
//! ```
//!
//! Each set knows which rows it occupies, and no loop visits the others.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{Board, CellSet, Moves, Second};

/// What a sweep needs that never changes, and its scratch space.
pub(crate) struct Terrain {
    moves: Moves,
    open: CellSet,
    fuel: CellSet,
    /// Whether the runner enters exits, or is kept to the cells that can burn.
    exits_open: bool,
    scratch: CellSet,
    /// Rows outside this window are left stale. See [`Terrain::focus`].
    window: Range<usize>,
}

impl Terrain {
    pub fn new(board: &Board) -> Self {
        let open = board.walls.complement();
        let (scratch, window) = (CellSet::new(board.size()), open.all_rows());
        Self { moves: board.moves, open, fuel: board.fuel(), exits_open: true, scratch, window }
    }

    /// For following the runners who have not left yet.
    pub fn without_exits(board: &Board) -> Self {
        Self { exits_open: false, ..Self::new(board) }
    }

    /// Computes only the rows within `radius` of `row`, and returns them. Nothing travels more
    /// than a row a second, so the right rows shrink by one on each side each second.
    pub fn focus(&mut self, row: usize, radius: usize) -> Range<usize> {
        self.window = row.saturating_sub(radius)..(row + radius + 1).min(self.open.size().height());
        self.window.clone()
    }

    /// `rows` and the row on either side, within the window.
    fn around(&self, rows: &Range<usize>) -> Range<usize> {
        let start = rows.start.saturating_sub(1).max(self.window.start);
        let end = (rows.end + 1).min(self.window.end);
        if rows.is_empty() || end <= start { 0..0 } else { start..end }
    }
}

/// A set of cells, and the rows that it occupies.
#[derive(Clone, Debug)]
pub(crate) struct Layer {
    pub cells: CellSet,
    pub rows: Range<usize>,
}

impl Layer {
    pub fn new(cells: CellSet) -> Self {
        Self { rows: cells.trim(cells.all_rows()), cells }
    }
}

/// The reach and the world at one second.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    pub second: Second,
    pub reach: Layer,
    pub fire: Layer,
    pub rocks: Layer,
}

impl Sweep {
    pub fn new(board: &Board) -> Self {
        Self {
            second: 0,
            reach: Layer::new(CellSet::of(board.size(), board.runner)),
            fire: Layer::new(board.fire.clone()),
            rocks: Layer::new(board.rocks.clone()),
        }
    }

    pub fn has_rocks(&self) -> bool {
        !self.rocks.rows.is_empty()
    }

    pub fn is_alive(&self) -> bool {
        !self.reach.rows.is_empty()
    }

    pub fn advance(&mut self, terrain: &mut Terrain) {
        self.spread_fire(terrain);
        self.move_runner(terrain);
        self.drop_rocks(terrain);
        self.second += 1;
    }

    fn spread_fire(&mut self, terrain: &mut Terrain) {
        let rows = terrain.around(&self.fire.rows);
        let grown = terrain.scratch.rows_mut(&rows);
        self.fire.cells.grow_into(grown, &rows, Moves::Four);
        let fire = self.fire.cells.rows_mut(&rows);
        for ((fire, grown), fuel) in fire.iter_mut().zip(&*grown).zip(terrain.fuel.rows(&rows)) {
            *fire = grown & fuel;
        }
        self.fire.rows = self.fire.cells.trim(rows);
    }

    fn move_runner(&mut self, terrain: &mut Terrain) {
        let rows = terrain.around(&self.reach.rows);
        let grown = terrain.scratch.rows_mut(&rows);
        self.reach.cells.grow_into(grown, &rows, terrain.moves);
        let reach = self.reach.cells.rows_mut(&rows);
        let count = reach.len();
        let open = if terrain.exits_open { &terrain.open } else { &terrain.fuel };
        let (grown, open) = (&grown[..count], &open.rows(&rows)[..count]);
        let fire = &self.fire.cells.rows(&rows)[..count];
        let rocks = &self.rocks.cells.rows(&rows)[..count];
        let falling = &self.rocks.cells.above(&rows)[..count];
        for n in 0..count {
            reach[n] = grown[n] & open[n] & !(fire[n] | rocks[n] | falling[n]);
        }
        self.reach.rows = self.reach.cells.trim(rows);
    }

    fn drop_rocks(&mut self, terrain: &mut Terrain) {
        let rows = terrain.around(&self.rocks.rows);
        let lowered = terrain.scratch.rows_mut(&rows);
        let landing = self.rocks.cells.above(&rows).iter().zip(terrain.open.rows(&rows));
        for (lowered, (rock, open)) in lowered.iter_mut().zip(landing) {
            *lowered = rock & open;
        }
        self.rocks.cells.rows_mut(&rows).copy_from_slice(lowered);
        self.rocks.rows = self.rocks.cells.trim(rows);
    }
}

/// Some thirty sweeps, evenly spaced. Every second of the largest map would take 8 GiB, so the
/// seconds between are computed again when needed.
#[derive(Clone, Debug)]
pub(crate) struct Checkpoints {
    spacing: usize,
    pub kept: Vec<Sweep>,
}

impl Checkpoints {
    pub fn new(board: &Board) -> Self {
        Self { spacing: board.size().height().div_ceil(32).max(4), kept: Vec::new() }
    }

    /// Takes the sweeps in order, from second 0.
    pub fn offer(&mut self, sweep: &Sweep) {
        if (sweep.second as usize).is_multiple_of(self.spacing) {
            self.kept.push(sweep.clone());
        }
    }

    /// The latest checkpoint that is not after `second`.
    pub fn before(&self, second: Second) -> &Sweep {
        &self.kept[second as usize / self.spacing]
    }
}
