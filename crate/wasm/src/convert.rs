//! Values and errors on their way to JavaScript, and texts and formats on their way in.

use std::fmt::Display;

use gridescape::{Format, NoteKind, ReadError};
use js_sys::{JsString, Reflect};
use serde::{Serialize, de::DeserializeOwned};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A call's result, or the `Error` that it throws.
pub type Thrown<T> = Result<T, JsValue>;

/// Something that was skipped or repaired in the text.
#[derive(Serialize, Tsify)]
pub struct Note {
    /// From 1.
    line: usize,
    /// In characters, from 1.
    column: usize,
    /// In English.
    message: String,
    /// The same as data, for the playground's translations. Its shape may change.
    detail: NoteKind,
}

impl From<gridescape::Note> for Note {
    fn from(note: gridescape::Note) -> Self {
        Self {
            line: note.line,
            column: note.column,
            message: note.kind.to_string(),
            detail: note.kind,
        }
    }
}

pub fn to_js(value: &impl Serialize) -> Thrown<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Thrown<T> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

pub fn error(message: impl Display) -> JsValue {
    js_sys::Error::new(&message.to_string()).into()
}

/// An `Error` that also carries its cause as data, in `detail`.
pub fn detailed(cause: &(impl Display + Serialize)) -> JsValue {
    with(error(cause), "detail", &to_js(cause).unwrap_or_default())
}

#[expect(clippy::needless_pass_by_value, reason = "it is used with map_err")]
pub fn read_error(cause: ReadError) -> JsValue {
    let error = with(detailed(&cause.kind), "message", &cause.to_string().into());
    with(with(error, "line", &cause.line.into()), "column", &cause.column.into())
}

pub fn format(name: Option<&str>) -> Thrown<Option<Format>> {
    name.map(named).transpose()
}

pub fn named(format: &str) -> Thrown<Format> {
    format.parse().map_err(error)
}

fn with(object: JsValue, key: &str, value: &JsValue) -> JsValue {
    // Setting a property of a fresh `Error` cannot fail.
    let _ = Reflect::set(&object, &key.into(), value);
    object
}

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// The bindings copy a string in one character at a time, which takes longer than solving it.
pub fn utf8(text: &JsString) -> Vec<u8> {
    // ASCII fits, and needs no copy on the way.
    let (encoder, mut bytes) = (TextEncoder::new(), vec![0; text.length() as usize]);
    if encoder.encode_into(text, &mut bytes).read() == text.length() {
        bytes
    } else {
        encoder.encode(text)
    }
}
