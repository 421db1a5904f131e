//! Where a guess could change the answer, the reader names the place and the cause instead.

use gridescape::{Format, ReadErrorKind, Reader};

use crate::support::{read, read_as};

#[track_caller]
fn refused(text: &str, message: &str) {
    let error = read(text).unwrap_err().to_string();
    assert!(error.starts_with(message), "{error}");
}

#[test]
fn a_short_or_long_row_is_an_error() {
    refused("3 3\n###\n#J\n###", "3:3: found 2 cells in this row; expected 3");
    refused("3 3\n####\n#J#\n###", "2:4: found 4 cells in this row; expected 3");
    refused("..\n.@.\n...", "1:3: found 2 cells in this row; expected 3");
    refused("  . . .\n  . @ . .", "2:9: found 4 cells");
}

#[test]
fn empty_comment_lines_under_a_short_first_row_are_no_rows() {
    refused("# @\n#\n# ...\n# ...", "1:4: found 1 cell in this row; expected 3");
    refused("* @\n*\n*\n* ...\n* ...", "1:4: found 1 cell in this row; expected 3");
}

#[test]
fn an_unknown_character_is_an_error_at_its_column_in_characters() {
    refused("1\n4 2\n#@.#\n#.?#", "4:3: found '?' in a row; expected one of . # @ * (format fire)");
    refused("1\n4 2\n.x..\n#@##", "3:2: found 'x'");
    refused("＃＠．벽．", "1:4: found '벽'");
    refused("@…\x07", "1:3: found U+0007");
}

#[test]
fn a_damaged_row_is_never_a_label() {
    refused("........\n...xq...\n........", "2:4: found 'x'");
    refused("....\n....  <- the rock was here\n....", "2:8: found '-'");
    refused("3 4\n#J.#\n#???\n####", "3:2: found '?'");
    refused("@..\n// ...\n...", "2:1: found '/'");
}

#[test]
fn there_is_exactly_one_runner() {
    refused("2 2\n..\n.#", "2:1: found no runner");
    refused("@.\n.@", "2:2: found a second runner; expected only the one on line 1");
}

#[test]
fn a_size_line_must_fit_in_one_order() {
    refused("3 2\nJ.\n..", "1:1: the size line says 3 2, but found 2 rows of 2 cells");
    refused("1 2\nJ.\n\n..", "1:1: the size line says 1 2, but found 2 rows");
    refused("1 1\nJ\n2 2\n", "3:1: found no rows");
}

#[test]
fn the_case_count_must_be_right() {
    refused("2\n1 1\n@", "1:1: the case count says 2, but found only 1");
    refused("1\n1 1\n@\n1 1\n@", "4:1: found one more case");
}

#[test]
fn the_cases_before_an_error_are_still_read() {
    let results: Vec<_> =
        Reader::new(b"3\n1 1\n@\n1 1\n.\n1 1\n@").map(|case| case.is_ok()).collect();
    assert_eq!(results, [true, false]);
}

#[test]
fn a_near_miss_of_a_setting_is_an_error() {
    for slip in
        ["move: 8", "moves 8", "moves=8", "moves: 6", "moves:", "mvoes: 8", "titel: x", "title = x"]
    {
        refused(&format!("{slip}\n@."), &format!("1:1: found \"{slip}\"; expected"));
    }
    refused("moves: 4\nmoves: 8\n@.", "2:1: found a second moves: line");
    refused("@.\nmoves: 8", "2:1: found no rows");
    refused("moves: 8\n1 2\nJ.", "1:1: found moves: 8; expected 4");
    assert!(read("time: 8\n@.").is_ok());
}

#[test]
fn a_format_s_own_demands_are_checked() {
    refused("..\n#.", "2:1: found a rock on the start");
    refused(".", "1:1: found a single cell");
    refused("1 3\nS.X", "2:1: found no exit");
}

#[test]
fn a_tie_between_formats_names_the_flag() {
    refused(
        "A..\n..M",
        "1:1: this reads as statues or as monsters, with different answers; choose with --format",
    );
    assert!(read_as("A..\n..M", Some(Format::Monsters)).is_ok());
}

#[test]
fn text_with_no_map_is_an_error() {
    for text in ["", " \n\n", "hello", "3"] {
        refused(text, "1:1: found no map");
    }
}

#[test]
fn each_limit_is_named() {
    let kind = |text: String| read(text).unwrap_err().kind;
    assert_eq!(kind("4097 1\n@".into()), ReadErrorKind::SideLimit { found: 4097 });
    assert_eq!(kind("0 3\n@".into()), ReadErrorKind::SideLimit { found: 0 });
    assert_eq!(kind(".".repeat(4097)), ReadErrorKind::SideLimit { found: 4097 });
    assert_eq!(kind("..\n".repeat(5000)), ReadErrorKind::SideLimit { found: 4097 });
    assert_eq!(kind(".".repeat(100_000)), ReadErrorKind::LineLimit);
    assert_eq!(kind("100001\n1 1\n@".into()), ReadErrorKind::CaseLimit);
    assert_eq!(kind("1 1\nJ\n".repeat(100_001)), ReadErrorKind::CaseLimit);
    assert_eq!(kind(format!("title: {}\n@", "불".repeat(121))), ReadErrorKind::TitleLimit);
    assert_eq!(kind("no map on this line\n".repeat(300_000)), ReadErrorKind::LabelLimit);
    assert!(read(format!("title: {}\n@{}", "불".repeat(120), ".".repeat(4095))).is_ok());
}

#[test]
fn endless_input_is_refused() {
    let mut reader = Reader::from_chunks(std::iter::repeat(vec![b'y'; 1 << 20]));
    assert_eq!(reader.next().unwrap().unwrap_err().kind, ReadErrorKind::InputLimit);
}

#[test]
fn a_row_of_walls_with_a_remark_is_no_label() {
    refused("#####\n#.@.#\n#...#\n##### <- wall", "4:7: found a remark after a row");
    refused(
        &format!("######## 여기에 벽이 있고 아래는 비어 있음\n{}", "........\n".repeat(7)),
        "1:10: found a remark",
    );
    refused("#@#\n*** all of this row is burning", "2:5: found a remark");
    refused("1\n3 1\n*.@ // 불이 왼쪽에 있다", "3:5: found '/'");
    for label in ["### Sample", "*** Sample input ***", "#### <- something else"] {
        assert_eq!(read(format!("{label}\n#@#\n{label}")).unwrap()[0].notes.len(), 2, "{label}");
    }
}

#[test]
fn rows_of_another_format_than_the_forced_one_are_named() {
    let error = read_as("1\n3 1\n*.@", Some(Format::Joe)).unwrap_err().to_string();
    assert!(error.starts_with("3:1: found '*'") && error.contains("format joe"), "{error}");
}

#[test]
fn any_line_that_tries_to_set_the_moves_is_an_error_but_an_answer_is_not() {
    for line in [
        "moves 8 (diagonal)",
        "moves is 8",
        "move 8 ways",
        "8 moves",
        "- moves: 8",
        "\"moves\": 8",
        "## moves: 8",
    ] {
        refused(
            &format!("{line}\n@.\n.E"),
            &format!("1:1: found \"{line}\"; expected moves: 4 or moves: 8"),
        );
    }
    assert!(read("@.\n.E\n-> 8 moves").is_ok());
}

#[test]
fn a_side_too_large_to_parse_is_not_misquoted() {
    refused("99999999999999999999999 1\n@", "1:1: found a side of at least 1000000000 cells");
}

#[test]
fn a_label_beside_the_rows_is_judged_alike_in_a_forced_format() {
    let text = "...Just an example\n...\n";
    assert_eq!(read_as(text, Some(Format::Falling)).unwrap(), read(text).unwrap());
}

#[test]
fn a_picture_is_not_text_though_a_nul_may_pad_a_text() {
    let png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\xc0\0\0\0\xc0\x08\x06\n@\n\xae\x42";
    assert_eq!(gridescape::read_one(png).unwrap_err().kind, gridescape::ReadErrorKind::NotText);
    assert!(gridescape::read_one("@.E\n\nend\0\0").is_ok());
}
