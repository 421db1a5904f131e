//! The search has two phases.
//!
//! While hazards drift, a cell can be deadly now and safe later, so the state is (cell, second):
//! [`sweep`] moves the whole reach on, a second at a time. Rocks are gone after `height` seconds.
//! From then on waiting never helps and first arrivals are enough: [`flood`] races the runner
//! against the fire. A map with nothing that drifts starts there, and one with blizzards never
//! gets there: its sweep goes on until [`period`] finds it repeating itself.
//!
//! A runner who may break walls has a search of its own, in [`breaking`].

mod blizzards;
pub(crate) mod breaking;
pub(crate) mod checkpoints;
mod corridors;
pub(crate) mod flood;
mod front;
pub(crate) mod goal;
pub(crate) mod period;
mod retrace;
pub(crate) mod sweep;
mod thin;
pub(crate) mod tiles;

use alloc::vec::Vec;

use crate::{Board, Cell, CellSet, Plane, Route, Second};
use breaking::{Breaking, Extent};
use checkpoints::Checkpoints;
use flood::{Flood, Spreading};
use goal::Goal;
use period::Repetition;
use retrace::Footprints;
use sweep::{Layer, Sweep, Terrain};

/// The fewest seconds in which the runner gets out, or `None` if there is no way.
///
/// On a map with no runner, it is the second by which every cell but the walls burns, or `None`
/// if one never does.
///
/// Faster than [`solve`], and it needs less memory.
#[must_use]
pub fn fewest_seconds(board: &Board) -> Option<Second> {
    if !board.has_runner {
        seconds_to_cover(board)
    } else if board.needs_breaking_search() {
        Breaking::search(board, Extent::Answer).seconds()
    } else {
        first_phase(board, None, |_| {}).finish().map(|finish| finish.seconds_to_out(board))
    }
}

fn seconds_to_cover(board: &Board) -> Option<Second> {
    let (mut last, mut flood) = (0, Flood::of_fire(board));
    flood.watch(&mut |second, patch| last = if patch.bits == 0 { last } else { second });
    (!flood.has_free_cells() && (board.exits_burn || board.exits().is_empty())).then_some(last)
}

/// A route with the fewest seconds, or `None` if there is no way, or no runner.
///
/// The same map gives the same route on every platform.
///
/// ```
/// let case = gridescape::read_one("moves: 8\n..E\n@#.")?;
/// assert_eq!(gridescape::solve(&case.map.board).unwrap().to_string(), "96");
/// # Ok::<(), gridescape::ReadError>(())
/// ```
#[must_use]
pub fn solve(board: &Board) -> Option<Route> {
    solve_by(board, Spreading::Measured)
}

/// For tests, which hold each way of spreading to the others.
#[must_use]
pub fn solve_by(board: &Board, spreading: Spreading) -> Option<Route> {
    if !board.has_runner {
        return None;
    }
    if board.needs_breaking_search() {
        return Breaking::search(board, Extent::Route).route();
    }
    let mut checkpoints = Checkpoints::new(board);
    let keep = |sweep: &Sweep| checkpoints.offer(sweep.second, || sweep.clone());
    let mut backwards = Vec::new();
    let midway = match first_phase(board, None, keep) {
        Swept::Over(finish) => {
            backwards.extend(finish?.last_move(board));
            finish?
        }
        Swept::Calm(mut flood) => {
            flood.spreading = spreading;
            let (calm, mut prints) = (flood.second, Footprints::new(board.size()));
            let finish = flood.run(|second, patch| prints.mark(second, patch))?;
            backwards.extend(finish.last_move(board));
            prints.retrace(board.moves, finish, calm, &mut backwards)
        }
    };
    retrace::through_sweep(board, checkpoints, midway, &mut backwards);
    backwards.reverse();
    Some(Route(backwards))
}

/// Where a search ends that starts from any cell of `reach`, instead of the runner's.
pub(crate) fn from_reach(board: &Board, reach: CellSet) -> Option<Position> {
    first_phase(board, Some(reach), |_| {}).finish()
}

/// On a map with blizzards: the second at which the runner can be at each stop in turn, as far as
/// there is a way. An exit is a cell like any other here.
pub(crate) fn seconds_at_stops(board: &Board, stops: &[Cell]) -> Vec<Second> {
    let mut sweep = Sweep::new(board);
    let mut terrain = Terrain::new(board);
    let leg = |&stop: &Cell| {
        let stop = CellSet::of(board.size(), stop);
        sweep_to(&Goal::of(stop.clone()), board, &mut sweep, &mut terrain, |_| {})?;
        sweep.reach = Layer::new(stop);
        Some(sweep.second)
    };
    stops.iter().map_while(leg).collect()
}

/// The runner in a cell at a second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position {
    pub cell: Cell,
    pub second: Second,
}

enum Swept {
    /// The runner is on an exit, is about to step off the map, or has no way.
    Over(Option<Position>),
    /// The rocks are gone, and the flood takes over.
    Calm(Flood),
}

impl Swept {
    fn finish(self) -> Option<Position> {
        match self {
            Self::Over(finish) => finish,
            Self::Calm(mut flood) => flood.run(flood::unobserved),
        }
    }
}

fn first_phase(board: &Board, reach: Option<CellSet>, observe: impl FnMut(&Sweep)) -> Swept {
    if reach.is_none() && !board.has(Plane::Rocks) && !board.has_blizzards() {
        return Swept::Calm(Flood::race(board, None).towards_goal(board));
    }
    let mut sweep = Sweep::new(board);
    if let Some(reach) = reach {
        sweep.reach = Layer::new(reach);
    }
    match sweep_to(&Goal::new(board), board, &mut sweep, &mut Terrain::new(board), observe) {
        None if sweep.is_alive() && !board.has_blizzards() => {
            Swept::Calm(Flood::race(board, Some(&sweep)).towards_goal(board))
        }
        finish => Swept::Over(finish),
    }
}

/// Sweeps until the reach meets `goal`, or there is no more for a sweep to do.
fn sweep_to(
    goal: &Goal,
    board: &Board,
    sweep: &mut Sweep,
    terrain: &mut Terrain,
    mut observe: impl FnMut(&Sweep),
) -> Option<Position> {
    let mut repetition = Repetition::new(board, sweep.second);
    loop {
        if let Some(cell) = goal.met_by(sweep) {
            return Some(Position { cell, second: sweep.second });
        }
        if !repetition.go_on(sweep) {
            return None;
        }
        observe(sweep);
        sweep.advance(terrain);
    }
}
