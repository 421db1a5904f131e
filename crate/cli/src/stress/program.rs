//! Runs the user's program on one input, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// Far more than the longest path that a judge wants.
const LONGEST_OUTPUT: u64 = 16 << 20;
const LONGEST_STDERR: u64 = 4 << 10;
const INTERRUPTED: i32 = 130;

static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

pub struct Program {
    pub command: Vec<OsString>,
    pub timeout: Duration,
}

pub enum Ending {
    Output(String),
    Crash { status: String, stderr: String },
    Timeout,
    EndlessOutput,
}

/// Programs run in groups of their own, which the terminal's Ctrl-C does not reach.
pub fn stop_programs_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        // The lock is held to the end, so that no other program starts.
        let running = running();
        running.iter().copied().for_each(kill_group);
        std::process::exit(INTERRUPTED);
    })?)
}

impl Program {
    pub fn run(&self, input: String) -> Result<Ending> {
        let mut child = self.start()?;
        let deadline = Instant::now() + self.timeout;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), mut stderr) = pipes.context("the program has no pipes")?;
        // A program may stop reading whenever it likes.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = in_background(move || read_up_to(stdout, LONGEST_OUTPUT + 1));
        let errors = in_background(move || {
            let start = read_up_to(&mut stderr, LONGEST_STDERR);
            let _ = io::copy(&mut stderr, &mut io::sink());
            start
        });

        let mut text = None;
        let status = loop {
            match &text {
                None => text = output.recv_timeout(Duration::from_millis(20)).ok(),
                Some(_) => thread::sleep(Duration::from_micros(500)),
            }
            let is_endless = text.as_ref().is_some_and(|text| text.len() as u64 > LONGEST_OUTPUT);
            match child.try_wait() {
                _ if is_endless => break Err(Ending::EndlessOutput),
                Ok(Some(status)) => break Ok(status),
                _ if Instant::now() > deadline => break Err(Ending::Timeout),
                _ => {}
            }
        };
        kill_group(child.id());
        let _ = child.kill();
        child.wait()?;
        running().retain(|&id| id != child.id());

        let rest = |pipe: mpsc::Receiver<String>| {
            pipe.recv_timeout(Duration::from_secs(5)).unwrap_or_default()
        };
        let text = text.unwrap_or_else(|| rest(output));
        Ok(match status {
            // Closing the pipe may have crashed it first.
            _ if text.len() as u64 > LONGEST_OUTPUT => Ending::EndlessOutput,
            Ok(status) if status.success() => Ending::Output(text),
            Ok(status) => Ending::Crash { status: status.to_string(), stderr: rest(errors) },
            Err(ending) => ending,
        })
    }

    fn start(&self) -> Result<Child> {
        let (name, args) = self.command.split_first().context("no command was given")?;
        let mut command = Command::new(name);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = running();
        let child = command.spawn().with_context(|| format!("cannot start {}", name.display()))?;
        running.push(child.id());
        Ok(child)
    }
}

fn running() -> MutexGuard<'static, Vec<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
fn kill_group(id: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};
    // The group may be gone already.
    let _ = Pid::from_raw(id.cast_signed()).map(|group| kill_process_group(group, Signal::KILL));
}

/// Here a program shares the console, and gets its Ctrl-C.
#[cfg(not(unix))]
fn kill_group(_: u32) {}

fn in_background(read: impl FnOnce() -> String + Send + 'static) -> mpsc::Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
}

fn read_up_to(pipe: impl Read, limit: u64) -> String {
    let mut bytes = Vec::new();
    let _ = pipe.take(limit).read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}
