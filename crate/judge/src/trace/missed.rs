//! Entries that a right search would have, and the program's has not, or has too late.

use gridescape::testing::check::Flaw;

use super::finding::{Barrier, Departure, SearchError};
use super::moves::Arrival;
use super::queues::Visit;
use super::search::{Node, Role, Searches};

impl Searches<'_> {
    /// The first legal move from a visited entry that nothing in any queue makes up for.
    pub(super) fn first_missed(&self, role: Role, flaw: Option<Flaw>) -> Option<Departure> {
        let mut visits = self.visits_of(role).filter(|it| it.0.is_complete && self.is_inside(it.1));
        visits.find_map(|(visit, from)| {
            let is_missed = |(next, arrival): &(Node, _)| match arrival {
                Err(_) => false,
                _ if self.is_covered(next) || self.is_collected_later(visit, next) => false,
                _ if role == Role::Fire => self.fire_needs(next),
                Ok(Arrival::Inside) => self.runner_needs(next),
                Ok(Arrival::Out) => self.is_exit_missed(visit, next, flaw),
            };
            let misses = self.moves_from(from).filter(is_missed);
            misses
                .map(|it| self.cause_of_miss(visit, from, it.0))
                .min_by_key(|it| (matches!(it.error, SearchError::Missed { .. }), it.step))
        })
    }

    fn cause_of_miss(&self, visit: &Visit, from: Node, next: Node) -> Departure {
        let take = visit.steps.start;
        if next.at.on(self.board()).is_none() {
            return self.departure(take, &Node { at: from.at, ..next }, SearchError::MissedExit);
        }
        let is_earlier = |it: &&Node| self.step_of(it) < visit.steps.end;
        let mut fires = self.at(Role::Fire, next.at).iter().filter(is_earlier);
        if let Some(fire) = fires.find(|it| self.arrival(it) == Err(Barrier::Exit)) {
            return self.departure(
                self.step_of(fire),
                fire,
                SearchError::Forbidden { barrier: Barrier::Exit },
            );
        }
        // A fire that notes no times has to keep in step with the runner.
        let mut fires = self.at(Role::Fire, next.at).iter().filter(is_earlier);
        if let Some(fire) =
            fires.next().filter(|it| next.role == Role::Runner && it.second > next.second)
            && !self.notes_times(Role::Fire)
            && self.takes_turns_with(fire, visit)
        {
            return self.departure(
                self.step_of(fire),
                fire,
                SearchError::TooSoon { move_of: next.second },
            );
        }
        let mut others = self.at(next.role, next.at).iter().filter(is_earlier);
        let late = others.find(|it| it.second > next.second && it.broken <= next.broken);
        late.and_then(|&late| self.first_out_of_order(late)).unwrap_or_else(|| {
            match self.refusal(visit, from, &next).filter(|_| !self.acts_as_fire(visit)) {
                Some(step) => self.departure(step, &next, SearchError::Refused { from: from.at }),
                None => self.departure(take, &next, SearchError::Missed { from: from.at }),
            }
        })
    }

    /// Whether the fire spreads within the runner's own loop, and not in a search that comes before it.
    fn takes_turns_with(&self, fire: &Node, visit: &Visit) -> bool {
        let least_nesting =
            |from: usize, to: usize| self.steps[from.min(to)..to].iter().map(|it| it.nesting).min();
        let spread = self.step_of(fire);
        let began = self.branch(*fire).last().map_or(spread, |source| self.step_of(&source));
        self.visits_of(Role::Runner).any(|it| it.0.steps.start < spread)
            || least_nesting(spread, visit.steps.start) > least_nesting(began, spread)
    }

    /// Whether some entry is as good as `wanted`. Among rocks that takes the same second, until they are gone.
    fn is_covered(&self, wanted: &Node) -> bool {
        self.at(wanted.role, wanted.at).iter().any(|node| {
            let is_as_early = node.second == wanted.second
                || node.second < wanted.second && self.timeline.world(node.second).rocks.is_empty();
            is_as_early && node.broken <= wanted.broken
        })
    }

    /// A program may only mark the neighbours, and collect the next round's cells from its marks.
    fn is_collected_later(&self, visit: &Visit, next: &Node) -> bool {
        let has_no_children = || self.of(next.role).all(|it| it.parent.is_none());
        self.visits_of(next.role).any(|it| self.marks(it.0, next))
            && (!visit.is_pop && has_no_children() || !self.at(Role::Other, next.at).is_empty())
    }

    fn marks(&self, visit: &Visit, node: &Node) -> bool {
        self.layout.tables.iter().any(|(table, reading)| {
            table
                .writes_in(&visit.steps)
                .iter()
                .any(|it| reading.of_index(it.index) == Some(node.at))
        })
    }

    /// Fire that is behind the runner never catches up, so it may stop at a cell that the runner has had.
    fn fire_needs(&self, next: &Node) -> bool {
        let is_passed = self.at(Role::Runner, next.at).iter().any(|it| it.second < next.second);
        let is_first =
            next.at.on(self.board()).and_then(|it| self.timeline.ignition(it)) == Some(next.second);
        is_first && !is_passed
    }

    /// A program may leave out what cannot help: all that is too late, or leads nowhere among rocks.
    fn runner_needs(&self, next: &Node) -> bool {
        let (Some(best), Some(cell)) = (self.timeline.seconds(), next.at.on(self.board())) else {
            return false;
        };
        if self.is_timed() {
            return self.timeline.seconds_from(cell, next.second).is_some();
        }
        next.second < best && !(self.board().walls().contains(cell) && self.has_other_searches())
    }

    /// Walls may be dealt with by a search from the exit, or by a search for each of them.
    pub(super) fn has_other_searches(&self) -> bool {
        let first_take =
            self.visits_of(Role::Runner).next().map_or(usize::MAX, |it| it.0.steps.start);
        let is_restart = |node: &Node| node.parent.is_none() && self.step_of(node) > first_take;
        self.visits_of(Role::Other).any(|it| self.has_loop(it.0))
            || self.of(Role::Runner).any(is_restart)
    }

    /// The way out need not be queued: it may be noted in a variable, or be picked from a table later.
    fn is_exit_missed(&self, visit: &Visit, exit: &Node, flaw: Option<Flaw>) -> bool {
        let is_scanned = exit.at.on(self.board()).is_none() && self.is_scanned_afterwards();
        let stops_later = self.stop().is_some_and(|it| it.1.second >= exit.second);
        let is_unnoticed =
            flaw == Some(Flaw::MissedEscape) || flaw == Some(Flaw::TooManySeconds) && stops_later;
        let is_best = self.is_timed() || self.timeline.seconds() == Some(exit.second);
        is_unnoticed
            && is_best
            && !self.marks(visit, exit)
            && !is_scanned
            && !self.has_other_searches()
    }

    /// A source that is not in the queue when the spreading starts, and whose neighbours then come late or never.
    pub(super) fn missed_source(&self) -> Option<Departure> {
        let (visit, first) = self.visits_of(Role::Fire).next()?;
        let sources = self.board().fire().cells().map(|cell| Node { at: cell.into(), ..first });
        let is_waiting = |source: &Node| {
            self.at(Role::Fire, source.at).iter().any(|it| {
                it.second == 0 && self.queues.entries[it.entry].is_waiting_at(visit.steps.start)
            })
        };
        let is_missed = |source: &Node| {
            let mut moves = self.moves_from(*source);
            moves.any(|(next, arrival)| {
                arrival.is_ok() && !self.is_covered(&next) && self.fire_needs(&next)
            })
        };
        let source = sources.filter(|it| !is_waiting(it)).find(is_missed)?;
        Some(self.departure(visit.steps.start, &source, SearchError::MissedSource))
    }

    /// The search stopped at an entry that it came to out of order.
    pub(super) fn stopped_too_deep(&self) -> Option<Departure> {
        let ((_, last), best) = (self.stop()?, self.timeline.seconds()?);
        let is_too_deep = last.second > best || last.second == best && self.is_inside(last);
        // Towards a drawn exit, a right search may take the nearest cell first.
        let is_blind = self.board().exits().is_empty();
        self.first_out_of_order(last).filter(|_| (is_too_deep || is_blind) && !self.is_timed())
    }

    /// The first entry on the way to `late` that was taken before one of an earlier second.
    fn first_out_of_order(&self, late: Node) -> Option<Departure> {
        let taken_at = |node: &Node| self.first_visit(node).map(|visit| visit.steps.start);
        let departures = self.branch(late).filter_map(|node| {
            let step = taken_at(&node)?;
            let is_waiting = |it: &&Node| {
                it.second < node.second
                    && self.queue_of(it) == self.queue_of(&node)
                    && self.queues.entries[it.entry].is_waiting_at(step)
                    && taken_at(it).is_none_or(|taken| taken > step)
            };
            let waiting = self.of(node.role).find(is_waiting)?.at;
            Some(self.departure(step, &node, SearchError::OutOfOrder { waiting }))
        });
        departures.last()
    }
}
