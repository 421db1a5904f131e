//! Holds a table of times, as a debug print wrote it, against the true one.

use gridescape::{Cell, Second, Size, Timeline};

/// Which table it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// The second at which each cell ignites.
    Ignition,
    /// The runner's first arrival in each cell.
    Arrival,
}

/// A cell whose time is wrong. Both times are counted as the table counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify), tsify(missing_as_null))]
pub struct Difference {
    /// Where.
    pub cell: Cell,
    /// The table's time, unless it says "never".
    pub found: Option<Second>,
    /// The true time, unless that is never.
    pub expected: Option<Second>,
}

/// The cells that differ, earliest first, or `None` if the text has no table of the map's size.
///
/// Times may count from 0 or 1. Whatever is no plausible time means "never". Walls are not
/// compared, nor are the cells that a search which stops at the answer has not come to.
#[must_use]
pub fn compare(timeline: &Timeline, table: Table, text: &str) -> Option<Vec<Difference>> {
    let (board, size) = (timeline.board(), timeline.board().size());
    let truth = |cell| {
        if table == Table::Ignition { timeline.ignition(cell) } else { timeline.arrival(cell) }
    };
    let numbers: Vec<Option<Second>> =
        entries(text, size)?.iter().map(|entry| entry.parse().ok()).collect();
    let latest = size.cells().filter_map(truth).max().unwrap_or(0);
    // An "infinity" is far beyond every true time, or stands alone above them.
    let largest = numbers
        .iter()
        .flatten()
        .copied()
        .max()
        .filter(|&largest| largest > latest + 2 && !numbers.contains(&Some(largest - 1)));
    let is_time = |number: &Second| {
        Some(*number) != largest && *number as usize <= size.area() + size.height()
    };
    let unvisited_from = timeline.seconds().map_or(Second::MAX, |answer| answer - 1);

    let differences = |base: Second| -> Vec<Difference> {
        let differ = |(cell, number): (Cell, &Option<Second>)| {
            let expected = truth(cell).map(|second| second + base);
            let found = number.filter(is_time).filter(|&number| number > 0 || expected == Some(0));
            let is_unvisited =
                found.is_none() && expected > Some(unvisited_from.saturating_add(base));
            (found != expected && !is_unvisited && !board.walls().contains(cell))
                .then_some(Difference { cell, found, expected })
        };
        size.cells().zip(&numbers).filter_map(differ).collect()
    };
    let mut fewest = [0, 1].map(differences).into_iter().min_by_key(Vec::len)?;
    fewest.sort_by_key(|difference| difference.found.into_iter().chain(difference.expected).min());
    Some(fewest)
}

/// The table's entries in reading order. Lines of another length, such as labels, are passed over.
fn entries(text: &str, size: Size) -> Option<Vec<&str>> {
    fn words(line: &str) -> Vec<&str> {
        line.split(|c: char| c.is_whitespace() || ",;|/[](){}'\"".contains(c))
            .filter(|word| !word.is_empty())
            .collect()
    }
    fn letters(line: &str) -> Vec<&str> {
        line.trim().split_inclusive(|_| true).collect()
    }
    let (width, height) = (size.width(), size.height());
    let rows_of = |split: fn(&str) -> Vec<&str>, margin: usize| {
        let rows: Vec<_> =
            text.lines().map(split).filter(|row| row.len() == width + 2 * margin).collect();
        let inner =
            rows.iter().skip(margin).take(height).flat_map(|row| row[margin..][..width].to_vec());
        (rows.len() == height + 2 * margin).then(|| inner.collect())
    };
    let all_in_one = || Some(words(text)).filter(|words| words.len() == size.area());
    rows_of(words, 0)
        .or_else(|| rows_of(words, 1))
        .or_else(all_in_one)
        .or_else(|| rows_of(letters, 0))
}
