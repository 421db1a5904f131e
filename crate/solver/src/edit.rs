//! What an editor does to a board. It always stays valid: the runner is never painted over.

use alloc::{vec, vec::Vec};

use crate::{Board, Cell, CellSet, Moves, Size, Thing};

impl Board {
    /// Paints `thing` on `cells`, and says whether that changed the map. Unlike [`Board::set`], it
    /// puts a rock on top of an exit.
    #[doc(hidden)]
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, thing: Thing) -> bool {
        cells.into_iter().fold(false, |changed, cell| {
            let stacks = thing == Thing::Rock && self.exits.contains(cell);
            self.set(cell, if stacks { Thing::RockOnExit } else { thing }) | changed
        })
    }

    /// The cells that hold the same as `start`, and are joined to it by their sides.
    #[must_use]
    #[doc(hidden)]
    pub fn region(&self, start: Cell) -> CellSet {
        let (size, thing) = (self.size(), self.get(start));
        let mut region = CellSet::of(size, start);
        let mut edge = vec![start; usize::from(size.contains(start))];
        while !edge.is_empty() {
            let mut next = Vec::new();
            for side in edge.iter().flat_map(|&cell| {
                Moves::Four.steps().filter_map(move |step| size.neighbour(cell, step))
            }) {
                if !region.contains(side) && self.get(side) == thing {
                    region.set(side, true);
                    next.push(side);
                }
            }
            edge = next;
        }
        region
    }

    /// The map at another size, with its cells moved `down` and `right`. A runner who would be cut
    /// off moves to the nearest cell.
    #[must_use]
    #[doc(hidden)]
    pub fn resized(&self, size: Size, down: isize, right: isize) -> Self {
        let mut board = Self { moves: self.moves, ..Self::new(size) };
        let pairs = [
            (&self.walls, &mut board.walls),
            (&self.fire, &mut board.fire),
            (&self.rocks, &mut board.rocks),
            (&self.exits, &mut board.exits),
        ];
        for (old, new) in pairs {
            for cell in old.cells() {
                new.set(
                    Cell::new(
                        cell.row.wrapping_add_signed(down),
                        cell.col.wrapping_add_signed(right),
                    ),
                    true,
                );
            }
        }
        let row = self.runner.row.saturating_add_signed(down).min(size.height() - 1);
        let col = self.runner.col.saturating_add_signed(right).min(size.width() - 1);
        board.put(Cell::new(row, col), Thing::Runner);
        board
    }
}
