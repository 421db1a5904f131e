use gridescape::{
    Board, Cell, Game, Move, Size, Spreading, Status, Thing, Timeline, Wait, fewest_seconds,
    longest_wait, solve, solve_by,
};
use proptest::prelude::*;

use crate::oracle::Oracle;
use crate::plain::{check_against_rules, check_route, halls_and_corridors, random_board};
use crate::support::{board, boards, seeded};

const FORCED: [Spreading; 3] = [Spreading::Wide, Spreading::Thin, Spreading::Corridors];

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_search_agrees_with_an_independent_oracle(board in boards(14)) {
        let expected = Oracle::new(&board).seconds();
        prop_assert_eq!(fewest_seconds(&board), expected);
        prop_assert_eq!(solve(&board).map(|route| route.seconds()), expected);
    }

    #[test]
    fn the_longest_wait_agrees_with_the_oracle_and_can_be_played(board in boards(10)) {
        let oracle = Oracle::new(&board);
        let very_long = oracle.calm + 2 * oracle.period;
        let waits = (0..=very_long).take_while(|&wait| oracle.seconds_after_waiting(wait).is_some());
        let expected = match oracle.seconds_after_waiting(very_long) {
            Some(_) => Some(Wait::Forever),
            None => waits.last().map(|wait| Wait::Seconds(wait.try_into().unwrap())),
        };
        prop_assert_eq!(longest_wait(&board), expected);
        if let Some(Wait::Seconds(wait)) = expected {
            let mut game = Game::new(board.clone());
            let rest = game.timeline().route_from(board.runner(), wait).unwrap();
            for &step in [Move::Wait].repeat(wait as usize).iter().chain(rest.moves()) {
                game.step(step).unwrap();
            }
            prop_assert_eq!(game.state().status, Status::Escaped);
            prop_assert_eq!(Some(game.state().second), oracle.seconds_after_waiting(wait as usize));
        }
    }

    #[test]
    fn each_way_of_spreading_gives_the_same_route(board in boards(24)) {
        let route = solve(&board);
        for spreading in FORCED {
            prop_assert_eq!(&solve_by(&board, spreading), &route, "{:?}", spreading);
        }
    }

    #[test]
    fn every_route_replays_to_an_escape(board in boards(70)) {
        check_route(&board);
    }

    #[test]
    fn the_timeline_follows_the_plain_rules(board in boards(12)) {
        check_against_rules(&board);
    }
}

#[test]
fn word_and_tile_boundaries_make_no_difference() {
    for side in [1, 7, 8, 9, 63, 64, 65, 127, 128, 129] {
        for seed in 0..12 {
            check_against_rules(&random_board(side, 9, seed));
            check_against_rules(&random_board(6, side, seed));
        }
    }
}

#[test]
fn switching_between_halls_and_corridors_changes_nothing() {
    let mut long_escapes = 0;
    for seed in 0..120 {
        let board = halls_and_corridors(41 + seed % 4 * 12, seed as u64);
        check_against_rules(&board);
        assert!(
            FORCED.iter().all(|&forced| solve_by(&board, forced) == solve(&board)),
            "{board:?}"
        );
        long_escapes += usize::from(fewest_seconds(&board) > Some(100));
    }
    assert!(long_escapes > 20, "{long_escapes}");
}

#[test]
fn a_spiral_is_run_in_all_four_directions() {
    for side in 40..48 {
        let mut spiral = Board::new(Size::new(side, side + 3).unwrap());
        spiral.paint(spiral.size().cells(), Thing::Wall);
        let (mut cell, size) = (spiral.runner(), spiral.size());
        let turns = [Move::Right, Move::Down, Move::Left, Move::Up].into_iter().cycle();
        for (step, turn) in turns.zip(0..side - 2) {
            for _ in 0..[side - 1, side + 2][turn % 2] - turn.saturating_sub(1) / 2 * 2 {
                cell = size.neighbour(cell, step).unwrap();
                spiral.set(cell, Thing::Floor);
            }
        }
        spiral.set(cell, Thing::Exit);
        assert!(fewest_seconds(&spiral) > Some(700));
        assert_eq!(fewest_seconds(&spiral), Oracle::new(&spiral).seconds());
        check_route(&spiral);
    }
}

#[test]
fn random_maps_are_neither_all_lost_nor_all_trivial() {
    let answers: Vec<_> =
        (0..200).map(|seed| fewest_seconds(&random_board(12, 12, seed))).collect();
    let mixed = (0..200).map(|seed| random_board(12, 12, seed)).filter(|board| {
        let has_all =
            [board.fire(), board.rocks(), board.walls()].iter().all(|cells| !cells.is_empty());
        has_all && board.has_blizzards() && board.exits_burn()
    });
    assert!(mixed.count() > 3);
    assert!(answers.iter().filter(|answer| answer.is_none()).count() > 20);
    assert!(answers.iter().filter(|&&answer| answer > Some(6)).count() > 20);
}

fn route(rows: &str) -> Option<String> {
    solve(&board(rows)).map(|route| route.to_string())
}

#[test]
fn a_tie_with_the_fire_is_lost() {
    let tie = "#####
               #@.*#
               ##.##";
    assert_eq!(route(tie), None);
}

#[test]
fn the_runner_may_leave_a_cell_as_it_catches_fire() {
    let close = "####
                 #*@.
                 ####";
    assert_eq!(route(close).unwrap(), "66");
}

#[test]
fn fire_does_not_enter_an_exit() {
    assert_eq!(route("@.E*").unwrap(), "66");
}

#[test]
fn the_runner_waits_for_a_rock_to_pass() {
    let shaft = "#o#
                 @.E
                 #.#";
    assert_eq!(route(shaft).unwrap(), "5566");
}

#[test]
fn a_wall_stops_a_rock() {
    let roof = ".o.
                .#.
                @.E";
    assert_eq!(route(roof).unwrap(), "66");
}

#[test]
fn a_diagonal_needs_only_its_target() {
    let gap = "moves: 8
               #E
               @#";
    assert_eq!(route(gap).unwrap(), "9");
}

#[test]
fn with_no_way_out_the_timeline_ends_when_the_reach_dies_or_stalls() {
    assert_eq!(Timeline::new(board("*..@#E")).end(), 3);
    assert_eq!(Timeline::new(board("@..#E*......")).end(), 2);
}

#[test]
fn a_search_starts_from_any_cell_and_second_at_which_a_runner_can_be_alive() {
    let timeline = Timeline::new(board("*.@..E\n#....."));
    let from = |row, col, second| {
        timeline.route_from(Cell::new(row, col), second).map(|route| route.to_string())
    };
    assert_eq!(from(0, 3, 2).unwrap(), "66");
    assert_eq!(from(0, 5, 9).unwrap(), "");
    assert_eq!([from(0, 3, 3), from(1, 0, 0), from(2, 0, 0)], [None, None, None]);
}
