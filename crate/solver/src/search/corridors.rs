//! Nobody can be overtaken in a corridor, so whoever enters one takes it whole, at once, and is
//! due at the far end that many seconds later.
//!
//! ```text
//!   ##########
//! ..@ccccccc....      c is corridor; its last cell on each side is left out
//!   ##########
//! ```
//!
//! If someone comes in from the other side meanwhile, neither would have got through. The cell
//! that is left out keeps such a corridor's wrong seconds from touching any route.

use core::hint::select_unpredictable;

use super::tiles::{LEFT_COLUMN, Patch, RIGHT_COLUMN, Tile};
use crate::Second;

/// Marks the cells that have at most two open sides, as all their neighbours do. The frontiers'
/// cells must be all that is in `offered`, which is used as scratch and left empty.
pub fn mark(tiles: &mut [Tile], stride: usize) {
    let inner = stride..tiles.len() - stride;
    let sides = |tiles: &[Tile], n: usize, of: fn(&Tile) -> u64| {
        let here = of(&tiles[n]);
        [
            here << 8 | of(&tiles[n - stride]) >> 56,
            here >> 8 | of(&tiles[n + stride]) << 56,
            (here << 1 & !LEFT_COLUMN) | (of(&tiles[n - 1]) >> 7 & LEFT_COLUMN),
            (here >> 1 & !RIGHT_COLUMN) | (of(&tiles[n + 1]) << 7 & RIGHT_COLUMN),
        ]
    };
    // First the junctions, for the time being in `corridor`.
    for n in inner.clone() {
        let [a, b, c, d] = sides(tiles, n, |tile| tile.free | tile.offered);
        let tile = &mut tiles[n];
        tile.corridor =
            (tile.free | tile.offered) & (a & b & (c | d) | c & d & (a | b) | tile.doorstep);
    }
    for n in inner {
        let [a, b, c, d] = sides(tiles, n, |tile| tile.corridor);
        tiles[n].offered = tiles[n].free & !(tiles[n].corridor | a | b | c | d);
    }
    for tile in tiles {
        tile.corridor = core::mem::take(&mut tile.offered);
    }
}

/// Takes the corridor from the one cell `at`, and returns its last cell with that cell's second,
/// unless it is a dead end.
#[inline]
pub fn follow(
    (tiles, stride): (&mut [Tile], usize),
    mut second: Second,
    mut at: Patch,
    mut took: impl FnMut(Second, Patch),
) -> Option<(Second, Patch)> {
    loop {
        let tile = &mut tiles[at.tile];
        let (mut ahead, entered) = (tile.free & tile.corridor, second);
        loop {
            let bits = at.neighbours_in_tile() & ahead;
            if bits == 0 {
                break;
            }
            (ahead, second, at.bits) = (ahead ^ bits, second + 1, bits);
            took(second, at);
        }
        tile.free &= ahead | !tile.corridor;

        let mut beyond = Patch { tile: 0, bits: 0 };
        at.spill_over(stride, |tile, bits| {
            let bits = bits & tiles[tile].free & tiles[tile].corridor;
            beyond.bits |= bits;
            beyond.tile = select_unpredictable(bits != 0, tile, beyond.tile);
        });
        if beyond.bits == 0 {
            let mut onward = 0;
            at.spill::<false>(stride, |tile, bits| onward |= bits & tiles[tile].free);
            return (onward != 0).then_some((second, at));
        }
        // A corridor that has crossed one tile in 7 steps is likely to be straight.
        if second - entered == 7
            && let Some(end) = cross_whole_tiles(tiles, (second, at), beyond, &mut took)
        {
            (second, at) = end;
        } else {
            (second, at) = (second + 1, beyond);
            tiles[at.tile].free ^= at.bits;
            took(second, at);
        }
    }
}

/// Goes straight on from `at` through `next`, eight cells at a time, if the corridor does.
#[inline]
fn cross_whole_tiles(
    tiles: &mut [Tile],
    (mut second, at): (Second, Patch),
    next: Patch,
    mut took: impl FnMut(Second, Patch),
) -> Option<(Second, Patch)> {
    let bit = next.bits.trailing_zeros();
    let (line, stride) = match next.tile.abs_diff(at.tile) {
        1 => (0xff << (bit / 8 * 8), 1),
        _ => (LEFT_COLUMN << (bit % 8), 8),
    };
    let turn = if next.tile > at.tile { stride } else { 64 - stride };
    let (mut tile, mut end) = (next.tile, None);
    while tiles[tile].free & tiles[tile].corridor & line == line {
        tiles[tile].free ^= line;
        for n in 0..8 {
            let cell = Patch { tile, bits: next.bits.rotate_left(n * turn) };
            second += 1;
            took(second, cell);
            end = Some((second, cell));
        }
        tile = tile + next.tile - at.tile;
    }
    end
}
