//! A mistake with all that the page needs to show it.

use gridescape::{Board, Cell, Format, Second};
use gridescape_mistakes::{Mistake, Run, Variant, input_text};
use serde::Serialize;
use tsify::Tsify;

/// A known mistake, and an input on which it shows.
#[derive(Serialize, Tsify)]
pub struct Exhibit {
    mistake: Mistake,
    name: &'static str,
    explanation: &'static str,
    input: String,
    /// The right run of the last case, and the mistaken one.
    runs: [Belief; 2],
    /// The first second at which they differ.
    parting: Second,
    /// The cells in which they do.
    marks: Vec<Cell>,
}

/// What a program believes, up to the parting.
#[derive(Serialize, Tsify)]
struct Belief {
    /// The map as it read it, in the native format.
    map: String,
    frames: Vec<Frame>,
    output: String,
}

/// One second of a belief.
#[derive(Serialize, Tsify)]
struct Frame {
    fire: Vec<Cell>,
    rocks: Vec<Cell>,
    reach: Vec<Cell>,
}

impl Exhibit {
    /// `None` if there are no cases.
    pub fn new(format: Format, variant: Variant, cases: &[Board]) -> Option<Self> {
        let right = Run::all(None, cases).pop()?;
        let mistaken = Run::all(Some(variant.into()), cases).pop()?;
        let mistake = variant.mistake();
        let parting = right.parts_from(&mistaken);
        let belief = |run: &Run| Belief {
            map: input_text(Format::Native, std::slice::from_ref(&run.board)),
            frames: (run.frames[..=parting as usize].iter())
                .map(|(world, reach)| Frame {
                    fire: world.fire.cells().collect(),
                    rocks: world.rocks.cells().collect(),
                    reach: reach.cells().collect(),
                })
                .collect(),
            output: format.verdict(run.seconds),
        };
        Some(Self {
            mistake,
            name: mistake.name(),
            explanation: mistake.explanation(),
            input: input_text(format, cases),
            runs: [belief(&right), belief(&mistaken)],
            parting,
            marks: right.parting_cells(&mistaken),
        })
    }
}
