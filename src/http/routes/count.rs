//! `/count`: how many tours there are.

use serde_json::json;

use super::{Question, small_puzzle};
use crate::http::Config;
use crate::http::reply::Reply;
use crate::http::request::{Fields, Known, PUZZLE_FIELDS};
use crate::puzzle::{Invalid, Puzzle};
use crate::render::Document;
use crate::solve::{self, Budget, Stop};

pub struct CountQuestion {
    max_bytes: usize,
}

impl Question for CountQuestion {
    const ROUTE: &str = "/count";
    const FIELDS: Known = &[PUZZLE_FIELDS];
    const ADVICE: &str = "What can be counted is a narrow board (for a knight, 5 squares across, \
        or 6 if closed) or a puzzle with up to about a million tours. Fix more of the tour, or \
        ask /tours for the first few.";

    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
        let max_bytes = (config.max_count_mib as usize).saturating_mul(1 << 20);
        Ok((small_puzzle::<Self>(fields, config)?, Self { max_bytes }))
    }

    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop> {
        let count = solve::count(puzzle, self.max_bytes, budget)?;
        let mut reply = json!({ "count": count.tours.to_string() });
        if let Some(cycles) = count.cycles {
            reply["cycles"] = cycles.to_string().into();
        }
        Ok(Document::json(&reply).into())
    }
}
