use crate::engine::search::{self, Position, breaking::fewest_breaks};
use crate::{Board, Cell, CellSet, Hazards, Plane, Second, Timeline, fewest_seconds};

/// Why a map has no way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub enum NoWayOut {
    /// There would be none even without hazards.
    WalledIn,
    /// There would be one without the fire.
    Fire {
        /// The last second at which the runner can be alive, or `None` if there is a safe place.
        alive: Option<Second>,
        /// The exit or border cell that is missed by least.
        missed: Cell,
        /// The fewest seconds by which the fire would have to be lit later.
        seconds: Second,
    },
    /// There would be one without the rocks, and none without the fire or the blizzards.
    Rocks {
        /// The last second at which the runner can be alive.
        alive: Option<Second>,
        /// The exit or border cell that the runner gets nearest to.
        missed: Cell,
        /// The moves that are still to make from there.
        steps: Second,
    },
    /// There would be one without the blizzards, and none without the fire.
    Blizzards {
        /// The last second at which the runner can be alive.
        alive: Option<Second>,
        /// The exit or border cell that the runner gets nearest to.
        missed: Cell,
        /// The moves that are still to make from there.
        steps: Second,
        /// Whether it takes the rocks too.
        rocks: bool,
    },
    /// There would be none without any one kind of hazard, since others close the way too.
    Several {
        /// The last second at which the runner can be alive.
        alive: Option<Second>,
        /// The exit or border cell that the runner gets nearest to.
        missed: Cell,
        /// The moves that are still to make from there.
        steps: Second,
        /// The fewest kinds without which the runner would get nearer.
        first: Hazards,
        /// The fewest of the other kinds that would then close the way, if they would.
        later: Hazards,
    },
    /// The runner may break walls, but not enough of them.
    TooFewBreaks {
        /// The fewest breaks that would do.
        needed: usize,
    },
    /// The start or the exit is itself a wall.
    Blocked {
        /// That corner.
        cell: Cell,
    },
    /// The map has no runner, and the fire leaves some cells out.
    Unreached {
        /// The first of them, in reading order.
        cell: Cell,
        /// How many they are.
        count: usize,
    },
}

impl Timeline {
    /// Why there is no way out, or `None` if there is one.
    pub fn explain_no_way_out(&self) -> Option<NoWayOut> {
        if self.seconds().is_some() {
            return None;
        }
        let (board, end) = (self.board(), self.end());
        if !board.has_runner() {
            let spared = self.unreached();
            return Some(NoWayOut::Unreached { cell: spared.cells().next()?, count: spared.len() });
        }
        if board.has_covered_end() {
            let is_start = board.walls().contains(board.runner());
            let cell = if is_start { board.runner() } else { board.size().last_cell() };
            return Some(NoWayOut::Blocked { cell });
        }
        if board.breaks() > 0 {
            return Some(NoWayOut::TooFewBreaks { needed: fewest_breaks(board) });
        }
        let alive = self.reach(end).is_empty().then(|| end - 1);
        let bare = Kinds::NONE.only(board);
        let Some(nearest) = search::from_reach(&bare, self.ever_reached()) else {
            return Some(NoWayOut::WalledIn);
        };
        let fireless = Self::new(board.without(|plane| plane == Plane::Fire));
        let seconds = if board.has(Plane::Fire) { fireless.seconds() } else { None };
        let Some(mut enough) = seconds else {
            return Some(blame_drifts(board, alive, nearest));
        };
        // A later fire is never worse, so the least delay that is enough can be found by halving.
        let mut too_little = 0;
        let mut missed = *fireless.path().last()?;
        while enough - too_little > 1 {
            let delay = too_little.midpoint(enough);
            match escape_if_lit_at(delay, board.fire(), &fireless) {
                Some(cell) => (enough, missed) = (delay, cell),
                None => too_little = delay,
            }
        }
        Some(NoWayOut::Fire { alive, missed, seconds: enough })
    }
}

/// For a map that has no way out without its fire either. `nearest` is where the best try ends.
fn blame_drifts(board: &Board, alive: Option<Second>, nearest: Position) -> NoWayOut {
    let (missed, steps) = (way_out(board, nearest), nearest.seconds_to_out(board));
    let all = Kinds::of(board);
    let has_way_with =
        |kinds: Kinds| kinds == Kinds::NONE || fewest_seconds(&kinds.only(board)).is_some();
    let opens_without = |kind: Kinds| all.has(kind) && has_way_with(all.without(kind));
    let rocks = opens_without(Kinds::ROCKS);
    if opens_without(Kinds::BLIZZARDS) {
        return NoWayOut::Blizzards { alive, missed, steps, rocks };
    } else if rocks {
        return NoWayOut::Rocks { alive, missed, steps };
    }
    let bare = Kinds::NONE.only(board);
    let gets_nearer_without = |&kinds: &Kinds| {
        let rest = all.without(kinds);
        let best_try = || search::from_reach(&bare, Timeline::new(rest.only(board)).ever_reached());
        has_way_with(rest) || best_try().is_some_and(|it| it.seconds_to_out(board) < steps)
    };
    let first = all.subsets().find(gets_nearer_without).unwrap_or(all);
    let later =
        all.without(first).subsets().find(|&kinds| !has_way_with(kinds)).unwrap_or(Kinds::NONE);
    NoWayOut::Several { alive, missed, steps, first: first.into(), later: later.into() }
}

/// Some of the three kinds of hazard, a bit each.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Kinds(u8);

impl Kinds {
    const NONE: Self = Self(0);
    const FIRE: Self = Self(1);
    const ROCKS: Self = Self(2);
    const BLIZZARDS: Self = Self(4);

    fn of_plane(plane: Plane) -> Self {
        match plane {
            Plane::Fire => Self::FIRE,
            Plane::Rocks => Self::ROCKS,
            _ if plane.circles() => Self::BLIZZARDS,
            _ => Self::NONE,
        }
    }

    fn of(board: &Board) -> Self {
        Self(board.planes().fold(0, |kinds, (plane, _)| kinds | Self::of_plane(plane).0))
    }

    const fn has(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The smallest first, and not the empty one.
    fn subsets(self) -> impl Iterator<Item = Self> {
        [1, 2, 4, 3, 5, 6, 7].map(Self).into_iter().filter(move |&subset| self.has(subset))
    }

    /// The map with no other hazards.
    #[inline(never)]
    fn only(self, board: &Board) -> Board {
        board.without(|plane| !self.has(Self::of_plane(plane)))
    }
}

impl From<Kinds> for Hazards {
    fn from(kinds: Kinds) -> Self {
        Self {
            fire: kinds.has(Kinds::FIRE),
            rock: kinds.has(Kinds::ROCKS),
            blizzard: kinds.has(Kinds::BLIZZARDS),
        }
    }
}

fn escape_if_lit_at(second: Second, fire: &CellSet, fireless: &Timeline) -> Option<Cell> {
    let board =
        fireless.board_from(fireless.board().runner, second).with(Plane::Fire, fire.clone());
    search::from_reach(&board, fireless.reach(second).without(fire))
        .map(|finish| way_out(&board, finish))
}

/// The exit that the search's last position leads to, or the border cell that it is.
fn way_out(board: &Board, finish: Position) -> Cell {
    finish
        .last_move(board)
        .and_then(|step| board.size().neighbour(finish.cell, step))
        .unwrap_or(finish.cell)
}
