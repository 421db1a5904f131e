//! Bytes to characters: UTF-8, UTF-16 with a byte order mark, and as much CP949 as a map needs.

use alloc::{borrow::Cow, string::String, vec::Vec};

/// Turns UTF-16 into UTF-8, wherever the chunks are cut.
pub struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    held: Vec<u8>,
}

impl Utf16 {
    pub fn from_mark(start: &[u8]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self { unit, held: Vec::new() })
    }

    pub fn decode(&mut self, chunk: &[u8]) -> Vec<u8> {
        self.held.extend_from_slice(chunk);
        let mut units = self.held.as_chunks().0;
        if let [whole @ .., last] = units
            && (0xd800..0xdc00).contains(&(self.unit)(*last))
        {
            units = whole;
        }
        let chars = char::decode_utf16(units.iter().copied().map(self.unit));
        let text: String = chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect();
        self.held.drain(..units.len() * 2);
        text.into_bytes()
    }
}

/// One line as text. What is not UTF-8 is taken for CP949: its Hangul only occurs in labels, so
/// it need only be counted, but its punctuation can stand for cells.
pub fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let (mut text, mut rest) = (String::new(), bytes);
    loop {
        let (c, length) = match *rest {
            [] => return text.into(),
            [ascii @ ..0x80, ..] => (ascii.into(), 1),
            [0xa1, 0xa1, ..] => ('\u{3000}', 2),
            [0xa1, 0xa6, ..] => ('…', 2),
            [0xa3, low @ 0xa1..=0xfe, ..] => {
                (char::from_u32(0xfe60 + u32::from(low)).unwrap_or('?'), 2)
            }
            [_, 0x81.. | b'A'..=b'Z' | b'a'..=b'z', ..] => (char::REPLACEMENT_CHARACTER, 2),
            _ => (char::REPLACEMENT_CHARACTER, 1),
        };
        text.push(c);
        rest = &rest[length..];
    }
}
