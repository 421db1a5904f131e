//! Solutions that are a function, as some sites want them. Code is added after such a source, which
//! reads the input, calls the function and prints what it returns. Every line keeps its number.

mod callers;
mod errors;

use gridescape::Format;
use gridescape::problem::Breaks;

use crate::Language;
use crate::source::pattern;
use callers::Call;

/// The answer is printed on a line that starts with this, which keeps it apart from debug prints.
const ANSWER_MARK: &str = "@gridescape-answer ";
/// Comments, in languages whose comments open with `//`, and in Python.
const NOT_CODE: &str = r"//.*|(?s:/\*.*?\*/)";
const NOT_PYTHON_CODE: &str = r#"#.*|(?s:""".*?"""|'''.*?''')"#;
/// Debug prints past this many characters are no help.
const LONGEST_PRINTS: usize = 2000;
/// Fewer lines than this may read the input, but hold no search.
const FEWEST_LINES: usize = 5;

/// A function-style solution, made into a whole program.
#[derive(Clone, Debug)]
pub struct Caller {
    /// The program.
    pub text: String,
    /// What the site has run before it, where that cannot share the first line: Python's imports, or
    /// C++'s `#include`. It is empty otherwise.
    pub prelude: String,
    /// What was put before the source, on its first line.
    prefix: String,
    /// The number of the source's last line, and of the one that names the function.
    last_line: usize,
    function_line: usize,
    /// How the site declares the function. `None` where a compiler's error in the added code can
    /// only mean that the source is unfinished.
    declaration: Option<String>,
}

impl Caller {
    /// `None` if the problem has no function, or the source is a whole program that reads its input.
    #[must_use]
    pub fn new(format: Format, language: Language, source: &str) -> Option<Self> {
        let function = format.family().function(format)?;
        let not_code = if language == Language::Python { NOT_PYTHON_CODE } else { NOT_CODE };
        let keep_lines = |found: &regex_lite::Captures| "\n".repeat(found[0].matches('\n').count());
        let code = pattern(not_code).replace_all(source, keep_lines);
        let named = pattern(&format!(r"\b{}\s*[=(]", function.name)).find(&code);
        let class = pattern(r"\b(?:class|struct)\s+Solution\b").find(&code);
        let place = named.or(class).filter(|_| !language.reads_input(&code))?;
        let call = Call {
            function,
            takes_breaks: format.problem().rules.breaks == Breaks::Stated,
            is_method: class.is_some(),
            code: &code,
        };
        let added = call.in_language(language);
        // A `main` that was left from trying it out must not be taken for the program's.
        let own_main = pattern(r"\b(void|int|signed)(\s+)main(\s*\()");
        let source = own_main.replace_all(source, "${1}${2}main_$3");
        let start =
            pattern(r"(?m)^\s*package\s+[^;\s]+\s*;").find(&source).map_or(0, |it| it.end());
        let is_whole = code.matches('{').count() == code.matches('}').count();
        Some(Self {
            text: [&source[..start], &added.prefix, &source[start..], "\n", &added.suffix].concat(),
            prelude: added.prelude,
            prefix: added.prefix,
            last_line: source.lines().count(),
            function_line: 1 + code[..place.start()].matches('\n').count(),
            declaration: added.declaration.filter(|_| is_whole),
        })
    }

    /// Whether a line of the program, from 1, is one of those that were added after the source.
    pub(crate) const fn has_line(&self, line: u32) -> bool {
        line as usize > self.last_line
    }

    /// Leaves the answer alone in `output`. The debug prints go before the `errors`, which then name
    /// only the source's own lines.
    pub fn unwrap_outcome(&self, output: &mut String, errors: &mut String) {
        let all = std::mem::take(output);
        let (before, rest) = all.rsplit_once(ANSWER_MARK).unwrap_or((&all, ""));
        let (answer, after) = rest.split_at(rest.find('\n').map_or(rest.len(), |end| end + 1));
        answer.clone_into(output);
        let prints = [before.trim_end(), after.trim_end()].concat();
        let shown =
            &prints[..prints.char_indices().nth(LONGEST_PRINTS).map_or(prints.len(), |it| it.0)];
        let ending = match (shown.len(), prints.len()) {
            (0, _) => "",
            (shown, all) if shown < all => "…\n",
            _ => "\n",
        };
        *errors = [shown, ending, &self.own_errors(errors)].concat();
    }
}

/// Whether a text is a whole solution to some problem, and not a piece of one.
#[must_use]
pub fn is_whole_program(source: &str) -> bool {
    let is_whole = |language: Language| {
        language.reads_input(source)
            || Format::ALL.iter().any(|&format| Caller::new(format, language, source).is_some())
    };
    let has_main = pattern(r"\bmain\s*\(").is_match(source);
    let is_long = source.trim().lines().count() >= FEWEST_LINES;
    has_main || is_long && Language::of_source(source).is_some_and(is_whole)
}
