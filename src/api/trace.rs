use super::{Job, Question, Request};
use crate::puzzle::Invalid;
use crate::questions::{Program, TraceOptions, trace};
use crate::read::Kind::One;
use crate::read::{Field, MOVE_ORDER, PUZZLE_FIELDS};

pub const TRACE: Question = Question {
    route: "/trace",
    about: "What the textbook programs do, placement by placement",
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
            Field::new("max_placements", One("N"), "Where to stop [default: 10000000]"),
            Field::new("offset", One("N"), "Where the page of events begins, from 0"),
            Field::new("limit", One("N"), "The length of that page [default: 1000]"),
        ],
    ],
    advice: "Allow more time, or lower max_placements.",
    read,
};

fn read(request: &Request) -> Result<Job, Invalid> {
    let (puzzle, default) = (request.small_puzzle()?.build()?, TraceOptions::default());
    let programs = [
        ("backtracking", Program::Backtracking),
        ("warnsdorff", Program::Warnsdorff),
        ("warnsdorff_backtracking", Program::WarnsdorffBacktracking),
    ];
    let number = |name, least, default| {
        request.get(name, |value| value.at_least(least)).map(|n| n.unwrap_or(default))
    };
    let options = TraceOptions {
        program: request
            .get("algorithm", |value| value.choice(&programs))?
            .unwrap_or(default.program),
        move_order: request.move_order()?,
        max_placements: number("max_placements", 1, default.max_placements)?,
        offset: number("offset", 0, default.offset)?,
        limit: number("limit", 1, default.limit)?,
    };
    Ok(Box::new(move |budget, audience| Ok(audience.tell(&trace(&puzzle, &options, budget)?))))
}
