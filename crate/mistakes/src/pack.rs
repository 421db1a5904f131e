//! A fixed set of tests, for a judge of one's own. With few tests to spend, each small one is the
//! input that catches the most mistakes which the earlier ones miss.

use std::collections::BTreeSet;
use std::fmt::Write;

use gridescape::{Board, Cell, Format, fewest_seconds};

use crate::maps::{RandomMaps, Recipe, Test, clear, worst_cases};
use crate::{Variant, Weight, expected_output, input_text, traps};

/// Tight and random maps that compete with the traps for a place.
const CANDIDATES: usize = 1000;
const NAMES_IN_A_PURPOSE: usize = 3;
const COMMAND: &str = "gridescape pack";
const AREAS: [usize; 3] = [30, 64, 120];

/// Tests with their answers. The same format, seed and count give the same pack.
#[derive(Clone, Debug)]
pub struct Pack {
    format: Format,
    seed: u64,
    /// No two are alike. The smallest comes first.
    pub tests: Vec<Test>,
}

impl Pack {
    /// The number of tests unless another is asked for.
    pub const USUAL_COUNT: usize = 40;
    /// The seed unless another is asked for.
    pub const USUAL_SEED: u64 = 0;
    /// The name of the file that says what each test is for.
    pub const MANIFEST: &str = "manifest.txt";
    /// The most tests in a pack.
    pub const MOST_TESTS: usize = 999;

    /// A pack of `count` tests. Up to half are worst cases, and most of the rest are traps.
    #[must_use]
    pub fn new(format: Format, seed: u64, count: usize) -> Self {
        let mut worst = worst_cases(format);
        worst.drain(..worst.len().saturating_sub(count / 2));
        let mut made = made_tests(format, seed);
        let mut tests = catchers(
            format,
            made.by_ref().take(CANDIDATES),
            (2 * (count - worst.len())).div_ceil(3),
        );
        tests.extend(worst);
        while tests.len() < count {
            let wanted = lacking_verdict(&tests).filter(|_| !format.wants_trip());
            let is_new = |test: &Test| tests.iter().all(|other| other.cases != test.cases);
            let test = made
                .find(|test| is_new(test) && wanted.is_none_or(|wanted| has_verdict(test, wanted)));
            tests.extend(test);
        }
        tests.sort_by_cached_key(|test| Weight::of(&test.cases).cells);
        Self { format, seed, tests }
    }

    /// Each file's name and text: `01.in`, `01.ans` and so on, and then `manifest.txt`.
    pub fn files(&self) -> impl Iterator<Item = (String, String)> {
        let pair = |(n, test): (usize, &Test)| {
            let input = (format!("{}.in", self.number(n)), input_text(self.format, &test.cases));
            let answer =
                (format!("{}.ans", self.number(n)), expected_output(self.format, &test.cases));
            [input, answer]
        };
        self.tests
            .iter()
            .enumerate()
            .flat_map(pair)
            .chain([(Self::MANIFEST.to_owned(), self.manifest())])
    }

    /// The names of a pack's files, or none if the text is not a pack's manifest.
    #[must_use]
    pub fn files_listed_in(manifest: &str) -> Vec<String> {
        if !manifest.starts_with(COMMAND) {
            return Vec::new();
        }
        let numbers =
            manifest.lines().filter_map(|line| line.split_once(".in ")).map(|pair| pair.0);
        let numbers = numbers.filter(|number| number.bytes().all(|byte| byte.is_ascii_digit()));
        let pairs = numbers.flat_map(|number| [format!("{number}.in"), format!("{number}.ans")]);
        pairs.chain([Self::MANIFEST.to_owned()]).collect()
    }

    fn manifest(&self) -> String {
        let Self { format, seed, tests } = self;
        let mut text =
            format!("{COMMAND} --format {format} --seed {seed} --count {}\n", tests.len());
        text += "Sizes are width × height.\n";
        if format.wants_path() {
            text += "Any safe path is right. An .ans file holds one of them.\n";
        }
        text.push('\n');
        for (n, Test { purpose, cases }) in tests.iter().enumerate() {
            let size = match &cases[..] {
                [board] => board.size().to_string(),
                _ => format!("{} cases", cases.len()),
            };
            let _ = writeln!(text, "{}.in  {size:11}  {purpose}", self.number(n));
        }
        text
    }

    fn number(&self, index: usize) -> String {
        let digits = self.tests.len().to_string().len().max(2);
        format!("{:0digits$}", index + 1)
    }
}

fn made_tests(format: Format, seed: u64) -> impl Iterator<Item = Test> {
    let mut maps = RandomMaps::new(format, seed);
    let cases = format.judge().most_cases;
    // The first are of one case each, so that a trap is small enough to read.
    let counts = std::iter::repeat_n(1, CANDIDATES).chain(std::iter::repeat(cases));
    let recipes = Recipe::of(format).iter().cycle().zip(AREAS.into_iter().cycle());
    recipes.zip(counts).map(move |((&recipe, area), count)| Test {
        purpose: recipe.purpose().to_owned(),
        cases: (0..count).map(|_| maps.make(recipe, area)).collect(),
    })
}

/// A fault that a test can be chosen to catch.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quarry {
    Known(Variant),
    /// Where all maps have one size, a wrong bound skips the same row or column of each.
    SkipsRow(usize),
    SkipsCol(usize),
}

impl Quarry {
    fn of(format: Format) -> Vec<Self> {
        let side = if format.judge().has_fixed_corners { *format.judge().sides.end() } else { 0 };
        let lines = (0..side).flat_map(|line| [Self::SkipsRow(line), Self::SkipsCol(line)]);
        Variant::of(format).into_iter().map(Self::Known).chain(lines).collect()
    }

    fn is_caught_by(self, format: Format, cases: &[Board]) -> bool {
        let is_won_without = |is_skipped: &dyn Fn(&Cell) -> bool| {
            let mut board = cases[0].clone();
            for rock in cases[0].rocks().cells().filter(is_skipped) {
                clear(&mut board, rock);
            }
            fewest_seconds(&board).is_some()
        };
        let skipping_helps = |is_skipped| !is_won_without(&|_| false) && is_won_without(is_skipped);
        match self {
            Self::Known(variant) => variant.shows_on(format, cases),
            Self::SkipsRow(row) => skipping_helps(&|cell| cell.row == row),
            Self::SkipsCol(col) => skipping_helps(&|cell| cell.col == col),
        }
    }
}

/// Up to `count` inputs, the most useful first. Once every fault is caught, a new round begins.
fn catchers(format: Format, made: impl Iterator<Item = Test>, count: usize) -> Vec<Test> {
    let all = Quarry::of(format);
    let inputs =
        made.map(|test| test.cases).chain(traps(format).into_iter().map(|trap| trap.cases));
    let catch = |cases: &[Board]| -> Vec<_> {
        all.iter().copied().filter(|quarry| quarry.is_caught_by(format, cases)).collect()
    };
    let mut candidates: Vec<_> = inputs.map(|cases| (catch(&cases), cases)).collect();
    let mut uncaught = all.clone();
    let mut tests = Vec::new();
    while tests.len() < count {
        let news = |caught: &[Quarry]| -> Vec<_> {
            caught.iter().copied().filter(|quarry| uncaught.contains(quarry)).collect()
        };
        let best = candidates.iter().map(|(caught, cases)| (news(caught), cases));
        match best.max_by_key(|pair| pair.0.len()).filter(|pair| !pair.0.is_empty()) {
            Some((caught, cases)) => {
                let cases = cases.clone();
                uncaught.retain(|quarry| !caught.contains(quarry));
                candidates.retain(|pair| pair.1 != cases);
                tests.push(Test { purpose: purpose(&caught), cases });
            }
            None if uncaught == all => break,
            None => uncaught.clone_from(&all),
        }
    }
    tests
}

fn purpose(caught: &[Quarry]) -> String {
    let name = |quarry: &Quarry| match quarry {
        Quarry::Known(variant) => variant.mistake().name(),
        Quarry::SkipsRow(_) | Quarry::SkipsCol(_) => "A row or a column is skipped",
    };
    let names: BTreeSet<_> = caught.iter().map(name).collect();
    let more = names.len().saturating_sub(NAMES_IN_A_PURPOSE);
    let listed: Vec<_> = names.into_iter().take(NAMES_IN_A_PURPOSE).collect();
    let rest = if more > 0 { format!("; and {more} more") } else { String::new() };
    format!("trap: {}{rest}", listed.join("; "))
}

/// Whether a map with a way out is wanted next, or one without, to keep a third of each.
fn lacking_verdict(tests: &[Test]) -> Option<bool> {
    [true, false].into_iter().find(|&is_won| {
        3 * tests.iter().filter(|test| has_verdict(test, is_won)).count() < tests.len()
    })
}

fn has_verdict(test: &Test, is_won: bool) -> bool {
    test.cases.iter().any(|board| fewest_seconds(board).is_some() == is_won)
}
