//! The public functions: one file a question, with typed options in and a typed answer out.

mod best;
mod count;
mod draw;
mod generate;
mod hint;
mod longest;
mod measure;
mod prove;
mod rate;
mod tour;
mod tours;
mod trace;
mod verify;

pub use best::{Best, BestOptions, best};
pub use count::{Count, count, count_distinct, count_symmetric};
pub(crate) use draw::check_pixels;
pub use draw::{DrawOptions, draw, draw_fault, draw_line, draw_tour};
pub use generate::{Level, generate, generate_level};
pub use hint::{Hint, hint};
pub(crate) use longest::check_ends_only;
pub use longest::{Longest, longest};
pub(crate) use measure::check_measurable;
pub use measure::measure;
pub(crate) use prove::check_provable;
pub use prove::{check_proof, prove};
pub use rate::{Rating, rate, rate_with_steps};
pub use tour::{find_symmetric_tour, find_tour};
pub use tours::{Batch, BatchOptions, tours};
pub use trace::{StartTrace, TraceOptions, trace, trace_every_start};
pub use verify::{verify, verify_symmetric};

use crate::library::board::{Board, Delta};
use crate::library::budget::GaveUp;
use crate::library::puzzle::Invalid;
use crate::library::solve::{Proof, Stop};
use crate::library::tour::Fault;

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The question contradicts itself, or is past a limit.
    #[error(transparent)]
    Invalid(#[from] Invalid),
    /// It is proved that there is no tour.
    #[error("{0}")]
    NoTour(Proof),
    /// The [`Budget`](crate::Budget) ran out or was cancelled, which says nothing about whether a tour exists.
    #[error("The time ran out, which says nothing about whether a tour exists.")]
    TimedOut,
    /// A tour or a certificate that was to be checked is wrong.
    #[error(transparent)]
    Fault(#[from] Fault),
}

impl Error {
    /// Names the field at fault, as [`Invalid::at`] does. Other errors have no field.
    pub(crate) fn at(self, place: impl Into<String>) -> Self {
        match self {
            Self::Invalid(invalid) => Self::Invalid(invalid.at(place)),
            other => other,
        }
    }
}

impl From<GaveUp> for Error {
    fn from(_: GaveUp) -> Self {
        Self::TimedOut
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::NoTour(proof) => Self::NoTour(proof),
            Stop::GaveUp => Self::TimedOut,
        }
    }
}

/// Checks that a caller's order has each of the piece's moves once. With no order, returns the default.
pub(crate) fn move_order<'a>(
    board: &'a Board,
    order: Option<&'a [Delta]>,
) -> Result<&'a [Delta], Invalid> {
    let moves = board.moves();
    let order = order.unwrap_or(moves);
    if order.len() == moves.len() && moves.iter().all(|delta| order.contains(delta)) {
        return Ok(order);
    }
    let moves = moves.iter().map(Delta::to_string).collect::<Vec<_>>().join(",");
    let detail = format!("List each of the piece's moves once, in any order: [{moves}].");
    Err(Invalid::new(detail).at("move_order"))
}
