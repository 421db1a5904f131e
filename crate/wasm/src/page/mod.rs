//! What the playground needs beyond the package's surface, a file a feature.

pub mod debugging;
pub mod editing;
pub mod explaining;
pub mod playing;
pub mod reading;
pub mod sharing;
pub mod watching;
