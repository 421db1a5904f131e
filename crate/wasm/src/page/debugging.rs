//! The Debug mode: the quiz, a mistake's replay, tables of times, and test packs.

use gridescape::{Board, Format, Second};
use gridescape_mistakes::table::{self, Table};
use gridescape_mistakes::{Mistake, Run, expected_output, input_text, maps};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::api::Game;
use crate::convert::{self, Thrown, error, from_js, to_js};
use crate::paint::{self, View};

/// A known mistake, and an input on which it shows.
#[derive(Serialize, Tsify)]
struct Exhibit {
    mistake: Mistake,
    variant: usize,
    name: &'static str,
    explanation: &'static str,
    input: String,
}

/// How a quiz stands.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
struct QuizState {
    question: Option<String>,
    rounds_left: usize,
    failure: Option<String>,
    culprit: Option<Exhibit>,
    catalogue: Vec<Exhibit>,
}

/// The quiz on a problem, after these outputs.
#[wasm_bindgen(js_name = quizState, unchecked_return_type = "QuizState")]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no slices of strings")]
pub fn quiz_state(format: &str, outputs: Vec<String>) -> Thrown<JsValue> {
    let format = convert::named(format)?;
    let mut quiz = gridescape_mistakes::Quiz::new(format);
    for output in &outputs {
        quiz.answer(output);
    }
    let text = |cases: &[Board]| input_text(format, cases);
    let exhibit = |(mistake, variant): (Mistake, usize), cases: &[Board]| Exhibit {
        mistake,
        variant,
        name: mistake.name(),
        explanation: mistake.explanation(),
        input: text(cases),
    };
    to_js(&QuizState {
        question: quiz.question().map(text),
        rounds_left: quiz.rounds_left(),
        failure: quiz.failure().map(text),
        culprit: quiz.culprit().zip(quiz.failure()).map(|(habit, cases)| exhibit(habit, cases)),
        catalogue: quiz
            .examples()
            .iter()
            .map(|(mistake, cases)| exhibit((*mistake, 0), cases))
            .collect(),
    })
}

/// The tricky maps and the worst cases of a problem, each with its answer.
#[wasm_bindgen(js_name = testPack, unchecked_return_type = "[input: string, output: string][]")]
pub fn test_pack(format: &str) -> Thrown<JsValue> {
    let format = convert::named(format)?;
    let tricky = Mistake::of(format).map(|mistake| mistake.example(format));
    let inputs = tricky.chain(maps::worst_cases(format).into_iter().map(|board| vec![board]));
    to_js(
        &inputs
            .map(|cases| (input_text(format, &cases), expected_output(format, &cases)))
            .collect::<Vec<_>>(),
    )
}

/// The right run and the mistaken one, of the last case of an input.
#[wasm_bindgen]
pub struct Replay {
    format: Format,
    runs: [Run; 2],
}

#[wasm_bindgen]
impl Replay {
    /// Simulates both.
    #[wasm_bindgen(constructor)]
    pub fn new(
        input: &str,
        format: &str,
        #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: JsValue,
        variant: usize,
    ) -> Thrown<Replay> {
        let format = convert::named(format)?;
        let cases = gridescape::Reader::new(input.as_bytes())
            .with_format(Some(format))
            .map(|case| case.map(|case| case.map.board));
        let cases: Vec<_> = cases.collect::<Result<_, _>>().map_err(convert::read_error)?;
        let last = |habit| Run::all(habit, &cases).pop().ok_or_else(|| error("there is no case"));
        Ok(Self { format, runs: [last(None)?, last(Some((from_js(mistake)?, variant)))?] })
    }

    /// The first second at which they differ.
    #[must_use]
    pub fn parting(&self) -> Second {
        self.runs[0].parts_from(&self.runs[1])
    }

    /// What one of them prints.
    #[must_use]
    pub fn output(&self, mistaken: bool) -> String {
        self.format.verdict(self.runs[usize::from(mistaken)].seconds)
    }

    /// Paints one of them.
    pub fn draw(
        &self,
        mistaken: bool,
        canvas: &HtmlCanvasElement,
        time: f64,
        dark: bool,
    ) -> Thrown<()> {
        let run = &self.runs[usize::from(mistaken)];
        let mut game = Game::of(run.board.clone().into(), self.format);
        let fitting = View::fitting(&game.play, canvas.width(), canvas.height());
        let marks = if time >= f64::from(self.parting()) {
            self.runs[0].parting_cells(&self.runs[1])
        } else {
            Vec::new()
        };
        let view =
            View { dark, runner_time: time, world_time: time, show_reach: true, marks, ..fitting };
        game.painter.imagine(&run.frames);
        game.painter.paint(&game.play, &paint::context(canvas)?, &view)
    }
}

/// The cells in which a pasted table is wrong, or `null` if it is not of the map's size.
#[wasm_bindgen(js_name = compareTable, unchecked_return_type = "Difference[] | null")]
pub fn compare_table(game: &Game, is_arrival: bool, text: &str) -> Thrown<JsValue> {
    to_js(&table::compare(
        game.play.timeline(),
        if is_arrival { Table::Arrival } else { Table::Ignition },
        text,
    ))
}
