//! A small input for each variant, found by a seeded search: small, but not proven least.

use std::sync::OnceLock;

use gridescape::{Board, Format, Reader, Thing, fewest_seconds};

use super::Variant;
use crate::maps::{RandomMaps, Recipe, holds, is_legal};
use crate::{Run, Weight, right_verdict, shrink};

/// Maps that a search meets too rarely. On this one the runner must come back to a cell.
const STORED: [&str; 1] =
    ["........\n.####...\n........\n....#...\n###.....\n........\n........\n........"];

const MOST_DRAWS: usize = 5000;
/// Shrinking gets stuck, so it starts from several maps.
const STARTS: usize = 4;
/// Once a variant has one start, it gets this many draws for the others.
const DRAWS_FOR_STARTS: usize = 150;

/// An input that a program with this variant gets wrong.
#[derive(Clone, Debug)]
pub struct Trap {
    /// What it catches.
    pub variant: Variant,
    /// The input's cases.
    pub cases: Vec<Board>,
}

/// A trap for each of the format's variants.
#[must_use]
pub fn traps(format: Format) -> Vec<Trap> {
    static FOUND: [OnceLock<Vec<Trap>>; Format::ALL.len()] = [const { OnceLock::new() }; _];
    FOUND[format as usize].get_or_init(|| search(format)).clone()
}

fn search(format: Format) -> Vec<Trap> {
    let mut pool = Pool::new(format);
    let trap = |variant| Some(Trap { variant, cases: pool.smallest_for(variant)? });
    Variant::of(format).into_iter().filter_map(trap).collect()
}

impl Variant {
    /// Whether a judge must refuse what a program with this variant says to these cases.
    #[must_use]
    pub fn shows_on(self, format: Format, cases: &[Board]) -> bool {
        let is_refused = |(run, board): (&Run, &Board)| match (run.seconds, fewest_seconds(board)) {
            (Some(believed), Some(least)) if format.wants_path() => believed < least,
            _ => run.answer != right_verdict(format, board),
        };
        match self {
            Self::CountLineUnread => true,
            Self::FirstCaseOnly => cases.len() > 1,
            Self::MisspeltWord => cases.iter().any(|board| fewest_seconds(board).is_none()),
            _ => Run::all(format, Some(self.into()), cases).iter().zip(cases).any(is_refused),
        }
    }

    const fn cases_needed(self) -> usize {
        if matches!(self, Self::LeftoverFire | Self::StaleVisited | Self::FirstCaseOnly) {
            2
        } else {
            1
        }
    }
}

/// Maps that are drawn once, as they are needed, and serve every variant.
struct Pool {
    format: Format,
    maps: RandomMaps,
    boards: Vec<Board>,
}

impl Pool {
    fn new(format: Format) -> Self {
        let stored =
            STORED.iter().filter_map(|text| Reader::reread(text.as_bytes(), Format::Falling).ok());
        let fits = |board: &Board| holds(format, Thing::Rock) && is_legal(format, board);
        let boards = stored.map(|map| map.board).filter(fits).collect();
        Self { format, maps: RandomMaps::new(format, 0), boards }
    }

    fn smallest_for(&mut self, variant: Variant) -> Option<Vec<Board>> {
        let format = self.format;
        let mut found = Vec::new();
        for draw in 0..MOST_DRAWS {
            let cases = self.cases(draw, variant.cases_needed());
            if variant.shows_on(format, cases) {
                found.push(shrink(format, cases.to_vec(), |cases| variant.shows_on(format, cases)));
            }
            if found.len() == STARTS || !found.is_empty() && draw >= DRAWS_FOR_STARTS {
                break;
            }
        }
        found.into_iter().min_by_key(|cases| Weight::of(cases))
    }

    fn cases(&mut self, first: usize, count: usize) -> &[Board] {
        while self.boards.len() < first + count {
            let draw = self.boards.len();
            let recipes = Recipe::of(self.format);
            let area = (9 + draw / 8).min(36);
            self.boards.push(self.maps.make(recipes[draw % recipes.len()], area));
        }
        &self.boards[first..first + count]
    }
}
