//! How a thin frontier spreads: a queue of patches, as a plain BFS has one of cells.
//!
//! It has little to merge and seldom leaves its tiles, so branches skip most of the work. A second
//! then costs so little that all else is kept out of its loop, which runs on until something
//! happens: a doorstep is taken, or a [corridor](super::corridors) is entered or left.

use alloc::vec::Vec;

use super::tiles::{LEFT_COLUMN, Patch, RIGHT_COLUMN, Tile};
use crate::Second;

/// The most tiles that one patch spills into.
const MOST_SPILLS: usize = 9;
/// The queue starts again at the front of its buffer after about this many patches.
const ROOM: usize = 512;

/// The cells that were taken in the latest second are `buffer[head..tail]`.
#[derive(Default)]
pub struct Queue {
    buffer: Vec<Patch>,
    head: usize,
    tail: usize,
}

impl From<Vec<Patch>> for Queue {
    fn from(buffer: Vec<Patch>) -> Self {
        Self { head: 0, tail: buffer.len(), buffer }
    }
}

#[expect(clippy::inline_always, reason = "it is the hottest loop")]
impl Queue {
    pub fn patches(&self) -> &[Patch] {
        &self.buffer[self.head..self.tail]
    }

    pub const fn is_empty(&self) -> bool {
        self.head == self.tail
    }

    #[inline]
    pub fn push(&mut self, patch: Patch) {
        if self.tail == self.buffer.len() {
            self.make_room();
        }
        self.buffer[self.tail] = patch;
        self.tail += 1;
    }

    /// Takes `patches` as the frontier, and leaves its old buffer in their place.
    pub const fn swap(&mut self, patches: &mut Vec<Patch>) {
        (self.head, self.tail) = (0, patches.len());
        core::mem::swap(&mut self.buffer, patches);
    }

    /// Drops the patches that `keep` refuses.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&mut Patch) -> bool) {
        let mut kept = self.head;
        for place in self.head..self.tail {
            let mut patch = self.buffer[place];
            let is_kept = keep(&mut patch);
            self.buffer[kept] = patch;
            kept += usize::from(is_kept);
        }
        self.tail = kept;
    }

    #[cold]
    fn make_room(&mut self) {
        self.buffer.copy_within(self.head..self.tail, 0);
        (self.head, self.tail) = (0, self.tail - self.head);
        let length = (2 * MOST_SPILLS + 1) * self.tail + ROOM;
        self.buffer.resize(self.buffer.len().max(length), Patch { tile: 0, bits: 0 });
    }

    /// Plays the second after `now`, and further ones up to `until` while nothing happens. Returns the
    /// last, and whether a doorstep or a corridor was taken in it.
    #[inline(always)]
    pub fn spread<const DIAGONAL: bool>(
        &mut self,
        (tiles, stride): (&mut [Tile], usize),
        (mut now, until): (Second, Second),
        mut took: impl FnMut(Second, Patch),
    ) -> (Second, bool) {
        if self.tail + MOST_SPILLS * (self.tail - self.head) > self.buffer.len() {
            self.make_room();
        }
        let (buffer, mut head, mut tail) = (&mut self.buffer[..], self.head, self.tail);
        let mut stops = 0;
        loop {
            if tail - head == 1 && !DIAGONAL {
                now = cross_tile((tiles, stride), &mut buffer[head], (now, until), &mut took);
            }
            now += 1;
            let end = tail;
            // Patches of one tile mostly come one after another, and are merged then.
            let mut last = 0;
            while head < end {
                buffer[head].spill::<DIAGONAL>(
                    stride,
                    #[inline(always)]
                    |tile, bits| {
                        if bits == 0 || bits & tiles[tile].free == 0 {
                            return;
                        }
                        let bits = bits & tiles[tile].free;
                        tiles[tile].free ^= bits;
                        stops |= bits & (tiles[tile].doorstep | tiles[tile].corridor);
                        took(now, Patch { tile, bits });
                        if tile == last {
                            buffer[tail - 1].bits |= bits;
                        } else {
                            buffer[tail] = Patch { tile, bits };
                            (last, tail) = (tile, tail + 1);
                        }
                    },
                );
                head += 1;
            }
            if stops != 0
                || now >= until
                || head == tail
                || tail + MOST_SPILLS * (tail - head) > buffer.len()
            {
                (self.head, self.tail) = (head, tail);
                return (now, stops != 0);
            }
        }
    }
}

/// A frontier that is one patch stays in registers until it is about to leave its tile, or the second
/// before something else happens. Returns the last second that it played.
#[inline]
fn cross_tile(
    (tiles, stride): (&mut [Tile], usize),
    patch: &mut Patch,
    (mut now, until): (Second, Second),
    mut took: impl FnMut(Second, Patch),
) -> Second {
    let Patch { tile, mut bits } = *patch;
    let Tile { mut free, doorstep, corridor, .. } = tiles[tile];
    let gates = (tiles[tile - 1].free >> 7 & LEFT_COLUMN)
        | (tiles[tile + 1].free << 7 & RIGHT_COLUMN)
        | tiles[tile - stride].free >> 56
        | tiles[tile + stride].free << 56;
    while bits & gates == 0 && now + 1 < until {
        let next = Patch { tile, bits }.neighbours_in_tile() & free;
        if next == 0 || next & (doorstep | corridor) != 0 {
            break;
        }
        (free, bits, now) = (free ^ next, next, now + 1);
        took(now, Patch { tile, bits });
    }
    (tiles[tile].free, patch.bits) = (free, bits);
    now
}
