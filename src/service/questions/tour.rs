//! `/tour`: one tour, or why there is none.

use super::longest::LONGEST;
use super::view::{ANIMATE, FORMAT, INCLUDE, PAGE_FIELDS, PICTURE_FIELDS, measures, view};
use super::{Question, Request};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::read::json::Kind::{One, Switch};
use crate::library::read::json::{Field, MOVE_ORDER, PUZZLE_FIELDS, SYMMETRY, Value};
use crate::library::{
    Error, Method, check_ends_only, check_provable, find_symmetric_tour, find_tour, prove,
};
use crate::service::replies::{self, Document};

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
            SYMMETRY,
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
    if is_for_longest_too(request, &puzzle) {
        request.instead.set(Some("Ask /longest for a path that leaves some squares out."));
    }
    let tour = if let Some(symmetry) = request.symmetry()? {
        let seed = match method {
            Method::Auto if !wants_proof => None,
            Method::Seeded(seed) if !wants_proof => Some(seed),
            _ => {
                let detail =
                    "A symmetry does not go with proof or backtracking. Leave one of them out.";
                return Err(Invalid::new(detail).at("symmetry").into());
            }
        };
        find_symmetric_tour(&puzzle, symmetry, seed, budget)?
    } else if wants_proof {
        prove(&puzzle, &method, budget)?
    } else {
        find_tour(&puzzle, &method, budget)?
    };
    let more = measures(&view, &puzzle, &tour, budget)?;
    replies::render(&puzzle, tour, &view, more, budget)
}

/// Whether the board has holes, and `/longest` takes the same request.
fn is_for_longest_too(request: &Request, puzzle: &Puzzle) -> bool {
    let has_other_fields = || {
        let mut given = TOUR.all_fields().filter(|field| request.has(field.name));
        given.any(|field| LONGEST.all_fields().all(|known| known.name != field.name))
    };
    puzzle.length() < puzzle.size().area() && check_ends_only(puzzle).is_ok() && !has_other_fields()
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Algorithm {
    Auto,
    Backtracking,
}

fn method(request: &Request, puzzle: &Puzzle) -> Result<Method, Invalid> {
    request.refuse_values_of("/trace", "algorithm", &["warnsdorff", "warnsdorff_backtracking"])?;
    let algorithms = [("auto", Algorithm::Auto), ("backtracking", Algorithm::Backtracking)];
    let algorithm = request.get("algorithm", |value| value.choice(&algorithms))?;
    let seed = request.get("seed", Value::seed)?;
    let has_order = request.has("move_order");
    if has_order && algorithm == Some(Algorithm::Auto) {
        let detail = "A move_order is for backtracking. Leave it or algorithm out.";
        return Err(Invalid::new(detail).at("move_order"));
    }
    if has_order || algorithm == Some(Algorithm::Backtracking) {
        if seed.is_some() {
            let detail = "Backtracking has one answer, so it takes no seed. Leave it out.";
            return Err(Invalid::new(detail).at("seed"));
        }
        puzzle.check_small(Limit::Backtracking)?;
        return Ok(Method::Backtracking(request.move_order()?));
    }
    let Some(seed) = seed else { return Ok(Method::Auto) };
    puzzle.size().at_most(request.limits.max_search_squares, Limit::Search)?;
    Ok(Method::Seeded(seed))
}
