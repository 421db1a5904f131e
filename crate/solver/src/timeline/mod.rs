//! The world at any second, with no frame stored per second.
//!
//! Fire is one number a cell, the second at which it ignites. Rocks have a closed form. The reach
//! is replayed from a checkpoint while rocks fall, and is one more number a cell after that.
//! Each part is computed when first asked for.

mod arrivals;
mod reach;
mod rocks;
mod times;

use alloc::vec::Vec;
use core::cell::OnceCell;

use crate::search::flood::Flood;
use crate::{Board, Cell, CellSet, Hazards, Plane, Route, Second, World, fewest_seconds, solve};
use reach::Reach;
use times::Times;

/// A map, its answer, and what holds at every second.
///
/// ```
/// use gridescape::{Cell, Timeline};
///
/// let timeline = Timeline::new(gridescape::read_one("*..@E")?.map.board);
/// assert_eq!(timeline.seconds(), Some(1));
/// assert_eq!(timeline.ignition(Cell::new(0, 2)), Some(2));
/// assert_eq!(timeline.world(2).fire.len(), 3);
/// # Ok::<(), gridescape::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Timeline {
    board: Board,
    route: OnceCell<Option<Route>>,
    path: OnceCell<Vec<Cell>>,
    end: OnceCell<Second>,
    ignition: OnceCell<Times>,
    reach: OnceCell<Reach>,
    arrival: OnceCell<Times>,
    best: OnceCell<CellSet>,
}

impl Timeline {
    /// The timeline of `board`. This is instant: the work waits for the first question.
    #[must_use]
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            route: OnceCell::new(),
            path: OnceCell::new(),
            end: OnceCell::new(),
            ignition: OnceCell::new(),
            reach: OnceCell::new(),
            arrival: OnceCell::new(),
            best: OnceCell::new(),
        }
    }

    /// The map.
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The route that [`solve`] gives.
    pub fn route(&self) -> Option<&Route> {
        self.route.get_or_init(|| solve(&self.board)).as_ref()
    }

    /// The answer: the fewest seconds, or `None` if there is no way.
    pub fn seconds(&self) -> Option<Second> {
        self.route().map(Route::seconds)
    }

    /// The runner's cell at each second of the route, as long as it is on the map. With no way
    /// out, that is the start alone.
    pub fn path(&self) -> &[Cell] {
        self.path.get_or_init(|| {
            let mut steps = self.route().map_or(&[][..], Route::moves).iter();
            let next = |&cell: &Cell| self.board.size().neighbour(cell, *steps.next()?);
            core::iter::successors(Some(self.board.runner), next).collect()
        })
    }

    /// The last second: the answer or, with no way out, the last at which the reach changes.
    pub fn end(&self) -> Second {
        let last_change = || self.reach_history().last_change(self.ignitions());
        *self.end.get_or_init(|| self.seconds().unwrap_or_else(last_change))
    }

    /// The second at which `cell` starts to burn, if it ever does.
    pub fn ignition(&self, cell: Cell) -> Option<Second> {
        self.ignitions().get(cell)
    }

    /// What threatens `cell` at `second`.
    pub fn hazards(&self, cell: Cell, second: Second) -> Hazards {
        Hazards {
            fire: self.ignition(cell).is_some_and(|ignition| ignition <= second),
            rock: rocks::holds_rock(&self.board, cell, second),
        }
    }

    /// The fire and the rocks at `second`.
    pub fn world(&self, second: Second) -> World {
        if second == 0 {
            return World::new(&self.board);
        }
        World { fire: self.ignitions().until(second), rocks: rocks::at(&self.board, second) }
    }

    /// Every cell where the runner could be at `second`. A runner who has reached an exit is out,
    /// so an exit counts only in a second in which it can be entered.
    pub fn reach(&self, second: Second) -> CellSet {
        if second == 0 {
            return CellSet::of(self.board.size(), self.board.runner);
        }
        self.reach_history().at(&self.board, self.ignitions(), second)
    }

    /// A best route for a runner who is in `cell` at `second`, or `None` if there is no way from
    /// there, or nobody can be alive there then. On an exit, it is empty.
    pub fn route_from(&self, cell: Cell, second: Second) -> Option<Route> {
        if (cell, second) == (self.board.runner, 0) {
            return self.route().cloned();
        }
        self.search_from(cell, second, solve)
    }

    /// The seconds that [`Timeline::route_from`] takes, found faster.
    pub fn seconds_from(&self, cell: Cell, second: Second) -> Option<Second> {
        self.search_from(cell, second, fewest_seconds)
    }

    fn search_from<T: Default>(
        &self,
        cell: Cell,
        second: Second,
        search: fn(&Board) -> Option<T>,
    ) -> Option<T> {
        let is_open = self.board.size().contains(cell) && !self.board.walls().contains(cell);
        if !is_open || self.hazards(cell, second).are_deadly() {
            None
        } else if self.board.exits().contains(cell) {
            Some(T::default())
        } else {
            search(&self.board_from(cell, second))
        }
    }

    /// The map as it stands at `second`, with the runner in `cell`.
    pub(crate) fn board_from(&self, cell: Cell, second: Second) -> Board {
        let World { fire, rocks } = self.world(second);
        let mut board = self.board.clone().with(Plane::Fire, fire).with(Plane::Rocks, rocks);
        board.runner = cell;
        board
    }

    /// A second from which nothing changes any more.
    pub(crate) fn settled(&self) -> Second {
        let height = Second::try_from(self.board.size().height()).unwrap_or(Second::MAX);
        self.ignitions().latest().max(if self.board.rocks().is_empty() { 0 } else { height })
    }

    fn ignitions(&self) -> &Times {
        self.ignition.get_or_init(|| Times::of(self.board.size(), Flood::of_fire(&self.board)))
    }

    fn reach_history(&self) -> &Reach {
        self.reach.get_or_init(|| Reach::new(&self.board))
    }
}
