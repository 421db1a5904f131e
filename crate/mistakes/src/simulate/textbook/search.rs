//! Each second the fire's queue gets a pass, and then the runner's.
//!
//! `visited` has a slice for each way in which the rocks and blizzards can stand. With none of
//! them that is one slice, the plain `visited[row][col]`. Fire needs no slices: it only grows, so
//! the first visit is the best.

use std::collections::VecDeque;

use gridescape::{Board, Cell, CellSet, IllegalMove, Move, Outcome, Second, World};

use super::{Action, Conclusion, Fate, Step, Try, is_timed};
use crate::Variant as V;
use crate::simulate::Habit;
use crate::simulate::bent::BentRules;
use crate::simulate::queues::{Pass, rereads};
use crate::simulate::world::{burns, fire_moves, licked, next_world};

pub(super) struct Slice {
    /// Without the fire.
    pub world: World,
    visited: CellSet,
}

/// The steps of the search.
pub struct Search<'a> {
    board: &'a Board,
    rules: BentRules<'a>,
    second: Second,
    /// The world before this second, and after it. The fire in the latter grows pop by pop.
    worlds: [World; 2],
    flames: VecDeque<Cell>,
    runners: VecDeque<Cell>,
    /// What is left to do in this second, and the pass that the first of it is making.
    turns: VecDeque<Action>,
    pass: Option<Pass>,
    ever_visited: CellSet,
    pub(super) slices: Vec<Slice>,
    pub(super) slice_at: Vec<usize>,
    pub(super) conclusion: Option<Conclusion>,
}

impl Iterator for Search<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.conclusion.is_none() {
            let Some(&action) = self.turns.front() else {
                self.begin_second();
                continue;
            };
            let Some(cell) = self.pop(action) else {
                self.turns.pop_front();
                self.pass = None;
                continue;
            };
            let tries = match action {
                Action::Start => self.start(),
                Action::Fire => self.spread(cell),
                Action::Runner => self.walk(cell),
                Action::GiveUp => {
                    self.conclusion = Some(Conclusion::NoWay);
                    Vec::new()
                }
            };
            return Some(Step { action, cell, second: self.second, tries });
        }
        None
    }
}

impl<'a> Search<'a> {
    /// The search by a program that has `variant`, or with `None`, by a right one.
    #[must_use]
    pub fn new(board: &'a Board, variant: Option<V>) -> Self {
        let head_start = (variant == Some(V::FireEarly)).then_some(Action::Fire);
        let mut search = Self {
            board,
            rules: BentRules::new(variant.map(Habit::from), board),
            second: 0,
            worlds: [World::new(board), World::new(board)],
            flames: VecDeque::new(),
            runners: VecDeque::new(),
            turns: [Action::Start].into_iter().chain(head_start).collect(),
            pass: None,
            ever_visited: CellSet::new(board.size()),
            slices: Vec::new(),
            slice_at: Vec::new(),
            conclusion: None,
        };
        search.choose_slice();
        search
    }

    fn begin_second(&mut self) {
        let variant = self.rules.variant;
        if self.runners.is_empty() || variant == Some(V::GivesUpAfter(self.second)) {
            self.turns.push_back(Action::GiveUp);
            return;
        }
        self.second += 1;
        let before = self.worlds[1].clone();
        let mut after = next_world(variant, self.board, &before, self.second);
        after.fire.clone_from(&before.fire);
        self.worlds = [before, after];
        self.choose_slice();
        self.turns.extend(match variant {
            Some(V::TieAllowed) => [Action::Runner, Action::Fire],
            _ => [Action::Fire, Action::Runner],
        });
    }

    fn choose_slice(&mut self) {
        let mut world = self.worlds[1].clone();
        world.fire = CellSet::new(self.board.size());
        let known = self.slices.iter().position(|slice| slice.world == world);
        self.slice_at.push(known.unwrap_or(self.slices.len()));
        if known.is_none() {
            self.slices.push(Slice { world, visited: CellSet::new(self.board.size()) });
        }
    }

    /// The cell that this turn deals with next, unless the turn is over.
    fn pop(&mut self, action: Action) -> Option<Cell> {
        let (queue, reread) = match action {
            Action::Fire => (&mut self.flames, V::FireQueueReread),
            Action::Runner => (&mut self.runners, V::RunnerQueueReread),
            Action::Start | Action::GiveUp => {
                self.turns.pop_front();
                return Some(self.board.runner());
            }
        };
        let rereads = self.rules.variant.is_some_and(|variant| rereads(variant, reread));
        self.pass.get_or_insert_with(|| Pass::over(queue, rereads)).pop(queue)
    }

    fn start(&mut self) -> Vec<Try> {
        self.visit(self.board.runner());
        let fire = self.board.fire();
        self.flames = match self.rules.variant {
            Some(V::FirstFireOnly) => fire.cells().take(1).collect(),
            Some(V::LastFireOnly) => fire.cells().last().into_iter().collect(),
            _ => fire.cells().collect(),
        };
        let fate = |cell| if self.flames.contains(&cell) { Fate::Taken } else { Fate::Untried };
        fire.cells()
            .map(|cell| Try { step: Move::Wait, to: Some(cell), fate: fate(cell) })
            .collect()
    }

    fn spread(&mut self, flame: Cell) -> Vec<Try> {
        let (board, variant) = (self.board, self.rules.variant);
        let spares_exits = variant == Some(V::ExitNeverBurns);
        let mut tries = Vec::new();
        for step in fire_moves(variant) {
            let to = licked(variant, board, flame, step);
            let fate = match to {
                None => Fate::Edge,
                Some(cell) if board.walls().contains(cell) => Fate::Wall,
                Some(cell) if spares_exits && board.exits().contains(cell) => Fate::Exit,
                Some(cell) if !burns(variant, board, cell) => Fate::Exit,
                Some(cell) if self.worlds[1].fire.contains(cell) => Fate::Fire,
                Some(cell) => {
                    self.worlds[1].fire.set(cell, true);
                    self.flames.push_back(cell);
                    Fate::Taken
                }
            };
            tries.push(Try { step, to, fate });
        }
        tries
    }

    fn walk(&mut self, from: Cell) -> Vec<Try> {
        // Where hazards only grow, waiting never helps.
        let wait = is_timed(self.board).then_some(Move::Wait);
        let mut tries = Vec::new();
        for step in self.board.moves().steps().chain(wait) {
            let neighbour = self.try_move(from, step);
            tries.push(neighbour);
            match (neighbour.fate, neighbour.to) {
                (Fate::Taken, Some(to)) => self.visit(to),
                (Fate::Out, _) => {
                    self.conclusion = Some(Conclusion::Out(self.rules.counted(self.second)));
                    break;
                }
                _ => {}
            }
        }
        tries
    }

    fn try_move(&self, from: Cell, step: Move) -> Try {
        let rules = &self.rules;
        let beside = self.board.size().neighbour(from, step);
        let visited = &self.slices[self.slice_at[self.second as usize]].visited;
        let (to, fate) = match rules.judge(from, step, self.worlds.each_ref(), self.second) {
            _ if !rules.tries(from, step) => (beside, Fate::Untried),
            Err(IllegalMove::Wall) => (beside, Fate::Wall),
            Err(IllegalMove::Rock) => (beside, Fate::Rock),
            Err(_) => (beside, Fate::Edge),
            Ok(Outcome::Escaped(exit)) => (exit, Fate::Out),
            Ok(Outcome::Caught(to, met)) if met.fire => (Some(to), Fate::Fire),
            Ok(Outcome::Caught(to, met)) if met.rock => (Some(to), Fate::RockLands),
            Ok(Outcome::Caught(to, _)) => (Some(to), Fate::Blizzard),
            Ok(Outcome::Safe(to)) if visited.contains(to) => (Some(to), Fate::Visited),
            Ok(Outcome::Safe(to)) if rules.is_barred(&self.ever_visited, to, step) => {
                (Some(to), Fate::VisitedEarlier)
            }
            Ok(Outcome::Safe(to)) if rules.claims_win(to, self.second) => (Some(to), Fate::Out),
            Ok(Outcome::Safe(to)) => (Some(to), Fate::Taken),
        };
        Try { step, to, fate }
    }

    fn visit(&mut self, cell: Cell) {
        self.slices[self.slice_at[self.second as usize]].visited.set(cell, true);
        self.ever_visited.set(cell, true);
        self.runners.push_back(cell);
    }
}
