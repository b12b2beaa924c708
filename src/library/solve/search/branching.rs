//! The search's guesses and restarts: it takes an edge on trial, and drops it if that leads to no tour.
//!
//! A *conflict* is a state that is found to have no tour. An unlucky early guess could cost for ever, so
//! the search restarts after a number of conflicts, its *patience*. The run between two restarts is a
//! *dive*. The patience grows without bound, so some dive gets to the end, which keeps the search complete.

use super::helper::Turn;
use super::{Mark, Search};
use crate::library::budget::GaveUp;
use crate::library::solve::edges::Halt;
use crate::library::solve::graph::Node;

/// The work that a dive may do per unit of patience. On a large board it could run long without a conflict.
const WORK_PER_CONFLICT: u64 = 10_000;
/// The most rounds of re-routing at the root of a dive.
const MAX_REROUTES: usize = 30;
/// A node's score is multiplied by `SCORE_SCALE` plus a random number below [`JITTER`], which changes it
/// by an eighth at most. That breaks ties, and makes each dive different.
const SCORE_SCALE: u64 = 8192;
const JITTER: usize = 1024;

/// An edge that was taken on trial.
pub(super) struct Decision {
    before: Mark,
    edge: [Node; 2],
}

/// Where a dive looks for the edge to decide next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Branch where the cover falls short of a tour. This finds a tour sooner.
    Find,
    /// Branch where conflicts have been. This proves sooner that there is no tour.
    Refute,
}

/// How a dive ended.
pub(super) enum Dive {
    /// A path through all squares.
    Path(Vec<Node>),
    Refuted,
    /// The dive met too many conflicts or did too much work, and has undone its guesses.
    OutOfPatience,
}

impl Search<'_> {
    /// Returns a path through all squares, or `None` if it is proved that there is none.
    pub(super) fn branch_and_restart(&mut self) -> Result<Option<Vec<Node>>, GaveUp> {
        let mut patience = self.patience;
        let mut aim = Aim::Find;
        // Most puzzles need no restart, so the helpers are only made at the first.
        let mut helpers = None;
        loop {
            let began = self.budget.spent();
            match self.dive(patience, aim)? {
                Dive::Path(path) => return Ok(Some(path)),
                Dive::Refuted => return Ok(None),
                Dive::OutOfPatience => {}
            }
            let work = self.budget.spent() - began;

            let waiting = match helpers.take() {
                Some(helpers) => helpers,
                None => self.helpers()?,
            };
            let mut still_going = Vec::new();
            for mut helper in waiting {
                match helper.turn(self.budget.spent() + work, self.budget)? {
                    Turn::Path(path) if self.admits(&path) => return Ok(Some(path)),
                    Turn::Refuted => return Ok(None),
                    Turn::Going | Turn::Path(_) => still_going.push(helper),
                    Turn::Spent => {}
                }
            }
            helpers = Some(still_going);

            patience += (patience / 10).max(1);
            aim = if aim == Aim::Find { Aim::Refute } else { Aim::Find };
            // Old conflicts fade, so that a hard spot that has been passed stops drawing the search.
            for activity in &mut self.activity {
                *activity -= *activity / 2;
            }
        }
    }

    /// Branches until it has the answer, or has met more conflicts than its patience allows.
    pub(super) fn dive(&mut self, patience: usize, aim: Aim) -> Result<Dive, GaveUp> {
        let mut decisions: Vec<Decision> = Vec::new();
        let mut conflicts = 0;
        // Re-routing pays only before the first guess. It gets more rounds as the patience grows.
        let mut point = self.examine(patience.min(MAX_REROUTES));
        let work_limit = self.budget.spent() + patience as u64 * WORK_PER_CONFLICT;
        loop {
            match point {
                Ok(Some(path)) => return Ok(Dive::Path(path)),
                Ok(None) if self.budget.spent() > work_limit => break,
                Ok(None) => decisions.push(self.decide(aim)?),
                Err(Halt::GaveUp) => return Err(GaveUp),
                Err(Halt::Conflict(node)) => {
                    self.blame(node);
                    conflicts += 1;
                    let Some(last) = decisions.pop() else { return Ok(Dive::Refuted) };
                    // If only the first decision is left, reject it before restarting: a restart keeps that
                    // progress.
                    if conflicts > patience && !decisions.is_empty() {
                        break;
                    }
                    self.reject(last);
                }
            }
            point = self.examine(0);
        }
        if let Some(first) = decisions.first() {
            self.undo(first.before);
        }
        Ok(Dive::OutOfPatience)
    }

    /// Picks a free edge as `aim` directs, and takes it on trial.
    pub(super) fn decide(&mut self, aim: Aim) -> Result<Decision, GaveUp> {
        let mending = if aim == Aim::Find { self.mending_edge()? } else { None };
        let [a, b] = mending.unwrap_or_else(|| self.hardest_edge());
        let before = self.mark();
        self.edges.take(a, b);
        Ok(Decision { before, edge: [a, b] })
    }

    /// Goes back to before a decision, and drops its edge instead.
    pub(super) fn reject(&mut self, decision: Decision) {
        let [a, b] = decision.edge;
        self.undo(decision.before);
        self.edges.discard(a, b);
    }

    /// Notes a conflict at a node.
    pub(super) fn blame(&mut self, node: Node) {
        self.activity[node as usize] = self.activity[node as usize].saturating_add(1);
    }

    /// Picks an edge that brings the cover nearer to a tour: one that joins up waypoints or clues, serves a
    /// node that lacks an edge, leads out of a small cycle, or crosses the seam.
    fn mending_edge(&mut self) -> Result<Option<[Node; 2]>, GaveUp> {
        if let Some(legs) = &self.legs
            && legs.open_count() > 1
        {
            return legs.first_edge_of_shortest(&self.edges, self.budget);
        }
        let beside_gap =
            self.steps.as_ref().and_then(|steps| steps.beside_shortest_gap(&self.edges));
        let node = beside_gap.or_else(|| self.cover.short_node(&self.edges, &self.unfinished));
        if let Some(node) = node {
            let other = self.random.pick(self.edges.free.neighbours(node));
            return Ok(other.map(|other| [node, other]));
        }
        // `self.cycles` is up to date only if merging was tried at this point.
        if self.is_worth_merging() {
            return Ok(self
                .cycles
                .way_out(&self.edges, &mut self.random)
                .or_else(|| self.seam_edge()));
        }
        Ok(None)
    }

    /// Picks a free edge over the seam that the cover does not use. Taking it may make an even cycle odd.
    fn seam_edge(&self) -> Option<[Node; 2]> {
        let is_new = |&[a, b]: &[Node; 2]| self.edges.free.joins(a, b) && !self.cover.is_link(a, b);
        self.seam.as_ref()?.crossing_edges.iter().copied().find(is_new)
    }

    /// Picks an edge at the node with the fewest choices per recent conflict, to its neighbour with fewest
    /// edges.
    fn hardest_edge(&mut self) -> [Node; 2] {
        let Self { edges, steps, activity, random, unfinished, .. } = self;
        let score = |&node: &Node| {
            let edge_choices = edges.free.degree(node) + 1 - edges.need(node) as u32;
            let step_choices = steps.as_ref().map_or(1, |steps| steps.count(node).isqrt());
            let jitter = SCORE_SCALE + random.below(JITTER) as u64;
            let choices = u64::from(edge_choices * step_choices) * jitter;
            // The shift makes this a fixed-point division.
            (choices << 16) / (1 + u64::from(activity[node as usize]))
        };
        let node = unfinished.iter().copied().min_by_key(score);
        let node = node.expect("a point with no node left is a tour or a conflict");
        let degree = |&other: &Node| (edges.free.degree(other), random.below(JITTER));
        let other = edges.free.neighbours(node).min_by_key(degree);
        [node, other.expect("an unfinished node has a free edge")]
    }
}
