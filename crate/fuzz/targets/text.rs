//! Any bytes read the same however they are cut, and what is read can be written and read again.

#![no_main]

use gridescape::{Format, NoteKind, Reader};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&[format, cut], text)) = data.split_first_chunk() else { return };
    let forced = Format::ALL.get(usize::from(format % 16)).copied();
    let whole: Vec<_> = Reader::new(text).with_format(forced).collect();
    let chunks = text.chunks(usize::from(cut) + 1).map(<[u8]>::to_vec);
    assert_eq!(Reader::from_chunks(chunks).with_format(forced).collect::<Vec<_>>(), whole);

    for case in whole {
        let case = match case {
            Ok(case) => case,
            Err(error) => return assert_printable(&error.to_string()),
        };
        case.notes.iter().for_each(|note| assert_printable(&note.to_string()));
        for format in [case.format, Format::Native] {
            let Ok(written) = format.write([&case.map]) else { continue };
            let again = Reader::new(written.as_bytes()).with_format(Some(format));
            let boards: Vec<_> = again.map(|case| case.map(|case| case.map.board)).collect();
            assert_eq!(boards, [Ok(case.map.board.clone())]);
        }
        // The page opens a case by reading its lines on their own, unless they are inside code.
        let is_unwrapped = case.notes.iter().any(|note| note.kind == NoteKind::Unwrapped);
        if let Some(text) =
            str::from_utf8(text).ok().filter(|text| !text.contains('\r') && !is_unwrapped)
        {
            let lines = text.split_inclusive('\n').take(*case.lines.end());
            let lines: String = lines.skip(case.lines.start() - 1).collect();
            assert_eq!(Reader::reread(lines.as_bytes(), case.format), Ok(case.map));
        }
    }
});

fn assert_printable(message: &str) {
    assert!(!message.contains(char::is_control), "{message:?}");
}
