//! `/hint`: which next squares still win.

use super::Question;
use crate::library::hint;
use crate::library::read::json::PUZZLE_FIELDS;

pub const HINT: Question = Question {
    route: "/hint",
    about: "Which next squares can still be finished",
    example: "--width 5 --height 5 --prefix 'a1 b3 c5'",
    fields: &[PUZZLE_FIELDS],
    advice: "Allow more time, or fix more of the tour.",
    answer: |request, budget| {
        let mut draft = request.small_puzzle()?;
        let moves = std::mem::take(&mut draft.builder.prefix);
        Ok(request.tell_with_reading(&hint(&draft.build()?, &moves, budget)?))
    },
};
