//! `/trace`: what a textbook program does.

use serde_json::json;

use super::{Question, Request};
use crate::library::budget::Budget;
use crate::library::puzzle::Invalid;
use crate::library::read::json::Kind::One;
use crate::library::read::json::{Field, MOVE_ORDER, PUZZLE_FIELDS};
use crate::library::{Error, Program, TraceOptions, trace, trace_every_start};
use crate::service::replies::{Document, json, prose};

pub const TRACE: Question = Question {
    route: "/trace",
    about: "What the textbook programs do, placement by placement. With no start, how they end from each",
    example: "--width 5 --height 5 --start a1 --limit 30",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new(
                "algorithm",
                One("NAME"),
                "backtracking, warnsdorff or warnsdorff_backtracking",
            ),
            MOVE_ORDER,
            Field::new(
                "max_placements",
                One("N"),
                "Where to stop [default: 10000000, shared among the starts]",
            ),
            Field::new("offset", One("N"), "Where the page of events begins, from 0"),
            Field::new("limit", One("N"), "The length of that page [default: 1000]"),
        ],
    ],
    advice: "Allow more time, or lower max_placements.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let puzzle = request.small_puzzle()?.build()?;
    let default = TraceOptions::default();
    request.refuse_values_of("/tour", "algorithm", &["auto"])?;
    let programs = [
        ("backtracking", Program::Backtracking),
        ("warnsdorff", Program::Warnsdorff),
        ("warnsdorff_backtracking", Program::WarnsdorffBacktracking),
    ];
    let number = |name, least, default| {
        request.get(name, |value| value.at_least(least)).map(|n| n.unwrap_or(default))
    };
    let mut options = TraceOptions {
        program: request
            .get("algorithm", |value| value.choice(&programs))?
            .unwrap_or(default.program),
        move_order: request.move_order()?,
        max_placements: number("max_placements", 1, default.max_placements)?,
        offset: number("offset", 0, default.offset)?,
        limit: number("limit", 1, default.limit)?,
    };
    if puzzle.start.is_some() {
        return Ok(request.tell(&trace(&puzzle, &options, budget)?));
    }
    if let Some(field) = ["offset", "limit"].into_iter().find(|field| request.has(field)) {
        let detail =
            format!("From every start there are no events. Give a start, or leave out {field}.");
        return Err(Invalid::new(detail).at(field).into());
    }
    // All starts together get the placements that one would.
    if !request.has("max_placements") {
        options.max_placements /= puzzle.length();
    }
    let starts = trace_every_start(&puzzle, &options, budget)?;
    if request.is_person {
        return Ok(prose::lines(prose::starts(&starts, puzzle.size())));
    }
    Ok(json::value(&json!({ "starts": starts })))
}
