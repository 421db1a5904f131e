//! A mistake with all that the page needs to show it.

use gridescape::{Board, Cell, Format, Move, Second, World};
use gridescape_mistakes::textbook::MOST_CELLS;
use gridescape_mistakes::{Habit, Mistake, Run, Variant, input_text, right_verdict, traps};
use serde::Serialize;
use tsify::Tsify;

/// A known mistake, in English.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Named {
    mistake: Mistake,
    name: &'static str,
    explanation: &'static str,
    variant: Option<Variant>,
    detail: Option<String>,
}

impl Named {
    pub fn new(mistake: Mistake, variant: Option<Variant>) -> Self {
        let detail = variant.and_then(Variant::detail);
        Self { mistake, name: mistake.name(), explanation: mistake.explanation(), variant, detail }
    }
}

/// One case, to be drawn.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Exhibit {
    /// In the native format.
    map: String,
    /// The right answer, on one line.
    output: String,
    /// Keypad digits, where the answer is about more than a best route.
    route: Option<String>,
    belief: Option<Belief>,
}

/// What a program with a known mistake makes of a case.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct Belief {
    named: Named,
    /// The mistake's code, if a link to this map alone can show it.
    code: Option<String>,
    /// The map as it read it.
    map: String,
    /// Up to the second at which it answers.
    frames: Vec<Frame>,
    /// Keypad digits, or nothing if it has no route.
    route: String,
    output: String,
    /// The first second at which it differs from the right run.
    parting: Second,
    /// The cells in which it does. With none, it searches rightly and stops wrongly.
    marks: Vec<Cell>,
    /// Whether it reads another map than the one given.
    is_misread: bool,
}

/// One second of a belief.
#[derive(Serialize, Tsify)]
struct Frame {
    /// In the order of the world's planes.
    hazards: Vec<Vec<Cell>>,
    reach: Vec<Cell>,
}

impl Exhibit {
    /// The last of `cases`. Those before it may have left something behind for the `habit`.
    pub fn new(format: Format, cases: &[Board], habit: Option<Habit>) -> Option<Self> {
        let board = cases.last()?;
        let asked_route =
            (format.wants_trip() || format.wants_wait()).then(|| format.asked_route(board));
        Some(Self {
            map: native(board),
            output: on_one_line(format, &right_verdict(format, board)),
            route: asked_route.flatten().map(|route| route.to_string()),
            belief: habit.and_then(|habit| Belief::new(format, cases, habit)),
        })
    }
}

impl Belief {
    fn new(format: Format, cases: &[Board], habit: Habit) -> Option<Self> {
        let right = Run::all(format, None, cases).pop()?;
        let run = Run::all(format, Some(habit), cases).pop()?;
        let frames = (0..=run.end()).map(|second| run.frame(second)).map(|(world, reach)| Frame {
            hazards: hazards(world),
            reach: reach.cells().collect(),
        });
        let is_linkable =
            !habit.variant.needs_earlier_case() && run.board.size().area() <= MOST_CELLS;
        Some(Self {
            named: Named::new(habit.variant.mistake(), Some(habit.variant)),
            code: is_linkable.then(|| habit.code()),
            map: native(&run.board),
            frames: frames.collect(),
            route: run.route(habit.variant).into_iter().flatten().map(Move::digit).collect(),
            output: on_one_line(format, &run.answer),
            parting: right.parts_from(&run),
            marks: right.parting_cells(&run),
            is_misread: run.board != right.board,
        })
    }
}

/// A mistake, and a small input on which it shows.
#[derive(Serialize, Tsify)]
pub struct Lesson {
    named: Named,
    input: String,
    /// The one that is drawn, from 0.
    case: usize,
    exhibit: Exhibit,
}

/// One for each of the problem's mistakes that can be replayed.
pub fn lessons(format: Format) -> Vec<Lesson> {
    let mut traps = traps(format);
    traps.retain(|trap| trap.variant.is_simulated());
    traps.sort_by_key(|trap| trap.variant.mistake() as usize);
    traps.dedup_by_key(|trap| trap.variant.mistake());
    let lessons = traps.iter().filter_map(|trap| {
        Some(Lesson {
            named: Named::new(trap.variant.mistake(), Some(trap.variant)),
            input: input_text(format, &trap.cases),
            case: trap.cases.len() - 1,
            exhibit: Exhibit::new(format, &trap.cases, Some(trap.variant.into()))?,
        })
    });
    lessons.collect()
}

pub fn hazards(world: &World) -> Vec<Vec<Cell>> {
    world.planes().map(|(_, cells)| cells.cells().collect()).collect()
}

fn native(board: &Board) -> String {
    input_text(Format::Native, std::slice::from_ref(board))
}

pub fn on_one_line(format: Format, answer: &str) -> String {
    answer.trim_end().replace('\n', if format.wants_trip() { ", " } else { " " })
}
