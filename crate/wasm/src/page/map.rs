//! One map: quick to ask, to edit and to paint at any size, since nothing here searches.

use gridescape::{
    Board, Cell, Format, Link, Look, Map, Opening, Reader, Second, Size, Thing, View,
};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::edit::{self, Edit};
use super::picture::{MistakenFrame, Picture};
use super::wire;
use crate::convert::{self, Thrown, detailed, error, from_js, read_error, to_js};

/// What can be said of a map without solving it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
struct MapFacts {
    /// Maps with the same key have the same answers.
    key: String,
    format: Format,
    title: String,
    note: String,
    size: Size,
    moves: usize,
    runner: Cell,
    has_fire: bool,
    has_rocks: bool,
    has_blizzards: bool,
    /// How many.
    blizzards: usize,
    has_exit: bool,
    exits_burn: bool,
    breaks: usize,
    most_breaks: usize,
    /// What spreads, if it has no runner.
    spread: Option<Look>,
    /// The seconds after which its blizzards repeat, which a search may take several times over.
    period: Second,
    /// The longest side to which it can grow.
    max_side: usize,
}

/// A map in a format. It never changes: an edit gives a new one.
#[wasm_bindgen]
pub struct GridMap {
    pub(super) map: Map,
    pub(super) format: Format,
}

#[wasm_bindgen]
impl GridMap {
    /// The map in the lines that one case takes up, as UTF-8.
    pub fn read(lines: &[u8], format: &str) -> Thrown<GridMap> {
        let format = convert::named(format)?;
        Ok(Self { map: Reader::reread(lines, format).map_err(read_error)?, format })
    }

    /// The map that `MapSolver.asLink` or the judge has written.
    pub fn open(link: &str) -> Thrown<GridMap> {
        let link = Link::parse(link).map_err(|cause| detailed(&cause))?;
        Ok(Self { map: link.map().clone(), format: link.format() })
    }

    /// An empty map, with the runner in the middle.
    pub fn blank(width: usize, height: usize) -> Thrown<GridMap> {
        let mut board = Board::new(edit::size(width, height)?);
        board.set(Cell::new(height / 2, width / 2), Thing::Runner);
        Ok(Self { map: board.into(), format: Format::Native })
    }

    /// The map whose board `toBytes` gave, in this instance or another.
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(bytes: &[u8], format: &str, title: &str, note: &str) -> Thrown<GridMap> {
        let board = wire::board_from_bytes(bytes).ok_or_else(|| error("no board"))?;
        Ok(Self { map: wire::map(board, title, note), format: convert::named(format)? })
    }

    /// The board, for a worker.
    #[wasm_bindgen(js_name = toBytes)]
    #[must_use]
    pub fn to_bytes(&self) -> Vec<u8> {
        wire::board_to_bytes(&self.map.board)
    }

    /// Describes the map.
    #[wasm_bindgen(unchecked_return_type = "MapFacts")]
    pub fn facts(&self) -> Thrown<JsValue> {
        let board = &self.map.board;
        to_js(&MapFacts {
            key: wire::key(board, self.format),
            format: self.format,
            title: self.map.title.as_str().into(),
            note: self.map.note.as_str().into(),
            size: board.size(),
            moves: board.moves().count(),
            runner: board.runner(),
            has_fire: !board.fire().is_empty(),
            has_rocks: !board.rocks().is_empty(),
            has_blizzards: board.has_blizzards(),
            blizzards: board
                .planes()
                .filter(|it| it.0.thing().is_blizzard())
                .map(|it| it.1.len())
                .sum(),
            has_exit: !board.exits().is_empty(),
            exits_burn: board.exits_burn(),
            breaks: board.breaks(),
            most_breaks: board.most_breaks(),
            spread: self.format.spread(board),
            period: board.period(),
            max_side: if board.has_blizzards() { Board::MAX_BLIZZARD_SIDE } else { Size::MAX_SIDE },
        })
    }

    /// What a cell holds at second 0.
    #[wasm_bindgen(js_name = thingAt, unchecked_return_type = "Thing")]
    pub fn thing_at(&self, row: usize, col: usize) -> Thrown<JsValue> {
        to_js(&self.map.board.get(Cell::new(row, col)))
    }

    /// Whether `thing` may be put in a cell.
    #[wasm_bindgen(js_name = canHold)]
    pub fn can_hold(
        &self,
        row: usize,
        col: usize,
        #[wasm_bindgen(unchecked_param_type = "Thing")] thing: JsValue,
    ) -> Thrown<bool> {
        Ok(self.map.board.can_hold(Cell::new(row, col), from_js(thing)?))
    }

    /// The map after an edit.
    pub fn edited(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Edit")] edit: JsValue,
    ) -> Thrown<GridMap> {
        let mut map = self.map.clone();
        from_js::<Edit>(edit)?.apply(&mut map, self.format)?;
        Ok(Self { map, format: self.format })
    }

    /// What keeps it from being written in `format`.
    #[wasm_bindgen(unchecked_return_type = "Misfit | null")]
    pub fn misfit(&self, format: &str) -> Thrown<JsValue> {
        to_js(&convert::named(format)?.check(&self.map.board).err())
    }

    /// The lines that take the place of the case's old ones. The error's `detail` is a `Misfit`.
    pub fn lines(&self, follows_another: bool) -> Thrown<String> {
        self.format.rewrite_case(&self.map, follows_another).map_err(|misfit| detailed(&misfit))
    }

    /// A text in the format `to`, of the cases of `text` that have these indices. Any other index
    /// stands for this map.
    #[wasm_bindgen(js_name = rewriteText)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen has no Option<&str>")]
    pub fn rewrite_text(
        &self,
        text: &[u8],
        from: Option<String>,
        to: &str,
        order: &[usize],
    ) -> Thrown<String> {
        let mut maps = Vec::new();
        for case in Reader::from_utf8(text).with_format(convert::format(from.as_deref())?) {
            maps.push(case.map_err(read_error)?.map);
        }
        let chosen = order.iter().map(|&index| maps.get(index).unwrap_or(&self.map));
        convert::named(to)?.write(chosen).map_err(|misfit| detailed(&misfit))
    }

    /// Paints a picture on the map.
    pub fn paint(
        &self,
        canvas: &HtmlCanvasElement,
        #[wasm_bindgen(unchecked_param_type = "Picture")] picture: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Viewport")] view: JsValue,
    ) -> Thrown<()> {
        let look = self.format.spread(&self.map.board).unwrap_or_default();
        from_js::<Picture>(picture)?.paint(&self.map.board, look, canvas, &from_js(view)?)
    }

    /// A frame for a picture, from lists of cells.
    pub fn frame(
        &self,
        #[wasm_bindgen(unchecked_param_type = "MistakenFrame")] cells: JsValue,
    ) -> Thrown<Vec<u8>> {
        Ok(from_js::<MistakenFrame>(cells)?.to_bytes(&self.map.board))
    }
}

/// A link as a document.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct OpenedLink {
    text: String,
    /// The format to force, if the text alone would not tell.
    format: Option<Format>,
    opening: Opening,
    view: View,
}

/// Reads a link. One of over `most_cells` stays a link, which is a text too, and quick to write.
/// The error's `detail` is a `LinkError`.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "OpenedLink")]
pub fn read_link(address: &str, most_cells: usize) -> Thrown<JsValue> {
    let link = Link::parse(address).map_err(|cause| detailed(&cause))?;
    let (opening, view) = (link.opening(), link.view().clone());
    let cells: usize = link.cases().iter().map(|case| case.0.board.size().area()).sum();
    if cells > most_cells {
        return to_js(&OpenedLink {
            text: format!("{}\n", address.trim()),
            format: None,
            opening,
            view,
        });
    }
    let text = link.text();
    let is_detected = Reader::from_utf8(text.as_bytes())
        .try_fold(None, |first, case| case.map(|it| first.or(Some(it.format))))
        == Ok(Some(link.format()))
        && !link.format().problem().syntax.is_list();
    to_js(&OpenedLink { text, format: (!is_detected).then_some(link.format()), opening, view })
}
