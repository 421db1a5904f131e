//! The checker's inputs and its block. The browser tests compile and run real ones.

use std::fmt::Debug;

use gridescape::{Board, Format};
use gridescape_mistakes::checker::{Checker, Language, Refusal};
use gridescape_mistakes::hunt::{Conclusion, Report};
use gridescape_mistakes::{Grade, Mistake, Variant, Weight, input_text, mark, verdicts};

use crate::plain::{Stop, falling, fire};
use crate::support::{cases, failures};

const CODE: &str = "int main() {}";

/// What a checker prints for a program with `variant`, if it is stopped after its small maps.
fn printed(format: Format, earlier: &[Vec<Board>], variant: Option<Variant>) -> String {
    let checker = Checker::new(format, CODE, earlier);
    let source = checker.source(Language::Cpp, CODE).unwrap();
    let mut report =
        source.split("STAMP = \"").nth(1).unwrap().split('"').next().unwrap().to_owned();
    let inputs: Vec<_> =
        checker.inputs().take_while(|cases| cases[0].size().area() <= 1000).collect();
    for (run, cases) in inputs.iter().enumerate() {
        let said = verdicts(format, variant.map(Into::into), cases);
        let is_right = said == verdicts(format, None, cases);
        let entry = if is_right {
            "right:1".to_owned()
        } else {
            format!("={}", said.join("/").replace('\n', "/"))
        };
        report = format!("{report},{run}:{entry}");
    }
    framed(&format!("{report},{}:end", inputs.len()))
}

fn framed(report: &str) -> String {
    let sum =
        report.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    let body = format!("{report};{sum:x}");
    let lines =
        body.as_bytes().chunks(76).map(|line| ["|", str::from_utf8(line).unwrap(), "|\n"].concat());
    format!(
        "==== gridescape: copy from here ====\n{}==== gridescape: to here ====\n",
        lines.collect::<String>()
    )
}

fn judged(format: Format, pasted: &str) -> Result<Report, Refusal> {
    Checker::judge(format, CODE, pasted)
}

#[test]
fn every_problem_gets_over_500_different_maps_with_the_small_ones_first() {
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Native) {
        let checker = Checker::new(format, CODE, &[]);
        let inputs: Vec<_> = checker.inputs().collect();
        let different: std::collections::HashSet<_> = inputs.iter().copied().flatten().collect();
        assert!(different.len() > 500, "{format}");
        assert!(inputs[..200].iter().all(|cases| Weight::of(cases).cells <= 64), "{format}");
        assert!(checker.source(Language::Java, "void main()").unwrap().len() < 300_000, "{format}");
    }
}

fn passing<F: Copy + Debug>(
    format: Format,
    solution: fn(Option<F>, &str) -> Result<String, Stop>,
    mut faults: Vec<F>,
) -> Vec<F> {
    for cases in Checker::new(format, CODE, &[]).inputs() {
        let input = input_text(format, cases);
        let passes = |output: String| mark(format, cases, &output).is_right();
        faults.retain(|&fault| solution(Some(fault), &input).is_ok_and(passes));
    }
    faults
}

#[test]
fn its_inputs_fail_every_fault() {
    assert_eq!(passing(Format::Fire, fire::run, fire::faults()), []);
    assert_eq!(passing(Format::Falling, falling::run, falling::faults()), []);
}

#[test]
fn the_first_round_names_the_mistake_on_a_small_input() {
    for (format, variant, mistake, cases) in [
        (Format::Fire, Variant::TieAllowed, Mistake::TieAllowed, 1),
        (Format::Fire, Variant::LeftoverFire, Mistake::LeftoverFire, 2),
        (Format::Falling, Variant::OnlyRocksAfter, Mistake::OnlyRocksAfter, 1),
    ] {
        let report = judged(format, &printed(format, &[], Some(variant))).unwrap();
        let failure = &failures(&report)[0];
        let diagnosis = failure.diagnosis.unwrap();
        assert_eq!((diagnosis.mistake, diagnosis.grade), (mistake, Grade::Everywhere));
        assert!(variant.shows_on(format, &failure.cases));
        assert!(
            failure.cases.len() == cases && Weight::of(&failure.cases).things <= 6,
            "{variant:?}"
        );
    }
}

#[test]
fn a_block_that_stops_early_passes_only_with_a_warning() {
    let report = judged(Format::Joe, &printed(Format::Joe, &[], None)).unwrap();
    assert!(matches!(report.conclusion, Conclusion::Passed) && report.was_cut_short);
}

#[test]
fn a_second_round_tries_the_counter_example_first_and_then_smaller_ones() {
    let format = Format::Joe;
    let earlier = [cases(format, "4 5\n#####\n#J..#\n###.#\n#F...\n")];
    let checker = Checker::new(format, CODE, &earlier);
    let inputs: Vec<_> = checker.inputs().take(20).collect();
    assert_eq!(inputs[0], earlier[0]);
    assert!(inputs[1..].iter().all(|cases| Weight::of(cases) < Weight::of(inputs[0])));
    let report = judged(format, &printed(format, &earlier, None)).unwrap();
    assert_eq!(report.fails_as_before, Some(false));
    let earlier = [cases(format, "3 3\n..F\n.J.\nF..\n")];
    let report = judged(format, &printed(format, &earlier, Some(Variant::TieAllowed))).unwrap();
    assert_eq!(report.fails_as_before, Some(true));
}

#[test]
fn console_noise_is_forgiven() {
    let block = printed(Format::Flood, &[], Some(Variant::TieAllowed));
    let wrapped: String = block.replace('|', "|\n").replace(":1,", ":1\r\n  ,");
    let prefixed: String =
        block.lines().flat_map(|line| ["\x1b[0m[java] 12:00 ", line, " \r\n"]).collect();
    for pasted in [
        format!("C:\\jdk\\bin\\java.exe -cp a|b\n{block}\nProcess finished with exit code 0 | ok"),
        format!("{}\n{block}", &block[..300]),
        block.replacen("|\n|", "|\nWARNING: a warning\n|", 1),
        block.replace("==== gridescape: to here ====", ""),
        wrapped,
        prefixed,
    ] {
        assert_eq!(failures(&judged(Format::Flood, &pasted).unwrap())[0].cases.len(), 1);
    }
}

#[test]
fn a_block_that_is_not_whole_or_not_ours_is_refused() {
    let format = Format::Flood;
    let block = printed(format, &[], Some(Variant::TieAllowed));
    let refusal = |pasted: &str| judged(format, pasted).err();
    let lines: Vec<_> = block.split_inclusive('\n').collect();
    for gone in 0..lines.len() - 1 {
        let without = [&lines[..gone], &lines[gone + 1..]].concat().concat();
        assert_eq!(refusal(&without), Some(Refusal::Damaged), "line {gone}");
    }
    for end in (40..block.rfind('|').unwrap()).step_by(7) {
        assert_eq!(refusal(&block[..end]), Some(Refusal::Damaged), "{end}");
    }
    assert_eq!(refusal(&block.replacen(":=2", ":=3", 1)), Some(Refusal::Damaged));
    assert_eq!(refusal("3\nKAKTUS\n"), Some(Refusal::NoBlock));
    let source = Checker::new(format, CODE, &[]).source(Language::Cpp, CODE).unwrap();
    assert_eq!(refusal(&source), Some(Refusal::Source));
    assert_eq!(judged(Format::Joe, &block).err(), Some(Refusal::OtherProblem));
    assert_eq!(Checker::judge(format, "int main() {;}", &block).err(), Some(Refusal::OtherCode));
    let code_sum = block.split(':').nth(2).unwrap();
    assert_eq!(refusal(&framed(&format!("flood:{code_sum}:0,0:end"))), Some(Refusal::OtherVersion));
}

#[test]
fn code_goes_in_as_it_is_but_for_what_would_clash() {
    let checker = Checker::new(Format::Flood, "", &[]);
    let yours = |language, code, opening| {
        checker.source(language, code).unwrap().rsplit_once(opening).unwrap().1.to_owned()
    };
    let java = "package a.b;\nimport java.util.*; import a.b.A.B;\n// class 불 /*RUNS*/\npublic class A {\n class B {} char c = '{'; String s = \"} System.exit(\";\n void main() { System.exit(0); } }\nclass C {}";
    assert_eq!(
        yours(Language::Java, java, "getLineNumber(); }\n"),
        "\n \n// class \\ubd88 /*RUNS*/\npublic static class A {\n class B {} char c = '{'; String s = \"} System.exit(\";\n void main() { YourCode.exit(0); } }\nstatic class C {}\n}\n"
    );
    let cpp = "#include <time.h>\nint time[9]; // time\nint main() { read(0); puts(\"time\"); }";
    assert_eq!(
        yours(Language::Cpp, cpp, "Your code ----\n"),
        "#include <time.h>\nint your_time[9]; // time\nint main() { read(0); puts(\"time\"); }\n"
    );
    assert_eq!(checker.source(Language::Cpp, "// int main() {}"), None);
}

#[test]
fn every_variant_is_given_the_name_of_its_mistake() {
    for format in [Format::Falling, Format::Flood] {
        for variant in Variant::of(format).into_iter().filter(|variant| variant.is_simulated()) {
            let report = judged(format, &printed(format, &[], Some(variant))).unwrap();
            let named = failures(&report)[0].diagnosis.map(|found| found.mistake);
            assert_eq!(named, Some(variant.mistake()), "{variant:?}");
        }
    }
}
