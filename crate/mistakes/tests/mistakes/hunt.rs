use std::collections::HashSet;
use std::time::Duration;

use gridescape::{Board, Format, Moves, Timeline, fewest_seconds};
use gridescape_mistakes::hunt::{Conclusion, Ending, Outcome, Settings, Setup, Symptom};
use gridescape_mistakes::maps::starts_on_open_edge;
use gridescape_mistakes::{Flaw, Grade, Mistake, Variant, Weight, expected_output, verdicts};

use crate::support::{
    cases, drive, ended, failures, hunt, loosely_read, printed, settings, taking,
};

fn right(format: Format, cases: &[Board]) -> Outcome {
    printed(expected_output(format, cases))
}

fn with(variant: Variant, format: Format, cases: &[Board]) -> Outcome {
    printed(verdicts(format, Some(variant.into()), cases).join("\n"))
}

fn area(cases: &[Board]) -> usize {
    Weight::of(cases).cells
}

#[test]
fn a_right_program_passes_in_every_format_and_is_told_its_slowest_run() {
    for &format in Format::ALL {
        let mut largest = 0;
        let report = hunt(format, |cases| {
            largest = largest.max(area(cases));
            let seconds = if area(cases) == 1_000_000 { 0.5 } else { 0.01 };
            Outcome { memory: Some(area(cases) as u64), ..taking(seconds, right(format, cases)) }
        });
        assert!(matches!(report.conclusion, Conclusion::Passed), "{format}");
        assert!(report.maps > 2400 && !report.was_cut_short);
        assert_eq!(report.peak_memory, Some(largest as u64));
        assert_eq!(report.slowest.unwrap().size.area() == 1_000_000, largest >= 1_000_000);
    }
}

#[test]
fn a_slow_starter_meets_every_size_and_is_told_that_time_ran_out() {
    let mut areas = Vec::new();
    let report = hunt(Format::Joe, |cases| {
        areas.push(area(cases));
        taking(3.0, right(Format::Joe, cases))
    });
    assert!(matches!(report.conclusion, Conclusion::Passed) && report.was_cut_short);
    assert_eq!(report.maps, areas.len());
    for sizes in [1..10, 10..36, 36..200, 200..10_000, 1_000_000..1_000_001] {
        assert!(areas.iter().any(|area| sizes.contains(area)), "{sizes:?} {areas:?}");
    }
}

#[test]
fn a_failure_that_needs_the_largest_map_ends_in_time() {
    let (report, time) = drive(settings(Format::Joe), |job| {
        let is_huge = job.input.len() > 1_000_000;
        let outcome = if is_huge {
            printed("7")
        } else {
            right(Format::Joe, &loosely_read(Format::Joe, &job.input))
        };
        taking(if job.input.len() > 100_000 { 2.0 } else { 0.05 }, outcome)
    });
    let failure = &failures(&report)[0];
    assert!(failure.was_cut_short && area(&failure.cases) > 990_000);
    assert!(time < Duration::from_secs(120), "{time:?}");
}

#[test]
fn a_start_on_the_edge_does_not_hide_a_second_fault() {
    let report = hunt(Format::Joe, |cases| {
        let is_on_edge = cases.iter().any(starts_on_open_edge);
        with(
            if is_on_edge { Variant::EdgeStartStuck } else { Variant::TieAllowed },
            Format::Joe,
            cases,
        )
    });
    let failures = failures(&report);
    let named: Vec<_> = failures.iter().filter_map(|failure| failure.diagnosis).collect();
    assert_eq!(area(&failures[0].cases), 1);
    assert_eq!(
        named.iter().map(|it| it.mistake).collect::<Vec<_>>(),
        [Mistake::EdgeStartMissed, Mistake::TieAllowed]
    );
    assert!(
        named.iter().all(|diagnosis| diagnosis.grade == Grade::OnThisMap) && failures.len() <= 3
    );
}

#[test]
fn a_depth_first_search_is_caught_where_the_answer_is_only_yes_or_no() {
    let report = hunt(Format::Monsters, |cases| {
        printed(cases.first().map(depth_first_path).unwrap_or_default())
    });
    let Symptom::Wrong { mark, .. } = &failures(&report)[0].symptom else { panic!("{report:?}") };
    assert_eq!(mark.flaw, Some(Flaw::MissedEscape));
}

/// Its paths are safe, but a cell that it marks on a detour is lost to a quicker way.
fn depth_first_path(board: &Board) -> String {
    let timeline = Timeline::new(board.clone());
    let mut seen = HashSet::from([board.runner()]);
    let mut stack = vec![(board.runner(), 0, String::new())];
    while let Some((cell, second, path)) = stack.pop() {
        for (step, letter) in Moves::Four.steps().zip("UDLR".chars()) {
            let Some(to) = board.size().neighbour(cell, step) else {
                return format!("YES\n{second}\n{path}");
            };
            if board.can_burn(to) && !timeline.hazards(to, second + 1).fire && seen.insert(to) {
                stack.push((to, second + 1, format!("{path}{letter}")));
            }
        }
    }
    "NO".to_owned()
}

#[test]
fn a_failure_keeps_the_earlier_case_that_it_needs() {
    for variant in [Variant::LeftoverFire, Variant::StaleVisited] {
        let report = hunt(Format::Fire, |cases| with(variant, Format::Fire, cases));
        let failure = &failures(&report)[0];
        assert!(matches!(failure.symptom, Symptom::Wrong { case: 1, .. }));
        assert!(failure.cases.len() == 2 && variant.shows_on(Format::Fire, &failure.cases));
    }
}

#[test]
fn one_answer_to_every_map_is_no_mistake_for_a_fact() {
    for answer in ["0", "1"] {
        let report = hunt(Format::Falling, |_| printed(answer));
        assert_eq!(report.only_answer.as_deref(), Some(answer));
        assert!(failures(&report)[0].diagnosis.is_none_or(|it| it.grade == Grade::OnThisMap));
    }
}

#[test]
fn a_fault_outside_the_catalogue_is_shrunk_and_not_named() {
    let report = hunt(Format::Flood, |cases| {
        let seconds = cases.first().and_then(fewest_seconds);
        printed(
            Format::Flood.verdict(seconds.map(|seconds| if seconds == 5 { 50 } else { seconds })),
        )
    });
    let [failure] = failures(&report) else { panic!("{report:?}") };
    assert!(failure.diagnosis.is_none() && area(&failure.cases) <= 12);
}

#[test]
fn mistakes_in_the_form_of_the_output_are_named() {
    let named = |program: &dyn Fn(&[Board]) -> String| {
        let report = hunt(Format::Fire, |cases| printed(program(cases)));
        failures(&report)[0].diagnosis.map(|it| (it.variant.unwrap(), it.grade))
    };
    for word in ["IMPOSIBLE", "impossible", "-1"] {
        let misspelt =
            |cases: &[Board]| expected_output(Format::Fire, cases).replace("IMPOSSIBLE", word);
        assert_eq!(named(&misspelt), Some((Variant::MisspeltWord, Grade::Everywhere)));
    }
    let first_only = |cases: &[Board]| expected_output(Format::Fire, &cases[..cases.len().min(1)]);
    assert_eq!(named(&first_only), Some((Variant::FirstCaseOnly, Grade::Everywhere)));
}

#[test]
fn a_program_that_takes_the_count_for_a_size_is_named_though_it_only_crashes() {
    let (report, _) = drive(settings(Format::Fire), |job| {
        if job.input.lines().next().unwrap().contains(' ') {
            right(Format::Fire, &cases(Format::Fire, &job.input))
        } else {
            ended(Ending::Crashed("ValueError".into()))
        }
    });
    let [failure] = failures(&report) else { panic!("{report:?}") };
    assert!(matches!(failure.symptom, Symptom::Crash));
    assert_eq!(failure.diagnosis.unwrap().variant, Some(Variant::CountLineUnread));
}

#[test]
fn a_program_that_never_reads_is_plumbing_and_is_not_shrunk() {
    let crash = ended(Ending::Crashed("no such file".into()));
    let hang = taking(100.0, printed(""));
    for (outcome, file) in [(printed("2\n5"), None), (crash, None), (hang, Some("input.txt"))] {
        let settings = Settings { named_file: file.map(str::to_owned), ..settings(Format::Joe) };
        let (report, _) = drive(settings, |_| Outcome { has_read_input: false, ..outcome.clone() });
        assert!(matches!(report.conclusion, Conclusion::Setup(Setup::IgnoresInput { .. })));
        assert!(report.maps < 20);
    }
}

#[test]
fn a_right_program_passes_even_where_its_reading_cannot_be_seen() {
    let report = hunt(Format::Flood, |cases| Outcome {
        has_read_input: false,
        ..right(Format::Flood, cases)
    });
    assert!(matches!(report.conclusion, Conclusion::Passed));
}

#[test]
fn debug_lines_are_plumbing_unless_an_answer_is_wrong_too() {
    let chatty = |outcome: Outcome| printed(format!("start\n{}", outcome.output));
    let report = hunt(Format::Flood, |cases| chatty(right(Format::Flood, cases)));
    assert!(matches!(report.conclusion, Conclusion::Setup(Setup::DebugText)));
    assert_eq!(report.debug_text.as_deref(), Some("start"));
    let report =
        hunt(Format::Flood, |cases| chatty(with(Variant::TieAllowed, Format::Flood, cases)));
    assert_eq!(failures(&report)[0].diagnosis.unwrap().mistake, Mistake::TieAllowed);
}

#[test]
fn what_fails_only_in_a_shared_process_is_never_shown() {
    let (report, _) = drive(settings(Format::Flood), |job| {
        if job.is_fresh {
            right(Format::Flood, &cases(Format::Flood, &job.input))
        } else {
            printed("0")
        }
    });
    assert!(matches!(report.conclusion, Conclusion::Passed));
    assert!((1..=2).contains(&report.unrepeated) && report.maps > 2400);
}

#[test]
fn earlier_counter_examples_are_run_first() {
    let format = Format::Flood;
    let text = "2 5\nS....\n*XXXD\n";
    for still_fails in [true, false] {
        let earlier = vec![crate::support::cases(format, text)];
        let mut first = None;
        let (report, _) = drive(Settings { earlier, ..settings(format) }, |job| {
            first.get_or_insert(job.input.clone());
            let right = expected_output(format, &crate::support::cases(format, &job.input));
            printed(if still_fails && job.input == text { "77".to_owned() } else { right })
        });
        assert_eq!((first.as_deref(), report.fails_as_before), (Some(text), Some(still_fails)));
        assert_eq!(matches!(report.conclusion, Conclusion::Failed(_)), still_fails);
    }
}

#[test]
fn the_board_with_no_rocks_is_tried() {
    let report = hunt(Format::Falling, |cases| {
        if cases[0].rocks().is_empty() {
            printed("")
        } else {
            printed(expected_output(Format::Falling, cases))
        }
    });
    assert!(failures(&report)[0].cases[0].rocks().is_empty());
}
