//! What an editor does to a board. It always stays valid: the runner is never painted over.

use alloc::vec;

use crate::search::{flood::Flood, tiles::Tiling};
use crate::{Board, Cell, CellSet, Size, Thing};

impl Board {
    /// Paints `thing` on `cells`, and says whether that changed the map. Unlike [`Board::set`], it
    /// puts a rock on top of an exit.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, thing: Thing) -> bool {
        cells.into_iter().fold(false, |changed, cell| {
            let stacks = thing == Thing::Rock && self.exits.contains(cell);
            self.set(cell, if stacks { Thing::RockOnExit } else { thing }) | changed
        })
    }

    /// [`Board::paint`] for a whole set, 64 cells at a time. The runner goes to its last cell.
    ///
    /// # Panics
    /// If the set is of a map of another size.
    pub fn fill(&mut self, cells: &CellSet, thing: Thing) {
        assert_eq!(cells.size(), self.size(), "the set is of another map");
        if thing == Thing::Runner {
            self.paint(cells.cells().last(), thing);
            return;
        }
        let mut cells = cells.clone();
        cells.set(self.runner, false);
        let planes = [
            (&mut self.walls, thing == Thing::Wall),
            (&mut self.fire, thing == Thing::Fire),
            (&mut self.rocks, matches!(thing, Thing::Rock | Thing::RockOnExit)),
            (&mut self.exits, matches!(thing, Thing::Exit | Thing::RockOnExit)),
        ];
        let count = if thing == Thing::Rock { planes.len() - 1 } else { planes.len() };
        for (plane, is_painted) in planes.into_iter().take(count) {
            plane.mix(&cells, |old, new| if is_painted { old | new } else { old & !new });
        }
    }

    /// The cells that hold the same as `start`, and are joined to it by their sides.
    #[must_use]
    pub fn region(&self, start: Cell) -> CellSet {
        let size = self.size();
        // A fire in that cell, with everything else for a wall, spreads over just the region.
        let mut others = CellSet::of(size, self.runner);
        for plane in [&self.walls, &self.fire, &self.rocks, &self.exits] {
            let unlike = if plane.contains(start) { &plane.complement() } else { plane };
            others.mix(unlike, |others, unlike| others | unlike);
        }
        let fire = CellSet::of(size, start);
        if start == self.runner {
            return fire;
        }
        let tiling = Tiling::new(size);
        let mut burnt = vec![0; tiling.count];
        Flood::of_fire(&Self { walls: others, fire, ..Self::new(size) })
            .run(|_, patch| burnt[patch.tile] |= patch.bits);
        tiling.join(size, |tile| burnt[tile])
    }

    /// The map at another size, with its cells moved `down` and `right`. A runner who would be cut
    /// off moves to the nearest cell.
    #[must_use]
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
