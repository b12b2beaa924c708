//! `/hint`: which next squares can still be finished.

use super::{Question, small_puzzle};
use crate::http::Config;
use crate::http::reply::Reply;
use crate::http::request::{Fields, Known, PUZZLE_FIELDS};
use crate::puzzle::{Invalid, Puzzle};
use crate::render::Document;
use crate::solve::{self, Budget, Stop};

pub struct HintQuestion;

impl Question for HintQuestion {
    const ROUTE: &str = "/hint";
    const FIELDS: Known = &[PUZZLE_FIELDS];

    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
        Ok((small_puzzle::<Self>(fields, config)?, Self))
    }

    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop> {
        Ok(Document::json(&solve::hint(puzzle, budget)?).into())
    }
}
