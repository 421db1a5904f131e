//! Links and files.

use gridescape::{Format, Link, Misfit, Opening, Reader};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::api::Game;
use crate::convert::{self, Thrown, detailed, read_error, to_js};
use crate::given::Given;

/// The fragment of a link to the game's map.
#[wasm_bindgen(js_name = linkFragment)]
pub fn link_fragment(
    game: &Game,
    #[wasm_bindgen(unchecked_param_type = "Opening")] opening: JsValue,
) -> Thrown<String> {
    let (given, mut opening) = (Given::new("opening", opening), Opening::default());
    opening.second = given.get("second")?.whole()?;
    opening.puzzle = given.get("puzzle")?.flag()?;
    opening.embedded = given.get("embedded")?.flag()?;
    Ok(Link::new(game.map(), game.format, opening).map_err(|misfit| detailed(&misfit))?.fragment())
}

/// A link as a document.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct OpenedLink {
    text: String,
    /// The format to force, if the text alone would not tell.
    format: Option<Format>,
    opening: Opening,
}

/// Reads a link. The error's `detail` is a `LinkError`.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "OpenedLink")]
pub fn read_link(address: &str) -> Thrown<JsValue> {
    let link = Link::parse(address).map_err(|cause| detailed(&cause))?;
    let text = link.text();
    let is_detected = gridescape::read_one(&text).is_ok_and(|case| case.format == link.format());
    to_js(&OpenedLink {
        text,
        format: (!is_detected).then_some(link.format()),
        opening: link.opening(),
    })
}

/// What keeps the game's map from being written in `format`.
#[wasm_bindgen(unchecked_return_type = "Misfit | null")]
pub fn misfit(game: &Game, format: &str) -> Thrown<JsValue> {
    let misfit: Option<Misfit> = convert::named(format)?.check(game.play.timeline().board()).err();
    to_js(&misfit)
}

/// All cases of a text in the format `to`, with case `index` replaced by the game's map.
#[wasm_bindgen(js_name = rewriteText)]
#[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no Option<&str>")]
pub fn rewrite_text(
    text: &[u8],
    from: Option<String>,
    to: &str,
    index: usize,
    game: &Game,
) -> Thrown<String> {
    let cases = Reader::new(text).with_format(convert::format(from.as_deref())?).enumerate();
    let maps =
        cases.map(|(n, case)| case.map(|case| if n == index { game.map() } else { case.map }));
    let maps: Vec<_> = maps.collect::<Result<_, _>>().map_err(read_error)?;
    convert::named(to)?.write(&maps).map_err(|misfit| detailed(&misfit))
}
