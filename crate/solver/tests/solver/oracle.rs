//! Breadth-first search over (cell, second). It shares no code with the solver, not even the rules.

use gridescape::{Board, Cell, Moves, Thing};
use pathfinding::prelude::bfs;

type Place = (usize, usize);

pub struct Oracle<'a> {
    board: &'a Board,
    width: usize,
    height: usize,
    burns_at: Vec<Vec<usize>>,
    /// From this second on, the world repeats every `period` seconds.
    pub calm: usize,
    pub period: usize,
}

const SIDES: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

impl<'a> Oracle<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (width, height) = (board.size().width(), board.size().height());
        let has_snow = board.size().cells().any(|cell| board.get(cell).is_blizzard());
        let period = if has_snow { (width - 2) * (height - 2) } else { 1 };
        let burns_at = vec![vec![usize::MAX; width]; height];
        let mut oracle = Self { board, width, height, burns_at, calm: 0, period };
        let mut flames: Vec<_> = board.fire().cells().map(|cell| (cell.row, cell.col)).collect();
        while !flames.is_empty() {
            for (row, col) in std::mem::take(&mut flames) {
                let is_proof = oracle.at((row, col)) == Thing::Wall
                    || oracle.is_exit((row, col)) && !board.exits_burn();
                if oracle.burns_at[row][col] == usize::MAX && !is_proof {
                    oracle.burns_at[row][col] = oracle.calm;
                    flames.extend(SIDES.iter().filter_map(|&side| oracle.moved((row, col), side)));
                }
            }
            oracle.calm += 1;
        }
        oracle.calm += height;
        oracle
    }

    pub fn seconds(&self) -> Option<u32> {
        self.seconds_after_waiting(0)
    }

    /// For a runner whose first `wait` moves are waits.
    pub fn seconds_after_waiting(&self, wait: usize) -> Option<u32> {
        let has_exit = self.board.size().cells().any(|cell| self.is_exit((cell.row, cell.col)));
        let start = self.board.runner();
        self.search((start.row, start.col), 0, wait, |to| {
            to.map_or(!has_exit, |to| self.is_exit(to))
        })
    }

    /// The seconds from `from` at the second `begin` to `to`.
    pub fn leg(&self, from: Cell, begin: u32, to: Cell) -> Option<u32> {
        self.search((from.row, from.col), begin as usize, 0, |place| {
            place == Some((to.row, to.col))
        })
    }

    fn search(
        &self,
        start: Place,
        begin: usize,
        wait: usize,
        is_goal: impl Fn(Option<Place>) -> bool,
    ) -> Option<u32> {
        let mut offsets = [&SIDES[..], &[(0, 0)]].concat();
        if self.board.moves() == Moves::Eight {
            offsets.extend([(1, 1), (1, -1), (-1, 1), (-1, -1)]);
        }
        let repeat = self.calm + wait + begin;
        let successors = |state: &Option<(Place, usize)>| -> Vec<_> {
            let (from, t) = state.unwrap();
            let later = if t + 1 == repeat + self.period { repeat } else { t + 1 };
            let next = |&offset| match self.moved(from, offset) {
                None => is_goal(None).then_some(None),
                Some(to) if self.is_closed(to, t) => None,
                Some(to) => Some((!is_goal(Some(to))).then_some((to, later))),
            };
            offsets
                .iter()
                .filter(|&&offset| t >= wait || offset == (0, 0))
                .filter_map(next)
                .collect()
        };
        bfs(&Some((start, begin)), successors, Option::is_none)
            .map(|path| u32::try_from(path.len() - 1).unwrap())
    }

    /// Whether the second after `t` cannot be spent going to `place`.
    fn is_closed(&self, place: Place, t: usize) -> bool {
        self.at(place) == Thing::Wall
            || self.has_rock(place, t)
            || self.has_rock(place, t + 1)
            || self.has_blizzard(place, t + 1)
            || self.burns_at[place.0][place.1] <= t + usize::from(!self.is_exit(place))
    }

    fn has_rock(&self, (row, col): Place, t: usize) -> bool {
        row >= t
            && matches!(self.at((row - t, col)), Thing::Rock | Thing::RockOnExit)
            && (row - t..=row).all(|row| self.at((row, col)) != Thing::Wall)
    }

    fn has_blizzard(&self, (row, col): Place, t: usize) -> bool {
        if row == 0 || col == 0 || row == self.height - 1 || col == self.width - 1 {
            return false;
        }
        let ahead = |at: usize, side: usize| 1 + (at - 1 + t) % (side - 2);
        let behind = |at: usize, side: usize| 1 + (at - 1 + t * (side - 3)) % (side - 2);
        self.at((ahead(row, self.height), col)) == Thing::BlizzardUp
            || self.at((behind(row, self.height), col)) == Thing::BlizzardDown
            || self.at((row, ahead(col, self.width))) == Thing::BlizzardLeft
            || self.at((row, behind(col, self.width))) == Thing::BlizzardRight
    }

    fn at(&self, (row, col): Place) -> Thing {
        self.board.get(Cell::new(row, col))
    }

    fn is_exit(&self, place: Place) -> bool {
        matches!(self.at(place), Thing::Exit | Thing::RockOnExit)
    }

    fn moved(&self, (row, col): Place, (down, right): (isize, isize)) -> Option<Place> {
        Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
            .filter(|&(row, col)| row < self.height && col < self.width)
    }
}
