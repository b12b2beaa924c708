//! `/rate`: a puzzle's solutions and difficulty.

use serde::Serialize;

use super::Question;
use crate::puzzle::Clue;
use crate::questions::{Deduction, Rating, rate};
use crate::read::PUZZLE_FIELDS;
use crate::render::{json, prose};
use crate::solve::Difficulty;
use crate::tour::{Rows, Tour};

pub const RATE: Question = Question {
    route: "/rate",
    about: "Whether a puzzle has one solution, how hard it is, and the next deduction",
    example: "--width 5 --height 5 --prefix 'a1 b3 c5' --end c3",
    fields: &[PUZZLE_FIELDS],
    advice: "Allow more time, or give more clues.",
    answer: |request, budget| {
        let mut rating = rate(&request.small_puzzle()?.build()?, budget)?;
        if request.is_person {
            return Ok(prose::rating(rating, request.names()));
        }
        // A sentence names squares as the caller did. In fields they are always x and y.
        if let Some(next) = &mut rating.next {
            next.detail = request.names().say(&next.detail).into();
        }
        Ok(json::value(&RatingReply::of(rating)))
    },
};

#[derive(Serialize)]
struct RatingReply {
    solutions: &'static str,
    /// Up to two solutions, as rows of steps with null on a blocked square.
    boards: Vec<Rows>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conflict: Option<Vec<Clue>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Deduction>,
}

impl RatingReply {
    fn of(Rating { solutions, conflict, difficulty, next }: Rating) -> Self {
        Self {
            solutions: match solutions.len() {
                0 => "none",
                1 => "one",
                _ => "many",
            },
            boards: solutions.iter().map(Tour::rows).collect(),
            conflict: solutions.is_empty().then_some(conflict),
            difficulty,
            next,
        }
    }
}
