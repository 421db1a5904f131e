//! How the page shows a link's map. It serves the page alone, so it is no stable API.

use alloc::string::String;

/// What lies over the board. Links store the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"))]
pub enum Layer {
    /// Where the runner could be.
    Reach = 1,
    /// When each cell ignites.
    Ignition,
    /// The runner's first arrival.
    Arrival,
    /// Those two together.
    Both,
    /// The cells of every best route.
    Best,
}

impl Layer {
    pub(super) const ALL: [Self; 5] =
        [Self::Reach, Self::Ignition, Self::Arrival, Self::Both, Self::Best];
}

/// What is turned on. The default is the map and its best route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "typescript", serde(rename_all = "camelCase"), tsify(missing_as_null))]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own")]
pub struct View {
    /// What lies over the board.
    pub layer: Option<Layer>,
    /// The route is left out.
    pub hides_route: bool,
    /// Rows and columns are numbered.
    pub has_axes: bool,
    /// A layer's number appears when the clock reaches it.
    pub follows_clock: bool,
    /// The search is shown, and the opening's second is its step.
    pub shows_search: bool,
    /// The code of a known mistake, or nothing.
    pub mistake: String,
    /// A player's moves as keypad digits, to be replayed, or nothing.
    pub route: String,
}
