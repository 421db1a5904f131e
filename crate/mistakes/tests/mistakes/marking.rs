use gridescape::{Cell, Format};
use gridescape_mistakes::{Flaw, PathFlaw, mark};

use crate::support::board;

#[test]
fn any_safe_path_is_right_and_a_bad_one_is_told_why() {
    let hall = [board("4 5\n.....\n.A.#.\n.....\n....M")];
    let flaw = |output| mark(Format::Monsters, &hall, output).marks[0].flaw;
    for right in ["YES\n1\nU", " YES 1\r\nL\n\n", "YES\n3\nRUL", "YES\n4\nULDU", "YES 2 R U"] {
        assert_eq!(flaw(right), None, "{right}");
    }
    let cell = Cell::new;
    for (output, why) in [
        ("YES", PathFlaw::NoLength),
        ("YES\nU", PathFlaw::NoLength),
        ("YES\n2\nUx", PathFlaw::Letter { step: 2 }),
        ("YES\n1\nUL", PathFlaw::LengthDiffers { stated: 1, steps: 2 }),
        ("YES\n21\nUDUDUDUDUDUDUDUDUDUDU", PathFlaw::TooLong { steps: 21, most: 20 }),
        ("YES\n2\nRR", PathFlaw::Wall { step: 2, from: cell(1, 2) }),
        ("YES\n3\nRDD", PathFlaw::Caught { step: 3, cell: cell(3, 2) }),
        ("YES\n2\nUU", PathFlaw::LeavesMap { step: 2 }),
        ("YES\n0\n", PathFlaw::EndsInside { cell: cell(1, 1) }),
    ] {
        assert_eq!(flaw(output), Some(Flaw::Path(why)), "{output}");
    }
    assert_eq!(flaw("NO"), Some(Flaw::MissedEscape));
}

#[test]
fn each_wrong_answer_has_its_flaw() {
    let cases = [board("###\n#@.\n###"), board("###\n#@#\n###")];
    for (output, flaws) in [
        ("\u{feff}2 IMPOSSIBLE", [None, None]),
        ("1\n5", [Some(Flaw::TooFewSeconds), Some(Flaw::FalseEscape)]),
        ("3\n-1", [Some(Flaw::TooManySeconds), Some(Flaw::Word)]),
        ("IMPOSSIBLE", [Some(Flaw::MissedEscape), Some(Flaw::Missing)]),
        ("02\nimpossible", [Some(Flaw::Word); 2]),
        ("2\nIMPOSSIBLE\nIMPOSSIBLE", [None, Some(Flaw::Surplus)]),
    ] {
        let marking = mark(Format::Fire, &cases, output);
        assert_eq!(
            marking.marks.iter().map(|mark| mark.flaw).collect::<Vec<_>>(),
            flaws,
            "{output}"
        );
        assert_eq!(marking.debug_text, None);
    }
}

#[test]
fn debug_text_is_told_from_the_answers_and_hides_no_wrong_one() {
    let two = [board("###\n#@.\n###"), board("###\n#@#\n###")];
    let path = [board("3 3\n###\n#A.\n###")];
    for (format, cases, output, text, is_right) in [
        (Format::Fire, &two[..], "w=3\n2\nw=3\nIMPOSSIBLE\ndone", "w=3", true),
        (Format::Fire, &two, "0\n1\n2\n0\nIMPOSSIBLE", "0", true),
        (Format::Fire, &two, "#1 2\n#2 IMPOSSIBLE", "#1", true),
        (Format::Fire, &two, "[0, 1]\n3\n[0, 1]\nIMPOSSIBLE", "[0, 1]", false),
        (Format::Joe, &two[..1], "###\n2\n7", "###", false),
        (Format::Monsters, &path, "1 1\nYES\n1\nR\n3 ms", "1 1", true),
        (Format::Monsters, &path, "1 1\nYES\n1\nL", "1 1", false),
    ] {
        let marking = mark(format, cases, output);
        assert_eq!(marking.debug_text.as_deref(), Some(text), "{output}");
        assert_eq!(marking.is_right(), is_right, "{output}");
    }
}

#[test]
fn a_numbered_answer_needs_its_own_label() {
    let format = Format::Goddess;
    let cases = crate::support::cases(format, "2\n2 2\nSD\n..\n2 2\nSX\nXD\n");
    let flaws = |output| -> Vec<_> {
        mark(format, &cases, output).marks.iter().map(|mark| mark.flaw).collect()
    };
    assert_eq!(flaws("#1 1 \r\n\n#2  GAME OVER"), [None, None]);
    assert_eq!(flaws("1\nGAME OVER\n"), [Some(Flaw::Label); 2]);
    assert_eq!(flaws("#0 1\n#1 GAME OVER\n"), [Some(Flaw::Label); 2]);
    assert_eq!(flaws("#1 2\n#2 GAMEOVER\n"), [Some(Flaw::TooManySeconds), Some(Flaw::Word)]);
    assert_eq!(flaws("#1 1\n"), [None, Some(Flaw::Missing)]);
    assert_eq!(flaws("#1 1\n#2 GAME OVER\n#2 GAME OVER"), [None, Some(Flaw::Surplus)]);
    let noisy = mark(format, &cases, "size 2\n#1 1\n#2 GAME OVER\n");
    assert!(noisy.is_right() && noisy.debug_text.as_deref() == Some("size 2"));
}

#[test]
fn a_trip_s_two_answers_may_be_named_and_both_count() {
    let cases = [board("#.###\n#..<#\n###.#")];
    let flaw = |output| mark(Format::Blizzards, &cases, output).marks[0].flaw;
    for right in [
        "5\n17",
        "5 17",
        "(5, 17)",
        "Part 1: 5\nPart 2: 17",
        "Day 24\nPart one = 5 minutes (1 ms)\nPart two = 17 (3 ms)\n",
        "Part 1:\n5\nPart 2:\n17",
    ] {
        assert_eq!(flaw(right), None, "{right}");
    }
    assert_eq!(flaw("Part 1: 5\nPart 2: 16"), Some(Flaw::TooFewSeconds));
    assert_eq!(flaw("Part 1: 17\nPart 2: 5"), Some(Flaw::TooManySeconds));
    assert_eq!([flaw("5"), flaw("Part 1: 5")], [Some(Flaw::Missing); 2]);
    assert_eq!(flaw("5\nNone"), Some(Flaw::Word));
    assert_eq!(flaw("5\n17\n17"), Some(Flaw::Surplus));
}
