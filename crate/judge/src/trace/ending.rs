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
            && node.role != Role::Other
            && self
                .timeline
                .seconds()
                .is_none_or(|best| best > node.second + sight && !self.is_timed());
        let step = self.last(&visit.steps, LineKind::is_test)?;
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
            Some((visit, _)) => self.last(&visit.steps, LineKind::is_test)?,
            None => self.last(&(self.layout.steps.start..self.answering_step()?), |kind| {
                kind == LineKind::Loop
            })?,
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
        let is_answer = |kind| kind == LineKind::Answer;
        let stop =
            self.visits.last().filter(|it| !it.0.is_complete && !self.is_scanned_afterwards());
        let in_search = stop.and_then(|it| self.last(&it.0.steps, is_answer));
        in_search.or_else(|| self.last(&self.layout.steps, is_answer))
    }

    /// The step at which the variable that holds the answer last leaves the right one, and its name.
    pub(super) fn spoiling_step(&self, said: &str, right: &str) -> Option<(usize, String)> {
        let (said, right): (i64, i64) = (said.parse().ok()?, right.parse().ok()?);
        let answers =
            self.layout.steps.clone().filter(|&step| self.steps[step].kind == LineKind::Answer);
        // A function's `return` may come before the print.
        let mut names = answers
            .rev()
            .take(2)
            .flat_map(|step| self.steps[step].names.iter().map(move |name| (step, name)));
        names.find_map(|(end, name)| {
            let value = |step: usize| {
                self.steps[step].variables.iter().find(|it| it.0 == *name)?.1.parse::<i64>().ok()
            };
            // One may be added or taken off as it is printed.
            let shift = value(end)?.checked_sub(said).filter(|shift| shift.abs() <= 1)?;
            let first = self.visits.first()?.0.steps.start;
            let last_right = (first..end).rfind(|&step| value(step) == Some(right + shift))?;
            let step = (last_right + 1..=end).find(|&step| value(step).is_some())?;
            // What is taken from the queue is no count.
            (self.steps[step].kind == LineKind::Plain && self.steps[step].changes.is_empty())
                .then(|| (step, name.clone()))
        })
    }

    /// The head of the outermost loop that is still going round as the trace ends.
    pub(super) fn endless_loop(&self) -> Option<usize> {
        let heads = (self.steps.len() / 2..self.steps.len())
            .filter(|&step| self.steps[step].kind == LineKind::Loop);
        heads.min_by_key(|&step| self.steps[step].nesting)
    }

    pub(super) fn last(
        &self,
        steps: &Range<usize>,
        is_wanted: impl Fn(LineKind) -> bool,
    ) -> Option<usize> {
        steps.clone().rfind(|&step| is_wanted(self.steps[step].kind))
    }
}
