//! The native side of `npm run bench`: `text_to_answer answer|route|wait|judge FILE REPEATS`.
//!
//! It prints the first case's seconds, or the last of the judge's, the best time in microseconds from the text in memory to
//! that answer, and on Linux, the process's peak memory in KiB.

use std::time::Instant;
use std::{env, fs, hint::black_box};

fn main() {
    let args: Vec<String> = env::args().collect();
    let [_, job, path, repeats] = &args[..] else { return };
    let text = fs::read(path).expect("the workload should be readable");
    let run = || {
        let began = Instant::now();
        let case = gridescape::read_one(black_box(&text)).expect("the workload should be a map");
        let board = &case.map.board;
        let seconds = match job.as_str() {
            "route" => gridescape::solve(board).map(|route| route.seconds()),
            "wait" => match gridescape::longest_wait(board) {
                Some(gridescape::Wait::Seconds(seconds)) => Some(seconds),
                _ => None,
            },
            "judge" => {
                case.format.answer(board).1.lines().last().and_then(|last| last.parse().ok())
            }
            _ => gridescape::fewest_seconds(board),
        };
        (began.elapsed(), seconds)
    };
    let repeats: usize = repeats.parse().expect("REPEATS should be a number");
    let (time, seconds) = (0..repeats).map(|_| run()).min().expect("REPEATS should not be 0");
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next());
    let answer = seconds.map_or("IMPOSSIBLE".into(), |seconds| seconds.to_string());
    println!("{answer} {} {}", time.as_micros(), peak.unwrap_or("NaN"));
}
