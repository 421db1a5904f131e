use core::ops::Range;

use super::{Position, sweep::Sweep};
use crate::{Board, Cell, CellSet, Move};

/// The cells that the search aims for: the exits, or with none, the border.
pub(crate) struct Goal<'a> {
    board: &'a Board,
    cells: CellSet,
    rows: Range<usize>,
    is_border: bool,
}

impl<'a> Goal<'a> {
    pub fn new(board: &'a Board) -> Self {
        let mut cells = board.exits.clone();
        let is_border = cells.is_empty();
        if is_border {
            let (width, height) = (board.size().width(), board.size().height());
            let sides = (0..height).flat_map(|row| [(row, 0), (row, width - 1)]);
            let ends = (0..width).flat_map(|col| [(0, col), (height - 1, col)]);
            sides.chain(ends).for_each(|(row, col)| cells.set(Cell::new(row, col), true));
        }
        Self { board, rows: cells.trim(cells.all_rows()), cells, is_border }
    }

    /// The first goal cell in the reach.
    pub fn met_by(&self, sweep: &Sweep) -> Option<Cell> {
        let reach = &sweep.reach;
        let rows = self.rows.start.max(reach.rows.start)..self.rows.end.min(reach.rows.end);
        let pairs = reach.cells.rows(&rows).iter().zip(self.cells.rows(&rows));
        if pairs.fold(0, |shared, (ours, theirs)| shared | ours & theirs) == 0 {
            return None;
        }
        self.cells.cells().find(|&cell| reach.cells.contains(cell))
    }

    /// The cells that are one move from out. With no rocks left, that move is always safe.
    pub fn doorstep(self) -> CellSet {
        if self.is_border {
            self.cells
        } else {
            self.cells.grown(self.board.moves, &self.board.fuel())
        }
    }
}

impl Position {
    /// The move that takes the runner out from a goal or doorstep cell, unless it is out already.
    pub fn last_move(self, board: &Board) -> Option<Move> {
        if board.exits.contains(self.cell) {
            return None;
        }
        let to = |step| board.size().neighbour(self.cell, step);
        let mut steps = board.moves.steps();
        let to_exit =
            steps.clone().find(|&step| to(step).is_some_and(|to| board.exits.contains(to)));
        to_exit.or_else(|| steps.find(|&step| to(step).is_none()))
    }
}
