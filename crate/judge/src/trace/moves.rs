//! What a right search may do from an entry.

use gridescape::{Hazards, IllegalMove, Move, Moves, Outcome, Rules, Thing};

use super::finding::Barrier;
use super::reading::Position;
use super::search::{Node, Role, Searches};

/// Where a legal move leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Inside,
    Out,
}

impl Searches<'_> {
    /// Each move from a node on the map, with the node that it would make.
    pub(super) fn moves_from(
        &self,
        node: Node,
    ) -> impl Iterator<Item = (Node, Result<Arrival, Barrier>)> {
        let moves = if node.role == Role::Runner { self.board().moves() } else { Moves::Four };
        moves.with_wait().map(move |step| {
            let (down, right) = step.offset();
            let at = Position { row: node.at.row + down as i64, col: node.at.col + right as i64 };
            let broken = node.broken + usize::from(at.holds(self.board()) == Some(Thing::Wall));
            let next =
                Node { at, second: node.second + 1, broken, parent: Some(node.entry), ..node };
            (next, self.judge(node, step, at))
        })
    }

    /// What becomes of the move that made `node`.
    pub(super) fn arrival(&self, node: &Node) -> Result<Arrival, Barrier> {
        match self.parent(node) {
            Some(parent) => {
                let made = self.moves_from(parent).find(|next| next.0.at == node.at);
                made.map_or(Err(Barrier::NoMove), |next| next.1)
            }
            None => match node.at.on(self.board()) {
                Some(cell) if self.board().walls().contains(cell) => Err(Barrier::Wall),
                Some(cell) if self.board().exits().contains(cell) => Ok(Arrival::Out),
                _ => Ok(Arrival::Inside),
            },
        }
    }

    /// Whether every move that led to it is legal, and none of them was the way out.
    pub(super) fn is_inside(&self, node: Node) -> bool {
        self.branch(node).all(|it| self.arrival(&it) == Ok(Arrival::Inside))
    }

    fn judge(&self, from: Node, step: Move, to: Position) -> Result<Arrival, Barrier> {
        let board = self.board();
        if from.role == Role::Fire {
            let cell = to.on(board).ok_or(Barrier::Edge)?;
            return match board.get(cell) {
                _ if board.can_burn(cell) => Ok(Arrival::Inside),
                Thing::Exit => Err(Barrier::Exit),
                _ => Err(Barrier::Wall),
            };
        }
        let rules = Rules::new(board);
        let rules = if from.broken < board.breaks() { rules.breaking() } else { rules };
        let hazards = |cell| {
            let at = |second| self.timeline.hazards(cell, second);
            (at(from.second), at(from.second + 1))
        };
        match rules.judge(from.at.on(board).ok_or(Barrier::Edge)?, step, hazards) {
            Ok(Outcome::Safe(_)) => Ok(Arrival::Inside),
            Ok(Outcome::Escaped(_)) => Ok(Arrival::Out),
            Ok(Outcome::Caught(_, Hazards { fire: true, .. })) => Err(Barrier::Fire),
            Ok(Outcome::Caught(..)) => Err(Barrier::RockLands),
            Err(IllegalMove::Rock) => Err(Barrier::Rock),
            Err(IllegalMove::Wall) if board.breaks() > 0 => Err(Barrier::NoBreakLeft),
            Err(IllegalMove::Wall) => Err(Barrier::Wall),
            Err(_) => Err(Barrier::Edge),
        }
    }
}
