use gridescape::{Cell, Format, Move, fewest_seconds};
use gridescape_mistakes::hunt::Symptom;
use gridescape_mistakes::maps::{RandomMaps, is_legal};
use gridescape_mistakes::{Grade, Run, Variant, Weight, right_verdict, traps, verdicts};

use crate::support::{board, failures, hunt, printed};

#[test]
fn with_no_mistake_the_simulation_is_the_solver() {
    for &format in Format::ALL {
        let mut maps = RandomMaps::new(format, 9);
        for n in 0..300 {
            let cases = [maps.with_area_up_to(1 + n / 4)];
            assert_eq!(Run::all(format, None, &cases)[0].answer, right_verdict(format, &cases[0]));
            // The two queues are right too, as long as no case came before.
            if format.has_case_count() {
                let run = &Run::all(format, Some(Variant::StaleVisited.into()), &cases)[0];
                assert_eq!(run.seconds, fewest_seconds(&cases[0]));
            }
        }
    }
}

#[test]
fn every_variant_has_a_small_trap() {
    for &format in Format::ALL {
        let traps = traps(format);
        let trapped: Vec<_> = traps.iter().map(|trap| trap.variant).collect();
        let mut missing = Variant::of(format);
        missing.retain(|variant| !trapped.contains(variant));
        assert_eq!(missing, [], "{format}");
        for trap in traps {
            assert!(trap.variant.shows_on(format, &trap.cases));
            assert!(trap.cases.iter().all(|board| is_legal(format, board)));
            assert!(Weight::of(&trap.cases).cells <= 64, "{format} {trap:?}");
        }
    }
}

#[test]
fn a_program_with_one_known_mistake_is_told_that_one() {
    let mut unsure = Vec::new();
    for format in
        [Format::Fire, Format::Falling, Format::Flood, Format::Blizzards, Format::Safehouse]
    {
        for variant in Variant::of(format).into_iter().filter(|variant| variant.is_simulated()) {
            let report = hunt(format, |cases| {
                printed(gridescape_mistakes::labelled(
                    format,
                    verdicts(format, Some(variant.into()), cases),
                ))
            });
            let failure = &failures(&report)[0];
            assert!(matches!(failure.symptom, Symptom::Wrong { .. }));
            match failure.diagnosis {
                Some(found) if found.grade == Grade::Everywhere => {
                    assert_eq!(found.mistake, variant.mistake());
                    assert_eq!(failures(&report).len(), 1);
                }
                found => {
                    assert_eq!(found.map(|found| found.mistake), Some(variant.mistake()));
                    unsure.push(variant);
                }
            }
        }
    }
    // The first always says 1, the next are any loop that ends with the last rock, and the last
    // two never get from one corner to the other.
    assert_eq!(
        unsure,
        [
            Variant::RocksCarriedOff,
            Variant::GivesUpAfter(7),
            Variant::GivesUpAfter(8),
            Variant::MissingMove(Move::Down),
            Variant::MissingMove(Move::Right)
        ]
    );
}

#[test]
fn a_tie_parts_the_runs_in_the_cell_of_the_tie() {
    let cases = [board("#####\n#@.*#\n##.##")];
    let [right, wrong] = [None, Some(Variant::TieAllowed.into())]
        .map(|habit| Run::all(Format::Fire, habit, &cases).remove(0));
    assert_eq!(right.parts_from(&wrong), 1);
    assert_eq!(right.parting_cells(&wrong), [Cell::new(1, 2)]);
}

#[test]
fn what_is_left_over_is_the_front_of_the_fire_and_not_its_source() {
    let first = board("#######\n*.....#\n#######\n#@.....\n#######");
    let door_by_the_source = board("#######\n..@####\n#######");
    let door_by_the_front = board("#######\n###@...\n#######");
    let second_answer = |second| {
        let cases = [first.clone(), second];
        Run::all(Format::Fire, Some(Variant::LeftoverFire.into()), &cases)[1].seconds
    };
    assert_eq!(second_answer(door_by_the_source), Some(3));
    // The first fire is out by the time that its runner leaves.
    assert_eq!(second_answer(door_by_the_front.clone()), Some(4));
    let shorter = [board("#######\n*.....#\n#######\n###@...\n#######"), door_by_the_front];
    assert_eq!(
        Run::all(Format::Fire, Some(Variant::LeftoverFire.into()), &shorter)[1].seconds,
        None
    );
}
