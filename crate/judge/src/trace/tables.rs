//! The program's tables: what each held when it was made, and what was written to it.

use std::collections::HashMap;
use std::ops::Range;

use super::record::{Change, TraceStep};

/// One table, from the step that made it until its name is given to another.
pub struct Table<'a> {
    pub name: &'a str,
    pub shape: &'a [usize],
    pub kept: &'a [usize],
    pub steps: Range<usize>,
    pub initial: HashMap<&'a [i64], &'a str>,
    pub writes: Vec<Write<'a>>,
}

pub struct Write<'a> {
    pub step: usize,
    pub index: &'a [i64],
    pub value: &'a str,
}

impl<'a> Table<'a> {
    /// All that the run made, in order.
    pub fn all(steps: &'a [TraceStep]) -> Vec<Self> {
        let mut tables: Vec<Self> = Vec::new();
        let mut latest: HashMap<&str, usize> = HashMap::new();
        for (step, TraceStep { changes, .. }) in steps.iter().enumerate() {
            for change in changes {
                match change {
                    Change::Made { name, shape, kept, cells } => {
                        if let Some(old) = latest.insert(name, tables.len()) {
                            tables[old].steps.end = step;
                        }
                        let initial = cells.iter().map(|it| (&*it.0, &*it.1)).collect();
                        let steps = step..steps.len();
                        tables.push(Self { name, shape, kept, steps, initial, writes: Vec::new() });
                    }
                    Change::Written { name, cells } => {
                        let writes =
                            cells.iter().map(|(index, value)| Write { step, index, value });
                        if let Some(&table) = latest.get(&**name) {
                            tables[table].writes.extend(writes);
                        }
                    }
                    Change::Queued { .. } | Change::Read { .. } => {}
                }
            }
        }
        tables
    }

    /// Its values once `step` has run.
    pub fn after(&self, step: usize) -> HashMap<&'a [i64], &'a str> {
        let mut values = self.initial.clone();
        values.extend(self.writes_in(&(0..step + 1)).iter().map(|it| (it.index, it.value)));
        values
    }

    pub fn writes_in(&self, steps: &Range<usize>) -> &[Write<'a>] {
        let place = |step| self.writes.partition_point(|write| write.step < step);
        &self.writes[place(steps.start)..place(steps.end.max(steps.start))]
    }

    pub const fn lives_in(&self, steps: &Range<usize>) -> bool {
        self.steps.start < steps.end && steps.start < self.steps.end
    }
}
