//! Hands a block's rows to the parser, and turns the cell of an error into a line and a column.

use alloc::{borrow::Cow, vec::Vec};

use super::block::Block;
use super::line::Line;
use super::setting::Setting;
use crate::text::parse::{ParseError, parse};
use crate::text::{Note, NoteKind, ReadError, ReadErrorKind};
use crate::{Board, Cell, Format};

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

    /// The first character that `format` has in neither letter case, as an error.
    pub fn unknown_character(&self, format: Format) -> Option<ReadError> {
        self.block.rows.iter().zip(&self.cells).find_map(|(line, cells)| {
            unknown_character(line, cells, self.block.prefix.is_none(), format)
        })
    }

    /// The board that these rows draw. They must all be as long as the first.
    pub fn board(&self, format: Format, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
        let may_lack_runner = self.block.has_setting(|it| matches!(it, Setting::NoRunner));
        let mut parsed = parse(format, &self.cells, may_lack_runner);
        if let Err(ParseError::UnknownSymbol(cell)) = parsed
            && own_case(format, self.cells[cell.row][cell.col]).is_some()
        {
            let (line, column) = self.place(cell);
            notes.push(NoteKind::OtherCase.at(line, column));
            let repair = |&byte: &u8| own_case(format, byte).unwrap_or(byte);
            let rows = self.cells.iter().map(|row| row.iter().map(repair).collect());
            parsed = parse(format, &rows.collect::<Vec<_>>(), may_lack_runner);
        }
        parsed.map_err(|error| match error {
            ParseError::UnknownSymbol(Cell { row, col }) => {
                unknown_at(&self.block.rows[row], col, self.block.prefix.is_none(), format)
            }
            ParseError::TwoRunners { first, second } => {
                self.error(second, ReadErrorKind::TwoRunners { other: self.place(first).0 })
            }
            ParseError::At(cell, kind) => self.error(cell, kind),
        })
    }
}

/// The first of `cells`, which `line` holds, that `format` has in neither letter case.
pub fn unknown_character(
    line: &Line,
    cells: &[u8],
    prefix_is_cell: bool,
    format: Format,
) -> Option<ReadError> {
    let index = cells.iter().position(|&byte| own_case(format, byte).is_none())?;
    Some(unknown_at(line, index, prefix_is_cell, format))
}

fn unknown_at(line: &Line, index: usize, prefix_is_cell: bool, format: Format) -> ReadError {
    let glyph = line.glyph(index, prefix_is_cell);
    let found = match glyph.char {
        c if c.is_ascii_graphic() || c.is_alphanumeric() => alloc::format!("'{c}'"),
        c => alloc::format!("U+{:04X}", u32::from(c)),
    };
    let kind = ReadErrorKind::UnknownCharacter { found, expected: format.alphabet(), format };
    kind.at(line.text.line, glyph.column)
}

/// The format's symbol that `byte` is, in either letter case.
fn own_case(format: Format, byte: u8) -> Option<u8> {
    let mut symbols = format.problem().syntax.symbols.iter().map(|pair| pair.0);
    symbols.find(|symbol| symbol.eq_ignore_ascii_case(&byte))
}
