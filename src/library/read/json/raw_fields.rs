//! The named values of a JSON object, a query or a command line, none of them repeated.
//!
//! Values stay raw text until they are asked for. A tree of them would take forty times the body's
//! size, and hide a repeated field.

use std::borrow::Cow;
use std::time::Duration;

use super::{Value, repeated_field};
use crate::library::puzzle::Invalid;

/// A field that a question takes.
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    /// The text for `--help`. A field with none has no flag.
    pub help: &'static str,
}

/// How a query or a flag gives a field. The text is the value's placeholder in `--help`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    One(&'static str),
    /// A list, whose parameter or flag may be repeated.
    List(&'static str),
    /// A boolean.
    Switch,
    /// Objects or grids, which a flag gives as JSON and a query can't give.
    Json,
}

impl Field {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, kind, help }
    }
}

/// The fields that may occur, in groups so that questions can share some.
pub type Known = &'static [&'static [Field]];

/// The fields of a request, still as text. This is all that a request holds while it waits for a worker.
#[derive(Clone, Default)]
pub struct RawFields {
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    name: &'static str,
    text: String,
    is_json: bool,
}

impl RawFields {
    /// Adds a value in a query's syntax.
    pub fn add_text(&mut self, field: &Field, text: Cow<str>) -> Result<(), Invalid> {
        let earlier =
            self.entries.iter_mut().find(|entry| entry.name == field.name && !entry.is_json);
        match (field.kind, earlier) {
            (Kind::List(_), Some(list)) => list.text.extend([" ", &text]),
            _ => self.insert(Entry { name: field.name, text: text.into(), is_json: false })?,
        }
        Ok(())
    }

    pub fn add_json(&mut self, field: &Field, value: Value) -> Result<(), Invalid> {
        self.insert(Entry { name: field.name, text: value.raw().into(), is_json: true })
    }

    fn insert(&mut self, new: Entry) -> Result<(), Invalid> {
        if self.entries.iter().any(|entry| entry.name == new.name) {
            return Err(repeated_field(new.name));
        }
        self.entries.push(new);
        Ok(())
    }

    /// A field's value, unless it is absent or null.
    pub fn value(&self, name: &str) -> Option<Value<'_>> {
        let Entry { text, is_json, .. } = self.entries.iter().find(|entry| entry.name == name)?;
        let value = if *is_json { Value::Json(text) } else { Value::Query(text) };
        (!value.is_null()).then_some(value)
    }

    /// The length of all values.
    pub fn bytes(&self) -> usize {
        self.entries.iter().map(|entry| entry.text.len()).sum()
    }

    /// The length of all values but one.
    pub fn bytes_without(&self, name: &str) -> usize {
        self.entries.iter().filter(|entry| entry.name != name).map(|entry| entry.text.len()).sum()
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Reads `timeout_ms`, the one field that is needed before the work begins.
    pub fn timeout(&self) -> Result<Option<Duration>, Invalid> {
        let millis = self.value("timeout_ms").map(|value| value.at_least(1)).transpose();
        Ok(millis.map_err(|error| error.at("timeout_ms"))?.map(Duration::from_millis))
    }
}
