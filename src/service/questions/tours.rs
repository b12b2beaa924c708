//! `/tours`: the tours in order.

use super::view::{INCLUDE, include};
use super::{Question, Request};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit};
use crate::library::read::json::Kind::{List, One};
use crate::library::read::json::{Field, MOVE_ORDER, PUZZLE_FIELDS};
use crate::library::{BatchOptions, Error, tours};
use crate::service::replies::{Document, json, prose};

pub const TOURS: Question = Question {
    route: "/tours",
    about: "The tours in backtracking order, a batch at a time",
    example: "--width 3 --height 4 --max-tours 3",
    fields: &[
        PUZZLE_FIELDS,
        &[
            MOVE_ORDER,
            INCLUDE,
            Field::new("max_tours", One("N"), "How many to list [default: 10]"),
            Field::new(
                "after",
                List("SQUARES"),
                "The moves of the last tour seen, to go on from there",
            ),
        ],
    ],
    advice: "Allow more time, or lower max_tours and go on with after.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let puzzle = request.small_puzzle()?.build()?;
    let parts = include(request, &puzzle)?;
    let max_tours = request.get("max_tours", |value| value.at_least(1))?;
    let options = BatchOptions {
        max_tours: max_tours.unwrap_or(BatchOptions::default().max_tours),
        move_order: request.move_order()?,
        after: request.squares("after")?,
    };
    let squares = request.limits.max_reply_squares;
    let most = squares / puzzle.length();
    // Over `MAX_TOURS`, the library's refusal is the clearer one, so that case is left to it.
    let is_too_long = most < options.max_tours && options.max_tours <= BatchOptions::MAX_TOURS;
    if is_too_long && !parts.is_empty() {
        let detail = format!("A batch may have {squares} squares at most, which is {most} tours.");
        return Err(Invalid::past(Limit::Batch, detail).at("max_tours").into());
    }
    let batch = tours(&puzzle, &options, budget)?;
    Ok(if request.is_person {
        request.with_reading(prose::batch(batch))
    } else {
        json::batch(puzzle, batch, parts, request.layout.get())
    })
}
