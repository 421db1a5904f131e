use gridescape::{Format, Move, Moves, Second, Thing};

use super::Mistake as M;
use crate::maps::holds;

/// One way in which people make a [`Mistake`](super::Mistake).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "typescript",
    serde(tag = "kind", content = "value", rename_all = "camelCase")
)]
#[expect(missing_docs, reason = "the mistake's name and the variant's detail explain each")]
pub enum Variant {
    TieAllowed,
    FireEarly,
    UnburntBlocked,
    UnburntStartBlocked,
    FirstFireOnly,
    LastFireOnly,
    DiagonalFire,
    FireMissesSide(Move),
    FireWraps,
    ExitFloods,

    EdgeStartStuck,
    EdgeStartRevisited,
    EdgeMissed(Move),
    LastStepUncounted,
    LastStepCountedTwice,
    MissingMove(Move),
    RunnerWraps,

    FireQueueReread,
    RunnerQueueReread,
    BothQueuesReread,
    LeftoverFire,
    StaleVisited,

    NoWaiting,
    NoDiagonals,
    NoMovingDown,
    VisitedForbidsWaiting,
    VisitedButMayWait,
    OnlyRocksBefore,
    OnlyRocksAfter,
    RocksCarriedOff,
    TopRowCopiedDown,
    TopRowKept,
    RocksRestOnFloor,
    RocksStack,
    RocksWrap,
    RocksWrapOnce,
    WinsAtSecond(Second),
    WinsInRow(usize),
    GivesUpAfter(Second),

    WaitsOnlyOnStart,
    NoWaitingOnStart,
    WrapsOverRing,
    WrapsOntoRing,
    NeverWraps,
    SnowOfSecondBefore,
    SnowOfSecondAfter,
    SnowOfBothSeconds,
    BlizzardsMerge,
    ClockRestarts,

    ExitTieRefused,
    ExitNeverBurns,

    SidesSwapped,
    CountLineUnread,
    FirstCaseOnly,
    MisspeltWord,
}

use Variant as V;

const IN_A_VALLEY: [V; 13] = [
    V::NoWaiting,
    V::WaitsOnlyOnStart,
    V::NoWaitingOnStart,
    V::VisitedForbidsWaiting,
    V::VisitedButMayWait,
    V::WrapsOverRing,
    V::WrapsOntoRing,
    V::NeverWraps,
    V::SnowOfSecondBefore,
    V::SnowOfSecondAfter,
    V::SnowOfBothSeconds,
    V::BlizzardsMerge,
    V::ClockRestarts,
];

impl Variant {
    /// The variants that can make a program for `format` wrong.
    #[must_use]
    pub fn of(format: Format) -> Vec<Self> {
        if format.wants_trip() {
            return IN_A_VALLEY.to_vec();
        }
        let has_fire = holds(format, Thing::Fire);
        let has_rocks = holds(format, Thing::Rock);
        let has_exits = holds(format, Thing::Exit) || format.judge().has_fixed_corners;
        let sides = || Moves::Four.steps();
        let mut all = Vec::new();
        if has_fire {
            all.extend([V::TieAllowed, V::FireEarly, V::UnburntBlocked, V::LastFireOnly]);
            all.extend([V::FirstFireOnly, V::DiagonalFire, V::FireWraps]);
            all.extend(sides().map(V::FireMissesSide).chain(sides().map(V::MissingMove)));
        }
        if format.wants_wait() {
            all.extend([V::ExitTieRefused, V::ExitNeverBurns]);
            return all;
        }
        if has_fire && has_exits {
            all.push(V::ExitFloods);
        }
        if has_fire && !has_rocks {
            all.extend([V::FireQueueReread, V::RunnerQueueReread, V::BothQueuesReread]);
        }
        if has_exits {
            all.push(V::RunnerWraps);
        } else {
            all.extend([V::UnburntStartBlocked, V::EdgeStartStuck, V::EdgeStartRevisited]);
            all.extend(sides().map(V::EdgeMissed));
        }
        if !has_exits && !format.wants_path() {
            all.extend([V::LastStepUncounted, V::LastStepCountedTwice]);
        }
        if has_rocks {
            all.extend([V::NoWaiting, V::NoDiagonals, V::NoMovingDown, V::VisitedForbidsWaiting]);
            all.extend([V::VisitedButMayWait, V::OnlyRocksBefore, V::OnlyRocksAfter]);
            all.extend([V::RocksCarriedOff, V::TopRowCopiedDown, V::TopRowKept]);
            all.extend([V::RocksRestOnFloor, V::RocksStack, V::RocksWrap, V::RocksWrapOnce]);
        }
        if format.judge().has_fixed_corners {
            // A step straight down only keeps pace with the rocks, so no map needs it.
            all.extend(Moves::Eight.steps().filter(|&step| step != Move::Down).map(V::MissingMove));
            // At second 7, or in row 3, every rock has passed a runner who is alive.
            all.extend((1..=6).map(V::WinsAtSecond).chain((4..=6).map(V::WinsInRow)));
            all.extend((7..=13).map(V::GivesUpAfter));
        }
        if format.has_size_line() {
            all.push(V::SidesSwapped);
        }
        if format.has_case_count() {
            all.extend([V::LeftoverFire, V::StaleVisited, V::CountLineUnread, V::FirstCaseOnly]);
        }
        all.push(V::MisspeltWord);
        all
    }

    /// Those of every format, each once.
    #[must_use]
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for variant in Format::ALL.iter().flat_map(|&format| Self::of(format)) {
            if !all.contains(&variant) {
                all.push(variant);
            }
        }
        all
    }

    /// The mistake that it is a way of making.
    #[must_use]
    pub const fn mistake(self) -> M {
        match self {
            V::TieAllowed => M::TieAllowed,
            V::FireEarly => M::FireEarly,
            V::UnburntBlocked | V::UnburntStartBlocked => M::UnburntBlocked,
            V::FirstFireOnly | V::LastFireOnly => M::OneFire,
            V::DiagonalFire => M::DiagonalFire,
            V::FireMissesSide(_) => M::FireMissesSide,
            V::FireWraps | V::RunnerWraps | V::RocksWrap | V::RocksWrapOnce => M::WrappedIndex,
            V::ExitFloods => M::ExitFloods,
            V::EdgeStartStuck | V::EdgeStartRevisited => M::EdgeStartMissed,
            V::EdgeMissed(_) => M::EdgeMissed,
            V::LastStepUncounted | V::LastStepCountedTwice => M::LastStepUncounted,
            V::MissingMove(_) => M::MissingMove,
            V::FireQueueReread | V::RunnerQueueReread | V::BothQueuesReread => M::QueueSizeReread,
            V::LeftoverFire => M::LeftoverFire,
            V::StaleVisited => M::StaleVisited,
            V::NoWaiting | V::WaitsOnlyOnStart => M::NoWaiting,
            V::NoWaitingOnStart => M::StartLeftOut,
            V::WrapsOverRing | V::WrapsOntoRing | V::NeverWraps => M::WrongWrap,
            V::SnowOfSecondBefore | V::SnowOfSecondAfter | V::SnowOfBothSeconds => M::WrongSecond,
            V::BlizzardsMerge => M::BlizzardsMerge,
            V::ClockRestarts => M::ClockRestarts,
            V::ExitTieRefused => M::ExitTieRefused,
            V::ExitNeverBurns => M::ExitNeverBurns,
            V::NoDiagonals => M::NoDiagonals,
            V::NoMovingDown => M::NoMovingDown,
            V::VisitedForbidsWaiting | V::VisitedButMayWait => M::VisitedWithoutSecond,
            V::OnlyRocksBefore => M::OnlyRocksBefore,
            V::OnlyRocksAfter => M::OnlyRocksAfter,
            V::RocksCarriedOff | V::TopRowCopiedDown => M::RocksTopFirst,
            V::TopRowKept => M::TopRowNotCleared,
            V::RocksRestOnFloor | V::RocksStack => M::RocksPileUp,
            V::WinsAtSecond(_) | V::WinsInRow(_) => M::WinTooEarly,
            V::GivesUpAfter(_) => M::CutOffTooEarly,
            V::SidesSwapped => M::SidesSwapped,
            V::CountLineUnread | V::FirstCaseOnly => M::CaseCountUnread,
            V::MisspeltWord => M::MisspeltWord,
        }
    }

    /// What sets it apart from the mistake's other variants.
    #[must_use]
    pub fn detail(self) -> Option<String> {
        let detail = match self {
            V::FireMissesSide(step) => return Some(format!("it never spreads {}", way(step))),
            V::MissingMove(step) => return Some(format!("it never moves {}", way(step))),
            V::EdgeMissed(step) => return Some(format!("it never leaves by going {}", way(step))),
            V::WinsAtSecond(second) => return Some(format!("at second {second}")),
            V::WinsInRow(row) => return Some(format!("in row {row}, counted from 0")),
            V::GivesUpAfter(second) => return Some(format!("after second {second}")),
            V::UnburntStartBlocked => "the start too",
            V::FirstFireOnly => "the first",
            V::LastFireOnly => "the last",
            V::FireWraps => "for the fire",
            V::RunnerWraps => "for the runner",
            V::RocksWrap => "for the rocks",
            V::RocksWrapOnce => "for the rocks, until the clock stops",
            V::EdgeStartRevisited => "the runner steps away, and comes back to leave",
            V::LastStepUncounted => "one second too few",
            V::LastStepCountedTwice => "one second too many",
            V::FireQueueReread => "the fire's queue",
            V::RunnerQueueReread => "the runner's queue",
            V::BothQueuesReread => "both queues",
            V::VisitedForbidsWaiting => "which rules out waiting too",
            V::VisitedButMayWait => "though the runner may wait",
            V::RocksCarriedOff => "each is carried off the map at once",
            V::TopRowCopiedDown => "the top row fills the map",
            V::RocksRestOnFloor => "in the bottom row",
            V::RocksStack => "one on another",
            V::WaitsOnlyOnStart => "but on the start",
            V::WrapsOverRing => "they pass through both walls",
            V::WrapsOntoRing => "they come back inside the wall",
            V::NeverWraps => "they never come back",
            V::SnowOfSecondBefore => "one second too early",
            V::SnowOfSecondAfter => "one second too late",
            V::SnowOfBothSeconds => "those of the second before count too",
            V::CountLineUnread => "its line is taken for a size",
            V::FirstCaseOnly => "only the first case is solved",
            _ => return None,
        };
        Some(detail.to_owned())
    }

    /// Whether a [`Run`](crate::Run) can show it. The others lie in the input's or output's form.
    #[must_use]
    pub const fn is_simulated(self) -> bool {
        !matches!(self, V::CountLineUnread | V::FirstCaseOnly | V::MisspeltWord)
    }

    /// Whether it shows only in a case that follows another.
    #[must_use]
    pub const fn needs_earlier_case(self) -> bool {
        matches!(self, V::LeftoverFire | V::StaleVisited)
    }

    /// Whether its table of directions has `step`.
    pub(crate) fn has_move(self, step: Move) -> bool {
        match self {
            V::NoWaiting | V::EdgeStartRevisited => step != Move::Wait,
            V::NoDiagonals => Moves::Four.with_wait().any(|side| side == step),
            V::NoMovingDown => step.offset().0 <= 0,
            _ => self != V::MissingMove(step),
        }
    }

    /// Whether unrelated faults give the very same answers. Any loop that ends with the last rock
    /// looks like a cut-off by second 8.
    pub(crate) const fn has_lookalikes(self) -> bool {
        matches!(self, V::GivesUpAfter(..=8))
    }
}

const fn way(step: Move) -> &'static str {
    match step {
        Move::Up => "up",
        Move::Down => "down",
        Move::Left => "left",
        Move::Right => "right",
        Move::UpLeft => "up and left",
        Move::UpRight => "up and right",
        Move::DownLeft => "down and left",
        Move::DownRight => "down and right",
        Move::Wait => "nowhere",
    }
}
