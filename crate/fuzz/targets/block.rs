//! Any entries under a checker's own stamp and a right sum give a verdict or a refusal.

#![no_main]

use std::sync::LazyLock;

use gridescape::Format;
use gridescape_mistakes::checker::{Checker, Language};

const CODE: &str = "int main() {}";
const FORMAT: Format = Format::Flood;

static STAMP: LazyLock<String> = LazyLock::new(|| {
    let source = Checker::new(FORMAT, CODE, &[]).source(Language::Cpp, CODE).unwrap();
    source.split("STAMP = \"").nth(1).unwrap().split('"').next().unwrap().to_owned()
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    assert!(Checker::judge(FORMAT, CODE, text).is_err());
    let report = format!("{}{text},9:end", *STAMP);
    let sum =
        report.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let _ = Checker::judge(FORMAT, CODE, &format!("gridescape: copy from here |{report};{sum:x}|"));
});
