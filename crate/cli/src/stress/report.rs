//! The report, in words.

use std::fmt::Write;

use anyhow::Result;
use gridescape::Format;
use gridescape_mistakes::hunt::{Conclusion, Ending, Failure, Outcome, Report, Setup, Symptom};
use gridescape_mistakes::{Diagnosis, Flaw, Grade, Marked, Variant, expected_output, input_text};

use super::quote::{printable, quote};
use super::speed;
use crate::args::Stress;

const MOST_LINKS: usize = 3;
const LONGEST_LINK: usize = 8000;

pub fn text(args: &Stress, format: Format, report: &Report) -> Result<String> {
    let maps = report.maps;
    let debug_text = report.debug_text.as_deref().map(printable);
    let mut text = String::new();
    match &report.conclusion {
        Conclusion::Passed => {
            writeln!(text, "Passed: no failure on {maps} maps.")?;
            if report.was_cut_short {
                writeln!(
                    text,
                    "Time cut the hunt short, so it tried fewer maps than it had planned."
                )?;
            }
            text += &speed::costs(format, report);
        }
        Conclusion::Setup(Setup::IgnoresInput { outcome, file }) => {
            text += &ignored_input(outcome, file.as_deref());
        }
        Conclusion::Setup(Setup::DebugText) => writeln!(
            text,
            "Only extra output spoils it: its answers to {maps} maps are right, but it also prints \"{}\".\n\
             A judge would refuse that. Remove the debug prints, or send them to standard error,\n\
             and run this again to try the largest maps too.",
            debug_text.unwrap_or_default()
        )?,
        Conclusion::Failed(failures) => {
            for (n, found) in failures.iter().enumerate() {
                if n > 0 {
                    writeln!(text, "\n---- Another kind of failure ----\n")?;
                }
                text += &failure(args, format, found)?;
            }
            writeln!(text, "\nTried {maps} maps.")?;
            if let Some(answer) = &report.only_answer {
                let answer =
                    if answer.is_empty() { "nothing".to_owned() } else { printable(answer) };
                writeln!(text, "It answered {answer} to every small map that it finished.")?;
            }
            // Bare numbers may just as well be the fault's own surplus answers.
            if let Some(debug_text) = debug_text.filter(|text| text.parse::<u64>().is_err()) {
                writeln!(
                    text,
                    "It also prints \"{debug_text}\". That was overlooked here, and a judge would refuse it."
                )?;
            }
        }
    }
    if report.unrepeated > 0 {
        writeln!(
            text,
            "Failures that went away when their input was run again by itself: {}.\n\
             A busy machine can do that, as can a shared JVM, or memory that is read before it is set.",
            report.unrepeated
        )?;
    }
    Ok(text)
}

fn ignored_input(outcome: &Outcome, file: Option<&str>) -> String {
    let (symptom, advice) = match (&outcome.ending, file) {
        (_, Some(file)) => (
            format!("the program does not use its input, and its source names {}", printable(file)),
            "Remove the line that opens that file, and read standard input, as at the judge.",
        ),
        (Ending::Crashed(status), None) => (
            format!("the program stops before it reads its input ({status})"),
            "Mend the error below. If it opens a file such as input.txt, read standard input instead.",
        ),
        (_, None) => (
            "the program prints the same whatever its input".to_owned(),
            "Read standard input, as at the judge, and not a file such as input.txt or a sample in the code.",
        ),
    };
    let mut text = format!("Cannot judge: {symptom}.\n{advice}\n");
    if outcome.ending == Ending::Finished {
        text += &quote("Its output", &outcome.output);
    }
    if !outcome.errors.is_empty() {
        text += &quote("Standard error", &outcome.errors);
    }
    text
}

fn failure(args: &Stress, format: Format, failure: &Failure) -> Result<String> {
    let Failure { cases, outcome, symptom, .. } = failure;
    let mut text = headline(args, format, failure) + "\n";
    text += &quote("Input", &input_text(format, cases));
    let expected = if format.wants_path() {
        "Expected output (any safe path will do)"
    } else {
        "Expected output"
    };
    text += &quote(expected, &expected_output(format, cases));
    match symptom {
        Symptom::Wrong { .. } => text += &quote("Actual output", &outcome.output),
        Symptom::Crash => {
            if !outcome.output.is_empty() {
                text += &quote("Actual output", &outcome.output);
            }
            text += &quote("Standard error", &outcome.errors);
        }
        Symptom::Slow(Some(growth)) if growth.rungs.len() > 1 => text += &speed::growth(growth),
        Symptom::Slow(_) => {
            text += "\nIts growth could not be measured. Look for a loop that never ends, or a cell that is queued again and again.\n";
        }
        Symptom::Endless => {
            text += &quote(
                "Its output begins",
                &outcome.output.split_inclusive('\n').take(5).collect::<String>(),
            );
        }
    }
    match (failure.diagnosis, symptom) {
        (Some(found), _) => text += &diagnosis(found),
        (None, Symptom::Wrong { .. }) => text += "\nNo known mistake gives these answers.\n",
        (None, _) => {}
    }
    text.push('\n');
    for board in cases.iter().take(MOST_LINKS) {
        match args.base.address(board.clone().into(), format)? {
            link if link.len() <= LONGEST_LINK => writeln!(text, "Watch it: {link}")?,
            _ => writeln!(
                text,
                "The map is too large for a link. Write it with --save, and open the file."
            )?,
        }
    }
    if failure.was_cut_short {
        writeln!(text, "Shrinking ran out of time, so a smaller input may fail too.")?;
    }
    Ok(text)
}

fn headline(
    args: &Stress,
    format: Format,
    Failure { cases, outcome, symptom, .. }: &Failure,
) -> String {
    match (symptom, &outcome.ending) {
        (Symptom::Wrong { case, mark }, _) if cases.len() > 1 => {
            format!(
                "Wrong answer. In case {} of {}, {}.",
                case + 1,
                cases.len(),
                flaw(format, mark)
            )
        }
        (Symptom::Wrong { mark, .. }, _) => format!("Wrong answer. Here {}.", flaw(format, mark)),
        (_, Ending::Crashed(status)) => format!("The program crashed ({status})."),
        (_, Ending::TimedOut) => {
            format!("Time-out: the program timed out after {:?}.", args.timeout)
        }
        (_, Ending::OutOfMemory) => {
            "Out of memory: the program took far more than a judge allows.".to_owned()
        }
        (_, Ending::EndlessOutput) => "Endless output: the program printed over 16 MiB.".to_owned(),
        (_, Ending::Finished | Ending::Unknown) => format!(
            "Too slow: the program took {} of CPU time, and the limit is {} s.",
            speed::seconds(outcome.cpu),
            format.judge().seconds
        ),
    }
}

fn flaw(format: Format, mark: &Marked) -> String {
    let parts = if format.wants_trip() { 2 } else { 1 };
    let right = mark.right.lines().take(parts).collect::<Vec<_>>().join(" and ");
    match mark.flaw {
        Some(Flaw::Path(flaw)) => flaw.to_string(),
        Some(Flaw::Missing) => format!(
            "the answer is {right}, and its output ends before that; each answer needs a line"
        ),
        Some(Flaw::Label) => format!(
            "it printed {}, and the line must open with its case's label, as in the expected output",
            printable(&mark.said)
        ),
        Some(Flaw::Surplus) => {
            "it prints more than one answer a case; look for a debug print or a missing return"
                .to_owned()
        }
        _ => format!(
            "the answer is {right}, and it printed {}",
            printable(&mark.said.replace('\n', " and "))
        ),
    }
}

fn diagnosis(Diagnosis { mistake, variant, grade }: Diagnosis) -> String {
    let name = mistake.name();
    let explanation = mistake.explanation();
    let detail =
        variant.and_then(Variant::detail).map(|detail| format!(" ({detail})")).unwrap_or_default();
    match grade {
        Grade::Everywhere => format!(
            "\nLikely mistake: {name}.\nYour answers match this mistake everywhere{detail}.\n{explanation}\n"
        ),
        Grade::OnThisMap => format!(
            "\nIt may be: {name}{detail}.\nOn this map it behaves like this, though the cause may be another.\n\
             If it is this one: {explanation}\n"
        ),
    }
}
