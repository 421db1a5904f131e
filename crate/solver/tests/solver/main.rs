//! The solver's tests, through its public surface. One binary links once.

mod edit;
mod errors;
mod formats;
mod game;
mod links;
mod pasted;
mod plain;
mod search;
mod support;
