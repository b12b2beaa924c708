//! Why input was refused.

use super::Limit;
use crate::library::board::Sentence;

/// Input that contradicts itself, or is past a limit. It displays as advice on what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Invalid {
    pub(crate) field: Option<String>,
    pub(crate) detail: Sentence,
    pub(crate) limit: Option<Limit>,
}

impl Invalid {
    pub(crate) fn new(detail: impl Into<Sentence>) -> Self {
        Self { field: None, detail: detail.into(), limit: None }
    }

    pub(crate) fn past(limit: Limit, detail: impl Into<Sentence>) -> Self {
        Self { limit: Some(limit), ..Self::new(detail) }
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
