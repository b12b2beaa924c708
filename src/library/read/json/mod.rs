//! Reads requests as people send them. One reader serves bodies, queries and flags alike.

mod draft;
mod fields;
mod members;
mod naming;
mod numbered;
mod proof;
mod puzzle;
mod raw_fields;
mod submission;
mod value;

use std::borrow::Cow;

pub use draft::Draft;
pub use fields::Fields;
pub use naming::{Naming, Style};
pub use puzzle::{LayoutSummary, MOVE_ORDER, PUZZLE_FIELDS, SYMMETRY};
pub use raw_fields::{Field, Kind, Known, RawFields};
pub use submission::{SUBMISSION_FIELDS, Submission, TOUR_FIELDS};
pub use value::Value;

use crate::library::puzzle::Invalid;
use crate::library::read::text::excerpt;

/// UTF-8, or the UTF-16 with a byte-order mark that Windows tools save.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Invalid> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed || text.contains('\0') {
        return Err(Invalid::new(
            "The text must be in UTF-8, or in UTF-16 with a byte-order mark.",
        ));
    }
    Ok(text)
}

fn unknown_field<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Invalid {
    let name = excerpt(name);
    let known = Vec::from_iter(known).join(", ");
    Invalid::new(format!("There is no field \"{name}\". Use {known}.")).at(name)
}

fn repeated_field(name: &str) -> Invalid {
    Invalid::new(format!("The field {name} is given twice. Keep one.")).at(name)
}
