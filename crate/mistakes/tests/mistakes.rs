//! The catalogue, the marking, the quiz and the table reader.

use gridescape::{Board, Cell, Format, Timeline, fewest_seconds, read_one};
use gridescape_mistakes::maps::{RandomMaps, is_legal, worst_cases};
use gridescape_mistakes::table::{Difference, Table, compare};
use gridescape_mistakes::{Mistake, Objection, Quiz, Run, mark, objection, shrink, weight};

fn board(text: &str) -> Board {
    read_one(text).unwrap().map.board
}

#[test]
fn with_no_mistake_the_simulation_is_the_solver_and_its_maps_are_legal() {
    for &format in Format::ALL {
        let mut maps = RandomMaps::new(format, 9);
        for n in 0..300 {
            let board = maps.with_area_up_to(1 + n / 4);
            assert!(is_legal(format, &board));
            assert_eq!(
                Run::all(None, std::slice::from_ref(&board))[0].seconds,
                fewest_seconds(&board)
            );
        }
        assert!(worst_cases(format).iter().all(|board| is_legal(format, board)));
    }
}

#[test]
fn the_worst_cases_have_very_long_routes() {
    let longest = |format| worst_cases(format).iter().filter_map(fewest_seconds).max().unwrap();
    assert!(longest(Format::Joe) > 490_000 && longest(Format::Flood) > 1100);
}

#[test]
fn every_mistake_has_a_small_example_and_is_named_by_the_quiz() {
    for &format in &Format::ALL[..7] {
        for habit in Mistake::of(format).map(|mistake| Some((mistake, 0))).chain([None]) {
            let mut quiz = Quiz::new(format);
            let (promised, mut rounds) = (quiz.rounds_left(), 0);
            while let Some(cases) = quiz.question() {
                let verdicts: Vec<_> =
                    Run::all(habit, cases).iter().map(|run| format.verdict(run.seconds)).collect();
                quiz.answer(&verdicts.join("\n"));
                rounds += 1;
            }
            assert_eq!(quiz.culprit().map(|found| found.0), habit.map(|habit| habit.0), "{format}");
            assert!(
                rounds <= promised && promised <= if format.has_case_count() { 1 } else { 8 },
                "{format} {promised}"
            );
            if let Some((mistake, _)) = habit {
                let example = quiz.failure().unwrap();
                assert!(mistake.shows_on(format, example));
                assert!(
                    weight(example).1 <= if format.judge_sides().contains(&1) { 20 } else { 64 },
                    "{format} {mistake:?}"
                );
            }
        }
    }
}

#[test]
fn a_tie_parts_the_runs_in_the_cell_of_the_tie() {
    let cases = [board("#####\n#@.*#\n##.##")];
    let [right, wrong] =
        [None, Some((Mistake::TieAllowed, 0))].map(|habit| Run::all(habit, &cases).remove(0));
    assert_eq!((right.parts_from(&wrong), right.parting_cells(&wrong)), (1, vec![Cell::new(1, 2)]));
}

#[test]
fn an_unknown_mistake_is_not_named() {
    let mut quiz = Quiz::new(Format::Joe);
    while quiz.question().is_some() {
        quiz.answer("42");
    }
    assert!(quiz.culprit().is_none() && quiz.failure().is_some());
    assert_eq!(quiz.disagreement().unwrap()[1], "42");
}

#[test]
fn marking_forgives_white_space_and_any_valid_path() {
    let hall = [board("3 3\n...\n.A.\n..M")];
    let is_right = |output| mark(Format::Monsters, &hall, output)[0].is_right;
    assert!(is_right("YES\n1\nU") && is_right(" YES 1\r\nL\n\n"));
    for wrong in ["YES\n1\nR", "YES\n2\nUL", "YES\n1\nUL", "YES\n1\nX", "YES\n0\n", "NO", ""] {
        assert!(!is_right(wrong), "{wrong}");
    }
    assert!(!mark(Format::Joe, &[board("J")], "1 1")[0].is_right);
}

#[test]
fn shrinking_keeps_only_what_the_failure_needs() {
    let cases = vec![board("@."), board("#..*.\n.#@..\n*...#"), board("*@")];
    let small =
        shrink(Format::Fire, cases, |cases| cases.iter().any(|board| board.fire().len() == 2));
    assert_eq!(weight(&small), (1, 9, 2));
}

#[test]
fn a_table_is_read_however_it_was_printed() {
    let timeline = Timeline::new(board("####\n*.#.\n#@##"));
    let wrong = |text: &str| compare(&timeline, Table::Ignition, text);
    for right in [
        "fire:\n-1 -1 -1 -1\n0 1 -1 -1\n-1 2 -1 -1\n",
        "[[0, 0, 0, 0], [1, 2, 0, 0], [0, 3, 0, 0]]",
        "INF\tINF\tINF\tINF\n0\t1\tINF\tINF\nINF\t2\tINF\tINF",
        "|9|9|9|9|\n|0|1|9|9|\n|9|2|9|9|",
        "####\n01#.\n#2##",
        "0 0 0 0 0 0\n0 0 0 0 0 0\n0 1 2 0 2147483647 0\n0 0 3 0 0 0\n0 0 0 0 0 0",
    ] {
        assert_eq!(wrong(right), Some(vec![]), "{right}");
    }
    let difference = |row, col, found, expected| Difference {
        cell: Cell::new(row, col),
        found: Some(found),
        expected,
    };
    assert_eq!(
        wrong("# # # #\n0 1 # 3\n# 1 # #").unwrap(),
        [difference(2, 1, 1, Some(2)), difference(1, 3, 3, None)]
    );
    assert_eq!(wrong("1 2\n3 4"), None);
}

#[test]
fn a_program_that_needs_fire_in_every_cell_even_the_start_is_named() {
    let mut quiz = Quiz::new(Format::Fire);
    let answer = |board: &Board| {
        let burns = Timeline::new(board.clone()).ignition(board.runner()).is_some();
        Format::Fire.verdict(fewest_seconds(board).filter(|_| burns)) + "\n"
    };
    let output: String = quiz.question().unwrap().iter().map(answer).collect();
    quiz.answer(&output);
    assert_eq!(quiz.culprit(), Some((Mistake::UnburntBlocked, 1)));
}

#[test]
fn a_paste_that_is_no_output_is_objected_to_but_a_wrong_answer_is_not() {
    let cases = [board("@."), board("*@")];
    let object = |output| objection(Format::Fire, &cases, output);
    assert_eq!([object("7\nIMPOSSIBLE"), object("-1 0")], [None, None]);
    assert_eq!(object("2\n2 1\n@.\n2 1\n*@"), Some(Objection::Input));
    assert_eq!(object("1"), Some(Objection::Count { found: 1, expected: 2 }));
    assert!(
        matches!(object("1\nimpossible"), Some(Objection::Word { found, .. }) if found == "impossible")
    );
    assert_eq!(objection(Format::Monsters, &cases[..1], "YES\n2\nUL"), None);
}
