//! Finds the test that turned a neighbour down. A program holds the neighbour that it tries in its
//! variables, such as `nx` and `ny`, so it is the refusal that comes while they hold this one.

use std::collections::HashSet;

use gridescape::Thing;

use super::queues::Visit;
use super::reading::{Position, Reading};
use super::record::{LineKind, TraceStep};
use super::search::{Node, Searches};

/// A variable, and which of the numbers in it.
type Field<'a> = (&'a str, usize);

impl<'a> Searches<'a> {
    /// `None` if that cannot be told for sure.
    pub(super) fn refusal(&self, visit: &Visit, from: Node, wanted: &Node) -> Option<usize> {
        if self.drops_early(visit) {
            return self.last(&visit.steps, |kind| kind == LineKind::Refusal);
        }
        let reading = self.layout.places[&from.entry].1;
        let tests_with = |fields| -> Vec<_> {
            let tests = self.tests_of_neighbours(visit);
            tests
                .filter(|&step| held(&self.steps[step], fields, reading) == Some(wanted.at))
                .collect()
        };
        // If row and column cannot be told apart, the cell is the one that passed more tests: the other is off the map.
        let tests = self
            .neighbour_fields(visit, reading)
            .into_iter()
            .rev()
            .map(tests_with)
            .max_by_key(Vec::len)?;
        let of_kind =
            |kind| tests.iter().copied().filter(move |&step| self.steps[step].kind == kind);
        if wanted.at.holds(self.board()) == Some(Thing::Exit)
            && of_kind(LineKind::GoalTest).next().is_some()
        {
            return None;
        }
        match of_kind(LineKind::Refusal).collect::<Vec<_>>()[..] {
            [only] => Some(only),
            // Each branch of an `else if` is for cells of its own kind.
            ref several => several
                .iter()
                .copied()
                .find(|&step| self.lets_in_alike(self.steps[step].line, wanted)),
        }
    }

    /// Whether the test on `line` was the last before some entry like this one was queued.
    fn lets_in_alike(&self, line: u32, wanted: &Node) -> bool {
        let is_wall = |node: &Node| node.at.holds(self.board()) == Some(Thing::Wall);
        let mut alike =
            self.of(wanted.role).filter(|it| it.parent.is_some() && is_wall(it) == is_wall(wanted));
        alike.any(|it| {
            self.last(&(0..self.step_of(it)), LineKind::is_test)
                .is_some_and(|step| self.steps[step].line == line)
        })
    }

    /// Whether it ends at a test, where other visits go on to the neighbours.
    fn drops_early(&self, visit: &Visit) -> bool {
        !self.goes_on(visit) && self.like(visit).any(|other| self.goes_on(other.0))
    }

    /// The visits that run the same code.
    fn like(&self, visit: &Visit) -> impl Iterator<Item = (&'a Visit, Node)> {
        let line = self.steps[visit.steps.start].line;
        self.visits.iter().copied().filter(move |it| self.steps[it.0.steps.start].line == line)
    }

    fn tests_of_neighbours(&self, visit: &Visit) -> impl DoubleEndedIterator<Item = usize> {
        let first = &self.steps[visit.steps.start];
        let body = first.nesting + usize::from(first.kind == LineKind::Loop);
        let own = self.queues.visit_at[visit.steps.start];
        visit.steps.clone().filter(move |&step| {
            let TraceStep { kind, nesting, .. } = self.steps[step];
            kind.is_test() && nesting > body && self.queues.visit_at[step] == own
        })
    }

    /// The pairs of fields that keep within a move of the visited cell, and go round it the most.
    fn neighbour_fields(&self, visit: &Visit, reading: Reading) -> Vec<[Field<'a>; 2]> {
        let Some(last_test) = self.tests_of_neighbours(visit).next_back() else {
            return Vec::new();
        };
        let last_test = &self.steps[last_test];
        let fields: Vec<Field> = (last_test.variables.iter())
            .flat_map(|(name, value)| {
                (0..numbers(value).count()).map(move |place| (&**name, place))
            })
            .collect();
        // Variables are most often made in the order of the entry's fields, which settles a tie.
        let mut pairs: Vec<_> = fields.windows(2).map(|pair| [pair[0], pair[1]]).collect();
        pairs.extend(pairs.clone().into_iter().map(|[one, other]| [other, one]));
        if reading.row > reading.col {
            pairs.rotate_left(fields.len().saturating_sub(1));
        }
        let score = |pair: [Field; 2]| {
            let holds = |step: usize| held(&self.steps[step], pair, reading);
            let mut score = 0;
            for (visit, node) in self.like(visit) {
                let tried: HashSet<_> = self.tests_of_neighbours(visit).filter_map(holds).collect();
                if tried.iter().any(|at| at.distance(node.at) > 1) {
                    continue;
                }
                let near = tried.iter().filter(|&&at| at != node.at).count();
                score += if near > 1 { near } else { 0 };
            }
            // Another search that has the same variables tells which of them is the row.
            let queued = self
                .nodes
                .values()
                .filter(|it| it.parent.is_some() && holds(self.step_of(it)) == Some(it.at));
            if score > 0 { score + queued.count() } else { 0 }
        };
        let best = pairs.iter().map(|&pair| score(pair)).max().unwrap_or(0);
        pairs.retain(|&pair| best > 0 && score(pair) == best);
        pairs
    }
}

fn held(step: &TraceStep, fields: [Field; 2], reading: Reading) -> Option<Position> {
    let value = |(name, place): Field| {
        numbers(&step.variables.iter().find(|it| it.0 == name)?.1).nth(place)
    };
    Reading { row: 0, col: 1, ..reading }.of_entry(&fields.map(value))
}

/// Those of a number, or of a tuple.
fn numbers(text: &str) -> impl Iterator<Item = i64> {
    text.split(['(', ')', ',', ' ']).filter_map(|part| part.parse().ok())
}
