//! A runner that steps wrongly among rocks may only be misled by its own map of them. The line to
//! show is then the one that moved the rocks.

use gridescape::{Cell, Second};

use super::finding::{Departure, SearchError};
use super::reading::Reading;
use super::search::Searches;
use super::tables::Table;

impl Searches<'_> {
    /// The write that left the program's rocks as they are at no second, in the cell of `departure`.
    pub(super) fn wrong_rocks_behind(&self, departure: &Departure) -> Option<Departure> {
        let cell = departure.cell.on(self.board())?;
        let first_take = self.visits.first()?.0.steps.start;
        let alive = |step| {
            self.layout
                .tables
                .iter()
                .filter(move |it| it.0.shape.len() == 2 && it.0.steps.contains(&step))
        };
        alive(departure.step).find_map(|&(table, reading)| {
            let &(start, _) = alive(first_take).find(|it| it.0.name == table.name)?;
            let source = self.board().rocks().cells().next()?;
            let rock = *start.initial.get(&*reading.index(source.into(), 2))?;
            let rocks = |table, step| self.cells_with(table, reading, step, rock);
            let truth =
                |second: Second| self.timeline.world(second).rocks.cells().collect::<Vec<_>>();
            let is_at_start = rocks(start, start.steps.start) == truth(0);
            let now = rocks(table, departure.step);
            let is_true_once = (0..=departure.second + 1).any(|second| now == truth(second));
            let has_rock = now.contains(&cell);
            let is_wrong_at = |&second: &Second| truth(second).contains(&cell) != has_rock;
            let second = [departure.second, departure.second.checked_sub(1)?]
                .into_iter()
                .find(is_wrong_at)?;
            let writes = table.writes_in(&(first_take..departure.step));
            let own = writes.iter().rfind(|it| reading.of_index(it.index) == Some(departure.cell));
            let step = own.or(writes.last())?.step;
            let (table, error) =
                (Some(table.name.to_owned()), SearchError::WrongRocks { has_rock });
            (is_at_start && !is_true_once).then(|| Departure {
                step,
                second,
                table,
                error,
                ..departure.clone()
            })
        })
    }

    fn cells_with(&self, table: &Table, reading: Reading, step: usize, value: &str) -> Vec<Cell> {
        let values = table.after(step);
        let has_value = |&cell: &Cell| values.get(&*reading.index(cell.into(), 2)) == Some(&value);
        self.board().size().cells().filter(has_value).collect()
    }
}
