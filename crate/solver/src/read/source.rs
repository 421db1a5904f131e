//! Cuts chunks of bytes into trimmed, numbered lines. Blank lines are only counted.

use alloc::{borrow::Cow, boxed::Box, string::String, vec::Vec};
use core::ops::Range;

use super::encoding::{Utf16, decode_line};
use super::{Note, NoteKind, ReadError, ReadErrorKind, Reader};

/// Room for the link of the largest map. Other lines have a far lower limit.
const LONGEST_LINE: usize = 12 << 20;

/// A wrapping shows within this many bytes.
const PEEKED: usize = 16 << 10;
/// A text must be whole in memory to be unwrapped.
const LONGEST_WRAPPED: usize = 4 << 20;

pub type Chunks<'a> = Box<dyn Iterator<Item = Cow<'a, [u8]>> + 'a>;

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
}

impl Text<'_> {
    pub fn wrapping(line: usize) -> Self {
        Self { line, origin: Origin::Wrapping, ..Self::default() }
    }

    /// The start of the line, fit for a message.
    pub fn excerpt(&self) -> String {
        const LONGEST: usize = 40;
        let text = decode_line(&self.bytes);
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
    chunks: Chunks<'a>,
    chunk: Cow<'a, [u8]>,
    at: usize,
    utf16: Option<Utf16>,
    bytes_read: usize,
    line: usize,
    after_cr: bool,
    /// The lines that take the place of the chunks, the last first.
    unwrapped: Option<Vec<Text<'a>>>,
    pub notes: Vec<Note>,
}

impl<'a> Source<'a> {
    pub fn new(chunks: Chunks<'a>) -> Self {
        let (chunk, notes) = (Cow::default(), Vec::new());
        Self {
            chunks,
            chunk,
            at: 0,
            utf16: None,
            bytes_read: 0,
            line: 1,
            after_cr: false,
            unwrapped: None,
            notes,
        }
    }

    /// A copy of the whole text, if it is short enough to be unwrapped and `start` says it may need that.
    pub fn peek(&mut self, start: fn(&[u8]) -> bool) -> Option<Vec<u8>> {
        let mut held: Vec<Cow<[u8]>> = Vec::new();
        let mut length = 0;
        let mut is_wanted = false;
        while (length < PEEKED || is_wanted) && length <= LONGEST_WRAPPED {
            let Some(chunk) = self.chunks.next() else { break };
            is_wanted |= start(&chunk[..chunk.len().min(PEEKED.saturating_sub(length))]);
            length += chunk.len();
            held.push(chunk);
        }
        let whole = (is_wanted && length <= LONGEST_WRAPPED).then(|| held.concat());
        let rest = core::mem::replace(&mut self.chunks, Box::new(core::iter::empty()));
        self.chunks = Box::new(held.into_iter().chain(rest));
        whole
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
        self.utf16 = None;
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
        let Some(mut chunk) = self.chunks.next() else { return Ok(false) };
        let is_first = self.bytes_read == 0;
        while is_first
            && chunk.len() < 3
            && let Some(more) = self.chunks.next()
        {
            chunk.to_mut().extend_from_slice(&more);
        }
        self.bytes_read = self.bytes_read.saturating_add(chunk.len());
        if self.bytes_read > Reader::MAX_BYTES {
            return Err(ReadErrorKind::InputLimit.at(self.line, 1));
        }
        if is_first {
            self.utf16 = Utf16::from_mark(&chunk);
            let (mark, note) = match self.utf16 {
                Some(_) => (2, Some(NoteKind::Utf16)),
                None if chunk.starts_with("\u{feff}".as_bytes()) => {
                    (3, Some(NoteKind::ByteOrderMark))
                }
                None => (0, None),
            };
            self.notes.extend(note.map(|note| note.at(1, 1)));
            self.at = mark;
        }
        if let Some(utf16) = &mut self.utf16 {
            chunk = utf16.decode(&chunk[core::mem::take(&mut self.at)..]).into();
        }
        self.chunk = chunk;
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
