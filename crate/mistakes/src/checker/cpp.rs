//! The user's code follows the checker's, so that none of its macros or names can reach that.

use super::text::Text;

const TEMPLATE: &str = include_str!("checker.cpp");

/// Functions in the checker's headers, which a program without those may have as variables.
const TAKEN_NAMES: [&str; 25] = [
    "access", "alarm", "clock", "close", "dup", "eof", "fork", "index", "kill", "link", "nice",
    "open", "pause", "pipe", "raise", "random", "read", "signal", "sleep", "sync", "tell", "time",
    "times", "wait", "write",
];

pub fn template_and_code(code: &str) -> Option<(String, String)> {
    let mut text = Some(Text::new(code)).filter(Text::has_main)?;
    for name in TAKEN_NAMES.into_iter().filter(|name| code.contains(name)) {
        if text.find(&format!(r"\b{name}\s*\(")).is_empty() {
            for range in text.find(&format!(r"\b{name}\b")) {
                text.replace(range, &format!("your_{name}"));
            }
        }
    }
    Some((TEMPLATE.to_owned(), text.edited()))
}
