//! The plain rules, with one mistake bent into the runner's half of a second.

use gridescape::{Board, Cell, CellSet, Hazards, Move, Outcome, Rules, Second, Timeline, World};

use super::Habit;
use super::habit::{ExitTest, Marked, Style, Win};
use super::world::{next_world, wrapped};
use crate::Variant as V;

/// Searches on from the last of `frames`, adding one a second, for a runner who first stands still
/// for `wait` seconds. Returns the second at which it believes the runner out.
pub fn search(
    habit: Option<Habit>,
    board: &Board,
    wait: Second,
    frames: &mut Vec<(World, CellSet)>,
) -> Option<Second> {
    let size = board.size();
    let style = habit.map_or(Style::USUAL, |habit| habit.style);
    let mut search = Search {
        variant: habit.map(|habit| habit.variant),
        style,
        rules: Rules::new(board),
        timeline: Timeline::new(board.clone()),
        visited: CellSet::new(size),
        wait,
    };
    search.visited.set(board.runner(), matches!(style.marked, Marked::Survived | Marked::Entered));
    // By then the rocks are gone, every cell has had its turn, and blizzards have come round twice.
    let patience = size.area() + size.height() + (wait + 2 * board.period()) as usize;
    for second in (Second::try_from(frames.len()).ok()?..).take(patience) {
        let (now, reach) = frames.last()?;
        let next = next_world(search.variant, board, now, second);
        let (moved, is_out) = search.advance(reach, [now, &next], second);
        let has_won = is_out || search.claims_win(&moved, second);
        let is_still =
            (&next, &moved) == (now, reach) && style.win != Win::OutlastingRocks && second > wait;
        let is_lost =
            moved.is_empty() || is_still || search.variant == Some(V::GivesUpAfter(second));
        frames.push((next, moved));
        match search.variant {
            Some(V::LastStepUncounted) if has_won => return Some(second - 1),
            Some(V::LastStepCountedTwice) if has_won => return Some(second + 1),
            _ if has_won || is_lost => return has_won.then_some(second),
            _ => {}
        }
    }
    None
}

struct Search<'a> {
    variant: Option<V>,
    style: Style,
    rules: Rules<'a>,
    timeline: Timeline,
    /// Kept by every search, and heeded only by those that leave the second out of it.
    visited: CellSet,
    wait: Second,
}

impl Search<'_> {
    /// The reach one second on, and whether the runner gets out in that second.
    fn advance(&mut self, reach: &CellSet, worlds: [&World; 2], second: Second) -> (CellSet, bool) {
        let board = self.timeline.board();
        let mut moved = CellSet::new(board.size());
        let mut visited = self.visited.clone();
        let mut is_out = false;
        for from in reach.cells() {
            for step in board.moves().with_wait().filter(|&step| self.tries(from, step, second)) {
                let (from, step) = self.index(from, step);
                let hazards = |cell| self.hazards(cell, worlds, second);
                match self.rules.judge(from, step, hazards) {
                    Ok(Outcome::Safe(to)) if self.is_barred(to, step) => {}
                    Ok(Outcome::Safe(to)) => {
                        moved.set(to, true);
                        visited.set(to, true);
                    }
                    Ok(Outcome::Caught(to, _)) => {
                        if matches!(self.style.marked, Marked::Entered | Marked::EnteredButStart) {
                            visited.set(to, true);
                        }
                    }
                    Ok(Outcome::Escaped(None)) => is_out |= self.sees_exit(from, step, second),
                    Ok(Outcome::Escaped(Some(exit))) => {
                        moved.set(exit, true);
                        is_out = true;
                    }
                    Err(_) => {}
                }
            }
        }
        self.visited = visited;
        (moved, is_out)
    }

    fn tries(&self, from: Cell, step: Move, second: Second) -> bool {
        match (self.variant, step) {
            _ if second <= self.wait => return step == Move::Wait,
            (Some(V::WaitsOnlyOnStart), Move::Wait) => {
                return from == self.timeline.board().runner();
            }
            _ => {}
        }
        let leaves_map = || self.timeline.board().size().neighbour(from, step).is_none();
        // A test for the border needs no move to get out.
        let is_border_test = self.variant == Some(V::MissingMove(step))
            && self.style.exit_test == ExitTest::CellIsOnBorder;
        self.variant.is_none_or(|variant| variant.has_move(step)) || is_border_test && leaves_map()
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

    fn is_barred(&self, to: Cell, step: Move) -> bool {
        match self.variant {
            Some(V::VisitedForbidsWaiting) => self.visited.contains(to),
            Some(V::NoWaitingOnStart) => to == self.timeline.board().runner(),
            Some(V::VisitedButMayWait) => self.visited.contains(to) && step != Move::Wait,
            _ => false,
        }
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

    fn claims_win(&self, reach: &CellSet, second: Second) -> bool {
        let Some(highest) = reach.cells().next() else { return false };
        let is_early = match self.variant {
            Some(V::WinsAtSecond(enough)) => second >= enough,
            Some(V::WinsInRow(row)) => highest.row <= row,
            _ => false,
        };
        is_early
            || match self.style.win {
                Win::Exit => false,
                Win::TopRow => highest.row == 0,
                Win::OutlastingRocks => second as usize >= self.timeline.board().size().height(),
            }
    }

    fn never_burns(&self, cell: Cell) -> bool {
        self.timeline.ignition(cell).is_none()
    }
}
