//! What JavaScript passes in. Each value is read by itself, so that an error can name it.

use gridescape::{Format, ReadErrorKind, Reader};
use js_sys::{JsString, Reflect};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::convert::{self, Thrown, error, from_js, read_error};

pub const WHOLE: &str = "a whole number from 0";

pub fn argument<T: DeserializeOwned>(value: JsValue, name: &str, expected: &str) -> Thrown<T> {
    from_js(value).map_err(|_| must_be(name, expected))
}

pub fn must_be(name: &str, expected: &str) -> JsValue {
    error(format_args!("{name} must be {expected}"))
}

pub fn format(options: &JsValue) -> Thrown<Option<Format>> {
    convert::format(option::<String>(options, "format", "a string")?.as_deref())
}

pub fn option<T: DeserializeOwned>(
    options: &JsValue,
    name: &str,
    expected: &str,
) -> Thrown<Option<T>> {
    if options.is_null_or_undefined() {
        return Ok(None);
    }
    let value =
        Reflect::get(options, &name.into()).map_err(|_| error("options must be an object"))?;
    argument(value, name, expected)
}

/// Copies the text in, unless it is no string or is over the limit.
pub fn checked_text(text: &JsString) -> Thrown<Vec<u8>> {
    if !text.is_string() {
        return Err(error("the map must be a string"));
    }
    if text.length() as usize > Reader::MAX_BYTES {
        return Err(read_error(ReadErrorKind::InputLimit.at(1, 1)));
    }
    Ok(convert::utf8(text))
}
