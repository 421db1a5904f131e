//! Carries a timeline's computed parts between two instances of the same build, such as a worker
//! and its page. It is no stored format, and no part of the crate's API.

use alloc::vec::Vec;

use super::{Timeline, reach::Reach, times::Times};
use crate::{CellSet, Move, Route};

const NO_ROUTE: u32 = u32::MAX;

impl Timeline {
    /// Computes every part, and writes them all down.
    #[doc(hidden)]
    pub fn export(&self) -> Vec<u32> {
        let (route, reach) = (self.route(), self.reach_history());
        let mut words = Vec::from([
            route.map_or(NO_ROUTE, Route::seconds),
            reach.calm,
            reach.last_rocky_change,
            self.end(),
        ]);
        words.extend(
            route.iter().flat_map(|route| route.moves()).map(|step| u32::from(step.digit())),
        );
        let times = [self.ignitions(), &reach.arrival, self.arrivals()]
            .map(|times| times.tiles.as_flattened());
        let sets = reach
            .checkpoints
            .iter()
            .chain([self.best_cells()])
            .map(|set| set.rows(&set.all_rows()));
        words.reserve_exact(3 * times[0].len() + 2 * sets.clone().map(<[u64]>::len).sum::<usize>());
        for times in times {
            words.extend_from_slice(times);
        }
        #[expect(clippy::cast_possible_truncation, reason = "each word goes as two halves")]
        words.extend(sets.flatten().flat_map(|&word| [word as u32, (word >> 32) as u32]));
        words
    }

    /// Takes what [`Timeline::export`] gave for the same map.
    #[doc(hidden)]
    pub fn import(&self, words: &[u32]) -> Option<()> {
        let size = self.board.size();
        let (&[seconds, calm, last_rocky_change, end], mut rest) = words.split_first_chunk()?;
        let digits = rest.split_off(..if seconds == NO_ROUTE { 0 } else { seconds as usize })?;
        let moves = digits.iter().map(|&digit| Move::from_digit(char::from_u32(digit)?));
        let route = Some(Route(moves.collect::<Option<_>>()?)).filter(|_| seconds != NO_ROUTE);
        let mut times = || {
            let tiles = rest.split_off(..crate::search::tiles::Tiling::new(size).count * 64)?;
            Some(Times { size, tiles: tiles.as_chunks().0.to_vec() })
        };
        let (ignition, arrival, first_arrival) = (times()?, times()?, times()?);
        let mut checkpoints = Vec::new();
        while !rest.is_empty() {
            let mut set = CellSet::new(size);
            let words = set.rows_mut(&(0..size.height()));
            let halves = rest.split_off(..2 * words.len())?.as_chunks().0;
            for (word, &[low, high]) in words.iter_mut().zip(halves) {
                *word = u64::from(high) << 32 | u64::from(low);
            }
            checkpoints.push(set);
        }
        let best = checkpoints.pop()?;
        self.best.get_or_init(|| best);
        self.arrival.get_or_init(|| first_arrival);
        self.route.get_or_init(|| route);
        self.end.get_or_init(|| end);
        self.ignition.get_or_init(|| ignition);
        self.reach.get_or_init(|| Reach { checkpoints, calm, last_rocky_change, arrival });
        Some(())
    }
}
