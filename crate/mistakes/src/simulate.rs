//! The plain rules, second by second, with one mistake bent into them. It is for small maps.

use gridescape::{
    Board, Cell, CellSet, Hazards, Move, Moves, Outcome, Rules, Second, Size, Thing, World,
};

use crate::Mistake as M;

/// A mistake and its variant, or `None` for a right program.
pub(crate) type Habit = Option<(M, usize)>;

/// What a program believes about one case.
#[derive(Clone, Debug)]
pub struct Run {
    /// The map as it read it.
    pub board: Board,
    /// The world and the reach at each second.
    pub frames: Vec<(World, CellSet)>,
    /// Its answer.
    pub seconds: Option<Second>,
}

impl Run {
    /// The run of each case, by a program that has `habit`.
    #[must_use]
    pub fn all(habit: Option<(M, usize)>, cases: &[Board]) -> Vec<Self> {
        (0..cases.len()).map(|n| Self::new(habit, misread(habit, &cases[n], &cases[..n]))).collect()
    }

    /// The first second at which two runs differ, or else the last of the shorter.
    #[must_use]
    pub fn parts_from(&self, other: &Self) -> Second {
        let pairs = || (0..).zip(self.frames.iter().zip(&other.frames));
        pairs()
            .find(|(_, (ours, theirs))| ours != theirs)
            .or(pairs().last())
            .map_or(0, |pair| pair.0)
    }

    /// The cells in which they differ at that second.
    #[must_use]
    pub fn parting_cells(&self, other: &Self) -> Vec<Cell> {
        let [ours, theirs] = [self, other].map(|run| &run.frames[self.parts_from(other) as usize]);
        let differs = |&cell: &Cell| {
            (ours.0.at(cell), ours.1.contains(cell)) != (theirs.0.at(cell), theirs.1.contains(cell))
        };
        self.board
            .size()
            .cells()
            .filter(|&cell| other.board.size().contains(cell))
            .filter(differs)
            .collect()
    }

    fn new(habit: Habit, board: Board) -> Self {
        let (mistake, size, rules) = (habit.map(|habit| habit.0), board.size(), Rules::new(&board));
        let start = CellSet::from_fn(size, |cell| cell == board.runner());
        let mut visited = start.clone();
        let mut frames = vec![(World::new(&board), start)];
        let timeline = gridescape::Timeline::new(board.clone());
        let mut seconds = None;
        // By then the rocks are gone, and every cell has had its turn.
        for second in (1..).take(size.area() + size.height() + 1) {
            let (now, reach) = &frames[frames.len() - 1];
            let next = next_world(habit, &board, now);
            let hazards = |cell: Cell| -> (Hazards, Hazards) {
                let (mut before, mut after) = (now.at(cell), next.at(cell));
                match mistake {
                    Some(M::TieAllowed) => after.fire = before.fire,
                    Some(M::FireEarly) => after.fire = timeline.hazards(cell, second + 1).fire,
                    Some(M::UnburntBlocked) => {
                        after.fire |=
                            timeline.ignition(cell).is_none() && !board.exits().contains(cell);
                    }
                    Some(M::OnlyRocksBefore) => after.rock = false,
                    Some(M::OnlyRocksAfter) => before.rock = false,
                    _ => {}
                }
                (before, after)
            };
            let mut moved = CellSet::new(size);
            for (from, step) in reach
                .cells()
                .flat_map(|from| steps(mistake, board.moves()).map(move |step| (from, step)))
            {
                // The second variant of forgetting the second lets the runner wait all the same.
                let forgets = mistake == Some(M::VisitedWithoutSecond)
                    && !(habit == Some((M::VisitedWithoutSecond, 1)) && step == Move::Wait);
                match rules.judge(from, step, hazards) {
                    Ok(Outcome::Safe(to)) if forgets && visited.contains(to) => {}
                    Ok(Outcome::Safe(to)) => moved.set(to, true),
                    Ok(Outcome::Escaped(None))
                        if mistake == Some(M::EdgeStartMissed) && from == board.runner() => {}
                    // The second variant of this one asks about the start cell too.
                    Ok(Outcome::Escaped(None))
                        if habit == Some((M::UnburntBlocked, 1))
                            && timeline.ignition(from).is_none() => {}
                    Ok(Outcome::Escaped(exit)) => {
                        moved.set(exit.unwrap_or(from), exit.is_some() || moved.contains(from));
                        seconds = Some(second);
                    }
                    _ => {}
                }
            }
            moved.cells().for_each(|cell| visited.set(cell, true));
            let is_over = seconds.is_some() || moved.is_empty() || (&next, &moved) == (now, reach);
            frames.push((next, moved));
            if is_over {
                break;
            }
        }
        let seconds = match habit {
            Some((M::LastStepUncounted, 0)) => seconds.map(|seconds| seconds - 1),
            Some((M::LastStepUncounted, _)) => seconds.map(|seconds| seconds + 1),
            _ => seconds,
        };
        Self { board, frames, seconds }
    }
}

fn steps(mistake: Option<M>, moves: Moves) -> impl Iterator<Item = Move> {
    moves.with_wait().filter(move |&step| match mistake {
        Some(M::NoWaiting) => step != Move::Wait,
        Some(M::NoDiagonals) => Moves::Four.with_wait().any(|side| side == step),
        Some(M::NoMovingDown) => step.offset().0 <= 0,
        _ => true,
    })
}

fn next_world(habit: Habit, board: &Board, now: &World) -> World {
    let (size, mut next) = (board.size(), now.next(board));
    let beside_fire = |cell, moves: Moves| {
        moves
            .steps()
            .filter_map(|step| size.neighbour(cell, step))
            .any(|side| now.fire.contains(side))
    };
    match habit {
        Some((M::DiagonalFire, _)) => {
            let burns = |cell| {
                !board.walls().contains(cell)
                    && !board.exits().contains(cell)
                    && beside_fire(cell, Moves::Eight)
            };
            next.fire = CellSet::from_fn(size, |cell| now.fire.contains(cell) || burns(cell));
        }
        Some((M::ExitFloods, _)) => {
            for exit in board.exits().cells() {
                next.fire.set(exit, now.fire.contains(exit) || beside_fire(exit, Moves::Four));
            }
        }
        // Moved one by one, each rock is carried off the map. Copied by rows, the top row fills it.
        Some((M::RocksTopFirst, variant)) => {
            next.rocks = CellSet::from_fn(size, |cell| {
                variant == 1 && cell.row > 0 && now.rocks.contains(Cell::new(0, cell.col))
            });
        }
        _ => {}
    }
    next
}

fn misread(habit: Habit, board: &Board, earlier: &[Board]) -> Board {
    let mut read = board.clone();
    match habit {
        Some((M::OneFire, variant)) => {
            let kept = if variant == 0 {
                board.fire().cells().last()
            } else {
                board.fire().cells().next()
            };
            // The others stay where they are, and are as good as walls.
            read.paint(board.fire().cells().filter(|&fire| Some(fire) != kept), Thing::Wall);
        }
        Some((M::LeftoverFire, variant)) => {
            let cases = &earlier[if variant == 0 { earlier.len().saturating_sub(1) } else { 0 }..];
            let fires = cases.iter().flat_map(|case| case.fire().cells());
            read.paint(fires.filter(|&cell| board.get(cell) == Thing::Floor), Thing::Fire);
        }
        Some((M::SidesSwapped, _)) => {
            let size = board.size();
            let swapped = Size::new(size.height(), size.width()).unwrap_or(size);
            read =
                crate::maps::draw(swapped, board.moves(), size.cells().map(|cell| board.get(cell)));
        }
        _ => {}
    }
    read
}
