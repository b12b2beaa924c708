//! The helpers that take turns with the branching, once that has had to restart.
//!
//! Each is quick on some puzzles that are hard for the others; `docs/algorithms.md` says how many.
//! None is known beforehand to suit, so each gets as much counted work as the branching had.

use num_bigint::BigUint;

use super::Search;
use super::clauses::Clauses;
use super::helper::{Helper, Turn};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::MAX_SMALL_AREA;
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;
use crate::library::solve::sweep::{
    Beam, BeamProgress, Condition, Corner, Plan, Sweep, SweepProgress,
};
use crate::library::solve::union_find::UnionFind;
use crate::library::solve::weights::{Round, Weights};

/// The most nodes for any helper, which keeps it to some tens of megabytes.
const MAX_NODES: usize = 100_000;
/// The most unfinished nodes for the weights, hubs included. On more, they converge too slowly.
const MAX_WEIGHED: usize = MAX_SMALL_AREA as usize + 2;
/// The memory of a sweep that only refutes, which is enough for a million frontiers.
const MAX_SWEEP_BYTES: usize = 32 << 20;

impl<'a> Search<'a> {
    /// The helpers that apply at this point of the search.
    pub(super) fn helpers(&self) -> Result<Vec<Box<dyn Helper + 'a>>, GaveUp> {
        let mut helpers: Vec<Box<dyn Helper>> = Vec::new();
        let unfinished = self.edges.unfinished().count();
        if unfinished == 0 || self.edges.free.nodes.len() > MAX_NODES {
            return Ok(helpers);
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
        }
        if let Some(clauses) = self.clauses()? {
            helpers.push(Box::new(clauses));
        }
        Ok(helpers)
    }

    /// With more waypoints than a sweep can heed, one that ignores them can still refute.
    pub fn beam(&self) -> Result<Option<Beam>, GaveUp> {
        let mut plan = self.plan(Corner::TopLeft)?;
        if plan.is_none() && self.legs.is_some() {
            plan = Plan::new(&self.edges, &Condition::None, Corner::TopLeft, self.budget)?;
        }
        Ok(plan.map(|plan| Beam::new(plan, &self.edges)))
    }

    pub(super) fn clauses(&self) -> Result<Option<Clauses<'a>>, GaveUp> {
        let Some(steps) = &self.steps else { return Ok(None) };
        Clauses::new(&self.edges, steps, &self.ends.waypoints, self.budget)
    }
}

/// The weights' view of what is left: the unfinished nodes, numbered anew.
///
/// They reason about trees. The cycle becomes one when one of its taken paths is cut, so the ends of
/// one path are left unjoined.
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
