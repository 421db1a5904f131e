use alloc::string::String;

use crate::{Board, Link};

/// A board, its title and its note: what a case in a file, or a link, holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Map {
    /// The cells and the `moves` setting.
    pub board: Board,
    /// The title, which may be empty.
    pub title: Title,
    /// The note, which may be empty. Only [`Format::Native`](crate::Format::Native) has one.
    pub note: MapNote,
}

impl From<Board> for Map {
    fn from(board: Board) -> Self {
        Self { board, title: Title::default(), note: MapNote::default() }
    }
}

/// One line of at most [`Title::MAX_CHARS`] characters that is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// The longest title, in characters.
    pub const MAX_CHARS: usize = 120;

    /// `text`, trimmed, with a space for each control character. `None` if that is too long.
    #[must_use]
    pub fn new(text: &str) -> Option<Self> {
        one_line(text, Self::MAX_CHARS).map(Self)
    }

    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no title.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// What the maker of a map tells its reader: one line of at most [`MapNote::MAX_CHARS`] characters
/// that is safe to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapNote(String);

impl MapNote {
    /// The longest note, in characters.
    pub const MAX_CHARS: usize = 300;

    /// As [`Title::new`]. A line that has a link is read as that link's map, so the `#` of one
    /// becomes its full-width twin.
    #[must_use]
    pub fn new(text: &str) -> Option<Self> {
        let mut note = one_line(text, Self::MAX_CHARS)?;
        while let Some((hash, _)) = Link::find(note.as_bytes()) {
            note.replace_range(hash..=hash, "＃");
        }
        Some(Self(note))
    }

    /// The text.
    #[must_use]
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether there is no note.
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn one_line(text: &str, most_chars: usize) -> Option<String> {
    let printable = printable(text);
    let line = printable.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    (line.chars().count() <= most_chars).then(|| line.into())
}

/// `text` with a space for whatever could steer a terminal, break the line or reorder it.
pub(crate) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { ' ' } else { c }).collect()
}
