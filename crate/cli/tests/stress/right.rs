//! A right program for every format. Each has a habit that a judge allows and that trips up others.

use crate::support::{Ran, can_run, program, stress};

/// Without `--format`, the problem must be told from the source.
fn passes(name: &str, flags: &[&str], note: &str) {
    if can_run(name) {
        let ran = Ran::of(stress().args(flags).arg(program(name)));
        assert!(
            ran.status == 0 && ran.stdout.starts_with("Passed: no failure on"),
            "{}",
            ran.all()
        );
        assert!(
            ran.stdout.contains("The slowest run took") && ran.stderr.contains(note),
            "{}",
            ran.all()
        );
    }
}

#[test]
fn fire_in_java_with_a_package_and_a_korean_class_name() {
    passes("Fire.java", &[], "looks like fire (5427)");
}

#[test]
fn falling_in_java_with_a_thread_and_an_exit() {
    passes("Falling.java", &[], "looks like falling (16954)");
}

#[test]
fn joe_in_javascript() {
    passes("joe.js", &[], "looks like joe (4179)");
}

#[test]
fn joe_cases_in_cpp() {
    passes("joe_cases.cpp", &[], "looks like joe-cases (11624)");
}

#[test]
fn flood_in_python() {
    passes("flood.py", &[], "looks like flood (3055)");
}

#[test]
fn monsters_in_cpp_with_deep_recursion_and_a_path_that_is_not_the_shortest() {
    passes("monsters.cpp", &[], "looks like monsters (1194)");
}

#[test]
fn statues_in_c_that_maps_its_input() {
    passes("statues.c", &[], "looks like statues (128a)");
}

#[test]
fn native_in_python() {
    passes("native.py", &["--format", "native", "--timeout", "120"], "");
}
