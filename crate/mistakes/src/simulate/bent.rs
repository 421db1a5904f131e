//! The runner's half of a second, with one mistake bent into it.

use gridescape::{
    Board, Cell, CellSet, Hazards, IllegalMove, Move, Outcome, Rules, Second, Timeline, World,
};

use super::Habit;
use super::habit::{ExitTest, Style, Win};
use super::world::wrapped;
use crate::Variant as V;

pub struct BentRules<'a> {
    pub variant: Option<V>,
    pub(super) style: Style,
    rules: Rules<'a>,
    timeline: Timeline,
}

impl<'a> BentRules<'a> {
    /// With no habit, they are the true rules.
    pub fn new(habit: Option<Habit>, board: &'a Board) -> Self {
        Self {
            variant: habit.map(|habit| habit.variant),
            style: habit.map_or(Style::USUAL, |habit| habit.style),
            rules: Rules::new(board),
            timeline: Timeline::new(board.clone()),
        }
    }

    pub fn tries(&self, from: Cell, step: Move) -> bool {
        let board = self.timeline.board();
        if self.variant == Some(V::WaitsOnlyOnStart) && step == Move::Wait {
            return from == board.runner();
        }
        let leaves_map = || board.size().neighbour(from, step).is_none();
        // A test for the border needs no move to get out.
        let is_border_test = self.variant == Some(V::MissingMove(step))
            && self.style.exit_test == ExitTest::CellIsOnBorder;
        self.variant.is_none_or(|variant| variant.has_move(step)) || is_border_test && leaves_map()
    }

    /// `worlds` are those before and after `second`.
    pub fn judge(
        &self,
        from: Cell,
        step: Move,
        worlds: [&World; 2],
        second: Second,
    ) -> Result<Outcome, IllegalMove> {
        let (from, step) = self.index(from, step);
        match self.rules.judge(from, step, |cell| self.hazards(cell, worlds, second))? {
            Outcome::Escaped(None) if !self.sees_exit(from, step, second) => {
                Err(IllegalMove::ClosedEdge)
            }
            Outcome::Safe(to)
                if self.variant == Some(V::NoWaitingOnStart)
                    && to == self.timeline.board().runner() =>
            {
                Err(IllegalMove::ClosedEdge)
            }
            outcome => Ok(outcome),
        }
    }

    /// Whether marks that leave out the second keep it from `to`.
    pub fn is_barred(&self, visited: &CellSet, to: Cell, step: Move) -> bool {
        match self.variant {
            Some(V::VisitedForbidsWaiting) => visited.contains(to),
            Some(V::VisitedButMayWait) => visited.contains(to) && step != Move::Wait,
            _ => false,
        }
    }

    /// Whether it takes a runner who is alive in `cell` to be out.
    pub fn claims_win(&self, cell: Cell, second: Second) -> bool {
        let is_early = match self.variant {
            Some(V::WinsAtSecond(enough)) => second >= enough,
            Some(V::WinsInRow(row)) => cell.row <= row,
            _ => false,
        };
        is_early
            || match self.style.win {
                Win::Exit => false,
                Win::TopRow => cell.row == 0,
                Win::OutlastingRocks => second as usize >= self.timeline.board().size().height(),
            }
    }

    /// What it answers for a runner who gets out in `second`.
    pub fn counted(&self, second: Second) -> Second {
        match self.variant {
            Some(V::LastStepUncounted) => second - 1,
            Some(V::LastStepCountedTwice) => second + 1,
            _ => second,
        }
    }

    /// A step to a negative index is judged as a wait in the cell that the index reads.
    fn index(&self, from: Cell, step: Move) -> (Cell, Move) {
        let board = self.timeline.board();
        let wraps = self.variant == Some(V::RunnerWraps) && !board.exits().is_empty();
        let far_side = wraps.then(|| wrapped(board.size(), from, step)).flatten();
        far_side.map_or((from, step), |cell| (cell, Move::Wait))
    }

    fn hazards(&self, cell: Cell, worlds: [&World; 2], second: Second) -> (Hazards, Hazards) {
        let [mut before, mut after] = worlds.map(|world| world.at(cell));
        match self.variant {
            Some(V::TieAllowed) => after.fire = before.fire,
            Some(V::FireEarly) => after.fire = self.timeline.hazards(cell, second + 1).fire,
            Some(V::UnburntBlocked | V::UnburntStartBlocked) => {
                after.fire |= self.timeline.board().can_burn(cell) && self.never_burns(cell);
            }
            Some(V::OnlyRocksBefore) => after.rock = false,
            Some(V::OnlyRocksAfter) => before.rock = false,
            Some(V::ExitTieRefused) => before.fire = after.fire,
            Some(V::SnowOfSecondBefore) => after.blizzard = before.blizzard,
            Some(V::SnowOfBothSeconds) => after.blizzard |= before.blizzard,
            Some(V::SnowOfSecondAfter) => {
                after.blizzard = self.timeline.hazards(cell, second + 1).blizzard;
            }
            _ => {}
        }
        (before, after)
    }

    fn sees_exit(&self, from: Cell, step: Move, second: Second) -> bool {
        match self.variant {
            Some(V::EdgeStartStuck) => from != self.timeline.board().runner(),
            Some(V::EdgeStartRevisited) => second > 1,
            Some(V::EdgeMissed(missed)) => step != missed,
            Some(V::UnburntStartBlocked) => !self.never_burns(from),
            _ => true,
        }
    }

    fn never_burns(&self, cell: Cell) -> bool {
        self.timeline.ignition(cell).is_none()
    }
}
