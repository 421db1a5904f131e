//! The textbook's two queues, one for the fire and one for the runner. It simulates the mistakes
//! that depend on what a queue holds, and on what one case leaves behind for the next.

use std::collections::{HashSet, VecDeque};

use gridescape::{Board, Cell, CellSet, Format, Outcome, Rules, Second, World};

use super::habit::{Clock, ExitTest, First, Spared};
use super::{Habit, Run, first_frame};
use crate::maps::is_on_open_edge;
use crate::{Mistake, Variant as V};

/// What such a program keeps in globals.
pub struct Queues {
    habit: Habit,
    flames: VecDeque<Cell>,
    /// Each with the second at which it was entered.
    runners: VecDeque<(Cell, Second)>,
    visited: HashSet<Cell>,
}

impl Queues {
    /// `None` for a mistake that has nothing to do with queues.
    pub fn new(habit: Habit) -> Option<Self> {
        let variant = habit.variant;
        (variant.needs_earlier_case() || variant.mistake() == Mistake::QueueSizeReread).then(|| {
            Self {
                habit,
                flames: VecDeque::new(),
                runners: VecDeque::new(),
                visited: HashSet::new(),
            }
        })
    }

    pub fn run(&mut self, format: Format, board: &Board) -> Run {
        self.load(board);
        let mut frames = vec![first_frame(board)];
        let (mut world, mut trail) = frames[0].clone();
        let mut seconds = None;
        let mut pass = 0;
        while seconds.is_none() && !self.runners.is_empty() {
            pass += 1;
            if self.habit.style.first == First::Fire {
                self.spread(board, &mut world, &trail);
            }
            seconds = self.walk(board, &world, &mut trail, pass);
            if self.habit.style.first == First::Runner && seconds.is_none() {
                self.spread(board, &mut world, &trail);
            }
            let is_safe = |cell| trail.contains(cell) && !world.fire.contains(cell);
            frames.push((world.clone(), CellSet::from_fn(board.size(), is_safe)));
        }
        Run { board: board.clone(), frames, seconds, answer: format.verdict(seconds) }
    }

    fn load(&mut self, board: &Board) {
        if self.habit.variant != V::LeftoverFire {
            self.flames.clear();
        }
        if self.habit.variant != V::StaleVisited {
            self.visited.clear();
        }
        self.flames.extend(board.fire().cells());
        self.runners = [(board.runner(), 0)].into();
        self.visited.insert(board.runner());
    }

    /// A flame left from the case before is not on this map, and still lights its neighbours.
    fn spread(&mut self, board: &Board, world: &mut World, trail: &CellSet) {
        let style = self.habit.style;
        let is_spared = |cell| match style.spared {
            Spared::Nothing => false,
            Spared::Start => cell == board.runner(),
            Spared::Trail => trail.contains(cell),
        };
        let mut pass = Pass::over(&self.flames, rereads(self.habit.variant, V::FireQueueReread));
        while let Some(flame) = pass.pop(&mut self.flames) {
            for cell in style.order.iter().filter_map(|&step| board.size().neighbour(flame, step)) {
                if board.can_burn(cell) && !world.fire.contains(cell) && !is_spared(cell) {
                    world.fire.set(cell, true);
                    self.flames.push_back(cell);
                }
            }
        }
    }

    /// The answer, if the runner gets out in this pass.
    fn walk(
        &mut self,
        board: &Board,
        world: &World,
        trail: &mut CellSet,
        passes: Second,
    ) -> Option<Second> {
        let style = self.habit.style;
        let rules = Rules::new(board);
        let mut pass = Pass::over(&self.runners, rereads(self.habit.variant, V::RunnerQueueReread));
        while let Some((from, entered)) = pass.pop(&mut self.runners) {
            let second = if style.clock == Clock::PerCell { entered + 1 } else { passes };
            if style.first == First::Runner && world.fire.contains(from) {
                continue;
            }
            if style.exit_test == ExitTest::CellIsOnBorder && is_on_open_edge(board, from) {
                return Some(second);
            }
            for step in style.order {
                match rules.judge(from, step, |cell| (world.at(cell), world.at(cell))) {
                    Ok(Outcome::Escaped(_)) => return Some(second),
                    Ok(Outcome::Safe(to)) if self.visited.insert(to) => {
                        trail.set(to, true);
                        self.runners.push_back((to, second));
                    }
                    _ => {}
                }
            }
        }
        None
    }
}

pub fn rereads(variant: V, queue: V) -> bool {
    variant == queue || variant == V::BothQueuesReread
}

/// `for (i = 0; i < size; i++)`, with the size kept, or read again each time round.
pub struct Pass {
    popped: usize,
    size: Option<usize>,
}

impl Pass {
    pub fn over<T>(queue: &VecDeque<T>, rereads: bool) -> Self {
        Self { popped: 0, size: (!rereads).then_some(queue.len()) }
    }

    pub fn pop<T>(&mut self, queue: &mut VecDeque<T>) -> Option<T> {
        self.popped += 1;
        if self.popped > self.size.unwrap_or(queue.len()) { None } else { queue.pop_front() }
    }
}
