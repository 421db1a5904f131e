//! Lists that look like queues of cells, and are none.

use std::collections::{HashMap, HashSet};

use super::queues::Queues;
use super::record::{Change, Item, TraceStep};
use super::tables::Table;

/// All that happened to one collection.
#[derive(Default)]
struct Use<'a> {
    /// Each time that it was given whole.
    contents: Vec<&'a [Item]>,
    has_grown: bool,
    has_shrunk: bool,
}

/// The names of tables with short rows, of lists of directions, and of a cell's list of neighbours.
pub fn lookalikes<'a>(steps: &'a [TraceStep], tables: &[Table<'a>]) -> HashSet<&'a str> {
    let mut uses: HashMap<&str, Use> = HashMap::new();
    for change in steps.iter().flat_map(|step| &step.changes) {
        if let Change::Queued { name, is_replaced, removed, added, .. } = change {
            let usage = uses.entry(name).or_default();
            if *is_replaced {
                usage.contents.push(added);
            } else {
                usage.has_grown |= !added.is_empty();
                usage.has_shrunk |= removed.len() > added.len();
            }
        }
    }
    let written = tables.iter().filter(|table| !table.writes.is_empty()).map(|table| table.name);
    let mut names: HashSet<_> =
        written.filter(|name| uses.get(name).is_none_or(|it| !it.has_shrunk)).collect();
    names.extend(uses.iter().filter(|it| it.1.is_directions()).map(|it| *it.0));

    // What a visit loops over is its directions or its neighbours, unless it is another queue.
    let queues = Queues::new(steps, &names);
    for visit in queues.visits.iter().filter(|visit| !visit.is_pop) {
        let entry = &queues.entries[visit.entry];
        let name = entry.holders[0];
        let outer = queues.visit_at[visit.steps.start - 1].map(|outer| &queues.visits[outer]);
        if let Some(outer) = outer.filter(|outer| outer.steps.end > visit.steps.start)
            && (uses[name].is_constant() || outer.children.contains(&visit.entry))
        {
            names.insert(name);
        }
    }
    let is_taken_from =
        |name| queues.entries.iter().any(|it| !it.visits.is_empty() && it.holders.contains(name));
    names.extend(queues.scratch.iter().filter(|name| !is_taken_from(name)));
    names
}

impl Use<'_> {
    fn is_constant(&self) -> bool {
        let numbers =
            |items: &[Item]| items.iter().map(|it| it.numbers.clone()).collect::<Vec<_>>();
        let is_same = self.contents.windows(2).all(|pair| numbers(pair[0]) == numbers(pair[1]));
        is_same && !self.has_grown && !self.has_shrunk
    }

    fn is_directions(&self) -> bool {
        let items = self.contents.first().copied().unwrap_or_default();
        let numbers = || items.iter().flat_map(|item| item.numbers.iter().flatten());
        self.is_constant() && numbers().all(|n| n.abs() <= 1) && numbers().any(|&n| n == -1)
    }
}
