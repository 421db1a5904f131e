//! Entries that a right search would not have: in a cell that cannot be entered, or left from
//! another case, or queued without end.

use super::finding::{Barrier, Departure, SearchError};
use super::moves::Arrival;
use super::queues::Visit;
use super::search::{Node, Role, Searches};

/// A cell is queued twice by many right programs, whose mark for "unvisited" is the start's own 0.
const MOST_HARMLESS_REPEATS: usize = 2;

impl Searches<'_> {
    /// A program may queue such a cell, and drop it when it is taken. So it is blamed only for one
    /// that it goes on from, or ends at.
    pub(super) fn first_forbidden(&self, role: Role) -> Option<Departure> {
        let ignores_fire = self.compares_with_fire_afterwards();
        let forbidden = self.of(role).filter_map(|node| {
            let barrier = self.arrival(node).err()?;
            let is_first = self.parent(node).is_none_or(|parent| self.is_inside(parent));
            (is_first && !(ignores_fire && barrier == Barrier::Fire)).then_some((node, barrier))
        });
        let (used, dropped): (Vec<_>, Vec<_>) = forbidden.partition(|it| self.is_used(it.0, it.1));
        let (node, barrier) = *used.first()?;
        let is_dropped = |node: &Node| {
            let is_duplicate = used.iter().any(|it| it.0.at == node.at);
            !is_duplicate
                && self
                    .first_visit(node)
                    .is_some_and(|visit| visit.is_complete && !self.goes_on(visit))
        };
        // Rocks are most often moved after the runner, when its cell is in the queue already.
        // So may the fire be, unless the runner's mark then keeps it out.
        let fire = self.at(Role::Fire, node.at).first();
        let has_no_fire = self.of(Role::Fire).next().is_none();
        let burns_later = fire.map_or(has_no_fire, |it| self.step_of(it) > self.step_of(node));
        let is_tested_late = barrier == Barrier::RockLands
            || barrier == Barrier::Fire && burns_later
            || dropped.iter().any(|it| it.1 == barrier && is_dropped(it.0));
        Some(match self.first_visit(node).filter(|_| is_tested_late) {
            Some(visit) => self.departure(visit.steps.start, node, SearchError::Kept { barrier }),
            None => self.departure(self.step_of(node), node, SearchError::Forbidden { barrier }),
        })
    }

    fn is_used(&self, node: &Node, barrier: Barrier) -> bool {
        let mut visits = self.visits.iter().filter(|it| it.1.entry == node.entry);
        let is_last = |(visit, _): (&Visit, Node)| {
            let is_goal =
                node.at.on(self.board()).is_some_and(|it| self.board().exits().contains(it));
            let is_too_good =
                is_goal || self.timeline.seconds().is_none_or(|best| best > node.second + 1);
            is_too_good && visit.entry == node.entry
                || is_goal && visit.children.last() == Some(&node.entry)
        };
        // The fire may mark the exit if the runner pays no heed, and a break may be paid for on leaving its wall.
        let spreads = |visit| {
            !matches!(barrier, Barrier::Exit | Barrier::NoBreakLeft)
                || self.children(visit).next().is_some()
        };
        visits.any(|it| self.goes_on(it.0) && spreads(it.0) && !self.acts_as_fire(it.0))
            || self.stop().is_some_and(is_last)
    }

    /// It is right to search as if there were no fire, and to compare the two tables of times afterwards.
    fn compares_with_fire_afterwards(&self) -> bool {
        let is_shunned = |(next, arrival): (Node, Result<Arrival, Barrier>)| {
            let is_source =
                next.at.on(self.board()).is_some_and(|it| self.board().fire().contains(it));
            arrival == Err(Barrier::Fire) && !is_source && self.at(Role::Runner, next.at).is_empty()
        };
        self.stop().is_none()
            && self.is_scanned_afterwards()
            && !self.of(Role::Runner).any(|&node| self.moves_from(node).any(is_shunned))
    }

    /// An entry of an earlier case that this one searches from.
    pub(super) fn first_left_over(&self) -> Option<Departure> {
        let (queues, steps) = (self.queues, &self.layout.steps);
        queues.visits.iter().filter(|it| steps.contains(&it.steps.start)).find_map(|visit| {
            let entry = &queues.entries[visit.entry];
            let queue = entry.holders[0];
            let is_used = !visit.children.is_empty() || !visit.is_complete;
            let layer = self.layout.chapter.collections.iter().find(|it| it.name == queue);
            let cell = layer
                .filter(|_| entry.step < steps.start && is_used)?
                .reading
                .of_entry(entry.numbers)?;
            let (step, error) = (visit.steps.start, SearchError::LeftOver);
            Some(Departure {
                step,
                role: Role::Other,
                cell,
                second: 0,
                broken: None,
                queue: queue.to_owned(),
                table: None,
                error,
            })
        })
    }

    /// With no runner, the answer is the last second. This is a second visit that made it `said`.
    pub(super) fn counted_late(&self, said: &str) -> Option<Departure> {
        let (_, last) = self
            .visits_of(Role::Fire)
            .find(|it| it.1.second.to_string() == said && self.goes_on(it.0))?;
        let late = self.branch(last).filter_map(|node| {
            let first = self.at(Role::Fire, node.at).iter().map(|it| it.second).min()?;
            (first < node.second)
                .then(|| self.departure(self.step_of(&node), &node, SearchError::Late { first }))
        });
        late.last().filter(|_| !self.board().has_runner())
    }

    /// For a run that never ends: the first return to a cell, if such returns go on.
    pub(super) fn first_repeated(&self, role: Role) -> Option<Departure> {
        let is_return = |node: &&Node| {
            let is_same = |it: &&Node| it.broken == node.broken;
            let mut seconds: Vec<_> =
                self.at(role, node.at).iter().filter(is_same).map(|it| it.second).collect();
            seconds.dedup();
            node.second > seconds[0] && seconds.len() > MOST_HARMLESS_REPEATS + 1
        };
        let node = self.of(role).filter(|_| !self.is_timed()).find(is_return)?;
        Some(self.departure(self.step_of(node), node, SearchError::Repeated))
    }
}
