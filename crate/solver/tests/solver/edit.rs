use gridescape::{Cell, CellSet, Moves, Size, Thing};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{board, boards, seeded};

const THINGS: [Thing; 7] = [
    Thing::Floor,
    Thing::Wall,
    Thing::Fire,
    Thing::Rock,
    Thing::Exit,
    Thing::RockOnExit,
    Thing::BlizzardLeft,
];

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
    fn filling_is_painting_each_cell(board in boards(70), thing in select(&THINGS[..]), every in 1..5_usize) {
        let cells = CellSet::from_fn(board.size(), |cell| (cell.row + 2 * cell.col) % every == 0);
        let mut filled = board.clone();
        let mut painted = board;
        filled.fill(&cells, thing);
        painted.paint(cells.cells(), thing);
        prop_assert_eq!(filled, painted);
    }

    #[test]
    fn a_region_is_what_side_steps_over_like_cells_reach(board in boards(70), place: Index) {
        let size = board.size();
        let start = size.cells().nth(place.index(size.area())).unwrap();
        let mut region = CellSet::new(size);
        let mut edge = vec![start];
        while let Some(cell) = edge.pop() {
            if !region.contains(cell) && board.get(cell) == board.get(start) {
                region.set(cell, true);
                edge.extend(Moves::Four.steps().filter_map(|step| size.neighbour(cell, step)));
            }
        }
        prop_assert_eq!(board.region(start), region);
    }

    #[test]
    fn growing_and_shrinking_again_keeps_the_cells(board in boards(70), down in 0..3_isize, right in 0..70_isize) {
        let size = board.size();
        let larger = Size::new(size.width() + 70, size.height() + 3).unwrap();
        prop_assert_eq!(board.resized(larger, down, right).resized(size, -down, -right), board);
    }
}
