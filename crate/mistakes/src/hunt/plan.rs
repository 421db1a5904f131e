//! The order of the search. Traps, recipes and sizes take turns, so a program that is slow to start
//! meets fewer maps of every kind, and misses none of the kinds.

use gridescape::{Board, Format};

use super::{Driver, Settings};
use crate::maps::{RandomMaps, Recipe, extremes};
use crate::traps;

/// Their number shares no factor with the number of recipes, so every pair comes up.
const AREAS: [usize; 9] = [12, 36, 100, 20, 64, 900, 30, 9, 200];
/// A tight map takes a solve for each of its cells.
const LARGEST_TIGHT_AREA: usize = 200;
const RUNS_OF_ONE_CASE: usize = 2400;
const RUNS_OF_MANY_CASES: usize = 250;
/// An input has as many cases as would fill this.
const CELLS_IN_A_RUN: usize = 4000;
/// In the page, a program that pays dearly for each case must still get through many runs.
const CASES_IN_A_SHORT_RUN: usize = 25;
const SHORT_RUNS: usize = 600;

pub struct Plan {
    traps: Vec<Vec<Board>>,
    others: Box<dyn Iterator<Item = Vec<Board>>>,
    is_traps_turn: bool,
    has_all_traps: bool,
}

impl Plan {
    pub fn new(Settings { format, driver, seed, .. }: &Settings) -> Self {
        let mut inputs = Vec::new();
        for trap in traps(*format).into_iter().rev() {
            if !inputs.contains(&trap.cases) {
                inputs.push(trap.cases);
            }
        }
        let all_traps = inputs.len();
        let runs = if format.has_case_count() { RUNS_OF_MANY_CASES } else { RUNS_OF_ONE_CASE };
        let others: Box<dyn Iterator<Item = _>> = match driver {
            Driver::Command => Box::new(made_inputs(*format, *seed, usize::MAX).take(runs)),
            Driver::Page => Box::new(
                made_inputs(*format, *seed, CASES_IN_A_SHORT_RUN).take(runs.max(SHORT_RUNS)),
            ),
            Driver::Record(record) => {
                inputs.retain(|trap| record.small.contains(trap));
                Box::new(record.small.clone().into_iter())
            }
        };
        Self {
            has_all_traps: inputs.len() == all_traps,
            traps: inputs,
            others,
            is_traps_turn: false,
        }
    }

    pub const fn has_traps_left(&self) -> bool {
        !self.traps.is_empty() || !self.has_all_traps
    }
}

impl Iterator for Plan {
    type Item = Vec<Board>;

    fn next(&mut self) -> Option<Vec<Board>> {
        self.is_traps_turn = !self.is_traps_turn;
        let trap = self.traps.pop_if(|_| self.is_traps_turn);
        trap.or_else(|| self.others.next())
    }
}

/// Tight and random inputs without end, each of at most `most_cases`.
pub fn made_inputs(
    format: Format,
    seed: u64,
    most_cases: usize,
) -> impl Iterator<Item = Vec<Board>> + use<> {
    let mut maps = RandomMaps::new(format, seed);
    let recipes = Recipe::of(format).iter().cycle();
    let made = AREAS.into_iter().cycle().zip(recipes).map(move |(area, &recipe)| {
        let is_large = area > LARGEST_TIGHT_AREA && !format.judge().has_fixed_corners;
        let recipe = if is_large { Recipe::Random } else { recipe };
        let cases = most_cases.min(format.judge().most_cases).min(CELLS_IN_A_RUN / area);
        (0..cases).map(|_| maps.make(recipe, area)).collect()
    });
    extremes(format).into_iter().map(|board| vec![board]).chain(made)
}
