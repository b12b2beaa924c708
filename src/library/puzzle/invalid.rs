//! Why input was refused.

use std::fmt;

use super::Limit;
use crate::library::board::Sentence;

/// Input that contradicts itself, or is past a limit. It displays as advice on what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Invalid {
    pub(crate) field: Option<String>,
    pub(crate) detail: Sentence,
    pub(crate) limit: Option<Limit>,
    pub(crate) remedy: Option<Box<Remedy>>,
}

/// Advice that speaks of a request's fields. It is kept apart from the cause, so that a client with
/// controls of its own can name those instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    pub words: String,
    pub fields: Vec<&'static str>,
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.remedy {
            Some(remedy) => write!(f, "{} {}", self.detail, remedy.words),
            None => self.detail.fmt(f),
        }
    }
}

impl Invalid {
    pub(crate) fn new(detail: impl Into<Sentence>) -> Self {
        Self { field: None, detail: detail.into(), limit: None, remedy: None }
    }

    pub(crate) fn past(limit: Limit, detail: impl Into<Sentence>) -> Self {
        Self { limit: Some(limit), ..Self::new(detail) }
    }

    /// Adds advice, in `words`, to change some of these `fields`.
    pub(crate) fn mended_by(self, fields: &[&'static str], words: impl Into<String>) -> Self {
        Self {
            remedy: Some(Box::new(Remedy { words: words.into(), fields: fields.into() })),
            ..self
        }
    }

    /// Names the place, from the inside out: `x`, then `[3]`, then `prefix` make `prefix[3].x`.
    pub(crate) fn at(mut self, place: impl Into<String>) -> Self {
        let mut field = place.into();
        if let Some(inner) = self.field {
            if !inner.starts_with('[') {
                field.push('.');
            }
            field += &inner;
        }
        self.field = Some(field);
        self
    }

    /// The place at fault, such as `prefix[2]`, if there is one.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }

    /// Whether the input is past a limit, and not wrong in itself.
    pub fn is_too_large(&self) -> bool {
        self.limit.is_some()
    }
}

/// Checks each item of a list. An error names the item, as in `prefix[3]`.
pub fn check_each<T: Copy>(
    field: &str,
    items: &[T],
    mut check: impl FnMut(T) -> Result<(), Invalid>,
) -> Result<(), Invalid> {
    for (i, &item) in items.iter().enumerate() {
        check(item).map_err(|error| error.at(format!("{field}[{i}]")))?;
    }
    Ok(())
}
