use core::ops::Index;

use crate::grid::{Cell, CellSet, Moves, Size};
use crate::plane::Planes;
use crate::{Plane, Thing};

/// A map at second 0, with its `moves` setting. It always has exactly one runner.
///
/// ```
/// use gridescape::{Board, Cell, Size, Thing};
///
/// let mut board = Board::new(Size::new(3, 1).unwrap());
/// board.set(Cell::new(0, 2), Thing::Exit);
/// assert_eq!(gridescape::fewest_seconds(&board), Some(2));
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) moves: Moves,
    pub(crate) runner: Cell,
    planes: [CellSet; Plane::ALL.len()],
}

#[doc(hidden)]
impl Index<Plane> for Board {
    type Output = CellSet;

    fn index(&self, plane: Plane) -> &CellSet {
        &self.planes[plane as usize]
    }
}

impl Board {
    /// An empty map with 4 moves, and the runner in the top left corner.
    #[must_use]
    pub fn new(size: Size) -> Self {
        let planes = core::array::from_fn(|_| CellSet::new(size));
        Self { moves: Moves::Four, runner: Cell::new(0, 0), planes }
    }

    /// The map's sides.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.walls().size()
    }

    /// How the runner moves.
    #[must_use]
    pub const fn moves(&self) -> Moves {
        self.moves
    }

    /// Changes how the runner moves.
    pub const fn set_moves(&mut self, moves: Moves) {
        self.moves = moves;
    }

    /// Where the runner starts.
    #[must_use]
    pub const fn runner(&self) -> Cell {
        self.runner
    }

    /// The walls.
    #[must_use]
    pub const fn walls(&self) -> &CellSet {
        &self.planes[Plane::Walls as usize]
    }

    /// The cells that burn at second 0.
    #[must_use]
    pub const fn fire(&self) -> &CellSet {
        &self.planes[Plane::Fire as usize]
    }

    /// The rocks at second 0.
    #[must_use]
    pub const fn rocks(&self) -> &CellSet {
        &self.planes[Plane::Rocks as usize]
    }

    /// The exits. With none, the goal is to step off an edge.
    #[must_use]
    pub const fn exits(&self) -> &CellSet {
        &self.planes[Plane::Exits as usize]
    }

    /// What `cell` holds. Off the map, that is [`Thing::Floor`].
    #[must_use]
    pub fn get(&self, cell: Cell) -> Thing {
        if cell == self.runner {
            return Thing::Runner;
        }
        self.planes_at(cell).thing().unwrap_or(Thing::Floor)
    }

    pub(crate) fn planes_at(&self, cell: Cell) -> Planes {
        let planes = Plane::ALL.into_iter().filter(|&plane| self[plane].contains(cell));
        planes.fold(Planes::NONE, Planes::and)
    }

    /// The cells that are in just these planes.
    pub(crate) fn cells_in(&self, planes: Planes) -> CellSet {
        let mut cells = CellSet::new(self.size()).complement();
        for plane in Plane::ALL {
            let flip = if planes.has(plane) { 0 } else { u64::MAX };
            cells.mix(&self[plane], |cells, plane| cells & (plane ^ flip));
        }
        cells
    }

    /// The caller keeps the board valid.
    pub(crate) const fn plane_mut(&mut self, plane: Plane) -> &mut CellSet {
        &mut self.planes[plane as usize]
    }

    /// That row of every plane.
    pub(crate) fn row_mut(&mut self, row: usize) -> [&mut [u64]; Plane::ALL.len()] {
        self.planes.each_mut().map(|cells| cells.rows_mut(&(row..row + 1)))
    }

    pub(crate) fn with(mut self, plane: Plane, cells: CellSet) -> Self {
        *self.plane_mut(plane) = cells;
        self
    }

    pub(crate) fn without(&self, plane: Plane) -> Self {
        self.clone().with(plane, CellSet::new(self.size()))
    }

    /// Puts `thing` in `cell`, and says whether that changed the map.
    ///
    /// Placing the runner moves it. Nothing happens off the map or on top of the runner.
    pub fn set(&mut self, cell: Cell, thing: Thing) -> bool {
        if !self.size().contains(cell) || cell == self.runner || self.get(cell) == thing {
            return false;
        }
        self.put(cell, thing);
        true
    }

    pub(crate) fn put(&mut self, cell: Cell, thing: Thing) {
        for plane in Plane::ALL {
            self.plane_mut(plane).set(cell, thing.planes().has(plane));
        }
        if thing == Thing::Runner {
            self.runner = cell;
        }
    }

    /// Whether fire can enter `cell`.
    #[must_use]
    pub fn can_burn(&self, cell: Cell) -> bool {
        self.size().contains(cell) && !self.walls().contains(cell) && !self.exits().contains(cell)
    }

    /// The cells that fire can enter.
    pub(crate) fn fuel(&self) -> CellSet {
        self.walls().complement().without(self.exits())
    }
}
