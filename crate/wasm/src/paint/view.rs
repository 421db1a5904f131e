use std::ops::Range;

use gridescape::{Cell, Game, Second, Size};
use serde::Serialize;
use tsify::Tsify;

use super::layer::Layer;
use crate::convert::Thrown;
use crate::given::Given;

/// More sprites than this do not fit into a frame.
const MOST_SPRITES: f64 = 2500.0;
/// Below this many CSS pixels a cell, shapes cannot be told apart.
const SMALLEST_SPRITE: f64 = 11.0;

/// Whose moves the runner makes.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Follow {
    /// The solver's.
    Best,
    /// Those made with `step`.
    #[default]
    Played,
}

/// Which part of a game to paint, at which moment. Lengths are in device pixels.
#[derive(Clone, Default, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "they are independent switches")]
pub struct View {
    pub width: f64,
    pub height: f64,
    /// Where the map's top left corner is.
    pub left: f64,
    pub top: f64,
    /// The side of a cell.
    pub scale: f64,
    /// Device pixels to a CSS pixel.
    pub density: f64,
    /// The number of cells of the map.
    pub cells: f64,
    pub dark: bool,
    /// The runner's clock, in seconds with a fraction. It may be ahead of the world's.
    pub runner_time: f64,
    pub world_time: f64,
    pub follow: Follow,
    pub show_route: bool,
    pub show_reach: bool,
    /// Whether to show where fire and rocks will be a second later.
    pub preview: bool,
    pub layer: Option<Layer>,
    /// The second that gets the layer's last colour.
    pub latest: Second,
    pub cursor: Option<Cell>,
    /// Cells to point out, the first most of all.
    pub marks: Vec<Cell>,
}

impl View {
    pub fn read(view: &Given) -> Thrown<Self> {
        let (number, flag) = (|name| view.get(name)?.number(), |name| view.get(name)?.flag());
        let layers = [Layer::Ignition, Layer::Arrival, Layer::Best];
        Ok(Self {
            width: number("width")?,
            height: number("height")?,
            left: number("left")?,
            top: number("top")?,
            scale: number("scale")?,
            density: number("density")?,
            cells: number("cells")?,
            dark: flag("dark")?,
            runner_time: number("runnerTime")?,
            world_time: number("worldTime")?,
            follow: view.get("follow")?.one_of(&[Follow::Best, Follow::Played])?,
            show_route: flag("showRoute")?,
            show_reach: flag("showReach")?,
            preview: flag("preview")?,
            layer: view.get("layer")?.optional(|layer| layer.one_of(&layers))?,
            latest: view.get("latest")?.whole()?,
            cursor: view.get("cursor")?.optional(Given::cell)?,
            marks: view.get("marks")?.list(Given::cell)?,
        })
    }

    /// The whole map, at the second that the game has reached.
    pub fn fitting(game: &Game, width: u32, height: u32) -> Self {
        let size = game.timeline().board().size();
        let (width, height) = (f64::from(width), f64::from(height));
        let (cols, rows) = (size.width() as f64, size.height() as f64);
        let (scale, time) = ((width / cols).min(height / rows), f64::from(game.state().second));
        let (left, top) = ((width - cols * scale) / 2.0, (height - rows * scale) / 2.0);
        Self {
            width,
            height,
            left,
            top,
            scale,
            density: 1.0,
            cells: cols * rows,
            runner_time: time,
            world_time: time,
            ..Self::default()
        }
    }

    pub fn has_sprites(&self) -> bool {
        let in_view = (self.width * self.height / (self.scale * self.scale)).min(self.cells);
        self.scale >= SMALLEST_SPRITE * self.density
            && (in_view <= MOST_SPRITES || self.scale >= 2.0 * SMALLEST_SPRITE * self.density)
    }

    pub fn x(&self, col: f64) -> f64 {
        self.left + col * self.scale
    }

    pub fn y(&self, row: f64) -> f64 {
        self.top + row * self.scale
    }

    /// The rows and the columns that can be seen, and one more all round for things on the move.
    pub fn window(&self, size: Size) -> (Range<usize>, Range<usize>) {
        let span = |origin: f64, length: f64, cells: usize| {
            let cell = |pixel: f64| ((pixel - origin) / self.scale) as usize;
            cell(0.0).saturating_sub(1).min(cells)..cell(length).saturating_add(2).min(cells)
        };
        (span(self.top, self.height, size.height()), span(self.left, self.width, size.width()))
    }
}
