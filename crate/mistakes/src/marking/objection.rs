use gridescape::{Board, Format};

use super::{has_labels, input_text, words};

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
    if format.wants_trip() {
        return None;
    }
    if has_labels(format) {
        let found = output.lines().filter(|line| !line.trim().is_empty()).count();
        return (found != cases.len()).then_some(Objection::Count { found, expected: cases.len() });
    }
    let answers = words.take(if format.wants_path() { 1 } else { usize::MAX });
    let no = format.no_word();
    let yes = format.yes_word().unwrap_or("3");
    let is_odd = |word: &&str| word.parse::<i64>().is_err() && *word != no && *word != yes;
    if let Some(word) = answers.clone().find(is_odd) {
        return Some(Objection::Word {
            found: word.chars().take(30).collect(),
            example: format!("{yes}, {no}"),
        });
    }
    let found = answers.count();
    let expected = cases.len();
    (found != expected).then_some(Objection::Count { found, expected })
}
