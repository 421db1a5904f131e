//! The whole reach, moved on by one second, 64 cells at a time:
//!
//! ```text
//! fire'  = grow(fire) & fuel
//! reach' = grow(reach) & open & !fire' & !rocks & !lowered(rocks)
//! rocks' = lowered(rocks) & open
//! ```
//!
//! The rocks are not moved in memory: they stay in their starting rows, and are read `second`
//! rows higher up. Each set knows which rows it occupies, and no loop visits the others.

use core::ops::Range;

use crate::grid::combine;
use crate::{Board, CellSet, Moves, Second};

/// What a sweep needs that never changes, and its scratch space.
pub(crate) struct Terrain {
    moves: Moves,
    open: CellSet,
    fuel: CellSet,
    /// Whether the runner enters exits, or is kept to the cells that can burn.
    exits_open: bool,
    has_walls: bool,
    scratch: CellSet,
    /// Rows outside this window are left stale. See [`Terrain::focus`].
    window: Range<usize>,
}

impl Terrain {
    pub fn new(board: &Board) -> Self {
        let open = board.walls().complement();
        let (scratch, window) = (CellSet::new(board.size()), open.all_rows());
        Self {
            moves: board.moves,
            open,
            fuel: board.fuel(),
            exits_open: true,
            has_walls: !board.walls().is_empty(),
            scratch,
            window,
        }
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
        if rows.is_empty() {
            0..0
        } else {
            overlap(&(rows.start.saturating_sub(1)..rows.end + 1), &self.window)
        }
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
    /// The rocks that are still falling, in their starting rows.
    rocks: Layer,
}

impl Sweep {
    pub fn new(board: &Board) -> Self {
        Self::from_layers(
            [CellSet::of(board.size(), board.runner), board.fire().clone(), board.rocks().clone()]
                .map(Layer::new),
        )
    }

    /// A sweep that counts its seconds from 0.
    pub fn from_layers([reach, fire, rocks]: [Layer; 3]) -> Self {
        Self { second: 0, reach, fire, rocks }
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
        let inputs = [grown, terrain.fuel.rows(&rows)];
        combine(self.fire.cells.rows_mut(&rows), inputs, |_, [grown, fuel]| grown & fuel);
        self.fire.rows = self.fire.cells.trim(rows);
    }

    fn move_runner(&mut self, terrain: &mut Terrain) {
        let rows = terrain.around(&self.reach.rows);
        self.reach.cells.grow_into(terrain.scratch.rows_mut(&rows), &rows, terrain.moves);
        let open = if terrain.exits_open { &terrain.open } else { &terrain.fuel };
        // No rock is left in the first `second` rows.
        let fallen = self.second as usize;
        let split = fallen.clamp(rows.start, rows.end);
        let (clear, below) = (rows.start..split, split..rows.end);
        let (reach, grown, rocks) = (&mut self.reach.cells, &terrain.scratch, &self.rocks.cells);
        let inputs = [grown.rows(&clear), open.rows(&clear)];
        combine(reach.rows_mut(&clear), inputs, |_, [grown, open]| grown & open);
        if !below.is_empty() {
            let started = below.start - fallen..below.end - fallen;
            let inputs = [
                grown.rows(&below),
                open.rows(&below),
                rocks.rows(&started),
                rocks.above(&started),
            ];
            combine(reach.rows_mut(&below), inputs, |_, [grown, open, rocks, falling]| {
                grown & open & !(rocks | falling)
            });
        }
        let burning = overlap(&rows, &self.fire.rows);
        let fire = self.fire.cells.rows(&burning);
        combine(reach.rows_mut(&burning), [fire], |reach, [fire]| reach & !fire);
        self.reach.rows = reach.trim(rows);
    }

    fn drop_rocks(&mut self, terrain: &Terrain) {
        let fallen = self.second as usize + 1;
        let window = &terrain.window;
        let started = overlap(
            &self.rocks.rows,
            &(window.start.saturating_sub(fallen)..window.end.saturating_sub(fallen)),
        );
        if terrain.has_walls && !started.is_empty() {
            let open = terrain.open.rows(&(started.start + fallen..started.end + fallen));
            combine(self.rocks.cells.rows_mut(&started), [open], |rocks, [open]| rocks & open);
        }
        self.rocks.rows = self.rocks.cells.trim(started);
    }
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> Range<usize> {
    let (start, end) = (a.start.max(b.start), a.end.min(b.end));
    if start < end { start..end } else { 0..0 }
}

/// The seconds between checkpoints, of which there are some thirty. Keeping every second of the
/// largest map would take 8 GiB, so the seconds between are computed again when needed.
pub(crate) fn spacing(board: &Board) -> Second {
    Second::try_from(board.size().height().div_ceil(32).max(4)).unwrap_or(Second::MAX)
}
