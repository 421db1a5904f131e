use gridescape::{Board, Case, Format, ReadError, Reader};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::plain::random_board;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(5427),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn boards(longest_side: usize) -> impl Strategy<Value = Board> {
    (1..=longest_side, 1..=longest_side, any::<u64>())
        .prop_map(|(width, height, seed)| random_board(width, height, seed))
}

/// A map drawn in the native format.
pub fn board(rows: &str) -> Board {
    read_as(rows, Some(Format::Native)).unwrap().remove(0).map.board
}

pub fn read_as(text: impl AsRef<[u8]>, format: Option<Format>) -> Result<Vec<Case>, ReadError> {
    Reader::new(text.as_ref()).with_format(format).collect()
}

pub fn read(text: impl AsRef<[u8]>) -> Result<Vec<Case>, ReadError> {
    read_as(text, None)
}
