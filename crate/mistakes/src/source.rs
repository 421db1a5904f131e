//! What can be told from a program's text without running it.

use gridescape::{Format, Thing};
use regex_lite::Regex;

use crate::marking::has_labels;

/// How people write the loop over an input's cases.
const CASE_LOOP: &str =
    r"while\s*\(\s*\w+\s*--|range\(\s*int\(|\b(?:T|TC|tc|[tT]est_?[cC]ases?|tests|cases)\b";

/// Problems whose programs print no word, and quote no runner, give themselves away by other means.
const GIVEAWAYS: [(Format, &str); 2] = [
    (
        Format::Blizzards,
        r#"(?i)blizz|day.?24|["'`][<>^v]{4}["'`]|["'`]\^["'`][^\x00]*["'`]v["'`]|["'`]v["'`][^\x00]*["'`]\^["'`]"#,
    ),
    (Format::Safehouse, r"(?i)maximum_?minutes|safe.?house"),
];

/// The problems that a source fits best, the likeliest first. Symbols and output words count for
/// more than a number, since two judges can give one number to different problems.
#[must_use]
pub fn likely_formats(file_name: &str, source: &str) -> Vec<Format> {
    let file_name = file_name.to_lowercase();
    let lower_source = source.to_lowercase();
    let clues = |format: Format| {
        let numbers =
            || format.aliases().iter().filter(|alias| alias.starts_with(char::is_numeric));
        let is_numbered = |text| numbers().any(|number| has_number(text, number));
        let fit = usize::from(has_symbols(format, source)) + usize::from(has_words(format, source));
        let is_named = file_name.replace('_', "-").contains(format.name());
        let has_number = is_numbered(&file_name) || is_numbered(&lower_source);
        // One half of the code's evidence is too little by itself.
        let is_telling = is_named && fit > 0
            || has_own_word(format, source)
            || has_labels(format) && has_words(format, source);
        let is_given_away = GIVEAWAYS.iter().any(|&(known, clue)| {
            known == format && [&file_name, source].iter().any(|text| pattern(clue).is_match(text))
        });
        let weight =
            2 * fit + 3 * usize::from(has_number || is_given_away) + usize::from(is_telling);
        (weight > 2).then_some((weight, is_numbered(&file_name)))
    };
    let weighed: Vec<_> =
        Format::ALL.iter().filter_map(|&format| Some((format, clues(format)?))).collect();
    let best = weighed.iter().map(|&(_, weight)| weight).max();
    let likely = weighed.iter().filter(|&&(_, weight)| Some(weight) == best);
    let mut likely: Vec<_> = likely.map(|&(format, _)| format).collect();
    let counts_cases = pattern(CASE_LOOP).is_match(source);
    likely.sort_by_key(|format| format.has_case_count() != counts_cases);
    likely
}

/// An input file that the source names outside a comment.
#[must_use]
pub fn named_file(source: &str) -> Option<String> {
    let name = pattern(r#"["']([^"'\n]*\.(?:txt|in|inp))["']"#);
    let code = source
        .lines()
        .filter(|line| !["//", "#", "*"].iter().any(|mark| line.trim_start().starts_with(mark)));
    let names = code.flat_map(|line| name.captures_iter(line)).map(|found| found[1].to_owned());
    names.into_iter().find(|name| !name.to_lowercase().contains("out"))
}

/// A program looks for the runner, and for any exit that is drawn.
fn has_symbols(format: Format, source: &str) -> bool {
    let is_quoted = |symbol: char| has_quoted(source, symbol.encode_utf8(&mut [0; 4]));
    let quotes = |format: Format, thing| format.symbol(thing).map(is_quoted);
    if quotes(format, Thing::Rock).is_none() {
        return quotes(format, Thing::Runner) == Some(true)
            && quotes(format, Thing::Fire) == Some(true);
    }
    // Rocks come with a fixed start, so these programs name little but the rock or the floor.
    let has_fire = Format::ALL
        .iter()
        .any(|&other| other.symbol(Thing::Rock).is_none() && has_symbols(other, source));
    let sees_rocks = quotes(format, Thing::Rock) == Some(true);
    format.judge().has_fixed_corners
        && !has_fire
        && (sees_rocks || quotes(format, Thing::Floor) == Some(true))
}

fn has_words(format: Format, source: &str) -> bool {
    let word = format.no_word();
    if format.wants_wait() {
        return false;
    }
    if word.parse::<u8>().is_err() {
        let source = source.to_uppercase();
        let word = word.to_uppercase();
        // A label and a word often share one string.
        return if has_labels(format) {
            source.contains(&word) && has_label(format, &source)
        } else {
            has_quoted(&source, &word)
        };
    }
    // A digit is in every program, so the clue is that no other format's word is.
    let mut others = Format::ALL.iter().filter(|other| other.no_word() != word);
    !others.any(|&other| has_words(other, source))
        && has_number(source, &format.judge_sides().end().to_string())
}

/// A word that no other problem has, and that is too long to be there by chance.
fn has_own_word(format: Format, source: &str) -> bool {
    let word = format.no_word();
    let owners =
        Format::ALL.iter().filter(|other| other.no_word().eq_ignore_ascii_case(word)).count();
    word.len() > 3 && owners == 1 && has_words(format, source)
}

/// Whether a string opens as the format's labels do.
fn has_label(format: Format, upper_source: &str) -> bool {
    let label = format.label(1).to_uppercase();
    let opening = label.split('1').next().unwrap_or_default();
    pattern(&format!(r#"["'`]{}"#, regex_lite::escape(opening))).is_match(upper_source)
}

fn has_quoted(source: &str, text: &str) -> bool {
    pattern(&format!(r#"["'`]{}(?:\\[nN]|\s)*["'`]"#, regex_lite::escape(text))).is_match(source)
}

fn has_number(text: &str, number: &str) -> bool {
    pattern(&format!(r"(?:^|\D)0*{}(?:\D|$)", regex_lite::escape(number))).is_match(text)
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed, and what goes into them is escaped")
}
