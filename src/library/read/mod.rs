//! Reads what people and programs send. `docs/formats.md` has the rules for text.

pub mod json;
pub mod layout;
pub mod printed;
pub mod text;
