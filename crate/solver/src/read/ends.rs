//! Finds the runner and the exit of a drawn board, which some formats leave out of the text.

use super::cells::Rows;
use super::{ReadError, ReadErrorKind};
use crate::format::problem::{Goal, gaps};
use crate::{Board, Cell, Format, Plane, Thing};

const ORIGIN: Cell = Cell::new(0, 0);

/// The runner's cell. An exit that is implied is added to `board`.
pub fn find(
    rows: &Rows,
    format: Format,
    board: &mut Board,
    drawn: Option<Cell>,
) -> Result<Cell, ReadError> {
    let symbol = |thing| format.symbol(thing).unwrap_or_default();
    let goal = format.problem().rules.goal;
    if goal.is_implied() {
        return implied(rows, format, board);
    }
    let runner = drawn.ok_or_else(|| {
        rows.error(ORIGIN, ReadErrorKind::NoRunner { expected: symbol(Thing::Runner) })
    })?;
    if goal == Goal::Exit && !board.has(Plane::Exits) {
        return Err(
            rows.error(ORIGIN, ReadErrorKind::NoExit { expected: symbol(Thing::Exit), format })
        );
    }
    Ok(runner)
}

fn implied(rows: &Rows, format: Format, board: &mut Board) -> Result<Cell, ReadError> {
    let Some((start, exit)) = format.problem().rules.goal.ends(board.walls()) else {
        let count = |row| gaps(board.walls(), row).count();
        let row = if count(0) == 1 { board.size().height() - 1 } else { 0 };
        let place = gaps(board.walls(), row).nth(1).unwrap_or(Cell::new(row, 0));
        return Err(rows.error(place, ReadErrorKind::Gaps { found: count(row), format }));
    };
    if start == exit {
        return Err(rows.error(start, ReadErrorKind::SingleCell { format }));
    }
    if board.rocks().contains(start) {
        return Err(rows.error(start, ReadErrorKind::RockOnStart { format }));
    }
    let is_taken = |&cell: &Cell| board.walls().contains(cell) || board.fire().contains(cell);
    if let Some(cell) = [start, exit].into_iter().find(is_taken) {
        return Err(rows.error(cell, ReadErrorKind::CornerTaken { format }));
    }
    board.plane_mut(Plane::Exits).set(exit, true);
    Ok(start)
}
