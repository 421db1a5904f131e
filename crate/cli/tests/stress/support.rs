use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::cargo::cargo_bin;
use tempfile::TempDir;

pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    pub fn all(&self) -> String {
        format!("{}{}", self.stdout, self.stderr)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{}", self.all()))
    }
}

pub fn gridescape() -> Command {
    Command::new(cargo_bin!("gridescape"))
}

pub fn stress() -> Command {
    let mut command = gridescape();
    command.args(["stress", "--seed", "1"]);
    command
}

pub fn program(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stress/programs").join(name)
}

pub fn text_of(name: &str) -> String {
    std::fs::read_to_string(program(name)).unwrap()
}

/// A file in a folder that lasts as long as the first value.
pub fn file(name: &str, content: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, content).unwrap();
    (folder, path)
}

/// `npm test` says which languages this makes it skip.
pub fn can_run(name: &str) -> bool {
    let tool = match name.rsplit('.').next() {
        Some("java") => "javac",
        Some("py") => "python3",
        Some("js") => "node",
        _ => "g++",
    };
    Command::new(tool).arg("--version").output().is_ok()
}
