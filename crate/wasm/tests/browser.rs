//! Runs in headless browsers, through `wasm-pack test`.

#![cfg(target_arch = "wasm32")]

#[path = "../../solver/tests/solver/plain.rs"]
mod plain;

use gridescape_wasm::api::{Game, draw, solve, step};
use js_sys::{JSON, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, OffscreenCanvas};

wasm_bindgen_test_configure!(run_in_browser);

fn json(value: &JsValue) -> String {
    JSON::stringify(value).unwrap().into()
}

fn field(object: &JsValue, name: &str) -> String {
    json(&Reflect::get(object, &name.into()).unwrap())
}

fn game(text: &str) -> Game {
    Game::new(&text.into(), &JsValue::UNDEFINED).unwrap()
}

#[wasm_bindgen_test]
fn solve_answers_each_case() {
    let text = "2\n3 3\n###\n*@.\n###\n3 3\n###\n#@#\n###".into();
    assert_eq!(
        json(&solve(&text, &JsValue::UNDEFINED).unwrap()),
        r#"[{"format":"fire","seconds":2,"route":"66","output":"2","notes":[]},{"format":"fire","seconds":null,"route":null,"output":"IMPOSSIBLE","notes":[]}]"#
    );
    let options = JSON::parse(r#"{"route": false, "format": "5427"}"#).unwrap();
    assert!(json(&solve(&text, &options).unwrap()).contains(r#""seconds":2,"route":null"#));
}

#[wasm_bindgen_test]
fn bad_input_throws_an_error_with_its_place() {
    let error = solve(&"@..\n.?.".into(), &JsValue::UNDEFINED).unwrap_err();
    assert!(error.is_instance_of::<js_sys::Error>());
    assert_eq!([field(&error, "line"), field(&error, "column")], ["2", "2"]);
    assert!(solve(JsValue::from(7).unchecked_ref(), &JsValue::UNDEFINED).is_err());
    assert!(Game::new(&"@".into(), &JSON::parse(r#"{"case": 1}"#).unwrap()).is_err());
}

#[wasm_bindgen_test]
fn a_bad_option_is_named() {
    for (options, message) in [
        (r#"{"case": -1}"#, "case must be a whole number from 0"),
        (r#"{"case": 0.5}"#, "case must be a whole number from 0"),
        (r#"{"format": 5427}"#, "format must be a string"),
        (r#""fire""#, "options must be an object"),
    ] {
        let error = Game::new(&"@".into(), &JSON::parse(options).unwrap()).err().unwrap();
        assert_eq!(field(&error, "message"), format!("{message:?}"));
    }
    assert!(solve(&"@".into(), &JSON::parse(r#"{"route": "no"}"#).unwrap()).is_err());
    assert!(solve(&"@".into(), &JSON::parse(r#"{"route": null}"#).unwrap()).is_ok());
}

#[wasm_bindgen_test]
fn step_plays_a_move_or_the_best_one_and_refuses_the_rest() {
    let mut game = game("#@.E");
    for refused in ["4", "8", "9", "0", "66", ""] {
        assert!(step(&mut game, &refused.into()).is_err(), "{refused}");
    }
    assert_eq!(
        json(&step(&mut game, &"6".into()).unwrap()),
        r#"{"second":1,"status":"running","row":0,"col":2}"#
    );
    assert_eq!(field(&step(&mut game, &JsValue::UNDEFINED).unwrap(), "status"), r#""escaped""#);
    assert!(step(&mut game, &JsValue::UNDEFINED).is_err());
}

/// What a pixel looks like to a person.
fn hue(game: &Game, canvas: &OffscreenCanvas, x: f64, y: f64) -> &'static str {
    draw(game, canvas, &JsValue::UNDEFINED).unwrap();
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let pixel = context.get_image_data(x, y, 1.0, 1.0).unwrap().data();
    match [0, 1, 2].map(|n| i32::from(pixel[n])) {
        [red, _, blue] if red > blue + 120 => "fire",
        [red, _, blue] if blue > red + 120 => "runner",
        [red, ..] if red > 220 => "floor",
        _ => "dark",
    }
}

#[wasm_bindgen_test]
fn draw_shows_the_second_that_the_game_has_reached() {
    let (mut game, canvas) = (game("#*.@.E"), OffscreenCanvas::new(240, 40).unwrap());
    let row = |game: &Game| {
        [0.0, 1.0, 2.0, 3.0, 4.0].map(|col| hue(game, &canvas, col * 40.0 + 20.0, 32.5))
    };
    assert_eq!(row(&game), ["dark", "fire", "floor", "runner", "floor"]);
    step(&mut game, &"6".into()).unwrap();
    assert_eq!(row(&game), ["dark", "fire", "fire", "floor", "runner"]);
}

#[wasm_bindgen_test]
fn draw_paints_tiny_cells_as_pixels() {
    let text = format!(
        "@{}\n{}",
        ".".repeat(199),
        format!("{}{}\n", ".".repeat(100), "*".repeat(100)).repeat(199)
    );
    let (game, canvas) = (game(&text), OffscreenCanvas::new(100, 100).unwrap());
    assert_eq!([25.0, 75.0].map(|x| hue(&game, &canvas, x, 60.0)), ["floor", "fire"]);
}

#[wasm_bindgen_test]
fn the_fast_paths_follow_the_plain_rules_in_wasm_too() {
    for (width, height) in [(1, 9), (9, 9), (63, 7), (64, 7), (65, 7), (7, 65)] {
        (0..10)
            .for_each(|seed| plain::check_against_rules(&plain::random_board(width, height, seed)));
    }
    (0..30).for_each(|seed| plain::check_against_rules(&plain::halls_and_corridors(61, seed)));
}

#[wasm_bindgen_test]
fn a_seed_gives_the_same_map_in_wasm() {
    plain::check_pinned_puzzle();
}
