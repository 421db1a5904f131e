//! The bytes of a version 1 link: a short header, then a deflated bit a cell for each kind of
//! thing that the map has.

use alloc::{vec, vec::Vec};

use super::bytes::{self, pack, push_number, take_number, unpack};
use super::deflate::{Deflater, inflate_exactly};
use super::{Link, LinkError, Opening, View};
use crate::grid::ones;
use crate::{Board, Format, Map, Moves, Plane, Size};

/// The format's number and the list of planes share a byte.
const FORMATS: u8 = 16;
const PLANES: u8 = 4;

const EIGHT_MOVES: u8 = 1;
const PUZZLE: u8 = 2;
const EMBEDDED: u8 = 4;
const HAS_SECOND: u8 = 8;
const HAS_TITLE: u8 = 16;

pub fn can_hold(link: &Link) -> bool {
    let [(Map { board, note, .. }, format)] = link.cases() else { return false };
    (*format as u8) < FORMATS
        && link.view == View::default()
        && note.is_empty()
        && !board.exits_burn
        && board.planes().all(|(plane, _)| (plane as u8) < PLANES)
}

pub fn encode(link: &Link, deflater: &mut Deflater) -> Vec<u8> {
    let (board, title, opening) = (&link.map().board, link.map().title.as_str(), link.opening);
    let (size, mut kinds, mut bits) = (board.size(), 0, Vec::new());
    for (plane, cells) in board.planes() {
        kinds |= 1 << plane as u8;
        bits.extend(pack(cells));
    }
    let flags = [
        (EIGHT_MOVES, board.moves == Moves::Eight),
        (PUZZLE, opening.puzzle),
        (EMBEDDED, opening.embedded),
        (HAS_SECOND, opening.second > 0),
        (HAS_TITLE, !title.is_empty()),
    ];
    let mut bytes = vec![(link.format() as u8) << 4 | kinds, bytes::flags(&flags)];
    let optional = [opening.second as usize, title.len()].into_iter().filter(|&number| number > 0);
    for number in
        [size.width(), size.height(), size.index(board.runner)].into_iter().chain(optional)
    {
        push_number(&mut bytes, number);
    }
    bytes.extend(title.as_bytes());
    bytes.extend(deflater.deflate(&bits));
    bytes
}

pub fn decode(bytes: &[u8]) -> Result<Link, LinkError> {
    let (&[contents, flags], mut rest) = bytes.split_first_chunk().ok_or(LinkError::Damaged)?;
    // A later release may add a format or a flag without a new version.
    let format = *Format::ALL
        .get(usize::from(contents >> 4))
        .filter(|_| flags < 2 * HAS_TITLE)
        .ok_or(LinkError::Newer)?;
    let mut number = |is_there: bool| {
        if is_there { take_number(&mut rest).ok_or(LinkError::Damaged) } else { Ok(0) }
    };
    let [width, height, runner] =
        [number(true)?, number(true)?, number(true)?].map(|number| number as usize);
    let (second, title_bytes) = (number(flags & HAS_SECOND != 0)?, number(flags & HAS_TITLE != 0)?);
    let size = bytes::size(width, height)?;
    let (title, deflated) =
        rest.split_at_checked(title_bytes as usize).ok_or(LinkError::Damaged)?;
    let title = bytes::title(title)?;

    let mut board = read_cells(size, contents & 15, deflated, runner)?;
    board.moves = if flags & EIGHT_MOVES == 0 { Moves::Four } else { Moves::Eight };
    let opening =
        Opening { second, puzzle: flags & PUZZLE != 0, embedded: flags & EMBEDDED != 0, case: 0 };
    Link::new(Map { title, ..board.into() }, format, opening).map_err(|_| LinkError::Damaged)
}

fn read_cells(size: Size, kinds: u8, deflated: &[u8], runner: usize) -> Result<Board, LinkError> {
    let plane_bytes = size.area().div_ceil(8);
    let bits = inflate_exactly(deflated, plane_bytes * kinds.count_ones() as usize)
        .ok_or(LinkError::Damaged)?;
    let mut board = Board::new(size);
    for (kind, plane) in ones(kinds.into()).zip(bits.chunks(plane_bytes)) {
        board = board.with(Plane::ALL[kind], unpack(size, plane)?);
    }
    board.runner = bytes::cell(size, runner)?;
    bytes::check(&board).map(|()| board)
}
