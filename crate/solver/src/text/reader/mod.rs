//! Reads a text one case at a time, and keeps count of them.

mod look_ahead;

use alloc::{borrow::Cow, vec, vec::Vec};
use core::ops::RangeInclusive;

use super::alphabet::Formats;
use super::decode::{self, Pieces};
use super::repair::block::Block;
use super::repair::group::Blocks;
use super::repair::line::{Kind, Line};
use super::repair::rows::Rows;
use super::repair::source::{Source, Text};
use super::repair::{detect, header, valley};
use super::{Note, NoteKind, ReadError, ReadErrorKind};
use crate::{Format, Map, MapNote};
use look_ahead::LookAhead;

/// One map of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The map.
    pub map: Map,
    /// The format that it was read in.
    pub format: Format,
    /// Its number in its input, from 1. A text may have several inputs, each with a case count.
    pub number: usize,
    /// What was skipped or repaired in and around it.
    pub notes: Vec<Note>,
    /// Its lines, from 1, without the case count.
    pub lines: RangeInclusive<usize>,
    /// For editors: those of its lines that are no part of it, and must outlast a rewrite.
    #[doc(hidden)]
    pub strays: Vec<usize>,
    /// For editors: its line is a link that holds other cases too.
    #[doc(hidden)]
    pub shares_line: bool,
}

/// Reads the first case of `text`, in whichever format it is.
///
/// # Errors
/// If the text has no map, or any of its cases is faulty.
pub fn read_one(text: impl AsRef<[u8]>) -> Result<Case, ReadError> {
    let mut reader = Reader::new(text.as_ref());
    let first = reader.next().unwrap_or(Err(ReadErrorKind::NoMap.at(1, 1)))?;
    reader.try_for_each(|case| case.map(drop))?;
    Ok(first)
}

/// The cases of a text, in order. It holds one at a time, and stops after an error.
///
/// ```
/// use gridescape::{Format, Reader};
///
/// let mut outputs = Vec::new();
/// for case in Reader::new(b"2\n3 1\n*.@\n3 3\n###\n#@#\n###\n") {
///     let case = case?;
///     assert_eq!(case.format, Format::Fire);
///     outputs.push(case.format.answer(&case.map.board).1);
/// }
/// assert_eq!(outputs, ["1", "IMPOSSIBLE"]);
/// # Ok::<(), gridescape::ReadError>(())
/// ```
pub struct Reader<'a> {
    blocks: Blocks<'a>,
    forced: Option<Format>,
    /// The format of the rows so far. A link brings its own.
    format: Option<Format>,
    /// The case count, with its line and column.
    count: Option<(usize, usize, usize)>,
    /// The cases of the current input so far, and of those before it.
    cases: usize,
    earlier_cases: usize,
    /// The cases of a link that are still to come, and where that is.
    linked: (vec::IntoIter<(Map, Format)>, Text<'a>),
    look_ahead: LookAhead,
    is_unwrapped: bool,
    finished: bool,
}

impl<'a> Reader<'a> {
    /// The largest input, in bytes.
    pub const MAX_BYTES: usize = super::MAX_BYTES;
    /// The most cases in one input.
    pub const MAX_CASES: usize = super::MAX_CASES;

    /// Reads a text that is all in memory. UTF-8 is not copied.
    #[must_use]
    pub fn new(text: &'a [u8]) -> Self {
        Self::over(decode::whole(text))
    }

    /// For the page, whose browser has decoded the text.
    #[doc(hidden)]
    #[must_use]
    pub fn from_utf8(text: impl Into<Cow<'a, [u8]>>) -> Self {
        Self::over(decode::utf8(text.into()))
    }

    /// Reads a text that arrives in pieces, cut anywhere.
    pub fn from_chunks(chunks: impl Iterator<Item = Vec<u8>> + 'a) -> Self {
        Self::over(decode::stream(chunks))
    }

    /// Forces a format. With `None`, the first case decides.
    #[must_use]
    pub fn with_format(mut self, format: Option<Format>) -> Self {
        (self.forced, self.format) = (format, format);
        self.blocks.restrict(format.map_or(Formats::OF_SYMBOLS, Formats::only));
        self
    }

    /// For the page: reads one case again from its [`Case::lines`], where no number is a count.
    #[doc(hidden)]
    pub fn reread(lines: &[u8], format: Format) -> Result<Map, ReadError> {
        let mut reader = Reader { cases: 1, ..Reader::from_utf8(lines).with_format(Some(format)) };
        if format.problem().syntax.is_list() {
            reader.look_ahead()?;
        }
        reader.read_case()?.map(|case| case.map).ok_or(ReadErrorKind::NoMap.at(1, 1))
    }

    fn over(pieces: Pieces<'a>) -> Self {
        Self {
            blocks: Blocks::new(Source::new(pieces)),
            forced: None,
            format: None,
            count: None,
            cases: 0,
            earlier_cases: 0,
            linked: Default::default(),
            look_ahead: LookAhead::Full,
            is_unwrapped: false,
            finished: false,
        }
    }

    fn read_case(&mut self) -> Result<Option<Case>, ReadError> {
        let is_first = self.cases == 0;
        if let Some(linked) = self.linked.0.next() {
            self.count_case(self.linked.1.line)?;
            return self.linked_case(linked, true).map(Some);
        }
        let Some(mut block) = self.blocks.next(is_first || self.is_input_complete())? else {
            return self.check_end().map(|()| None);
        };
        self.take_count(&block)?;
        self.count_case(block.start().map_or(1, |start| start.line))?;
        if let Some(Line { kind: Kind::Link(link), text, repairs, .. }) = block.link {
            let shares_line = link.cases.len() > 1;
            self.blocks.notes.extend(repairs);
            self.linked = (link.cases.into_iter(), text);
            let first = self.linked.0.next();
            return first.map(|first| self.linked_case(first, shares_line)).transpose();
        }
        let rows = Rows::new(&block);
        let built = match self.format {
            Some(format) => header::build(&block, &rows, format, is_first)
                .map_err(|error| self.offering_other_lists(error)),
            None => detect::detect(&block, &rows, self.blocks.possible()),
        };
        let may_be_valley = self.format.is_none_or(|format| format == Format::Blizzards);
        let built = built.or_else(|error| {
            may_be_valley
                .then(|| valley::mend(&block, &rows, is_first))
                .flatten()
                .unwrap_or(Err(error))
        })?;
        let (format, start) = (built.format, block.start().map_or(1, |start| start.line));
        self.format = Some(format);
        self.blocks.restrict(Formats::only(format));
        self.blocks.notes.extend(built.notes);
        if self.cases == 2 && !format.has_case_count() && !format.has_settings() {
            self.blocks.notes.add(NoteKind::SeveralCases { format }.at(start, 1));
        }
        if let Some(others) = self.other_lists().filter(|_| is_first) {
            self.blocks.notes.add(NoteKind::WhichList { format, others }.at(start, 1));
        }
        if self.is_unwrapped {
            self.blocks.notes.add(NoteKind::Unwrapped.at(start, 1));
        }
        let note = self.blocks.take_note(&mut block, format);
        self.blocks.skip_labels(block.prefix, self.is_input_complete());
        let (first_line, strays) = block.header_lines();
        let lines = first_line..=block.last_line().unwrap_or(start);
        Ok(Some(Case {
            map: Map { note, ..built.map },
            format,
            number: self.cases,
            notes: self.blocks.notes.take(),
            lines,
            strays,
            shares_line: false,
        }))
    }

    fn linked_case(
        &mut self,
        (mut map, own): (Map, Format),
        shares_line: bool,
    ) -> Result<Case, ReadError> {
        let (format, place) = (self.forced.unwrap_or(own), &self.linked.1);
        let misfit = |misfit| place.error(ReadErrorKind::LinkMisfit { format, misfit });
        format.check_rules(&map.board).map_err(misfit)?;
        if !format.has_settings() {
            map.note = MapNote::default();
        }
        let lines = place.line..=place.line;
        if self.linked.0.len() == 0 {
            self.blocks.skip_labels(None, self.is_input_complete());
        }
        let notes = self.blocks.notes.take();
        Ok(Case { map, format, number: self.cases, notes, lines, strays: Vec::new(), shares_line })
    }

    fn is_input_complete(&self) -> bool {
        self.count.is_some_and(|(count, ..)| count == self.cases)
    }

    fn take_count(&mut self, block: &Block) -> Result<(), ReadError> {
        if let Some(line) = &block.count
            && let Kind::Number(count) = line.kind
        {
            if count > Self::MAX_CASES {
                return Err(line.text.error(ReadErrorKind::CaseLimit));
            }
            self.earlier_cases += core::mem::take(&mut self.cases);
            self.count = Some((count, line.text.line, line.text.column));
        }
        Ok(())
    }

    fn count_case(&mut self, line: usize) -> Result<(), ReadError> {
        self.cases += 1;
        let kind = match self.count {
            Some((expected, ..)) if self.cases > expected => ReadErrorKind::MoreCases { expected },
            _ if self.earlier_cases + self.cases > Self::MAX_CASES => ReadErrorKind::CaseLimit,
            _ => return Ok(()),
        };
        Err(kind.at(line, 1))
    }

    fn check_end(&self) -> Result<(), ReadError> {
        match self.count {
            _ if self.cases == 0 => Err(ReadErrorKind::NoMap.at(1, 1)),
            Some((expected, line, column)) if self.cases < expected => {
                Err(ReadErrorKind::FewerCases { found: self.cases, expected }.at(line, column))
            }
            _ => Ok(()),
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Case, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let case = self.look_ahead().and_then(|()| self.read_case());
        let case = case.map_err(|error| self.blocks.explain(error)).transpose();
        self.finished = !matches!(case, Some(Ok(_)));
        case
    }
}
