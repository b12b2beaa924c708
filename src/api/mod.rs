//! Declares each question to the outside: its fields, how to read them, and how to write the answer.
//!
//! The POST route, the GET form and the command all follow from [`QUESTIONS`].

mod count;
mod draw;
mod generate;
mod hint;
mod limits;
mod longest;
mod problem;
mod rate;
mod tour;
mod tours;
mod trace;
mod verify;
mod view;

use std::ops::Deref;
use std::time::Duration;

use serde::Serialize;

pub use limits::Limits;
pub use problem::Problem;

use crate::board::{Names, Size};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Invalid, Limit, MAX_SMALL_AREA, PuzzleBuilder};
use crate::questions::Error;
use crate::read::{Fields, Known};
use crate::render::prose::Prose;
use crate::render::{Document, json, prose};

pub static QUESTIONS: &[Question] = &[
    tour::TOUR,
    hint::HINT,
    verify::VERIFY,
    count::COUNT,
    tours::TOURS,
    longest::LONGEST,
    rate::RATE,
    generate::GENERATE,
    trace::TRACE,
    draw::DRAW,
];

pub struct Question {
    /// Without its slash, this is the command.
    pub route: &'static str,
    pub about: &'static str,
    /// Flags for `--help`.
    pub example: &'static str,
    pub fields: Known,
    /// What to try when the time runs out.
    pub advice: &'static str,
    /// Spends no memory on a request that is past a limit.
    pub read: fn(&Request) -> Result<Job, Invalid>,
}

/// Runs on a blocking thread, perhaps twice: first briefly, then with all its time.
pub type Job = Box<dyn Fn(&Budget, Audience) -> Result<Document, Error> + Send>;

/// Whom a reply is for.
#[derive(Clone, Copy)]
pub struct Audience {
    pub names: Names,
    /// A person at a terminal, who gets something to read instead of JSON.
    pub is_person: bool,
}

impl Audience {
    fn tell(self, answer: &(impl Serialize + Prose)) -> Document {
        if self.is_person { prose::lines(answer.prose(self.names)) } else { json::value(answer) }
    }
}

/// A question's fields, from any source.
pub struct Request<'a> {
    pub fields: Fields<'a>,
    pub limits: &'a Limits,
    pub is_person: bool,
}

impl<'a> Deref for Request<'a> {
    type Target = Fields<'a>;

    fn deref(&self) -> &Fields<'a> {
        &self.fields
    }
}

impl Request<'_> {
    fn any_puzzle(&self) -> Result<PuzzleBuilder, Invalid> {
        self.puzzle(None, self.limits.max_search_squares)
    }

    /// The puzzle of a question whose work grows faster than the board.
    fn small_puzzle(&self) -> Result<PuzzleBuilder, Invalid> {
        let puzzle = self.any_puzzle()?;
        puzzle.size.at_most(MAX_SMALL_AREA, Limit::Question)?;
        Ok(PuzzleBuilder { max_area: MAX_SMALL_AREA, ..puzzle })
    }
}

/// A request that has been read.
pub struct Asked {
    job: Job,
    audience: Audience,
    pub timeout: Option<Duration>,
}

impl Question {
    pub fn ask(&self, request: &Request) -> Result<Asked, Problem> {
        let read = (self.read)(request).and_then(|job| {
            Ok((
                job,
                request.get("timeout_ms", |value| value.at_least(1))?.map(Duration::from_millis),
            ))
        });
        let audience = Audience { names: request.names.get(), is_person: request.is_person };
        let (job, timeout) = read.map_err(|invalid| Problem::invalid(invalid, audience.names))?;
        Ok(Asked { job, audience, timeout })
    }

    pub fn late(&self, limit: Duration) -> Problem {
        Problem::Timeout { limit, advice: self.advice }
    }
}

impl Asked {
    pub fn board(&self) -> Size {
        self.audience.names.size
    }

    /// The reply or the problem, unless the budget runs out.
    pub fn answer(&self, budget: &Budget) -> Result<Result<Document, Problem>, GaveUp> {
        let names = self.audience.names;
        match (self.job)(budget, self.audience) {
            Ok(document) => Ok(Ok(document)),
            Err(Error::Invalid(invalid)) => Ok(Err(Problem::invalid(invalid, names))),
            Err(Error::NoTour(mut proof)) => {
                proof.detail = proof.detail.naming(names).into();
                Ok(Err(Problem::NoTour(proof)))
            }
            Err(Error::TimedOut) => Err(GaveUp),
        }
    }
}
