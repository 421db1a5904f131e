use std::collections::HashSet;

use gridescape::{Board, Cell, Format, NoWayOut, Size, Thing, Timeline, fewest_seconds};
use gridescape_mistakes::maps::{RandomMaps, Recipe, Shape, is_legal, route_ladder, worst_cases};
use gridescape_mistakes::{Pack, Variant, Weight, mark, shrink};

use crate::support::{board, cases};

fn is_won(board: &Board) -> bool {
    fewest_seconds(board).is_some()
}

#[test]
fn every_map_is_one_that_the_judge_could_give() {
    for &format in Format::ALL {
        let mut maps = RandomMaps::new(format, 9);
        for (area, &recipe) in (1..200).zip(Recipe::of(format).iter().cycle()) {
            assert!(is_legal(format, &maps.make(recipe, area)), "{format} {recipe:?}");
        }
        for test in worst_cases(format) {
            assert!(test.cases.len() <= format.judge().most_cases);
            assert!(test.cases.iter().all(|board| is_legal(format, board)), "{}", test.purpose);
        }
    }
}

#[test]
fn tight_maps_turn_on_a_single_hazard() {
    for (format, hazard) in [(Format::Falling, Thing::Rock), (Format::Joe, Thing::Fire)] {
        let mut maps = RandomMaps::new(format, 3);
        let is_won_with = |board: &Board, cell, thing| {
            let mut changed = board.clone();
            changed.set(cell, thing);
            is_won(&changed)
        };
        for _ in 0..30 {
            let full = maps.make(Recipe::Fullest, 40);
            let mut floor = full.size().cells().filter(|&cell| full.get(cell) == Thing::Floor);
            assert!(is_won(&full) && !floor.any(|cell| is_won_with(&full, cell, hazard)));
            let empty = maps.make(Recipe::Emptiest, 40);
            let mut hazards = empty.size().cells().filter(|&cell| empty.get(cell) == hazard);
            assert!(!is_won(&empty) && hazards.all(|cell| is_won_with(&empty, cell, Thing::Floor)));
        }
    }
}

#[test]
fn each_shape_is_hard_on_its_own_thing() {
    let shape = |shape: Shape| shape.board(Format::Joe, Size::new(130, 130).unwrap());
    assert!(fewest_seconds(&shape(Shape::Snake)).unwrap() > 8000);
    assert!(fewest_seconds(&shape(Shape::Zigzag)).unwrap() > 10_500);
    assert_eq!(fewest_seconds(&shape(Shape::Fires)), Some(2));
    let tree = Timeline::new(shape(Shape::Tree));
    let tips = tree.seconds().map(|seconds| Some(seconds - 3));
    assert_eq!(
        tree.board().size().cells().filter(|&cell| Some(tree.arrival(cell)) == tips).count(),
        1024
    );
    let mut blaze = shape(Shape::Blaze);
    assert!(!is_won(&blaze));
    blaze.set(Cell::new(1, 3), Thing::Wall);
    assert!(is_won(&blaze));
}

#[test]
fn the_ladder_of_routes_climbs_evenly_to_tens_of_millions() {
    let routes: Vec<_> = route_ladder(Format::Falling).iter().map(|rung| rung.0).collect();
    assert!(routes[0] < 100_000 && routes[routes.len() - 1] > 50_000_000, "{routes:?}");
    assert!(routes.windows(2).all(|pair| pair[1] < 30 * pair[0]), "{routes:?}");
}

#[test]
fn a_worst_case_is_lost_by_a_late_tie_and_its_twin_is_won() {
    for (format, least) in [(Format::Flood, 500), (Format::Joe, 33_000)] {
        let tests = worst_cases(format);
        let find =
            |words| &tests.iter().find(|test| test.purpose.contains(words)).unwrap().cases[0];
        let why = Timeline::new(find("late tie").clone()).explain_no_way_out();
        assert!(matches!(why, Some(NoWayOut::Fire { seconds: 1, .. })), "{why:?}");
        assert!(fewest_seconds(find("late win")) > Some(least));
    }
}

#[test]
fn shrinking_keeps_only_what_the_failure_needs() {
    let cases = vec![board("@."), board("#..*.\n.#@..\n*...#"), board("*@")];
    let has_two_fires = |cases: &[Board]| cases.iter().any(|board| board.fire().len() == 2);
    let small = shrink(Format::Fire, cases, has_two_fires);
    assert_eq!(Weight::of(&small), Weight { cases: 1, cells: 9, things: 2 });
}

#[test]
fn a_pack_has_no_duplicates_both_verdicts_and_right_answers() {
    for &format in Format::ALL {
        let pack = Pack::new(format, 5, Pack::USUAL_COUNT);
        let inputs: HashSet<_> = pack.tests.iter().map(|test| &test.cases).collect();
        assert_eq!(inputs.len(), 40, "{format}");
        for verdict in [true, format.wants_trip()] {
            let with_it =
                inputs.iter().filter(|cases| cases.iter().any(|board| is_won(board) == verdict));
            assert!(with_it.count() >= 8, "{format} {verdict}");
        }
        let small: Vec<_> = inputs.iter().filter(|cases| Weight::of(cases).cells < 500).collect();
        for variant in Variant::of(format) {
            assert!(
                small.iter().any(|cases| variant.shows_on(format, cases)),
                "{format} {variant:?}"
            );
        }
        let files: Vec<_> = pack.files().collect();
        let (manifest, pairs) = files.split_last().unwrap();
        for pair in pairs.chunks(2) {
            assert!(mark(format, &cases(format, &pair[0].1), &pair[1].1).is_right());
        }
        assert_eq!([&*pairs[0].0, &pairs[79].0, &manifest.0], ["01.in", "40.ans", "manifest.txt"]);
        for purpose in ["trap: ", "tight: ", "worst case: ", "40.in"] {
            assert!(manifest.1.contains(purpose), "{format} {purpose}");
        }
    }
}

#[test]
fn a_pack_follows_its_seed_and_its_count() {
    let files = |seed, count| Pack::new(Format::Flood, seed, count).files().collect::<Vec<_>>();
    assert_eq!(files(1, 12), files(1, 12));
    assert_ne!(files(1, 12)[..24], files(2, 12)[..24]);
    assert_eq!([1, 2, 3, 120].map(|count| files(1, count).len()), [3, 5, 7, 241]);
}
