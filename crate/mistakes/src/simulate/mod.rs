//! What a program with one mistake believes, second by second. It is for small maps.

mod habit;
mod plain;
mod queues;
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
    /// Its answer.
    pub seconds: Option<Second>,
}

impl Run {
    /// The run of each case, by a program that has `habit`, or with `None`, by a right one.
    #[must_use]
    pub fn all(habit: Option<Habit>, cases: &[Board]) -> Vec<Self> {
        if let Some(mut queues) = habit.and_then(Queues::new) {
            return cases.iter().map(|board| queues.run(board)).collect();
        }
        let variant = habit.map(|habit| habit.variant);
        cases.iter().map(|board| plain::run(habit, misread(variant, board))).collect()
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
}

/// What such a program says to each case, in the form of [`Format::verdict`].
#[must_use]
pub fn verdicts(format: Format, habit: Option<Habit>, cases: &[Board]) -> Vec<String> {
    let mut verdicts: Vec<_> =
        Run::all(habit, cases).iter().map(|run| format.verdict(run.seconds)).collect();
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
