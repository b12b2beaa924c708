//! `/rate`: a puzzle's solutions and difficulty.

use serde::Serialize;

use super::{Question, WithReading};
use crate::library::puzzle::{Clue, Puzzle};
use crate::library::read::json::Kind::Switch;
use crate::library::read::json::{Field, PUZZLE_FIELDS};
use crate::library::{
    Deduction, Difficulty, MoveDeduction, Rating, Rows, Tour, Walkthrough, rate, rate_with_steps,
};
use crate::service::replies::{json, prose};

pub const RATE: Question = Question {
    route: "/rate",
    about: "Whether a puzzle has one solution, how hard it is, and the next deduction",
    example: "--width 5 --height 5 --prefix 'a1 b3 c5' --end c3",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new("steps", Switch, "Give every hint, until it is solved"),
            Field::new("echo", Switch, "For JSON: add the puzzle as it was read"),
        ],
    ],
    advice: "Allow more time, or give more clues.",
    answer: |request, budget| {
        let puzzle = request.small_puzzle()?.build()?;
        let echo = request.switch("echo")?;
        let mut rating = if request.switch("steps")? {
            rate_with_steps(&puzzle, budget)?
        } else {
            rate(&puzzle, budget)?
        };
        request.name_squares(rating.next.as_mut().map(|next| &mut next.detail));
        request.name_squares(rating.next_move.as_mut().map(|next| &mut next.detail));
        request.name_squares(rating.steps.iter_mut().flat_map(Walkthrough::details_mut));
        if request.is_person {
            return Ok(request.with_reading(prose::rating(rating, request.names())));
        }
        let answer = RatingReply { puzzle: echo.then_some(puzzle), ..RatingReply::of(rating) };
        Ok(json::value(&WithReading { answer, read_as: request.layout.get() }))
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
    #[serde(skip_serializing_if = "Option::is_none")]
    next_move: Option<MoveDeduction>,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Walkthrough>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Puzzle>,
}

impl RatingReply {
    fn of(
        Rating { solutions, conflict, difficulty, next, next_move, odds, steps }: Rating,
    ) -> Self {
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
            next_move,
            odds,
            steps,
            puzzle: None,
        }
    }
}
