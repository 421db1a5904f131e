use core::hash::{Hash, Hasher};
use core::ops::Index;

use crate::engine::grid::{Cell, CellSet, Moves, Size};
use crate::engine::plane::Planes;
use crate::{Plane, Thing};

/// A map at second 0, with its settings. It has one runner, unless that was
/// [removed](Board::remove_runner).
///
/// ```
/// use gridescape::{Board, Cell, Size, Thing};
///
/// let mut board = Board::new(Size::new(3, 1).unwrap());
/// board.set(Cell::new(0, 2), Thing::Exit);
/// assert_eq!(gridescape::fewest_seconds(&board), Some(2));
/// ```
#[derive(Clone, Eq)]
pub struct Board {
    pub(crate) moves: Moves,
    pub(crate) exits_burn: bool,
    pub(crate) breaks: usize,
    pub(crate) has_runner: bool,
    pub(crate) runner: Cell,
    /// A plane is made when it is first written, so a map pays only for the things that it has.
    planes: [Option<CellSet>; Plane::ALL.len()],
    empty: CellSet,
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.header() == other.header() && self.planes().eq(other.planes())
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.header().hash(state);
        self.planes().for_each(|(plane, cells)| (plane as u8, cells).hash(state));
    }
}

#[doc(hidden)]
impl Index<Plane> for Board {
    type Output = CellSet;

    fn index(&self, plane: Plane) -> &CellSet {
        self.plane(plane)
    }
}

impl Board {
    /// The longest side of a map that has a blizzard. Its period grows as the product of its sides.
    pub const MAX_BLIZZARD_SIDE: usize = 256;

    /// The most that a map's cells, times its [breaks](Board::breaks), may come to.
    pub const MAX_CELLS_TIMES_BREAKS: usize = 60_000_000;

    /// An empty map with 4 moves, and the runner in the top left corner.
    #[must_use]
    pub fn new(size: Size) -> Self {
        Self {
            moves: Moves::Four,
            exits_burn: false,
            breaks: 0,
            has_runner: true,
            runner: Cell::new(0, 0),
            planes: Default::default(),
            empty: CellSet::new(size),
        }
    }

    /// The map's sides.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.empty.size()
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

    /// Whether fire enters exits, and spreads on from them.
    #[must_use]
    pub const fn exits_burn(&self) -> bool {
        self.exits_burn
    }

    /// Changes whether fire enters exits.
    pub const fn set_exits_burn(&mut self, exits_burn: bool) {
        self.exits_burn = exits_burn;
    }

    /// How many walls the runner may break, by stepping into them.
    #[must_use]
    pub const fn breaks(&self) -> usize {
        self.breaks
    }

    /// The most breaks that this map can have. That is none if it has a hazard or no runner.
    #[must_use]
    pub fn most_breaks(&self) -> usize {
        if self.has_runner && !self.has_hazards() {
            Self::MAX_CELLS_TIMES_BREAKS / self.size().area()
        } else {
            0
        }
    }

    /// Changes how many walls the runner may break, unless that is over [`Board::most_breaks`].
    /// Says whether it did.
    ///
    /// ```
    /// let mut board = gridescape::read_one("@#E")?.map.board;
    /// assert!(board.set_breaks(1));
    /// assert_eq!(gridescape::fewest_seconds(&board), Some(2));
    /// # Ok::<(), gridescape::ReadError>(())
    /// ```
    pub fn set_breaks(&mut self, breaks: usize) -> bool {
        let fits = breaks == 0 || breaks <= self.most_breaks();
        if fits {
            self.breaks = breaks;
        }
        fits
    }

    /// Whether the map has a runner. With none, its answer is the second by which the fire has
    /// spread to every cell that is no wall.
    #[must_use]
    pub const fn has_runner(&self) -> bool {
        self.has_runner
    }

    /// Takes the runner away, with all that only a runner cares about. Walls and fire stay.
    ///
    /// ```
    /// let mut board = gridescape::read_one("*.@.")?.map.board;
    /// board.remove_runner();
    /// assert_eq!(gridescape::fewest_seconds(&board), Some(3));
    /// # Ok::<(), gridescape::ReadError>(())
    /// ```
    pub fn remove_runner(&mut self) {
        let planes = self.without(|plane| !matches!(plane, Plane::Walls | Plane::Fire)).planes;
        *self = Self { planes, has_runner: false, ..Self::new(self.size()) };
    }

    /// Whether the start or the exit is a wall, or they are one cell. Only a format that leaves
    /// them undrawn, in two corners, can say that.
    pub(crate) fn has_covered_end(&self) -> bool {
        let last = self.size().last_cell();
        self.has_runner && self.walls().contains(self.runner)
            || self.exits().contains(self.runner)
            || self.exits().contains(last) && self.walls().contains(last)
    }

    /// Whether it takes the [search that breaks walls](super::search::breaking).
    pub(crate) fn needs_breaking_search(&self) -> bool {
        self.breaks > 0 || self.has_covered_end()
    }

    pub(crate) fn has_hazards(&self) -> bool {
        self.planes().any(|(plane, _)| plane.thing().is_hazard())
    }

    pub(crate) fn is_runner(&self, cell: Cell) -> bool {
        self.has_runner && cell == self.runner
    }

    /// Where the runner starts. With no runner, that is the top left corner.
    #[must_use]
    pub const fn runner(&self) -> Cell {
        self.runner
    }

    /// The walls.
    #[must_use]
    pub const fn walls(&self) -> &CellSet {
        self.plane(Plane::Walls)
    }

    /// The cells that burn at second 0.
    #[must_use]
    pub const fn fire(&self) -> &CellSet {
        self.plane(Plane::Fire)
    }

    /// The rocks at second 0.
    #[must_use]
    pub const fn rocks(&self) -> &CellSet {
        self.plane(Plane::Rocks)
    }

    /// The exits. With none, the goal is to step off an edge.
    #[must_use]
    pub const fn exits(&self) -> &CellSet {
        self.plane(Plane::Exits)
    }

    /// What `cell` holds. Off the map, that is [`Thing::Floor`].
    #[must_use]
    pub fn get(&self, cell: Cell) -> Thing {
        if self.walls().contains(cell) {
            Thing::Wall
        } else if self.is_runner(cell) {
            Thing::Runner
        } else {
            self.planes_at(cell).thing().unwrap_or(Thing::Floor)
        }
    }

    /// The planes that have anything in them.
    #[doc(hidden)]
    pub fn planes(&self) -> impl Iterator<Item = (Plane, &CellSet)> {
        self.made_planes().filter(|(_, cells)| !cells.is_empty())
    }

    pub(crate) fn has(&self, plane: Plane) -> bool {
        self.planes[plane as usize].as_ref().is_some_and(|cells| !cells.is_empty())
    }

    const fn plane(&self, plane: Plane) -> &CellSet {
        match &self.planes[plane as usize] {
            Some(cells) => cells,
            None => &self.empty,
        }
    }

    fn made_planes(&self) -> impl Iterator<Item = (Plane, &CellSet)> {
        let planes = Plane::ALL.into_iter().zip(&self.planes);
        planes.filter_map(|(plane, cells)| Some((plane, cells.as_ref()?)))
    }

    const fn header(&self) -> (Size, Moves, bool, usize, bool, Cell) {
        (self.size(), self.moves, self.exits_burn, self.breaks, self.has_runner, self.runner)
    }

    pub(crate) fn planes_at(&self, cell: Cell) -> Planes {
        let planes = self.made_planes().filter(|(_, cells)| cells.contains(cell));
        planes.fold(Planes::NONE, |planes, (plane, _)| planes.and(plane))
    }

    /// The cells that are in just these planes.
    pub(crate) fn cells_in(&self, planes: Planes) -> CellSet {
        let mut cells = CellSet::new(self.size()).complement();
        for plane in Plane::ALL.into_iter().filter(|&plane| planes.has(plane) || self.has(plane)) {
            let flip = if planes.has(plane) { 0 } else { u64::MAX };
            cells.mix(&self[plane], |cells, plane| cells & (plane ^ flip));
        }
        cells
    }

    /// The caller keeps the board valid.
    pub(crate) fn plane_mut(&mut self, plane: Plane) -> &mut CellSet {
        self.planes[plane as usize].get_or_insert_with(|| CellSet::new(self.empty.size()))
    }

    /// The same.
    #[doc(hidden)]
    #[must_use]
    pub fn with(mut self, plane: Plane, cells: CellSet) -> Self {
        self.planes[plane as usize] = Some(cells);
        self
    }

    /// The map less the planes that `is_gone` picks.
    pub(crate) fn without(&self, is_gone: impl Fn(Plane) -> bool) -> Self {
        let kept =
            |plane| self.planes[plane as usize].as_ref().filter(|_| !is_gone(plane)).cloned();
        Self { planes: Plane::ALL.map(kept), empty: self.empty.clone(), ..*self }
    }

    /// Whether `thing` may be in `cell`. A blizzard needs a cell inside the outermost ring, on a
    /// map whose sides are at most [`Board::MAX_BLIZZARD_SIDE`]. A map with breaks holds no hazard,
    /// and one with no runner holds only walls and fire.
    #[must_use]
    pub fn can_hold(&self, cell: Cell, thing: Thing) -> bool {
        let size = self.size();
        if !self.admits(thing) {
            false
        } else if thing.is_blizzard() {
            Self::has_room_for_blizzard(size, cell)
        } else {
            size.contains(cell)
        }
    }

    pub(crate) fn has_room_for_blizzard(size: Size, cell: Cell) -> bool {
        size.is_inside_ring(cell) && size.longest_side() <= Self::MAX_BLIZZARD_SIDE
    }

    pub(crate) fn admits(&self, thing: Thing) -> bool {
        match thing {
            Thing::Floor | Thing::Wall | Thing::Runner => true,
            Thing::Fire => !self.needs_breaking_search(),
            Thing::Exit => self.has_runner && !self.has_covered_end(),
            _ => self.has_runner && !self.needs_breaking_search(),
        }
    }

    /// The first blizzard that is where none may be.
    pub(crate) fn stray_blizzard(&self) -> Option<Cell> {
        let size = self.size();
        let stray = |plane: Plane| {
            if size.longest_side() > Self::MAX_BLIZZARD_SIDE {
                self[plane].cells().next()
            } else {
                size.ring().find(|&cell| self[plane].contains(cell))
            }
        };
        self.circling().filter_map(|drift| stray(drift.plane)).min()
    }

    /// Puts `thing` in `cell`, and says whether that changed the map.
    ///
    /// Placing the runner moves it. Nothing happens on top of the runner, or where the map
    /// [cannot hold](Board::can_hold) the thing.
    pub fn set(&mut self, cell: Cell, thing: Thing) -> bool {
        if !self.can_hold(cell, thing) || self.is_runner(cell) || self.get(cell) == thing {
            return false;
        }
        self.put(cell, thing);
        true
    }

    pub(crate) fn put(&mut self, cell: Cell, thing: Thing) {
        self.planes.iter_mut().flatten().for_each(|cells| cells.set(cell, false));
        for plane in Plane::ALL.into_iter().filter(|&plane| thing.planes().has(plane)) {
            self.plane_mut(plane).set(cell, true);
        }
        if thing == Thing::Runner {
            (self.runner, self.has_runner) = (cell, true);
        }
    }

    /// Whether fire can enter `cell`.
    #[must_use]
    pub fn can_burn(&self, cell: Cell) -> bool {
        self.size().contains(cell)
            && !self.walls().contains(cell)
            && (self.exits_burn || !self.exits().contains(cell))
    }

    /// The cells for a runner who is not out yet: all but walls and exits.
    pub(crate) fn inside(&self) -> CellSet {
        self.walls().complement().without(self.exits())
    }
}
