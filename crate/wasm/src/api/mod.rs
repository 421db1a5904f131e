//! The npm package's surface. `scripts/package` wraps it, and has its documented types.

mod arguments;
mod draw;
mod game;
mod maps;

pub use draw::draw;
pub use game::{Game, step};
pub use maps::{generate, link, solve};
