//! Right programs differ in ways that no answer shows, such as the order of their directions. With a
//! mistake in them those ways start to show, so a variant is simulated in every style that matters.

use gridescape::{Format, Move};

use crate::Variant as V;

/// A variant of a mistake, in one style of program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    /// The mistake.
    pub variant: V,
    pub(super) style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Style {
    pub order: [Move; 4],
    pub first: First,
    pub exit_test: ExitTest,
    pub clock: Clock,
    pub spared: Spared,
    pub marked: Marked,
    pub win: Win,
}

/// Who moves first in a second. A runner who does is checked for fire on leaving the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum First {
    Fire,
    Runner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ExitTest {
    StepLeavesMap,
    CellIsOnBorder,
}

/// Where the answer's seconds are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clock {
    PerPass,
    PerCell,
}

/// The cells that fire stays out of, because the runner has been there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Spared {
    Nothing,
    Start,
    Trail,
}

/// The cells that get a visited mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marked {
    Survived,
    Entered,
    SurvivedButStart,
    EnteredButStart,
}

/// What counts as a win among rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Win {
    Exit,
    TopRow,
    OutlastingRocks,
}

const SIDES: [Move; 4] = [Move::Up, Move::Down, Move::Left, Move::Right];

impl Style {
    pub const USUAL: Self = Self {
        order: SIDES,
        first: First::Fire,
        exit_test: ExitTest::StepLeavesMap,
        clock: Clock::PerPass,
        spared: Spared::Nothing,
        marked: Marked::Survived,
        win: Win::Exit,
    };
}

impl From<V> for Habit {
    fn from(variant: V) -> Self {
        Self { variant, style: Style::USUAL }
    }
}

impl Habit {
    /// Every variant of the format, in every style that can change its answers.
    #[must_use]
    pub fn of(format: Format) -> Vec<Self> {
        let habits =
            |variant| styles(format, variant).into_iter().map(move |style| Self { variant, style });
        V::of(format).into_iter().flat_map(habits).collect()
    }

    /// Its name in a link, which never changes.
    #[must_use]
    pub fn code(self) -> String {
        let Self { variant, style } = self;
        if style == Style::USUAL {
            return format!("{variant:?}");
        }
        let Style { order, first, exit_test, clock, spared, marked, win } = style;
        let ways =
            [first as u8, exit_test as u8, clock as u8, spared as u8, marked as u8, win as u8];
        let digits = order.map(Move::digit).into_iter().chain(ways.map(|way| (b'0' + way).into()));
        format!("{variant:?}/{}", digits.collect::<String>())
    }

    /// The habit with this [`code`](Self::code), if this release knows it.
    #[must_use]
    pub fn from_code(code: &str) -> Option<Self> {
        let name = code.split('/').next()?;
        let variant = V::all().into_iter().find(|variant| format!("{variant:?}") == name)?;
        let styles = Format::ALL.iter().flat_map(|&format| styles(format, variant));
        styles.map(|style| Self { variant, style }).find(|habit| habit.code() == code)
    }
}

fn styles(format: Format, variant: V) -> Vec<Style> {
    let is_reread =
        matches!(variant, V::FireQueueReread | V::RunnerQueueReread | V::BothQueuesReread);
    let mut styles = vec![Style::USUAL];
    if is_reread || variant == V::StaleVisited {
        vary(&mut styles, &other_orders(), |style| &mut style.order);
    }
    if is_reread || matches!(variant, V::StaleVisited | V::LeftoverFire) {
        vary(&mut styles, &[First::Runner], |style| &mut style.first);
    }
    if is_reread {
        vary(&mut styles, &[Clock::PerCell], |style| &mut style.clock);
    }
    if is_reread || variant == V::LeftoverFire {
        vary(&mut styles, &[Spared::Start, Spared::Trail], |style| &mut style.spared);
    }
    if matches!(variant, V::StaleVisited | V::MissingMove(_)) {
        vary(&mut styles, &[ExitTest::CellIsOnBorder], |style| &mut style.exit_test);
    }
    if matches!(variant, V::VisitedForbidsWaiting | V::VisitedButMayWait) {
        let others = [Marked::Entered, Marked::SurvivedButStart, Marked::EnteredButStart];
        vary(&mut styles, &others, |style| &mut style.marked);
    }
    if format.judge().has_fixed_corners {
        vary(&mut styles, &[Win::TopRow, Win::OutlastingRocks], |style| &mut style.win);
    }
    styles
}

/// Adds a copy of every style for each other value of one field.
fn vary<T: Copy>(styles: &mut Vec<Style>, others: &[T], field: fn(&mut Style) -> &mut T) {
    let usual = styles.clone();
    for &value in others {
        styles.extend(usual.iter().copied().map(|mut style| {
            *field(&mut style) = value;
            style
        }));
    }
}

fn other_orders() -> Vec<[Move; 4]> {
    let digits =
        |number: usize| [number / 64, number / 16, number / 4, number].map(|n| SIDES[n % 4]);
    let is_order = |order: &[Move; 4]| SIDES.iter().all(|side| order.contains(side));
    (0..256).map(digits).filter(is_order).filter(|&order| order != SIDES).collect()
}
