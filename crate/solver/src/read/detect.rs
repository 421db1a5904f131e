//! Chooses the format of the first case: by its alphabet, and then by the fewest repairs.

use alloc::vec::Vec;

use super::alphabet::{Formats, is_arrow};
use super::block::Block;
use super::build::{Built, build, header_notes};
use super::cells::Rows;
use super::line::Kind;
use super::setting::Setting;
use super::{Note, NoteKind, ReadError, ReadErrorKind};
use crate::format::problem::{Goal, Problem};
use crate::{Board, Format, Thing};

pub fn detect(block: &Block, rows: &Rows) -> Result<Built, ReadError> {
    let mut candidates = by_alphabet(block, rows);
    let (mut best, mut rival, mut first_error): (Option<Built>, _, _) = (None, None, None);
    let header_cost = |format| cost(&header_notes(block, format, true));
    while let Some(place) = (0..candidates.len()).min_by_key(|&n| header_cost(candidates[n])) {
        let format = candidates.remove(place);
        let least = best.as_ref().map_or(usize::MAX, |best| cost(&best.notes));
        if header_cost(format) > least {
            break;
        }
        match (build(block, rows, format, true), &best) {
            (Err(error), _) => drop(first_error.get_or_insert(error)),
            (Ok(built), _) if cost(&built.notes) < least => (best, rival) = (Some(built), None),
            (Ok(built), Some(best))
                if cost(&built.notes) == least && !answer_alike(&built, best) =>
            {
                rival = Some(format);
            }
            _ => {}
        }
    }
    let at_start = |kind: ReadErrorKind| kind.at(block.start().map_or(1, |start| start.line), 1);
    match (best, rival) {
        (Some(best), None) => Ok(best),
        (Some(best), Some(second)) => {
            Err(at_start(ReadErrorKind::Ambiguous { first: best.format, second }))
        }
        (None, _) => Err(first_error.map_or_else(|| at_start(ReadErrorKind::NoMap), unattributed)),
    }
}

/// `native` has the most characters, so it is the nearest to any text, and being so says nothing.
fn unattributed(mut error: ReadError) -> ReadError {
    if let ReadErrorKind::UnknownCharacter { found, expected, format: Format::Native } = error.kind
    {
        error.kind = ReadErrorKind::StrayCharacter { found, expected };
    }
    error
}

/// The formats that have all the block's characters or, for the error's sake, the most of them.
fn by_alphabet(block: &Block, rows: &Rows) -> Vec<Format> {
    let is_plausible = |format: &Format| is_plausible(*format, block, rows);
    let fitting =
        block.rows.iter().zip(&rows.cells).fold(Formats::ALL, |formats, (line, cells)| match &line
            .kind
        {
            Kind::Row(row) => formats.and(row.formats).admitting(cells[0]),
            _ => formats,
        });
    if !fitting.is_empty() {
        let mut formats: Vec<_> = fitting.iter().filter(is_plausible).collect();
        // Its error says more of a valley than that `native` finds no runner.
        if formats.last() == Some(&Format::Blizzards) && has_blizzards(rows) {
            formats.rotate_right(1);
        }
        return formats;
    }
    let mut counts = [0_usize; 256];
    rows.cells.iter().flat_map(|row| row.iter()).for_each(|&byte| counts[usize::from(byte)] += 1);
    // A stray letter in the other case speaks for a format only if its runner is there too.
    let known = |format: Format| -> usize {
        let count = |byte: u8| counts[usize::from(byte)];
        let twins = |byte: u8| if byte.is_ascii_alphabetic() { count(byte ^ 0x20) } else { 0 };
        let symbols = format.problem().syntax.symbols.iter();
        let has_runner = symbols
            .clone()
            .any(|&(byte, thing)| thing == Thing::Runner && count(byte) + twins(byte) > 0);
        symbols.map(|&(byte, _)| count(byte) + if has_runner { twins(byte) } else { 0 }).sum()
    };
    let plausible = Formats::ALL.iter().filter(is_plausible);
    let most = plausible.clone().map(known).max();
    plausible.filter(|&format| Some(known(format)) == most).collect()
}

/// With a size or a `moves:` line, a text with no runner is a map that lost it.
fn is_plausible(format: Format, block: &Block, rows: &Rows) -> bool {
    let Problem { syntax, rules, .. } = format.problem();
    let has_moves =
        block.settings.iter().any(|line| matches!(line.kind, Kind::Setting(Setting::Moves(_))));
    let is_bare = block.size.is_none() && !has_moves;
    let is_walled = || rows.cells.iter().all(|row| row.starts_with(b"#") && row.ends_with(b"#"));
    match rules.goal {
        _ if syntax.is_lookalike || syntax.is_list => false,
        Goal::Climb => is_bare,
        Goal::Gaps if has_blizzards(rows) => !has_moves && rows.cells[0].contains(&b'#'),
        // A wall bottom left keeps it from reading as `falling`.
        Goal::Gaps => is_bare && is_walled(),
        _ => true,
    }
}

fn has_blizzards(rows: &Rows) -> bool {
    // A larger map cannot have any, and is not worth going through.
    let corner = rows.cells.iter().take(Board::MAX_BLIZZARD_SIDE);
    corner.flat_map(|row| row.iter().take(Board::MAX_BLIZZARD_SIDE)).any(|&cell| is_arrow(cell))
}

fn cost(notes: &[Note]) -> usize {
    let weight = |note: &Note| match note.kind {
        // A size line that is wrong or alone is still likelier than one that does not belong.
        NoteKind::ExtraSize { .. } => 4,
        NoteKind::JudgeSize { size, least, most, .. } => {
            usize::from(!(least..=most).contains(&size.height()))
        }
        _ => 1,
    };
    notes.iter().map(weight).sum()
}

fn answer_alike(a: &Built, b: &Built) -> bool {
    a.map == b.map && a.format.problem().question == b.format.problem().question
}
