use crate::grid::{Cell, CellSet, Moves, Size};

/// What a cell holds at second 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Thing {
    /// Nothing.
    Floor,
    /// Never moves, never burns, cannot be entered.
    Wall,
    /// Spreads to its side neighbours each second.
    Fire,
    /// Drops one row each second.
    Rock,
    /// The goal, on a map that has one.
    Exit,
    /// An exit with a rock on it.
    RockOnExit,
    /// The one who has to get out.
    Runner,
}

impl core::fmt::Display for Thing {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Fire => "fire",
            Self::Rock => "rock",
            Self::Exit => "exit",
            Self::RockOnExit => "rock on an exit",
            Self::Runner => "runner",
        })
    }
}

/// A map at second 0, with its `moves` setting. It always has exactly one runner.
///
/// ```
/// use gridescape::{Board, Cell, Size, Thing};
///
/// let mut board = Board::new(Size::new(3, 1).unwrap());
/// board.set(Cell::new(0, 2), Thing::Exit);
/// assert_eq!(gridescape::fewest_seconds(&board), Some(2));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) moves: Moves,
    pub(crate) runner: Cell,
    pub(crate) walls: CellSet,
    pub(crate) fire: CellSet,
    pub(crate) rocks: CellSet,
    pub(crate) exits: CellSet,
}

impl Board {
    /// An empty map with 4 moves, and the runner in the top left corner.
    #[must_use]
    pub fn new(size: Size) -> Self {
        let [walls, fire, rocks, exits] = core::array::from_fn(|_| CellSet::new(size));
        Self { moves: Moves::Four, runner: Cell::new(0, 0), walls, fire, rocks, exits }
    }

    /// The map's sides.
    #[must_use]
    pub const fn size(&self) -> Size {
        self.walls.size()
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
        &self.walls
    }

    /// The cells that burn at second 0.
    #[must_use]
    pub const fn fire(&self) -> &CellSet {
        &self.fire
    }

    /// The rocks at second 0.
    #[must_use]
    pub const fn rocks(&self) -> &CellSet {
        &self.rocks
    }

    /// The exits. With none, the goal is to step off an edge.
    #[must_use]
    pub const fn exits(&self) -> &CellSet {
        &self.exits
    }

    /// What `cell` holds. Off the map, that is [`Thing::Floor`].
    #[must_use]
    pub fn get(&self, cell: Cell) -> Thing {
        match (self.rocks.contains(cell), self.exits.contains(cell)) {
            (true, true) => Thing::RockOnExit,
            (true, false) => Thing::Rock,
            (false, true) => Thing::Exit,
            _ if self.walls.contains(cell) => Thing::Wall,
            _ if self.fire.contains(cell) => Thing::Fire,
            _ if cell == self.runner => Thing::Runner,
            _ => Thing::Floor,
        }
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
        self.walls.set(cell, thing == Thing::Wall);
        self.fire.set(cell, thing == Thing::Fire);
        self.rocks.set(cell, matches!(thing, Thing::Rock | Thing::RockOnExit));
        self.exits.set(cell, matches!(thing, Thing::Exit | Thing::RockOnExit));
        if thing == Thing::Runner {
            self.runner = cell;
        }
    }

    /// Whether fire can enter `cell`.
    #[must_use]
    pub fn can_burn(&self, cell: Cell) -> bool {
        self.size().contains(cell) && !self.walls.contains(cell) && !self.exits.contains(cell)
    }

    /// The cells that fire can enter.
    pub(crate) fn fuel(&self) -> CellSet {
        self.walls.complement().without(&self.exits)
    }
}
