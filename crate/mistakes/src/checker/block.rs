//! What a checker prints. Between its two marker lines, only what stands between bars counts:
//!
//! ```text
//! STAMP,ENTRY,…,RUNS:end;SUM
//! STAMP = format:code:inputs:earlier…
//! ENTRY = run:ending:milliseconds[:has read:output:errors] | run:=output | run:last
//! ```
//!
//! A small run with no entry was right. After `last`, the other runs of that kind were left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::time::Duration;

use crc::{CRC_32_ISO_HDLC, Crc};
use gridescape::{Board, Format};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::runs::{MOST_EARLIER, Run, Runs};
use crate::hunt::{Ending, Outcome};
use crate::{input_cases, input_text};

const OPENING: &str = "gridescape: copy from here";
const CLOSING: &str = "gridescape: to here";
const RESERVED: &AsciiSet =
    &CONTROLS.add(b',').add(b':').add(b';').add(b'|').add(b'%').add(b'_').add(b'/');
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Why a pasted text cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Refusal {
    /// It has no block.
    NoBlock,
    /// It is the checker, and not what that prints.
    Source,
    /// A part of the block is missing or changed.
    Damaged,
    /// The checker was made for another problem.
    OtherProblem,
    /// The checker held other code.
    OtherCode,
    /// The checker is from a version with other maps.
    OtherVersion,
}

/// What a checker was made from.
pub struct Stamp(Vec<String>);

impl Stamp {
    pub fn new(format: Format, code: &str, runs: &Runs) -> Self {
        let code: Vec<_> = code.trim().lines().map(str::trim_end).collect();
        let lines: Vec<_> = runs.iter().map(|run| run.line.as_str()).collect();
        let sum = |lines: &[&str]| format!("{:x}", CRC.checksum(lines.join("\n").as_bytes()));
        let earlier = runs.earlier.iter().map(|cases| escaped(&input_text(format, cases)));
        Self(
            [format.name().to_owned(), sum(&code), sum(&lines)]
                .into_iter()
                .chain(earlier)
                .collect(),
        )
    }

    pub fn earlier(&self, format: Format) -> Result<Vec<Vec<Board>>, Refusal> {
        if self.0.first().is_none_or(|name| name != format.name()) {
            return Err(Refusal::OtherProblem);
        }
        let texts = self.0.iter().skip(3).take(MOST_EARLIER);
        texts.map(|text| input_cases(format, &unescaped(text)).ok_or(Refusal::Damaged)).collect()
    }

    pub fn must_be(&self, ours: &Self) -> Result<(), Refusal> {
        if self.0.get(1) != ours.0.get(1) {
            return Err(Refusal::OtherCode);
        }
        if self.0 == ours.0 { Ok(()) } else { Err(Refusal::OtherVersion) }
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join(":"))
    }
}

pub struct Block {
    pub stamp: Stamp,
    /// Each entry's fields, after the number of its run.
    entries: BTreeMap<usize, Vec<String>>,
    last_of_their_kind: BTreeSet<usize>,
    reached: usize,
}

impl Block {
    /// The last block in a console's text.
    pub fn find(pasted: &str) -> Result<Self, Refusal> {
        if pasted.contains("LONGEST_REPORT = ") {
            return Err(Refusal::Source);
        }
        let Some((_, rest)) = pasted.rsplit_once(OPENING) else {
            let is_cut = pasted.contains(CLOSING) || pasted.contains(":end;");
            return Err(if is_cut { Refusal::Damaged } else { Refusal::NoBlock });
        };
        // The sum shows whether the block is whole, so its last line need not be copied.
        let lines = rest.split(CLOSING).next().unwrap_or(rest);
        let body: String = framed(lines).flat_map(str::split_whitespace).collect();
        Self::parse(&body).ok_or(Refusal::Damaged)
    }

    fn parse(body: &str) -> Option<Self> {
        let (report, sum) = body.rsplit_once(';')?;
        let add = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        if u32::from_str_radix(sum, 16).ok()? != report.bytes().fold(0, add) {
            return None;
        }
        let fields = |part: &str| part.split(':').map(str::to_owned).collect::<Vec<_>>();
        let mut parts = report.split(',');
        let mut block = Self {
            stamp: Stamp(fields(parts.next()?)),
            entries: BTreeMap::new(),
            last_of_their_kind: BTreeSet::new(),
            reached: parts.next_back()?.strip_suffix(":end")?.parse().ok()?,
        };
        for part in parts {
            let (run, rest) = part.split_once(':')?;
            if rest == "last" {
                block.last_of_their_kind.insert(run.parse().ok()?);
            } else {
                block.entries.insert(run.parse().ok()?, fields(rest));
            }
        }
        Some(block)
    }

    /// Each run that was made, and how it went.
    pub fn outcomes<'a>(
        &self,
        format: Format,
        runs: &'a Runs,
    ) -> Result<Vec<(&'a Run, Outcome)>, Refusal> {
        let mut skipped = BTreeSet::new();
        let mut outcomes = Vec::new();
        for (number, run) in runs.iter().enumerate().take(self.reached) {
            if skipped.contains(&run.kind()) {
                continue;
            }
            let outcome = match self.entries.get(&number) {
                Some(fields) => outcome(format, run, fields),
                None => run.is_small().then(|| right(run)),
            };
            outcomes.push((run, outcome.ok_or(Refusal::Damaged)?));
            if self.last_of_their_kind.contains(&number) {
                skipped.insert(run.kind());
            }
        }
        Ok(outcomes)
    }

    pub fn has_skipped_small_runs(&self, runs: &Runs) -> bool {
        let mut small = runs.iter().enumerate().filter(|(_, run)| run.is_small());
        small.any(|(number, _)| number >= self.reached || self.last_of_their_kind.contains(&number))
    }
}

/// What stands between bars. A console may have wrapped it, and put its own words around it.
fn framed(lines: &str) -> impl Iterator<Item = &str> {
    lines.split('|').skip(1).step_by(2)
}

fn right(run: &Run) -> Outcome {
    Outcome { output: run.output.clone(), is_vouched_for: true, ..Outcome::default() }
}

fn outcome(format: Format, run: &Run, fields: &[String]) -> Option<Outcome> {
    if let Some(output) = fields.first()?.strip_prefix('=') {
        return Some(Outcome {
            output: unescaped(output),
            has_read_input: true,
            ..Outcome::default()
        });
    }
    let time = Duration::from_millis(fields.get(1)?.parse::<u32>().ok()?.into());
    let [ending, _, has_read, output, errors] = fields else {
        return (fields[0] == "right").then(|| Outcome { wall: time, cpu: time, ..right(run) });
    };
    let mut output = unescaped(output);
    let lacked_stack = ending == "stack";
    let ending = match ending.as_str() {
        "other" => Ending::Finished,
        "long" => {
            output = stand_in(format, run, &output);
            Ending::Finished
        }
        "time" => Ending::TimedOut,
        "memory" => Ending::OutOfMemory,
        "endless" => Ending::EndlessOutput,
        status => Ending::Crashed(crash(status)),
    };
    Some(Outcome {
        ending,
        output,
        errors: unescaped(errors),
        wall: time,
        cpu: time,
        has_read_input: has_read == "1",
        lacked_stack,
        ..Outcome::default()
    })
}

/// An output that was cut cannot be marked. It is a long path, or else mostly debug text, and that
/// alone is held against it.
fn stand_in(format: Format, run: &Run, beginning: &str) -> String {
    let right = run.output.clone();
    let first_line = beginning.trim_start().lines().next().unwrap_or_default().trim();
    if Some(first_line) != format.yes_word() {
        format!("{first_line} …\n{right}")
    } else if right.starts_with(first_line) {
        right
    } else {
        beginning.to_owned()
    }
}

fn crash(status: &str) -> String {
    match status {
        "signal11" | "exit3221225477" => "segmentation fault".to_owned(),
        "signal6" => "abort".to_owned(),
        "signal8" => "arithmetic error".to_owned(),
        "stack" => "stack overflow".to_owned(),
        _ => status.replace("exit", "exit status ").replace("signal", "signal "),
    }
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, RESERVED).to_string().replace(' ', "_").replace("%0A", "/")
}

fn unescaped(text: &str) -> String {
    percent_decode_str(&text.replace('_', " ").replace('/', "\n")).decode_utf8_lossy().into_owned()
}
