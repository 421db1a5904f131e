//! Turns a source file into something that runs.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use gridescape_mistakes::hunt::Ending;

use super::{Launch, NotStarted, java, run};

const LONGEST_SOURCE: u64 = 1 << 20;
const BUILD_TIME: Duration = Duration::from_secs(120);
/// Programs keep their local plumbing behind `#ifndef` of these.
pub const JUDGE_FLAGS: [&str; 2] = ["-DONLINE_JUDGE", "-DBOJ"];
/// Node counts in kilobytes, and must stay within the stack that the system gives it.
const NODE_STACK: &str =
    if cfg!(target_os = "linux") { "--stack-size=400000" } else { "--stack-size=984" };

/// Under a name of ours, a `queue.py` does not hide the module that it imports.
const PYTHON_COPY: &str = "solution-copy.py";
const SCRIPT_COPY: &str = "solution-copy.cjs";
const MODULE_COPY: &str = "solution-copy.mjs";

#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
    folder: PathBuf,
    language: Language,
}

#[derive(Clone, Copy)]
enum Language {
    Java,
    Python,
    Cpp,
    C,
    JavaScript,
}

pub struct Built {
    pub fresh: Launch,
    /// A host that runs it again and again.
    pub warm: Option<Launch>,
}

/// The names that a compiler or interpreter goes by, and what to install.
pub struct Tool(pub &'static [&'static str], pub &'static str);

const PYTHON: Tool = Tool(&["python3", "python"], "Python 3");
const NODE: Tool = Tool(&["node"], "Node.js");
const CPP: Tool = Tool(&["g++", "clang++"], "a C++ compiler");
const C: Tool = Tool(&["gcc", "clang"], "a C compiler");

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let extension = path.extension().and_then(OsStr::to_str).map(str::to_lowercase);
        let language = match extension.as_deref() {
            Some("java") => Language::Java,
            Some("py") => Language::Python,
            Some("cpp" | "cc" | "cxx") => Language::Cpp,
            Some("c") => Language::C,
            Some("js" | "cjs" | "mjs") => Language::JavaScript,
            _ => bail!(
                "{} is not a .java, .py, .cpp, .c or .js file. To run any other program, put its command after --",
                path.display()
            ),
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LONGEST_SOURCE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            bytes.len() as u64 <= LONGEST_SOURCE,
            "{} is over 1 MiB, the limit for a source",
            path.display()
        );
        // Bytes of another encoding sit in comments and names, and `_` is at home in both.
        let text = String::from_utf8_lossy(&bytes).replace('\u{fffd}', "_").replace('\u{feff}', "");
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let folder = std::path::absolute(path)?.with_file_name("");
        Ok(Self { name, text, folder, language })
    }

    pub(super) fn build(&self, folder: &Path) -> Result<Built> {
        let words = match self.language {
            Language::Java => return java::build(self, folder),
            Language::Python => self.check_python(folder)?,
            Language::JavaScript => self.check_javascript(folder)?,
            Language::C => self.compile(folder, &C, &["-xc", "-std=gnu11"])?,
            // Each standard refuses some programs that the other takes.
            Language::Cpp => {
                self.compile(folder, &CPP, &["-xc++", "-std=gnu++17"]).or_else(|error| {
                    self.compile(folder, &CPP, &["-xc++", "-std=gnu++20"]).map_err(|_| error)
                })?
            }
        };
        Ok(Built { fresh: Launch::new(folder, words), warm: None })
    }

    fn check_python(&self, folder: &Path) -> Result<Vec<String>> {
        let copy = self.copy(folder, PYTHON_COPY)?;
        let python = self.step(folder, &PYTHON, &["-m", "py_compile", &copy])?;
        Ok(vec![python, copy])
    }

    fn check_javascript(&self, folder: &Path) -> Result<Vec<String>> {
        let check = |name| {
            let copy = self.copy(folder, name)?;
            let node = self.step(folder, &NODE, &["--check", &copy])?;
            Ok(vec![node, NODE_STACK.to_owned(), copy])
        };
        check(SCRIPT_COPY).or_else(|error: anyhow::Error| check(MODULE_COPY).map_err(|_| error))
    }

    fn compile(&self, folder: &Path, tool: &Tool, flags: &[&str]) -> Result<Vec<String>> {
        let copy = self.copy(folder, &format!("./{}", self.name))?;
        let program = folder.join("main.exe").to_string_lossy().into_owned();
        let headers = self.folder.to_string_lossy();
        let rest = ["-O2", "-w", "-iquote", &headers, &copy, "-o", &program, "-lm"];
        self.step(folder, tool, &[flags, &JUDGE_FLAGS, &rest].concat())?;
        Ok(vec![program])
    }

    /// Errors as they would read if the file had run where it is, under its own name.
    pub(super) fn in_own_terms(&self, errors: &str, folder: &Path) -> String {
        let errors = errors.replace(&*folder.join("").to_string_lossy(), "");
        [PYTHON_COPY, SCRIPT_COPY, MODULE_COPY]
            .iter()
            .fold(errors, |errors, copy| errors.replace(copy, &self.name))
    }

    pub(super) fn copy(&self, folder: &Path, name: &str) -> Result<String> {
        fs::write(folder.join(name), &self.text)?;
        Ok(name.to_owned())
    }

    /// Runs a tool under the first of its names that is installed, and returns that name.
    pub(super) fn step(
        &self,
        folder: &Path,
        &Tool(names, package): &Tool,
        args: &[&str],
    ) -> Result<String> {
        let is_missing = |error: &anyhow::Error| {
            error
                .downcast_ref::<io::Error>()
                .is_some_and(|cause| cause.kind() == io::ErrorKind::NotFound)
        };
        for &name in names {
            let launch = Launch::new(folder, [&[name], args].concat());
            let outcome = match run::with_stdin(&launch, Stdio::null(), BUILD_TIME) {
                Err(error) if is_missing(&error) => continue,
                outcome => outcome?,
            };
            if outcome.ending == Ending::Finished {
                return Ok(name.to_owned());
            }
            let reason = format!(
                "{} does not compile. Mend the first error, and run this again.",
                self.name
            );
            let details = self.in_own_terms(&outcome.errors, folder);
            bail!(NotStarted { reason, details });
        }
        let reason = format!(
            "{} needs {}, which was not found. Install {package}, and put it on the PATH.",
            self.name, names[0]
        );
        bail!(NotStarted { reason, details: String::new() })
    }
}
