//! Makes a failing input smaller: fewer cases, then rows and columns, then cells. Each kind of part
//! is dropped in large pieces first, so a huge input takes few runs.

use std::ops::Range;

use gridescape::{Board, Cell, Format, Size, Thing};

use crate::maps::{draw, is_legal};

/// What makes an input smaller: its cases, then its cells, then the things on them.
#[must_use]
pub fn weight(cases: &[Board]) -> (usize, usize, usize) {
    let things = |board: &Board| board.walls().len() + board.fire().len() + board.rocks().len();
    (
        cases.len(),
        cases.iter().map(|board| board.size().area()).sum(),
        cases.iter().map(things).sum(),
    )
}

/// Shrinks until no single step leaves a legal input for which `fails` holds.
pub fn shrink(
    format: Format,
    mut cases: Vec<Board>,
    mut fails: impl FnMut(&[Board]) -> bool,
) -> Vec<Board> {
    loop {
        let before = weight(&cases);
        let mut accepts = |cases: &[Board]| {
            !cases.is_empty() && cases.iter().all(|board| is_legal(format, board)) && fails(cases)
        };
        drop_parts(
            &mut cases,
            <[_]>::len,
            |cases, range| Some([&cases[..range.start], &cases[range.end..]].concat()),
            &mut accepts,
        );
        for n in 0..cases.len() {
            for (count, without) in PARTS {
                let replace = |cases: &[Board], range| {
                    let mut cases = cases.to_vec();
                    cases[n] = without(&cases[n], range)?;
                    Some(cases)
                };
                drop_parts(&mut cases, |cases| count(&cases[n]), replace, &mut accepts);
            }
        }
        if weight(&cases) == before {
            return cases;
        }
    }
}

/// How many of a kind of part a board has, and the board without some of them.
type Part = (fn(&Board) -> usize, fn(&Board, Range<usize>) -> Option<Board>);

const PARTS: [Part; 3] = [
    (|board| board.size().height(), |board, rows| without_lines(board, &rows, &(0..0))),
    (|board| board.size().width(), |board, cols| without_lines(board, &(0..0), &cols)),
    (|board| things(board).count(), without_things),
];

fn drop_parts(
    cases: &mut Vec<Board>,
    count: impl Fn(&[Board]) -> usize,
    without: impl Fn(&[Board], Range<usize>) -> Option<Vec<Board>>,
    accepts: &mut impl FnMut(&[Board]) -> bool,
) {
    let mut length = count(cases).div_ceil(2);
    while length > 0 {
        let mut start = 0;
        while start < count(cases) {
            match without(cases, start..count(cases).min(start + length))
                .filter(|smaller| accepts(smaller))
            {
                Some(smaller) => *cases = smaller,
                None => start += length,
            }
        }
        length /= 2;
    }
}

fn without_lines(board: &Board, rows: &Range<usize>, cols: &Range<usize>) -> Option<Board> {
    let size = Size::new(board.size().width() - cols.len(), board.size().height() - rows.len())?;
    let is_kept = |cell: &Cell| !rows.contains(&cell.row) && !cols.contains(&cell.col);
    let kept = board.size().cells().filter(is_kept).map(|cell| board.get(cell));
    is_kept(&board.runner()).then(|| draw(size, board.moves(), kept))
}

fn things(board: &Board) -> impl Iterator<Item = Cell> {
    board.walls().cells().chain(board.fire().cells()).chain(board.rocks().cells())
}

#[expect(clippy::unnecessary_wraps, reason = "it is one of the PARTS")]
fn without_things(board: &Board, range: Range<usize>) -> Option<Board> {
    let mut smaller = board.clone();
    for cell in things(board).take(range.end).skip(range.start) {
        smaller.set(cell, if board.exits().contains(cell) { Thing::Exit } else { Thing::Floor });
    }
    Some(smaller)
}
