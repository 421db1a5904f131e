use gridescape::{Board, Cell, Format, Move, Moves, Size, Thing, Timeline, fewest_seconds};
use gridescape_mistakes::textbook::{
    Action, Conclusion, Fate, Search, SlipKind, Walkthrough, choices, first_slip,
};
use gridescape_mistakes::{Habit, Mistake, Run, Variant, input_text, traps};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::support::board;

const TIE: &str = "#####\n#@.*#\n##.##";

/// Every mix of hazards, with and without exits.
fn random_boards(count: usize) -> impl Iterator<Item = Board> {
    let mut dice = Pcg32::seed_from_u64(14);
    let snow = [Thing::BlizzardUp, Thing::BlizzardDown, Thing::BlizzardLeft, Thing::BlizzardRight];
    (0..count).map(move |_| {
        let size = Size::new(dice.random_range(1..8), dice.random_range(1..8)).unwrap();
        let mut things = vec![Thing::Floor; 9];
        for kind in
            [&[Thing::Wall; 3][..], &[Thing::Fire], &[Thing::Rock; 2], &[Thing::Exit], &snow]
        {
            things.extend(if dice.random_bool(0.55) { kind } else { &[] });
        }
        let mut board = Board::new(size);
        let start = Cell::new(dice.random_range(0..size.height()), size.width() / 2);
        board.set(start, Thing::Runner);
        for cell in size.cells() {
            board.set(cell, things[dice.random_range(0..things.len())]);
        }
        board.set_moves(if dice.random_bool(0.3) { Moves::Eight } else { Moves::Four });
        board.set_exits_burn(dice.random_bool(0.2));
        board
    })
}

fn text(board: &Board) -> String {
    input_text(Format::Native, std::slice::from_ref(board))
}

fn conclusion(seconds: Option<u32>) -> Conclusion {
    seconds.map_or(Conclusion::NoWay, Conclusion::Out)
}

#[test]
fn the_steps_agree_with_the_fast_search() {
    for board in random_boards(3000) {
        let walkthrough = Walkthrough::new(&board, None);
        assert_eq!(walkthrough.conclusion, conclusion(fewest_seconds(&board)), "{}", text(&board));
        // That holds each cell that is taken to the timeline's ignitions and reach.
        let slip = first_slip(&Timeline::new(board.clone()), &walkthrough, &walkthrough);
        assert_eq!(slip, None, "{}", text(&board));
    }
}

#[test]
fn a_mistake_that_is_put_in_answers_as_in_the_catalogue_and_has_a_wrong_step() {
    let mut seen = Vec::new();
    let falling = traps(Format::Falling).into_iter().flat_map(|trap| trap.cases);
    // Random maps seldom have a fire that takes the exit just before the runner.
    let burnt_exit = board("exits: burn\n*E.@");
    let natives = random_boards(400).chain([burnt_exit]).map(|board| (Format::Native, board));
    for (format, board) in natives.chain(falling.map(|board| (Format::Falling, board))) {
        let timeline = Timeline::new(board.clone());
        let right = Walkthrough::new(&board, None);
        for choice in choices(format, &timeline, None) {
            let variant = choice.variant;
            let wrong = Walkthrough::new(&board, Some(variant));
            let run = Run::all(format, Some(variant.into()), std::slice::from_ref(&board));
            // A fire with a head start is early on a burning exit too, and the catalogue's is not.
            if variant != Variant::FireEarly || !board.exits_burn() {
                assert_eq!(
                    wrong.conclusion,
                    conclusion(run[0].seconds),
                    "{variant:?}\n{}",
                    text(&board)
                );
            }
            assert_eq!(choice.changes_answer, wrong.conclusion != right.conclusion);
            if choice.changes_answer {
                assert!(first_slip(&timeline, &right, &wrong).is_some());
                seen.push(variant.mistake());
            }
        }
    }
    let mut unseen: Vec<_> = Variant::all().into_iter().map(Variant::mistake).collect();
    unseen.retain(|mistake| !seen.contains(mistake));
    unseen.dedup();
    let outside_one_search = [
        Mistake::SidesSwapped,
        Mistake::LeftoverFire,
        Mistake::StaleVisited,
        Mistake::CaseCountUnread,
        Mistake::MisspeltWord,
        Mistake::ClockRestarts,
    ];
    assert_eq!(unseen, outside_one_search);
}

#[test]
fn the_fire_moves_first_and_each_neighbour_has_its_reason() {
    let board = board(TIE);
    let steps: Vec<_> = Search::new(&board, None)
        .map(|step| (step.action, step.second, step.tries.iter().map(|own| own.fate).collect()))
        .collect();
    let (wall, taken) = (Fate::Wall, Fate::Taken);
    assert_eq!(
        steps,
        [
            (Action::Start, 0, vec![taken]),
            (Action::Fire, 1, vec![wall, wall, taken, wall]),
            (Action::Runner, 1, vec![wall, wall, wall, Fate::Fire]),
            (Action::GiveUp, 1, vec![]),
        ]
    );
}

#[test]
fn the_wrong_step_is_the_first_that_does_harm() {
    let slip = |rows, variant| {
        let timeline = Timeline::new(board(rows));
        let [right, wrong] =
            [None, Some(variant)].map(|own| Walkthrough::new(timeline.board(), own));
        first_slip(&timeline, &right, &wrong).map(|slip| (slip.step, slip.kind, slip.cells))
    };
    assert_eq!(slip(TIE, Variant::TieAllowed), Some((1, SlipKind::Takes, vec![Cell::new(1, 2)])));
    // Another order alone is no harm: step 1 enters (1, 2) rightly, and step 3 ties at (1, 3).
    let later = "#######\n#@...*#\n###.###";
    assert_eq!(slip(later, Variant::TieAllowed), Some((3, SlipKind::Takes, vec![Cell::new(1, 3)])));
    assert_eq!(slip("*#@.E", Variant::TieAllowed), None);
    assert_eq!(
        slip("*@.E*", Variant::LastFireOnly),
        Some((0, SlipKind::Misses, vec![Cell::new(0, 0)]))
    );
    assert_eq!(slip("#@#", Variant::LastStepUncounted), Some((1, SlipKind::Ends, vec![])));
    let stuck = slip("###\n#@.\n###", Variant::EdgeMissed(Move::Right));
    assert_eq!(stuck, Some((2, SlipKind::Misses, vec![])));
}

#[test]
fn visited_gets_a_slice_until_the_rocks_are_gone_or_the_blizzards_come_round() {
    let slices = |rows| Walkthrough::new(&board(rows), None).slice_at;
    assert_eq!(slices("o.....\n.@...E"), [0, 1, 2, 2, 2]);
    assert_eq!(slices("#####\n#>..#\n@...E\n#####"), [0, 1, 2, 0, 1]);
    assert_eq!(slices("*@..E"), [0, 0, 0, 0]);
}

/// Links hold these, so none may change.
#[test]
fn every_habit_has_a_code_of_its_own_that_lasts() {
    for habit in [Format::Fire, Format::Falling].into_iter().flat_map(Habit::of).step_by(7) {
        assert_eq!(Habit::from_code(&habit.code()), Some(habit));
    }
    let name = |variant| Habit::from(variant).code().split('(').next().unwrap().to_owned();
    let mut names: Vec<_> = Variant::all().into_iter().map(name).collect();
    names.sort();
    names.dedup();
    assert_eq!(
        names.join(" "),
        "BlizzardsMerge BothQueuesReread ClockRestarts CountLineUnread DiagonalFire EdgeMissed \
         EdgeStartRevisited EdgeStartStuck ExitFloods ExitNeverBurns ExitTieRefused FireEarly \
         FireMissesSide FireQueueReread FireWraps FirstCaseOnly FirstFireOnly GivesUpAfter \
         LastFireOnly LastStepCountedTwice LastStepUncounted LeftoverFire MissingMove \
         MisspeltWord NeverWraps NoDiagonals NoMovingDown NoWaiting NoWaitingOnStart \
         OnlyRocksAfter OnlyRocksBefore RocksCarriedOff RocksRestOnFloor RocksStack RocksWrap \
         RocksWrapOnce RunnerQueueReread RunnerWraps SidesSwapped SnowOfBothSeconds \
         SnowOfSecondAfter SnowOfSecondBefore StaleVisited TieAllowed TopRowCopiedDown \
         TopRowKept UnburntBlocked UnburntStartBlocked VisitedButMayWait VisitedForbidsWaiting \
         WaitsOnlyOnStart WinsAtSecond WinsInRow WrapsOntoRing WrapsOverRing"
    );
    let styled = Habit::from_code("FireQueueReread/6428101200").unwrap();
    assert_eq!(styled.variant, Variant::FireQueueReread);
    assert!(Habit::from_code("MissingMove(UpLeft)").is_some());
    assert_eq!(Habit::from_code("MissingMove(Sideways)"), None);
}
