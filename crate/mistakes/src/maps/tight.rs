//! Maps on which the answer only just holds. A random map is mostly won or lost with room to spare,
//! which hides a small fault. So the solver pushes it to the brink: a full map has one way left,
//! and fails whoever is too careful; an empty one needs every hazard, and fails whoever misses one.

use std::cmp::Reverse;
use std::sync::OnceLock;

use gridescape::{
    Board, Cell, Format, Game, Move, Second, Status, Thing, Timeline, Wait, fewest_seconds,
    longest_wait,
};
use rand::seq::{IteratorRandom, SliceRandom};

use super::{RandomMaps, clear, holds, is_legal, longest_side, starts_on_open_edge};

/// How often a map is drawn again before any will do. Some sizes have no map of the kind wanted.
const DRAWS: usize = 40;
const CLIMBING_STEPS: usize = 250;
const LADDER_STARTS: usize = 20;

/// A way to make a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    /// As it falls, with the start away from an open edge.
    Random,
    /// The start is on an open edge, where the format has any.
    EdgeStart,
    /// Hazards are added while a way remains.
    Fullest,
    /// A random walk is drawn first, and hazards are added while it stays safe.
    OneWalk,
    /// One hazard more than the fullest.
    NearMiss,
    /// Hazards are taken from a near miss while no way appears.
    Emptiest,
    /// The emptiest, with one hazard moved just far enough to let the runner by.
    NarrowWin,
    /// A room with one door, and the single fire that is closest behind the runner there.
    Race,
    /// Changed for as long as the best route grows.
    Longest,
    /// The longest, then filled.
    LongestFilled,
    /// Hazards are taken from a full map, the nearest first, while no way appears.
    LateLoss,
    /// Changed for as long as the longest wait grows, and stays short of for ever.
    LongWait,
}

impl Recipe {
    /// What such a map is for.
    #[must_use]
    pub const fn purpose(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::EdgeStart => "a start on the edge",
            Self::Fullest => "tight: one more hazard would close the way",
            Self::OneWalk => "tight: filled around one winding route",
            Self::NearMiss => "tight: lost by one hazard",
            Self::Emptiest => "tight: lost, and every hazard is needed",
            Self::NarrowWin => "tight: won by a single step, with room to go astray",
            Self::Race => "tight: a race with one fire to the only door",
            Self::Longest => "a long route for its size",
            Self::LongestFilled => "tight: a long route, with hazards close by",
            Self::LateLoss => "tight: lost as late as can be",
            Self::LongWait => "a long wait for its size",
        }
    }

    /// Those that suit `format`, in turn. The most telling comes twice.
    #[must_use]
    pub const fn of(format: Format) -> &'static [Self] {
        use Recipe as R;
        if format.wants_trip() {
            &[R::Random, R::Fullest]
        } else if format.wants_wait() {
            &[
                R::Random,
                R::LongWait,
                R::Fullest,
                R::NarrowWin,
                R::LongWait,
                R::Emptiest,
                R::LongestFilled,
            ]
        } else if format.judge().has_fixed_corners {
            &[
                R::Fullest,
                R::Emptiest,
                R::OneWalk,
                R::Random,
                R::Longest,
                R::NarrowWin,
                R::NearMiss,
                R::LongestFilled,
                R::LateLoss,
                R::Fullest,
            ]
        } else {
            &[
                R::Random,
                R::Fullest,
                R::Race,
                R::Emptiest,
                R::EdgeStart,
                R::NearMiss,
                R::Longest,
                R::LongestFilled,
                R::NarrowWin,
                R::Race,
            ]
        }
    }
}

impl RandomMaps {
    /// A map of at most `area` cells, or of the judge's only size.
    pub fn make(&mut self, recipe: Recipe, area: usize) -> Board {
        match recipe {
            _ if self.format.wants_trip() => self.valley(recipe, area),
            Recipe::Random => self.draw_until(area, |board| !starts_on_open_edge(board)),
            Recipe::EdgeStart => self.draw_until(area, starts_on_open_edge),
            Recipe::Fullest => {
                let board = self.won(area);
                self.filled(board, is_won)
            }
            Recipe::OneWalk => {
                let board = self.bare(area);
                let walk = self.walk(&board);
                self.filled(board, |board| is_safe(board, &walk))
            }
            Recipe::NearMiss => {
                let board = self.make(Recipe::Fullest, area);
                self.tipped_over(board)
            }
            Recipe::Emptiest => {
                let board = self.make(Recipe::NearMiss, area);
                let order = self.shuffled(hazards(&board));
                thinned(board, order)
            }
            Recipe::NarrowWin => {
                let board = self.make(Recipe::Emptiest, area);
                self.eased(board)
            }
            Recipe::Race => {
                let board = self.room(area);
                self.with_closest_fire(board)
            }
            Recipe::Longest => {
                let board = self.won(area);
                self.climbed(board, fewest_seconds)
            }
            Recipe::LongWait => {
                let board = self.draw_until(area, |board| !board.fire().is_empty());
                self.climbed(board, |board| {
                    longest_wait(board).filter(|&wait| wait != Wait::Forever)
                })
            }
            Recipe::LongestFilled => {
                let board = self.make(Recipe::Longest, area);
                self.filled(board, is_won)
            }
            Recipe::LateLoss => {
                let board = self.won(area);
                let board = self.filled(board, |_| true);
                let order = self.roughly_nearest_first(&board);
                thinned(board, order)
            }
        }
    }

    /// The map with a few more hazards, or fewer.
    pub fn nudged(&mut self, board: &Board) -> Board {
        let mut nudged = board.clone();
        let added = self.below(6);
        let removed = self.below(3);
        for cell in self.free_cells(board).into_iter().take(added) {
            let hazard = if self.format.wants_trip() {
                self.blizzard(board.size(), cell)
            } else {
                self.hazard()
            };
            nudged.paint([cell], hazard);
        }
        for cell in self.shuffled(hazards(board)).into_iter().take(removed) {
            clear(&mut nudged, cell);
        }
        if is_legal(self.format, &nudged) { nudged } else { board.clone() }
    }

    fn draw_until(&mut self, area: usize, is_wanted: impl Fn(&Board) -> bool) -> Board {
        let wanted = (0..DRAWS).map(|_| self.with_area_up_to(area)).find(is_wanted);
        wanted.unwrap_or_else(|| self.with_area_up_to(area))
    }

    fn won(&mut self, area: usize) -> Board {
        self.draw_until(area, |board| !starts_on_open_edge(board) && is_won(board))
    }

    fn bare(&mut self, area: usize) -> Board {
        let mut board = self.with_area_up_to(area);
        for cell in hazards(&board) {
            clear(&mut board, cell);
        }
        board
    }

    /// Legal moves for as long as a rock takes to cross the map.
    fn walk(&mut self, board: &Board) -> Vec<Move> {
        let mut game = Game::new(board.clone());
        for _ in 0..DRAWS {
            let step = board.moves().with_wait().choose(&mut self.dice);
            if let Some(step) = step.filter(|_| game.path().len() <= board.size().height()) {
                let _ = game.step(step);
            }
        }
        game.played().moves().to_vec()
    }

    fn filled(&mut self, mut board: Board, must_hold: impl Fn(&Board) -> bool) -> Board {
        for cell in self.free_cells(&board) {
            board.paint([cell], self.hazard());
            if !must_hold(&board) {
                clear(&mut board, cell);
            }
        }
        board
    }

    /// Of the hazards that lose the map, one that does so late: the others only block the start.
    fn tipped_over(&mut self, board: Board) -> Board {
        let cells = self.free_cells(&board);
        let with_hazard = |&cell: &Cell| {
            let mut fuller = board.clone();
            fuller.paint([cell], self.hazard());
            fuller
        };
        cells.iter().take(3).map(with_hazard).max_by_key(seconds_to_loss).unwrap_or(board)
    }

    fn with_closest_fire(&mut self, board: Board) -> Board {
        let cells = self.free_cells(&board);
        let lit = cells.into_iter().take(DRAWS).map(|cell| {
            let mut lit = board.clone();
            lit.set(cell, Thing::Fire);
            Timeline::new(lit)
        });
        // Fire never enters an exit, so the lead is taken one cell earlier.
        let lead = |timeline: &Timeline| {
            let doorstep = timeline.path().iter().rev().find(|&&cell| board.can_burn(cell))?;
            Some(timeline.ignition(*doorstep)? + 1 - timeline.seconds()?)
        };
        let closest =
            lit.filter_map(|timeline| Some((lead(&timeline)?, timeline))).min_by_key(|pair| pair.0);
        closest.map_or(board, |(_, timeline)| timeline.board().clone())
    }

    fn eased(&mut self, board: Board) -> Board {
        let free = self.free_cells(&board);
        let is_beside =
            |from: Cell, to: Cell| from.row.abs_diff(to.row) + from.col.abs_diff(to.col) == 1;
        let sources = hazards(&board);
        let shifts = free.iter().flat_map(|&to| sources.iter().map(move |&from| (from, to)));
        let moved = |(from, to)| {
            let mut moved = board.clone();
            moved.paint([to], if board.fire().contains(from) { Thing::Fire } else { Thing::Rock });
            clear(&mut moved, from);
            moved
        };
        shifts.filter(|&(from, to)| is_beside(from, to)).map(moved).find(is_won).unwrap_or(board)
    }

    /// Rows and columns get a random weight, so that the last hazards stand on any side.
    fn roughly_nearest_first(&mut self, board: &Board) -> Vec<Cell> {
        let start = board.runner();
        let row_weight = self.below(6);
        let col_weight = self.below(3);
        let mut cells = hazards(board);
        cells.sort_by_cached_key(|cell| {
            let distance = row_weight * cell.row.abs_diff(start.row)
                + col_weight * cell.col.abs_diff(start.col);
            distance + self.below(6)
        });
        cells
    }

    /// Puts obstacles in and takes them out, and keeps each change that scores no less.
    fn climbed<T: Ord>(&mut self, mut board: Board, score: fn(&Board) -> T) -> Board {
        let obstacle = if holds(self.format, Thing::Wall) { Thing::Wall } else { Thing::Rock };
        let mut best = score(&board);
        for _ in 0..CLIMBING_STEPS.min(4 * board.size().area()) {
            let cell = self.cell(board.size());
            let before = board.get(cell);
            if board.exits().contains(cell) {
                continue;
            }
            board.set(cell, if before == Thing::Floor { obstacle } else { Thing::Floor });
            let now = score(&board);
            if now >= best {
                best = now;
            } else {
                board.set(cell, before);
            }
        }
        board
    }

    fn hazard(&mut self) -> Thing {
        match [Thing::Fire, Thing::Rock].map(|hazard| holds(self.format, hazard)) {
            [true, true] => self.pick([Thing::Fire, Thing::Rock]),
            [true, false] => Thing::Fire,
            [false, _] => Thing::Rock,
        }
    }

    /// Where a hazard can go, in a random order. An exit that is not drawn can hold a rock.
    pub(super) fn free_cells(&mut self, board: &Board) -> Vec<Cell> {
        let is_exit_free = !holds(self.format, Thing::Exit) && holds(self.format, Thing::Rock);
        let is_free = |&cell: &Cell| match board.get(cell) {
            Thing::Exit => is_exit_free,
            thing => thing == Thing::Floor,
        };
        self.shuffled(board.size().cells().filter(is_free).collect())
    }

    fn shuffled(&mut self, mut cells: Vec<Cell>) -> Vec<Cell> {
        cells.shuffle(&mut self.dice);
        cells
    }
}

fn thinned(mut board: Board, order: Vec<Cell>) -> Board {
    for cell in order {
        let hazard = board.get(cell);
        clear(&mut board, cell);
        if is_won(&board) {
            board.set(cell, hazard);
        }
    }
    board
}

fn hazards(board: &Board) -> Vec<Cell> {
    super::hazards(board).collect()
}

fn is_won(board: &Board) -> bool {
    fewest_seconds(board).is_some()
}

fn seconds_to_loss(board: &Board) -> Option<Second> {
    (!is_won(board)).then(|| Timeline::new(board.clone()).end())
}

fn is_safe(board: &Board, walk: &[Move]) -> bool {
    let mut game = Game::new(board.clone());
    walk.iter().all(|&step| game.step(step).is_ok_and(|state| state.status != Status::Caught))
}

/// Won maps, each with about four times as many routes as the last, and their counts. Where all maps
/// have one size, this is what grows for a search without visited marks.
#[must_use]
pub fn route_ladder(format: Format) -> Vec<(u64, Board)> {
    static FOUND: [OnceLock<Vec<(u64, Board)>>; Format::ALL.len()] = [const { OnceLock::new() }; _];
    FOUND[format as usize].get_or_init(|| search_route_ladder(format)).clone()
}

fn search_route_ladder(format: Format) -> Vec<(u64, Board)> {
    let mut maps = RandomMaps::new(format, 0);
    let mut boards = Vec::new();
    for _ in 0..LADDER_STARTS {
        let board = maps.make(Recipe::Longest, longest_side(format).pow(2));
        let most = maps.climbed(board.clone(), |board| is_won(board).then(|| routes(board)));
        boards.extend([maps.filled(board.clone(), is_won), board, most]);
    }
    let mut ladder: Vec<_> =
        boards.into_iter().filter(is_won).map(|board| (routes(&board), board)).collect();
    ladder.sort_by_key(|rung| Reverse(rung.0));
    ladder.dedup_by_key(|rung| rung.0.ilog(4));
    ladder.reverse();
    ladder
}

/// The number of safe routes that last as long as the best one.
fn routes(board: &Board) -> u64 {
    let timeline = Timeline::new(board.clone());
    let size = board.size();
    let mut counts = vec![0_u64; size.area()];
    counts[size.index(board.runner())] = 1;
    for second in 1..=timeline.end() {
        let before = std::mem::replace(&mut counts, vec![0; size.area()]);
        for to in timeline.reach(second).cells() {
            let sources = board.moves().with_wait().filter_map(|step| size.neighbour(to, step));
            counts[size.index(to)] = sources.map(|from| before[size.index(from)]).sum();
        }
    }
    counts.iter().sum()
}
