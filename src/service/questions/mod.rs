//! Declares each question to the outside: its fields, how to read them, and how to write the answer.
//!
//! The POST route, the GET form and the command all follow from [`QUESTIONS`].

mod best;
mod count;
mod draw;
mod generate;
mod hint;
pub mod input;
mod limits;
mod longest;
mod misplaced;
mod problem;
mod rate;
mod tour;
mod tours;
mod trace;
mod verify;
mod view;

use std::cell::Cell;
use std::ops::Deref;
use std::time::Duration;

use serde::Serialize;

pub use limits::Limits;
pub use problem::Problem;

use crate::library::Error;
use crate::library::board::Sentence;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::MAX_SMALL_AREA;
use crate::library::read::json::Naming;
use crate::library::read::json::{Draft, Fields, Known, LayoutSummary};
use crate::service::replies::prose::Prose;
use crate::service::replies::{Document, json, prose};

/// The bytes of fields that take one unit of a budget's work to read.
const BYTES_A_UNIT: usize = 4;

pub static QUESTIONS: &[Question] = &[
    tour::TOUR,
    hint::HINT,
    verify::VERIFY,
    count::COUNT,
    tours::TOURS,
    best::BEST,
    longest::LONGEST,
    rate::RATE,
    generate::GENERATE,
    trace::TRACE,
    draw::DRAW,
];

pub struct Question {
    /// The path. Without its slash, it is the name of the command.
    pub route: &'static str,
    pub about: &'static str,
    /// The flags of the example in `--help`.
    pub example: &'static str,
    pub fields: Known,
    /// What to try when the time runs out.
    pub advice: &'static str,
    /// Reads the fields and answers them. It spends no memory on a request that is past a limit.
    /// The service may run it twice: first briefly, then with all its time.
    pub answer: fn(&Request, &Budget) -> Result<Document, Error>,
}

/// A question's fields, from any source.
pub struct Request<'a> {
    pub fields: Fields<'a>,
    pub limits: Limits,
    /// Whether it is from a person at a terminal, who gets something to read instead of JSON.
    pub is_person: bool,
    /// What to ask instead, should the puzzle have no tour. A question may set it.
    instead: Cell<Option<&'static str>>,
}

impl<'a> Deref for Request<'a> {
    type Target = Fields<'a>;

    fn deref(&self) -> &Fields<'a> {
        &self.fields
    }
}

impl<'a> Request<'a> {
    pub fn new(fields: Fields<'a>, limits: Limits, is_person: bool) -> Self {
        Self { fields, limits, is_person, instead: Cell::new(None) }
    }

    fn any_puzzle(&self) -> Result<Draft, Error> {
        self.puzzle(None, self.limits.max_search_squares)
    }

    /// The puzzle of a question whose work grows faster than the board. Past 2,500 squares it is refused.
    fn small_puzzle(&self) -> Result<Draft, Error> {
        let draft = self.any_puzzle()?.at_most(MAX_SMALL_AREA)?;
        Ok(Draft { max_area: MAX_SMALL_AREA, ..draft })
    }

    /// How the reply is to name squares.
    pub fn names(&self) -> Naming {
        self.fields.names.get()
    }

    /// Rewrites sentences to name their squares as the caller did. Other fields always use x and y.
    fn name_squares<'s>(&self, sentences: impl IntoIterator<Item = &'s mut Sentence>) {
        for sentence in sentences {
            *sentence = self.names().say(sentence).into();
        }
    }

    /// Writes an answer as JSON, or as prose for a person.
    fn tell(&self, answer: &(impl Serialize + Prose)) -> Document {
        if self.is_person { prose::lines(answer.prose(self.names())) } else { json::value(answer) }
    }

    /// Like [`tell`](Self::tell), with how any layout was read.
    fn tell_with_reading(&self, answer: &(impl Serialize + Prose)) -> Document {
        if self.is_person {
            return self.with_reading(prose::lines(answer.prose(self.names())));
        }
        json::value(&WithReading { answer, read_as: self.layout.get() })
    }

    /// Adds to a person's answer how any layout was read.
    fn with_reading(&self, prose: Document) -> Document {
        match self.layout.get() {
            Some(read_as) => prose.followed_by(format!("{read_as}\n")),
            None => prose,
        }
    }
}

#[derive(Serialize)]
struct WithReading<T> {
    #[serde(flatten)]
    answer: T,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<LayoutSummary>,
}

impl Question {
    /// Answers a request with a reply or a problem, unless the budget runs out first.
    pub fn ask(&self, request: &Request) -> Result<Result<Document, Problem>, GaveUp> {
        let budget = request.budget;
        budget.spend(request.raw.bytes() / BYTES_A_UNIT)?;
        match (self.answer)(request, budget) {
            Ok(document) => Ok(Ok(document)),
            Err(Error::Invalid(invalid)) => Ok(Err(Problem::invalid(invalid, request.names()))),
            Err(Error::NoTour(mut proof)) => {
                request.name_squares([&mut proof.detail]);
                Ok(Err(Problem::NoTour {
                    proof: Box::new(proof),
                    read_as: request.layout.get(),
                    instead: request.instead.get(),
                }))
            }
            Err(Error::TimedOut) => Err(GaveUp),
            // Over HTTP a fault is a verdict, so no question lets one through.
            Err(Error::Fault(_)) => Ok(Err(Problem::Internal)),
        }
    }

    /// The problem of a request whose time `limit` ran out.
    pub fn late(&self, limit: Duration) -> Problem {
        Problem::Timeout { limit, advice: self.advice }
    }
}
