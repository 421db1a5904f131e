//! Places and directions on a grid. Nothing here knows the game.

mod cell_set;
mod geometry;
mod moves;

pub use cell_set::CellSet;
pub(crate) use cell_set::ones;
pub use geometry::{Cell, Size};
pub use moves::{Move, Moves, Route};
