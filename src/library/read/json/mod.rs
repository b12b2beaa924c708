//! The one reader of a puzzle's, a tour's and a certificate's fields.
//!
//! A body, a query, flags and the library's saved JSON all become [`RawFields`]. [`Fields`] then reads
//! each [`Value`] when it is asked for.

mod draft;
mod fields;
mod naming;
mod numbered;
mod proof;
mod puzzle;
mod raw_fields;
mod submission;
mod syntax;
mod value;

pub use draft::Draft;
pub use fields::Fields;
pub use naming::{Naming, Style};
pub use proof::proof_step;
pub use puzzle::{LayoutSummary, MOVE_ORDER, PUZZLE_FIELDS, SYMMETRY};
pub use raw_fields::{Field, Kind, Known, RawFields};
pub use submission::{PATH_FIELDS, SUBMISSION_FIELDS, Submission, TOUR_FIELDS};
pub use value::Value;

use crate::library::puzzle::Invalid;
use crate::library::read::text::excerpt;

pub fn unknown_field<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Invalid {
    let name = excerpt(name);
    let known = Vec::from_iter(known).join(", ");
    Invalid::new(format!("There is no field \"{name}\". Use {known}.")).at(name)
}

fn repeated_field(name: &str) -> Invalid {
    Invalid::new(format!("The field {name} is given twice. Keep one.")).at(name)
}
