use std::fmt;

use gridescape::{Board, Cell, Game, Move, Moves, Status, Timeline};

use crate::maps::is_on_edge;

const LETTERS: [(char, Move); 4] =
    [('U', Move::Up), ('D', Move::Down), ('L', Move::Left), ('R', Move::Right)];

/// Why a path is refused. Steps are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(tag = "kind", rename_all = "camelCase"))]
#[expect(missing_docs, reason = "each message documents its variant and fields")]
pub enum PathFlaw {
    NoLength,
    Letter { step: usize },
    LengthDiffers { stated: usize, steps: usize },
    TooLong { steps: usize, most: usize },
    Wall { step: usize, from: Cell },
    Caught { step: usize, cell: Cell },
    LeavesMap { step: usize },
    EndsInside { cell: Cell },
}

impl fmt::Display for PathFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoLength => write!(f, "the length of the path is missing"),
            Self::Letter { step } => write!(f, "step {step} of the path is not U, D, L or R"),
            Self::LengthDiffers { stated, steps } => {
                write!(f, "the length is given as {stated}, and the path's length is {steps}")
            }
            Self::TooLong { steps, most } => {
                write!(f, "the path has {steps} steps, and at most {most} are allowed")
            }
            Self::Wall { step, from } => {
                write!(f, "step {step} of the path, from {from}, runs into a wall")
            }
            Self::Caught { step, cell } => {
                write!(f, "step {step} of the path enters {cell}, where the runner is caught")
            }
            Self::LeavesMap { step } => {
                write!(f, "step {step} leaves the map, and the path must end on the border")
            }
            Self::EndsInside { cell } => {
                write!(f, "the path ends at {cell}, which is not on the border")
            }
        }
    }
}

/// The judge takes any safe path to the border that has no more steps than the map has cells.
pub fn check(board: &Board, length: &str, letters: &str) -> Result<(), PathFlaw> {
    let stated = length.parse().map_err(|_| PathFlaw::NoLength)?;
    let moves = (1..).zip(letters.chars()).map(|(step, letter)| {
        LETTERS.iter().find(|pair| pair.0 == letter).ok_or(PathFlaw::Letter { step })
    });
    let moves = moves.collect::<Result<Vec<_>, _>>()?;
    let steps = moves.len();
    let most = board.size().area();
    if steps != stated {
        return Err(PathFlaw::LengthDiffers { stated, steps });
    }
    if steps > most {
        return Err(PathFlaw::TooLong { steps, most });
    }
    let mut game = Game::new(board.clone());
    for (step, &(_, direction)) in (1..).zip(moves) {
        let from = game.state().cell;
        let state = game.step(direction).map_err(|_| PathFlaw::Wall { step, from })?;
        match state.status {
            Status::Running => {}
            Status::Caught => return Err(PathFlaw::Caught { step, cell: state.cell }),
            Status::Escaped => return Err(PathFlaw::LeavesMap { step }),
        }
    }
    let cell = game.state().cell;
    if is_on_edge(board.size(), cell) { Ok(()) } else { Err(PathFlaw::EndsInside { cell }) }
}

/// The letters of up to `most` shortest paths. With fire alone, each cell of one is a first arrival.
pub fn shortest(board: &Board, most: usize) -> Vec<String> {
    let timeline = Timeline::new(board.clone());
    let Some(steps) = timeline.seconds().map(|seconds| seconds - 1) else { return Vec::new() };
    let size = board.size();
    let mut paths = Vec::new();
    let mut unfinished: Vec<_> = (size.cells())
        .filter(|&cell| is_on_edge(size, cell) && timeline.arrival(cell) == Some(steps))
        .map(|cell| (cell, steps, String::new()))
        .collect();
    while let Some((cell, second, rest)) = unfinished.pop().filter(|_| paths.len() < most) {
        let Some(earlier) = second.checked_sub(1) else {
            paths.push(rest);
            continue;
        };
        for from in Moves::Four.steps().filter_map(|step| size.neighbour(cell, step)) {
            let leads_here = |pair: &&(char, Move)| size.neighbour(from, pair.1) == Some(cell);
            if timeline.arrival(from) == Some(earlier) {
                let letters = LETTERS.iter().filter(leads_here);
                unfinished
                    .extend(letters.map(|(letter, _)| (from, earlier, format!("{letter}{rest}"))));
            }
        }
    }
    paths
}
