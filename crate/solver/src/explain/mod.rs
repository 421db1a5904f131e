//! Why an answer is what it is. Everything here is data, which a front end puts into words.

mod cell;
mod no_way;
mod second;

pub use cell::CellStory;
pub use no_way::NoWayOut;
pub use second::SecondStory;

use crate::{Board, CellSet};

impl Board {
    pub(crate) fn without_fire(&self) -> Self {
        Self { fire: CellSet::new(self.size()), ..self.clone() }
    }

    pub(crate) fn without_rocks(&self) -> Self {
        Self { rocks: CellSet::new(self.size()), ..self.clone() }
    }

    pub(crate) fn without_hazards(&self) -> Self {
        self.without_fire().without_rocks()
    }
}
