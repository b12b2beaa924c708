//! `/tours`: the tours in backtracking order, a batch at a time.

use super::{Question, small_puzzle};
use crate::http::Config;
use crate::http::reply::Reply;
use crate::http::request::{self, Fields, Known, PUZZLE_FIELDS, Value};
use crate::puzzle::{Delta, Invalid, Puzzle};
use crate::render::{self, Part};
use crate::solve::{self, Budget, Stop};
use crate::tour::{Tour, verify};

const MAX_TOURS: u64 = 10_000;

pub struct ToursQuestion {
    order: Vec<Delta>,
    parts: Vec<Part>,
    max_tours: usize,
    /// As indices.
    after: Option<Vec<u32>>,
}

impl Question for ToursQuestion {
    const ROUTE: &str = "/tours";
    const FIELDS: Known = &[PUZZLE_FIELDS, &["move_order", "include", "max_tours", "after"]];
    const ADVICE: &str = "Allow more time, or lower max_tours and go on with after.";

    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
        let puzzle = small_puzzle::<Self>(fields, config)?;
        let (order, parts) =
            (request::move_order(fields, &puzzle.piece)?, request::include(fields)?);
        let squares_each = if parts.is_empty() { 0 } else { puzzle.length };
        let max_tours = fields.get("max_tours", |value| value.at_least(1))?.unwrap_or(10);
        check_batch(max_tours, squares_each, config.max_reply_squares)
            .map_err(|error| error.at("max_tours"))?;
        let after = fields.get("after", |value| after(value, &puzzle))?;
        Ok((puzzle, Self { order, parts, max_tours: max_tours as usize, after }))
    }

    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop> {
        // Looking for one more tells whether the batch is the last.
        let found =
            solve::tours(puzzle, &self.order, self.after.as_deref(), self.max_tours + 1, budget);
        let mut found = Stop::unless_refuted(found)?.unwrap_or_default();
        let complete = found.len() <= self.max_tours;
        found.truncate(self.max_tours);
        let bytes = found.iter().map(|indices| size_of_val(&indices[..])).sum();
        let puzzle = puzzle.clone();
        let tours = found.into_iter().map(move |indices| Tour::listed(&puzzle, &indices));
        Ok(render::batch(tours, bytes, self.parts.clone(), complete).into())
    }
}

fn check_batch(tours: u64, squares_each: u64, max_squares: u64) -> Result<(), Invalid> {
    let detail = if tours > MAX_TOURS {
        format!("A batch may have {MAX_TOURS} tours at most.")
    } else if tours * squares_each > max_squares {
        format!(
            "A batch may have {max_squares} squares at most, which is {} tours.",
            max_squares / squares_each
        )
    } else {
        return Ok(());
    };
    Err(Invalid::too_large(detail + " Ask for fewer, and go on with after."))
}

fn after(value: &Value, puzzle: &Puzzle) -> Result<Vec<u32>, Invalid> {
    let moves = value.squares(puzzle.size)?;
    verify::check(puzzle, &moves).map_err(|fault| {
        Invalid::new(format!(
            "Give the moves of the last tour seen; these are no solution. {fault}"
        ))
    })?;
    Ok(moves[..puzzle.length as usize]
        .iter()
        .map(|&square| puzzle.size.index(square) as u32)
        .collect())
}
