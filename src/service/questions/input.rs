//! Turns what a caller sends into a question's raw fields.

use std::borrow::Cow;

use serde::de::IgnoredAny;

use super::Question;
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

pub fn add_body(question: &Question, fields: &mut RawFields, text: &str) -> Result<(), Invalid> {
    if !text.trim_start().starts_with('{') {
        return Err(no_object(question, text.trim()));
    }
    json(text)?
        .members()?
        .try_for_each(|(name, value)| fields.add_json(question.field(&name)?, value))
}

fn no_object(question: &Question, body: &str) -> Invalid {
    let is_form = body.split_once('=').is_some_and(|(name, _)| question.field(name).is_ok());
    let found = match body {
        "" => "empty".into(),
        _ if is_form => format!(
            "a form. Send a form's fields as the query of GET {}, as curl -G does",
            question.route
        ),
        _ => excerpt(body),
    };
    let example = r#"{"width":8,"height":8}"#;
    Invalid::new(format!("The body must be a JSON object, such as {example}, but it is {found}."))
}

pub fn add_query(question: &Question, fields: &mut RawFields, query: &str) -> Result<(), Invalid> {
    form_urlencoded::parse(query.as_bytes()).try_for_each(|(name, text)| {
        let field = question.field(&name)?;
        if field.kind == Kind::Json {
            let instead =
                if name == "clues" { ", or give them as numbers in a layout" } else { "" };
            let detail = format!("A query can't hold {name}. Send a body{instead}.");
            return Err(Invalid::new(detail).at(name));
        }
        fields.add_text(field, text)
    })
}

/// Refuses the query of a POST if it has one of the question's fields. A gateway may add other parameters.
pub fn check_query_of_post(question: &Question, query: &str) -> Result<(), Invalid> {
    let is_field = |name: &str| question.all_fields().any(|field| field.name == name);
    match form_urlencoded::parse(query.as_bytes()).find(|(name, _)| is_field(name)) {
        Some((name, _)) => {
            let detail = format!(
                "A POST takes its fields from its body alone. Move {name} from the query to the body."
            );
            Err(Invalid::new(detail).at(name))
        }
        None => Ok(()),
    }
}
