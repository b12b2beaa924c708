use serde_json::json;

use super::Question;
use crate::questions::{Rating, rate};
use crate::read::PUZZLE_FIELDS;
use crate::render::{json, prose};
use crate::tour::Tour;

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
        if let Some(next) = &mut rating.next {
            next.detail = request.names().say(&next.detail).into();
        }
        Ok(json::value(&reply(&rating)))
    },
};

fn reply(Rating { solutions, conflict, difficulty, next }: &Rating) -> serde_json::Value {
    let (count, boards) = (
        ["none", "one", "many"][solutions.len()],
        Vec::from_iter(solutions.iter().map(Tour::rows)),
    );
    let conflict = solutions.is_empty().then_some(conflict);
    json::without_nulls(
        json!({ "solutions": count, "boards": boards, "conflict": conflict, "difficulty": difficulty, "next": next }),
    )
}
