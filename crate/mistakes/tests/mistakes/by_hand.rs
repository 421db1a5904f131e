use gridescape::Format;
use gridescape_mistakes::hunt::{Conclusion, Report};
use gridescape_mistakes::{ByHand, Variant, verdicts};

use crate::support::failures;

/// The report after each round, for as long as there is another input.
fn rounds(format: Format, variant: Option<Variant>, most: usize) -> Vec<Report> {
    let mut done = Vec::new();
    let mut reports = Vec::new();
    let mut next = ByHand::new(format, Vec::new(), Vec::new()).standing().1;
    while let Some(cases) = next.filter(|_| done.len() < most) {
        assert!(done.iter().all(|(asked, _)| *asked != cases));
        let output = verdicts(format, variant.map(Into::into), &cases).join("\n");
        done.push((cases, output));
        let report;
        (report, next) = ByHand::new(format, Vec::new(), done.clone()).standing();
        reports.push(report);
    }
    reports
}

#[test]
fn every_counter_example_keeps_the_cases_that_it_needs() {
    for variant in [Variant::LeftoverFire, Variant::StaleVisited, Variant::TieAllowed] {
        let reports = rounds(Format::Fire, Some(variant), 6);
        assert!(
            reports.iter().all(|report| variant.shows_on(Format::Fire, &failures(report)[0].cases))
        );
        let smallest = &failures(reports.last().unwrap())[0].cases;
        assert!(
            smallest.len() <= if variant == Variant::TieAllowed { 1 } else { 3 },
            "{variant:?}"
        );
    }
}

#[test]
fn a_right_program_is_always_offered_more_and_told_how_few_it_has_had() {
    let reports = rounds(Format::Falling, None, 8);
    assert!(reports.iter().all(|report| matches!(report.conclusion, Conclusion::Passed)));
    assert_eq!(
        reports.iter().map(|report| report.maps).collect::<Vec<_>>(),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
}

#[test]
fn a_few_single_maps_find_a_known_mistake_and_name_none() {
    for variant in [Variant::NoWaiting, Variant::VisitedButMayWait, Variant::WinsAtSecond(5)] {
        let reports = rounds(Format::Falling, Some(variant), 12);
        let failure = &failures(reports.last().unwrap())[0];
        assert!(variant.shows_on(Format::Falling, &failure.cases) && failure.diagnosis.is_none());
    }
}
