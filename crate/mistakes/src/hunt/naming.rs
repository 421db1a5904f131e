//! Gives each failure the known mistake that fits it, and keeps those that say something new.

use std::time::Duration;

use gridescape::Board;

use super::bench::Bench;
use super::{Failure, Stage, Symptom};
use crate::maps::{RandomMaps, Recipe};
use crate::{Diagnosis, Evidence, Grade, Variant, input_text};

/// With fewer answers than this, a mistake fits by chance.
const FEWEST_MAPS: usize = 20;
const MOST_FAILURES: usize = 3;
const PROBES: usize = 12;

/// A mistake in reading, and how to write an input so that a program with it reads it rightly.
type Misreading = (Variant, fn(&str) -> String);

const MISREADINGS: [Misreading; 2] =
    [(Variant::CountLineUnread, without_count), (Variant::SidesSwapped, with_sides_swapped)];

pub async fn name_and_choose(
    bench: &mut Bench,
    mut failures: Vec<Failure>,
    ran_every_trap: bool,
) -> Vec<Failure> {
    let Some(smallest) = failures.first() else { return failures };
    bench.begin(Stage::Naming);
    let deadline = bench.deadline(bench.budget().naming);
    if let Some(diagnosis) = misreading(bench, &smallest.cases, deadline).await {
        // All else that it does follows from reading the wrong map.
        failures.truncate(1);
        failures[0].diagnosis = Some(diagnosis);
        return failures;
    }
    if bench.now() < deadline {
        for cases in bench.evidence.telling_inputs() {
            if bench.now() < deadline {
                bench.run(cases, bench.patience(Duration::ZERO)).await;
            }
        }
    }
    let is_guesswork = bench.settings.driver.is_record() && bench.evidence.maps() < FEWEST_MAPS;
    let culprit = bench.evidence.culprit().filter(|_| ran_every_trap);
    let mut chosen: Vec<Failure> = Vec::new();
    for mut failure in failures {
        if let Symptom::Wrong { case, mark } = &failure.symptom
            && !is_guesswork
        {
            let likeness = || bench.evidence.likeness(&failure.cases, *case, mark);
            failure.diagnosis =
                culprit.filter(|_| Evidence::covers(&failure.cases)).or_else(likeness);
        }
        if !chosen.iter().any(|earlier| is_repeat(earlier, &failure)) {
            chosen.push(failure);
        }
    }
    chosen.truncate(MOST_FAILURES);
    chosen
}

/// Whether two failures have the same known mistake, or end with the same error.
fn is_repeat(earlier: &Failure, later: &Failure) -> bool {
    match (earlier.diagnosis, later.diagnosis, &earlier.symptom, &later.symptom) {
        (Some(one), Some(other), ..) => one.mistake == other.mistake,
        (.., Symptom::Crash, Symptom::Crash) => {
            !later.outcome.errors.is_empty() && later.outcome.errors == earlier.outcome.errors
        }
        _ => false,
    }
}

/// Such a mistake often crashes, which leaves no answers to compare. So the input is written the
/// way the program would read it: if the failure goes away, and other maps are right, that was it.
async fn misreading(bench: &mut Bench, failing: &[Board], deadline: Duration) -> Option<Diagnosis> {
    let [failing] = failing else { return None };
    let format = bench.format();
    let possible = Variant::of(format);
    for misreading in MISREADINGS.into_iter().filter(|pair| possible.contains(&pair.0)) {
        if !reads_rightly(bench, misreading, failing.clone()).await {
            continue;
        }
        let mut maps = RandomMaps::new(format, bench.settings.seed);
        let boards = std::iter::repeat_with(|| maps.make(Recipe::Random, 40));
        let mut right = 0;
        for board in
            boards.filter(|board| board.size().width() != board.size().height()).take(PROBES)
        {
            right += usize::from(
                bench.now() < deadline && reads_rightly(bench, misreading, board).await,
            );
        }
        if 3 * right >= 2 * PROBES {
            let grade = if right == PROBES { Grade::Everywhere } else { Grade::OnThisMap };
            return Some(Diagnosis::new(misreading.0, grade));
        }
    }
    None
}

async fn reads_rightly(bench: &mut Bench, (_, rewrite): Misreading, board: Board) -> bool {
    let cases = vec![board];
    let input = rewrite(&input_text(bench.format(), &cases));
    bench.probe(cases, input, bench.patience(Duration::ZERO)).await.passes()
}

fn without_count(input: &str) -> String {
    input.split_inclusive('\n').skip(1).collect()
}

fn with_sides_swapped(input: &str) -> String {
    let swapped = |line: &str| line.split(' ').rev().collect::<Vec<_>>().join(" ") + "\n";
    input.lines().map(swapped).collect()
}
