//! What each route reads, and how it answers.

mod count;
mod hint;
mod tour;
mod tours;
mod verify;

use std::time::Duration;

pub use count::CountQuestion;
pub use hint::HintQuestion;
pub use tour::TourQuestion;
pub use tours::ToursQuestion;
pub use verify::VerifyQuestion;

use super::Config;
use super::reply::Reply;
use super::request::{self, Fields, Known};
use crate::puzzle::{Invalid, MAX_SMALL_AREA, Puzzle, PuzzleBuilder};
use crate::solve::{Budget, Stop};

/// Something that can be asked about a puzzle.
pub trait Question: Sized + Send + 'static {
    const ROUTE: &str;
    const FIELDS: Known;
    /// What to try when the answer is out of reach.
    const ADVICE: &str = "Allow more time, or fix more of the tour.";

    /// Checks the request against every limit, so that no memory is spent on one that is past them.
    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid>;

    /// Runs on a blocking thread, perhaps twice: first briefly, then with all its time.
    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop>;
}

/// A valid request.
pub struct Asked<Q> {
    pub puzzle: Puzzle,
    pub question: Q,
    pub timeout: Duration,
}

impl<Q: Question> Asked<Q> {
    pub fn from_body(bytes: &[u8], config: &Config) -> Result<Self, Invalid> {
        Self::read(&Fields::from_json(&request::decode(bytes)?, Q::FIELDS)?, config)
    }

    pub fn read(fields: &Fields, config: &Config) -> Result<Self, Invalid> {
        let (puzzle, question) = Q::read(fields, config)?;
        let asked = fields.get("timeout_ms", |value| value.at_least(1))?.map(Duration::from_millis);
        let timeout = asked.map_or(config.timeout, |asked| asked.min(config.timeout));
        Ok(Self { puzzle, question, timeout })
    }
}

/// The puzzle of a route whose work grows faster than the board.
fn small_puzzle<Q: Question>(fields: &Fields, config: &Config) -> Result<Puzzle, Invalid> {
    let puzzle = request::puzzle(fields, None, config)?;
    puzzle.size.at_most(MAX_SMALL_AREA, Q::ROUTE, "Ask /tour for one tour")?;
    PuzzleBuilder { max_area: MAX_SMALL_AREA, ..puzzle }.build()
}
