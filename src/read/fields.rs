//! The named values of a JSON object, a query or a command line, none unknown and none repeated.
//!
//! Values stay raw text until they are asked for. A tree of them would take forty times the body's
//! size, and hide a repeated field.

use std::borrow::Cow;
use std::cell::Cell;

use super::{LayoutSummary, Value, members, repeated_field, unknown_field};
use crate::board::{Names, Square, Style};
use crate::puzzle::Invalid;
use crate::text::excerpt;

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

#[derive(Clone)]
pub struct Fields {
    known: Known,
    given: Vec<Given>,
    /// The board, once its size is read, and how the request has named its squares so far.
    pub names: Cell<Names>,
    /// How the layout was read, once it has been.
    pub layout: Cell<Option<LayoutSummary>>,
}

#[derive(Clone)]
struct Given {
    name: &'static str,
    text: String,
    is_json: bool,
}

impl Fields {
    pub fn new(known: Known) -> Self {
        let names = Cell::new(Names { style: Style::Both, ..Names::XY });
        Self { known, given: Vec::new(), names, layout: Cell::new(None) }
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
        let earlier = self.given.iter_mut().find(|given| given.name == name && !given.is_json);
        match (field.kind, earlier) {
            (Kind::List(_), Some(list)) => list.text.extend([" ", &text]),
            _ => self.insert(Given { name: field.name, text: text.into(), is_json: false })?,
        }
        Ok(())
    }

    pub fn add_json(&mut self, name: &str, text: &str) -> Result<(), Invalid> {
        self.add_member(name, members::whole(text).map_err(|error| error.at(name))?)
    }

    fn add_member(&mut self, name: &str, json: &str) -> Result<(), Invalid> {
        self.insert(Given { name: self.field(name)?.name, text: json.into(), is_json: true })
    }

    fn field(&self, name: &str) -> Result<&'static Field, Invalid> {
        let known = self.known.iter().copied().flatten();
        let unknown = || unknown_field(name, known.clone().map(|field| field.name));
        known.clone().find(|field| field.name == name).ok_or_else(unknown)
    }

    fn insert(&mut self, new: Given) -> Result<(), Invalid> {
        if self.given.iter().any(|given| given.name == new.name) {
            return Err(repeated_field(new.name));
        }
        self.given.push(new);
        Ok(())
    }

    fn value(&self, name: &str) -> Option<Value<'_>> {
        let Given { text, is_json, .. } = self.given.iter().find(|given| given.name == name)?;
        let value = if *is_json { Value::Json(text) } else { Value::Query(text.into()) };
        (!value.is_null()).then_some(value)
    }

    /// The length of all its values.
    pub fn bytes(&self) -> usize {
        self.given.iter().map(|given| given.text.len()).sum()
    }

    /// The length of all values but one.
    pub fn bytes_without(&self, name: &str) -> usize {
        self.given.iter().filter(|given| given.name != name).map(|given| given.text.len()).sum()
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Reads a field, unless it is absent or null. An error gets the field's name.
    pub fn get<'a, T>(
        &'a self,
        name: &str,
        read: impl FnOnce(&Value<'a>) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        self.value(name).as_ref().map(read).transpose().map_err(|error| error.at(name))
    }

    pub fn switch(&self, name: &str) -> Result<bool, Invalid> {
        Ok(self.get(name, Value::boolean)?.unwrap_or(false))
    }

    /// Reads a square, and notes how it was named.
    pub fn square(&self, value: &Value) -> Result<Square, Invalid> {
        self.note(if value.square_name().is_some() { Style::Chess } else { Style::XY });
        value.square(self.names.get().size)
    }

    pub fn squares(&self, name: &str) -> Result<Option<Vec<Square>>, Invalid> {
        self.get(name, |value| value.list(usize::MAX, |item| self.square(item)))
    }

    /// One name in chess is enough, since clues can only be written with numbers.
    pub fn note(&self, style: Style) {
        if self.names.get().style != Style::Chess {
            self.names.update(|names| Names { style, ..names });
        }
    }
}
