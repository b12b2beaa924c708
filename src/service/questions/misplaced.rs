//! Says what was likely meant by a field or a value that a question does not take.

use super::{QUESTIONS, Question, Request};
use crate::library::puzzle::Invalid;
use crate::library::read::json::Field;
use crate::library::read::text::excerpt;

/// Other words that people use for fields.
const SYNONYMS: &[(&[&str], &[&str])] = &[
    (&["size", "n", "side", "rows", "cols", "columns", "w", "h"], &["width", "height"]),
    (&["holes", "obstacles", "removed", "forbidden"], &["blocked"]),
    (&["from", "origin", "x", "y", "row", "col"], &["start"]),
    (&["to", "finish", "target"], &["end"]),
    (&["cycle", "circular", "loop"], &["closed"]),
    (&["timeout"], &["timeout_ms"]),
];

impl Question {
    /// Finds the field with this name, or says what to send in its place.
    pub fn field(&self, name: &str) -> Result<&'static Field, Invalid> {
        self.all_fields()
            .find(|field| field.name == name)
            .ok_or_else(|| self.unknown(&excerpt(name)))
    }

    pub fn all_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.fields.iter().copied().flatten()
    }

    /// The fields that the docs and `--help` show. The others only let a reply be sent back.
    pub fn offered_fields(&self) -> impl Iterator<Item = &'static Field> + use<> {
        self.all_fields().filter(|field| !field.help.is_empty())
    }

    fn unknown(&self, name: &str) -> Invalid {
        let word = name.to_lowercase();
        let takes_it =
            |question: &&Question| question.offered_fields().any(|field| field.name == name);
        let routes: Vec<_> = QUESTIONS.iter().filter(takes_it).map(|other| other.route).collect();
        let advice = if !routes.is_empty() {
            format!("It belongs to {}.", routes.join(" and "))
        } else if let Some((_, meant)) = SYNONYMS.iter().find(|(words, _)| words.contains(&&*word))
        {
            format!("Did you mean {}?", meant.join(" and "))
        } else if let Some(nearest) = self.nearest_field(&word) {
            format!("Did you mean {nearest}?")
        } else {
            "Its fields are listed at /docs.".into()
        };
        Invalid::new(format!("There is no field \"{name}\" in {}. {advice}", self.route)).at(name)
    }

    /// The field that is fewest slips of typing from `word`, if that is about one in four letters at most.
    fn nearest_field(&self, word: &str) -> Option<&'static str> {
        let slips = |field: &Field| (strsim::osa_distance(word, field.name), field.name);
        let (slips, name) = self.offered_fields().map(slips).min()?;
        (4 * slips <= name.len() + 1).then_some(name)
    }
}

impl Request<'_> {
    /// Refuses a field that has one of `values`, which only `route` takes.
    pub(super) fn refuse_values_of(
        &self,
        route: &str,
        field: &str,
        values: &[&str],
    ) -> Result<(), Invalid> {
        let Some(given) = self.raw.value(field) else { return Ok(()) };
        match values.iter().find(|value| value.eq_ignore_ascii_case(given.as_text().trim())) {
            Some(value) => Err(Invalid::new(format!(
                "With {value} as its {field}, this is a question for {route}."
            ))
            .at(field)),
            None => Ok(()),
        }
    }
}
