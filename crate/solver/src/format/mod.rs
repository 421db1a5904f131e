//! The text formats: their table, and writing maps and answers in them.

mod answer;
mod fit;
mod judge;
pub(crate) mod problem;
mod table;
mod write;

use alloc::string::String;
use core::{fmt, ops::RangeInclusive, str::FromStr};

use crate::{Moves, Thing};
pub use fit::Misfit;
pub use judge::Judge;
pub use table::Format;

impl Format {
    /// The format's name, such as `joe-cases`.
    #[must_use]
    pub const fn name(self) -> &'static str {
        self.problem().name
    }

    /// Other names that [`str::parse`] accepts, such as problem numbers.
    #[must_use]
    pub const fn aliases(self) -> &'static [&'static str] {
        self.problem().aliases
    }

    /// Whether a file starts with the number of its cases.
    #[must_use]
    pub const fn has_case_count(self) -> bool {
        self.problem().syntax.counted
    }

    /// The `moves` setting of all its maps, or `None` if each map says.
    #[must_use]
    pub const fn moves(self) -> Option<Moves> {
        self.problem().rules.moves
    }

    /// The lengths of side that the problem's judge allows.
    #[must_use]
    pub fn judge_sides(self) -> RangeInclusive<usize> {
        self.judge().sides.clone()
    }

    /// The character that stands for `thing`, if there is one.
    #[must_use]
    pub fn symbol(self, thing: Thing) -> Option<char> {
        self.problem().syntax.symbols.iter().find(|pair| pair.1 == thing).map(|pair| pair.0.into())
    }

    /// The format's characters, with spaces between.
    pub(crate) fn alphabet(self) -> String {
        self.problem().syntax.symbols.iter().flat_map(|pair| [' ', pair.0.into()]).skip(1).collect()
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        let is_named = |format: &&Self| {
            format
                .aliases()
                .iter()
                .chain([&format.name()])
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::ALL
            .iter()
            .find(is_named)
            .copied()
            .ok_or_else(|| UnknownFormat(crate::map::printable(name)))
    }
}

/// A name that no format has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownFormat(String);

impl fmt::Display for UnknownFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "no format is called \"{}\"; expected one of", self.0)?;
        Format::ALL.iter().try_for_each(|format| write!(f, " {format}"))
    }
}

impl core::error::Error for UnknownFormat {}
