//! Which formats have a character, as a bit a format, so that one pass tries them all.

use super::chunk::Chunk;
use crate::Format;
use crate::engine::grid::ones;

/// A set of formats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Formats(u64);

/// Arrows are common in labels, so blizzards do not count where it is decided what a row is.
static EXACT: [u64; 256] = table(false);
static WITH_BLIZZARDS: [u64; 256] = table(true);

const fn table(with_blizzards: bool) -> [u64; 256] {
    let mut table = [0; 256];
    let mut format = 0;
    while format < Format::ALL.len() {
        let syntax = &Format::ALL[format].problem().syntax;
        let mut n = 0;
        while n < syntax.symbols.len() {
            let symbol = syntax.symbols[n].0;
            if !is_common_in_labels(symbol) && (with_blizzards || !is_arrow(symbol)) {
                table[symbol as usize] |= Formats::only(Format::ALL[format]).0;
            }
            n += 1;
        }
        format += 1;
    }
    table
}

/// These never make a line a row. A size line above it can.
const fn is_common_in_labels(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'-' | b'B')
}

pub const fn is_arrow(byte: u8) -> bool {
    matches!(byte, b'<' | b'>' | b'^' | b'v' | b'V')
}

/// Whether it could be a row of a valley as the puzzle's walk-through draws it.
pub fn has_valley_symbols(row: &[u8]) -> bool {
    matches!(row, [b'#', _, .., b'#'])
        && row.iter().all(|&byte| is_arrow(byte) || b"#.E234".contains(&byte))
}

impl Formats {
    pub const ALL: Self = Self(u64::MAX >> (64 - Format::ALL.len()));

    /// Those whose rows are lines of digits. A text is read in one of these, or in one of the others.
    pub const OF_DIGITS: Self = {
        let (mut formats, mut n) = (0, 0);
        while n < Format::ALL.len() {
            formats |= (Format::ALL[n].problem().syntax.has_rows_of_digits() as u64) << n;
            n += 1;
        }
        Self(formats)
    };
    pub const OF_SYMBOLS: Self = Self(Self::ALL.0 & !Self::OF_DIGITS.0);

    pub const fn have_digits(self) -> bool {
        !self.and(Self::OF_DIGITS).is_empty()
    }

    pub const fn only(format: Format) -> Self {
        Self(1 << format as u64)
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Format> + Clone {
        Format::ALL.iter().copied().filter(move |&format| !self.and(Self::only(format)).is_empty())
    }

    /// Those of these formats that have all of `bytes`, exactly as written.
    pub fn spelling(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |formats, &byte| formats & EXACT[usize::from(byte)]))
    }

    /// The same, with blizzards.
    pub fn holding(self, bytes: &[u8]) -> Self {
        Self(
            bytes.iter().fold(self.0, |formats, &byte| formats & WITH_BLIZZARDS[usize::from(byte)]),
        )
    }

    /// As [`Formats::spelling`], for a whole line, where `.` and `#` need not be looked at singly.
    pub fn spelling_line(self, line: &[u8]) -> Self {
        let (mut formats, mut hashes) = (self, 0);
        let _ = Chunk::each(line, |word, chunk| {
            hashes |= chunk.matching(b'#');
            for bit in ones(!(chunk.matching(b'.') | chunk.matching(b'#'))) {
                formats = formats.spelling(&[line[word * 64 + bit]]);
            }
            if formats.is_empty() { Err(()) } else { Ok(()) }
        });
        formats.spelling(if hashes == 0 { b"." } else { b"#" })
    }

    /// Those of these formats that have `byte`, in either case.
    pub fn knowing(self, byte: u8) -> Self {
        self.in_either_case(byte, &EXACT)
    }

    /// The same, with blizzards.
    pub fn admitting(self, byte: u8) -> Self {
        self.in_either_case(byte, &WITH_BLIZZARDS)
    }

    fn in_either_case(self, byte: u8, table: &[u64; 256]) -> Self {
        let cases = [byte.to_ascii_lowercase(), byte.to_ascii_uppercase()];
        Self(self.0 & (table[usize::from(cases[0])] | table[usize::from(cases[1])]))
    }
}
