//! Java, through `Launcher.java`. A JVM takes longer to start than most maps take to solve, so small
//! maps share a warm one.

use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::Stdio;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gridescape_mistakes::checker::JAVA_HOST;
use gridescape_mistakes::hunt::{Ending, Job, Outcome};

use super::Launch;
use super::build::{Built, JUDGE_FLAGS, Source, Tool};
use super::process::Process;
use super::run::LONGEST_OUTPUT;

/// The launcher reads this variable, which is how `-- java Main` gets a judge's stack.
pub const OPTIONS: &str = "JDK_JAVA_OPTIONS";
pub const STACK: &str = "-Xss512m";

const JAVAC: Tool = Tool(&["javac"], "a JDK");
const JAVA: Tool = Tool(&["java"], "a JDK");
const HOST: [&str; 3] = ["-cp", ".", "gridescape.Launcher"];
const FLAGS: [&str; 5] =
    [STACK, "-Xmx1g", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
/// These reach past `System.in` and `System.out`, to the pipes that a warm host talks through, or
/// wait for the JVM's end.
const WAYS_PAST_THE_HOST: [&str; 4] = ["addShutdownHook", "FileDescriptor", "/dev/std", "/dev/fd"];
const START_TIME: Duration = Duration::from_secs(60);

pub fn build(source: &Source, folder: &Path) -> Result<Built> {
    std::fs::write(folder.join("Host.java"), JAVA_HOST)?;
    std::fs::write(folder.join("Launcher.java"), include_str!("Launcher.java"))?;
    source.step(folder, &JAVAC, &["-d", ".", "Host.java", "Launcher.java"])?;
    let copy = source.copy(folder, "source")?;
    // The name goes by file, since an argument in Korean may not survive the locale.
    std::fs::write(folder.join("name"), &source.name)?;
    let java = source.step(folder, &JAVA, &[&HOST[..], &["compile", &copy, "name"]].concat())?;
    let launch =
        |mode| Launch::new(folder, [&[&*java], &FLAGS[..], &JUDGE_FLAGS, &HOST, &[mode]].concat());
    let can_share = !WAYS_PAST_THE_HOST.iter().any(|way| source.text.contains(way));
    Ok(Built { fresh: launch("once"), warm: can_share.then(|| launch("serve")) })
}

/// Leaves out the line in which the launcher owns up to [`OPTIONS`].
pub fn without_notice(errors: &str) -> String {
    errors.split_inclusive('\n').filter(|line| !line.contains(OPTIONS)).collect()
}

/// A host that is started when it is needed, and again after a run that it could not finish.
pub struct WarmJava {
    launch: Launch,
    host: Option<Host>,
}

struct Host {
    process: Process,
    replies: Receiver<Outcome>,
}

impl WarmJava {
    pub const fn new(launch: Launch) -> Self {
        Self { launch, host: None }
    }

    pub fn run(&mut self, job: &Job) -> Result<Outcome> {
        let mut host = self.host.take().map_or_else(|| Host::start(&self.launch), Ok)?;
        let began = Instant::now();
        let requests = host.process.child.stdin().as_mut().context("the host has no input")?;
        requests.write_all(
            &[&u32::try_from(job.input.len())?.to_be_bytes(), job.input.as_bytes()].concat(),
        )?;
        let outcome = match host.replies.recv_timeout(job.limit) {
            Err(RecvTimeoutError::Timeout) => {
                Outcome { ending: Ending::TimedOut, ..Outcome::default() }
            }
            reply => reply?,
        };
        if !matches!(outcome.ending, Ending::TimedOut | Ending::EndlessOutput) {
            self.host = Some(host);
        }
        // The JVM's own figures would count the runs before this one.
        let wall = began.elapsed().min(job.limit);
        Ok(Outcome { wall, cpu: wall, ..outcome })
    }
}

impl Host {
    fn start(launch: &Launch) -> Result<Self> {
        let mut command = launch.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = Process::start(command)?;
        let mut pipe =
            BufReader::new(process.child.stdout().take().context("the host has no output")?);
        let (sender, replies) = mpsc::channel();
        std::thread::spawn(move || {
            while read_reply(&mut pipe).is_ok_and(|reply| sender.send(reply).is_ok()) {}
        });
        // An empty reply says that it is ready.
        replies.recv_timeout(START_TIME)?;
        Ok(Self { process, replies })
    }
}

/// The exit status, whether the input was read, the output and the errors, as `Launcher.reply` writes them.
fn read_reply(pipe: &mut impl Read) -> io::Result<Outcome> {
    let status = read_number(pipe)?;
    let has_read_input = read_number(pipe)? != 0;
    let output = read_text(pipe)?;
    let errors = read_text(pipe)?;
    let ending = match status {
        _ if output.len() > LONGEST_OUTPUT => Ending::EndlessOutput,
        0 => Ending::Finished,
        _ => Ending::Crashed(format!("exit status: {status}")),
    };
    Ok(Outcome { ending, output, errors, has_read_input, ..Outcome::default() })
}

fn read_number(pipe: &mut impl Read) -> io::Result<u32> {
    let mut bytes = [0; 4];
    pipe.read_exact(&mut bytes).map(|()| u32::from_be_bytes(bytes))
}

fn read_text(pipe: &mut impl Read) -> io::Result<String> {
    let length = read_number(pipe)?;
    let mut bytes = Vec::new();
    pipe.take(length.into()).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
