//! The user's classes become members of one class, where they clash with nothing in the project.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::text::Text;

/// Runs a Java program again and again in one JVM, for a checker and for the command.
pub const HOST: &str = include_str!("Host.java");
const TEMPLATE: &str = include_str!("Checker.java");

/// What would reach past the host, and what takes its place.
const STAND_INS: [(&str, &str); 3] = [
    (
        r"\b(?:java\.lang\.)?(?:System|Runtime\.getRuntime\(\))\s*\.\s*(?:exit|halt)\b",
        "YourCode.exit",
    ),
    (r"\bnew\s+(?:java\.io\.)?FileInputStream\(\s*FileDescriptor\.in\s*\)", "System.in"),
    (r"\bnew\s+(?:java\.io\.)?FileOutputStream\(\s*FileDescriptor\.out\s*\)", "System.out"),
];

pub fn template_and_code(code: &str) -> Option<(String, String)> {
    let mut text = Some(Text::new(code)).filter(Text::has_main)?;
    let (host_head, host) = HOST.split_once("\n/**")?;
    let mut imports: BTreeSet<_> =
        host_head.lines().filter(|line| line.starts_with("import")).map(str::to_owned).collect();
    for range in text.find(r"\b(?:import|package)\s[^;{}()]*;") {
        let statement = text.code[range.clone()].split_whitespace().collect::<Vec<_>>().join(" ");
        // Any other import is of the program's own classes, or one that a judge lacks too.
        if statement.replace("static ", "").starts_with("import java") {
            imports.insert(statement);
        }
        text.replace(range, "");
    }
    let mut depth = 0;
    for range in text.find(r"[{}]|\bclass\b") {
        match &text.code[range.clone()] {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth == 0 => text.replace(range, "static class"),
            _ => {}
        }
    }
    for (wanted, stand_in) in STAND_INS {
        for range in text.find(wanted) {
            text.replace(range, stand_in);
        }
    }
    let imports: Vec<_> = imports.into_iter().filter(|line| !TEMPLATE.contains(line)).collect();
    let host = format!("/**{host}").replacen("public final", "public static final", 1);
    let template = TEMPLATE.replacen("/*HOST*/", &host, 1);
    Some((template.replacen("/*IMPORTS*/", &imports.join("\n"), 1), in_ascii(&text.edited())))
}

/// A compiler may take the file for another encoding than the one it was saved in.
fn in_ascii(code: &str) -> String {
    let mut text = String::new();
    for unit in code.encode_utf16() {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => text.push(byte.into()),
            None => _ = write!(text, "\\u{unit:04x}"),
        }
    }
    text
}
