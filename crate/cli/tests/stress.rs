//! `gridescape stress`, on the programs in `examples/learner.rs`. `cargo test` builds that too.

use assert_cmd::cargo::{cargo_bin, cargo_bin_cmd};
use gridescape::{Board, Format, Reader};
use gridescape_mistakes::{Mistake, weight};

/// The exit status, the report, and the input that was saved.
fn stress(problem: &str, bug: &str, flags: &[&str]) -> (i32, String, Vec<Board>) {
    let folder = tempfile::tempdir().unwrap();
    let (saved, learner) = (
        folder.path().join("input"),
        cargo_bin!("gridescape").with_file_name("examples").join("learner"),
    );
    let mut command = cargo_bin_cmd!("gridescape");
    command
        .args(["stress", "--seed", "1", "--format", problem])
        .args(flags)
        .arg("--save")
        .arg(&saved);
    let output = command.arg("--").arg(learner).args([problem, bug]).output().unwrap();
    let text = std::fs::read(saved).unwrap_or_default();
    let cases = Reader::new(&text).flatten().map(|case| case.map.board).collect();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap(), cases)
}

fn is_found_shrunk_and_named(format: Format, bugs: &[(&str, Mistake)]) {
    for &(bug, mistake) in bugs {
        let (status, report, cases) = stress(format.name(), bug, &[]);
        assert!(
            status == 1 && report.contains(mistake.name()) && report.contains("/#m1"),
            "{bug}: {report}"
        );
        assert!(
            mistake.shows_on(format, &cases) && weight(&cases) <= weight(&mistake.example(format)),
            "{bug}: {report}"
        );
    }
}

#[test]
fn each_fire_mistake_is_found_shrunk_and_named() {
    let bugs = [
        ("tie", Mistake::TieAllowed),
        ("early", Mistake::FireEarly),
        ("unburnt", Mistake::UnburntBlocked),
        ("one-fire", Mistake::OneFire),
        ("diagonal", Mistake::DiagonalFire),
        ("edge-start", Mistake::EdgeStartMissed),
        ("uncounted", Mistake::LastStepUncounted),
        ("swapped", Mistake::SidesSwapped),
        ("leftover", Mistake::LeftoverFire),
    ];
    is_found_shrunk_and_named(Format::Fire, &bugs);
    is_found_shrunk_and_named(Format::Flood, &[("floods", Mistake::ExitFloods)]);
}

#[test]
fn each_rock_mistake_is_found_shrunk_and_named() {
    let bugs = [
        ("no-wait", Mistake::NoWaiting),
        ("no-diagonal", Mistake::NoDiagonals),
        ("no-down", Mistake::NoMovingDown),
        ("visited", Mistake::VisitedWithoutSecond),
        ("before-only", Mistake::OnlyRocksBefore),
        ("after-only", Mistake::OnlyRocksAfter),
        ("top-first", Mistake::RocksTopFirst),
    ];
    is_found_shrunk_and_named(Format::Falling, &bugs);
}

#[test]
fn a_right_program_is_never_accused() {
    for problem in ["fire", "flood", "falling"] {
        let (status, report, _) = stress(problem, "none", &[]);
        assert!(status == 0 && report.starts_with("Passed: no failure on"), "{report}");
    }
}

#[test]
fn a_mistake_outside_the_catalogue_is_shrunk_and_not_named() {
    let (status, report, cases) = stress("flood", "never-up", &[]);
    assert!(status == 1 && report.contains("No known mistake"), "{report}");
    assert_eq!(weight(&cases), (1, 2, 0));
}

#[test]
fn the_largest_maps_find_a_small_infinity() {
    let (status, report, cases) = stress("flood", "small-infinity", &[]);
    assert!(status == 1 && gridescape::fewest_seconds(&cases[0]) >= Some(1000), "{report}");
}

#[test]
fn a_crash_a_time_out_and_endless_output_are_named() {
    let (_, report, cases) = stress("fire", "crash", &[]);
    assert!(
        report.starts_with("The program crashed") && report.contains("two fires in a row"),
        "{report}"
    );
    assert_eq!(weight(&cases), (1, 3, 2));
    assert!(stress("fire", "hang", &["--timeout", "0.3"]).1.starts_with("Time-out"));
    assert!(stress("fire", "chatter", &[]).1.starts_with("Endless output"));
}

#[test]
fn a_command_that_cannot_start_is_a_usage_error() {
    cargo_bin_cmd!("gridescape")
        .args(["stress", "--format", "fire", "--", "./no-such-program"])
        .assert()
        .code(2);
}

#[test]
fn a_failure_is_the_exit_status_even_if_nobody_reads_the_report() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let learner = cargo_bin!("gridescape").with_file_name("examples").join("learner");
    let mut command = std::process::Command::new(cargo_bin!("gridescape"));
    command
        .args(["stress", "--seed", "1", "--format", "joe", "--"])
        .arg(learner)
        .args(["joe", "tie"]);
    assert_eq!(command.stdout(writer).status().unwrap().code(), Some(1));
}
