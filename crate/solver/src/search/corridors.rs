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
        let mut ahead = tile.free & tile.corridor;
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

        // Tiles that the corridor crosses in a straight line are taken eight cells at a time.
        let (heading, bit) = (beyond.tile.wrapping_sub(at.tile), beyond.bits.trailing_zeros());
        let is_level = beyond.tile.abs_diff(at.tile) == 1;
        let line = select_unpredictable(is_level, 0xff << (bit & 56), LEFT_COLUMN << (bit & 7));
        let turn = select_unpredictable(is_level, 1, 8)
            * select_unpredictable(beyond.tile > at.tile, 1, 63);
        let mut tile = beyond.tile;
        while tiles[tile].free & tiles[tile].corridor & line == line {
            tiles[tile].free ^= line;
            for n in 0..8 {
                (second, at) =
                    (second + 1, Patch { tile, bits: beyond.bits.rotate_left(n * turn) });
                took(second, at);
            }
            tile = tile.wrapping_add(heading);
        }
        if tile == beyond.tile {
            (second, at) = (second + 1, beyond);
            tiles[at.tile].free ^= at.bits;
            took(second, at);
        }
    }
}
