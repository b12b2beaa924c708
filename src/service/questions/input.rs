//! Turns what a caller sends into a question's raw fields.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use crate::library::puzzle::Invalid;
use crate::library::read::json::{Kind, RawFields, Value};
use crate::library::read::text::excerpt;

/// Reads UTF-8, or the UTF-16 with a byte-order mark that Windows tools save.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Invalid> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Invalid::new(
            "The text must be in UTF-8, or in UTF-16 with a byte-order mark.",
        ));
    }
    Ok(text)
}

/// Checks that text is one JSON value.
pub fn json(text: &str) -> Result<Value<'_>, Invalid> {
    match serde_json::from_str(text) {
        Ok(IgnoredAny) => Ok(Value::Json(text.trim_ascii())),
        Err(error) => Err(Invalid::new(format!(
            "This is not valid JSON: {error}. Names and text take straight double quotes, which some \
             shells remove, and a line break in text is written \\n."
        ))),
    }
}

pub fn add_body(fields: &mut RawFields, text: &str) -> Result<(), Invalid> {
    if !text.trim_start().starts_with('{') {
        let example = r#"{"width":8,"height":8}"#;
        let found = if text.trim().is_empty() { "empty".into() } else { excerpt(text.trim()) };
        return Err(Invalid::new(format!(
            "The body must be a JSON object, such as {example}, but it is {found}."
        )));
    }
    json(text)?.members()?.try_for_each(|(name, value)| fields.add_json(&name, value))
}

pub fn add_query(fields: &mut RawFields, query: &str) -> Result<(), Invalid> {
    form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| {
        if fields.field(&name)?.kind == Kind::Json {
            let instead =
                if name == "clues" { ", or give them as numbers in a layout" } else { "" };
            let detail = format!("A query can't hold {name}. Send a body{instead}.");
            return Err(Invalid::new(detail).at(name));
        }
        fields.add_text(&name, text)
    })
}
