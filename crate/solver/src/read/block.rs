//! Groups lines into blocks, each the header and rows of one case. No format is needed for that.

use alloc::{collections::VecDeque, vec::Vec};

use super::alphabet::Formats;
use super::error::checked_size;
use super::glyph::Prefix;
use super::line::{Kind, Line};
use super::note::Notes;
use super::source::{Source, Text};
use super::{NoteKind, ReadError, ReadErrorKind, Reader};
use crate::Size;

/// Labels are read far more slowly than rows, so endless ones are refused early.
const LONGEST_LABELS: usize = 4 << 20;
/// The side of the maps that a blank line alone can separate.
const SQUARE: usize = 8;

#[derive(Default)]
pub struct Block<'a> {
    pub count: Option<Line<'a>>,
    pub settings: Vec<Line<'a>>,
    pub size: Option<Line<'a>>,
    /// A link is a whole case.
    pub link: Option<Line<'a>>,
    pub rows: Vec<Line<'a>>,
    /// The comment prefix that the rows share.
    pub prefix: Option<Prefix>,
    /// The label that ended the rows, which may be a badly damaged one.
    pub next_label: Option<Line<'a>>,
}

impl<'a> Block<'a> {
    /// The first line of the case itself.
    pub fn start(&self) -> Option<&Text<'a>> {
        let firsts = self
            .settings
            .first()
            .into_iter()
            .chain(&self.size)
            .chain(self.rows.first())
            .chain(&self.link);
        firsts.map(|line| &line.text).min_by_key(|text| text.line)
    }

    /// The two numbers of the size line.
    pub fn stated_size(&self) -> Option<(usize, usize)> {
        match self.size.as_ref()?.kind {
            Kind::Size(first, second) => Some((first, second)),
            _ => None,
        }
    }

    /// The prefix of all rows, if the size line has it too or it cannot be a spaced first column.
    fn shared_prefix(&self) -> Option<Prefix> {
        let prefix = self.rows.first()?.prefix?;
        let is_spaced = |line: &Line| matches!(&line.kind, Kind::Row(row) if row.spaced);
        let is_certain = prefix == Prefix::Slashes
            || self.size.as_ref().is_some_and(|size| size.prefix == Some(prefix))
            || !self.rows.iter().any(is_spaced)
                && self.rows.iter().any(|row| row.cells().len() > 1);
        (is_certain && self.rows.iter().all(|row| row.prefix == Some(prefix))).then_some(prefix)
    }

    /// Whether the rows start with two 8 × 8 maps: more blank lines part them than any two rows.
    fn starts_with_two_squares(&self) -> bool {
        let Some(rows) = self.rows.get(..2 * SQUARE) else { return false };
        let gap = |n: usize| self.rows.get(n).map_or(usize::MAX, |row| row.text.gap);
        let inner = (1..2 * SQUARE).filter(|&n| n != SQUARE).map(gap).max().unwrap_or(0);
        let prefix_cell = usize::from(self.shared_prefix().is_none() && rows[0].prefix.is_some());
        self.size.is_none()
            && rows[0].cells().len() + prefix_cell == SQUARE
            && gap(SQUARE).min(gap(2 * SQUARE)) > inner
    }
}

pub struct Blocks<'a> {
    source: Source<'a>,
    ahead: VecDeque<Line<'a>>,
    possible: Formats,
    likely: Formats,
    label_bytes: usize,
    pub notes: Notes,
}

impl<'a> Blocks<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let (ahead, notes) = (VecDeque::new(), Notes::default());
        Self { source, ahead, possible: Formats::ALL, likely: Formats::ALL, label_bytes: 0, notes }
    }

    pub const fn restrict(&mut self, formats: Formats) {
        (self.possible, self.likely) = (formats, formats);
    }

    /// The next block, or `None` at the end. Only the first can have a case count.
    pub fn next(&mut self, is_first: bool) -> Result<Option<Block<'a>>, ReadError> {
        let mut block = Block::default();
        loop {
            self.read_header(&mut block, is_first)?;
            if block.link.is_some() {
                self.label_bytes = 0;
                return Ok(Some(block));
            }
            self.read_rows(&mut block)?;
            let only_marks = block.size.is_none() && block.rows.iter().all(Line::is_lone_mark);
            if block.rows.is_empty() || !only_marks {
                break;
            }
            block.rows.drain(..).for_each(|mark| self.skip(&mark));
            self.likely = self.possible;
        }
        if block.rows.is_empty() && block.next_label.is_none() {
            return match (block.start(), &block.count) {
                (Some(start), _) => Err(start.error(ReadErrorKind::NoRows)),
                (None, Some(Line { kind: Kind::Number(count), text, .. }))
                    if *count > Reader::MAX_CASES =>
                {
                    Err(text.error(ReadErrorKind::CaseLimit))
                }
                _ => Ok(None),
            };
        }
        block.prefix = block.shared_prefix();
        self.skip_commented_out(&mut block);
        self.label_bytes = 0;
        if let (Some(prefix), Some(row)) = (block.prefix, block.rows.first()) {
            self.notes.add(row.text.note(NoteKind::CommentMark { mark: prefix.mark() }));
        }
        for line in block.count.iter().chain(&block.settings).chain(&block.size).chain(&block.rows)
        {
            self.notes.extend(line.repairs.iter().cloned());
        }
        Ok(Some(block))
    }

    /// Skips the labels under a case, so that they are among its notes even if it is the last.
    pub fn skip_labels(&mut self, prefix: Option<Prefix>) {
        while let Some(line) = self.next_if(|line| {
            matches!(line.kind, Kind::Label | Kind::Number(_))
                || line.is_lone_mark() && line.prefix == prefix
        }) {
            self.skip(&line);
        }
    }

    fn read_header(&mut self, block: &mut Block<'a>, is_first: bool) -> Result<(), ReadError> {
        let is_no_row = |line: &Line| {
            !matches!(line.kind, Kind::Row(_))
                || line.is_lone_mark() && line.prefix == Some(Prefix::Slashes)
        };
        while let Some(line) = self.next_if(is_no_row) {
            match (&line.kind, &block.size) {
                (Kind::Broken(error), _) => return Err(error.clone()),
                (Kind::Size(..), Some(size)) => return Err(size.text.error(ReadErrorKind::NoRows)),
                (Kind::Link(_), _) => {
                    if let Some(start) = block.start() {
                        return Err(start.error(ReadErrorKind::NoRows));
                    }
                    block.link = Some(line);
                    break;
                }
                (&Kind::Size(first, second), None) => {
                    checked_size(first, second).map_err(|kind| line.text.error(kind))?;
                    block.size = Some(line);
                }
                (Kind::Setting(_), _) if block.settings.len() < 8 => block.settings.push(line),
                (Kind::Setting(setting), _) => {
                    return Err(line
                        .text
                        .error(ReadErrorKind::RepeatedSetting { name: setting.name() }));
                }
                (Kind::Number(_), None) if is_first => {
                    block.count.replace(line).inspect(|earlier| self.skip(earlier));
                }
                _ => {
                    self.skip(&line);
                    block.next_label = block.size.as_ref().map(|_| line);
                }
            }
        }
        Ok(())
    }

    fn read_rows(&mut self, block: &mut Block<'a>) -> Result<(), ReadError> {
        let mut gap = 0;
        while let Some(mut line) = self.next_if(|line| matches!(line.kind, Kind::Row(_))) {
            if self.is_empty_comment(block, &line) {
                gap += line.text.gap + 1;
                continue;
            }
            line.text.gap += core::mem::take(&mut gap);
            if let Kind::Row(row) = &line.kind
                && !self.likely.and(row.formats).is_empty()
            {
                self.likely = self.likely.and(row.formats);
            }
            if block.rows.len() == Size::MAX_SIDE || line.cells().len() > Size::MAX_SIDE {
                let found = line.cells().len().max(block.rows.len() + 1);
                return Err(line.text.error(ReadErrorKind::SideLimit { found }));
            }
            block.rows.push(line);
            if block.rows.len() == 2 * SQUARE + 1 && block.starts_with_two_squares() {
                break;
            }
        }
        if block.rows.len() <= 2 * SQUARE + 1 && block.starts_with_two_squares() {
            block.rows.drain(SQUARE..).rev().for_each(|row| self.ahead.push_front(row));
        }
        match self.ahead.front() {
            // The rest of this map may be what could not be read.
            Some(Line { kind: Kind::Broken(error), .. }) if !is_complete(block) => {
                return Err(error.clone());
            }
            Some(line @ Line { kind: Kind::Label, .. })
                if block.size.is_some() && !is_complete(block) =>
            {
                block.next_label = Some(line.clone());
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether `line` is a blank line inside a comment. Such lines above the rows are dropped too.
    fn is_empty_comment(&mut self, block: &mut Block<'a>, line: &Line) -> bool {
        let Some(prefix) = line.prefix else { return false };
        if line.is_lone_mark() {
            let under_size = block.size.as_ref().is_some_and(|size| size.prefix == line.prefix);
            return prefix == Prefix::Slashes || under_size || block.shared_prefix() == line.prefix;
        }
        let is_unspaced =
            line.cells().len() > 1 && matches!(&line.kind, Kind::Row(row) if !row.spaced);
        if is_unspaced
            && block.rows.iter().all(|row| row.is_lone_mark() && row.prefix == line.prefix)
        {
            block.rows.drain(..).for_each(|mark| self.skip(&mark));
        }
        false
    }

    /// `# 1` is a heading, and `// moves: 8` is switched off, unless the map is in the comment too.
    fn skip_commented_out(&mut self, block: &mut Block<'a>) {
        let prefix = block.prefix;
        let is_out = |line: &mut Line| line.prefix.is_some() && line.prefix != prefix;
        for line in block.settings.extract_if(.., is_out).chain(block.count.take_if(is_out)) {
            self.skip(&line);
        }
    }

    fn skip(&mut self, line: &Line) {
        self.notes.skip(line.text.line, line.text.column, || line.text.excerpt());
    }

    fn next_if(&mut self, wanted: impl FnOnce(&Line) -> bool) -> Option<Line<'a>> {
        if self.ahead.is_empty() {
            let line = self.read_line().unwrap_or_else(|error| Some(broken(error)));
            self.notes.extend(self.source.notes.drain(..));
            self.ahead.extend(line);
        }
        if wanted(self.ahead.front()?) { self.ahead.pop_front() } else { None }
    }

    fn read_line(&mut self) -> Result<Option<Line<'a>>, ReadError> {
        let mut gap = 0;
        while let Some(text) = self.source.next()? {
            let mut line = Line::new(text, self.possible, self.likely);
            if line.cells().is_empty() && !matches!(line.kind, Kind::Link(_) | Kind::Broken(_)) {
                self.label_bytes += line.text.bytes.len();
            }
            match line.kind {
                Kind::Broken(error) if error.kind == ReadErrorKind::LineLimit => {
                    return Err(self.source.refuse(error));
                }
                _ if self.label_bytes > LONGEST_LABELS => {
                    return Err(self.source.refuse(line.text.error(ReadErrorKind::LabelLimit)));
                }
                Kind::Blank => gap += line.text.gap + 1,
                _ => {
                    line.text.gap += gap;
                    return Ok(Some(line));
                }
            }
        }
        Ok(None)
    }
}

/// Whether the block has as many rows as its size line asks for, in either order.
fn is_complete(block: &Block) -> bool {
    let width = block.rows.first().map_or(0, |row| row.cells().len());
    block.stated_size().is_some_and(|(first, second)| {
        [(first, second), (second, first)].contains(&(width, block.rows.len()))
    })
}

fn broken<'a>(error: ReadError) -> Line<'a> {
    Line { text: Text::default(), prefix: None, repairs: Vec::new(), kind: Kind::Broken(error) }
}
