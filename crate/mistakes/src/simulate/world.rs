//! The world's half of a second, with one mistake bent into it.

use gridescape::{Board, Cell, CellSet, Move, Moves, Second, Size, World};

use crate::Variant as V;

/// The world at `second`, from the one before.
pub fn next_world(variant: Option<V>, board: &Board, now: &World, second: Second) -> World {
    if let Some(variant @ (V::WrapsOverRing | V::WrapsOntoRing | V::NeverWraps)) = variant {
        return blown_astray(variant, board, now);
    }
    let mut next = now.next(board);
    if variant == Some(V::BlizzardsMerge) {
        merge_blizzards(board.size(), &mut next);
    }
    if let Some(variant) = variant {
        next.fire = next_fire(variant, board, &now.fire).unwrap_or(next.fire);
        next.rocks =
            next_rocks(variant, board, [&now.rocks, &next.rocks], second).unwrap_or(next.rocks);
    }
    next
}

/// The cell that a step to index −1 reads.
pub fn wrapped(size: Size, from: Cell, step: Move) -> Option<Cell> {
    let (down, right) = step.offset();
    let row = from.row.checked_add_signed(down).unwrap_or(size.height() - 1);
    let col = from.col.checked_add_signed(right).unwrap_or(size.width() - 1);
    Some(Cell::new(row, col)).filter(|&cell| size.contains(cell))
}

fn blown_astray(variant: V, board: &Board, now: &World) -> World {
    let size = board.size();
    let along = |at: usize, way: isize, side: usize| {
        let to = at.checked_add_signed(way).unwrap_or(side - 1) % side;
        match variant {
            _ if way == 0 => Some(at),
            V::WrapsOverRing => Some(to),
            _ if 0 < to && to < side - 1 => Some(to),
            V::WrapsOntoRing => Some(side - 1 - to),
            _ => None,
        }
    };
    // The true rules move fire and rocks, and must not see a blizzard in the ring.
    let mut next = now.clone();
    next.planes_mut().filter(|pair| pair.0.circles()).for_each(|pair| *pair.1 = CellSet::new(size));
    let mut next = next.next(board);
    for ((plane, cells), (_, before)) in next.planes_mut().zip(now.planes()) {
        let Some((down, right)) = plane.heading().filter(|_| plane.circles()).map(Move::offset)
        else {
            continue;
        };
        let moved = |Cell { row, col }| {
            Some(Cell::new(along(row, down, size.height())?, along(col, right, size.width())?))
        };
        before.cells().filter_map(moved).for_each(|cell| cells.set(cell, true));
    }
    next
}

/// Of the blizzards that meet in a cell, the one from the last cell in reading order is kept.
fn merge_blizzards(size: Size, next: &mut World) {
    let source = |heading: Move, cell: Cell| {
        let (down, right) = heading.offset();
        let back = |at: usize, way: isize, side: usize| {
            1 + (at + side - 3).wrapping_add_signed(-way) % (side - 2)
        };
        Cell::new(back(cell.row, down, size.height()), back(cell.col, right, size.width()))
    };
    for cell in size.cells() {
        let met = next.planes().filter(|(plane, cells)| plane.circles() && cells.contains(cell));
        let kept = met
            .max_by_key(|(plane, _)| plane.heading().map(|heading| source(heading, cell)))
            .map(|pair| pair.0);
        next.planes_mut()
            .filter(|pair| pair.0.circles() && Some(pair.0) != kept)
            .for_each(|(_, cells)| cells.set(cell, false));
    }
}

/// `None` where the fire spreads as it should.
fn next_fire(variant: V, board: &Board, fire: &CellSet) -> Option<CellSet> {
    if !matches!(variant, V::DiagonalFire | V::FireMissesSide(_) | V::FireWraps | V::ExitFloods) {
        return None;
    }
    let variant = Some(variant);
    let mut next = fire.clone();
    for flame in fire.cells() {
        let cells = fire_moves(variant).filter_map(|step| licked(variant, board, flame, step));
        cells.filter(|&cell| burns(variant, board, cell)).for_each(|cell| next.set(cell, true));
    }
    Some(next)
}

pub fn fire_moves(variant: Option<V>) -> impl Iterator<Item = Move> {
    let moves = if variant == Some(V::DiagonalFire) { Moves::Eight } else { Moves::Four };
    moves.steps().filter(move |&step| variant != Some(V::FireMissesSide(step)))
}

/// The cell that a flame tries to light.
pub fn licked(variant: Option<V>, board: &Board, flame: Cell, step: Move) -> Option<Cell> {
    match variant {
        Some(V::FireWraps) => wrapped(board.size(), flame, step),
        _ => board.size().neighbour(flame, step),
    }
}

pub fn burns(variant: Option<V>, board: &Board, cell: Cell) -> bool {
    board.can_burn(cell) || variant == Some(V::ExitFloods) && board.exits().contains(cell)
}

/// `None` where the rocks drop as they should.
fn next_rocks(variant: V, board: &Board, rocks: [&CellSet; 2], second: Second) -> Option<CellSet> {
    let [now, dropped] = rocks;
    let size = board.size();
    let bottom = size.height() - 1;
    let was_in_row = |row, cell: Cell| now.contains(Cell::new(row, cell.col));
    let dropped_or = |stays: &dyn Fn(Cell) -> bool| {
        CellSet::from_fn(size, |cell| dropped.contains(cell) || stays(cell))
    };
    let is_stacked = |cell: Cell| (cell.row..=bottom).all(|row| was_in_row(row, cell));
    Some(match variant {
        V::RocksCarriedOff => CellSet::new(size),
        V::TopRowCopiedDown => CellSet::from_fn(size, |cell| cell.row > 0 && was_in_row(0, cell)),
        V::TopRowKept => dropped_or(&|cell| cell.row == 0 && now.contains(cell)),
        V::RocksRestOnFloor => dropped_or(&|cell| cell.row == bottom && now.contains(cell)),
        V::RocksStack => dropped_or(&is_stacked),
        V::RocksWrapOnce if second as usize > size.height() => now.clone(),
        V::RocksWrap | V::RocksWrapOnce => {
            dropped_or(&|cell| cell.row == 0 && was_in_row(bottom, cell))
        }
        _ => return None,
    })
}
