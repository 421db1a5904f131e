//! Finds maps that are lists of lists of digits, as in `grid = [[0,2,0],[0,1,0]]`. Each inner list
//! becomes a row, whose digits keep their columns.

use alloc::{format, string::String, vec::Vec};
use core::{iter::Peekable, ops::Range};

use crate::text::repair::line::is_title;
use crate::text::repair::source::{Origin, Text};
use crate::{Link, ReadError, ReadErrorKind};

/// What some languages put before an inner list.
const CONSTRUCTORS: [&str; 3] = ["vec!", "new int[]", "new[]"];

pub struct Lists<'a> {
    /// The rows, with the titles and links between them.
    pub lines: Vec<Text<'a>>,
    /// Whether the text has anything else, or a list that is not a line of its own.
    pub is_wrapped: bool,
    takes_breaks: bool,
}

#[derive(Clone, Copy)]
struct Mark {
    char: char,
    line: usize,
    column: usize,
}

/// `takes_breaks` is for a format that has a number after each list.
pub fn find<'a>(lines: &[Text], takes_breaks: bool) -> Result<Lists<'a>, ReadError> {
    let found = find_marked(lines, takes_breaks, marks)?;
    if found.has_map() {
        return Ok(found);
    }
    // Code is full of round brackets, so it takes a whole list of several rows to make them a map.
    let has_rows = |loose: &Lists| {
        loose.lines.windows(2).any(|two| two.iter().all(|it| it.origin == Origin::List))
    };
    let loose = find_marked(lines, takes_breaks, loose_marks).ok().filter(has_rows);
    Ok(loose.map_or(found, |loose| Lists { is_wrapped: true, ..loose }))
}

fn find_marked<'a>(
    lines: &[Text],
    takes_breaks: bool,
    marks: fn(&Text) -> Vec<Mark>,
) -> Result<Lists<'a>, ReadError> {
    let mut found = Lists { lines: Vec::new(), is_wrapped: false, takes_breaks };
    let is_kept = |line: &Text| is_title(&line.bytes) || Link::find(&line.bytes).is_some();
    for part in lines.split_inclusive(is_kept) {
        let kept = part.last().filter(|last| is_kept(last));
        let others = &part[..part.len() - usize::from(kept.is_some())];
        found.take_lists(&others.iter().flat_map(marks).collect::<Vec<_>>())?;
        found.lines.extend(kept.map(Text::copied));
    }
    Ok(found)
}

impl Lists<'_> {
    pub fn has_map(&self) -> bool {
        self.lines.iter().any(|line| line.origin == Origin::List)
    }

    fn take_lists(&mut self, mut rest: &[Mark]) -> Result<(), ReadError> {
        let mut last_line = 0;
        while let Some(start) = rest.windows(3).position(opens_map) {
            if let Some(length) = directions(&rest[start..]) {
                rest = &rest[start + length..];
                self.is_wrapped = true;
                continue;
            }
            let mut parser =
                Parser { rest: rest[start..].iter().copied().peekable(), last: rest[start] };
            let first_row = self.lines.len();
            parser.list(|parser| parser.row().map(|row| self.lines.push(row)))?;
            self.lines.push(Text::wrapping(parser.last.line));
            self.is_wrapped |=
                start > 0 || rest[0].line != parser.last.line || rest[0].line == last_line;
            last_line = parser.last.line;
            rest = &rest[rest.len() - parser.rest.len()..];
            if let Some((place, is_bare)) = breaks(rest).filter(|_| self.takes_breaks) {
                let Mark { line, column, .. } = rest[place.start];
                let digits: String = rest[place.clone()].iter().map(|mark| mark.char).collect();
                let bytes = digits.into_bytes().into();
                let text = Text { line, column, gap: 0, bytes, origin: Origin::Breaks };
                self.lines.insert(first_row, text);
                self.is_wrapped |= !is_bare;
                rest = &rest[place.end..];
            }
        }
        self.is_wrapped |= !rest.is_empty();
        Ok(())
    }
}

fn marks(text: &Text) -> Vec<Mark> {
    let blank = |chars: String, word: &str| chars.replace(word, &" ".repeat(word.len()));
    let chars = CONSTRUCTORS.into_iter().fold(text.as_str().into(), blank);
    let marks = chars.chars().zip(text.column..);
    let visible =
        marks.filter(|&(char, _)| !char.is_whitespace() && !"\\\u{200b}\u{feff}".contains(char));
    visible.map(|(char, column)| Mark { char, line: text.line, column }).collect()
}

/// With round brackets as square ones, and no quotes.
fn loose_marks(text: &Text) -> Vec<Mark> {
    let square = |mark: Mark| match mark.char {
        '(' => Some(Mark { char: '[', ..mark }),
        ')' => Some(Mark { char: ']', ..mark }),
        '"' | '\'' => None,
        _ => Some(mark),
    };
    marks(text).into_iter().filter_map(square).collect()
}

/// Where the number is among the marks after a list, and whether it stands alone. It is the next
/// thing, or else it is called `k`, as in `, k = 1` or `; int k = 1;`.
fn breaks(marks: &[Mark]) -> Option<(Range<usize>, bool)> {
    let marks = &marks[..marks.windows(3).position(opens_map).unwrap_or(marks.len())];
    let names_k = |two: &[Mark]| "kK".contains(two[0].char) && "=:".contains(two[1].char);
    // The line below may be in a comment too.
    let next = marks.iter().take_while(|mark| ",*/#".contains(mark.char)).count();
    let start = match marks.get(next)?.char {
        '0'..='9' => next,
        _ => marks.windows(2).position(names_k)? + 2,
    };
    let first = marks.get(start)?;
    let goes_on = |&(n, mark): &(usize, &Mark)| {
        mark.char.is_ascii_digit() && (mark.line, mark.column) == (first.line, first.column + n)
    };
    let end = start + marks[start..].iter().enumerate().take_while(goes_on).count();
    let is_fraction =
        matches!(marks[end..], [dot, digit, ..] if dot.char == '.' && digit.char.is_ascii_digit());
    (end > start && !is_fraction).then_some((start..end, start == 0))
}

fn opens_map(marks: &[Mark]) -> bool {
    marks[..2].iter().all(|mark| "[{".contains(mark.char)) && marks[2].char.is_ascii_digit()
}

/// The length of a table of directions, such as `[[0,1],[0,-1]]`, which no map looks like.
fn directions(marks: &[Mark]) -> Option<usize> {
    let length =
        marks.windows(2).position(|two| two.iter().all(|mark| "]}".contains(mark.char)))?;
    let list = &marks[..length];
    let is_pair = |row: &[Mark]| row.iter().filter(|mark| "01".contains(mark.char)).count() == 2;
    let rows = || list.split(|mark| "]}".contains(mark.char));
    let is_table = list.iter().all(|mark| "[]{},-01".contains(mark.char))
        && list.iter().any(|mark| mark.char == '-')
        && rows().count() >= 4
        && rows().all(is_pair);
    is_table.then_some(length)
}

struct Parser<I: Iterator<Item = Mark>> {
    rest: Peekable<I>,
    last: Mark,
}

impl<I: Iterator<Item = Mark> + Clone> Parser<I> {
    fn list(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        self.take("[{", "[")?;
        loop {
            item(self)?;
            let after = self.take(",]}", ", or ]")?;
            if after.char != ',' {
                return Ok(());
            }
            self.skip_comments();
            if let Some(closer) = self.rest.next_if(|mark| "]}".contains(mark.char)) {
                self.last = closer;
                return Ok(());
            }
        }
    }

    fn row<'a>(&mut self) -> Result<Text<'a>, ReadError> {
        let mut row = Text { origin: Origin::List, ..Text::default() };
        self.list(|parser| {
            let Mark { char, line, column } = parser.take("0123456789", "a digit")?;
            if row.bytes.is_empty() {
                (row.line, row.column) = (line, column);
            }
            let place = if line == row.line { column - row.column } else { 0 };
            let bytes = row.bytes.to_mut();
            bytes.resize(place.max(bytes.len()), b' ');
            bytes.push(char as u8);
            Ok(())
        })?;
        Ok(row)
    }

    fn skip_comments(&mut self) {
        while let Some(opener) = self.rest.peek().copied() {
            let second = self.rest.clone().nth(1).map(|mark| mark.char);
            if !matches!((opener.char, second), ('#', _) | ('/', Some('/'))) {
                return;
            }
            while self.rest.next_if(|mark| mark.line == opener.line).is_some() {}
        }
    }

    fn take(&mut self, wanted: &str, expected: &'static str) -> Result<Mark, ReadError> {
        self.skip_comments();
        let Some(mark) = self.rest.next() else {
            return Err(ReadErrorKind::UnclosedList.at(self.last.line, self.last.column + 1));
        };
        self.last = mark;
        if wanted.contains(mark.char) {
            return Ok(mark);
        }
        let found: String = crate::map::printable(&format!("'{}'", mark.char));
        Err(ReadErrorKind::BadList { found, expected }.at(mark.line, mark.column))
    }
}
