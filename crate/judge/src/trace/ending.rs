//! A search that makes no wrong move can still stop at the wrong moment.

use std::ops::Range;

use gridescape::testing::check::Flaw;

use super::finding::{Departure, SearchError};
use super::moves::Arrival;
use super::record::LineKind;
use super::search::{Node, Role, Searches};

impl Searches<'_> {
    pub(super) fn wrong_ending(&self, flaw: Flaw) -> Option<Departure> {
        match flaw {
            _ if self.has_other_searches() => None,
            Flaw::FalseEscape | Flaw::TooFewSeconds => self.stopped_early(),
            Flaw::MissedEscape => self.gave_up(),
            _ => None,
        }
    }

    fn stopped_early(&self) -> Option<Departure> {
        let &(visit, node) =
            self.visits.last().filter(|it| !it.0.is_complete && self.is_inside(it.1))?;
        let is_runners_queue =
            self.of(Role::Runner).any(|it| self.queue_of(it) == self.queue_of(&node));
        // It may see the way out from a cell away, or from two as it tries the neighbours.
        let sight = 1 + u32::from(self.has_loop(visit));
        let is_early = is_runners_queue
            && self
                .timeline
                .seconds()
                .is_none_or(|best| best > node.second + sight && !self.is_timed());
        let step = self.last(&visit.steps, LineKind::Test)?;
        (is_early && !self.is_scanned_afterwards())
            .then(|| self.departure(step, &node, SearchError::StopsEarly))
    }

    fn gave_up(&self) -> Option<Departure> {
        let sees_exit = |node: Node| {
            !self.is_inside(node) || self.moves_from(node).any(|it| it.1 == Ok(Arrival::Out))
        };
        if self.visits_of(Role::Runner).any(|it| sees_exit(it.1)) || self.is_scanned_afterwards() {
            return None;
        }
        let step = match self.stop() {
            Some((visit, _)) => self.last(&visit.steps, LineKind::Test)?,
            None => {
                self.last(&(self.layout.steps.start..self.answering_step()?), LineKind::Loop)?
            }
        };
        let is_waiting = |node: &&Node| {
            let entry = &self.queues.entries[node.entry];
            let can_win = |cell| self.timeline.seconds_from(cell, node.second).is_some();
            entry.visits.is_empty()
                && entry.is_waiting_at(step)
                && self.is_inside(**node)
                && node.at.on(self.board()).is_some_and(can_win)
        };
        let waiting = self.of(Role::Runner).find(is_waiting)?;
        Some(self.departure(step, waiting, SearchError::GivesUp))
    }

    /// The step that gives the answer: the `return` or the print that ends the search, or else the last print.
    pub(super) fn answering_step(&self) -> Option<usize> {
        let stop =
            self.visits.last().filter(|it| !it.0.is_complete && !self.is_scanned_afterwards());
        let in_search = stop.and_then(|it| self.last(&it.0.steps, LineKind::Answer));
        in_search.or_else(|| self.last(&self.layout.steps, LineKind::Answer))
    }

    pub(super) fn last(&self, steps: &Range<usize>, kind: LineKind) -> Option<usize> {
        steps.clone().rfind(|&step| self.steps[step].kind == kind)
    }
}
