//! The report as one object, for scripts.

use gridescape::Format;
use gridescape_mistakes::hunt::{Conclusion, Failure, Report, Symptom};
use gridescape_mistakes::{Grade, expected_output, input_text};
use serde_json::{Value, json};

pub fn report(format: Format, report: &Report) -> Value {
    let failure = match &report.conclusion {
        Conclusion::Passed => return without_failure("passed", report.maps),
        Conclusion::Setup(_) => return without_failure("setup", report.maps),
        Conclusion::Failed(failures) => &failures[0],
    };
    let Failure { cases, outcome, symptom, diagnosis, .. } = failure;
    let (verdict, has_output) = match symptom {
        Symptom::Wrong { .. } => ("wrong", true),
        Symptom::Crash => ("crash", !outcome.output.is_empty()),
        Symptom::Slow(_) => ("slow", false),
        Symptom::Endless => ("endless", false),
    };
    // A script would take a mere likeness for a fact.
    let fact = diagnosis.filter(|diagnosis| diagnosis.grade == Grade::Everywhere);
    json!({
        "verdict": verdict,
        "maps": report.maps,
        "input": input_text(format, cases),
        "expected": expected_output(format, cases),
        "got": has_output.then_some(&outcome.output),
        "mistake": fact.map(|diagnosis| diagnosis.mistake.name()),
    })
}

pub fn not_started() -> Value {
    without_failure("setup", 0)
}

fn without_failure(verdict: &str, maps: usize) -> Value {
    json!({ "verdict": verdict, "maps": maps, "input": null, "expected": null, "got": null, "mistake": null })
}
