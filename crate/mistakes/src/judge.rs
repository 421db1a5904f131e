//! Marks a program's output as a judge would.

use gridescape::{Board, Format, Game, Map, Move, Status, fewest_seconds};

/// What a program said about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// The answer in the form of [`Format::verdict`], or what stood in its place.
    pub verdict: String,
    /// Whether a judge would accept it.
    pub is_right: bool,
}

/// The text that a judge would feed to a program.
///
/// # Panics
/// If the format cannot hold the cases. It can hold all that this crate makes for it.
#[must_use]
pub fn input_text(format: Format, cases: &[Board]) -> String {
    let maps: Vec<Map> = cases.iter().cloned().map(Map::from).collect();
    format.write(&maps).expect("test maps fit their format")
}

/// A right output.
#[must_use]
pub fn expected_output(format: Format, cases: &[Board]) -> String {
    cases.iter().map(|board| format.answer(board).1 + "\n").collect()
}

/// Marks each case. White space is forgiven, and so is the choice of path. Words left over count
/// against the last case.
#[must_use]
pub fn mark(format: Format, cases: &[Board], output: &str) -> Vec<Marked> {
    let mut words = words(output);
    let mark_one = |(n, board): (usize, &Board)| {
        let mut verdict = words.next().unwrap_or_default().to_owned();
        let mut path_is_right = true;
        if format == Format::Monsters && verdict == "YES" {
            let (length, path) =
                (words.next().unwrap_or_default(), words.by_ref().collect::<String>());
            verdict = format!("YES\n{length}");
            path_is_right = length == path.len().to_string() && leads_to_the_border(board, &path);
        }
        if n + 1 == cases.len() {
            verdict.extend(words.next().map(|extra| format!(" {extra}")));
        }
        Marked {
            is_right: path_is_right && verdict == format.verdict(fewest_seconds(board)),
            verdict,
        }
    };
    cases.iter().enumerate().map(mark_one).collect()
}

/// Why a pasted text is unlikely to be a program's whole output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "typescript",
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "camelCase")
)]
#[expect(missing_docs, reason = "the fields' names say it")]
pub enum Objection {
    /// It is the input.
    Input,
    /// It has a word that is no answer.
    Word { found: String, example: String },
    /// It has too few or too many answers.
    Count { found: usize, expected: usize },
}

/// What to ask the user before `output` is marked. Wrong answers of the right form pass.
#[must_use]
pub fn objection(format: Format, cases: &[Board], output: &str) -> Option<Objection> {
    let words = words(output);
    if words.clone().eq(input_text(format, cases).split_whitespace()) {
        return Some(Objection::Input);
    }
    let answers = words.take(if format == Format::Monsters { 1 } else { usize::MAX });
    let [no, yes] = [None, Some(3)].map(|seconds| format.verdict(seconds));
    let yes = yes.lines().next().unwrap_or_default();
    let is_odd = |word: &&str| word.parse::<i64>().is_err() && *word != no && *word != yes;
    if let Some(word) = answers.clone().find(is_odd) {
        return Some(Objection::Word {
            found: word.chars().take(30).collect(),
            example: format!("{yes}, {no}"),
        });
    }
    let (found, expected) = (answers.count(), cases.len());
    (found != expected).then_some(Objection::Count { found, expected })
}

fn words(output: &str) -> impl Iterator<Item = &str> + Clone {
    output.trim_start_matches('\u{feff}').split_whitespace()
}

fn leads_to_the_border(board: &Board, path: &str) -> bool {
    let mut game = Game::new(board.clone());
    let is_safe = |letter| {
        let step = [Move::Up, Move::Down, Move::Left, Move::Right]
            .into_iter()
            .zip("UDLR".chars())
            .find(|pair| pair.1 == letter);
        step.is_some_and(|(step, _)| {
            game.step(step).is_ok_and(|state| state.status == Status::Running)
        })
    };
    path.chars().all(is_safe) && game.step_best().is_ok_and(|state| state.status == Status::Escaped)
}
