//! How long the runner can stand on the start, and still get out.
//!
//! Whoever can wait `n` seconds can also wait fewer, by standing on as the first moves of the
//! route. So the longest wait is found by halving, with one search from each second that is tried.

use crate::engine::search::period::settled;
use crate::{Board, Cell, Move, Route, Second, Timeline};

/// The longest wait on a map that has a way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wait {
    /// This many seconds, and no more.
    Seconds(Second),
    /// Nothing ever closes the way.
    Forever,
}

/// The most seconds for which the runner can stand on the start and still get out, or `None` if
/// there is no way out at all.
///
/// ```
/// use gridescape::{Wait, longest_wait, read_one};
///
/// assert_eq!(longest_wait(&read_one("*...@E")?.map.board), Some(Wait::Seconds(3)));
/// assert_eq!(longest_wait(&read_one("*#@E")?.map.board), Some(Wait::Forever));
/// assert_eq!(longest_wait(&read_one("@#E")?.map.board), None);
/// # Ok::<(), gridescape::ReadError>(())
/// ```
#[must_use]
pub fn longest_wait(board: &Board) -> Option<Wait> {
    Timeline::new(board.clone()).longest_wait()
}

impl Timeline {
    /// As [`longest_wait`].
    #[must_use]
    pub fn longest_wait(&self) -> Option<Wait> {
        let start = self.board().runner();
        let has_way = |second| self.seconds_from(start, second).is_some();
        if !has_way(0) {
            return None;
        }
        let settled = settled(self.board());
        let mut too_long = match self.caught_standing(start, 0) {
            Some(caught) => caught,
            None if has_way(settled) => return Some(Wait::Forever),
            None => settled,
        };
        // Among blizzards the runner can often wait until the last moment, and a search can take long.
        let (mut enough, mut tried) = (0, too_long.saturating_sub(1));
        while too_long - enough > 1 {
            *if has_way(tried) { &mut enough } else { &mut too_long } = tried;
            tried = enough.midpoint(too_long);
        }
        Some(Wait::Seconds(enough))
    }

    /// The second at which a runner who stands in `cell` from `since` on is caught, if ever.
    #[doc(hidden)]
    #[must_use]
    pub fn caught_standing(&self, cell: Cell, since: Second) -> Option<Second> {
        let board = self.board();
        // A blizzard that ever comes by does so within a lap.
        let laps = board.circling().map(|drift| since + drift.lap(board.size()));
        (since + 1..=laps.fold(settled(board), Ord::max))
            .find(|&second| self.hazards(cell, second).are_deadly())
    }

    /// A best route among those that stand on the start for `seconds` first. The runner must be
    /// able to, as for any wait up to the longest.
    #[doc(hidden)]
    #[must_use]
    pub fn route_after_waiting(&self, seconds: Second) -> Option<Route> {
        let rest = self.route_from(self.board().runner(), seconds)?;
        Some(Route(core::iter::repeat_n(Move::Wait, seconds as usize).chain(rest.0).collect()))
    }
}
