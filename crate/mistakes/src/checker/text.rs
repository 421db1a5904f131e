//! Edits to a program's text that leave its comments, its strings and its line numbers alone.

use std::ops::Range;

use regex_lite::Captures;

use crate::source::pattern;

const COMMENT_OR_LITERAL: &str = r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\[^\n][^'\n]*|[^'\\\n])'|#\s*include[^\n]*"#;

/// A program, and a copy of it in which all that is not code is blank.
pub struct Text<'a> {
    whole: &'a str,
    pub code: String,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Text<'a> {
    pub fn new(whole: &'a str) -> Self {
        let blank = |found: &Captures| " ".repeat(found[0].len());
        let code = pattern(COMMENT_OR_LITERAL).replace_all(whole, blank).into_owned();
        Self { whole, code, edits: Vec::new() }
    }

    pub fn find(&self, wanted: &str) -> Vec<Range<usize>> {
        pattern(wanted).find_iter(&self.code).map(|found| found.range()).collect()
    }

    pub fn has_main(&self) -> bool {
        !self.find(r"\bmain\s*\(").is_empty()
    }

    /// An edit that overlaps an earlier one in the text is dropped.
    pub fn replace(&mut self, range: Range<usize>, with: &str) {
        let line_ends = "\n".repeat(self.whole[range.clone()].matches('\n').count());
        self.edits.push((range, format!("{with}{line_ends}")));
    }

    pub fn edited(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| range.start);
        let mut text = String::new();
        let mut done = 0;
        for (range, with) in &self.edits {
            if range.start >= done {
                text.extend([&self.whole[done..range.start], with]);
                done = range.end;
            }
        }
        text + &self.whole[done..]
    }
}
