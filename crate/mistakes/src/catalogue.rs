//! The mistakes that people post. [`simulate`](crate::simulate) has what each one does.

use gridescape::{Board, Format, Thing, fewest_seconds};

use crate::maps::RandomMaps;
use crate::{Run, shrink, weight};

/// A small deviation from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
#[expect(missing_docs, reason = "the catalogue below explains each")]
pub enum Mistake {
    TieAllowed,
    FireEarly,
    UnburntBlocked,
    OneFire,
    DiagonalFire,
    EdgeStartMissed,
    LastStepUncounted,
    SidesSwapped,
    LeftoverFire,
    ExitFloods,
    NoWaiting,
    NoDiagonals,
    NoMovingDown,
    VisitedWithoutSecond,
    OnlyRocksBefore,
    OnlyRocksAfter,
    RocksTopFirst,
}

use Mistake as M;

#[rustfmt::skip]
const CATALOGUE: [(Mistake, &str, &str); 17] = [
    (M::TieAllowed, "A tie with the fire is allowed",
        "The runner enters a cell in the very second in which it ignites. Spread the fire before the runner moves, or compare the times with < instead of <=."),
    (M::FireEarly, "The fire is one second early",
        "A cell counts as burning a second before it does. Start the fire's clock and the runner's at the same number, and spread the fire once a second."),
    (M::UnburntBlocked, "Cells that never burn are blocked",
        "A cell that the fire never reaches keeps its initial time, 0 or -1, which looks like burning already. Start fire times at infinity, or test for the marker."),
    (M::OneFire, "Only one fire is kept",
        "A map can have many fires, or none. Put every one of them in the queue before the search starts."),
    (M::DiagonalFire, "The fire spreads diagonally",
        "Fire takes only its four side neighbours. Check the direction table that it uses."),
    (M::EdgeStartMissed, "A start on the edge is missed",
        "The border is tested only when a cell is entered, and the start never is. Test it when a cell leaves the queue."),
    (M::LastStepUncounted, "The step off the map is miscounted",
        "Leaving the map takes one more second than reaching its border. Check which of the two the problem asks for."),
    (M::SidesSwapped, "Width and height are swapped",
        "The size line is read in the wrong order, which square samples hide. Check which number comes first in this problem."),
    (M::LeftoverFire, "Fire is left over from the case before",
        "The fires of one case are still in the queue when the next begins. Clear every queue and array for each case."),
    (M::ExitFloods, "The water floods the exit",
        "Water never enters the exit. Let it spread only into empty cells."),
    (M::NoWaiting, "The runner cannot wait",
        "Standing still is a move, and sometimes the only safe one. Add (0, 0) to the direction table."),
    (M::NoDiagonals, "The runner has no diagonal moves",
        "The runner has eight neighbours here, not four. Add the diagonals to the direction table."),
    (M::NoMovingDown, "The runner never moves down",
        "Going down with the rocks can be the only way to reach a gap. Keep all nine moves."),
    (M::VisitedWithoutSecond, "Visited is kept without the second",
        "A cell that was useless earlier can be the only safe one later. Mark (row, column, second) as visited, or clear the marks each second."),
    (M::OnlyRocksBefore, "Only the rocks before the drop are checked",
        "A rock that falls on the runner goes unnoticed. The cell must be free after the rocks drop, too."),
    (M::OnlyRocksAfter, "Only the rocks after the drop are checked",
        "The runner walks into a rock that is about to drop away. The runner moves first, so the cell must be free now, too."),
    (M::RocksTopFirst, "The rocks are moved top row first",
        "Moving rows in place from the top carries the same rock down again and again. Go from the bottom row up."),
];

impl Mistake {
    /// The mistakes that can show in the answers of `format`.
    pub fn of(format: Format) -> impl Iterator<Item = Self> {
        let has = move |thing| format.symbol(thing).is_some();
        CATALOGUE.iter().map(|entry| entry.0).filter(move |mistake| match mistake {
            M::TieAllowed | M::FireEarly | M::UnburntBlocked | M::OneFire | M::DiagonalFire => {
                has(Thing::Fire)
            }
            M::EdgeStartMissed | M::LastStepUncounted => has(Thing::Fire) && !has(Thing::Exit),
            M::SidesSwapped => has(Thing::Fire) && format != Format::Native,
            M::LeftoverFire => format.has_case_count(),
            M::ExitFloods => has(Thing::Fire) && has(Thing::Exit),
            _ => has(Thing::Rock),
        })
    }

    /// A short name.
    #[must_use]
    pub const fn name(self) -> &'static str {
        CATALOGUE[self as usize].1
    }

    /// What goes wrong, and what to do about it.
    #[must_use]
    pub const fn explanation(self) -> &'static str {
        CATALOGUE[self as usize].2
    }

    /// The number of ways in which people make it, such as keeping the first fire or the last.
    pub(crate) const fn variants(self) -> usize {
        match self {
            M::OneFire
            | M::UnburntBlocked
            | M::LeftoverFire
            | M::RocksTopFirst
            | M::LastStepUncounted
            | M::VisitedWithoutSecond => 2,
            _ => 1,
        }
    }

    /// Whether a program with this mistake gets any of these cases wrong.
    #[must_use]
    pub fn shows_on(self, format: Format, cases: &[Board]) -> bool {
        let runs = Run::all(Some((self, 0)), cases);
        runs.iter().zip(cases).any(|(run, board)| {
            format.verdict(run.seconds) != format.verdict(fewest_seconds(board))
        })
    }

    /// The smallest input that a seeded search finds to expose it.
    #[must_use]
    pub fn example(self, format: Format) -> Vec<Board> {
        let mut maps = RandomMaps::new(format, 0);
        let length = if self == M::LeftoverFire { 2 } else { 1 };
        let mut best: Option<Vec<Board>> = None;
        let mut found = 0;
        for attempt in 0..20_000 {
            let limit = best.as_ref().map_or(9 + attempt / 20, |best| weight(best).1 / length);
            let cases: Vec<_> = (0..length).map(|_| maps.with_area_up_to(limit)).collect();
            if self.shows_on(format, &cases) {
                let small = shrink(format, cases, |cases| self.shows_on(format, cases));
                best = best.into_iter().chain([small]).min_by_key(|cases| weight(cases));
                found += 1;
            }
            if found >= 3 && attempt >= 400 || found > 0 && attempt >= 2000 || found >= 12 {
                break;
            }
        }
        best.unwrap_or_default()
    }
}
