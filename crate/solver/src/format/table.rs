//! The formats. Each is a row of data that the one reader and the one writer follow.

use super::Judge;
use super::problem::{Fixed, Goal, Order, Problem, Question, Sizes, Syntax};
use crate::Thing::{
    BlizzardDown, BlizzardLeft, BlizzardRight, BlizzardUp, Exit, Fire, Floor, Rock, RockOnExit,
    Runner, Wall,
};
use crate::{Board, Moves, Size};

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
    /// Advent of Code 2022, day 24.
    Blizzards,
    /// `LeetCode` 2258.
    Safehouse,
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
        Self::Blizzards,
        Self::Safehouse,
    ];

    pub(crate) const fn problem(self) -> &'static Problem {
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
            Self::Blizzards => &BLIZZARDS,
            Self::Safehouse => &SAFEHOUSE,
        }
    }
}

const TO_THE_EDGE: Fixed =
    Fixed { moves: Some(Moves::Four), exits_burn: false, goal: Goal::AsDrawn };

const FIRE: Problem = Problem {
    name: "fire",
    aliases: &["5427", "fire2"],
    syntax: Syntax {
        counted: true,
        size_line: Some(Order::WidthHeight),
        ..Syntax::bare(&[(b'.', Floor), (b'#', Wall), (b'@', Runner), (b'*', Fire)])
    },
    rules: TO_THE_EDGE,
    question: Question::Seconds { no: "IMPOSSIBLE" },
    label: None,
    judge: Judge {
        sides: 1..=1000,
        most_cells: usize::MAX,
        most_cases: 100,
        has_fixed_corners: false,
        has_one_exit: false,
        seconds: 1,
        megabytes: 256,
    },
};

const FALLING: Problem = Problem {
    name: "falling",
    aliases: &["16954"],
    syntax: Syntax::bare(&[(b'.', Floor), (b'#', Rock)]),
    rules: Fixed { moves: Some(Moves::Eight), exits_burn: false, goal: Goal::Climb },
    question: Question::Verdict { yes: "1", no: "0" },
    label: None,
    judge: Judge {
        sides: 8..=8,
        has_fixed_corners: true,
        has_one_exit: true,
        seconds: 2,
        megabytes: 512,
        ..JOE.judge
    },
};

const JOE: Problem = Problem {
    name: "joe",
    aliases: &["4179", "fire3"],
    syntax: Syntax {
        size_line: Some(Order::RowsCols),
        ..Syntax::bare(&[(b'.', Floor), (b'#', Wall), (b'J', Runner), (b'F', Fire)])
    },
    judge: Judge { most_cases: 1, ..FIRE.judge },
    ..FIRE
};

const JOE_CASES: Problem = Problem {
    name: "joe-cases",
    aliases: &["11624"],
    syntax: Syntax { counted: true, ..JOE.syntax },
    ..FIRE
};

const FLOOD: Problem = Problem {
    name: "flood",
    aliases: &["3055", "slikar"],
    syntax: Syntax {
        symbols: &[(b'.', Floor), (b'X', Wall), (b'S', Runner), (b'*', Fire), (b'D', Exit)],
        ..JOE.syntax
    },
    rules: Fixed { goal: Goal::Exit, ..TO_THE_EDGE },
    question: Question::Seconds { no: "KAKTUS" },
    label: None,
    judge: Judge { sides: 1..=50, has_one_exit: true, megabytes: 128, ..JOE.judge },
};

const MONSTERS: Problem = Problem {
    name: "monsters",
    aliases: &["1194"],
    syntax: Syntax {
        symbols: &[(b'.', Floor), (b'#', Wall), (b'A', Runner), (b'M', Fire)],
        ..JOE.syntax
    },
    question: Question::Path,
    judge: Judge { megabytes: 512, ..JOE.judge },
    ..JOE
};

const STATUES: Problem = Problem {
    name: "statues",
    aliases: &["128a"],
    syntax: Syntax {
        sizes: Sizes::Judged,
        ..Syntax::bare(&[(b'.', Floor), (b'S', Rock), (b'M', Runner), (b'A', Exit)])
    },
    rules: Fixed { goal: Goal::Exit, ..FALLING.rules },
    question: Question::Verdict { yes: "WIN", no: "LOSE" },
    label: None,
    judge: Judge { megabytes: 256, ..FALLING.judge },
};

const NATIVE: Problem = Problem {
    name: "native",
    aliases: &[],
    syntax: Syntax::bare(&[
        (b'.', Floor),
        (b'#', Wall),
        (b'@', Runner),
        (b'*', Fire),
        (b'o', Rock),
        (b'E', Exit),
        (b'%', RockOnExit),
        (b'^', BlizzardUp),
        (b'v', BlizzardDown),
        (b'<', BlizzardLeft),
        (b'>', BlizzardRight),
    ]),
    rules: Fixed { moves: None, ..TO_THE_EDGE },
    // It has no judge, so these limits are generous ones of our own.
    judge: Judge { sides: 1..=Size::MAX_SIDE, seconds: 5, megabytes: 1024, ..JOE.judge },
    ..FIRE
};

const GODDESS: Problem = Problem {
    name: "goddess",
    aliases: &["7793"],
    syntax: Syntax { counted: true, is_lookalike: true, ..FLOOD.syntax },
    question: Question::Seconds { no: "GAME OVER" },
    label: Some(("#", " ")),
    judge: Judge { sides: 2..=50, most_cases: 50, megabytes: 256, ..FLOOD.judge },
    ..FLOOD
};

const FLAMES: Problem = Problem {
    name: "flames",
    aliases: &["1082"],
    syntax: Syntax { is_lookalike: true, ..FLOOD.syntax },
    question: Question::Seconds { no: "impossible" },
    ..FLOOD
};

const JOE_NUMBERED: Problem = Problem {
    name: "joe-numbered",
    aliases: &["1175"],
    syntax: Syntax { is_lookalike: true, ..JOE_CASES.syntax },
    label: Some(("Case ", ": ")),
    judge: Judge { sides: 1..=200, most_cases: 50, seconds: 2, megabytes: 32, ..FIRE.judge },
    ..JOE_CASES
};

const BLIZZARDS: Problem = Problem {
    name: "blizzards",
    aliases: &["2022-24"],
    syntax: Syntax::bare(&[
        (b'.', Floor),
        (b'#', Wall),
        (b'^', BlizzardUp),
        (b'v', BlizzardDown),
        (b'<', BlizzardLeft),
        (b'>', BlizzardRight),
    ]),
    rules: Fixed { goal: Goal::Gaps, ..TO_THE_EDGE },
    question: Question::Trip { no: "IMPOSSIBLE" },
    label: None,
    // People run it on their own machines, with no limits. Its author promises that 15 s will do.
    judge: Judge {
        sides: 1..=Board::MAX_BLIZZARD_SIDE,
        has_one_exit: true,
        seconds: 15,
        ..NATIVE.judge
    },
};

const SAFEHOUSE: Problem = Problem {
    name: "safehouse",
    aliases: &["2258"],
    syntax: Syntax {
        is_list: true,
        // The largest must fit into the 4 MiB in which lists are looked for.
        sizes: Sizes::SidesUpTo(1000),
        ..Syntax::bare(&[(b'0', Floor), (b'1', Fire), (b'2', Wall)])
    },
    rules: Fixed { exits_burn: true, goal: Goal::Descent, ..TO_THE_EDGE },
    question: Question::Wait { forever: "1000000000", no: "-1" },
    label: None,
    judge: Judge {
        sides: 2..=300,
        most_cells: 20_000,
        has_one_exit: true,
        seconds: 2,
        ..JOE.judge
    },
};
