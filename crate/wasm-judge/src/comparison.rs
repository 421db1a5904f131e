//! A map with its right run and a mistaken one, for the page to play side by side.

use gridescape::problem::Escape;
use gridescape::testing::bfs::{Program, Simulator};
use gridescape::testing::check::right_answer;
use gridescape::testing::mistakes::Fault;
use gridescape::{AskedRoute, Board, Cell, Format, Link, Move, Second, World};
use gridescape_judge::walkthrough::MOST_CELLS;
use gridescape_judge::{input_text, traps};
use serde::Serialize;
use tsify::Tsify;

/// A known mistake, in English, with the keys of its translations.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Named {
    mistake: &'static str,
    name: &'static str,
    explanation: &'static str,
    /// The name of the fault, such as `MissingMove(Up)`, if its detail is known to hold.
    fault: Option<String>,
    detail: Option<String>,
}

impl Named {
    pub fn new(fault: &Fault, has_detail: bool) -> Self {
        let detail = fault.detail.clone().filter(|_| has_detail);
        Self {
            mistake: fault.mistake.id,
            name: fault.mistake.name,
            explanation: fault.mistake.explanation,
            fault: detail.as_ref().map(|_| fault.name.clone()),
            detail,
        }
    }
}

/// One case, to be drawn.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Comparison {
    /// As a link.
    map: String,
    /// The right answer, on one line.
    output: String,
    /// Keypad digits, where the answer is about more than a best route.
    route: Option<String>,
    mistaken: Option<MistakenRun>,
}

/// What a program with a known mistake makes of a case.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct MistakenRun {
    named: Named,
    /// The fault's code, if a link to this map alone can show it.
    code: Option<String>,
    /// The map as it read it.
    map: String,
    /// Up to the second at which it answers.
    frames: Vec<Frame>,
    /// Keypad digits, or nothing if it has no route.
    route: String,
    output: String,
    /// The first second at which it differs from the right run, if it does.
    differs_at: Option<Second>,
    /// The cells in which it does. With none, it searches rightly and stops wrongly.
    marks: Vec<Cell>,
    /// Whether it reads another map than the one given.
    is_misread: bool,
}

/// One second of a mistaken run.
#[derive(Serialize, Tsify)]
struct Frame {
    /// In the order of the world's planes.
    hazards: Vec<Vec<Cell>>,
    reach: Vec<Cell>,
}

impl Comparison {
    /// The last of `cases`. Those before it may have left something behind for the `fault`.
    pub fn new(format: Format, cases: &[Board], fault: Option<&Fault>) -> Option<Self> {
        let board = cases.last()?;
        let route = format.family().asked_route(board);
        Some(Self {
            map: Link::carrying(board, format).ok()?,
            output: on_one_line(format, &right_answer(format, board)),
            route: route
                .map(|(AskedRoute::RoundTrip(it) | AskedRoute::AfterWaiting(it))| it.to_string()),
            mistaken: fault.and_then(|fault| MistakenRun::new(format, cases, fault)),
        })
    }

    /// Whether a search with `fault` gives the last case the answer `said`, and so can be shown.
    pub fn can_replay(fault: &Fault, format: Format, cases: &[Board], said: &str) -> bool {
        !said.is_empty() && fault.answers(format, cases).last().is_some_and(|own| own == said)
    }
}

impl MistakenRun {
    fn new(format: Format, cases: &[Board], fault: &Fault) -> Option<Self> {
        let right = Simulator::new(&Program::right(), "", true).run(format, cases).pop()?;
        let run = fault.runs(format, cases).pop()?;
        let frames = (0..=run.end()).map(|second| run.frame(second)).map(|frame| Frame {
            hazards: hazards(&frame.world),
            reach: frame.reach.cells().collect(),
        });
        let is_linkable = !fault.needs_earlier_case() && run.board.size().area() <= MOST_CELLS;
        let (differs_at, marks) = right.first_difference(&run).unzip();
        Some(Self {
            named: Named::new(fault, true),
            code: is_linkable.then(|| fault.code()),
            map: Link::carrying(&run.board, format).ok()?,
            frames: frames.collect(),
            route: run.route.iter().flatten().copied().map(Move::digit).collect(),
            output: on_one_line(format, &run.answer),
            differs_at,
            marks: marks.unwrap_or_default(),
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
    comparison: Comparison,
}

/// One for each of the problem's mistakes that lies in the search.
pub fn lessons(format: Format) -> Vec<Lesson> {
    let mut lessons: Vec<Lesson> = Vec::new();
    for trap in traps(format).iter().filter(|trap| !trap.fault.program.stops_after_one_case) {
        if lessons.iter().all(|lesson| lesson.named.mistake != trap.fault.mistake.id) {
            let comparison = Comparison::new(format, &trap.cases, Some(&trap.fault));
            lessons.extend(comparison.map(|comparison| Lesson {
                named: Named::new(&trap.fault, true),
                input: input_text(format, &trap.cases),
                case: trap.cases.len() - 1,
                comparison,
            }));
        }
    }
    lessons
}

pub fn hazards(world: &World) -> Vec<Vec<Cell>> {
    world.planes().map(|(_, cells)| cells.cells().collect()).collect()
}

pub fn on_one_line(format: Format, answer: &str) -> String {
    let are_numbers = format.problem().wording.escape == Escape::Number;
    answer.trim_end().replace('\n', if are_numbers { ", " } else { " " })
}
