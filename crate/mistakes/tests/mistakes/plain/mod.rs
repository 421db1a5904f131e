//! Learners' solutions in which any one line can be made wrong. They share no code with the bug
//! hunter, so they measure it on faults that it was not built around.

pub mod falling;
pub mod fire;

/// How a run ends without an answer.
#[derive(Debug)]
pub enum Stop {
    /// An index was out of range.
    Crash,
    /// The time limit passed.
    Spin,
}

/// A row and a column, signed so that a step can leave the map.
type Cell = (i16, i16);

/// The judge's time limit, in steps left.
struct Budget(usize);

impl Budget {
    fn new(cells: usize) -> Self {
        Self(40 * cells + 100_000)
    }

    fn step(&mut self) -> Result<(), Stop> {
        self.0 = self.0.checked_sub(1).ok_or(Stop::Spin)?;
        Ok(())
    }
}

/// Checks an index into an array of `len` items.
fn index(at: i16, len: usize) -> Result<usize, Stop> {
    usize::try_from(at).ok().filter(|&at| at < len).ok_or(Stop::Crash)
}
