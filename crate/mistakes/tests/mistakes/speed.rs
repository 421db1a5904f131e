//! Programs with right answers, whose time is a formula.

use std::time::Duration;

use gridescape::{Board, Format, fewest_seconds};
use gridescape_mistakes::hunt::{
    Cause, Conclusion, Driver, Ending, Outcome, Report, Settings, Symptom,
};
use gridescape_mistakes::{Weight, expected_output};

use crate::support::{LIMIT, drive, ended, failures, loosely_read, printed, settings, taking};

/// The seconds that one case takes.
type Formula = fn(&Board) -> f64;

fn number(count: usize) -> f64 {
    f64::from(u32::try_from(count).unwrap())
}

fn cells(board: &Board) -> f64 {
    number(board.size().area())
}

fn seconds(board: &Board) -> f64 {
    fewest_seconds(board).map_or(1.0, f64::from)
}

fn time(formula: Formula, cases: &[Board]) -> f64 {
    0.02 + cases.iter().map(formula).sum::<f64>()
}

fn timed(settings: Settings, formula: Formula) -> (Report, Duration) {
    let format = settings.format;
    drive(settings, |job| {
        let cases = loosely_read(format, &job.input);
        taking(time(formula, &cases), printed(expected_output(format, &cases)))
    })
}

#[test]
fn each_usual_cause_is_told_from_its_growth() {
    let no_marks: Formula = |board| {
        let is_open = 4 * board.walls().len() < 3 * board.size().area() && board.fire().is_empty();
        if is_open { 1e-7 * 3_f64.powf(seconds(board)) } else { 0.0 }
    };
    let programs: [(Format, Formula, Cause); 4] = [
        (Format::Joe, no_marks, Cause::NoVisitedMarks),
        (Format::Joe, |board| 1e-7 * cells(board) * number(board.fire().len()), Cause::WorkPerFire),
        (Format::Joe, |board| 1e-7 * cells(board) * seconds(board), Cause::WorkPerSecond),
        (Format::Fire, |_| 0.12, Cause::CostPerCase),
    ];
    for (format, formula, cause) in programs {
        let (report, taken) = timed(settings(format), formula);
        let [failure] = failures(&report) else { panic!("{report:?}") };
        let Symptom::Slow(Some(growth)) = &failure.symptom else { panic!("{failure:?}") };
        assert_eq!(growth.cause, Some(cause));
        assert!(growth.rungs.len() >= 3 && time(formula, &failure.cases) > 5.0);
        assert!(Weight::of(&failure.cases).cells < 70_000, "{cause:?}");
        assert!(taken < Duration::from_secs(130) + 3 * LIMIT, "{cause:?} {taken:?}");
    }
}

#[test]
fn growth_in_step_with_the_map_fails_only_at_the_time_limit() {
    let linear: Formula = |board| 7e-6 * cells(board);
    assert!(matches!(timed(settings(Format::Joe), linear).0.conclusion, Conclusion::Passed));

    let (report, _) =
        timed(Settings { limit: Duration::from_secs(1), ..settings(Format::Joe) }, linear);
    let failure = &failures(&report)[0];
    assert!(matches!(&failure.symptom, Symptom::Slow(Some(growth)) if growth.cause.is_none()));
    assert_eq!(Weight::of(&failure.cases).cells, 512 * 512);
}

#[test]
fn a_loop_that_never_ends_is_shrunk_and_given_no_cause() {
    let waits_for_a_way: Formula = |board| if fewest_seconds(board).is_some() { 0.0 } else { 1e6 };
    let (report, taken) = timed(settings(Format::Flood), waits_for_a_way);
    let failure = &failures(&report)[0];
    assert!(
        matches!(failure.symptom, Symptom::Slow(None)) && Weight::of(&failure.cases).cells <= 6
    );
    assert!(taken < 3 * LIMIT, "{taken:?}");
}

fn in_page(format: Format) -> Settings {
    Settings { driver: Driver::Page, limit: Duration::from_secs(3), lanes: 1, ..settings(format) }
}

#[test]
fn the_page_passes_a_linear_program_however_slow_or_unevenly_timed_within_about_a_minute() {
    let programs: [Formula; 4] = [
        |board| 1e-6 * cells(board),
        |board| 2e-5 * cells(board),
        |board| 2e-4 * cells(board),
        |board| 0.1 + 5e-6 * cells(board) * cells(board).log(100.0),
    ];
    for (n, formula) in programs.into_iter().enumerate() {
        let mut runs = 0;
        let (report, taken) = drive(in_page(Format::Fire), |job| {
            let cases = loosely_read(Format::Fire, &job.input);
            runs += 1;
            let hiccup = if runs % 3 == 0 { 2.5 } else { 1.0 };
            taking(hiccup * time(formula, &cases), printed(expected_output(Format::Fire, &cases)))
        });
        assert!(matches!(report.conclusion, Conclusion::Passed), "{n}: {:?}", report.conclusion);
        assert!(taken < Duration::from_secs(80), "{n}: {taken:?}");
    }
}

#[test]
fn the_page_foretells_an_input_that_is_too_slow_without_waiting_for_it() {
    let programs: [(Formula, Cause); 3] = [
        (
            |board| {
                if board.fire().is_empty() && board.walls().len() * 2 < board.size().area() + 8 {
                    1e-7 * 3_f64.powf(seconds(board))
                } else {
                    0.0
                }
            },
            Cause::NoVisitedMarks,
        ),
        (|board| 1e-7 * cells(board) * number(board.fire().len()), Cause::WorkPerFire),
        (|board| 1e-8 * cells(board) * seconds(board), Cause::WorkPerSecond),
    ];
    for (formula, cause) in programs {
        let (report, taken) = timed(in_page(Format::Joe), formula);
        let [failure] = failures(&report) else { panic!("{report:?}") };
        let Symptom::Slow(Some(growth)) = &failure.symptom else { panic!("{failure:?}") };
        assert_eq!(growth.cause, Some(cause));
        assert!(
            time(formula, &failure.cases) > 10.0 && taken < Duration::from_secs(40),
            "{cause:?} {taken:?}"
        );
    }
}

#[test]
fn a_stack_that_the_page_lacks_is_a_crash_only_on_a_small_map() {
    for (least_cells, is_failure) in [(20, true), (5000, false)] {
        let (report, _) = drive(in_page(Format::Joe), |job| {
            let cases = loosely_read(Format::Joe, &job.input);
            if Weight::of(&cases).cells < least_cells {
                return printed(expected_output(Format::Joe, &cases));
            }
            Outcome { lacked_stack: true, ..ended(Ending::Crashed("RangeError".into())) }
        });
        assert_eq!(matches!(report.conclusion, Conclusion::Failed(_)), is_failure);
        assert!(is_failure || report.was_cut_short);
    }
}

#[test]
fn the_page_sees_steep_growth_through_noise_on_the_lower_rungs() {
    let formula: Formula = |board| {
        let noise = if cells(board) > 40.0 { 0.03 } else { 0.0 };
        noise + 1e-6 * cells(board) * seconds(board)
    };
    let (report, _) = timed(in_page(Format::Joe), formula);
    assert!(
        matches!(&failures(&report)[0].symptom, Symptom::Slow(Some(growth)) if growth.forecast.is_some())
    );
}

/// The page's verdict, if two runs in a row take `factor` times as long, from the first on `from_cells`.
fn with_a_spell(formula: Formula, from_cells: usize, factor: f64) -> Conclusion {
    let mut since_spell = 0;
    let (report, _) = drive(in_page(Format::Joe), |job| {
        let cases = loosely_read(Format::Joe, &job.input);
        since_spell += usize::from(since_spell > 0 || Weight::of(&cases).cells == from_cells);
        let factor = if (1..=2).contains(&since_spell) { factor } else { 1.0 };
        taking(factor * time(formula, &cases), printed(expected_output(Format::Joe, &cases)))
    });
    report.conclusion
}

#[test]
fn a_slow_spell_over_the_top_rung_does_not_make_a_linear_program_steep() {
    let conclusion = with_a_spell(|board| 2e-5 * cells(board), 128 * 128, 4.0);
    assert!(matches!(conclusion, Conclusion::Passed), "{conclusion:?}");
}

#[test]
fn a_quick_spell_over_the_top_rung_does_not_hide_steep_growth() {
    let conclusion = with_a_spell(|board| 5e-9 * cells(board) * seconds(board), 181 * 181, 0.5);
    let Conclusion::Failed(failures) = conclusion else { panic!("{conclusion:?}") };
    let Symptom::Slow(Some(growth)) = &failures[0].symptom else { panic!("{failures:?}") };
    assert_eq!(growth.cause, Some(Cause::WorkPerSecond));
}
