use std::ops::Range;

use gridescape::{Cell, Layer, Second, Size};
use serde::Deserialize;
use tsify::Tsify;

/// More sprites than this do not fit into a frame.
const MOST_SPRITES: f64 = 2500.0;
/// Below this many CSS pixels a cell, shapes cannot be told apart.
const SMALLEST_SPRITE: f64 = 11.0;

/// Which part of a map to paint, at which moment. Lengths are in device pixels.
#[derive(Clone, Default, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct Viewport {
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
    pub show_reach: bool,
    /// Whether to show where the hazards will be a second later.
    pub preview: bool,
    /// Whether to mark open edges, and which way things are about to move.
    pub has_cues: bool,
    pub layer: Option<Layer>,
    /// The second that gets the layer's last colour.
    pub latest: Second,
    /// Whether the layer leaves out the seconds that are still to come.
    pub follows_clock: bool,
    /// Whether to leave out the way that the runner has come.
    pub hides_route: bool,
    pub hides_runner: bool,
    pub has_axes: bool,
    pub cursor: Option<Cell>,
    /// Cells to point out, the first most of all.
    pub marks: Vec<Cell>,
}

impl Viewport {
    /// The whole map.
    pub fn fitting(size: Size, width: u32, height: u32, time: f64) -> Self {
        let (width, height) = (f64::from(width), f64::from(height));
        let (cols, rows) = (size.width() as f64, size.height() as f64);
        let scale = (width / cols).min(height / rows);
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

    /// The box of `cell`, `drop` rows lower. It lies on whole pixels, so that neighbours leave no seam.
    pub fn square(&self, cell: Cell, drop: f64) -> [f64; 4] {
        let [left, right] = [0.0, 1.0].map(|side| self.x(cell.col as f64 + side).round());
        let [top, bottom] = [0.0, 1.0].map(|side| self.y(cell.row as f64 + drop + side).round());
        [left, top, right - left, bottom - top]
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
