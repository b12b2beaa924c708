//! `/count`: how many tours there are.

use super::Question;
use super::limits::COUNTABLE;
use crate::library::puzzle::Invalid;
use crate::library::read::json::Kind::Switch;
use crate::library::read::json::{Field, PUZZLE_FIELDS, SYMMETRY};
use crate::library::{count, count_distinct, count_symmetric};

pub const COUNT: Question = Question {
    route: "/count",
    about: "How many tours there are",
    example: "--width 6 --height 6 --closed",
    fields: &[
        PUZZLE_FIELDS,
        &[SYMMETRY, Field::new("distinct", Switch, "Also count them up to turns and mirrors")],
    ],
    advice: COUNTABLE,
    answer: |request, budget| {
        let puzzle = request.small_puzzle()?.build()?;
        let max_mib = request.limits.max_count_mib;
        let count = match (request.symmetry()?, request.switch("distinct")?) {
            (None, false) => count(&puzzle, max_mib, budget)?,
            (None, true) => count_distinct(&puzzle, max_mib, budget)?,
            (Some(symmetry), false) => count_symmetric(&puzzle, symmetry, max_mib, budget)?,
            (Some(_), true) => {
                let detail =
                    "A count of distinct tours does not go with symmetry. Leave one of them out.";
                return Err(Invalid::new(detail).at("distinct").into());
            }
        };
        Ok(request.tell_with_reading(&count))
    },
};
