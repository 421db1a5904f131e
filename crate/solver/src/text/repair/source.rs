//! Cuts the text into trimmed, numbered lines. Blank lines are only counted.

use alloc::{borrow::Cow, boxed::Box, string::String, vec::Vec};
use core::ops::Range;

use crate::text::decode::{Piece, Pieces};
use crate::text::{MAX_BYTES, Note, NoteKind, ReadError, ReadErrorKind};

/// Room for the link of the largest map. Other lines have a far lower limit.
const LONGEST_LINE: usize = 12 << 20;

/// A wrapping shows within this many bytes.
const PEEKED: usize = 16 << 10;
/// A text must be whole in memory to be unwrapped.
const LONGEST_WRAPPED: usize = 4 << 20;

/// A line that is not blank.
#[derive(Clone, Default)]
pub struct Text<'a> {
    pub line: usize,
    /// The column of the first byte.
    pub column: usize,
    /// The blank lines before it.
    pub gap: usize,
    pub bytes: Cow<'a, [u8]>,
    pub origin: Origin,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Line,
    /// It stands for code or markup that was taken away, and ends a map as a label does.
    Wrapping,
    /// It is the digits of an inner list, and so a row.
    List,
    /// It is the number after a list, which says how many walls may be broken.
    Breaks,
}

impl Text<'_> {
    pub fn wrapping(line: usize) -> Self {
        Self { line, origin: Origin::Wrapping, ..Self::default() }
    }

    /// The same line, which borrows nothing.
    pub fn copied<'a>(&self) -> Text<'a> {
        Text { bytes: self.bytes.to_vec().into(), ..*self }
    }

    pub fn as_str(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(&self.bytes)
    }

    /// Whether some of its bytes were not valid in the input's encoding.
    pub fn is_garbled(&self) -> bool {
        !self.bytes.is_ascii() && self.as_str().contains(char::REPLACEMENT_CHARACTER)
    }

    /// The start of the line, fit for a message.
    pub fn excerpt(&self) -> String {
        const LONGEST: usize = 40;
        let text = self.as_str();
        let cut = text.char_indices().nth(LONGEST).map_or(text.len(), |(at, _)| at);
        crate::map::printable(&text[..cut]) + if cut < text.len() { "…" } else { "" }
    }

    pub fn error(&self, kind: ReadErrorKind) -> ReadError {
        kind.at(self.line, self.column)
    }

    pub fn note(&self, kind: NoteKind) -> Note {
        kind.at(self.line, self.column)
    }
}

pub struct Source<'a> {
    pieces: Pieces<'a>,
    chunk: Cow<'a, [u8]>,
    at: usize,
    bytes_read: usize,
    line: usize,
    after_cr: bool,
    /// The lines that take the place of the pieces, the last first.
    unwrapped: Option<Vec<Text<'a>>>,
    pub notes: Vec<Note>,
}

impl<'a> Source<'a> {
    pub fn new(pieces: Pieces<'a>) -> Self {
        let (chunk, notes) = (Cow::default(), Vec::new());
        Self {
            pieces,
            chunk,
            at: 0,
            bytes_read: 0,
            line: 1,
            after_cr: false,
            unwrapped: None,
            notes,
        }
    }

    /// A copy of the start of the text.
    pub fn peek_start(&mut self) -> Vec<u8> {
        self.peek(PEEKED, |pieces, _| {
            pieces.iter().flat_map(|piece| piece.utf8.iter().copied()).take(PEEKED).collect()
        })
    }

    /// What `look` makes of the whole text, if that is short enough to be unwrapped.
    pub fn peek_whole<T>(&mut self, look: impl FnOnce(&[&[u8]]) -> T) -> Option<T> {
        self.peek(LONGEST_WRAPPED, |pieces, is_whole| {
            is_whole.then(|| look(&pieces.iter().map(|piece| &*piece.utf8).collect::<Vec<_>>()))
        })
    }

    /// Shows `look` the pieces that hold the first `bytes` of the input, and whether they are all.
    fn peek<T>(&mut self, bytes: usize, look: impl FnOnce(&[Piece], bool) -> T) -> T {
        let mut held: Vec<Piece> = Vec::new();
        let mut length = 0;
        while length <= bytes {
            let Some(piece) = self.pieces.next() else { break };
            length += piece.input_bytes;
            held.push(piece);
        }
        let seen = look(&held, length <= bytes);
        let rest = core::mem::replace(&mut self.pieces, Box::new(core::iter::empty()));
        self.pieces = Box::new(held.into_iter().chain(rest));
        seen
    }

    pub fn replace(&mut self, mut lines: Vec<Text<'a>>) {
        lines.reverse();
        self.unwrapped = Some(lines);
    }

    pub fn next(&mut self) -> Result<Option<Text<'a>>, ReadError> {
        if let Some(lines) = &mut self.unwrapped {
            return Ok(lines.pop());
        }
        let first = self.line;
        while let Some(column) = self.skip_space()? {
            let mut bytes = self.rest_of_line()?;
            if let Some(kept) = bytes.trim_ascii_end().strip_suffix(b"\x1a") {
                self.notes.truncate(2);
                self.notes.push(NoteKind::CtrlZ.at(self.line, column + kept.len()));
                bytes = kept.to_vec().into();
            }
            let length = bytes.trim_ascii_end().len();
            if length > 0 {
                let gap = (self.line - first).saturating_sub(1);
                return Ok(Some(Text {
                    line: self.line,
                    column,
                    gap,
                    bytes: cut(&bytes, 0..length),
                    origin: Origin::Line,
                }));
            }
        }
        Ok(None)
    }

    /// `error`, unless the input is over its own limit, which is the likelier cause.
    pub fn refuse(&mut self, error: ReadError) -> ReadError {
        loop {
            match self.refill() {
                Ok(true) => {}
                Ok(false) => return error,
                Err(too_large) => return too_large,
            }
        }
    }

    /// Moves to the next byte that is no white space, and returns its column.
    fn skip_space(&mut self) -> Result<Option<usize>, ReadError> {
        let mut column = 1;
        loop {
            for (offset, &byte) in self.chunk[self.at..].iter().enumerate() {
                let after_cr = core::mem::replace(&mut self.after_cr, byte == b'\r');
                match byte {
                    b'\n' if after_cr => {}
                    b'\n' | b'\r' => (self.line, column) = (self.line + 1, 1),
                    b' ' | b'\t' => column += 1,
                    _ => {
                        self.at += offset;
                        return Ok(Some(column));
                    }
                }
            }
            if !self.refill()? {
                return Ok(None);
            }
        }
    }

    fn rest_of_line(&mut self) -> Result<Cow<'a, [u8]>, ReadError> {
        let mut earlier = Vec::new();
        loop {
            let rest = &self.chunk[self.at..];
            let end = memchr::memchr2(b'\n', b'\r', rest);
            let length = end.unwrap_or(rest.len());
            if earlier.len() + length > LONGEST_LINE {
                return Err(self.refuse(ReadErrorKind::LineLimit.at(self.line, 1)));
            }
            let range = self.at..self.at + length;
            self.at = range.end;
            if end.is_some() && earlier.is_empty() {
                return Ok(cut(&self.chunk, range));
            }
            earlier.extend_from_slice(&self.chunk[range]);
            if end.is_some() || !self.refill()? {
                return Ok(earlier.into());
            }
        }
    }

    fn refill(&mut self) -> Result<bool, ReadError> {
        (self.chunk, self.at) = (Cow::default(), 0);
        let Some(piece) = self.pieces.next() else { return Ok(false) };
        self.bytes_read = self.bytes_read.saturating_add(piece.input_bytes);
        if self.bytes_read > MAX_BYTES {
            return Err(ReadErrorKind::InputLimit.at(self.line, 1));
        }
        self.notes.extend(piece.mark.map(|note| note.at(1, 1)));
        self.chunk = piece.utf8;
        Ok(true)
    }
}

/// Part of `bytes`, still borrowed if they were.
fn cut<'a>(bytes: &Cow<'a, [u8]>, range: Range<usize>) -> Cow<'a, [u8]> {
    match bytes {
        Cow::Borrowed(bytes) => bytes[range].into(),
        Cow::Owned(bytes) => bytes[range].to_vec().into(),
    }
}
