//! The WebAssembly boundary. It converts values and paints; every rule is the solver's.
//!
//! [`api`] is the npm package's surface. [`page`] is for the playground alone, and may change.
//! Each is built into a module of its own, so that a visitor downloads only the page's.

#![expect(
    clippy::missing_errors_doc,
    reason = "the docs are for JavaScript, where errors are thrown"
)]
#![cfg_attr(
    not(all(feature = "api", feature = "page")),
    allow(dead_code, unused_imports, reason = "each module uses a part of what they share")
)]

#[cfg(feature = "api")]
pub mod api;
mod convert;
#[cfg(feature = "page")]
pub mod page;
mod paint;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const SECOND: &str = "/** A moment, counted from 0. */\nexport type Second = number;";

#[wasm_bindgen(start, private)]
fn start() {
    console_error_panic_hook::set_once();
}
