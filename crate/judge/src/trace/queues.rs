//! Follows each entry through the program's collections, without yet knowing which cell it is.
//!
//! A *visit* is the stretch of the run from taking an entry to the end of that round of the loop.
//! Whatever is queued during a visit is a child of its entry. That gives the tree of the search,
//! whichever way the program keeps its marks and its times.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::record::{Change, Item, LineKind, TraceStep};

/// One queueing of a state. It stays the same entry when it is moved to another collection.
pub struct Entry<'a> {
    pub numbers: &'a [Option<i64>],
    pub step: usize,
    /// The visit during which it was queued.
    pub parent: Option<usize>,
    /// The collections that have held it. The one that it was last taken from comes first.
    pub holders: Vec<&'a str>,
    pub visits: Vec<usize>,
    /// The last step at which it was put into a queue to wait there.
    joined_at: usize,
    /// The last step at which it left a collection.
    left_at: Option<usize>,
    /// How many collections hold it now.
    copies: usize,
}

impl Entry<'_> {
    /// Whether it is in its queue as this step begins.
    pub fn is_waiting_at(&self, step: usize) -> bool {
        self.joined_at <= step && (self.copies > 0 || self.left_at >= Some(step))
    }
}

pub struct Visit {
    pub entry: usize,
    pub steps: Range<usize>,
    /// Whether the loop's head came next, and not a `return`, a `break` or the end of the run.
    pub is_complete: bool,
    /// Whether the entry was removed, and not just read.
    pub is_pop: bool,
    pub children: Vec<usize>,
}

#[derive(Default)]
pub struct Queues<'a> {
    pub entries: Vec<Entry<'a>>,
    pub visits: Vec<Visit>,
    /// The innermost visit that is under way at each step.
    pub visit_at: Vec<Option<usize>>,
    /// In the order in which they first appear.
    pub names: Vec<&'a str>,
    pub sets: HashSet<&'a str>,
    /// Those that were made during a visit, and given its children.
    pub scratch: HashSet<&'a str>,
    made_during: HashMap<&'a str, Option<usize>>,
    /// Each item's id, with its entry.
    contents: HashMap<&'a str, Vec<(usize, usize)>>,
    latest_of_item: HashMap<usize, usize>,
    /// The visits under way, each with the nesting of its loop's body.
    open: Vec<(usize, usize)>,
}

impl<'a> Queues<'a> {
    /// `ignored` names what only looks like a collection of cells.
    pub fn new(steps: &'a [TraceStep], ignored: &HashSet<&str>) -> Self {
        let mut queues = Self::default();
        for (number, step) in steps.iter().enumerate() {
            queues.close_visits(number, step.nesting + 1, Some(step));
            for change in &step.changes {
                match change {
                    Change::Queued { name, is_set, is_replaced, removed, added }
                        if !ignored.contains(&**name) =>
                    {
                        if *is_set {
                            queues.sets.insert(name);
                        }
                        queues.change(number, step, name, (*is_replaced, removed, added));
                    }
                    Change::Read { name, numbers } => queues.read(number, step, name, numbers),
                    _ => {}
                }
            }
            queues.visit_at.push(queues.current_visit());
        }
        queues.close_visits(steps.len(), 0, None);
        queues
    }

    fn current_visit(&self) -> Option<usize> {
        self.open.last().map(|open| open.0)
    }

    /// Ends the visits whose loops are nested this deep, or deeper.
    fn close_visits(&mut self, end: usize, nesting: usize, next: Option<&TraceStep>) {
        while let Some((visit, body)) = self.open.pop_if(|open| open.1 >= nesting) {
            let is_head = |it: &TraceStep| it.kind == LineKind::Loop && it.nesting + 1 == body;
            self.visits[visit].steps.end = end;
            self.visits[visit].is_complete = next.is_some_and(is_head);
        }
    }

    fn change(
        &mut self,
        number: usize,
        step: &TraceStep,
        name: &'a str,
        (is_replaced, removed, added): (bool, &[usize], &'a [Item]),
    ) {
        if !self.names.contains(&name) {
            self.names.push(name);
        }
        if is_replaced {
            self.made_during.insert(name, self.current_visit());
        }
        let (mut gone, mut held) = (Vec::new(), Vec::new());
        let removed: HashSet<_> = removed.iter().collect();
        for (place, pair) in self.contents.remove(name).into_iter().flatten().enumerate() {
            if removed.contains(&place) { &mut gone } else { &mut held }.push(pair);
        }
        for &(_, entry) in &gone {
            self.entries[entry].copies -= 1;
            self.entries[entry].left_at = Some(number);
        }
        // A heap, or a push at the front, moves what is there: it seems to leave and to come back.
        let mut take_back = |item: &Item| {
            let place = gone.iter().position(|pair| pair.0 == item.id && !is_replaced)?;
            Some(gone.remove(place).1)
        };
        let returning: Vec<_> = added.iter().map(&mut take_back).collect();
        // What leaves a set during a visit is being struck off, as in `unvisited.remove(cell)`.
        if let [(_, entry)] = gone[..]
            && !is_replaced
            && added.len() < removed.len()
            && !(self.sets.contains(name) && self.current_visit().is_some())
        {
            self.begin_visit(number, step.nesting, name, entry, true);
        }
        for (item, entry) in added.iter().zip(returning) {
            let entry = entry
                .or_else(|| self.rebuilt(step, item).filter(|_| is_replaced))
                .unwrap_or_else(|| self.entry_of(number, item, is_replaced));
            let Entry { holders, copies, parent, joined_at, .. } = &mut self.entries[entry];
            *copies += 1;
            if !holders.contains(&name) {
                holders.push(name);
                if !self.sets.contains(name) {
                    *joined_at = number;
                }
            }
            if parent.is_some() && self.made_during.get(name) == Some(parent) {
                self.scratch.insert(name);
            }
            held.push((item.id, entry));
        }
        self.contents.insert(name, held);
    }

    /// The entry that `item` is a new copy of, as in `now = [(x, y) for x, y in later if …]`.
    fn rebuilt(&self, step: &TraceStep, item: &Item) -> Option<usize> {
        let held = step.names.iter().filter_map(|name| self.contents.get(&**name)).flatten();
        let is_same = |&entry: &usize| {
            self.entries[entry].numbers == item.numbers && self.entries[entry].visits.is_empty()
        };
        held.map(|pair| pair.1).find(is_same).filter(|_| self.current_visit().is_none())
    }

    fn entry_of(&mut self, step: usize, item: &'a Item, is_replaced: bool) -> usize {
        let parent = self.current_visit();
        let is_queued_anew = |known: usize| {
            let entry = &self.entries[known];
            // A start that is written as a constant is one object in every search.
            let is_used_start = entry.parent.is_none() && !entry.visits.is_empty();
            let is_older = |visit: usize| entry.step < self.visits[visit].steps.start;
            parent.map_or(is_used_start && self.is_held_nowhere(known), |visit| {
                is_older(visit) && !is_replaced
            })
        };
        if let Some(&known) = self.latest_of_item.get(&item.id)
            && !is_queued_anew(known)
        {
            return known;
        }
        let entry = self.entries.len();
        let (holders, visits) = (Vec::new(), Vec::new());
        self.entries.push(Entry {
            numbers: &item.numbers,
            step,
            parent,
            holders,
            visits,
            joined_at: step,
            left_at: None,
            copies: 0,
        });
        self.latest_of_item.insert(item.id, entry);
        if let Some(parent) = parent {
            self.visits[parent].children.push(entry);
        }
        entry
    }

    fn is_held_nowhere(&self, entry: usize) -> bool {
        let queue = self.entries[entry].holders[0];
        self.contents.get(queue).is_none_or(|held| held.iter().all(|pair| pair.1 != entry))
    }

    fn read(&mut self, number: usize, step: &TraceStep, name: &'a str, numbers: &[Option<i64>]) {
        let held = self.contents.get(name).into_iter().flatten().map(|pair| pair.1);
        let equal = held.filter(|&entry| self.entries[entry].numbers == numbers);
        if let Some(entry) = equal.min_by_key(|&entry| self.entries[entry].visits.len()) {
            let body = step.nesting + usize::from(step.kind == LineKind::Loop);
            self.begin_visit(number, body, name, entry, false);
        }
    }

    fn begin_visit(&mut self, step: usize, body: usize, name: &'a str, entry: usize, is_pop: bool) {
        // One queue that has two names is popped under both.
        let is_begun =
            self.visits.last().is_some_and(|it| (it.entry, it.steps.start) == (entry, step));
        if is_begun || body == 0 {
            return;
        }
        self.close_visits(step, body, None);
        let Entry { holders, visits, .. } = &mut self.entries[entry];
        holders.sort_by_key(|&holder| holder != name);
        visits.push(self.visits.len());
        self.open.push((self.visits.len(), body));
        let (steps, children) = (step..step, Vec::new());
        self.visits.push(Visit { entry, steps, is_complete: false, is_pop, children });
    }

    /// The entry during whose visit this one was queued.
    pub fn parent_of(&self, entry: usize) -> Option<usize> {
        self.entries[entry].parent.map(|visit| self.visits[visit].entry)
    }
}
