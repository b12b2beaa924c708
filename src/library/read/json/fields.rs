//! A request's fields while they are read, under its budget.

use std::cell::Cell;

use super::{LayoutSummary, RawFields, Value};
use super::{Naming, Style};
use crate::library::board::{Size, Square};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::Invalid;

pub struct Fields<'a> {
    pub raw: &'a RawFields,
    pub budget: &'a Budget,
    /// The board, once its size is read, and how the request has named its squares so far.
    pub names: Cell<Naming>,
    /// How the layout was read, once it has been.
    pub layout: Cell<Option<LayoutSummary>>,
}

impl<'a> Fields<'a> {
    pub fn new(raw: &'a RawFields, budget: &'a Budget) -> Self {
        let names = Cell::new(Naming { size: Size::default(), style: Style::Both });
        Self { raw, budget, names, layout: Cell::new(None) }
    }

    pub fn has(&self, name: &str) -> bool {
        self.raw.has(name)
    }

    /// Reads a field, unless it is absent or null. An error gets the field's name.
    pub fn get<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Value<'a>) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        self.raw.value(name).as_ref().map(read).transpose().map_err(|error| error.at(name))
    }

    /// Reads a list that may be as long as the body allows, so each item is charged to the budget.
    pub fn list<T>(
        &self,
        name: &str,
        read: impl Fn(&Value) -> Result<T, Invalid>,
    ) -> Result<Option<Vec<T>>, Error> {
        let read = |(i, item)| {
            self.budget.spend(1)?;
            Ok(read(&item).map_err(|error| error.at(format!("{name}[{i}]")))?)
        };
        self.get(name, Value::items)?.map(|items| items.enumerate().map(read).collect()).transpose()
    }

    pub fn switch(&self, name: &str) -> Result<bool, Invalid> {
        Ok(self.get(name, Value::boolean)?.unwrap_or(false))
    }

    /// Reads a square, and notes how it was named.
    pub fn square(&self, value: &Value) -> Result<Square, Invalid> {
        self.note(if value.square_name().is_some() { Style::Chess } else { Style::XY });
        value.square(self.names.get().size)
    }

    pub fn squares(&self, name: &str) -> Result<Option<Vec<Square>>, Error> {
        self.list(name, |item| self.square(item))
    }

    /// Notes how a square was named. One name in chess settles it, since clues can only be written with numbers.
    pub fn note(&self, style: Style) {
        if self.names.get().style != Style::Chess {
            self.names.update(|names| Naming { style, ..names });
        }
    }
}
