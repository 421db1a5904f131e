//! What a program believes about a case: its answer and, if asked for, a picture of each second.

use super::search::Leftovers;
use super::{Program, Search, Start};
use crate::problems::problem::Escape;
use crate::{Board, Cell, CellSet, Format, Move, Second, Timeline, World};

/// One second, as a program believes it to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub world: World,
    pub reach: CellSet,
}

#[derive(Clone, Debug)]
pub struct Run {
    /// The map as it was read.
    pub board: Board,
    /// Each second, or only the last if the simulator does not record.
    pub frames: Vec<Frame>,
    /// When it believes that the runner is out.
    pub seconds: Option<Second>,
    /// The same, which a miscount can take below 0.
    pub count: Option<i64>,
    /// How the runner gets out, if that is a route at all.
    pub route: Option<Vec<Move>>,
    /// What it prints, without a label or a path.
    pub answer: String,
}

/// Runs one program on one input.
pub struct Simulator<'a> {
    program: &'a Program,
    /// The name of the program's fault, for one that lies between searches.
    pub fault: &'a str,
    is_recording: bool,
    leftovers: Leftovers,
}

impl<'a> Simulator<'a> {
    pub fn new(program: &'a Program, fault: &'a str, is_recording: bool) -> Self {
        Self { program, fault, is_recording, leftovers: Leftovers::default() }
    }

    /// A run for each case.
    pub fn run(mut self, format: Format, cases: &[Board]) -> Vec<Run> {
        let program = self.program;
        let run = |board| {
            format.family().simulate(format, &mut self, &format.anchored((program.read)(board)))
        };
        let mut runs: Vec<_> = cases.iter().map(run).collect();
        if program.stops_after_one_case {
            runs.iter_mut().skip(1).for_each(|run| run.answer.clear());
        }
        runs
    }

    /// One search, and its answer in the problem's words.
    pub fn answer(&mut self, format: Format, board: &Board) -> Run {
        let run = self.search(board, Start::new(board));
        let counts_cells = format.problem().wording.escape == Escape::Cells;
        let answer = match (run.count, self.program.no_way) {
            (Some(count @ ..0), _) => (count + i64::from(counts_cells)).to_string(),
            (None, Some(word)) => word.to_owned(),
            _ => format.verdict(run.seconds),
        };
        Run { answer, ..run }
    }

    /// One search. The caller words its answer.
    pub fn search(&mut self, board: &Board, start: Start) -> Run {
        let timeline = Timeline::new(board.clone());
        let first_second = start.second;
        let mut search = Search::new(self.program, &timeline, start);
        search.inherit(&mut self.leftovers);
        let reach = timeline.reach(0);
        let mut frames = vec![Frame { world: search.world(), reach }];
        let mut goes_on = search.play_second();
        while goes_on {
            let second = search.second();
            goes_on = search.play_second();
            if !goes_on {
                search.leave(&mut self.leftovers);
                search.finish_second();
            }
            if self.is_recording && search.second() > second {
                let reach = search.reach(&frames[frames.len() - 1].reach);
                frames.push(Frame { world: search.world(), reach });
            }
        }
        if !self.is_recording {
            frames[0].world = search.world();
        } else if self.program.takes_newest {
            let frame = |reach| Frame { world: search.world(), reach };
            frames = search.reach_by_second().into_iter().map(frame).collect();
        }
        let (seconds, count) = (search.seconds(), search.count());
        let route = search.route().zip(seconds).map(|(moves, seconds)| {
            with_length(moves, seconds.saturating_sub(first_second) as usize)
        });
        Run { board: board.clone(), frames, seconds, count, route, answer: String::new() }
    }
}

/// A last step that is miscounted is left out, or waited for.
fn with_length(mut moves: Vec<Move>, length: usize) -> Vec<Move> {
    moves.truncate(length);
    while moves.len() < length {
        moves.insert(moves.len().saturating_sub(1), Move::Wait);
    }
    moves
}

impl Run {
    /// The second at which it gives its answer, or runs out of cells.
    pub fn end(&self) -> Second {
        self.seconds
            .unwrap_or_else(|| Second::try_from(self.frames.len() - 1).unwrap_or(Second::MAX))
    }

    /// After the last frame, nothing moves.
    pub fn frame(&self, second: Second) -> &Frame {
        &self.frames[(second as usize).min(self.frames.len() - 1)]
    }

    /// The first second at which two runs differ, or else the last of the shorter, and the cells
    /// in which they differ then. `None` if they search alike and stop alike.
    pub fn first_difference(&self, other: &Self) -> Option<(Second, Vec<Cell>)> {
        let end = self.end().min(other.end());
        let second = (0..end).find(|&it| self.frame(it) != other.frame(it)).unwrap_or(end);
        let look = |run: &Self, cell| {
            let Frame { world, reach } = run.frame(second);
            (world.at(cell), reach.contains(cell))
        };
        let shared = self.board.size().cells().filter(|&cell| other.board.size().contains(cell));
        let cells: Vec<_> = shared.filter(|&cell| look(self, cell) != look(other, cell)).collect();
        let is_same = cells.is_empty() && self.count == other.count && self.board == other.board;
        (!is_same).then_some((second, cells))
    }
}
