use gridescape::{Cell, Size, Thing};
use proptest::prelude::*;

use crate::support::{board, boards, seeded};

#[test]
fn painting_spares_the_runner_and_stacks_a_rock_on_an_exit() {
    let mut painted = board("@#E");
    assert!(painted.paint(painted.size().cells(), Thing::Rock));
    assert_eq!(painted, board("@o%"));
    assert!(!painted.paint([Cell::new(0, 0), Cell::new(0, 1), Cell::new(9, 9)], Thing::Rock));
}

#[test]
fn a_region_does_not_leak_through_corners() {
    let mut filled = board("..#.\n.#..\n#..@");
    filled.paint(filled.region(Cell::new(0, 0)).cells(), Thing::Fire);
    assert_eq!(filled, board("**#.\n*#..\n#..@"));
}

#[test]
fn a_runner_who_is_cut_off_moves_to_the_nearest_cell() {
    assert_eq!(board("@#*E").resized(Size::new(3, 1).unwrap(), 0, -1), board("@*E"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn growing_and_shrinking_again_keeps_the_cells(board in boards(70), down in 0..3_isize, right in 0..70_isize) {
        let size = board.size();
        let larger = Size::new(size.width() + 70, size.height() + 3).unwrap();
        prop_assert_eq!(board.resized(larger, down, right).resized(size, -down, -right), board);
    }
}
