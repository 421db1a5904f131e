//! A link that opens is a whole map: it survives being shared again, and being read as text.

#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};
use gridescape::{Link, Reader};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    let _ = Link::parse(&String::from_utf8_lossy(body));
    // No mutation would get past the checksum by itself.
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(body).to_le_bytes();
    let fragment = format!("m1{}z", Base64UrlUnpadded::encode_string(&[body, &sum].concat()));
    let Ok(link) = Link::parse(&fragment) else { return };
    // Larger maps take the same paths, and seconds each.
    if link.map().board.size().area() > 10_000 {
        return;
    }
    assert_eq!(Link::parse(&link.fragment()).as_ref(), Ok(&link));
    let text = link.text();
    let cases = Reader::new(text.as_bytes()).with_format(Some(link.format()));
    let maps: Vec<_> = cases.map(|case| case.map(|case| case.map)).collect();
    assert_eq!(maps, [Ok(link.map().clone())], "{text}");
});
