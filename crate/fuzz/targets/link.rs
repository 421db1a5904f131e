//! A link that opens is whole: it survives being shared again, and being read as text.

#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};
use gridescape::{Link, Reader};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let _ = Link::parse(&String::from_utf8_lossy(body));
    check(&fragment(1, body));
    check(&fragment(2, body));
    // As the records themselves, in one stored block, since no mutation would find a deflated stream.
    if let Ok(length) = u16::try_from(body.len())
        && length < 1 << 14
    {
        let [low, high] = length.to_le_bytes();
        let head = [low | 0x80, high << 1 | low >> 7, 1, low, high, !low, !high];
        check(&fragment(2, &[&head, body].concat()));
    }
});

/// No mutation would get past the checksum by itself.
fn fragment(version: u8, body: &[u8]) -> String {
    let summed = [&[version][..usize::from(version > 1)], body].concat();
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&summed).to_le_bytes();
    format!("m{version}{}z", Base64UrlUnpadded::encode_string(&[body, &sum].concat()))
}

fn check(fragment: &str) {
    let Ok(link) = Link::parse(fragment) else { return };
    // Larger maps take the same paths, and seconds each.
    if link.cases().iter().any(|case| case.0.board.size().area() > 10_000) {
        return;
    }
    assert_eq!(Link::parse(&link.fragment()).as_ref(), Ok(&link));
    let text = link.text();
    let is_of_one_format = link.cases().iter().all(|case| case.1 == link.format());
    let cases = Reader::new(text.as_bytes()).with_format(is_of_one_format.then_some(link.format()));
    let cases: Result<Vec<_>, _> =
        cases.map(|case| case.map(|case| (case.map, case.format))).collect();
    assert_eq!(cases.as_deref(), Ok(link.cases()), "{text}");
}
