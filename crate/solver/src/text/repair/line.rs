//! Decides what one line is: a number, a size, a setting, a row, a link or a label.

use alloc::{boxed::Box, vec::Vec};

use super::glyph::{Glyph, Prefix, Tidy, cell_glyphs};
use super::map_note::is_note;
use super::setting::{Setting, number};
use super::source::{Origin, Text};
use crate::problems::problem::Layout;
use crate::text::alphabet::{Formats, has_valley_symbols, is_arrow};
use crate::text::{Note, NoteKind, ReadError, ReadErrorKind};
use crate::{Format, Link};

/// Four times the bytes of the longest row in full-width characters with spaces between.
pub const LONGEST_LINE: usize = 64 << 10;

#[derive(Clone)]
pub struct Line<'a> {
    pub text: Text<'a>,
    pub prefix: Option<Prefix>,
    pub repairs: Vec<Note>,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    Blank,
    Label,
    Number(usize),
    /// The two sides, and the breaks if it has those too.
    Size(usize, usize, Option<usize>),
    Setting(Setting),
    Row(Row),
    Link(Box<Link>),
    Broken(ReadError),
}

#[derive(Clone)]
pub struct Row {
    /// The formats that have all its characters.
    pub formats: Formats,
    /// Its cells after the prefix, unless they are the line's own bytes.
    pub tidied: Option<Vec<u8>>,
    pub spaced: bool,
    /// It has blizzards, and may be a row only because it is under one.
    pub is_doubtful: bool,
}

impl<'a> Line<'a> {
    /// `possible` are the formats that the text may be in, and `likely` those that fit so far.
    /// `above` is the [width](Line::width) of the line before, if that is a row.
    pub fn new(text: Text<'a>, possible: Formats, likely: Formats, above: Option<usize>) -> Self {
        let plain = |text, kind| Self { text, prefix: None, repairs: Vec::new(), kind };
        let row = |formats, tidied, is_doubtful| {
            Kind::Row(Row { formats, tidied, spaced: false, is_doubtful })
        };
        match text.origin {
            Origin::Line => {}
            Origin::Wrapping => return plain(text, Kind::Label),
            Origin::Breaks => {
                let breaks = number(&text.as_str()).unwrap_or(usize::MAX);
                return plain(text, Kind::Setting(Setting::Breaks(breaks)));
            }
            Origin::List => {
                let digits = text.bytes.iter().copied().filter(|&byte| byte != b' ').collect();
                return plain(text, row(possible, Some(digits), false));
            }
        }
        let (formats, length) = (possible.spelling_line(&text.bytes), text.bytes.len());
        if !formats.is_empty() && (2..=LONGEST_LINE).contains(&length) {
            return plain(text, row(formats, None, false));
        }
        if may_hold_blizzards(&text.bytes, above) {
            let formats = possible.holding(&text.bytes);
            if !formats.and(likely).is_empty() {
                return plain(text, row(formats, None, true));
            }
        }
        if let Some(fragment) = Link::find(&text.bytes).filter(|_| !is_title(&text.bytes)) {
            let kind =
                link(&text, fragment).map_or_else(Kind::Broken, |link| Kind::Link(link.into()));
            let has_words = text.bytes.contains(&b' ');
            let repairs = has_words.then(|| text.note(NoteKind::AroundLink)).into_iter().collect();
            return Self { repairs, ..plain(text, kind) };
        }
        if length > LONGEST_LINE {
            let kind = Kind::Broken(text.error(ReadErrorKind::LineLimit));
            return plain(text, kind);
        }
        if is_note(&text.bytes) {
            return plain(text, Kind::Label);
        }
        let mut tidy = Tidy::new(&text);
        let kind = classify(&text, &mut tidy, possible, likely, above);
        Self { text, prefix: tidy.prefix.map(|(prefix, _)| prefix), repairs: tidy.repairs, kind }
    }

    /// Makes a label a row, if it is `columns` symbols of one of `formats`. So a row that is little
    /// more than a letter, as in `AB`, is read under a size line.
    pub fn take_for_row(&mut self, columns: usize, formats: Formats) {
        if !matches!(self.kind, Kind::Label) || self.text.bytes.len() > LONGEST_LINE {
            return;
        }
        let tidy = Tidy::new(&self.text);
        let cells: Vec<_> = tidy.body.iter().map(|glyph| glyph.byte()).collect();
        let spells = |format: Format| {
            format.problem().syntax.layout == Layout::Symbols
                && cells.iter().all(|&byte| format.thing(byte).is_some() && !is_arrow(byte))
        };
        let widths = [cells.len(), cells.len() + usize::from(self.prefix.is_some())];
        if !cells.is_empty() && widths.contains(&columns) && formats.iter().any(spells) {
            let (formats, spaced) = (formats.spelling(&cells), tidy.is_spaced());
            self.kind = Kind::Row(Row { formats, tidied: Some(cells), spaced, is_doubtful: false });
        }
    }

    /// The cells after the prefix. Only a row has any.
    pub fn cells(&self) -> &[u8] {
        match &self.kind {
            Kind::Row(row) => row.tidied.as_deref().unwrap_or(&self.text.bytes),
            _ => &[],
        }
    }

    /// A row's cells, with its prefix as one.
    pub fn width(&self) -> Option<usize> {
        matches!(self.kind, Kind::Row(_))
            .then(|| self.cells().len() + usize::from(self.prefix.is_some()))
    }

    pub const fn is_doubtful(&self) -> bool {
        matches!(self.kind, Kind::Row(Row { is_doubtful: true, .. }))
    }

    /// A lone `#`, `*` or `//`: an empty comment line, or a row of one cell.
    pub fn is_lone_mark(&self) -> bool {
        matches!(self.kind, Kind::Row(_)) && self.cells().is_empty()
    }

    /// The character that gave the cell at `index`, or the column after the last one.
    pub fn glyph(&self, index: usize, prefix_is_cell: bool) -> Glyph {
        let tidy = Tidy::new(&self.text);
        let prefix = tidy.prefix.filter(|_| prefix_is_cell).map(|(_, glyph)| glyph);
        let column =
            tidy.body.last().or(prefix.as_ref()).map_or(self.text.column, |last| last.column + 1);
        let has_digits = matches!(&self.kind, Kind::Row(row) if row.formats.have_digits());
        let body = if has_digits { cell_glyphs(&tidy.body).collect() } else { tidy.body };
        let mut cells = prefix.into_iter().chain(spelled_out(&body));
        cells.nth(index).unwrap_or(Glyph { char: ' ', column, after_space: false })
    }
}

/// A title may say anything, even what looks like a link.
pub fn is_title(line: &[u8]) -> bool {
    let start = line.iter().position(u8::is_ascii_alphanumeric).unwrap_or(0);
    line[start..].split_at_checked(5).is_some_and(|(word, rest)| {
        word.eq_ignore_ascii_case(b"title") && rest.trim_ascii_start().starts_with(b":")
    })
}

fn link(text: &Text, (start, fragment): (usize, &str)) -> Result<Link, ReadError> {
    if Link::find(&text.bytes[..start]).is_some() {
        return Err(text.error(ReadErrorKind::TwoLinks));
    }
    Link::parse(fragment).map_err(|cause| text.error(ReadErrorKind::BadLink { cause }))
}

fn spelled_out(body: &[Glyph]) -> impl Iterator<Item = Glyph> {
    body.iter()
        .flat_map(|&glyph| core::iter::repeat_n(glyph, if glyph.char == '…' { 3 } else { 1 }))
}

fn classify(
    text: &Text,
    tidy: &mut Tidy,
    possible: Formats,
    likely: Formats,
    above: Option<usize>,
) -> Kind {
    match tidy.body.first() {
        None if tidy.wrapped => return Kind::Label,
        None if tidy.prefix.is_none() => return Kind::Blank,
        Some(first) if first.char.is_ascii_digit() => {
            if let Some(kind) = numbers(&tidy.words()) {
                return kind;
            }
        }
        _ => {}
    }
    if tidy.body.iter().take(6).any(|glyph| glyph.char.is_ascii_alphabetic())
        && let Some(setting) = Setting::parse(text, tidy)
    {
        return setting.map_or_else(Kind::Broken, Kind::Setting);
    }
    let cells: Vec<_> = spelled_out(&tidy.body).map(Glyph::byte).collect();
    let formats = cells.iter().fold(possible, |formats, &byte| formats.admitting(byte));
    let has_arrows = cells.iter().copied().any(is_arrow);
    let prefix = tidy.prefix.map(|_| b'#');
    let whole =
        has_arrows.then(|| prefix.into_iter().chain(cells.iter().copied()).collect::<Vec<_>>());
    let is_doubtful = whole
        .as_ref()
        .is_some_and(|row| !formats.and(likely).is_empty() && may_hold_blizzards(row, above));
    let has_overlaps = whole.is_some_and(|row| {
        above == Some(row.len()) && row.iter().any(u8::is_ascii_digit) && has_valley_symbols(&row)
    });
    let is_row = is_doubtful
        || has_overlaps
        || !has_arrows && !formats.is_empty()
        || is_damaged_row(tidy, likely);
    if is_heading(&tidy.body) || !is_row {
        return Kind::Label;
    }
    if text.is_garbled() {
        return Kind::Broken(text.error(ReadErrorKind::NotUtf8));
    }
    Kind::Row(Row { formats, tidied: Some(cells), spaced: tidy.is_spaced(), is_doubtful })
}

/// No blizzard is in the outermost ring. So a row of them is under another of about its width, and
/// has none at either end, which tells it from `>>>` and `^.^`.
fn may_hold_blizzards(cells: &[u8], above: Option<usize>) -> bool {
    matches!(cells, &[first, _, .., last] if !is_arrow(first) && !is_arrow(last))
        && above.is_some_and(|width| width.abs_diff(cells.len()) <= width / 5)
}

fn numbers(words: &str) -> Option<Kind> {
    match words.split_once(' ') {
        None => number(words).map(Kind::Number),
        Some((first, second)) => Some(Kind::Size(number(first)?, number(second)?, None)),
    }
}

/// `## text`. With one `#` it is a prefix, and with no letter or digit it may be a spaced row.
fn is_heading(body: &[Glyph]) -> bool {
    let hashes = body
        .iter()
        .enumerate()
        .take_while(|(n, glyph)| glyph.char == '#' && (*n == 0 || !glyph.after_space))
        .count();
    let text = &body[hashes..];
    let is_wordy = |glyph: &Glyph| !"#*.@%…".contains(glyph.char);
    (2..=6).contains(&hashes)
        && text.first().is_some_and(|first| first.after_space)
        && text.iter().any(is_wordy)
}

fn is_damaged_row(tidy: &Tidy, likely: Formats) -> bool {
    let body = &tidy.body;
    let all_apart = body.iter().all(|glyph| glyph.after_space);
    let prefix_cell =
        usize::from(all_apart && tidy.prefix.is_some_and(|(prefix, _)| prefix != Prefix::Slashes));
    let first_word = &body[..=body.iter().skip(1).take_while(|glyph| !glyph.after_space).count()];
    likely.iter().map(Formats::only).any(|format| {
        // Short words such as `ans` and `map` are mostly cells, but only in the other case.
        let is_cell = |glyph: &&Glyph| match body.len() {
            ..4 => !format.spelling(&[glyph.byte()]).is_empty(),
            _ => !format.knowing(glyph.byte()).is_empty(),
        };
        let cells = body.iter().filter(is_cell).count();
        let has_remark = first_word.len() >= 4
            && first_word.iter().any(|glyph| glyph.char == '.')
            && first_word.iter().all(|glyph| is_cell(&glyph));
        (cells + prefix_cell) * 2 > body.len() + prefix_cell || has_remark
    })
}

/// Whether the label `text` may be a row of `width` cells, some of them lost in decoding. In the
/// encodings before UTF-8, a full-width cell takes two bytes, and so does `…`, which is three cells.
pub fn may_be_garbled_row(text: &Text, width: usize) -> bool {
    let line = text.as_str();
    let (cells, lost): (Vec<_>, Vec<_>) = line.chars().partition(char::is_ascii);
    let bytes =
        |&char: &char| if char == char::REPLACEMENT_CHARACTER { 1 } else { char.len_utf8() };
    let pairs = lost.iter().map(bytes).sum::<usize>() / 2;
    let fits = if cells.is_empty() {
        width == pairs || width == 3 * pairs && lost.len() == 2 * pairs
    } else {
        (cells.len() + pairs..=cells.len() + 3 * pairs).contains(&width)
    };
    let is_cell = |&char: &char| !Formats::ALL.holding(&[char as u8]).is_empty();
    text.is_garbled() && fits && cells.iter().all(is_cell)
}

/// The column at which a remark starts, if the label `text` is `width` cells and then a remark.
/// No format has a say, so that a case reads alike whether its format is detected or forced.
pub fn remark_after_row(text: &Text, width: usize) -> Option<usize> {
    let body = Tidy::new(text).body;
    let (cells, remark) = body.split_at_checked(width).filter(|_| width >= 3)?;
    let (start, end) = (remark.first()?, remark.last()?);
    let bytes: Vec<u8> = cells.iter().map(|glyph| glyph.byte()).collect();
    let is_row = !Formats::ALL.spelling(&bytes).is_empty()
        && cells[1..].iter().all(|glyph| !glyph.after_space)
        && (start.after_space || Formats::ALL.knowing(start.byte()).is_empty());
    let is_banner = end.char == cells[0].char;
    let is_title = is_heading(&body) && !"<‹←/-=".contains(start.char);
    (is_row && !is_banner && !is_title).then_some(start.column)
}

/// The column at which a row starts, if the label `text` ends in `width` cells.
pub fn row_after_remark(text: &Text, width: usize) -> Option<usize> {
    let body = Tidy::new(text).body;
    let end = body.iter().rposition(|glyph| !"\"'`,;)]}".contains(glyph.char))? + 1;
    let (remark, cells) = body[..end].split_at(end.checked_sub(width).filter(|_| width >= 3)?);
    let bytes: Vec<u8> = cells.iter().map(|glyph| glyph.byte()).collect();
    let is_row = !Formats::ALL.spelling(&bytes).is_empty()
        && !bytes.iter().all(u8::is_ascii_alphabetic)
        && cells[1..].iter().all(|glyph| !glyph.after_space);
    let is_banner = remark.first()?.char == cells[0].char;
    // Three dots straight after a word are its ellipsis.
    let trails_off =
        bytes == b"..." && !cells[0].after_space && remark.last()?.char.is_alphanumeric();
    (is_row && !is_banner && !trails_off).then_some(cells[0].column)
}
