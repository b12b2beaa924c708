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
    read: |request| {
        let (puzzle, max_mib) = (request.small_puzzle()?.build()?, request.limits.max_count_mib);
        Ok(Box::new(move |budget, audience| Ok(audience.tell(&count(&puzzle, max_mib, budget)?))))
    },
};
