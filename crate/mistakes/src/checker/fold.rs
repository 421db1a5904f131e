//! Writes a large, regular map in a few characters: `(3:ab)` is `ababab`, and `/` ends a line.

use std::collections::HashMap;

const PERIODS: [usize; 9] = [1, 2, 3, 4, 6, 8, 16, 32, 64];
/// Anything shorter is easier to read as it is.
const LEAST_SAVING: usize = 12;

pub fn fold(text: &str) -> String {
    let mut folded = HashMap::new();
    for line in text.lines() {
        folded.entry(line).or_insert_with(|| {
            fold_pieces(&line.split_inclusive(|_| true).collect::<Vec<_>>()) + "/"
        });
    }
    fold_pieces(&text.lines().map(|line| folded[line].as_str()).collect::<Vec<_>>())
}

fn fold_pieces(mut pieces: &[&str]) -> String {
    let mut text = String::new();
    while let Some(first) = pieces.first() {
        let repeats = PERIODS.into_iter().filter_map(|period| {
            let unit = pieces.get(..period)?;
            let count = pieces.chunks(period).take_while(|chunk| *chunk == unit).count();
            let saving = (count - 1) * unit.iter().map(|piece| piece.len()).sum::<usize>();
            (saving >= LEAST_SAVING).then_some((saving, unit, count))
        });
        let used = if let Some((_, unit, count)) = repeats.max_by_key(|repeat| repeat.0) {
            text.push_str(&["(", &count.to_string(), ":", &fold_pieces(unit), ")"].concat());
            count * unit.len()
        } else {
            text.push_str(first);
            1
        };
        pieces = &pieces[used..];
    }
    text
}
