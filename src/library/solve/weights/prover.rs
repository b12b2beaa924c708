//! Makes certificates that a puzzle has no tour.
//!
//! A *case* is the puzzle with some edges taken or dropped. It is refuted by [weights](super) on the nodes
//! under which every spanning tree costs more than a tour. If none are found, the case is split in two on
//! an edge, which makes the prover complete, but for its memory limit.

use super::case::ProofCase;
use super::{Round, Weights};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::Node;
use crate::library::tour::certificate::{ProofStep, Vertex};

/// The rounds of the search for weights that a case gets per node, before it is split.
const PATIENCE: usize = 100;
/// The most memory for a certificate, and separately for the cases still to be refuted.
const MAX_BYTES: usize = 64 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Certified {
    NoTour(Vec<ProofStep>),
    HasTour,
    /// The certificate, or the cases still to be refuted, outgrew the memory limit.
    TooLarge,
}

pub fn certificate(puzzle: &Puzzle, budget: &Budget) -> Result<Certified, GaveUp> {
    prove(puzzle, PATIENCE, MAX_BYTES, budget)
}

pub(super) fn prove(
    puzzle: &Puzzle,
    patience: usize,
    max_bytes: usize,
    budget: &Budget,
) -> Result<Certified, GaveUp> {
    let mut cases = vec![ProofCase::new(puzzle)];
    let mut steps = Vec::new();
    // Each row of weights is a `Vec`, and 32 bytes allows for its overhead.
    let row_bytes = 32 + size_of::<Option<i32>>() * puzzle.width() as usize;
    let step_bytes = size_of::<ProofStep>() + row_bytes * puzzle.height() as usize;
    let case_bytes = cases[0].bytes();
    while let Some(mut case) = cases.pop() {
        if !case.settle(budget)? {
            continue;
        }
        if case.free.is_empty() {
            return Ok(Certified::HasTour);
        }
        if (steps.len() * step_bytes).max(cases.len() * case_bytes) > max_bytes {
            return Ok(Certified::TooLarge);
        }
        let mut weights = case.weights();
        if let Some(whole) = refute(puzzle, &case, &mut weights, patience, budget)? {
            steps.push(weights_step(puzzle, &case, &whole));
            continue;
        }
        // Split on the edge whose share of the trees is nearest to half, so that both cases differ most
        // from the trees tried so far.
        let doubt = |edge: &usize| (weights.usage[*edge] - 0.5).abs();
        let edge = (0..case.free.len()).min_by(|a, b| doubt(a).total_cmp(&doubt(b)));
        let edge = case.free.remove(edge.expect("an edge is free"));
        steps.push(ProofStep::Split(edge.map(|node| vertex(&case, node))));
        // The case with the edge taken goes on top, since a certificate deals with it first.
        cases.push(case.clone());
        case.take(edge);
        cases.push(case);
    }
    Ok(Certified::NoTour(steps))
}

/// Looks for weights that refute a case: first from the squares' colours, and then with up to `patience`
/// rounds per node.
fn refute(
    puzzle: &Puzzle,
    case: &ProofCase,
    weights: &mut Weights,
    patience: usize,
    budget: &Budget,
) -> Result<Option<Vec<i32>>, GaveUp> {
    for dark_weight in [0, 1, -1] {
        let guess = by_colour(puzzle, case, dark_weight);
        if weights.prove(&guess, budget)? {
            return Ok(Some(guess));
        }
    }
    for _ in 0..patience * case.needs.len() {
        match weights.round(budget)? {
            Round::Going => {}
            Round::Proved(whole) => return Ok(Some(whole)),
            Round::Hopeless => break,
        }
    }
    Ok(None)
}

/// Returns weights under which a move between the colours costs 0, as does the cheapest edge of the start
/// and of the end.
fn by_colour(puzzle: &Puzzle, case: &ProofCase, dark_weight: i32) -> Vec<i32> {
    let weight = |&square| if puzzle.size().is_dark(square) { dark_weight } else { -dark_weight };
    let mut weights: Vec<_> = case.squares.iter().map(weight).collect();
    for end in [case.start(), case.end()] {
        let its_edges = case.free.iter().filter(|&&[_, other]| other == end);
        let lightest = its_edges.map(|&[square, _]| weights[square as usize]).min();
        weights.push(-lightest.unwrap_or(0));
    }
    weights
}

fn weights_step(puzzle: &Puzzle, case: &ProofCase, weights: &[i32]) -> ProofStep {
    let mut squares = vec![vec![None; puzzle.width() as usize]; puzzle.height() as usize];
    for (square, &weight) in case.squares.iter().zip(weights) {
        squares[square.y as usize][square.x as usize] = Some(weight);
    }
    let start = weights[case.start() as usize];
    let end = weights[case.end() as usize];
    ProofStep::Weights { squares, start, end }
}

fn vertex(case: &ProofCase, node: Node) -> Vertex {
    match case.squares.get(node as usize) {
        Some(&square) => Vertex::Square(square),
        None if node == case.start() => Vertex::Start,
        None => Vertex::End,
    }
}
