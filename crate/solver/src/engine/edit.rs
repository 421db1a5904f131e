//! What an editor does to a board. It always stays valid: the runner is never painted over.

use alloc::vec;

use crate::engine::plane::Planes;
use crate::engine::search::{flood::Flood, tiles::Tiling};
use crate::{Board, Cell, CellSet, Plane, Size, Thing};

impl Board {
    /// Paints `thing` on `cells`, and says whether that changed the map. Unlike [`Board::set`], it
    /// puts a rock on top of an exit.
    pub fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, thing: Thing) -> bool {
        cells.into_iter().fold(false, |changed, cell| {
            let stays = |&plane: &Plane| stays_under(thing, plane) && self[plane].contains(cell);
            let stack = Plane::ALL.into_iter().filter(stays).fold(thing.planes(), Planes::and);
            let stacked = stack.thing().filter(|_| stack != thing.planes());
            self.set(cell, stacked.unwrap_or(thing)) | changed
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
        if !self.admits(thing) {
            return;
        }
        let mut cells = cells.clone();
        if self.has_runner {
            cells.set(self.runner, false);
        }
        if thing.is_blizzard() {
            if self.size().longest_side() <= Self::MAX_BLIZZARD_SIDE {
                self.paint(cells.cells(), thing);
            }
            return;
        }
        for plane in Plane::ALL.into_iter().filter(|&plane| !stays_under(thing, plane)) {
            if thing.planes().has(plane) {
                self.plane_mut(plane).mix(&cells, |old, new| old | new);
            } else if self.has(plane) {
                self.plane_mut(plane).mix(&cells, |old, new| old & !new);
            }
        }
    }

    /// The cells that hold the same as `start`, and are joined to it by their sides.
    #[must_use]
    pub fn region(&self, start: Cell) -> CellSet {
        let size = self.size();
        // A fire in that cell, with everything else for a wall, spreads over just the region.
        let mut others = self.cells_in(self.planes_at(start)).complement();
        if self.has_runner {
            others.set(self.runner, true);
        }
        let fire = CellSet::of(size, start);
        if self.is_runner(start) {
            return fire;
        }
        let tiling = Tiling::new(size);
        let mut burnt = vec![0; tiling.count];
        Flood::of_fire(&Self::new(size).with(Plane::Walls, others).with(Plane::Fire, fire))
            .watch(&mut |_, patch| burnt[patch.tile] |= patch.bits);
        tiling.join(size, |tile| burnt[tile])
    }

    /// The map at another size, with its cells moved `down` and `right`. A runner who would be cut
    /// off moves to the nearest cell. A blizzard that the new map [cannot hold](Board::can_hold) is cut off,
    /// and so are the breaks past its limit.
    #[must_use]
    pub fn resized(&self, size: Size, down: isize, right: isize) -> Self {
        let mut board = Self::new(size);
        board.moves = self.moves;
        board.exits_burn = self.exits_burn;
        for (plane, cells) in self.planes() {
            let circles = plane.circles();
            for Cell { row, col } in cells.cells() {
                let to = Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(right));
                // The new map has no runner yet, so it is asked only what its size allows.
                if !circles || Self::has_room_for_blizzard(size, to) {
                    board.plane_mut(plane).set(to, true);
                }
            }
        }
        if !self.has_runner {
            board.remove_runner();
            return board;
        }
        if self.has_covered_end() {
            let exits = board.exits().clone().without(board.walls());
            board = board.with(Plane::Exits, exits);
        }
        board.breaks = self.breaks.min(Self::MAX_CELLS_TIMES_BREAKS / size.area());
        let row = self.runner.row.saturating_add_signed(down).min(size.height() - 1);
        let col = self.runner.col.saturating_add_signed(right).min(size.width() - 1);
        board.put(Cell::new(row, col), Thing::Runner);
        board
    }
}

/// Whether painting `thing` leaves `plane` as it is.
fn stays_under(thing: Thing, plane: Plane) -> bool {
    (thing, plane) == (Thing::Rock, Plane::Exits)
}
