//! Maps as they sit in code and markup.

use gridescape::{Board, NoteKind};

use crate::support::read;

const ROOM: [&str; 4] = ["#####", "#J..#", "#F#.#", "###.#"];
const SKY: [&str; 4] = ["####", "....", ".#..", "...."];

fn boards(text: &str) -> Vec<Board> {
    let cases = read(text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    cases.into_iter().map(|case| case.map.board).collect()
}

fn each(rows: &[&str], wrap: impl Fn(usize, &str) -> String, glue: &str) -> String {
    rows.iter().enumerate().map(|(n, row)| wrap(n, row)).collect::<Vec<_>>().join(glue)
}

fn wrappings(rows: &[&str]) -> Vec<String> {
    let quoted = |glue| each(rows, |_, row| format!("\"{row}\""), glue);
    let characters =
        |row: &str, glue| row.chars().map(|c| format!("'{c}'")).collect::<Vec<_>>().join(glue);
    let block = rows.join("\n");
    vec![
        format!("const board = `{block}`;"),
        format!(
            "const fs = require(\"fs\");\nlet s = os ? read('/dev/stdin') : `{}`.split('\\n');",
            rows.join("\n    ")
        ),
        format!("s = \"\"\"{block}\"\"\""),
        format!("io.StringIO('''\\\n{block}''') # it's a test"),
        format!("auto s = R\"({block})\";"),
        format!("let s = \"{block}\";"),
        format!("'{}'", rows.join("\\n")),
        format!("[\"{}\\r\\n\"]", rows.join("\\r\\n")),
        rows.join("\\n"),
        format!("String s = {};", each(rows, |_, row| format!("\"{row}\\n\""), " +\n  ")),
        format!("s = ({})", each(rows, |_, row| format!("\"{row}\\n\""), "\n  ")),
        format!("[{}]", quoted(",")),
        format!(
            "print(\"...\")\nif c == '#': x = \"3\"\nrows = [\n  {},\n]\nprint(\"YES\")",
            quoted(",\n  ")
        ),
        format!(
            "vec![{}]",
            each(rows, |n, row| format!("\"{row}\".to_string(), // r = {n})"), "\n")
        ),
        format!("[{}]", each(rows, |_, row| format!("list('{row}')"), ", ")),
        each(rows, |n, row| format!("map[{n}] = \"{row}\".toCharArray();"), "\n"),
        each(rows, |_, row| format!("sb.append(\"{row}\\n\");"), "\n"),
        format!(
            "{{\n{}\n}};",
            each(rows, |_, row| format!("  {{{}}}", characters(row, ", ")), ",\n")
        ),
        format!("[{}]", each(rows, |_, row| format!("[{}]", characters(row, ",")), ", ")),
        format!("[{}]", each(rows, |_, row| format!("[\n{}\n]", characters(row, ",\n")), ",\n")),
        format!("<p>{}</p>", rows.join("<br>")),
        rows.join("<BR />\r\n"),
        format!("**입력**:\n```\n{block}\n```\n**답**\n3"),
        format!("**Map:**\n{block}"),
    ]
}

#[test]
fn every_wrapping_gives_the_plain_map_with_a_note() {
    let sized = [&["1", "4 5"][..], &ROOM].concat();
    for rows in [
        &ROOM[..],
        &SKY,
        &sized,
        &["moves: 8", "#.E", "@#."],
        &["#.####", "#>>v<#", "#^.<.#", "####.#"],
    ] {
        let is_header = |row: &&str| row.contains([' ', '1']);
        for text in wrappings(rows) {
            if rows.iter().any(is_header) && text.contains("'#'") && !text.contains("YES") {
                continue;
            }
            assert_eq!(boards(&text), boards(&rows.join("\n")), "{text}");
        }
    }
    let notes = read("[\"*.@.E\", \"#####\"]").unwrap().remove(0).notes;
    assert_eq!(notes.iter().map(|note| &note.kind).collect::<Vec<_>>(), [&NoteKind::Unwrapped]);
}

#[test]
fn two_maps_in_one_text_are_never_joined() {
    let list = SKY.map(|row| format!("'{row}'")).join(", ");
    let string = SKY.join("\\n");
    for text in [
        format!("a = [{list}]\nb = [{list}]"),
        format!("[[{list}], [{list}]]"),
        format!("listOf(listOf({list}), listOf({list}))"),
        format!("check(\"{string}\\n\", \"0\");\ncheck(\"{string}\\n\", \"0\");"),
        format!("['{string}', '{string}']"),
        format!("a(`{0}`);\nb(`{0}`);", SKY.join("\n")),
    ] {
        assert_eq!(
            boards(&text),
            [boards(&SKY.join("\n")), boards(&SKY.join("\n"))].concat(),
            "{text}"
        );
    }
}

#[test]
fn a_fault_inside_a_wrapping_is_shown_where_it_stands() {
    for (text, place) in [
        ("rows = [\n  \"#####\",\n  \"#J.?#\",\n  \"#####\"]", "3:7: found '?'"),
        ("s = '###\\n#J?\\n###'", "1:13: found '?'"),
        ("{{'#', '#', '#'},\n {'#', 'J', '?'},\n {'#', '#', '#'}}", "2:14: found '?'"),
        ("###<br>#J<br>###", "1:10: found 2 cells"),
    ] {
        let error = read(text).unwrap_err().to_string();
        assert!(error.starts_with(place), "{error}");
    }
}

#[test]
fn a_row_that_is_commented_out_is_no_part_of_the_map() {
    for comment in ["# '#..#',", "#'#..#',", "// '#..#',", "/* '#..#', */", "/*\n'#..#',\n*/"] {
        let text = format!("rows = [\n '####',\n {comment}\n '#J.F',\n '####']");
        assert_eq!(boards(&text), boards("####\n#J.F\n####"), "{text}");
    }
    assert_eq!(boards("// rows = ['####',\n// '#J.F',\n// '####']"), boards("####\n#J.F\n####"));
}

#[test]
fn a_list_is_found_amid_code() {
    for text in [
        "Input: grid = [[0,0,1],[2,0,0]]\nOutput: -1\n...",
        "def test():\n    grid = [[0,0,1],[2,0,0]]\n    ...",
        "vec![vec![0,0,1],vec![2,0,0]]",
        "new int[][] {\n  new int[] {0, 0, 1},\n  new int[] {2, 0, 0},\n};",
        "grid = [[0,0,1], // top\n# [2,2,2],\n[2,0,0], # row 1\n]",
        "int[][] dirs = {{0,1},{1,0},{0,-1},{-1,0}};\nint[][] grid = {{0,0,1},{2,0,0}};",
    ] {
        assert_eq!(boards(text), boards("[[0,0,1],[2,0,0]]"), "{text}");
    }
    assert!(read("[[0,0,-1],[1,0,0]]\n[[0,0],[0,0]]").is_err());
    assert_eq!(boards("the first test [easy]\n..."), boards("..."));
}

#[test]
fn a_quoted_row_does_not_stand_in_for_a_faulty_map() {
    assert!(read("It should look like \"#.@.#\" here\n\n#.@\n#.\n").is_err());
}

#[test]
fn a_text_that_reads_as_it_stands_is_not_unwrapped() {
    assert_eq!(
        boards("the symbols are in the list ['#', '.', '@'] below\n\n*.@.E"),
        boards("*.@.E")
    );
}

#[test]
fn a_label_that_ends_in_a_row_and_touches_a_map_is_never_dropped() {
    let rest = SKY[1..].join("\n");
    for text in [format!("the input is: ####\n{rest}"), format!("{rest}\nand last comes ..#.;")] {
        assert!(read(&text).unwrap_err().to_string().contains("found text before a row"), "{text}");
    }
    for label in ["#### the first test ####", "this is the test DAMS", "the input is: ####\n"] {
        assert_eq!(boards(&format!("{label}\n{rest}")), boards(&rest));
    }
}

#[test]
fn several_inputs_may_each_have_a_count() {
    let cases = read("2\n1 1\n@\n2 1\n@*\n\nExample 2\n1\n1 2\n@\n*\n1\n").unwrap();
    assert_eq!(cases.iter().map(|case| case.number).collect::<Vec<_>>(), [1, 2, 1]);
    let error = read("1\n1 1\n@\n2\n1 1\n@\n").unwrap_err().to_string();
    assert_eq!(error, "4:1: the case count says 2, but found only 1");
}

#[test]
fn an_error_names_no_format_before_one_is_known() {
    assert_eq!(read("..?.\n....").unwrap_err().to_string().find("format native"), None);
    assert_eq!(read("..@?\n....").unwrap_err().to_string().find("format native"), None);
}

#[test]
fn a_list_may_have_round_brackets_or_quoted_numbers() {
    let clean = gridescape::read_one("[[0,2,0],[0,0,0]]").unwrap().map;
    for text in [
        "((0,2,0),(0,0,0))",
        "grid = [(0, 2, 0), (0, 0, 0)]",
        "solve(((0,2,0),(0,0,0)))",
        r#"[["0","2","0"],["0","0","0"]]"#,
        "[['0', '2', '0'],\n ['0', '0', '0']]",
        "> [[0,2,0],\n>  [0,0,0]]",
    ] {
        assert_eq!(gridescape::read_one(text).map(|case| case.map), Ok(clean.clone()), "{text}");
    }
    assert!(gridescape::read_one("q.append((0, 0))").is_err());
}
