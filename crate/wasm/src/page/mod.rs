//! What the playground needs beyond the package's surface, a file a feature.

pub mod reading;
pub mod watching;
