//! Takes a map out of source code or markup. Every piece keeps its line and column.
//!
//! It is tried only on a text that does not read as it stands, so it changes no other text's answer.

pub mod lists;
mod literals;
mod runs;

use alloc::{string::String, vec::Vec};

use super::source::{Origin, Text};
use crate::text::alphabet::Formats;

/// Tags that end a line, or stand around a block of them.
const BREAKS: [&str; 6] = ["br", "p", "div", "pre", "code", "li"];

/// Whether a text that starts like this has anything besides cells and numbers.
pub fn may_be_wrapped(start: &[u8]) -> bool {
    !start
        .iter()
        .all(|&byte| is_cell(byte.into()) || byte.is_ascii_digit() || byte.is_ascii_whitespace())
        || start.split(|&byte| byte == b'\n').any(|line| line.trim_ascii_start().starts_with(b">"))
}

/// Takes off the `>` with which mail and Markdown quote a line. No row starts with one. Says whether there was any.
pub fn unquote(lines: &mut Vec<Text>) -> bool {
    let (mut gap, mut is_quoted) = (0, false);
    lines.retain_mut(|line| {
        let marks = line.bytes.iter().take_while(|byte| b"> \t".contains(byte)).count();
        is_quoted |= marks > 0;
        line.bytes.to_mut().drain(..marks);
        line.column += marks;
        line.gap += core::mem::take(&mut gap);
        if line.bytes.is_empty() {
            gap = line.gap + 1;
        }
        !line.bytes.is_empty()
    });
    is_quoted
}

/// The lines inside the wrapping, or `None` if there is none.
#[cold]
pub fn unwrapped<'a>(lines: &[Text]) -> Option<Vec<Text<'a>>> {
    let quoted = |reads_comments| {
        literals::find(lines, reads_comments).map(runs::lines).filter(|inner| !inner.is_empty())
    };
    // A row that is commented out is no part of a map, unless all of them are.
    quoted(false).or_else(|| quoted(true)).or_else(|| {
        let mut inner = Vec::new();
        for line in lines {
            let chars: Vec<_> = line.as_str().chars().collect();
            if is_bold_label(&chars) {
                inner.push(Text::wrapping(line.line));
            } else {
                split(line, &chars, 0, &mut inner);
            }
        }
        let is_kept = |(old, new): (&Text, &Text)| old.as_str().as_bytes() == &*new.bytes;
        (inner.len() != lines.len() || !lines.iter().zip(&inner).all(is_kept)).then_some(inner)
    })
}

fn is_cell(char: char) -> bool {
    u8::try_from(char).is_ok_and(|byte| !Formats::ALL.holding(&[byte]).is_empty())
}

/// `**Input**:`, and not a row such as `**E**`.
fn is_bold_label(chars: &[char]) -> bool {
    let ['*', '*', words @ .., '*', '*'] = chars.strip_suffix(&[':']).unwrap_or(chars) else {
        return false;
    };
    let others = words.iter().filter(|&&char| !is_cell(char)).count();
    words.iter().all(|&char| char.is_alphanumeric() || " :".contains(char))
        && (others > 1 || words.len() > 2 && others > 0 || !words.iter().all(char::is_ascii))
}

/// Cuts `chars`, which start `offset` characters into `line`, at each `\n` and `<br>`.
#[cold]
fn split(line: &Text, chars: &[char], offset: usize, pieces: &mut Vec<Text>) {
    let mut gap = line.gap;
    let mut piece = String::new();
    let mut start = 0;
    let mut at = 0;
    while at <= chars.len() {
        let rest = &chars[at..];
        let slashes = rest.iter().take_while(|&&char| char == '\\').count();
        let (length, is_break) = match (slashes, rest.get(slashes)) {
            (0, None) => (1, true),
            (0, Some(_)) => tag_length(rest).map_or((0, false), |length| (length, true)),
            (_, Some('n')) => (slashes + 1, true),
            (_, Some('r' | 't')) => (slashes + 1, false),
            (_, None) => (slashes, false),
            _ => (0, false),
        };
        if is_break {
            let indent = piece.chars().take_while(char::is_ascii_whitespace).count();
            let bytes = piece.trim_ascii().as_bytes().to_vec().into();
            if piece.trim_ascii().is_empty() {
                gap += usize::from(start > 0 && !rest.is_empty());
            } else {
                let column = line.column + offset + start + indent;
                pieces.push(Text { line: line.line, column, gap, bytes, origin: Origin::Line });
                gap = 0;
            }
            piece.clear();
            start = at + length;
        } else if let Some(arrow) = escaped_arrow(rest) {
            piece.extend([arrow, ' ', ' ', ' ']);
            at += "&lt;".len();
        } else if length == 0 {
            piece.extend(&rest[..slashes.max(1)]);
            at += slashes.max(1);
        } else {
            piece.extend(core::iter::repeat_n(' ', length));
        }
        at += length;
    }
}

const fn escaped_arrow(chars: &[char]) -> Option<char> {
    match chars {
        ['&', 'l', 't', ';', ..] => Some('<'),
        ['&', 'g', 't', ';', ..] => Some('>'),
        _ => None,
    }
}

fn tag_length(chars: &[char]) -> Option<usize> {
    let inside = chars.strip_prefix(&['<'])?;
    let length = inside.iter().take(8).position(|&char| char == '>')?;
    let name: String = inside[..length].iter().filter(|char| !" /".contains(**char)).collect();
    BREAKS.iter().any(|tag| tag.eq_ignore_ascii_case(&name)).then_some(length + 2)
}
