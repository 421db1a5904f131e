//! `gridescape stress` and `gridescape pack`, with real programs in real processes.

mod faults;
mod pack;
#[cfg(unix)]
mod processes;
mod right;
mod sources;
mod support;
