use gridescape::{Board, Format, Timeline, fewest_seconds};
use gridescape_mistakes::{Objection, Quiz, Variant, objection, verdicts};

use crate::support::board;

#[test]
fn a_mistake_is_named_within_the_promised_rounds() {
    for (format, variant) in [
        (Format::Fire, Some(Variant::LeftoverFire)),
        (Format::Joe, Some(Variant::TieAllowed)),
        (Format::Falling, Some(Variant::NoMovingDown)),
        (Format::Falling, None),
    ] {
        let mut quiz = Quiz::new(format);
        let promised = quiz.rounds_left();
        let mut rounds = 0;
        while let Some(cases) = quiz.question() {
            quiz.answer(&verdicts(format, variant.map(Into::into), cases).join("\n"));
            rounds += 1;
        }
        assert_eq!(quiz.culprit(), variant);
        assert!(rounds <= promised && promised <= 10, "{format} {promised}");
    }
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
fn a_program_that_needs_fire_in_every_cell_even_the_start_is_named() {
    let mut quiz = Quiz::new(Format::Fire);
    let answer = |board: &Board| {
        let burns = Timeline::new(board.clone()).ignition(board.runner()).is_some();
        Format::Fire.verdict(fewest_seconds(board).filter(|_| burns)) + "\n"
    };
    let output: String = quiz.question().unwrap().iter().map(answer).collect();
    quiz.answer(&output);
    assert_eq!(quiz.culprit(), Some(Variant::UnburntStartBlocked));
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
