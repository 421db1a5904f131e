use alloc::{string::String, vec::Vec};
use core::{fmt, mem::discriminant};

use crate::{Format, Size};

/// Something that was skipped or repaired. It prints as `LINE:COLUMN: note: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What was done.
    pub kind: NoteKind,
}

/// What the reader forgave, though a judge's program might not.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum NoteKind {
    #[error("skipped \"{text}\", which is no part of a map")]
    Skipped { text: String },
    #[error("skipped {lines} more lines that are no part of a map")]
    SkippedMore { lines: usize },
    #[error("skipped a byte order mark")]
    ByteOrderMark,
    #[error("read the text as UTF-16")]
    Utf16,
    #[error("skipped a Ctrl-Z")]
    CtrlZ,
    #[error("skipped the comment mark {mark}")]
    CommentMark { mark: &'static str },
    #[error("skipped the backslash of a Markdown escape")]
    Escape,
    #[error("skipped the text around a link")]
    AroundLink,
    #[error("read a letter in the other case")]
    OtherCase,
    #[error("read … as three dots")]
    Ellipsis,
    #[error("read a full-width character as its ASCII twin")]
    FullWidth,
    #[error("replaced characters in the title that cannot be shown")]
    UnprintableTitle,
    #[error("there is no case count; format {format} starts with one")]
    MissingCount { format: Format },
    #[error("format {format} has no case count")]
    ExtraCount { format: Format },
    #[error("there is no size line; format {format} has one")]
    MissingSize { format: Format },
    #[error("format {format} has no size line")]
    ExtraSize { format: Format },
    #[error("the size line is the wrong way round; format {format} wants {first} {second}")]
    SwappedSize { format: Format, first: usize, second: usize },
    #[error("format {format} has no settings lines")]
    ExtraSetting { format: Format },
    #[error("a second case starts here; format {format} has one a file")]
    SeveralCases { format: Format },
    #[error("the map is {size}; the judge of format {format} allows {}", sides(*.least, *.most))]
    JudgeSize { format: Format, size: Size, least: usize, most: usize },
    #[error("took the map out of the code or markup around it")]
    Unwrapped,
    #[error("the note is over the limit of 300 characters, so it is left out")]
    LongNote,
    #[error("read this list as format {format}; if it is another problem's, choose that with --format: {}", super::error::names(.others))]
    WhichList { format: Format, others: Vec<Format> },
    #[error("read E as the start of the valley")]
    ValleyStart,
}

fn sides(least: usize, most: usize) -> String {
    if least == most {
        alloc::format!("only {most} × {most}")
    } else if least > 1 {
        alloc::format!("sides from {least} to {most}")
    } else {
        alloc::format!("sides up to {most}")
    }
}

impl NoteKind {
    pub(crate) const fn at(self, line: usize, column: usize) -> Note {
        Note { line, column, kind: self }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: note: {}", self.line, self.column, self.kind)
    }
}

/// The notes of one case. Each kind of repair is noted once, and so is a long run of labels.
#[derive(Default)]
pub struct Notes {
    list: Vec<Note>,
    skipped: usize,
}

impl Notes {
    const QUOTED_LINES: usize = 6;

    pub fn add(&mut self, note: Note) {
        if !self.list.iter().any(|old| discriminant(&old.kind) == discriminant(&note.kind)) {
            self.list.push(note);
        }
    }

    pub fn skip(&mut self, line: usize, column: usize, text: impl FnOnce() -> String) {
        self.skipped += 1;
        if self.skipped <= Self::QUOTED_LINES {
            self.list.push(NoteKind::Skipped { text: text() }.at(line, column));
            return;
        }
        self.add(NoteKind::SkippedMore { lines: 0 }.at(line, column));
        for note in &mut self.list {
            if let NoteKind::SkippedMore { lines } = &mut note.kind {
                *lines += 1;
            }
        }
    }

    /// The notes so far, in the order of the text.
    pub fn take(&mut self) -> Vec<Note> {
        let mut sorted: Vec<Note> = Vec::new();
        for note in core::mem::take(self).list {
            let place =
                sorted.partition_point(|old| (old.line, old.column) <= (note.line, note.column));
            sorted.insert(place, note);
        }
        sorted
    }
}

impl Extend<Note> for Notes {
    fn extend<I: IntoIterator<Item = Note>>(&mut self, notes: I) {
        notes.into_iter().for_each(|note| self.add(note));
    }
}
