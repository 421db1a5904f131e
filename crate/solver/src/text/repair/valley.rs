//! Valleys that are copied from the walk-through of their puzzle, which draws more than its input
//! has: `E` for the runner, and a digit where blizzards overlap.

use super::block::Block;
use super::header::{Built, build};
use super::rows::Rows;
use crate::text::alphabet::{has_valley_symbols, is_arrow};
use crate::text::{NoteKind, ReadError, ReadErrorKind};
use crate::{Cell, Format};

/// For rows that did not read as they stand: the valley, or the real cause. `None` if they are no valley.
#[cold]
pub fn mend(block: &Block, rows: &Rows, is_first: bool) -> Option<Result<Built, ReadError>> {
    let is_valley = rows.cells.iter().all(|row| has_valley_symbols(row));
    let find = |is_wanted: fn(u8) -> bool| {
        rows.cells.iter().enumerate().flat_map(move |(row, cells)| {
            let columns = (0..cells.len()).filter(move |&col| is_wanted(cells[col]));
            columns.map(move |col| Cell::new(row, col))
        })
    };
    let mut arrows = find(is_arrow);
    let overlap = find(|byte| byte.is_ascii_digit()).next();
    let first = arrows.next().or(overlap).filter(|_| is_valley && block.size.is_none())?;
    let last = arrows.last().unwrap_or(first);
    let (cell, kind) = match (overlap, find(|byte| byte == b'E').last()) {
        (Some(cell), _) => (cell, ReadErrorKind::OverlappingBlizzards),
        _ if first.row == 0 => (Cell::new(0, 0), ReadErrorKind::OpenValley { on_top: true }),
        _ if last.row + 1 == rows.cells.len() => {
            (Cell::new(last.row, 0), ReadErrorKind::OpenValley { on_top: false })
        }
        (_, Some(cell)) if cell.row > 0 => (cell, ReadErrorKind::RunnerInValley),
        (_, cell) => {
            let (cell, mut mended) = (cell?, Rows::new(block));
            mended.cells[0].to_mut()[cell.col] = b'.';
            let (line, column) = rows.place(cell);
            return Some(build(block, &mended, Format::Blizzards, is_first).map(|mut built| {
                built.notes.push(NoteKind::ValleyStart.at(line, column));
                built
            }));
        }
    };
    Some(Err(rows.error(cell, kind)))
}
