//! The plainest search: the whole reach, a second at a time.

use gridescape::{Board, CellSet, Move, Outcome, Second, World};

use super::Habit;
use super::bent::BentRules;
use super::habit::{Marked, Win};
use super::world::next_world;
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
    let rules = &BentRules::new(habit, board);
    let style = rules.style;
    let mut search = Search { board, rules, visited: CellSet::new(size), wait };
    search.visited.set(board.runner(), matches!(style.marked, Marked::Survived | Marked::Entered));
    // By then the rocks are gone, every cell has had its turn, and blizzards have come round twice.
    let patience = size.area() + size.height() + (wait + 2 * board.period()) as usize;
    for second in (Second::try_from(frames.len()).ok()?..).take(patience) {
        let (now, reach) = frames.last()?;
        let next = next_world(rules.variant, board, now, second);
        let (moved, is_out) = search.advance(reach, [now, &next], second);
        let highest = moved.cells().next();
        let has_won = is_out || highest.is_some_and(|cell| rules.claims_win(cell, second));
        let is_still =
            (&next, &moved) == (now, reach) && style.win != Win::OutlastingRocks && second > wait;
        let is_lost =
            moved.is_empty() || is_still || rules.variant == Some(V::GivesUpAfter(second));
        frames.push((next, moved));
        if has_won || is_lost {
            return has_won.then(|| rules.counted(second));
        }
    }
    None
}

struct Search<'a> {
    board: &'a Board,
    rules: &'a BentRules<'a>,
    /// Kept by every search, and heeded only by those that leave the second out of it.
    visited: CellSet,
    wait: Second,
}

impl Search<'_> {
    /// The reach one second on, and whether the runner gets out in that second.
    fn advance(&mut self, reach: &CellSet, worlds: [&World; 2], second: Second) -> (CellSet, bool) {
        let rules = self.rules;
        let mut moved = CellSet::new(self.board.size());
        let mut visited = self.visited.clone();
        let mut is_out = false;
        for from in reach.cells() {
            let is_tried = |&step: &Move| {
                if second <= self.wait { step == Move::Wait } else { rules.tries(from, step) }
            };
            for step in self.board.moves().with_wait().filter(is_tried) {
                match rules.judge(from, step, worlds, second) {
                    Ok(Outcome::Safe(to)) if rules.is_barred(&self.visited, to, step) => {}
                    Ok(Outcome::Safe(to)) => {
                        moved.set(to, true);
                        visited.set(to, true);
                    }
                    Ok(Outcome::Caught(to, _)) => {
                        if matches!(rules.style.marked, Marked::Entered | Marked::EnteredButStart) {
                            visited.set(to, true);
                        }
                    }
                    Ok(Outcome::Escaped(exit)) => {
                        exit.inspect(|&exit| moved.set(exit, true));
                        is_out = true;
                    }
                    Err(_) => {}
                }
            }
        }
        self.visited = visited;
        (moved, is_out)
    }
}
