//! Before the first case, the reader looks ahead: are the rows digits, or lists, or wrapped in code?
//! Each of these is tried only on a text that does not read without it.

use alloc::vec::Vec;

use super::{Case, Reader};
use crate::problems::problem::Breaks;
use crate::text::alphabet::Formats;
use crate::text::repair::{digits, source::Text, unwrap};
use crate::text::{ReadError, ReadErrorKind};
use crate::{Format, Map, Plane};

/// What is still to be tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LookAhead {
    Full,
    WithoutDigits,
    None,
}

impl Reader<'_> {
    /// If the text is lists, and their format is a guess: the other formats that have lists.
    pub(super) fn other_lists(&self) -> Option<Vec<Format>> {
        let guess =
            self.format.filter(|it| self.forced.is_none() && it.problem().syntax.is_list())?;
        Some(list_formats().filter(|&other| other != guess).collect())
    }

    pub(super) fn offering_other_lists(&self, mut error: ReadError) -> ReadError {
        use ReadErrorKind::{CornerTaken, SingleCell, WhichList};
        if let (CornerTaken { format } | SingleCell { format }, Some(others)) =
            (&error.kind, self.other_lists())
        {
            error.kind = WhichList { format: *format, others };
        }
        error
    }

    /// Only the first call does anything.
    pub(super) fn look_ahead(&mut self) -> Result<(), ReadError> {
        let may_have_digits = match core::mem::replace(&mut self.look_ahead, LookAhead::None) {
            LookAhead::None => return Ok(()),
            extent => extent == LookAhead::Full && self.forced.is_none(),
        };
        let start = self.blocks.source.peek_start();
        if may_have_digits && digits::starts_map(&start) {
            // Digits are labels to every other format, so a text that reads without them keeps its answer.
            let is_unreadable = |text: &[u8]| {
                Reader { look_ahead: LookAhead::WithoutDigits, ..Reader::from_utf8(text) }
                    .any(|it| it.is_err())
            };
            let whole = self.blocks.source.peek_whole(|pieces| {
                pieces.iter().all(|it| digits::is_numeric(it)) || is_unreadable(&pieces.concat())
            });
            if whole.unwrap_or_else(|| is_unreadable(&start)) {
                self.blocks.restrict(Formats::OF_DIGITS);
            }
        }
        let wants_list = self.forced.is_some_and(|format| format.problem().syntax.is_list());
        let is_plain = digits::is_numeric(&start) || !unwrap::may_be_wrapped(&start);
        if is_plain && !wants_list {
            return Ok(());
        }
        match self.blocks.source.peek_whole(|pieces| pieces.concat()) {
            Some(text) => self.unwrap_if_unreadable(&text, wants_list, may_have_digits),
            None if wants_list => Err(ReadErrorKind::NoList.at(1, 1)),
            None => Ok(()),
        }
    }

    #[cold]
    fn unwrap_if_unreadable(
        &mut self,
        text: &[u8],
        wants_list: bool,
        may_have_digits: bool,
    ) -> Result<(), ReadError> {
        let error = self.first_error(text, None);
        if error.is_none() && !self.is_only_ellipses(text) {
            return Ok(());
        }
        let is_readable = error.is_none();
        let mut error = error.unwrap_or(ReadErrorKind::NoMap.at(1, 1));
        let mut source = Reader::from_utf8(text).blocks.source;
        let lines: Result<Vec<_>, _> = core::iter::from_fn(|| source.next().transpose()).collect();
        let Ok(mut lines) = lines else { return Ok(()) };
        let is_quoted = unwrap::unquote(&mut lines);
        let mut has_wrapped_digits = false;
        if !wants_list
            && !is_readable
            && let Some(inner) = unwrap::unwrapped(&lines)
                .or_else(|| is_quoted.then(|| lines.iter().map(Text::copied).collect()))
        {
            let inner_error = self.first_error(b"", Some(inner.clone()));
            has_wrapped_digits = digits::have_map(inner.iter().cloned());
            self.blocks.source.replace(inner);
            self.is_unwrapped = true;
            let Some(inner_error) = inner_error else { return Ok(()) };
            error = inner_error;
        }
        // Code is full of lists, so one is a map only where nothing else is.
        if wants_list || self.forced.is_none() && has_no_rows(&error) {
            let takes_breaks = |format: Format| format.problem().rules.breaks == Breaks::Stated;
            let lists = unwrap::lists::find(&lines, self.forced.is_some_and(takes_breaks))?;
            if lists.has_map() {
                self.format = self.forced.or(list_formats().next());
                self.is_unwrapped = lists.is_wrapped || is_quoted;
                self.blocks.source.replace(lists.lines);
                return Ok(());
            } else if wants_list && lists.lines.is_empty() {
                return Err(ReadErrorKind::NoList.at(1, 1));
            }
        }
        if has_wrapped_digits && may_have_digits {
            self.blocks.restrict(Formats::OF_DIGITS);
        }
        Ok(())
    }

    /// Whether all that reads as a map is lines such as `...`, which must not win over a list.
    fn is_only_ellipses(&self, text: &[u8]) -> bool {
        let is_ellipsis = |Case { format, map: Map { board, .. }, .. }: Case| {
            let is_empty = board.planes().all(|(plane, _)| plane == Plane::Exits);
            format.problem().rules.goal.is_implied() && board.size().height() == 1 && is_empty
        };
        let reader = Reader { look_ahead: LookAhead::None, ..Reader::from_utf8(text) };
        self.forced.is_none()
            && !self.blocks.possible().have_digits()
            && memchr::memchr2(b'[', b'{', text).is_some()
            && reader.flatten().all(is_ellipsis)
    }

    /// What goes wrong in `text`, or in `lines` if they are given.
    fn first_error(&self, text: &[u8], lines: Option<Vec<Text>>) -> Option<ReadError> {
        let mut reader = Reader {
            look_ahead: LookAhead::None,
            ..Reader::from_utf8(text).with_format(self.forced)
        };
        reader.blocks.restrict(self.blocks.possible());
        if let Some(lines) = lines {
            reader.blocks.source.replace(lines);
        }
        reader.find_map(Result::err)
    }
}

fn list_formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.problem().syntax.is_list())
}

/// A list is no row, however long it is.
const fn has_no_rows(error: &ReadError) -> bool {
    matches!(error.kind, ReadErrorKind::NoMap | ReadErrorKind::NoRows | ReadErrorKind::LineLimit)
}
