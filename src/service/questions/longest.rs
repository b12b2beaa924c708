//! `/longest`: the longest path.

use super::Question;
use super::view::{ANIMATE, FORMAT, INCLUDE, PICTURE_FIELDS, measures, view};
use crate::library::longest;
use crate::library::read::json::PUZZLE_FIELDS;
use crate::service::replies::json::member;
use crate::service::replies::{self, View, prose};

pub const LONGEST: Question = Question {
    route: "/longest",
    about: "The longest path, where there may be no tour",
    example: "--width 4 --height 4",
    fields: &[PUZZLE_FIELDS, &[FORMAT, INCLUDE, ANIMATE], PICTURE_FIELDS],
    advice: "Allow more time.",
    answer: |request, budget| {
        let puzzle = request.any_puzzle()?.at_most(request.limits.max_search_squares)?.build()?;
        let view = view(request, &puzzle)?;
        let found = longest(&puzzle, budget)?;
        if request.is_person && matches!(view, View::Text { window: None }) {
            return Ok(prose::longest(found));
        }
        let more = [
            measures(&view, &puzzle, &found.path, budget)?,
            member("missed", &found.missed),
            member("bound", &found.bound),
            member("optimal", &found.is_optimal()),
        ];
        replies::render(&puzzle, found.path, &view, more.concat(), budget)
    },
};
