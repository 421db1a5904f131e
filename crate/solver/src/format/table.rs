//! The formats. Each is a row of data that the one reader and the one writer follow.

use super::Judge;
use crate::Moves;
use crate::Thing::{self, Exit, Fire, Floor, Rock, RockOnExit, Runner, Wall};

/// A way to write maps and answers as text. Links store the variant's number: add, never reorder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Format {
    /// Baekjoon 5427, BAPC 2012 "Fire".
    Fire,
    /// Baekjoon 16954.
    Falling,
    /// Baekjoon 4179, Waterloo "Fire!".
    Joe,
    /// `UVa` 11624: `Joe` with a case count.
    JoeCases,
    /// Baekjoon 3055, COCI "Slikar".
    Flood,
    /// CSES "Monsters".
    Monsters,
    /// Codeforces 128A.
    Statues,
    /// Our own, which holds any map.
    Native,
    /// SW Expert Academy 7793: `Flood` with a case count, and numbered answers.
    Goddess,
    /// JUNGOL 1082: `Flood` with another word.
    Flames,
    /// `LightOJ` 1175: `JoeCases` with numbered answers.
    JoeNumbered,
}

impl Format {
    /// Every format. When two read a text equally well, the earlier one is chosen.
    pub const ALL: &[Self] = &[
        Self::Fire,
        Self::Falling,
        Self::Joe,
        Self::JoeCases,
        Self::Flood,
        Self::Monsters,
        Self::Statues,
        Self::Native,
        Self::Goddess,
        Self::Flames,
        Self::JoeNumbered,
    ];

    pub(crate) const fn spec(self) -> &'static Spec {
        match self {
            Self::Fire => &FIRE,
            Self::Falling => &FALLING,
            Self::Joe => &JOE,
            Self::JoeCases => &JOE_CASES,
            Self::Flood => &FLOOD,
            Self::Monsters => &MONSTERS,
            Self::Statues => &STATUES,
            Self::Native => &NATIVE,
            Self::Goddess => &GODDESS,
            Self::Flames => &FLAMES,
            Self::JoeNumbered => &JOE_NUMBERED,
        }
    }
}

pub(crate) struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub counted: bool,
    pub size_line: Option<Order>,
    pub symbols: &'static [(u8, Thing)],
    /// `None` where the text has settings lines.
    pub moves: Option<Moves>,
    pub goal: Goal,
    pub output: Output,
    /// What goes before and after the case's number, at the start of its answer.
    pub label: Option<(&'static str, &'static str)>,
    /// Its input looks like an earlier format's, so it is only ever chosen.
    pub is_lookalike: bool,
    pub judge: Judge,
    /// Whether maps of other sizes than the judge's may be written.
    pub any_size: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    WidthHeight,
    RowsCols,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Whatever the cells say: the exits, or with none, the edge.
    AsDrawn,
    /// There must be an exit.
    Exit,
    /// The runner is bottom left and the exit top right, and neither is drawn.
    Corners,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Seconds {
        no: &'static str,
    },
    Verdict {
        yes: &'static str,
        no: &'static str,
    },
    /// `NO`, or `YES`, a length and a `UDLR` path to the border.
    Path,
}

const FIRE: Spec = Spec {
    name: "fire",
    aliases: &["5427", "fire2"],
    counted: true,
    size_line: Some(Order::WidthHeight),
    symbols: &[(b'.', Floor), (b'#', Wall), (b'@', Runner), (b'*', Fire)],
    moves: Some(Moves::Four),
    goal: Goal::AsDrawn,
    output: Output::Seconds { no: "IMPOSSIBLE" },
    label: None,
    is_lookalike: false,
    judge: Judge {
        sides: 1..=1000,
        most_cases: 100,
        has_fixed_corners: false,
        has_one_exit: false,
        seconds: 1,
        megabytes: 256,
    },
    any_size: true,
};

const FALLING: Spec = Spec {
    name: "falling",
    aliases: &["16954"],
    counted: false,
    size_line: None,
    symbols: &[(b'.', Floor), (b'#', Rock)],
    moves: Some(Moves::Eight),
    goal: Goal::Corners,
    output: Output::Verdict { yes: "1", no: "0" },
    label: None,
    is_lookalike: false,
    judge: Judge {
        sides: 8..=8,
        most_cases: 1,
        has_fixed_corners: true,
        has_one_exit: true,
        seconds: 2,
        megabytes: 512,
    },
    any_size: true,
};

const JOE: Spec = Spec {
    name: "joe",
    aliases: &["4179", "fire3"],
    counted: false,
    size_line: Some(Order::RowsCols),
    symbols: &[(b'.', Floor), (b'#', Wall), (b'J', Runner), (b'F', Fire)],
    judge: Judge { most_cases: 1, ..FIRE.judge },
    ..FIRE
};

const JOE_CASES: Spec =
    Spec { name: "joe-cases", aliases: &["11624"], counted: true, judge: FIRE.judge, ..JOE };

const FLOOD: Spec = Spec {
    name: "flood",
    aliases: &["3055", "slikar"],
    symbols: &[(b'.', Floor), (b'X', Wall), (b'S', Runner), (b'*', Fire), (b'D', Exit)],
    goal: Goal::Exit,
    output: Output::Seconds { no: "KAKTUS" },
    judge: Judge { sides: 1..=50, has_one_exit: true, megabytes: 128, ..JOE.judge },
    ..JOE
};

const MONSTERS: Spec = Spec {
    name: "monsters",
    aliases: &["1194"],
    symbols: &[(b'.', Floor), (b'#', Wall), (b'A', Runner), (b'M', Fire)],
    output: Output::Path,
    judge: Judge { megabytes: 512, ..JOE.judge },
    ..JOE
};

const STATUES: Spec = Spec {
    name: "statues",
    aliases: &["128a"],
    symbols: &[(b'.', Floor), (b'S', Rock), (b'M', Runner), (b'A', Exit)],
    goal: Goal::Exit,
    output: Output::Verdict { yes: "WIN", no: "LOSE" },
    judge: Judge { megabytes: 256, ..FALLING.judge },
    any_size: false,
    ..FALLING
};

const NATIVE: Spec = Spec {
    name: "native",
    aliases: &[],
    counted: false,
    size_line: None,
    symbols: &[
        (b'.', Floor),
        (b'#', Wall),
        (b'@', Runner),
        (b'*', Fire),
        (b'o', Rock),
        (b'E', Exit),
        (b'%', RockOnExit),
    ],
    moves: None,
    // It has no judge, so these limits are generous ones of our own.
    judge: Judge { sides: 1..=crate::Size::MAX_SIDE, seconds: 5, megabytes: 1024, ..JOE.judge },
    ..FIRE
};

const GODDESS: Spec = Spec {
    name: "goddess",
    aliases: &["7793"],
    counted: true,
    output: Output::Seconds { no: "GAME OVER" },
    label: Some(("#", " ")),
    is_lookalike: true,
    judge: Judge { sides: 2..=50, most_cases: 50, megabytes: 256, ..FLOOD.judge },
    ..FLOOD
};

const FLAMES: Spec = Spec {
    name: "flames",
    aliases: &["1082"],
    output: Output::Seconds { no: "impossible" },
    is_lookalike: true,
    ..FLOOD
};

const JOE_NUMBERED: Spec = Spec {
    name: "joe-numbered",
    aliases: &["1175"],
    label: Some(("Case ", ": ")),
    is_lookalike: true,
    judge: Judge { sides: 1..=200, most_cases: 50, seconds: 2, megabytes: 32, ..FIRE.judge },
    ..JOE_CASES
};
