use alloc::string::String;

use crate::Board;

/// A board and its title: what a case in a file, or a link, holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Map {
    /// The cells and the `moves` setting.
    pub board: Board,
    /// The title, which may be empty.
    pub title: Title,
}

impl From<Board> for Map {
    fn from(board: Board) -> Self {
        Self { board, title: Title::default() }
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
        let printable = printable(text);
        let title = printable.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        (title.chars().count() <= Self::MAX_CHARS).then(|| Self(title.into()))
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

/// `text` with a space for whatever could steer a terminal, break the line or reorder it.
pub(crate) fn printable(text: &str) -> String {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if steers(c) { ' ' } else { c }).collect()
}
