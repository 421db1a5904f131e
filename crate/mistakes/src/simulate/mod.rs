//! What a program with one mistake believes, second by second. It is for small maps.

mod bent;
mod habit;
mod plain;
mod question;
mod queues;
mod route;
pub mod textbook;
mod world;

use gridescape::{Board, Cell, CellSet, Format, Second, Size, Thing, World};

use crate::Variant as V;
use crate::maps::draw;
pub use habit::Habit;
use queues::Queues;

/// What a program believes about one case.
#[derive(Clone, Debug)]
pub struct Run {
    /// The map as it read it.
    pub board: Board,
    /// The world and the reach at each second.
    pub frames: Vec<(World, CellSet)>,
    /// When it believes that the runner is out, after any wait or further legs.
    pub seconds: Option<Second>,
    /// What it says, in the form of [`right_verdict`](crate::right_verdict).
    pub answer: String,
}

impl Run {
    /// The run of each case, by a program that has `habit`, or with `None`, by a right one.
    #[must_use]
    pub fn all(format: Format, habit: Option<Habit>, cases: &[Board]) -> Vec<Self> {
        if let Some(mut queues) = habit.and_then(Queues::new) {
            return cases.iter().map(|board| queues.run(format, board)).collect();
        }
        let variant = habit.map(|habit| habit.variant);
        cases.iter().map(|board| question::run(format, habit, misread(variant, board))).collect()
    }

    /// The second at which it gives its answer, or runs out of cells.
    #[must_use]
    pub fn end(&self) -> Second {
        self.seconds
            .unwrap_or_else(|| Second::try_from(self.frames.len() - 1).unwrap_or(Second::MAX))
    }

    /// The world and the reach at `second`. After the last frame, nothing moves.
    #[must_use]
    pub fn frame(&self, second: Second) -> &(World, CellSet) {
        &self.frames[(second as usize).min(self.frames.len() - 1)]
    }

    /// The first second at which two runs differ, or else the last of the shorter.
    #[must_use]
    pub fn parts_from(&self, other: &Self) -> Second {
        let end = self.end().min(other.end());
        (0..end).find(|&second| self.frame(second) != other.frame(second)).unwrap_or(end)
    }

    /// The cells in which they differ at that second.
    #[must_use]
    pub fn parting_cells(&self, other: &Self) -> Vec<Cell> {
        let [ours, theirs] = [self, other].map(|run| run.frame(self.parts_from(other)));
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
}

/// What such a program says to each case, in the form of [`right_verdict`](crate::right_verdict).
#[must_use]
pub fn verdicts(format: Format, habit: Option<Habit>, cases: &[Board]) -> Vec<String> {
    let mut verdicts: Vec<_> =
        Run::all(format, habit, cases).into_iter().map(|run| run.answer).collect();
    if habit.is_some_and(|habit| habit.variant == V::FirstCaseOnly) {
        verdicts.iter_mut().skip(1).for_each(String::clear);
    }
    verdicts
}

fn misread(variant: Option<V>, board: &Board) -> Board {
    let size = board.size();
    let with_one_fire = |kept: Option<Cell>| {
        // The others stay where they are, and are as good as walls.
        let mut read = board.clone();
        read.paint(board.fire().cells().filter(|&fire| Some(fire) != kept), Thing::Wall);
        read
    };
    match variant {
        Some(V::FirstFireOnly) => with_one_fire(board.fire().cells().next()),
        Some(V::LastFireOnly) => with_one_fire(board.fire().cells().last()),
        Some(V::ExitNeverBurns) => {
            let mut read = board.clone();
            read.set_exits_burn(false);
            read
        }
        Some(V::SidesSwapped) => {
            let swapped = Size::new(size.height(), size.width()).unwrap_or(size);
            draw(swapped, board.moves(), size.cells().map(|cell| board.get(cell)))
        }
        _ => board.clone(),
    }
}

fn first_frame(board: &Board) -> (World, CellSet) {
    (World::new(board), CellSet::from_fn(board.size(), |cell| cell == board.runner()))
}
