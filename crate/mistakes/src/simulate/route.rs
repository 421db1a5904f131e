//! A route by which a mistaken program believes that the runner gets out, retraced from its reach.

use gridescape::{Cell, CellSet, Move};

use super::Run;
use crate::Variant as V;

impl Run {
    /// As many moves as its answer has seconds. `None` if it finds no way out, or gets somewhere by
    /// no move at all, as a wrapped index does.
    #[must_use]
    pub fn route(&self, variant: V) -> Option<Vec<Move>> {
        let seconds = self.seconds? as usize;
        let reaches: Vec<_> = self.frames.iter().map(|frame| &frame.1).collect();
        let (mut cell, mut moves) = self.last_cell(variant, &reaches)?;
        for earlier in reaches[..reaches.len() - 1 - moves.len()].iter().rev() {
            let (from, step) = self.move_into(variant, earlier, Some(cell))?;
            moves.push(step);
            cell = from;
        }
        moves.reverse();
        // A miscounted last step is left out, or waited for.
        moves.truncate(seconds);
        while moves.len() < seconds {
            moves.insert(moves.len().saturating_sub(1), Move::Wait);
        }
        Some(moves)
    }

    /// The last cell on the map, and the step off the map, if it takes one.
    fn last_cell(&self, variant: V, reaches: &[&CellSet]) -> Option<(Cell, Vec<Move>)> {
        let [.., before, last] = reaches else { return None };
        let exits = self.board.exits();
        if exits.is_empty() {
            return self.move_into(variant, before, None).map(|(cell, step)| (cell, vec![step]));
        }
        let exit = last.cells().find(|&cell| exits.contains(cell));
        Some((exit.or(last.cells().next())?, Vec::new()))
    }

    /// A move from `reach` into `to`, or with `None`, off the map.
    fn move_into(&self, variant: V, reach: &CellSet, to: Option<Cell>) -> Option<(Cell, Move)> {
        let steps = [Move::Wait].into_iter().chain(self.board.moves().steps());
        let is_known =
            |step| variant.has_move(step) && (to.is_some() || variant != V::EdgeMissed(step));
        steps.filter(|&step| is_known(step)).find_map(|step| {
            let from = reach.cells().find(|&from| self.board.size().neighbour(from, step) == to)?;
            Some((from, step))
        })
    }
}
