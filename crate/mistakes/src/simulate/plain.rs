//! The plain rules, with one mistake bent into the runner's half of a second.

use gridescape::{Board, Cell, CellSet, Hazards, Move, Outcome, Rules, Second, Timeline, World};

use super::habit::{ExitTest, Marked, Style, Win};
use super::world::{next_world, wrapped};
use super::{Habit, Run, first_frame};
use crate::Variant as V;

pub fn run(habit: Option<Habit>, board: Board) -> Run {
    let size = board.size();
    let style = habit.map_or(Style::USUAL, |habit| habit.style);
    let mut frames = vec![first_frame(&board)];
    let mut search = Search {
        variant: habit.map(|habit| habit.variant),
        style,
        rules: Rules::new(&board),
        timeline: Timeline::new(board.clone()),
        visited: CellSet::new(size),
    };
    search.visited.set(board.runner(), matches!(style.marked, Marked::Survived | Marked::Entered));
    let mut seconds = None;
    // By then the rocks are gone, and every cell has had its turn.
    for second in (1..).take(size.area() + size.height() + 2) {
        let (now, reach) = &frames[frames.len() - 1];
        let next = next_world(search.variant, &board, now, second);
        let (moved, is_out) = search.advance(reach, [now, &next], second);
        seconds = (is_out || search.claims_win(&moved, second)).then_some(second);
        let is_still = (&next, &moved) == (now, reach) && style.win != Win::OutlastingRocks;
        let gives_up = search.variant == Some(V::GivesUpAfter(second));
        let is_over = seconds.is_some() || moved.is_empty() || is_still || gives_up;
        frames.push((next, moved));
        if is_over {
            break;
        }
    }
    let seconds = seconds.map(|seconds| match search.variant {
        Some(V::LastStepUncounted) => seconds - 1,
        Some(V::LastStepCountedTwice) => seconds + 1,
        _ => seconds,
    });
    Run { board, frames, seconds }
}

struct Search<'a> {
    variant: Option<V>,
    style: Style,
    rules: Rules<'a>,
    timeline: Timeline,
    /// Kept by every search, and heeded only by those that leave the second out of it.
    visited: CellSet,
}

impl Search<'_> {
    /// The reach one second on, and whether the runner gets out in that second.
    fn advance(&mut self, reach: &CellSet, worlds: [&World; 2], second: Second) -> (CellSet, bool) {
        let board = self.timeline.board();
        let mut moved = CellSet::new(board.size());
        let mut visited = self.visited.clone();
        let mut is_out = false;
        for from in reach.cells() {
            for step in board.moves().with_wait().filter(|&step| self.tries(from, step)) {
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

    fn tries(&self, from: Cell, step: Move) -> bool {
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
            _ => {}
        }
        (before, after)
    }

    fn is_barred(&self, to: Cell, step: Move) -> bool {
        match self.variant {
            Some(V::VisitedForbidsWaiting) => self.visited.contains(to),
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
