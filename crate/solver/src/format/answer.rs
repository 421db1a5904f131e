use alloc::{format, string::String, string::ToString};

use super::{Format, table::Output};
use crate::{Board, Move, Route, Second, fewest_seconds, solve};

impl Format {
    /// Solves `board`, and returns the fewest seconds with what the judge expects to see after
    /// the case's [`label`](Format::label).
    /// It looks for a route only if the judge wants one.
    #[must_use]
    pub fn answer(self, board: &Board) -> (Option<Second>, String) {
        if self.wants_path() {
            let route = solve(board);
            return (route.as_ref().map(Route::seconds), self.output(route.as_ref()));
        }
        let seconds = fewest_seconds(board);
        (seconds, self.verdict(seconds))
    }

    /// What stands before the answer to case `number`, counted from 1. Most formats have nothing there.
    ///
    /// ```
    /// assert_eq!(gridescape::Format::JoeNumbered.label(2), "Case 2: ");
    /// ```
    #[must_use]
    pub fn label(self, number: usize) -> String {
        self.spec()
            .label
            .map(|(before, after)| format!("{before}{number}{after}"))
            .unwrap_or_default()
    }

    /// What the judge expects to see for a best `route`, with no final newline.
    #[must_use]
    pub fn output(self, route: Option<&Route>) -> String {
        let mut output = self.verdict(route.map(Route::seconds));
        if let (Output::Path, Some((_, inside))) =
            (self.spec().output, route.and_then(|route| route.moves().split_last()))
        {
            output.push('\n');
            output.extend(inside.iter().map(|step| match step {
                Move::Up => 'U',
                Move::Down => 'D',
                Move::Left => 'L',
                _ => 'R',
            }));
        }
        output
    }

    /// [`Format::output`] as far as the seconds decide it, so without a path.
    #[must_use]
    pub fn verdict(self, seconds: Option<Second>) -> String {
        match (self.spec().output, seconds) {
            (_, None) => self.no_word().into(),
            (Output::Seconds { .. }, Some(seconds)) => seconds.to_string(),
            (Output::Verdict { yes, .. }, Some(_)) => yes.into(),
            (Output::Path, Some(seconds)) => format!("YES\n{}", seconds.saturating_sub(1)),
        }
    }
}
