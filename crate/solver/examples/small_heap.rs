//! The solver with `core` and `alloc` alone, and the heap that it takes. Only `main`, which counts
//! and prints, uses `std`.

#![no_std]

extern crate alloc;

use alloc::string::{String, ToString};
use core::error::Error;

use gridescape::{Board, Cell, Size, Thing};

const MAP: &str = "\
#######
#*.@..E
#######";

/// From a text to a best route, as keypad digits.
fn route(text: &str) -> Result<Option<String>, impl Error> {
    gridescape::read_one(text)
        .map(|case| gridescape::solve(&case.map.board).map(|route| route.to_string()))
}

/// A map needs no text: this is an empty square with an exit, and a hazard behind the runner.
fn hall(side: usize, hazard: Thing) -> Option<Board> {
    let mut board = Board::new(Size::new(side, side)?);
    board.set(Cell::new(2, 2), Thing::Runner);
    board.set(Cell::new(0, 0), hazard);
    board.set(Cell::new(side - 1, side - 1), Thing::Exit);
    Some(board)
}

fn main() {
    extern crate std;
    use std::println;

    fn peak<T>(work: impl FnOnce() -> Option<T>) -> u64 {
        allocation_counter::measure(|| assert!(work().is_some())).bytes_max
    }

    assert_eq!(route(MAP).ok().flatten().as_deref(), Some("666"));
    println!("from the text of 7 × 3 to its route: {} bytes", peak(|| route(MAP).ok()?));
    for side in [16, 64, 256] {
        for hazard in [Thing::Fire, Thing::Rock] {
            let answer = peak(|| gridescape::fewest_seconds(&hall(side, hazard)?));
            let route = peak(|| gridescape::solve(&hall(side, hazard)?));
            println!(
                "{side} × {side}, {hazard:?}: {answer} bytes for the answer, {route} with a route"
            );
        }
    }
}
