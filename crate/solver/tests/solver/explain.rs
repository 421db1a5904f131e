//! Each claim of an explanation, a hint or a point of no return, against brute force.

use gridescape::{Board, Cell, CellSet, CellStory, Game, NoWayOut, Status, Thing, Timeline, World};
use proptest::prelude::*;

use crate::plain::{BLIZZARDS, Dice, next_reach};
use crate::support::{board, boards, seeded};

/// Longer than anything lasts on a map of 7 × 7.
const HORIZON: usize = 120;

const ROCKS: [Thing; 2] = [Thing::Rock, Thing::RockOnExit];

/// The plain rules, with the fire lit late by some seconds.
struct Brute {
    board: Board,
    worlds: Vec<World>,
}

impl Brute {
    fn new(board: &Board, fire_delay: usize) -> Self {
        let plain: Vec<_> =
            std::iter::successors(Some(World::new(board)), |world| Some(world.next(board)))
                .take(HORIZON)
                .collect();
        let mut worlds = plain.clone();
        for (second, world) in worlds.iter_mut().enumerate() {
            world.fire = second
                .checked_sub(fire_delay)
                .map_or(CellSet::new(board.size()), |lit| plain[lit].fire.clone());
        }
        Self { board: board.clone(), worlds }
    }

    /// The reach at each second from `start` on, and the seconds at which some runner gets out.
    fn run(&self, cell: Cell, start: usize) -> (Vec<CellSet>, Vec<usize>) {
        let (mut reaches, mut escapes) =
            (vec![CellSet::from_fn(self.board.size(), |other| other == cell)], Vec::new());
        for second in start..HORIZON - 1 {
            let (reach, is_out) = next_reach(
                &self.board,
                reaches.last().unwrap(),
                &self.worlds[second],
                &self.worlds[second + 1],
            );
            reaches.push(reach);
            escapes.extend(is_out.then_some(second + 1));
        }
        (reaches, escapes)
    }

    fn escape(&self, cell: Cell, start: usize) -> Option<usize> {
        self.run(cell, start).1.first().copied()
    }
}

fn without(board: &Board, things: &[Thing]) -> Board {
    let mut less = board.clone();
    for cell in board.size().cells().filter(|&cell| things.contains(&board.get(cell))) {
        less.set(cell, if board.exits().contains(cell) { Thing::Exit } else { Thing::Floor });
    }
    less
}

/// Fire, rocks and blizzards, in that order.
fn without_kinds(board: &Board, kinds: [bool; 3]) -> Board {
    let things = [&[Thing::Fire][..], &ROCKS, &BLIZZARDS].into_iter().zip(kinds).filter(|it| it.1);
    without(board, &things.flat_map(|it| it.0.to_vec()).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_cell_s_story_is_true(board in boards(7)) {
        let (timeline, brute) = (Timeline::new(board.clone()), Brute::new(&board, 0));
        let (reaches, escapes) = brute.run(board.runner(), 0);
        let arrives = |cell| reaches.iter().position(|reach| reach.contains(cell));
        for cell in board.size().cells() {
            let burns = brute.worlds.iter().position(|world| world.fire.contains(cell));
            let sides = board.moves().steps().filter_map(|step| board.size().neighbour(cell, step));
            let tries = sides.filter(|&side| !board.exits().contains(side)).filter_map(arrives).min().map(|second| second + 1);
            let wide = |second: u32| Some(second as usize);
            match timeline.explain_cell(cell) {
                CellStory::Wall => prop_assert!(board.walls().contains(cell)),
                CellStory::Reached { arrival, ignition, best } => {
                    prop_assert_eq!((wide(arrival), ignition.and_then(wide)), (arrives(cell), burns));
                    let on_best = escapes.first().is_some_and(|&answer| {
                        if board.exits().contains(cell) {
                            return reaches[answer].contains(cell);
                        }
                        (0..answer).any(|second| reaches[second].contains(cell) && brute.escape(cell, second) == Some(answer))
                    });
                    prop_assert_eq!(best, on_best, "{}", cell);
                }
                CellStory::Burns { attempt, ignition } => prop_assert_eq!((arrives(cell), tries, burns), (None, wide(attempt), wide(ignition))),
                CellStory::Crushed { attempt } => {
                    prop_assert_eq!((arrives(cell), tries), (None, wide(attempt)));
                    prop_assert!(brute.worlds[attempt as usize - 1..][..2].iter().any(|world| world.rocks.contains(cell)));
                }
                CellStory::Snowed { attempt } => {
                    prop_assert_eq!((arrives(cell), tries), (None, wide(attempt)));
                    prop_assert!(brute.worlds[attempt as usize].at(cell).blizzard);
                }
                CellStory::OutOfReach { ignition } => prop_assert_eq!((arrives(cell), tries, burns), (None, None, ignition.and_then(wide))),
                other => panic!("{other:?} is not checked"),
            }
        }
    }

    #[test]
    fn each_reason_for_no_way_out_is_true(boards in proptest::collection::vec(boards(7), 8)) {
        for board in boards {
            let (reaches, escapes) = Brute::new(&board, 0).run(board.runner(), 0);
            let last_alive = reaches.iter().position(CellSet::is_empty).map(|second| u32::try_from(second - 1).unwrap());
            let escapes_if = |board: &Board, delay| Brute::new(board, delay).escape(board.runner(), 0).is_some();
            let calm = without(&board, &[&ROCKS[..], &BLIZZARDS, &[Thing::Fire]].concat());
            match Timeline::new(board.clone()).explain_no_way_out() {
                None => prop_assert!(!escapes.is_empty()),
                Some(NoWayOut::WalledIn) => prop_assert!(!escapes_if(&calm, 0)),
                Some(NoWayOut::Fire { alive, missed, seconds }) => {
                    prop_assert!(alive == last_alive && !escapes_if(&board, seconds as usize - 1));
                    let (reaches, escapes) = Brute::new(&board, seconds as usize).run(board.runner(), 0);
                    prop_assert!(reaches[escapes[0] - usize::from(board.exits().is_empty())].contains(missed));
                }
                Some(why @ (NoWayOut::Rocks { alive, steps, .. } | NoWayOut::Blizzards { alive, steps, .. } | NoWayOut::Several { alive, steps, .. })) => {
                    prop_assert!(alive == last_alive && !escapes_if(&board, HORIZON));
                    let calm = Brute::new(&calm, 0);
                    let steps_left = |kinds| {
                        let (reaches, escapes) = Brute::new(&without_kinds(&board, kinds), 0).run(board.runner(), 0);
                        let cells: std::collections::BTreeSet<_> = reaches.iter().flat_map(CellSet::cells).collect();
                        if escapes.is_empty() { cells.into_iter().filter_map(|cell| calm.escape(cell, 0)).min().unwrap() } else { 0 }
                    };
                    prop_assert_eq!(steps_left([false; 3]), steps as usize);
                    let opens = [[false, true, false], [false, false, true]].map(|kinds| steps_left(kinds) == 0);
                    match why {
                        NoWayOut::Rocks { .. } => prop_assert_eq!(opens, [true, false]),
                        NoWayOut::Blizzards { rocks, .. } => prop_assert_eq!(opens, [rocks, true]),
                        NoWayOut::Several { first, later, .. } => {
                            let [first, later] = [first, later].map(|it| [it.fire, it.rock, it.blizzard]);
                            prop_assert!(opens == [false; 2] && steps_left(first) < steps as usize);
                            prop_assert_eq!(steps_left(first) == 0, later == [false; 3]);
                            prop_assert!(later == [false; 3] || steps_left(later.map(|stays| !stays)) > 0);
                            for kind in (0..3).filter(|&kind| first[kind]) {
                                prop_assert_eq!(steps_left([0, 1, 2].map(|other| first[other] && other != kind)), steps as usize);
                            }
                        }
                        _ => unreachable!(),
                    }
                }
                other => panic!("{other:?} is not checked"),
            }
        }
    }

    #[test]
    fn hints_are_best_and_the_point_of_no_return_is_exact(board in boards(7), seed: u64) {
        let (brute, mut game, mut dice) = (Brute::new(&board, 0), Game::new(board.clone()), Dice::new(seed));
        let steps: Vec<_> = board.moves().with_wait().collect();
        let mut last_chance = None;
        while game.state().status == Status::Running && game.state().second < 10 {
            let now = game.state();
            let best = brute.escape(now.cell, now.second as usize);
            prop_assert_eq!(game.point_of_no_return(), last_chance.filter(|_| best.is_none()));
            let mut hinted = game.clone();
            let after_hint = hinted.step_best().ok().and_then(|state| match state.status {
                Status::Escaped => Some(state.second as usize),
                _ => brute.escape(state.cell, state.second as usize),
            });
            prop_assert_eq!(after_hint, best);
            last_chance = best.map(|_| now.second).or(last_chance);
            let _ = game.step(dice.pick(&steps));
        }
        if game.state().status == Status::Caught {
            prop_assert_eq!(game.point_of_no_return(), last_chance);
        }
    }
}

#[test]
fn a_tie_is_explained_as_one() {
    let timeline = Timeline::new(board("#####\n#@.*#\n##.##"));
    assert_eq!(
        timeline.explain_cell(Cell::new(1, 2)),
        CellStory::Burns { attempt: 1, ignition: 1 }
    );
    assert_eq!(
        timeline.explain_no_way_out(),
        Some(NoWayOut::Fire { alive: Some(1), missed: Cell::new(2, 2), seconds: 1 })
    );
}

#[test]
fn a_second_s_story_counts_what_changes() {
    let story = Timeline::new(board("...oo\n...#.\n*@..E")).explain_second(0);
    assert_eq!((story.digit, story.escapes, story.narrow), (Some('6'), false, true));
    assert_eq!((story.ignited, story.dropped, story.vanished), (2, 1, 1));
}

#[test]
fn of_two_hazards_that_each_close_the_way_the_one_that_is_met_first_is_blamed() {
    let rocks = format!("oooooooo\n{}@.*....E", "........\n".repeat(5));
    for text in ["############\n#@..*....v.E\n############", &rocks] {
        let why = Timeline::new(board(text)).explain_no_way_out();
        let Some(NoWayOut::Several { first, later, .. }) = why else { panic!("{why:?}") };
        assert!(
            first.fire
                && !first.rock
                && !first.blizzard
                && !later.fire
                && later.rock != later.blizzard
        );
    }
}
