//! The named values of a JSON object, a query or a command line, none unknown and none repeated.
//!
//! Values stay raw text until they are asked for. A tree of them would take forty times the body's
//! size, and hide a repeated field.

use std::borrow::Cow;
use std::time::Duration;

use super::{Value, members, repeated_field, unknown_field};
use crate::library::puzzle::Invalid;
use crate::library::read::text::excerpt;

/// A field that a question takes.
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    pub help: &'static str,
}

/// How a query or a flag gives a field. The text stands for its value in `--help`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    One(&'static str),
    /// It may be repeated.
    List(&'static str),
    /// A boolean.
    Switch,
    /// It holds objects or grids, so it is JSON, which a query can't give.
    Json,
}

impl Field {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        Self { name, kind, help }
    }
}

/// The fields that may occur, in groups so that questions can share some.
pub type Known = &'static [&'static [Field]];

/// All that a request holds while it waits.
#[derive(Clone)]
pub struct RawFields {
    known: Known,
    entries: Vec<Entry>,
}

#[derive(Clone)]
struct Entry {
    name: &'static str,
    text: String,
    is_json: bool,
}

impl RawFields {
    pub fn new(known: Known) -> Self {
        Self { known, entries: Vec::new() }
    }

    pub fn add_body(&mut self, text: &str) -> Result<(), Invalid> {
        if !text.trim_start().starts_with('{') {
            let example = r#"{"width":8,"height":8}"#;
            let found = if text.trim().is_empty() { "empty".into() } else { excerpt(text.trim()) };
            return Err(Invalid::new(format!(
                "The body must be a JSON object, such as {example}, but it is {found}."
            )));
        }
        members::each(text, |name, raw| self.add_member(name, raw))
    }

    pub fn add_query(&mut self, query: &str) -> Result<(), Invalid> {
        form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| {
            if self.field(&name)?.kind == Kind::Json {
                let instead =
                    if name == "clues" { ", or give them as numbers in a layout" } else { "" };
                let detail = format!("A query can't hold {name}. Send a body{instead}.");
                return Err(Invalid::new(detail).at(name));
            }
            self.add_text(&name, text)
        })
    }

    /// Adds a value in a query's syntax.
    pub fn add_text(&mut self, name: &str, text: Cow<str>) -> Result<(), Invalid> {
        let field = self.field(name)?;
        let earlier = self.entries.iter_mut().find(|entry| entry.name == name && !entry.is_json);
        match (field.kind, earlier) {
            (Kind::List(_), Some(list)) => list.text.extend([" ", &text]),
            _ => self.insert(Entry { name: field.name, text: text.into(), is_json: false })?,
        }
        Ok(())
    }

    pub fn add_json(&mut self, name: &str, text: &str) -> Result<(), Invalid> {
        self.add_member(name, members::whole(text).map_err(|error| error.at(name))?)
    }

    fn add_member(&mut self, name: &str, json: &str) -> Result<(), Invalid> {
        self.insert(Entry { name: self.field(name)?.name, text: json.into(), is_json: true })
    }

    fn field(&self, name: &str) -> Result<&'static Field, Invalid> {
        let known = self.known.iter().copied().flatten();
        let unknown = || unknown_field(name, known.clone().map(|field| field.name));
        known.clone().find(|field| field.name == name).ok_or_else(unknown)
    }

    fn insert(&mut self, new: Entry) -> Result<(), Invalid> {
        if self.entries.iter().any(|entry| entry.name == new.name) {
            return Err(repeated_field(new.name));
        }
        self.entries.push(new);
        Ok(())
    }

    pub(super) fn value(&self, name: &str) -> Option<Value<'_>> {
        let Entry { text, is_json, .. } = self.entries.iter().find(|entry| entry.name == name)?;
        let value = if *is_json { Value::Json(text) } else { Value::Query(text.into()) };
        (!value.is_null()).then_some(value)
    }

    /// The length of all its values.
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

    /// The one field that is needed before the work begins.
    pub fn timeout(&self) -> Result<Option<Duration>, Invalid> {
        let millis = self.value("timeout_ms").map(|value| value.at_least(1)).transpose();
        Ok(millis.map_err(|error| error.at("timeout_ms"))?.map(Duration::from_millis))
    }
}
