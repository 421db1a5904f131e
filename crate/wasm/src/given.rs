//! Values that come from JavaScript. Deserializing them would add 10 kB to the page's first load,
//! most of it to print floats in errors.

use gridescape::Cell;
use js_sys::{Array, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::convert::{Thrown, error, to_js};

/// A value, and its name for errors.
pub struct Given {
    name: &'static str,
    value: JsValue,
}

impl Given {
    pub const fn new(name: &'static str, value: JsValue) -> Self {
        Self { name, value }
    }

    /// A property. `null` and `undefined` stand for an object that has none.
    pub fn get(&self, name: &'static str) -> Thrown<Self> {
        let property = |object: &Self| {
            object.or_expected(Reflect::get(&object.value, &name.into()).ok(), "an object")
        };
        Ok(Self::new(name, self.optional(property)?.unwrap_or_default()))
    }

    pub fn optional<T>(&self, read: impl FnOnce(&Self) -> Thrown<T>) -> Thrown<Option<T>> {
        (!self.value.is_null_or_undefined()).then(|| read(self)).transpose()
    }

    pub fn flag(&self) -> Thrown<bool> {
        self.or_expected(self.value.as_bool(), "true or false")
    }

    pub fn text(&self) -> Thrown<String> {
        self.or_expected(self.value.as_string(), "a string")
    }

    pub fn number(&self) -> Thrown<f64> {
        self.or_expected(self.value.as_f64(), "a number")
    }

    pub fn whole(&self) -> Thrown<u32> {
        self.or_expected(self.value.as_f64().and_then(exactly), "a whole number from 0")
    }

    pub fn cell(&self) -> Thrown<Cell> {
        Ok(Cell::new(self.get("row")?.whole()? as usize, self.get("col")?.whole()? as usize))
    }

    pub fn list<T>(&self, read: impl Fn(&Self) -> Thrown<T>) -> Thrown<Vec<T>> {
        let items: &Array = self.or_expected(self.value.dyn_ref(), "an array")?;
        items.iter().map(|item| read(&Self::new(self.name, item))).collect()
    }

    /// The choice that goes to JavaScript as this value.
    pub fn one_of<T: Copy + Serialize>(&self, choices: &[T]) -> Thrown<T> {
        let is_it = |choice: &T| to_js(choice).is_ok_and(|name| name == self.value);
        self.or_expected(choices.iter().copied().find(is_it), "one of its type's names")
    }

    fn or_expected<T>(&self, found: Option<T>, expected: &str) -> Thrown<T> {
        found.ok_or_else(|| error(format_args!("{} must be {expected}", self.name)))
    }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    clippy::float_cmp,
    reason = "checked"
)]
fn exactly(number: f64) -> Option<u32> {
    Some(number as u32).filter(|&whole| f64::from(whole) == number)
}
