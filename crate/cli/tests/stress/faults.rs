//! Learners' faults, as edits of the right programs. Both were written apart from the hunt.

use serde_json::Value;

use crate::support::{Ran, can_run, file, stress, text_of};

fn faults() -> Vec<Value> {
    serde_json::from_str(&text_of("faults.json")).unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn source(fault: &Value) -> String {
    let edits = fault["edits"].as_array().unwrap();
    edits.iter().fold(text_of(text(&fault["program"])), |source, edit| {
        assert!(source.contains(text(&edit[0])), "{edit}");
        source.replacen(text(&edit[0]), text(&edit[1]), 1)
    })
}

fn judge(fault: &Value, flags: &[&str]) -> Ran {
    let (_folder, path) = file(text(&fault["program"]), source(fault));
    let timeout = if fault["verdict"] == "slow" { "3" } else { "20" };
    Ran::of(
        stress()
            .args(["--format", text(&fault["format"]), "--timeout", timeout])
            .args(flags)
            .arg(path),
    )
}

fn each_is_told(prefix: &str) {
    let mut faults = faults();
    faults.retain(|fault| text(&fault["name"]).starts_with(prefix));
    assert!(!faults.is_empty(), "no fault's name starts with {prefix}");
    for fault in faults.into_iter().filter(|fault| can_run(text(&fault["program"]))) {
        let ran = judge(&fault, &[]);
        let (status, openings): (_, &[_]) = match text(&fault["verdict"]) {
            "wrong" => (1, &["Wrong answer."]),
            "crash" => (1, &["The program crashed"]),
            "slow" => (1, &["Time-out", "Out of memory"]),
            "endless" => (1, &["Endless output"]),
            _ => (2, &[""]),
        };
        let is_told = openings.iter().any(|opening| ran.stdout.starts_with(opening))
            && ran.all().contains(text(&fault["says"]))
            && ran.stdout.contains("Input:") == (status == 1);
        assert!(ran.status == status && is_told, "{}: {}", fault["name"], ran.all());
    }
}

#[test]
fn each_java_fault_is_told() {
    each_is_told("java-");
}

#[test]
fn each_cpp_fault_is_told() {
    each_is_told("cpp-");
}

#[test]
fn each_python_fault_is_told() {
    each_is_told("py-");
}

#[test]
fn each_javascript_fault_is_told() {
    each_is_told("js-");
}

#[test]
fn json_has_the_verdict_and_names_a_mistake_only_as_a_fact() {
    for (name, mistake) in [
        ("cpp-edge-start", Some("A start on the edge is missed")),
        ("cpp-edge-and-tie", None),
        ("cpp-crash", None),
        ("cpp-syntax", None),
        ("cpp-freopen", None),
    ] {
        let fault = faults().into_iter().find(|fault| fault["name"] == name).unwrap();
        if !can_run(text(&fault["program"])) {
            return;
        }
        let (_folder, saved) = file("failing.in", "");
        let json = judge(&fault, &["--json", "--save", saved.to_str().unwrap()]).json();
        let keys: Vec<_> = json.as_object().unwrap().keys().collect();
        assert_eq!(keys, ["expected", "got", "input", "maps", "mistake", "verdict"]);
        assert_eq!(json["verdict"], fault["verdict"]);
        assert_eq!(json["mistake"].as_str(), mistake);
        assert_eq!(
            json["input"].as_str().unwrap_or_default(),
            std::fs::read_to_string(saved).unwrap()
        );
        if fault["verdict"] == "wrong" {
            assert_eq!(
                [&json["input"], &json["expected"], &json["got"]],
                ["1\n1 1\n@\n", "1\n", "IMPOSSIBLE\n"]
            );
        }
    }
}
