//! The bytes of a version 2 link: a deflated list of tagged records, so that a later release can
//! add a kind of record and leave the others as they are.

use alloc::vec::Vec;

use super::bytes::{self, deflate, inflate_exactly, pack, push_number, take_number, unpack};
use super::{Layer, Link, LinkError, Opening, View};
use crate::{Board, Format, Map, Moves, Plane};

const FORMAT: usize = 1;
const OPENING: usize = 2;
const VIEW: usize = 3;
/// It starts a map, and the records after it belong to that map.
const MAP: usize = 8;
const TITLE: usize = 9;
const PLANE: usize = 10;

const PUZZLE: u8 = 1;
const EMBEDDED: u8 = 2;

const HIDES_ROUTE: u8 = 1;
const HAS_AXES: u8 = 2;
const FOLLOWS_CLOCK: u8 = 4;
const SHOWS_SEARCH: u8 = 8;
const LONGEST_MISTAKE: usize = 64;

const EIGHT_MOVES: u8 = 1;
const EXITS_BURN: u8 = 2;

/// Twice what the planes of the largest map take.
const LONGEST_RECORDS: usize = 16 << 20;

pub fn encode(Link { map: Map { board, title }, format, opening, view }: &Link) -> Vec<u8> {
    let mut records = Vec::new();
    let mut add = |tag, numbers: &[usize], rest: &[u8]| {
        let mut content = Vec::new();
        for &number in numbers {
            push_number(&mut content, number);
        }
        push_number(&mut records, tag);
        push_number(&mut records, content.len() + rest.len());
        records.extend(content.iter().chain(rest));
    };
    add(FORMAT, &[*format as usize], &[]);
    if *opening != Opening::default() {
        let flags = bytes::flags(&[(PUZZLE, opening.puzzle), (EMBEDDED, opening.embedded)]);
        add(OPENING, &[flags.into(), opening.second as usize], &[]);
    }
    if *view != View::default() {
        let flags = bytes::flags(&[
            (HIDES_ROUTE, view.hides_route),
            (HAS_AXES, view.has_axes),
            (FOLLOWS_CLOCK, view.follows_clock),
            (SHOWS_SEARCH, view.shows_search),
        ]);
        let layer = view.layer.map_or(0, |layer| layer as usize);
        add(VIEW, &[layer, flags.into()], view.mistake.as_bytes());
    }
    let size = board.size();
    let settings =
        bytes::flags(&[(EIGHT_MOVES, board.moves == Moves::Eight), (EXITS_BURN, board.exits_burn)]);
    add(MAP, &[size.width(), size.height(), size.index(board.runner), settings.into()], &[]);
    if !title.is_empty() {
        add(TITLE, &[], title.as_str().as_bytes());
    }
    for (plane, cells) in board.planes() {
        add(PLANE, &[plane as usize], &pack(cells));
    }
    let mut bytes = Vec::new();
    push_number(&mut bytes, records.len());
    bytes.extend(deflate(&records));
    bytes
}

pub fn decode(mut bytes: &[u8]) -> Result<Link, LinkError> {
    let length = number(&mut bytes)?;
    if length > LONGEST_RECORDS {
        return Err(LinkError::TooLarge);
    }
    let inflated = inflate_exactly(bytes, length).ok_or(LinkError::Damaged)?;
    let mut records = Records(&inflated);
    let [format] = numbers(records.take(FORMAT)?.ok_or(LinkError::Damaged)?)?;
    let format = *Format::ALL.get(format).ok_or(LinkError::Newer)?;
    let [flags, second] = records.take(OPENING)?.map_or(Ok([0, 0]), numbers)?;
    let [puzzle, embedded] = known_flags(flags, [PUZZLE, EMBEDDED])?;
    let second = second.try_into().map_err(|_| LinkError::Damaged)?;
    let view = records.take(VIEW)?.map(read_view).transpose()?.unwrap_or_default();
    let map = read_map(&mut records)?;
    // What is left is a second map, or a record that this release does not know.
    if !records.0.is_empty() {
        return Err(LinkError::Newer);
    }
    bytes::check(&map.board)?;
    let link = Link::new(map, format, Opening { second, puzzle, embedded });
    link.map(|link| link.with_view(view)).map_err(|_| LinkError::Damaged)
}

fn read_view(mut content: &[u8]) -> Result<View, LinkError> {
    let layer = number(&mut content)?.checked_sub(1);
    let layer = layer.map(|n| Layer::ALL.get(n).copied().ok_or(LinkError::Newer)).transpose()?;
    let [hides_route, has_axes, follows_clock, shows_search] =
        known_flags(number(&mut content)?, [HIDES_ROUTE, HAS_AXES, FOLLOWS_CLOCK, SHOWS_SEARCH])?;
    let is_code = content.len() <= LONGEST_MISTAKE && content.iter().all(u8::is_ascii_graphic);
    let mistake = str::from_utf8(content).ok().filter(|_| is_code).ok_or(LinkError::Damaged)?;
    Ok(View { layer, hides_route, has_axes, follows_clock, shows_search, mistake: mistake.into() })
}

fn read_map(records: &mut Records) -> Result<Map, LinkError> {
    let missing = if records.0.is_empty() { LinkError::Damaged } else { LinkError::Newer };
    let [width, height, runner, settings] = numbers(records.take(MAP)?.ok_or(missing)?)?;
    let size = bytes::size(width, height)?;
    let [has_eight_moves, exits_burn] = known_flags(settings, [EIGHT_MOVES, EXITS_BURN])?;
    let mut board = Board::new(size);
    board.runner = bytes::cell(size, runner)?;
    board.moves = if has_eight_moves { Moves::Eight } else { Moves::Four };
    board.exits_burn = exits_burn;
    let title = bytes::title(records.take(TITLE)?.unwrap_or_default())?;
    let mut least = 0;
    while let Some(mut content) = records.take(PLANE)? {
        let plane = number(&mut content)?;
        if plane < least {
            return Err(LinkError::Damaged);
        }
        least = plane.saturating_add(1);
        board = board.with(*Plane::ALL.get(plane).ok_or(LinkError::Newer)?, unpack(size, content)?);
    }
    Ok(Map { board, title })
}

struct Records<'a>(&'a [u8]);

impl<'a> Records<'a> {
    /// The content of the next record, if it has this tag.
    fn take(&mut self, tag: usize) -> Result<Option<&'a [u8]>, LinkError> {
        let mut rest = self.0;
        if rest.is_empty() || number(&mut rest)? != tag {
            return Ok(None);
        }
        let length = number(&mut rest)?;
        let (content, rest) = rest.split_at_checked(length).ok_or(LinkError::Damaged)?;
        self.0 = rest;
        Ok(Some(content))
    }
}

fn number(bytes: &mut &[u8]) -> Result<usize, LinkError> {
    take_number(bytes).map(|number| number as usize).ok_or(LinkError::Damaged)
}

fn numbers<const N: usize>(mut content: &[u8]) -> Result<[usize; N], LinkError> {
    let mut numbers = [0; N];
    for slot in &mut numbers {
        *slot = number(&mut content)?;
    }
    content.is_empty().then_some(numbers).ok_or(LinkError::Newer)
}

fn known_flags<const N: usize>(flags: usize, known: [u8; N]) -> Result<[bool; N], LinkError> {
    let all = usize::from(known.iter().sum::<u8>());
    (flags & !all == 0)
        .then(|| known.map(|flag| flags & usize::from(flag) != 0))
        .ok_or(LinkError::Newer)
}
