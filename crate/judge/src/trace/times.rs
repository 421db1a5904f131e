//! The times that a program notes down, in a table or in its entries. Wherever it counts from, each
//! must be one more than that of the cell that it came from.

use std::collections::{BTreeMap, HashMap};

use super::finding::{Departure, SearchError};
use super::search::{Node, Role, Searches};

/// One number for each entry, with the step that gave it.
#[derive(Default)]
struct Series<'a> {
    table: Option<&'a str>,
    values: BTreeMap<usize, (i64, usize)>,
    /// The sources that kept the table's initial value, which may be a time or just its filling.
    unwritten: Vec<usize>,
}

/// A move, with the numbers before and after it.
struct Tick {
    from: Node,
    to: Node,
    before: i64,
    after: i64,
    step: usize,
}

impl Tick {
    const fn growth(&self) -> i64 {
        self.after.saturating_sub(self.before)
    }
}

impl<'a> Searches<'a> {
    /// If any of the search's numbers counts rightly, the others are taken to be something else.
    pub(super) fn first_wrong_time(&self, role: Role) -> Option<Departure> {
        let mut wrong = Vec::new();
        for series in self.series(role) {
            let ticks = self.ticks(&series);
            let Some(unit) = unit(&series, &ticks) else { continue };
            let Tick { from, to, before, after, step } =
                ticks.into_iter().find(|it| it.growth() != unit)?;
            let error = SearchError::WrongTime {
                from: from.at,
                found: after,
                expected: before.saturating_add(unit),
            };
            wrong.push(Departure {
                table: series.table.map(str::to_owned),
                ..self.departure(step, &to, error)
            });
        }
        wrong.into_iter().min_by_key(|it| it.step)
    }

    /// Whether any table or field has numbers that grow from cell to cell.
    pub(super) fn notes_times(&self, role: Role) -> bool {
        self.series(role).any(|series| unit(&series, &self.ticks(&series)).is_some())
    }

    fn series(&self, role: Role) -> impl Iterator<Item = Series<'a>> {
        self.table_series(role).into_iter().chain(self.field_series(role))
    }

    fn ticks(&self, series: &Series) -> Vec<Tick> {
        let tick = |(entry, &(after, step))| {
            let to = self.nodes[entry];
            let from = self.parent(&to).filter(|&from| self.is_inside(from))?;
            // Once the rocks are gone, a program may stop its clock.
            if self.is_timed() && self.timeline.world(from.second).rocks.is_empty() {
                return None;
            }
            Some(Tick { from, to, before: series.values.get(&from.entry)?.0, after, step })
        };
        let (doubtful, mut ticks): (Vec<_>, Vec<_>) = series
            .values
            .iter()
            .filter_map(tick)
            .partition(|it| series.unwritten.contains(&it.from.entry));
        let is_counted_on =
            |it: &Tick| it.growth() == 1 || ticks.iter().any(|other| other.growth() == it.growth());
        let counted: Vec<_> = doubtful.into_iter().filter(is_counted_on).collect();
        ticks.extend(counted);
        ticks.sort_by_key(|it| it.step);
        ticks
    }

    /// A write belongs to the entry for its cell that is being queued or visited at the time.
    fn table_series(&self, role: Role) -> Vec<Series<'a>> {
        let mut all = Vec::new();
        for &(table, reading) in &self.layout.tables {
            let mut series = Series { table: Some(table.name), ..Series::default() };
            for write in table.writes_in(&self.layout.steps) {
                let (Some(at), Ok(value)) = (reading.of_index(write.index), write.value.parse())
                else {
                    continue;
                };
                let visit = self.queues.visit_at[write.step];
                let is_owner = |node: &&Node| {
                    let entry = &self.queues.entries[node.entry];
                    let is_taken = self.taken_at(node).is_some_and(|step| step < write.step);
                    entry.parent == visit && (visit.is_some() || !is_taken)
                        || visit.is_some_and(|it| entry.visits.contains(&it))
                };
                if let Some(node) = self.at(role, at).iter().rfind(is_owner) {
                    series.values.insert(node.entry, (value, write.step));
                }
            }
            for source in
                self.of(role).filter(|it| it.parent.is_none() && it.at.on(self.board()).is_some())
            {
                let initial = table.initial.get(&*reading.index(source.at, table.shape.len()));
                if let Some(value) = initial.and_then(|it| it.parse().ok())
                    && !series.values.contains_key(&source.entry)
                {
                    series.values.insert(source.entry, (value, table.steps.start));
                    series.unwritten.push(source.entry);
                }
            }
            all.push(series);
        }
        all
    }

    fn field_series(&self, role: Role) -> Vec<Series<'a>> {
        let mut all: BTreeMap<_, Series> = BTreeMap::new();
        for node in self.of(role) {
            let (entry, reading) =
                (&self.queues.entries[node.entry], self.layout.places[&node.entry].1);
            for (place, number) in entry.numbers.iter().enumerate() {
                if let Some(number) =
                    number.filter(|_| ![reading.row, reading.col].contains(&place))
                {
                    let series = all.entry((entry.numbers.len(), place)).or_default();
                    series.values.insert(node.entry, (number, entry.step));
                }
            }
        }
        all.into_values().collect()
    }
}

/// 1 for times, -1 for times that count down, and `None` for marks, directions or breaks.
fn unit(series: &Series, ticks: &[Tick]) -> Option<i64> {
    let moving = ticks.iter().filter(|it| it.to.broken == it.from.broken);
    let (growing, level): (Vec<_>, Vec<_>) = moving.partition(|it| it.growth() != 0);
    let unit = growing.first()?.growth().signum();
    let is_steady =
        growing.len() >= level.len() && ticks.iter().all(|it| it.growth().signum() != -unit);
    let is_one_move_deep = ticks.iter().all(|it| it.to.second == 1);
    let is_given_by = |key: fn(&Tick) -> (i64, i64)| {
        let mut values = HashMap::new();
        ticks.iter().all(|it| *values.entry(key(it)).or_insert(it.after) == it.after)
    };
    let is_mark = is_given_by(|it| (it.to.broken.try_into().unwrap_or(0), 0));
    let is_direction = series.table.is_some()
        && ticks.iter().any(|it| it.growth() != ticks[0].growth())
        && is_given_by(|it| (it.to.at.row - it.from.at.row, it.to.at.col - it.from.at.col));
    (is_steady && !is_direction && (!is_mark || is_one_move_deep)).then_some(unit)
}
