//! The two answers of a trip. No judge reads that output, so it may name them, as in `Part 1: 18`.

use gridescape::Format;

use super::{Key, Marking, is_answer, without_bom, words};

impl Key<'_> {
    pub(super) fn mark_trip(self, output: &str) -> Marking {
        let lines = without_bom(output).lines().map(str::trim);
        let lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let is_part = |line: &&str| line.to_lowercase().contains("part");
        let is_bare = |line: &&str| is_answer(self.format, line);
        let picks: [&dyn Fn(&&str) -> bool; 3] =
            [&|line| is_part(line) && !line.ends_with(':'), &is_bare, &|_| true];
        let mut picked =
            picks.into_iter().map(|pick| lines.iter().copied().filter(pick).collect::<Vec<_>>());
        let answers: Vec<_> = match (picked.find(|lines| lines.len() == 2), &lines[..]) {
            (Some(two), _) => two.into_iter().map(last_answer).collect(),
            (None, [only]) if is_part(only) => vec![last_answer(only)],
            _ => words(output).map(trimmed).collect(),
        };
        Marking { marks: self.mark(answers.into_iter()), debug_text: None }
    }
}

/// The last number of a line that is not in brackets, as in `Part 2: 54 minutes (3 ms)`.
fn last_answer(line: &str) -> &str {
    let said = line.split_once(" (").map_or(line, |pair| pair.0);
    let said = said.rsplit([':', '=']).next().unwrap_or(said);
    let mut words = said.split_whitespace().rev().map(trimmed);
    let last = words.clone().next().unwrap_or_default();
    words.find(|word| word.parse::<i64>().is_ok()).unwrap_or(last)
}

fn trimmed(word: &str) -> &str {
    word.trim_matches(['(', ')', '[', ']', ',', '.'])
}

/// What a program means by `said`. Every valley has a way, so each has a word of its own for
/// finding none, and what it adds up after that is nonsense.
pub fn meaning(format: Format, said: &str) -> String {
    if !format.wants_trip() {
        return said.to_owned();
    }
    let mut has_way = true;
    let legs = said.split('\n').map(|leg| {
        has_way &= leg.parse::<u16>().is_ok_and(|seconds| seconds > 0);
        if has_way { leg } else { format.no_word() }
    });
    legs.collect::<Vec<_>>().join("\n")
}
