//! The solver's tests, through its public surface. One binary links once.

mod errors;
mod formats;
mod game;
mod pasted;
mod plain;
mod search;
mod support;
