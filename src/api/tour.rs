use super::view::{ANIMATE, FORMAT, INCLUDE, PAGE_FIELDS, PICTURE_FIELDS, view};
use super::{Question, Request};
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::questions::Error;
use crate::questions::{check_provable, find_tour, prove};
use crate::read::Kind::{One, Switch};
use crate::read::{Field, MOVE_ORDER, PUZZLE_FIELDS, Value};
use crate::render;
use crate::render::Document;
use crate::solve::Method;

pub const TOUR: Question = Question {
    route: "/tour",
    about: "One tour, or why there is none",
    example: "--width 8 --height 8 --start e4 --closed",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new(
                "algorithm",
                One("NAME"),
                "auto, or backtracking for the plain program's first tour",
            ),
            MOVE_ORDER,
            Field::new("seed", One("SEED"), "A number or a text that picks an irregular tour"),
            Field::new(
                "proof",
                Switch,
                "If there is no tour, give a certificate that anyone can check",
            ),
            FORMAT,
            INCLUDE,
            ANIMATE,
        ],
        PAGE_FIELDS,
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or fix more of the tour.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let puzzle = request.any_puzzle()?.build()?;
    let wants_proof = request.switch("proof")?;
    if wants_proof {
        check_provable(&puzzle)?;
    }
    let method = method(request, &puzzle)?;
    let view = view(request, &puzzle)?;
    let tour = if wants_proof {
        prove(&puzzle, &method, budget)?
    } else {
        find_tour(&puzzle, &method, budget)?
    };
    render::render(&puzzle, tour, &view, None, budget)
}

fn method(request: &Request, puzzle: &Puzzle) -> Result<Method, Invalid> {
    let algorithms = [("auto", false), ("backtracking", true)];
    let backtracking = request.get("algorithm", |value| value.choice(&algorithms))?;
    let (seed, ordered) = (request.get("seed", Value::seed)?, request.has("move_order"));
    match (backtracking.unwrap_or(ordered), seed) {
        (false, _) if ordered => {
            Err(Invalid::new("A move_order is for backtracking. Leave it or algorithm out.")
                .at("move_order"))
        }
        (true, Some(_)) => {
            Err(Invalid::new("Backtracking has one answer, so it takes no seed. Leave it out.")
                .at("seed"))
        }
        (true, None) => {
            puzzle.check_small(Limit::Backtracking)?;
            request.move_order().map(Method::Backtracking)
        }
        (false, Some(seed)) => {
            puzzle.size().at_most(request.limits.max_search_squares, Limit::Search)?;
            Ok(Method::Seeded(seed))
        }
        (false, None) => Ok(Method::Auto),
    }
}
