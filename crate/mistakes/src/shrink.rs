//! Makes a failing input smaller: fewer cases, then rows and columns, then things. Each kind of part
//! is dropped in large pieces first, so a huge input takes few runs.

use std::ops::Range;

use gridescape::{Board, Cell, Format, Size};

use crate::maps::{clear, draw, hazards, is_legal};

/// What makes an input smaller, most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    /// The number of cases.
    pub cases: usize,
    /// Their cells.
    pub cells: usize,
    /// Their walls and hazards.
    pub things: usize,
}

impl Weight {
    /// The weight of an input.
    #[must_use]
    pub fn of(cases: &[Board]) -> Self {
        Self {
            cases: cases.len(),
            cells: cases.iter().map(|board| board.size().area()).sum(),
            things: cases.iter().map(|board| things(board).count()).sum(),
        }
    }
}

/// Shrinks until no single step leaves a legal input for which `fails` holds.
pub fn shrink(
    format: Format,
    cases: Vec<Board>,
    mut fails: impl FnMut(&[Board]) -> bool,
) -> Vec<Board> {
    let mut shrinker = Shrinker::new(format, cases);
    while let Some(candidate) = shrinker.candidate() {
        if fails(&candidate) {
            shrinker.accept(candidate);
        }
    }
    shrinker.best
}

/// Offers smaller inputs one at a time, and builds each only when asked.
pub(crate) struct Shrinker {
    format: Format,
    best: Vec<Board>,
    part: Part,
    /// The piece that was last left out.
    piece: Range<usize>,
    has_shrunk_this_pass: bool,
}

/// What pieces are cut from. The number is a case.
#[derive(Clone, Copy)]
enum Part {
    Cases,
    Rows(usize),
    Cols(usize),
    Things(usize),
}

impl Shrinker {
    pub fn new(format: Format, best: Vec<Board>) -> Self {
        let mut shrinker =
            Self { format, best, part: Part::Cases, piece: 0..0, has_shrunk_this_pass: false };
        shrinker.begin(Part::Cases);
        shrinker
    }

    /// The next input to try, or `None` when a whole pass has found nothing smaller.
    pub fn candidate(&mut self) -> Option<Vec<Board>> {
        loop {
            let count = self.count();
            let Range { start, end } = self.piece;
            let length = end - start;
            if length == 0 {
                self.begin_next_part()?;
            } else if start >= count {
                self.piece = 0..length / 2;
            } else {
                self.piece = end..end + length;
                if let Some(candidate) = self.without(start..end.min(count)) {
                    return Some(candidate);
                }
            }
        }
    }

    /// The last candidate fails too. What followed its piece has moved into that place.
    pub fn accept(&mut self, candidate: Vec<Board>) {
        self.best = candidate;
        self.piece = self.piece.start - self.piece.len()..self.piece.start;
        self.has_shrunk_this_pass = true;
    }

    fn begin_next_part(&mut self) -> Option<()> {
        let next = match self.part {
            Part::Cases => Part::Rows(0),
            Part::Rows(case) => Part::Cols(case),
            Part::Cols(case) => Part::Things(case),
            Part::Things(case) if case + 1 < self.best.len() => Part::Rows(case + 1),
            Part::Things(_) => {
                std::mem::take(&mut self.has_shrunk_this_pass).then_some(Part::Cases)?
            }
        };
        self.begin(next);
        Some(())
    }

    fn begin(&mut self, part: Part) {
        self.part = part;
        self.piece = 0..self.count().div_ceil(2);
    }

    fn count(&self) -> usize {
        match self.part {
            Part::Cases => self.best.len(),
            Part::Rows(case) => self.best[case].size().height(),
            Part::Cols(case) => self.best[case].size().width(),
            Part::Things(case) => things(&self.best[case]).count(),
        }
    }

    fn without(&self, piece: Range<usize>) -> Option<Vec<Board>> {
        let best = &self.best;
        let (case, smaller) = match self.part {
            Part::Cases => {
                let rest = [&best[..piece.start], &best[piece.end..]].concat();
                return Some(rest).filter(|rest| !rest.is_empty());
            }
            Part::Rows(case) => (case, without_lines(&best[case], &piece, &(0..0))?),
            Part::Cols(case) => (case, without_lines(&best[case], &(0..0), &piece)?),
            Part::Things(case) => (case, without_things(&best[case], piece)),
        };
        is_legal(self.format, &smaller).then(|| {
            let mut cases = best.clone();
            cases[case] = smaller;
            cases
        })
    }
}

fn without_lines(board: &Board, rows: &Range<usize>, cols: &Range<usize>) -> Option<Board> {
    let size = Size::new(board.size().width() - cols.len(), board.size().height() - rows.len())?;
    let is_kept = |cell: &Cell| !rows.contains(&cell.row) && !cols.contains(&cell.col);
    let kept = board.size().cells().filter(is_kept).map(|cell| board.get(cell));
    let mut smaller = is_kept(&board.runner()).then(|| draw(size, board.moves(), kept))?;
    smaller.set_exits_burn(board.exits_burn());
    Some(smaller)
}

fn things(board: &Board) -> impl Iterator<Item = Cell> {
    board.walls().cells().chain(hazards(board))
}

fn without_things(board: &Board, piece: Range<usize>) -> Board {
    let mut smaller = board.clone();
    for cell in things(board).take(piece.end).skip(piece.start) {
        clear(&mut smaller, cell);
    }
    smaller
}
