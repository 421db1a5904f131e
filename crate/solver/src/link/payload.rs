//! The bytes of a version 1 link: a short header, then a deflated bit a cell for each kind of
//! thing that the map has.

use alloc::{boxed::Box, vec, vec::Vec};

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};

use super::{Link, LinkError, Opening};
use crate::grid::ones;
use crate::plane::Planes;
use crate::{Board, Cell, CellSet, Format, Map, Moves, Plane, Size, Thing, Title};

const EIGHT_MOVES: u8 = 1;
const PUZZLE: u8 = 2;
const EMBEDDED: u8 = 4;
const HAS_SECOND: u8 = 8;
const HAS_TITLE: u8 = 16;

pub fn encode(link: &Link) -> Vec<u8> {
    let (board, title, opening) = (&link.map.board, link.map.title.as_str(), link.opening);
    let (size, mut kinds, mut bits) = (board.size(), 0, Vec::new());
    for plane in Plane::ALL.into_iter().filter(|&plane| !board[plane].is_empty()) {
        kinds |= 1 << plane as u8;
        bits.extend(pack(&board[plane]));
    }
    let flags = [
        (EIGHT_MOVES, board.moves == Moves::Eight),
        (PUZZLE, opening.puzzle),
        (EMBEDDED, opening.embedded),
        (HAS_SECOND, opening.second > 0),
        (HAS_TITLE, !title.is_empty()),
    ];
    let mut bytes = vec![
        (link.format as u8) << 4 | kinds,
        flags.iter().map(|&(flag, on)| flag * u8::from(on)).sum(),
    ];
    let optional = [opening.second as usize, title.len()].into_iter().filter(|&number| number > 0);
    for number in
        [size.width(), size.height(), size.index(board.runner)].into_iter().chain(optional)
    {
        push_number(&mut bytes, number);
    }
    bytes.extend(title.as_bytes());
    bytes.extend(deflate(&bits));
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
    let size = Size::new(width, height).ok_or(if width.min(height) == 0 {
        LinkError::Damaged
    } else {
        LinkError::TooLarge
    })?;
    let (title, deflated) =
        rest.split_at_checked(title_bytes as usize).ok_or(LinkError::Damaged)?;
    let title = str::from_utf8(title).ok().and_then(Title::new).ok_or(LinkError::Damaged)?;

    let mut board = read_cells(size, contents & 15, deflated, runner).ok_or(LinkError::Damaged)?;
    board.moves = if flags & EIGHT_MOVES == 0 { Moves::Four } else { Moves::Eight };
    let opening = Opening { second, puzzle: flags & PUZZLE != 0, embedded: flags & EMBEDDED != 0 };
    Link::new(Map { board, title }, format, opening).map_err(|_| LinkError::Damaged)
}

fn read_cells(size: Size, kinds: u8, deflated: &[u8], runner: usize) -> Option<Board> {
    let plane_bytes = size.area().div_ceil(8);
    let bits = inflate_exactly(deflated, plane_bytes * kinds.count_ones() as usize)?;
    let mut board = Board::new(size);
    let cell = |index: usize| {
        (index < size.area()).then(|| Cell::new(index / size.width(), index % size.width()))
    };
    for (kind, plane) in ones(kinds.into()).zip(bits.chunks(plane_bytes)) {
        for (n, &byte) in plane.iter().enumerate() {
            ones(byte.into()).try_for_each(|bit| {
                cell(n * 8 + bit).map(|cell| board.plane_mut(Plane::ALL[kind]).set(cell, true))
            })?;
        }
    }
    board.runner = cell(runner)?;
    let things = Thing::all().filter(|&thing| thing != Thing::Runner);
    let known_cells: usize = things.map(|thing| board.cells_in(thing.planes()).len()).sum();
    (known_cells == size.area() && board.planes_at(board.runner) == Planes::NONE).then_some(board)
}

fn pack(cells: &CellSet) -> Vec<u8> {
    let mut plane = vec![0; cells.size().area().div_ceil(8)];
    for index in cells.cells().map(|cell| cells.size().index(cell)) {
        plane[index / 8] |= 1 << (index % 8);
    }
    plane
}

/// On a small map, a table of Huffman codes can cost more than it saves, so both ways are tried.
fn deflate(bits: &[u8]) -> Vec<u8> {
    let ways = [CompressionStrategy::Default, CompressionStrategy::Fixed];
    let streams = ways.iter().take(if bits.len() < 4096 { 2 } else { 1 }).map(|&strategy| {
        let mut stream = Vec::new();
        let mut state = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(
            9,
            -15,
            strategy as i32,
        )));
        compress_to_output(&mut state, bits, TDEFLFlush::Finish, |part| {
            stream.extend_from_slice(part);
            true
        });
        stream
    });
    streams.min_by_key(Vec::len).unwrap_or_default()
}

/// Inflates no further than `length`, and accepts neither less nor leftovers.
fn inflate_exactly(deflated: &[u8], length: usize) -> Option<Vec<u8>> {
    let (mut state, mut bytes) = (Box::<DecompressorOxide>::default(), vec![0; length]);
    let flags = inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    let result = decompress(&mut state, deflated, &mut bytes, 0, flags);
    (result == (TINFLStatus::Done, deflated.len(), length)).then_some(bytes)
}

/// Seven bits a byte, lowest first. The top bit says that more follow.
fn push_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 128 {
        bytes.push(number.to_le_bytes()[0] | 128);
        number >>= 7;
    }
    bytes.push(number.to_le_bytes()[0]);
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let digits = bytes.split_off(..=bytes.iter().position(|&byte| byte < 128)?)?;
    digits
        .iter()
        .rev()
        .try_fold(0_u32, |number, &byte| Some(number.checked_mul(128)? | u32::from(byte & 127)))
}
