//! For languages that the page cannot run: one source file with the user's code and a fixed list of
//! inputs. It holds no rules. It prints the runs that were timed or differ from the right answer, and
//! the hunt then takes those as a [`Record`].

mod block;
mod cpp;
mod fold;
mod java;
mod runs;
mod text;

use std::time::Duration;

use gridescape::{Board, Format};

use crate::hunt::{Conclusion, Failure, LONG_RUNG, Record, Report};
use crate::named_file;
pub use block::Refusal;
use block::{Block, Stamp};
pub use java::HOST as JAVA_HOST;
use runs::{Runs, can_retry};

/// A worst case gets twice this.
const LIMIT: Duration = Duration::from_secs(5);
/// What each kind of run may take in all.
const BUDGET: Duration = Duration::from_secs(40);
/// How far an output may go past the right answer before it is cut.
const LONGEST_ANSWER: usize = 300;

/// A language that has a checker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Java 8 or later.
    Java,
    /// C++14 or later.
    Cpp,
}

impl Language {
    /// In pieces, since Visual C++ takes no long one.
    fn literal(self, ascii: &str) -> String {
        let pieces = ascii.as_bytes().chunks(4000);
        let pieces: Vec<_> = pieces.map(|piece| format!("\"{}\"", piece.escape_ascii())).collect();
        pieces.join(if self == Self::Java { "\n+ " } else { "\n" })
    }
}

/// The inputs that a program is to be run on.
pub struct Checker {
    stamp: Stamp,
    runs: Runs,
}

impl Checker {
    /// A checker of `code`, which tries the small ones of the `earlier` counter-examples first, and
    /// then smaller maps like them.
    #[must_use]
    pub fn new(format: Format, code: &str, earlier: &[Vec<Board>]) -> Self {
        let runs = Runs::new(format, earlier);
        Self { stamp: Stamp::new(format, code, &runs), runs }
    }

    /// The cases of each input, in order.
    pub fn inputs(&self) -> impl Iterator<Item = &[Board]> {
        self.runs.iter().map(|run| &run.cases[..])
    }

    /// The file to run, or `None` if the code has no `main`.
    #[must_use]
    pub fn source(&self, language: Language, code: &str) -> Option<String> {
        let code = code.trim_start_matches('\u{feff}');
        let (template, code) = match language {
            Language::Java => java::template_and_code(code)?,
            Language::Cpp => cpp::template_and_code(code)?,
        };
        let runs: Vec<_> = self.runs.iter().map(|run| language.literal(&run.line) + ",").collect();
        let template = template.replacen("/*CONSTANTS*/", &self.constants(language), 1);
        // The code goes in last, so that nothing in it is taken for a gap to fill.
        Some(template.replacen("/*RUNS*/", &runs.join("\n"), 1).replacen("/*CODE*/", &code, 1))
    }

    /// The verdict on `code`, from all that its checker printed.
    ///
    /// # Errors
    /// If the text has no whole block from a checker of this very code and problem.
    pub fn judge(format: Format, code: &str, pasted: &str) -> Result<Report, Refusal> {
        let block = Block::find(pasted)?;
        let checker = Self::new(format, code, &block.stamp.earlier(format)?);
        block.stamp.must_be(&checker.stamp)?;
        let mut record = Record::default();
        for (run, outcome) in block.outcomes(format, &checker.runs)? {
            record.add(&run.cases, outcome, run.is_small());
        }
        let mut report = record.judge(format, checker.runs.earlier.clone(), named_file(code));
        report.was_cut_short |= block.has_skipped_small_runs(&checker.runs);
        if let Conclusion::Failed(failures) = &mut report.conclusion {
            for (n, Failure { cases, was_cut_short, .. }) in failures.iter_mut().enumerate() {
                // The next checker shrinks the first alone, and has nothing new for one that it has had.
                *was_cut_short &= n == 0
                    && can_retry(format, cases)
                    && checker.runs.earlier.first() != Some(cases);
            }
        }
        Ok(report)
    }

    fn constants(&self, language: Language) -> String {
        // A right path that is not on the list takes room too.
        let longest_report = if self.runs.format.wants_path() { 6000 } else { 1500 };
        let numbers = [
            ("LIMIT_MS", LIMIT.as_millis()),
            ("LONG_RUNG_MS", LONG_RUNG.as_millis()),
            ("BUDGET_MS", BUDGET.as_millis()),
            ("LONGEST_ANSWER", LONGEST_ANSWER as u128),
            ("LONGEST_REPORT", longest_report),
        ];
        let (number, text) = match language {
            Language::Java => ("    private static final int", "    private static final String"),
            Language::Cpp => ("const int", "const char *const"),
        };
        let lines = numbers.map(|(name, value)| format!("{number} {name} = {value};\n"));
        format!("{}{text} STAMP = \"{}\";", lines.concat(), self.stamp)
    }
}
