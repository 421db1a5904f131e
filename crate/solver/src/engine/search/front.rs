//! One frontier, the fire's or the runner's, and the two ways in which it spreads by a second.
//!
//! - A **wide** one has several cells in each tile. What spills into a tile is merged, with hardly
//!   a branch, because rubble makes branches unpredictable.
//! - A **[thin](super::thin)** one is a queue, and runs ahead through [`corridors`](super::corridors).

use alloc::{collections::BinaryHeap, vec::Vec};
use core::{cmp::Reverse, mem};

use super::corridors;
use super::thin::Queue;
use super::tiles::{Patch, Tile};
use crate::Second;
use crate::engine::grid::ones;

/// A cell and its second, in one number that sorts by the second.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Due(u64);

impl Due {
    const fn new((second, Patch { tile, bits }): (Second, Patch)) -> Self {
        Self((second as u64) << 32 | (tile as u64) << 6 | bits.trailing_zeros() as u64)
    }

    const fn second(self) -> Second {
        (self.0 >> 32) as Second
    }

    const fn patch(self) -> Patch {
        Patch { tile: (self.0 >> 6 & 0x03ff_ffff) as usize, bits: 1 << (self.0 % 64) }
    }
}

#[derive(Default)]
pub struct Front {
    /// The cells taken in the latest second.
    pub queue: Queue,
    spare: Vec<Patch>,
    /// Cells at the far ends of corridors, and the seconds at which they are reached.
    ahead: BinaryHeap<Reverse<Due>>,
}

impl Front {
    /// The first second from `now` on at which the frontier has a cell.
    pub fn next_second(&self, now: Second) -> Option<Second> {
        if self.queue.is_empty() { self.next_due() } else { Some(now) }
    }

    /// The next second at which a cell comes out of a corridor.
    pub fn next_due(&self) -> Option<Second> {
        self.ahead.peek().map(|next| next.0.second())
    }

    /// Adds the cells that come out of corridors at `second`.
    #[inline]
    pub fn catch_up(&mut self, second: Second) {
        while let Some(&Reverse(due)) = self.ahead.peek()
            && due.second() == second
        {
            self.ahead.pop();
            self.queue.push(due.patch());
        }
    }

    /// `took` gets what is taken, and when. Returns whether a doorstep is among it.
    #[inline(never)]
    pub fn spread_wide<const DIAGONAL: bool>(
        &mut self,
        (tiles, stride): (&mut [Tile], usize),
        second: Second,
        mut took: impl FnMut(Second, Patch),
    ) -> bool {
        // A tile that takes part hands over its free cells until the second is over. So a tile
        // that still has a free cell to spill into is one that must join, and that is rare.
        let taking_part = &mut self.spare;
        taking_part.clear();
        taking_part.extend(self.queue.patches().iter().map(|patch| join(tiles, patch.tile)));
        for patch in self.queue.patches() {
            // One bounds check serves all the neighbours.
            let around = &mut tiles[patch.tile - stride - 1..][..=2 * stride + 2];
            let mut joins = 0;
            Patch { tile: stride + 1, bits: patch.bits }.spill::<DIAGONAL>(stride, |tile, bits| {
                around[tile].offered |= bits;
                joins |= bits & around[tile].free;
            });
            if joins != 0 {
                join_around::<DIAGONAL>((tiles, stride), patch, taking_part);
            }
        }
        let (patches, mut count, mut doorsteps) = (&mut taking_part[..], 0, 0);
        for n in 0..patches.len() {
            let Patch { tile, bits: free } = patches[n];
            let patch = Patch { tile, bits: tiles[tile].offered & free };
            tiles[tile].free |= free ^ patch.bits;
            doorsteps |= patch.bits & tiles[tile].doorstep;
            took(second, patch);
            patches[count] = patch;
            count += usize::from(patch.bits != 0);
        }
        taking_part.truncate(count);
        self.queue.swap(taking_part);
        doorsteps != 0
    }

    /// The same for a thin frontier, over as many seconds as [`Queue::spread`] plays. A cell that
    /// enters a corridor goes on to its far end.
    #[inline]
    pub fn spread_thin<const DIAGONAL: bool>(
        &mut self,
        (tiles, stride): (&mut [Tile], usize),
        seconds: (Second, Second),
        mut took: impl FnMut(Second, Patch),
    ) -> (Second, bool) {
        let (second, has_stopped) =
            self.queue.spread::<DIAGONAL>((tiles, stride), seconds, &mut took);
        (second, has_stopped && self.run_ahead((tiles, stride), second, &mut took))
    }

    /// Returns whether the frontier is on a doorstep.
    #[inline(never)]
    fn run_ahead(
        &mut self,
        (tiles, stride): (&mut [Tile], usize),
        second: Second,
        took: &mut impl FnMut(Second, Patch),
    ) -> bool {
        let mut doorsteps = 0;
        self.queue.retain(|Patch { tile, bits }| {
            let Tile { doorstep, corridor, .. } = tiles[*tile];
            doorsteps |= *bits & doorstep;
            for bit in ones(*bits & corridor) {
                let start = Patch { tile: *tile, bits: 1 << bit };
                if let Some(end) = corridors::follow((tiles, stride), second, start, &mut *took) {
                    self.ahead.push(Reverse(Due::new(end)));
                }
            }
            *bits &= !corridor;
            *bits != 0
        });
        doorsteps != 0
    }
}

fn join(tiles: &mut [Tile], tile: usize) -> Patch {
    Patch { tile, bits: mem::take(&mut tiles[tile].free) }
}

#[cold]
#[inline(never)]
fn join_around<const DIAGONAL: bool>(
    (tiles, stride): (&mut [Tile], usize),
    patch: &Patch,
    taking_part: &mut Vec<Patch>,
) {
    patch.spill::<DIAGONAL>(stride, |tile, bits| {
        if bits & tiles[tile].free != 0 {
            taking_part.push(join(tiles, tile));
        }
    });
}
