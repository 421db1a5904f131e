//! A rock is in a cell at second `t` when one started `t` rows above, with no wall between.

use crate::{Board, Cell, CellSet, Second};

pub fn holds_rock(board: &Board, cell: Cell, second: Second) -> bool {
    board.size().contains(cell)
        && cell.row.checked_sub(second as usize).is_some_and(|start| {
            board.rocks().contains(Cell::new(start, cell.col))
                && (start..=cell.row).all(|row| !board.walls().contains(Cell::new(row, cell.col)))
        })
}

pub fn at(board: &Board, second: Second) -> CellSet {
    let rocks = board.rocks().lowered(second as usize);
    if rocks.is_empty() {
        return rocks;
    }
    // Each wall shelters `second` rows, its own first. The shelter doubles in length each round.
    let (mut shelter, mut length) = (board.walls().clone(), 1);
    while length < second as usize {
        let more = length.min(second as usize - length);
        shelter.mix(&shelter.lowered(more), |upper, lower| upper | lower);
        length += more;
    }
    rocks.without(&shelter)
}
