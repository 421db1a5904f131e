use gridescape::{Cell, Game, IllegalMove, Move, Status};
use proptest::prelude::*;

use crate::plain::Dice;
use crate::support::{board, boards, seeded};

#[test]
fn an_illegal_move_changes_nothing() {
    let mut game = Game::new(board(
        "#@o
         ..E",
    ));
    let start = game.state();
    assert_eq!(game.step(Move::Left), Err(IllegalMove::Wall));
    assert_eq!(game.step(Move::Right), Err(IllegalMove::Rock));
    assert_eq!(game.step(Move::Up), Err(IllegalMove::ClosedEdge));
    assert_eq!(game.step(Move::DownRight), Err(IllegalMove::Diagonal));
    assert_eq!(game.state(), start);
}

#[test]
fn fire_and_falling_rocks_catch_the_runner() {
    for (rows, step) in [("*@.E", Move::Left), ("*@.E", Move::Wait), (".o.\n@.E", Move::Right)] {
        let mut game = Game::new(board(rows));
        assert_eq!(game.step(step).unwrap().status, Status::Caught, "{rows}");
        assert_eq!(game.step(Move::Wait), Err(IllegalMove::GameOver));
        assert_eq!(game.step_best(), Err(IllegalMove::GameOver));
    }
}

#[test]
fn off_the_map_the_runner_keeps_its_last_cell() {
    let state = Game::new(board("*@")).step(Move::Right).unwrap();
    assert_eq!((state.status, state.second, state.cell), (Status::Escaped, 1, Cell::new(0, 1)));
}

#[test]
fn there_is_no_best_move_when_it_is_too_late() {
    let mut game = Game::new(board("*.\n#.\n@.\n#.\n#E"));
    game.step(Move::Wait).unwrap();
    game.step(Move::Wait).unwrap();
    assert_eq!(game.step_best(), Err(IllegalMove::NoWayOut));
    game.undo();
    assert_eq!(game.best_move(), Ok(Move::Right));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn best_moves_escape_from_wherever_the_runner_strayed(board in boards(10), seed: u64) {
        let (mut game, mut dice) = (Game::new(board.clone()), Dice::new(seed));
        let steps: Vec<_> = board.moves().with_wait().collect();
        for _ in 0..3 {
            let _ = game.best_move();
            let _ = game.step(dice.pick(&steps));
        }
        if game.best_move().is_ok() {
            while game.step_best().is_ok() {}
            prop_assert_eq!(game.state().status, Status::Escaped);
            prop_assert!(Some(game.state().second) >= gridescape::fewest_seconds(&board));
        }
    }
}
