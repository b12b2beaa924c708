//! `/best`: the tour with the fewest or the most of a measure.

use super::view::{ANIMATE, FORMAT, INCLUDE, PICTURE_FIELDS, view};
use super::{Question, Request};
use crate::library::budget::Budget;
use crate::library::puzzle::Invalid;
use crate::library::read::json::Kind::One;
use crate::library::read::json::{Field, PUZZLE_FIELDS, Value};
use crate::library::{BestOptions, Error, Goal, Measure, best};
use crate::service::replies::json::member;
use crate::service::replies::{self, Document, View, prose};

pub const BEST: Question = Question {
    route: "/best",
    about: "The tour with the fewest or the most turns, crossings or angles",
    example: "--width 6 --height 6 --closed --fewest turns",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new("fewest", One("MEASURE"), "turns, crossings, acute, right or obtuse"),
            Field::new("most", One("MEASURE"), "The same measures, in place of --fewest"),
            Field::new("effort", One("N"), "Multiplies the work, up to 1000 [default: 1]"),
            Field::new("seed", One("SEED"), "A number or a text that picks another search"),
            FORMAT,
            INCLUDE,
            ANIMATE,
        ],
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or lower effort.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let puzzle = request.small_puzzle()?.build()?;
    let goal = goal(request)?;
    let view = view(request, &puzzle)?;
    let options = BestOptions {
        effort: request.get("effort", |value| value.at_least(1))?.unwrap_or(1),
        seed: request.get("seed", Value::seed)?.unwrap_or(0),
    };
    let found = best(&puzzle, goal, &options, budget)?;
    let more = member("measures", &found.measures) + &member("optimal", &found.is_optimal);
    let summary = prose::best(&found);
    let document = replies::render(&puzzle, found.tour, &view, more, budget)?;
    let is_prose = request.is_person && matches!(view, View::Text { .. });
    Ok(if is_prose { document.followed_by(summary) } else { document })
}

fn goal(request: &Request) -> Result<Goal, Invalid> {
    let measure = |field| request.get(field, |value| value.choice(&Measure::NAMED));
    match (measure("fewest")?, measure("most")?) {
        (Some(measure), None) => Ok(Goal::Fewest(measure)),
        (None, Some(measure)) => Ok(Goal::Most(measure)),
        (Some(_), Some(_)) => Err(Invalid::new("Give fewest or most, not both.").at("most")),
        (None, None) => {
            let detail = "Give fewest or most: turns, crossings, acute, right or obtuse.";
            Err(Invalid::new(detail).at("fewest"))
        }
    }
}
