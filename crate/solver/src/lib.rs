//! Exact answers to escape puzzles on a grid where fire spreads, rocks fall and blizzards blow.
//!
//! ```
//! let rows = [
//!     "#####",
//!     "#*.@#",
//!     "###.#",
//! ];
//! let case = gridescape::read_one(rows.join("\n"))?;
//! let route = gridescape::solve(&case.map.board).expect("there is a way out");
//! assert_eq!(route.seconds(), 2);
//! assert_eq!(route.to_string(), "22"); // down twice, as on a keypad
//! # Ok::<(), gridescape::ReadError>(())
//! ```
//!
//! The crate is `no_std` with `alloc`, and does no I/O.
//!
//! | To | Use |
//! |---|---|
//! | read text, as people paste it | [`read_one`], [`Reader`] |
//! | write a map or a judge's answer | [`Format`] |
//! | get the answer | [`solve`], [`fewest_seconds`] |
//! | know how long the runner can wait | [`longest_wait`] |
//! | see any second, or search from it | [`Timeline`], [`Timeline::route_from`] |
//! | play move by move | [`Game`] |
//! | write a search of your own | [`Rules`], [`World`] |
//! | edit a map | [`Board::paint`], [`Board::fill`], [`Board::resized`] |
//! | ask why | [`Timeline::explain_cell`], [`Timeline::explain_no_way_out`] |
//! | make a puzzle | [`generate`] |
//! | share a map | [`Link`] |
//!
//! What is documented here keeps working in later releases. Hidden items, the `typescript` feature
//! and the serialized shapes serve gridescape's own page and command, and may change.

#![no_std]

extern crate alloc;

mod board;
mod drift;
mod edit;
mod explain;
mod format;
mod game;
mod generate;
mod grid;
mod link;
mod map;
mod plane;
mod read;
mod rules;
mod search;
mod timeline;
mod trip;
mod wait;

pub use board::Board;
pub use explain::{CellStory, NoWayOut, SecondStory};
#[doc(hidden)]
pub use format::Judge;
pub use format::{Format, Misfit, UnknownFormat};
pub use game::{Game, State, Status};
pub use generate::{Difficulty, GenerateError, generate};
pub use grid::{Cell, CellSet, Move, Moves, Route, Size};
#[doc(hidden)]
pub use link::deflate::Deflater;
#[doc(hidden)]
pub use link::{Layer, View};
pub use link::{Link, LinkError, Opening, SetError};
pub use map::{Map, MapNote, Title};
#[doc(hidden)]
pub use plane::Plane;
pub use plane::Thing;
pub use read::{Case, Note, NoteKind, ReadError, ReadErrorKind, Reader, read_one};
pub use rules::{Hazards, IllegalMove, Outcome, Rules, Second, World};
pub use search::{fewest_seconds, solve};
#[doc(hidden)]
pub use search::{flood::Spreading, solve_by};
pub use timeline::Timeline;
pub use wait::{Wait, longest_wait};
