//! The order of the search. Traps, recipes and sizes take turns, so a program that is slow to start
//! meets fewer maps of every kind, and misses none of the kinds.

use gridescape::{Board, Format};

use crate::maps::{RandomMaps, Recipe};
use crate::traps;

/// Their number shares no factor with the number of recipes, so every pair comes up.
const AREAS: [usize; 9] = [12, 36, 100, 20, 64, 900, 30, 9, 200];
/// A tight map takes a solve for each of its cells.
const LARGEST_TIGHT_AREA: usize = 200;
const RUNS_OF_ONE_CASE: usize = 2400;
const RUNS_OF_MANY_CASES: usize = 250;
/// An input has as many cases as would fill this.
const CELLS_IN_A_RUN: usize = 4000;

pub struct Plan {
    format: Format,
    maps: RandomMaps,
    traps: Vec<Vec<Board>>,
    is_traps_turn: bool,
    runs_made: usize,
}

impl Plan {
    pub fn new(format: Format, seed: u64) -> Self {
        let mut inputs = Vec::new();
        for trap in traps(format).into_iter().rev() {
            if !inputs.contains(&trap.cases) {
                inputs.push(trap.cases);
            }
        }
        let maps = RandomMaps::new(format, seed);
        Self { format, maps, traps: inputs, is_traps_turn: false, runs_made: 0 }
    }

    pub const fn has_traps_left(&self) -> bool {
        !self.traps.is_empty()
    }

    fn made_input(&mut self) -> Option<Vec<Board>> {
        let most_cases = self.format.judge().most_cases;
        let run = self.runs_made;
        if run == if most_cases > 1 { RUNS_OF_MANY_CASES } else { RUNS_OF_ONE_CASE } {
            return None;
        }
        self.runs_made += 1;
        let recipes = Recipe::of(self.format);
        let area = AREAS[run % AREAS.len()];
        let recipe = if area > LARGEST_TIGHT_AREA && !self.format.judge().has_fixed_corners {
            Recipe::Random
        } else {
            recipes[run % recipes.len()]
        };
        let cases = most_cases.min(CELLS_IN_A_RUN / area);
        Some((0..cases).map(|_| self.maps.make(recipe, area)).collect())
    }
}

impl Iterator for Plan {
    type Item = Vec<Board>;

    fn next(&mut self) -> Option<Vec<Board>> {
        self.is_traps_turn = !self.is_traps_turn;
        if self.is_traps_turn && self.has_traps_left() {
            self.traps.pop()
        } else {
            self.made_input()
        }
    }
}
