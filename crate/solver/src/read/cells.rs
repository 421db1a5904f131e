//! Rows of characters to a board. Comparing a row with a symbol gives
//! the bits of that symbol's cell set. Only what is left over is looked at singly.

use alloc::{borrow::Cow, vec::Vec};
use core::convert::Infallible;

use super::block::Block;
use super::ends;
use super::error::checked_size;
use super::lanes::Lanes;
use super::line::Line;
use super::{Note, NoteKind, ReadError, ReadErrorKind};
use crate::grid::ones;
use crate::{Board, Cell, Format, Plane, Size, Thing};

/// The rows of a block, with the prefix taken as a comment mark or as a cell.
pub struct Rows<'a> {
    block: &'a Block<'a>,
    pub cells: Vec<Cow<'a, [u8]>>,
}

impl<'a> Rows<'a> {
    pub fn new(block: &'a Block<'a>) -> Self {
        let cells = |line: &'a Line| match line.prefix {
            Some(prefix) if block.prefix.is_none() => {
                [&prefix.mark().as_bytes()[..1], line.cells()].concat().into()
            }
            _ => line.cells().into(),
        };
        Self { block, cells: block.rows.iter().map(cells).collect() }
    }

    /// The line and column of `cell` in the text.
    pub fn place(&self, cell: Cell) -> (usize, usize) {
        let line = &self.block.rows[cell.row];
        (line.text.line, line.glyph(cell.col, self.block.prefix.is_none()).column)
    }

    pub fn error(&self, cell: Cell, kind: ReadErrorKind) -> ReadError {
        let (line, column) = self.place(cell);
        kind.at(line, column)
    }

    /// The first character that `format` does not have, as an error.
    pub fn unknown_character(&self, format: Format) -> Option<ReadError> {
        self.block.rows.iter().zip(&self.cells).find_map(|(line, cells)| {
            unknown_character(line, cells, self.block.prefix.is_none(), format)
        })
    }

    /// The board that these rows draw. They must all be as long as the first.
    pub fn board(&self, format: Format, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
        let origin = Cell::new(0, 0);
        let size = checked_size(self.cells[0].len(), self.cells.len())
            .map_err(|kind| self.error(origin, kind))?;
        let most = format.problem().syntax.longest_side();
        if size.longest_side() > most {
            let kind = ReadErrorKind::FormatLimit { found: size.longest_side(), most, format };
            return Err(self.error(origin, kind));
        }
        let mut drawing = Drawing { board: Board::new(size), runner: None, other_case: None };
        let symbol =
            |plane: Plane| Some((plane, u8::try_from(format.symbol(plane.thing())?).ok()?));
        let symbols: Vec<_> = Plane::ALL.into_iter().filter_map(symbol).collect();
        let mut leftovers = [0; Size::MAX_SIDE / 64];
        for (row, cells) in self.cells.iter().enumerate() {
            drawing.draw_common(&symbols, row, cells, &mut leftovers);
            for (word, &bits) in leftovers[..cells.len().div_ceil(64)].iter().enumerate() {
                for col in ones(bits).map(|bit| word * 64 + bit) {
                    drawing.draw_one(self, format, Cell::new(row, col), cells[col])?;
                }
            }
        }
        notes.extend(drawing.other_case.map(|cell| {
            let (line, column) = self.place(cell);
            NoteKind::OtherCase.at(line, column)
        }));
        let Drawing { mut board, runner, .. } = drawing;
        if let Some(cell) = board.stray_blizzard() {
            let found = size.longest_side();
            let is_too_large = found > Board::MAX_BLIZZARD_SIDE;
            let kind = if is_too_large {
                ReadErrorKind::BlizzardLimit { found }
            } else {
                ReadErrorKind::BlizzardInRing
            };
            return Err(self.error(cell, kind));
        }
        board.runner = ends::find(self, format, &mut board, runner)?;
        Ok(board)
    }
}

/// The first of `cells`, which `line` holds, that `format` does not have.
pub fn unknown_character(
    line: &Line,
    cells: &[u8],
    prefix_is_cell: bool,
    format: Format,
) -> Option<ReadError> {
    let index = cells.iter().position(|&byte| thing(format, byte).is_none())?;
    let glyph = line.glyph(index, prefix_is_cell);
    let found = match glyph.char {
        c if c.is_ascii_graphic() || c.is_alphanumeric() => alloc::format!("'{c}'"),
        c => alloc::format!("U+{:04X}", u32::from(c)),
    };
    let kind = ReadErrorKind::UnknownCharacter { found, expected: format.alphabet(), format };
    Some(kind.at(line.text.line, glyph.column))
}

fn thing(format: Format, byte: u8) -> Option<(u8, Thing)> {
    format
        .problem()
        .syntax
        .symbols
        .iter()
        .copied()
        .find(|(symbol, _)| symbol.eq_ignore_ascii_case(&byte))
}

struct Drawing {
    board: Board,
    runner: Option<Cell>,
    other_case: Option<Cell>,
}

impl Drawing {
    /// Draws what lies in one plane, and marks what is not that, nor floor.
    fn draw_common(
        &mut self,
        symbols: &[(Plane, u8)],
        row: usize,
        cells: &[u8],
        leftovers: &mut [u64],
    ) {
        let Ok(()) = Lanes::each::<Infallible>(cells, |word, lanes| {
            let mut known = lanes.matching(b'.');
            for &(plane, symbol) in symbols {
                let bits = lanes.matching(symbol);
                // Memory that is never written costs nothing.
                if bits != 0 {
                    *self.board.plane_mut(plane).word_mut(row, word) = bits;
                    known |= bits;
                }
                if known == u64::MAX {
                    break;
                }
            }
            leftovers[word] = !known;
            Ok(())
        });
    }

    fn draw_one(
        &mut self,
        rows: &Rows,
        format: Format,
        cell: Cell,
        byte: u8,
    ) -> Result<(), ReadError> {
        let Some((symbol, thing)) = thing(format, byte) else {
            return rows.unknown_character(format).map_or(Ok(()), Err);
        };
        if symbol != byte {
            self.other_case.get_or_insert(cell);
        }
        if thing != Thing::Runner {
            self.board.put(cell, thing);
        } else if let Some(first) = self.runner.replace(cell) {
            return Err(rows.error(cell, ReadErrorKind::TwoRunners { other: rows.place(first).0 }));
        }
        Ok(())
    }
}
