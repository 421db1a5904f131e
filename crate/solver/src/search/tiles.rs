//! The map cut into tiles of 8 × 8 cells, a `u64` each, with a ring of empty tiles around it.
//!
//! A frontier runs diagonally, so a word that holds part of one row would meet it in a single
//! cell. A square meets it in up to eight.
//!
//! ```text
//! bit  0  1 ..  7     << 1 moves right
//!      8  9 .. 15     << 8 moves down
//!     56 57 .. 63
//! ```

use alloc::{vec, vec::Vec};

use crate::{Cell, CellSet, Size};

pub const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
pub const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/// Where each cell of a map lies among its tiles.
#[derive(Clone, Copy, Debug)]
pub struct Tiling {
    /// Tiles from one row of tiles to the next.
    pub stride: usize,
    pub count: usize,
}

impl Tiling {
    pub fn new(size: Size) -> Self {
        let stride = (size.width() / 64 + 1) * 8 + 1;
        Self { stride, count: stride * (size.height().div_ceil(8) + 2) + 1 }
    }

    /// The tile and bit of `cell`.
    #[inline]
    pub fn locate(self, cell: Cell) -> (usize, usize) {
        ((cell.row / 8 + 1) * self.stride + cell.col / 8 + 1, cell.row % 8 * 8 + cell.col % 8)
    }

    pub fn cell(self, tile: usize, bit: usize) -> Cell {
        Cell::new((tile / self.stride - 1) * 8 + bit / 8, (tile % self.stride - 1) * 8 + bit % 8)
    }

    pub fn cut(self, set: &CellSet) -> Vec<u64> {
        let mut tiles = vec![0; self.count];
        let (height, words) = (set.size().height(), self.stride / 8);
        for top in (0..height).step_by(8) {
            let band = set.rows(&(top..height.min(top + 8)));
            let (first, _) = self.locate(Cell::new(top, 0));
            for (word, out) in tiles[first..][..words * 8].chunks_exact_mut(8).enumerate() {
                let rows = core::array::from_fn(|row| *band.get(row * words + word).unwrap_or(&0));
                if rows != [0; 8] {
                    out.copy_from_slice(&transpose_bytes(rows));
                }
            }
        }
        tiles
    }

    /// The reverse of [`Tiling::cut`].
    pub fn join(self, size: Size, tile: impl Fn(usize) -> u64) -> CellSet {
        let mut set = CellSet::new(size);
        let (height, words) = (size.height(), self.stride / 8);
        for top in (0..height).step_by(8) {
            let band = set.rows_mut(&(top..height.min(top + 8)));
            let (first, _) = self.locate(Cell::new(top, 0));
            for word in 0..words {
                let rows = transpose_bytes(core::array::from_fn(|n| tile(first + word * 8 + n)));
                band[word..].iter_mut().step_by(words).zip(rows).for_each(|(out, row)| *out = row);
            }
        }
        set
    }
}

/// Eight words seen as 8 × 8 bytes, flipped about the diagonal: swap quarters, then their
/// quarters, then single bytes.
fn transpose_bytes(mut words: [u64; 8]) -> [u64; 8] {
    for (gap, low) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for n in (0..8).filter(|n| n & gap == 0) {
            let differ = (words[n] >> (gap * 8) ^ words[n + gap]) & low;
            words[n] ^= differ << (gap * 8);
            words[n + gap] ^= differ;
        }
    }
    words
}
