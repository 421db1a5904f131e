use alloc::{string::String, vec::Vec};

use crate::{Format, LinkError, Misfit, Size, Thing};

/// Why a text could not be read, and where. It prints as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {kind}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// What is wrong.
    pub kind: ReadErrorKind,
}

/// What is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum ReadErrorKind {
    #[error("found no map; expected rows of cells, such as #.@.*")]
    NoMap,
    #[error("found binary data, so this is not a text file; expected rows of cells")]
    NotText,
    #[error("found {found} in a row; expected one of {expected} (format {format})")]
    UnknownCharacter { found: String, expected: String, format: Format },
    #[error("found {} in this row; expected {expected}", count(*.found, "cell"))]
    RowLength { found: usize, expected: usize },
    #[error("the size line says {first} {second}, but found {} of {}", count(*.rows, "row"), count(*.cols, "cell"))]
    SizeMismatch { first: usize, second: usize, rows: usize, cols: usize },
    #[error("found no rows under this line; expected a map")]
    NoRows,
    #[error("found a remark after a row; expected its cells alone")]
    Remark,
    #[error("found no runner in this map; expected one {expected}")]
    NoRunner { expected: char },
    #[error("found a second runner; expected only the one on line {other}")]
    TwoRunners { other: usize },
    #[error("found no exit in this map; expected a {expected} (format {format})")]
    NoExit { expected: char, format: Format },
    #[error(
        "found a rock on the start; expected the bottom left cell to be free (format {format}, which draws no runner)"
    )]
    RockOnStart { format: Format },
    #[error("found a single cell; expected room for a start and an exit (format {format})")]
    SingleCell { format: Format },
    #[error("the case count says {expected}, but found only {found}")]
    FewerCases { found: usize, expected: usize },
    #[error("found one more case; expected only the {expected} that the case count says")]
    MoreCases { expected: usize },
    #[error("found \"{found}\"; expected {expected}")]
    BadSetting { found: String, expected: &'static str },
    #[error("found a second {name}: line; expected one a map")]
    RepeatedSetting { name: &'static str },
    #[error("found moves: {found}; expected {expected} (format {format})")]
    WrongMoves { found: usize, expected: usize, format: Format },
    #[error("this reads as {first} or as {second}, with different answers; choose with --format")]
    Ambiguous { first: Format, second: Format },
    #[error("{cause}")]
    BadLink { cause: LinkError },
    #[error("found two links in this line; expected one a line")]
    TwoLinks,
    #[error("format {format} cannot hold this link's map: {misfit}")]
    LinkMisfit { format: Format, misfit: Misfit },
    #[error("found a side of {}{found} cells; the limit is 1 to 4,096", if *.found == ENDLESS { "at least " } else { "" })]
    SideLimit { found: usize },
    #[error("found a line of over 64 KiB; the limit for a side is 4,096 cells")]
    LineLimit,
    #[error("found over 4 MiB of text that is no map; that is the limit between two cases")]
    LabelLimit,
    #[error("the input is over the limit of 256 MiB")]
    InputLimit,
    #[error("the input is over the limit of 100,000 cases")]
    CaseLimit,
    #[error("the title is over the limit of 120 characters")]
    TitleLimit,
    #[error("found {found} in a row; expected cells, such as {expected}")]
    StrayCharacter { found: String, expected: String },
    #[error("found text before a row; expected its cells on a line of their own")]
    TextBeforeRow,
    #[error("found a blizzard in the outermost ring of cells; expected it further in")]
    BlizzardInRing,
    #[error("found a blizzard on a map with a side of {found}; with blizzards the limit is 256")]
    BlizzardLimit { found: usize },
    #[error("found a side of {found} cells; the limit is {most} (format {format})")]
    FormatLimit { found: usize, most: usize, format: Format },
    #[error("found {} in this row; expected one, for the start on top and the exit below (format {format})", count(*.found, "gap"))]
    Gaps { found: usize, format: Format },
    #[error(
        "this corner is not free; expected the start and the exit to be {} (format {format})",
        .format.symbol(Thing::Floor).unwrap_or_default()
    )]
    CornerTaken { format: Format },
    #[error("found exits: burn; format {format} has no such setting")]
    WrongExits { format: Format },
    #[error("found {found} in a list; expected {expected}")]
    BadList { found: String, expected: &'static str },
    #[error("the list ends here; expected it to go on to ]]")]
    UnclosedList,
    #[error("found no list; expected one such as [[0,2,0],[0,1,0]], in a text of at most 4 MiB")]
    NoList,
    #[error("found characters that are not UTF-8 in a row; save the file as UTF-8")]
    NotUtf8,
    #[error("found no K, the number of walls that may be broken; expected it {} (format {format})", if .format.problem().syntax.is_list() { "after the list, as in [[0,1],[1,0]], k = 1" } else { "as the third number of the size line" })]
    NoBreaks { format: Format },
    #[error("found a third number in the size line; expected two (format {format})")]
    ThirdNumber { format: Format },
    #[error("found breaks: {found}; expected {expected} (format {format})")]
    WrongBreaks { found: usize, expected: usize, format: Format },
    #[error(
        "found breaks on a map with a hazard or no runner; expected walls, a runner and exits alone"
    )]
    BreaksAmongHazards,
    #[error(
        "found too many breaks; cells × breaks may come to 60,000,000, so the limit here is {most}"
    )]
    BreakLimit { most: usize },
    #[error("found runner: none; format {format} has a runner")]
    WrongRunner { format: Format },
    #[error("found more than walls and fire on a map with runner: none")]
    NeedsRunner,
    #[error("this list is no map of format {format}; choose its problem with --format: {}", names(.others))]
    WhichList { format: Format, others: Vec<Format> },
    #[error(
        "found a digit, where blizzards overlap; their directions are unknown, so copy the valley as it is at minute 0"
    )]
    OverlappingBlizzards,
    #[error("found E away from the start; expected the valley as it is at minute 0, or a runner @")]
    RunnerInValley,
    #[error("this valley has no {} wall; expected a row of # with one gap, {}", if *.on_top { "top" } else { "bottom" }, if *.on_top { "above the blizzards" } else { "below the blizzards" })]
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    OpenValley { on_top: bool },
}

/// A longer side is reported as this, so that a number too large to parse is not misquoted.
const ENDLESS: usize = 1_000_000_000;

pub fn names(formats: &[Format]) -> String {
    formats.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

fn count(number: usize, thing: &str) -> String {
    alloc::format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

impl ReadErrorKind {
    /// This error at a place.
    #[doc(hidden)]
    #[must_use]
    pub const fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { line, column, kind: self }
    }
}

/// The size with these sides, or the error that names the limit.
pub fn checked_size(width: usize, height: usize) -> Result<Size, ReadErrorKind> {
    let found = if width == 0 || height == 0 { 0 } else { width.max(height).min(ENDLESS) };
    Size::new(width, height).ok_or(ReadErrorKind::SideLimit { found })
}
