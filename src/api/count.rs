//! `/count`: how many tours there are.

use super::Question;
use super::limits::COUNTABLE;
use crate::questions::count;
use crate::read::PUZZLE_FIELDS;

pub const COUNT: Question = Question {
    route: "/count",
    about: "How many tours there are",
    example: "--width 6 --height 6 --closed",
    fields: &[PUZZLE_FIELDS],
    advice: COUNTABLE,
    answer: |request, budget| {
        let puzzle = request.small_puzzle()?.build()?;
        Ok(request.tell(&count(&puzzle, request.limits.max_count_mib, budget)?))
    },
};
