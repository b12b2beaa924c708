//! One pass over a JSON object or list, which leaves each member as raw text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::library::puzzle::Invalid;

/// Calls `visit` with each member's name, which is empty in a list, and its value.
pub fn each<'a>(
    text: &'a str,
    visit: impl FnMut(&str, &'a str) -> Result<(), Invalid>,
) -> Result<(), Invalid> {
    let mut members = Members { visit, refusal: None };
    let mut json = serde_json::Deserializer::from_str(text);
    let read = json.deserialize_any(&mut members).and_then(|()| json.end());
    read.map_err(|error| members.refusal.unwrap_or_else(|| malformed(&error)))
}

/// Checks that text is one JSON value, and trims it.
pub fn whole(text: &str) -> Result<&str, Invalid> {
    serde_json::from_str::<&RawValue>(text).map(RawValue::get).map_err(|error| malformed(&error))
}

fn malformed(error: &serde_json::Error) -> Invalid {
    Invalid::new(format!(
        "This is not valid JSON: {error}. Names and text take straight double quotes, which some \
         shells remove, and a line break in text is written \\n."
    ))
}

struct Members<F> {
    visit: F,
    /// serde can only pass on a message, so the real error goes round it.
    refusal: Option<Invalid>,
}

impl<'a, F: FnMut(&str, &'a str) -> Result<(), Invalid>> Members<F> {
    fn offer<E: Error>(&mut self, name: &str, value: &'a RawValue) -> Result<(), E> {
        (self.visit)(name, value.get()).map_err(|invalid| {
            self.refusal = Some(invalid);
            E::custom("refused")
        })
    }
}

impl<'a, F: FnMut(&str, &'a str) -> Result<(), Invalid>> Visitor<'a> for &mut Members<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        #[derive(Deserialize)]
        struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some((Name(name), value)) = map.next_entry()? {
            self.offer(&name, value)?;
        }
        Ok(())
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> Result<(), S::Error> {
        while let Some(value) = items.next_element()? {
            self.offer("", value)?;
        }
        Ok(())
    }
}
