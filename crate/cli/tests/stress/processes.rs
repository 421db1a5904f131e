//! `-- COMMAND`, and what is left when a run is stopped.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::{Ran, file, stress};

fn shell(script: &str, flags: &[&str]) -> Command {
    let mut command = stress();
    command.args(["--format", "flood"]).args(flags).args(["--", "sh", "-c", script]);
    command
}

/// A script that hangs in a group of its own, as under `timeout`, and notes its process's number.
fn hanging(numbers: &Path) -> String {
    let hang = format!("sh -c 'echo $$ >> {}; exec sleep 600'", numbers.display());
    let has_timeout = Command::new("timeout").arg("--version").output().is_ok();
    format!("cat > /dev/null; {} {hang}; true", if has_timeout { "timeout 600" } else { "" })
}

fn assert_all_ended(numbers: &Path) {
    let numbers = std::fs::read_to_string(numbers).unwrap();
    assert!(!numbers.is_empty());
    let mut system = sysinfo::System::new();
    system.refresh_processes(sysinfo::ProcessesToUpdate::All, true);
    for number in numbers.lines() {
        let status = system.process(number.parse().unwrap()).map(sysinfo::Process::status);
        assert!(status.is_none_or(|status| status == sysinfo::ProcessStatus::Zombie), "{number}");
    }
}

#[test]
fn nothing_is_left_running_after_a_time_out() {
    let (_folder, numbers) = file("numbers", "");
    let ran = Ran::of(&mut shell(&hanging(&numbers), &["--timeout", "0.5"]));
    assert!(ran.status == 1 && ran.stdout.starts_with("Time-out"), "{}", ran.all());
    assert_all_ended(&numbers);
}

#[test]
fn nothing_is_left_after_an_interrupt_or_a_quit() {
    for signal in ["-INT", "-QUIT", "-TERM"] {
        let (_folder, numbers) = file("numbers", "");
        let scratch = tempfile::tempdir().unwrap();
        let mut command = shell(&hanging(&numbers), &[]);
        let hunt = command.env("TMPDIR", scratch.path()).stdout(Stdio::piped()).spawn().unwrap();
        while std::fs::read(&numbers).unwrap().is_empty() {
            std::thread::sleep(Duration::from_millis(20));
        }
        Command::new("sh").arg("-c").arg(format!("kill {signal} {}", hunt.id())).status().unwrap();
        let output = hunt.wait_with_output().unwrap();
        assert!(output.status.code() == Some(130) && output.stdout.is_empty());
        assert_all_ended(&numbers);
        assert_eq!(scratch.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_command_that_ignores_its_input_is_plumbing_and_one_that_reads_it_is_wrong() {
    let verdict = |script| Ran::of(&mut shell(script, &["--json"])).json()["verdict"].clone();
    assert_eq!(verdict("echo 3"), "setup");
    assert_eq!(verdict("cat no-such-input.txt"), "setup");
    assert_eq!(verdict("read line; echo 3"), "wrong");
    assert_eq!(verdict("yes"), "endless");
}

#[test]
fn a_programs_text_cannot_steer_the_terminal() {
    let ran = Ran::of(&mut shell(r"read line; printf '\033[2J\a7'", &[]));
    assert!(ran.stdout.contains("[2J") && !ran.all().contains(['\x1b', '\x07']), "{}", ran.all());
}

#[test]
fn a_failure_is_the_exit_status_even_if_nobody_reads_the_report() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    assert_eq!(shell("read line; echo 3", &[]).stdout(writer).status().unwrap().code(), Some(1));
}
