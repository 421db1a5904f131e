//! The catalogued mistakes that can be put into the search of one map.

use gridescape::{Board, Format, Moves, Timeline};

use super::{Conclusion, Walkthrough, first_slip, is_timed};
use crate::{Mistake as M, Variant as V};

/// A mistake, as the variant that shows best on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The variant.
    pub variant: V,
    /// Whether the search then gives a wrong answer.
    pub changes_answer: bool,
}

/// One for each mistake that applies, in the catalogue's order. `wanted` stands for its mistake.
#[must_use]
pub fn choices(format: Format, timeline: &Timeline, wanted: Option<V>) -> Vec<Choice> {
    let board = timeline.board();
    let right = Walkthrough::new(board, None);
    let truth = timeline.seconds().map_or(Conclusion::NoWay, Conclusion::Out);
    let rank = |variant: V| {
        let wrong = Walkthrough::new(board, Some(variant));
        let changes_answer = ![truth, Conclusion::Cut].contains(&wrong.conclusion);
        let is_harmless = first_slip(timeline, &right, &wrong).is_none();
        let order = (variant.mistake() as usize, Some(variant) != wanted);
        ((order, !changes_answer, is_harmless), Choice { variant, changes_answer })
    };
    let variants = V::all().into_iter().filter(|&variant| applies(variant, format, board));
    let mut ranked: Vec<_> = variants.map(rank).collect();
    ranked.sort_by_key(|pair| pair.0);
    ranked.dedup_by_key(|pair| pair.1.variant.mistake());
    ranked.into_iter().map(|pair| pair.1).collect()
}

fn applies(variant: V, format: Format, board: &Board) -> bool {
    let has_fire = !board.fire().is_empty();
    let has_rocks = !board.rocks().is_empty();
    let has_exits = !board.exits().is_empty();
    let is_timed = is_timed(board);
    match variant {
        // These need a search with no marks, or a clock that stops.
        V::EdgeStartRevisited | V::RocksWrapOnce => return false,
        V::MissingMove(step) => return board.moves().steps().any(|own| own == step),
        V::FireWraps => return has_fire,
        V::RunnerWraps => return has_exits,
        V::RocksWrap => return has_rocks,
        V::WaitsOnlyOnStart => return board.has_blizzards(),
        V::UnburntStartBlocked if has_exits => return false,
        _ => {}
    }
    match variant.mistake() {
        M::TieAllowed | M::FireEarly | M::DiagonalFire | M::FireMissesSide => has_fire,
        M::UnburntBlocked => has_fire || !is_timed,
        M::OneFire => board.fire().len() > 1,
        M::QueueSizeReread => !is_timed && !board.exits_burn() && board.moves() == Moves::Four,
        M::ExitFloods => has_fire && has_exits && !board.exits_burn(),
        M::ExitTieRefused | M::ExitNeverBurns => has_fire && has_exits && board.exits_burn(),
        M::EdgeStartMissed | M::EdgeMissed | M::LastStepUncounted => !has_exits,
        M::NoWaiting | M::VisitedWithoutSecond => is_timed,
        M::NoDiagonals => board.moves() == Moves::Eight,
        M::NoMovingDown
        | M::OnlyRocksBefore
        | M::OnlyRocksAfter
        | M::RocksTopFirst
        | M::TopRowNotCleared
        | M::RocksPileUp => has_rocks,
        M::WinTooEarly | M::CutOffTooEarly => format.judge().has_fixed_corners,
        M::StartLeftOut | M::WrongWrap | M::WrongSecond | M::BlizzardsMerge => {
            board.has_blizzards()
        }
        // The others lie in the input, in the output, or between two searches.
        _ => false,
    }
}
