//! What a level can teach. It needs an idea if a player who lacks that idea gets another answer.

use std::collections::HashSet;

use gridescape::{Board, Cell, Hazards, Move, Outcome, Rules, Second, Thing, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    /// The way out is off the map.
    Edge,
    /// No escape is over a second slower than the best.
    Hurry,
    /// To start a second late costs more than that second.
    Window,
    /// A tie with the fire is lost.
    Tie,
    /// On an exit it is won.
    ExitTie,
    /// Each of several fires changes the answer.
    EveryFire,
    Diagonal,
    Wait,
    /// Waiting on the start is not enough.
    WaitOnTheWay,
    /// A step away from the goal.
    Retreat,
    /// Rocks that walls did not stop would change the answer.
    Roof,
    /// A cell cannot be entered as its rock leaves.
    LateRock,
    /// Changing places with a blizzard.
    Swap,
    /// Blizzards come round.
    Wrap,
    /// Blizzards cross walls.
    OverWalls,
    Fire,
    Rocks,
    Blizzards,
    /// Nobody who plans four seconds ahead makes par, and the hazards cost as many.
    Hard,
}

const BLIZZARDS: [(Thing, Move); 4] = [
    (Thing::BlizzardUp, Move::Up),
    (Thing::BlizzardDown, Move::Down),
    (Thing::BlizzardLeft, Move::Left),
    (Thing::BlizzardRight, Move::Right),
];
const FAR: Second = 1000;

pub struct Level {
    timeline: Timeline,
    par: Second,
    /// Each cell's seconds to the goal, were there no hazards.
    distance: Vec<Second>,
}

impl Level {
    pub fn new(board: &Board) -> Option<Self> {
        let timeline = Timeline::new(board.clone());
        let mut level =
            Self { par: timeline.seconds()?, timeline, distance: vec![FAR; board.size().area()] };
        loop {
            let next = level.one_second_earlier(&level.distance, |_| Default::default());
            if next == level.distance {
                return Some(level);
            }
            level.distance = next;
        }
    }

    pub fn needs(&self, idea: Idea) -> bool {
        let board = self.timeline.board();
        let at = |cell, second| self.timeline.hazards(cell, second);
        let cells_of = |thing| board.size().cells().filter(move |&cell| board.get(cell) == thing);
        match idea {
            Idea::Edge => board.exits().is_empty(),
            Idea::Hurry => self.escapes(|_, _, _| true, at).iter().all(|&at| at <= self.par + 1),
            Idea::Window => {
                self.timeline.seconds_from(board.runner(), 1).is_none_or(|late| late > self.par + 1)
            }
            Idea::Tie => self.misleads(|seen, cell, second| {
                seen.fire = at(cell, second.saturating_sub(1)).fire;
            }),
            Idea::ExitTie => self.misleads(|seen, cell, _| {
                seen.blizzard |= seen.fire && board.exits().contains(cell);
            }),
            Idea::EveryFire => {
                let fires: Vec<_> = cells_of(Thing::Fire).collect();
                fires.len() > 1 && fires.iter().all(|&fire| self.matters([fire]))
            }
            Idea::Diagonal => self.takes(|_, step, _| step.offset().0 * step.offset().1 != 0),
            Idea::Wait => self.takes(|_, step, _| step == Move::Wait),
            Idea::WaitOnTheWay => {
                self.takes(|from, step, _| step == Move::Wait && from != board.runner())
            }
            Idea::Retreat => self.takes(|from, step, _| {
                self.beside(from, step).is_some_and(|to| self.left(to) > self.left(from))
            }),
            Idea::Roof => self.misleads(|seen, Cell { row, col }, second| {
                let source = row.checked_sub(second as usize).map(|row| Cell::new(row, col));
                seen.rock = source.is_some_and(|source| board.rocks().contains(source));
            }),
            Idea::LateRock => {
                let only_after = |cell, second| (Hazards::default(), at(cell, second + 1));
                self.escapes_among(|_, _, _| true, only_after).first() != Some(&self.par)
            }
            Idea::Swap => self.takes(|from, step, second| {
                let meets = |to| at(to, second).blizzard && at(from, second + 1).blizzard;
                self.beside(from, step).is_some_and(meets)
            }),
            Idea::Wrap => self.misleads(|seen, cell, second| {
                seen.blizzard &= self.has_come_straight(cell, second, |_| true);
            }),
            Idea::OverWalls => self.misleads(|seen, cell, second| {
                let is_clear = |cell| !board.walls().contains(cell);
                seen.blizzard &= !self.has_come_straight(cell, second, |_| true)
                    || self.has_come_straight(cell, second, is_clear);
            }),
            Idea::Fire => self.matters(cells_of(Thing::Fire)),
            Idea::Rocks => self.matters(cells_of(Thing::Rock)),
            Idea::Blizzards => self.matters(BLIZZARDS.iter().flat_map(|kind| cells_of(kind.0))),
            Idea::Hard => self.delay() >= 4 && !self.makes_par(4),
        }
    }

    fn delay(&self) -> Second {
        self.par - self.left(self.timeline.board().runner())
    }

    /// Whether a player can who always heads for the best place within `foresight` seconds.
    fn makes_par(&self, foresight: Second) -> bool {
        let board = self.timeline.board();
        let mut cells = HashSet::from([board.runner()]);
        for second in 0..self.par {
            let mut worth = self.distance.clone();
            for ahead in (1..foresight).rev() {
                worth = self.one_second_earlier(&worth, |to| self.around(to, second + ahead));
            }
            for from in std::mem::take(&mut cells) {
                let choices: Vec<_> =
                    self.choices(from, &worth, |to| self.around(to, second)).collect();
                let best = choices.iter().map(|choice| choice.0).min();
                for (_, to) in choices.into_iter().filter(|choice| Some(choice.0) == best) {
                    let Some(to) = to else { return true };
                    cells.insert(to);
                }
            }
        }
        false
    }

    fn left(&self, cell: Cell) -> Second {
        self.distance[self.timeline.board().size().index(cell)]
    }

    fn beside(&self, cell: Cell, step: Move) -> Option<Cell> {
        self.timeline.board().size().neighbour(cell, step)
    }

    fn around(&self, cell: Cell, second: Second) -> (Hazards, Hazards) {
        (self.timeline.hazards(cell, second), self.timeline.hazards(cell, second + 1))
    }

    /// Each safe move's seconds to the goal, and where it leads unless that is out.
    fn choices(
        &self,
        from: Cell,
        worth: &[Second],
        hazards: impl Fn(Cell) -> (Hazards, Hazards),
    ) -> impl Iterator<Item = (Second, Option<Cell>)> {
        let board = self.timeline.board();
        let rules = Rules::new(board);
        board.moves().with_wait().filter_map(move |step| match rules.judge(from, step, &hazards) {
            Ok(Outcome::Escaped(_)) => Some((1, None)),
            Ok(Outcome::Safe(to)) => Some((FAR.min(1 + worth[board.size().index(to)]), Some(to))),
            _ => None,
        })
    }

    fn one_second_earlier(
        &self,
        worth: &[Second],
        hazards: impl Fn(Cell) -> (Hazards, Hazards),
    ) -> Vec<Second> {
        let board = self.timeline.board();
        let best = |from| self.choices(from, worth, &hazards).map(|choice| choice.0).min();
        let of = |cell| if board.exits().contains(cell) { 0 } else { best(cell).unwrap_or(FAR) };
        board.size().cells().map(of).collect()
    }

    fn escapes(
        &self,
        allows: impl Fn(Cell, Move, Second) -> bool,
        at: impl Fn(Cell, Second) -> Hazards,
    ) -> Vec<Second> {
        self.escapes_among(allows, |cell, second| (at(cell, second), at(cell, second + 1)))
    }

    /// The seconds in which a player can get out, until a little after par.
    fn escapes_among(
        &self,
        allows: impl Fn(Cell, Move, Second) -> bool,
        around: impl Fn(Cell, Second) -> (Hazards, Hazards),
    ) -> Vec<Second> {
        let board = self.timeline.board();
        let rules = Rules::new(board);
        let (mut cells, mut escapes) = (vec![board.runner()], Vec::new());
        for second in 0..self.par + 4 {
            for from in std::mem::take(&mut cells) {
                for step in board.moves().with_wait().filter(|&step| allows(from, step, second)) {
                    match rules.judge(from, step, |to| around(to, second)) {
                        Ok(Outcome::Escaped(_)) => escapes.push(second + 1),
                        Ok(Outcome::Safe(to)) if !cells.contains(&to) => cells.push(to),
                        _ => {}
                    }
                }
            }
        }
        escapes
    }

    /// Whether every best route has such a move.
    fn takes(&self, is_such: impl Fn(Cell, Move, Second) -> bool) -> bool {
        let at = |cell, second| self.timeline.hazards(cell, second);
        self.escapes(|from, step, second| !is_such(from, step, second), at).first()
            != Some(&self.par)
    }

    fn misleads(&self, belief: impl Fn(&mut Hazards, Cell, Second)) -> bool {
        let believed = |cell, second| {
            let mut seen = self.timeline.hazards(cell, second);
            belief(&mut seen, cell, second);
            seen
        };
        self.escapes(|_, _, _| true, believed).first() != Some(&self.par)
    }

    fn matters(&self, cells: impl IntoIterator<Item = Cell>) -> bool {
        let mut without = self.timeline.board().clone();
        without.paint(cells, Thing::Floor);
        gridescape::fewest_seconds(&without) != Some(self.par)
    }

    /// Whether a blizzard is in `cell` that has not come round, and has crossed only such cells.
    fn has_come_straight(
        &self,
        cell: Cell,
        second: Second,
        is_such: impl Fn(Cell) -> bool,
    ) -> bool {
        let board = self.timeline.board();
        BLIZZARDS.iter().any(|&(thing, heading)| {
            let onward = |from, _| self.beside(from, heading).filter(|&to| is_such(to));
            let mut sources = board.size().cells().filter(|&source| board.get(source) == thing);
            sources.any(|source| (0..second).try_fold(source, onward) == Some(cell))
        })
    }
}
