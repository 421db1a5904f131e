//! Makes clean rows of text as people really paste it.
//!
//! ```text
//! text ─source→ lines ─line→ rows, sizes, labels ─group→ blocks ─header, rows→ clean rows
//! ```
//!
//! Where rows are numbers, [`digits`] tells them from the size line.
//! [`detect`] chooses the format that needs the fewest repairs. A text that does not read at all
//! may be a map inside code, which [`unwrap`] takes out.

pub mod block;
pub mod detect;
pub mod digits;
mod glyph;
pub mod group;
pub mod header;
pub mod line;
mod map_note;
pub mod rows;
mod setting;
pub mod source;
pub mod unwrap;
pub mod valley;
