use core::ops::Range;

use rand_pcg::{Pcg32, rand_core::Rng};

/// Random choices that do not depend on the width of `usize`.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 5427))
    }

    /// A number in `range`, or its start if it is empty.
    pub fn roll(&mut self, range: Range<usize>) -> usize {
        range.start + self.0.next_u32() as usize % range.len().max(1)
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.roll(0..times) == 0
    }

    pub fn pick<T>(&mut self, mut options: impl Iterator<Item = T> + Clone) -> Option<T> {
        options.nth(self.roll(0..options.clone().count()))
    }
}
