use alloc::{format, string::String, string::ToString};

use super::{Format, problem::Question};
use crate::{
    Board, Move, Route, Second, Timeline, Wait, fewest_seconds, longest_wait, solve, trip,
};

impl Format {
    /// Solves `board`, and returns the fewest seconds with what the judge expects to see after
    /// the case's [`label`](Format::label).
    /// It looks for a route only if the judge wants one.
    #[must_use]
    pub fn answer(self, board: &Board) -> (Option<Second>, String) {
        match self.problem().question {
            Question::Path => {
                let route = solve(board);
                (route.as_ref().map(Route::seconds), self.output(route.as_ref()))
            }
            Question::Trip { .. } => {
                let seconds = trip::seconds(board);
                (seconds[0], seconds.map(|seconds| self.verdict(seconds)).join("\n"))
            }
            Question::Wait { .. } => {
                (fewest_seconds(board), self.wait_verdict(longest_wait(board)))
            }
            Question::Seconds { .. } | Question::Verdict { .. } => {
                let seconds = fewest_seconds(board);
                (seconds, self.verdict(seconds))
            }
        }
    }

    /// The route that the answer is about: all three legs of a trip, one that starts with the
    /// longest wait, or else a best one.
    #[doc(hidden)]
    #[must_use]
    pub fn asked_route(self, board: &Board) -> Option<Route> {
        match self.problem().question {
            Question::Trip { .. } => trip::route(board),
            Question::Wait { .. } => {
                let timeline = Timeline::new(board.clone());
                match timeline.longest_wait()? {
                    Wait::Seconds(seconds) => timeline.route_after_waiting(seconds),
                    Wait::Forever => solve(board),
                }
            }
            _ => solve(board),
        }
    }

    /// What the judge expects to see for a longest wait.
    #[doc(hidden)]
    #[must_use]
    pub fn wait_verdict(self, wait: Option<Wait>) -> String {
        match (wait, self.problem().question) {
            (Some(Wait::Seconds(seconds)), _) => seconds.to_string(),
            (Some(Wait::Forever), Question::Wait { forever, .. }) => forever.into(),
            (Some(Wait::Forever), _) => "forever".into(),
            (None, _) => self.no_word().into(),
        }
    }

    /// What stands before the answer to case `number`, counted from 1. Most formats have nothing there.
    ///
    /// ```
    /// assert_eq!(gridescape::Format::JoeNumbered.label(2), "Case 2: ");
    /// ```
    #[must_use]
    pub fn label(self, number: usize) -> String {
        self.problem()
            .label
            .map(|(before, after)| format!("{before}{number}{after}"))
            .unwrap_or_default()
    }

    /// What the judge expects to see for a best `route`, with no final newline.
    ///
    /// `blizzards` and `safehouse` ask for more than a route can tell. For them it gives the
    /// route's seconds, and only [`Format::answer`] gives what the judge expects.
    #[must_use]
    pub fn output(self, route: Option<&Route>) -> String {
        let mut output = self.verdict(route.map(Route::seconds));
        if let (Question::Path, Some((_, inside))) =
            (self.problem().question, route.and_then(|route| route.moves().split_last()))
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
        match (self.problem().question, seconds) {
            (_, None) => self.no_word().into(),
            (Question::Verdict { yes, .. }, Some(_)) => yes.into(),
            (Question::Path, Some(seconds)) => format!("YES\n{}", seconds.saturating_sub(1)),
            (_, Some(seconds)) => seconds.to_string(),
        }
    }
}
