use core::ops::RangeInclusive;

use super::{Format, problem::Question};

/// What a problem's judge promises of its inputs, and allows a program.
#[derive(Debug)]
pub struct Judge {
    /// The lengths that a side may have.
    pub sides: RangeInclusive<usize>,
    /// The most cells of one map.
    pub most_cells: usize,
    /// The most cases in one input.
    pub most_cases: usize,
    /// Whether the runner is always bottom left, and the exit top right.
    pub has_fixed_corners: bool,
    /// Whether there is never a second exit.
    pub has_one_exit: bool,
    /// The time limit, before any allowance for slower languages.
    pub seconds: u32,
    /// The memory limit.
    pub megabytes: u32,
}

#[doc(hidden)]
impl Format {
    /// The limits of the problem's judge.
    #[must_use]
    pub const fn judge(self) -> &'static Judge {
        &self.problem().judge
    }

    /// Whether it is never detected, because its input looks like another format's.
    #[must_use]
    pub const fn is_lookalike(self) -> bool {
        self.problem().syntax.is_lookalike
    }

    /// Whether a case starts with its size.
    #[must_use]
    pub const fn has_size_line(self) -> bool {
        self.problem().syntax.size_line.is_some()
    }

    /// Whether an escape is answered with a path. The judge then takes any safe one.
    #[must_use]
    pub const fn wants_path(self) -> bool {
        matches!(self.problem().question, Question::Path)
    }

    /// Whether it asks for there, back and there again too.
    #[must_use]
    pub const fn wants_trip(self) -> bool {
        matches!(self.problem().question, Question::Trip { .. })
    }

    /// Whether it asks for the longest wait, and not for the fewest seconds.
    #[must_use]
    pub const fn wants_wait(self) -> bool {
        matches!(self.problem().question, Question::Wait { .. })
    }

    /// Whether the exits of all its maps burn.
    #[must_use]
    pub const fn has_burning_exits(self) -> bool {
        self.problem().rules.exits_burn
    }

    /// The word that opens the answer when there is a way out, unless that is a number of seconds.
    #[must_use]
    pub const fn yes_word(self) -> Option<&'static str> {
        match self.problem().question {
            Question::Seconds { .. } | Question::Trip { .. } | Question::Wait { .. } => None,
            Question::Verdict { yes, .. } => Some(yes),
            Question::Path => Some("YES"),
        }
    }

    /// The answer when there is no way out.
    #[must_use]
    pub const fn no_word(self) -> &'static str {
        match self.problem().question {
            Question::Seconds { no }
            | Question::Verdict { no, .. }
            | Question::Trip { no }
            | Question::Wait { no, .. } => no,
            Question::Path => "NO",
        }
    }
}
