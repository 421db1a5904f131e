//! What a family of problems gives the judge, and the parts that families build it from: the
//! textbook BFS with its faults, makers of test maps, and output checking.

#![expect(clippy::must_use_candidate, clippy::return_self_not_must_use, reason = "it is hidden")]

pub mod bfs;
pub mod check;
pub mod maps;
pub mod mistakes;

use crate::problems::problem::Escape;
use crate::{Board, Cell, Format, Thing};
use bfs::{Run, Simulator};
use check::Checked;
use maps::{MapMaker, Recipe, Test};
use mistakes::Fault;

/// The half of a [`Family`](crate::problems::family::Family) that judges programs.
pub trait Testing {
    /// Whether the problem's judge could give this map, its format and its limits aside.
    fn allows(&self, _format: Format, _board: &Board) -> bool {
        true
    }

    /// A few small maps that show the rules.
    fn samples(&self, format: Format) -> Vec<Board>;

    /// A random map of about `area` cells. It is drawn again if the judge could not give it.
    fn random_map(&self, maker: &mut MapMaker, area: usize) -> Option<Board>;

    /// A hazard that may go into `cell`.
    fn random_hazard(&self, maker: &mut MapMaker, board: &Board, cell: Cell) -> Thing;

    /// The ways to make a small test map, which take turns.
    fn recipes(&self) -> &'static [Recipe];

    /// Maps that chance seldom makes, the most useful first, as [`maps::drawn`] reads them.
    fn stored_maps(&self) -> &'static str {
        ""
    }

    /// Small inputs that take too long for one [known cause](maps::SlowCause).
    fn speed_tests(&self, format: Format) -> Vec<Test>;

    /// Inputs up to the judge's limits, the smallest first.
    fn large_tests(&self, format: Format) -> Vec<Test>;

    /// The known ways to get this problem wrong.
    fn faults(&self, format: Format) -> Vec<Fault>;

    /// Answers the problem's question with the simulator's searches.
    fn simulate(&self, format: Format, simulator: &mut Simulator, board: &Board) -> Run {
        simulator.answer(format, board)
    }

    /// Whether the answer is that of one search, which starts at second 0.
    fn takes_one_search(&self) -> bool {
        true
    }

    /// Checks a program's output, as the problem's judge would.
    fn check(&self, format: Format, cases: &[Board], output: &str) -> Checked {
        match (format.problem().wording.escape, cases) {
            (Escape::WordAndPath(_), [board]) => check::path(format, board, output),
            _ => check::answers(format, cases, output),
        }
    }

    /// An answer of a program's, in the words that a simulation would use for it.
    fn normalized(&self, _format: Format, answer: &str) -> String {
        answer.to_owned()
    }

    /// What in a program's source shows that it is for this problem.
    fn source_clues(&self, format: Format) -> SourceClues;

    /// The statements, and a plain right solution in each language, by file name. Each is a
    /// template that the judge fills in from the problem's row.
    fn templates(&self) -> &'static [(&'static str, &'static str)];

    /// Ways to spoil the C++ solution, each of which gives a wrong answer for every problem of the
    /// family that reads standard input. A problem package has them as its wrong submissions.
    fn faulty_edits(&self) -> &'static [FaultyEdit] {
        &[]
    }

    /// What a program must do, if the problem's own site neither runs it nor calls it.
    fn instructions(&self) -> Option<&'static str> {
        None
    }

    /// The function that a solution is, if the problem's own site calls one.
    fn function(&self, _format: Format) -> Option<Function> {
        None
    }
}

/// It takes the map as a list of lists and, if each map states that, the number of breaks.
#[derive(Clone, Copy, Debug)]
pub struct Function {
    pub name: &'static str,
    /// What the site calls the map.
    pub parameter: &'static str,
    /// Whether the site imports the usual libraries by itself, and wants a class `Solution` in
    /// Python and C++ too.
    pub has_implicit_imports: bool,
}

impl Function {
    pub const fn with_implicit_imports(name: &'static str) -> Self {
        Self { name, parameter: "grid", has_implicit_imports: true }
    }
}

/// Puts `wrong` in the place of `right`.
pub struct FaultyEdit {
    /// A file name.
    pub name: &'static str,
    pub right: &'static str,
    pub wrong: &'static str,
}

#[derive(Clone, Copy)]
pub enum SourceClues {
    None,
    /// It quotes the symbols of all these things.
    AllSymbols(&'static [Thing]),
    /// It quotes one of these, and has no other family's symbols.
    AnySymbol(&'static [Thing]),
    /// Its name or its text matches this regular expression.
    Pattern(&'static str),
}

/// The templates in the calling family's folder.
macro_rules! templates {
    () => {
        &[
            ("statement.en.md", include_str!("statement.en.md")),
            ("statement.ko.md", include_str!("statement.ko.md")),
            ("solution.java", include_str!("solution.java")),
            ("solution.py", include_str!("solution.py")),
            ("solution.cpp", include_str!("solution.cpp")),
            ("solution.js", include_str!("solution.js")),
        ]
    };
}
pub(crate) use templates;
