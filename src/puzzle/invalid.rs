//! Why input was refused.

/// Input that contradicts itself, or is past a limit. It displays as advice on what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Invalid {
    pub(crate) field: Option<String>,
    pub(crate) detail: String,
    pub(crate) too_large: bool,
}

impl Invalid {
    pub(crate) fn new(detail: impl Into<String>) -> Self {
        Self { field: None, detail: detail.into(), too_large: false }
    }

    pub(crate) fn too_large(detail: impl Into<String>) -> Self {
        Self { too_large: true, ..Self::new(detail) }
    }

    /// Names the place, from the inside out: `x`, then `[3]`, then `prefix` make `prefix[3].x`.
    pub(crate) fn at(mut self, place: impl Into<String>) -> Self {
        let mut field = place.into();
        if let Some(inner) = self.field {
            field += if inner.starts_with('[') { "" } else { "." };
            field += &inner;
        }
        self.field = Some(field);
        self
    }

    /// The place at fault, such as `prefix[2]`, if there is one.
    pub fn field(&self) -> Option<&str> {
        self.field.as_deref()
    }
}
