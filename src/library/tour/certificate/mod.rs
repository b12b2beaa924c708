//! Checks a certificate that a puzzle has no tour. `docs/proofs.md` defines the format.
//!
//! A certificate splits the possible tours into cases, and shows that each case is empty. The checker
//! shares nothing with the prover but the board, and uses only whole numbers.

mod cases;
mod graph;

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use cases::{Case, Cases, Status};
use graph::CheckedGraph;

use super::{Fault, FaultKind};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The largest absolute value of a weight.
pub const MAX_WEIGHT: i32 = 1_000_000;

/// A node of a puzzle's graph. A tour is a path from `Start` to `End` through all squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vertex {
    /// Joined to each square that may come first.
    Start,
    /// Joined to each square that may come last.
    End,
    /// An open square.
    #[serde(untagged)]
    Square(Square),
}

/// One step of a certificate. It applies to the next case that forced moves alone do not refute.
///
/// With serde, a list of steps is the service's `proof`. Deserializing checks only their form;
/// [`check_proof`](crate::check_proof) checks whether they prove anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofStep {
    /// Makes two cases of an undecided edge: first with it taken, then with it dropped.
    Split([Vertex; 2]),
    /// Closes a case: under these weights, even its cheapest spanning tree costs more than a tour.
    Weights {
        /// Row by row, with `None` on blocked squares.
        squares: Vec<Vec<Option<i32>>>,
        /// The weight of [`Vertex::Start`].
        start: i32,
        /// The weight of [`Vertex::End`].
        end: i32,
    },
}

/// Returns a certificate's first fault, or `None` if it is valid. The steps are read one at a time, so
/// they need not all be in memory.
pub fn check(
    puzzle: &Puzzle,
    steps: impl IntoIterator<Item: Borrow<ProofStep>>,
    budget: &Budget,
) -> Result<Option<Fault>, GaveUp> {
    let graph = CheckedGraph::new(puzzle);
    let mut cases = Cases::new(graph.first_case(puzzle));
    let mut steps = steps.into_iter();
    let mut number = 0;
    loop {
        if graph.survives_forced_moves(&mut cases.current, budget)? {
            number += 1;
            let Some(step) = steps.next() else {
                return Ok(Some(fault(number, "is missing: a case is still open")));
            };
            match effect(step.borrow(), &graph, &cases.current) {
                Effect::Splits { edge } => {
                    cases.split(edge);
                    continue;
                }
                Effect::Closes => {}
                Effect::Fails(why) => return Ok(Some(fault(number, why))),
            }
        }
        if !cases.go_to_next() {
            return Ok(steps.next().map(|_| fault(number + 1, "is left over")));
        }
    }
}

/// What a step does to a case.
enum Effect {
    Splits { edge: usize },
    Closes,
    Fails(&'static str),
}

fn effect(step: &ProofStep, graph: &CheckedGraph, case: &Case) -> Effect {
    match step {
        ProofStep::Split(ends) => match graph.edge(*ends) {
            Some(edge) if case[edge] == Status::Undecided => Effect::Splits { edge },
            _ => Effect::Fails("splits on no undecided edge"),
        },
        ProofStep::Weights { squares, start, end } => match graph.weights(squares, *start, *end) {
            None => Effect::Fails("has no weight for an open square"),
            Some(weights) if graph.every_tree_costs_more(case, &weights) => Effect::Closes,
            Some(_) => Effect::Fails("proves nothing: some tree costs no more than a tour"),
        },
    }
}

fn fault(number: u64, what: &str) -> Fault {
    let detail = format!("Step {number} of the proof {what}.").into();
    Fault {
        kind: FaultKind::BadProof,
        detail,
        step: Some(number),
        square: None,
        numbers: Box::default(),
    }
}
