use gridescape::Format::{self, Falling, Fire, Flood, Joe, JoeCases, Monsters, Statues};
use gridescape_mistakes::{likely_formats, named_file};

#[test]
fn the_problem_is_told_from_a_source_or_left_open() {
    let joe = "if (c == 'J') a(); if (c == 'F') b(); puts(\"IMPOSSIBLE\");";
    let examples: [(&str, &str, &[Format]); 15] = [
        ("a.py", "'S' '*'; print(f'#{tc} GAME OVER')", &[Format::Goddess]),
        ("a.cpp", "'S' '*'; puts(\"impossible\")", &[Format::Flames]),
        ("a.cpp", "'J' 'F'; printf(\"Case %d: IMPOSSIBLE\")", &[Format::JoeNumbered]),
        ("a.js", "console.log('KAKTUS')", &[Flood]),
        ("a.cpp", "while (t--) f('J', 'F', \"IMPOSSIBLE\");", &[JoeCases, Joe]),
        ("Main.java", "c == '@'; c == '*'; sb.append(\"IMPOSSIBLE\\n\")", &[Fire]),
        ("BOJ_05427_불.java", "class Main {}", &[Fire]),
        ("a.py", "range(8); board[r][c] == '#'", &[Falling]),
        ("a.cpp", joe, &[Joe, JoeCases]),
        ("uva11624.cpp", joe, &[JoeCases]),
        ("1194.cpp", "'S' '*' 'D' \"KAKTUS\"", &[Flood]),
        ("a.js", "// https://example.org/task/1194\n'A' 'M' `NO`", &[Monsters]),
        ("a.c", "g[r][c] == 'S' ? \"LOSE\" : \"WIN\"", &[Statues]),
        ("main.py", "print(sum(map(int, input().split())))", &[]),
        ("154270.py", "print('NO')", &[]),
    ];
    for (name, source, formats) in examples {
        assert_eq!(likely_formats(name, source), formats, "{name}");
    }
}

#[test]
fn an_input_file_is_found_outside_comments() {
    let name = |source| named_file(source);
    assert_eq!(
        name("freopen(\"output.txt\", \"w\", stdout); open('in/b_1.txt')").unwrap(),
        "in/b_1.txt"
    );
    assert_eq!(name("# sys.stdin = open('input.txt')\n  // freopen(\"a.in\")\nopen(0)"), None);
}
