//! Marks a program's output as a judge would, and says what is wrong with it.

mod labels;
mod objection;
mod path;
mod trip;

use gridescape::{Board, Format, Map, Reader, fewest_seconds};

use crate::maps::is_legal;
pub use objection::{Objection, objection};
pub use path::PathFlaw;
pub(crate) use trip::meaning;

/// What a program said about one case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marked {
    /// The answer in the form of [`right_verdict`], or what stood in its place.
    pub said: String,
    /// The right answer, in the same form.
    pub right: String,
    /// Why a judge would refuse it.
    pub flaw: Option<Flaw>,
}

/// What is wrong with the answer to one case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Flaw {
    /// The output ended before it.
    Missing,
    /// The output goes on after the last answer.
    Surplus,
    /// Its line does not open with the case's label.
    Label,
    /// It is a word that is no answer.
    Word,
    /// It finds a way out where there is none.
    FalseEscape,
    /// It misses the way out.
    MissedEscape,
    /// No route is that short.
    TooFewSeconds,
    /// There is a shorter route.
    TooManySeconds,
    /// Its path is not a safe one to the border.
    Path(PathFlaw),
}

/// A marked output.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    /// A mark for each case. Debug text is not held against the answers.
    pub marks: Vec<Marked>,
    /// The first piece of text that is no part of an answer, if the answers can be told from it.
    pub debug_text: Option<String>,
}

impl Marking {
    /// Whether every answer is right, debug text aside.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.marks.iter().all(|mark| mark.flaw.is_none())
    }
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

/// The cases of a text that [`input_text`] wrote, or `None` for any other text.
#[must_use]
pub fn input_cases(format: Format, text: &str) -> Option<Vec<Board>> {
    let cases = Reader::new(text.as_bytes()).with_format(Some(format));
    let boards =
        cases.map(|case| Some(case.ok()?.map.board).filter(|board| is_legal(format, board)));
    let boards: Vec<_> = boards.collect::<Option<_>>()?;
    let fits = (1..=format.judge().most_cases).contains(&boards.len());
    (fits && input_text(format, &boards) == text).then_some(boards)
}

/// The right answer to one case, without its label or a path.
#[must_use]
pub fn right_verdict(format: Format, board: &Board) -> String {
    if format.wants_path() { format.verdict(fewest_seconds(board)) } else { format.answer(board).1 }
}

/// A right output.
#[must_use]
pub fn expected_output(format: Format, cases: &[Board]) -> String {
    labelled(format, cases.iter().map(|board| format.answer(board).1))
}

/// The output that gives these answers, a case each.
pub fn labelled(format: Format, answers: impl IntoIterator<Item = String>) -> String {
    (1..).zip(answers).map(|(number, answer)| format.label(number) + &answer + "\n").collect()
}

/// Up to `most` right outputs, each as its words with one space between them.
pub(crate) fn right_outputs(format: Format, cases: &[Board], most: usize) -> Vec<String> {
    let yes = format.yes_word().unwrap_or_default();
    let paths = if format.wants_path() { path::shortest(&cases[0], most) } else { Vec::new() };
    if paths.is_empty() {
        return vec![words(&expected_output(format, cases)).collect::<Vec<_>>().join(" ")];
    }
    paths.iter().map(|path| format!("{yes} {} {path}", path.len()).trim_end().to_owned()).collect()
}

/// Marks each case. White space is forgiven, and so is the choice of path.
#[must_use]
pub fn mark(format: Format, cases: &[Board], output: &str) -> Marking {
    let rights: Vec<_> = cases.iter().map(|board| right_verdict(format, board)).collect();
    let key = Key { format, cases, rights: &rights };
    if format.wants_trip() {
        return key.mark_trip(output);
    }
    if has_labels(format) {
        return key.mark_labelled(output);
    }
    let strict = Marking { marks: key.mark(words(output)), debug_text: None };
    if strict.is_right() { strict } else { key.mark_around_debug_text(output).unwrap_or(strict) }
}

/// The cases, and their right answers.
#[derive(Clone, Copy)]
struct Key<'a> {
    format: Format,
    cases: &'a [Board],
    rights: &'a [String],
}

impl Key<'_> {
    fn mark<'a>(self, mut words: impl Iterator<Item = &'a str>) -> Vec<Marked> {
        let cases = self.cases.iter().zip(self.rights);
        let mut marks: Vec<_> = cases
            .map(|(board, right)| mark_case(self.format, board, right.clone(), &mut words))
            .collect();
        if let Some((last, more)) = marks.last_mut().zip(words.next())
            && last.flaw != Some(Flaw::Word)
        {
            last.said = format!("{} {more}", last.said);
            last.flaw = Some(Flaw::Surplus);
        }
        marks
    }

    /// Answers stand on lines of their own, or else each ends a line, as in `#1 5`.
    fn mark_around_debug_text(self, output: &str) -> Option<Marking> {
        let lines = without_bom(output).lines().map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let (answers, text) = self.answer_lines(&lines).or_else(|| self.line_ends(&lines))?;
        Some(Marking { marks: self.mark(answers.into_iter()), debug_text: Some(text.to_owned()) })
    }

    /// The lines that are answers, and the first that is not.
    fn answer_lines<'a>(self, lines: &[&'a str]) -> Option<(Vec<&'a str>, &'a str)> {
        let format = self.format;
        if format.wants_path() {
            let opening = lines.iter().rposition(|line| is_verdict_word(format, line))?;
            let length = match lines[opening..] {
                [word, ..] if word == format.no_word() => 1,
                [_, "0", ..] => 2,
                _ => 3,
            };
            let mut rest = lines.to_vec();
            let answer = rest.drain(opening..lines.len().min(opening + length)).collect();
            return Some((answer, rest.into_iter().find(|line| !is_verdict_word(format, line))?));
        }
        let text = lines.iter().find(|line| !is_answer(format, line));
        let answers: Vec<_> =
            lines.iter().copied().filter(|line| is_answer(format, line)).collect();
        if answers.len() == self.cases.len() {
            return Some((answers, text?));
        }
        if let ([_], Some(text), Some(&last)) = (self.cases, text, answers.last()) {
            return Some((vec![last], text));
        }
        let (right, rest) = self.right_answers_among(&answers)?;
        // A second verdict is a fault of the program, such as a missing `return`, and no debug text.
        let number = rest.into_iter().find(|line| !is_verdict_word(format, line));
        Some((right, text.copied().or(number)?))
    }

    /// Parts the right answers, the last of which ends the output, from the other lines.
    fn right_answers_among<'a>(self, lines: &[&'a str]) -> Option<(Vec<&'a str>, Vec<&'a str>)> {
        let mut wanted = self.rights.to_vec();
        if wanted.last()? != lines.last()? {
            return None;
        }
        let (mut right, mut rest): (Vec<_>, Vec<_>) = (lines.iter().rev())
            .partition(|line| wanted.pop_if(|answer| answer == *line).is_some());
        right.reverse();
        rest.reverse();
        wanted.is_empty().then_some((right, rest))
    }

    /// The last word of each line, and the first line's other words.
    fn line_ends<'a>(self, lines: &[&'a str]) -> Option<(Vec<&'a str>, &'a str)> {
        let end = |line: &&'a str| line.rsplit([' ', '\t', ':', '=']).next();
        let ends: Vec<_> = lines.iter().filter_map(end).collect();
        let label = lines.first()?.strip_suffix(ends.first()?)?.trim();
        let are_labelled = !label.is_empty() && !is_answer(self.format, label);
        let fit =
            ends.len() == self.cases.len() && ends.iter().all(|end| is_answer(self.format, end));
        (are_labelled && fit).then_some((ends, label))
    }
}

fn mark_case<'a>(
    format: Format,
    board: &Board,
    right: String,
    words: &mut impl Iterator<Item = &'a str>,
) -> Marked {
    let word = words.next().unwrap_or_default();
    if format.wants_path() && Some(word) == format.yes_word() {
        let length = words.next().unwrap_or_default();
        let flaw = path::check(board, length, &words.collect::<String>()).err().map(Flaw::Path);
        return Marked { said: format!("{word}\n{length}"), right, flaw };
    }
    let mut said = vec![word];
    said.extend(format.wants_trip().then(|| words.next().unwrap_or_default()));
    let flaw = said.iter().zip(right.lines()).find_map(|(word, right)| flaw(format, word, right));
    Marked { said: said.join("\n"), right, flaw }
}

fn flaw(format: Format, word: &str, right: &str) -> Option<Flaw> {
    Some(match (word.parse::<u64>(), right.parse()) {
        _ if word == right => return None,
        _ if word.is_empty() => Flaw::Missing,
        _ if !is_answer(format, word) => Flaw::Word,
        _ if right == format.no_word() => Flaw::FalseEscape,
        _ if word == format.no_word() => Flaw::MissedEscape,
        (Ok(said), Ok(least)) if said < least => Flaw::TooFewSeconds,
        _ => Flaw::TooManySeconds,
    })
}

pub(crate) fn has_labels(format: Format) -> bool {
    !format.label(1).is_empty()
}

pub(crate) fn is_verdict_word(format: Format, word: &str) -> bool {
    word == format.no_word() || Some(word) == format.yes_word()
}

/// Whether an answer could open with `word`.
fn is_answer(format: Format, word: &str) -> bool {
    let is_seconds = word.parse().is_ok_and(|seconds: u64| seconds.to_string() == word);
    is_verdict_word(format, word) || format.yes_word().is_none() && is_seconds
}

fn words(output: &str) -> impl Iterator<Item = &str> + Clone {
    without_bom(output).split_whitespace()
}

fn without_bom(output: &str) -> &str {
    output.trim_start_matches('\u{feff}')
}
