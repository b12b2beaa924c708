//! The *helpers*: other methods that take turns with the branching search after each of its restarts.
//!
//! They are a sketch of the doors, the Held–Karp weights, a beam sweep, a full sweep and a SAT solver. Each
//! is quick on some puzzles that are hard for the others; `docs/algorithms.md` says which. There is no telling
//! beforehand which will suit, so each gets as much work as the branching had since its last restart.

use num_bigint::BigUint;

use super::Search;
use super::clauses::Clauses;
use super::doors::Sketch;
use super::helper::{Helper, Turn};
use super::leg_clauses::LegClauses;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::MAX_SMALL_AREA;
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;
use crate::library::solve::sweep::{
    Beam, BeamProgress, Condition, Corner, Plan, Sweep, SweepProgress,
};
use crate::library::solve::union_find::UnionFind;
use crate::library::solve::weights::{Round, Weights};

/// With more nodes than this, no helper runs. That keeps their memory to some tens of megabytes.
const MAX_NODES: usize = 100_000;
/// The most unfinished nodes, source and sink included, for the weights. On more, they converge too slowly.
const MAX_WEIGHED: usize = MAX_SMALL_AREA as usize + 2;
/// The memory of a sweep that only refutes, which is enough for a million frontiers.
const MAX_SWEEP_BYTES: usize = 32 << 20;

impl<'a> Search<'a> {
    /// Creates the helpers that apply to the current state of the search.
    pub(super) fn helpers(&self) -> Result<Vec<Box<dyn Helper + 'a>>, GaveUp> {
        let mut helpers: Vec<Box<dyn Helper>> = Vec::new();
        let unfinished = self.edges.unfinished().count();
        if unfinished == 0 || self.edges.free.nodes.len() > MAX_NODES {
            return Ok(helpers);
        }
        if let Some(sketch) = Sketch::new(&self.edges, self.budget)? {
            helpers.push(Box::new(sketch));
        }
        if unfinished <= MAX_WEIGHED {
            helpers.push(Box::new(weights(&self.edges)));
        }
        if let Some(beam) = self.beam()? {
            helpers.push(Box::new(beam));
        }
        // An order that is impossible may show ten times sooner from one side than from the other.
        if self.legs.is_some()
            && let Some(plan) = self.plan(Corner::BottomRight)?
        {
            helpers.push(Box::new(Sweep::new(plan, MAX_SWEEP_BYTES)));
        } else if let Some(clauses) = self.leg_clauses()? {
            helpers.push(Box::new(clauses));
        }
        if let Some(clauses) = self.clauses()? {
            helpers.push(Box::new(clauses));
        }
        Ok(helpers)
    }

    /// Creates a beam sweep, unless the board is too broad. If there are too many waypoints for a sweep,
    /// the beam ignores them, and can still prove that there is no tour.
    pub fn beam(&self) -> Result<Option<Beam>, GaveUp> {
        let mut plan = self.plan(Corner::TopLeft)?;
        if plan.is_none() && self.legs.is_some() {
            plan = Plan::new(&self.edges, &Condition::None, Corner::TopLeft, self.budget)?;
        }
        Ok(plan.map(|plan| Beam::new(plan, &self.edges)))
    }

    /// With clues, the clauses for their steps hold the waypoints too.
    pub(super) fn leg_clauses(&self) -> Result<Option<LegClauses<'a>>, GaveUp> {
        if self.legs.is_none() || self.steps.is_some() {
            return Ok(None);
        }
        LegClauses::new(&self.edges, &self.ends, self.budget)
    }

    pub(super) fn clauses(&self) -> Result<Option<Clauses<'a>>, GaveUp> {
        let Some(steps) = &self.steps else { return Ok(None) };
        Clauses::new(&self.edges, steps, &self.ends.waypoints, self.budget)
    }
}

/// Sets up the [`Weights`] for the unfinished nodes, which are renumbered from 0.
///
/// The weights reason about spanning trees. Cutting one taken path turns the cycle into such a tree, so the
/// ends of every taken path but one are joined in advance.
pub(super) fn weights(edges: &Edges) -> Weights {
    let nodes: Vec<Node> = edges.unfinished().collect();
    let mut places = vec![0; edges.free.table_len()];
    for (place, &node) in (0..).zip(&nodes) {
        places[node as usize] = place;
    }
    let place = |node: Node| places[node as usize];

    let mut joined = UnionFind::new(nodes.len());
    let higher_ends = nodes.iter().rev().filter(|&&node| edges.far_end(node) < node);
    for &node in higher_ends.skip(1) {
        joined.join(place(node), place(edges.far_end(node)));
    }
    let free = edges.free.edges_at(nodes.iter().copied()).filter(|[a, b]| a < b);
    let needs = nodes.iter().map(|&node| edges.need(node) as u8);
    Weights::new(needs.collect(), joined, free.map(|edge| edge.map(place)).collect())
}

impl Helper for Weights {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        while budget.spent() < until {
            match self.round(budget)? {
                Round::Going => {}
                Round::Proved(_) => return Ok(Turn::Refuted),
                Round::Hopeless => return Ok(Turn::Spent),
            }
        }
        Ok(Turn::Going)
    }
}

impl Helper for Beam {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        Ok(match self.advance(until, budget)? {
            BeamProgress::Going => Turn::Going,
            BeamProgress::Path(path) => Turn::Path(path),
            BeamProgress::Refuted => Turn::Refuted,
            BeamProgress::Spent => Turn::Spent,
        })
    }
}

impl Helper for Sweep {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        Ok(match self.advance(until, budget)? {
            SweepProgress::Going => Turn::Going,
            SweepProgress::Done(paths) if paths == BigUint::ZERO => Turn::Refuted,
            SweepProgress::Done(_) | SweepProgress::OutOfMemory => Turn::Spent,
        })
    }
}
