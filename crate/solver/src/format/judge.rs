use core::ops::RangeInclusive;

use super::{Format, table::Output};

/// What a problem's judge promises of its inputs, and allows a program.
#[derive(Debug)]
pub struct Judge {
    /// The lengths that a side may have.
    pub sides: RangeInclusive<usize>,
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
        &self.spec().judge
    }

    /// Whether it is never detected, because its input looks like another format's.
    #[must_use]
    pub const fn is_lookalike(self) -> bool {
        self.spec().is_lookalike
    }

    /// Whether a case starts with its size.
    #[must_use]
    pub const fn has_size_line(self) -> bool {
        self.spec().size_line.is_some()
    }

    /// Whether an escape is answered with a path. The judge then takes any safe one.
    #[must_use]
    pub const fn wants_path(self) -> bool {
        matches!(self.spec().output, Output::Path)
    }

    /// The word that opens the answer when there is a way out, unless that is a number of seconds.
    #[must_use]
    pub const fn yes_word(self) -> Option<&'static str> {
        match self.spec().output {
            Output::Seconds { .. } => None,
            Output::Verdict { yes, .. } => Some(yes),
            Output::Path => Some("YES"),
        }
    }

    /// The answer when there is no way out.
    #[must_use]
    pub const fn no_word(self) -> &'static str {
        match self.spec().output {
            Output::Seconds { no } | Output::Verdict { no, .. } => no,
            Output::Path => "NO",
        }
    }
}
