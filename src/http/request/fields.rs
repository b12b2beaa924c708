//! The named values of a JSON object or of a query, none unknown and none repeated.
//!
//! Values stay raw text until they are asked for. A tree of them would take forty times the body's
//! size, and hide a repeated field.

use super::{Value, excerpt, members};
use crate::puzzle::Invalid;

/// The names that may occur, in groups so that routes can share some.
pub type Known = &'static [&'static [&'static str]];

/// The parameters that a query may repeat.
const LISTS: [&str; 5] = ["blocked", "prefix", "piece", "move_order", "include"];

pub struct Fields<'a> {
    known: Known,
    values: Vec<(&'static str, Value<'a>)>,
}

impl<'a> Fields<'a> {
    pub fn from_json(text: &'a str, known: Known) -> Result<Self, Invalid> {
        if !text.trim_start().starts_with('{') {
            let example = r#"{"width":8,"height":8}"#;
            let found = if text.trim().is_empty() { "empty".into() } else { excerpt(text.trim()) };
            return Err(Invalid::new(format!(
                "The body must be a JSON object, such as {example}, but it is {found}."
            )));
        }
        let mut fields = Self { known, values: Vec::new() };
        members::each(text, |name, raw| fields.insert(name, Value::Json(raw)))?;
        Ok(fields)
    }

    pub fn from_query(query: &'a str, known: Known) -> Result<Self, Invalid> {
        let mut fields = Self { known, values: Vec::new() };
        for (name, text) in form_urlencoded::parse(query.as_bytes()) {
            if name == "clues" {
                return Err(Invalid::new("In a query, give clues as numbers in a layout.").at(name));
            }
            match fields
                .values
                .iter_mut()
                .find(|(given, _)| *given == name && LISTS.contains(given))
            {
                Some((_, Value::Query(list))) => list.to_mut().extend([" ", &text]),
                _ => fields.insert(&name, Value::Query(text))?,
            }
        }
        Ok(fields)
    }

    fn insert(&mut self, name: &str, value: Value<'a>) -> Result<(), Invalid> {
        let known = self.known.iter().copied().flatten().copied();
        let Some(name) = known.clone().find(|&known| known == name) else {
            let (name, known) = (excerpt(name), known.collect::<Vec<_>>().join(", "));
            return Err(
                Invalid::new(format!("There is no field \"{name}\". Use {known}.")).at(name)
            );
        };
        if self.values.iter().any(|(given, _)| *given == name) {
            return Err(
                Invalid::new(format!("The field {name} is given twice. Keep one.")).at(name)
            );
        }
        self.values.push((name, value));
        Ok(())
    }

    fn value(&self, name: &str) -> Option<&Value<'a>> {
        self.values.iter().find(|(given, value)| *given == name && !value.is_null()).map(|(_, v)| v)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Reads a field, unless it is absent or null. An error gets the field's name.
    pub fn get<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Value<'a>) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        self.value(name).map(read).transpose().map_err(|error| error.at(name))
    }

    pub fn require<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Value<'a>) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        self.get(name, read)?.ok_or_else(|| Invalid::new(format!("Add the field {name}.")).at(name))
    }
}
