//! A beam search for one tour: a [sweep](super) that keeps only the most promising frontiers of each layer.
//!
//! A *frontier* is one state of the sweep, and a *layer* holds the frontiers after one node has been
//! passed. Each frontier remembers the one that it came from, so a final frontier leads back along a tour.
//! If a pass over the board runs out of frontiers without ever having dropped one, there is no tour. If it
//! did drop some, a wider pass follows.
//!
//! A frontier also remembers a second way to it, if there is one. So a search for a second tour gets one, or the
//! proof that there is none.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh64::xxh64;

use super::frontier::{Frontier, SLOTS};
use super::plan::Plan;
use super::stage::Stage;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;

/// The frontiers that a layer keeps in the first pass. Each later pass keeps four times as many.
const FIRST_WIDTH: usize = 32;
const MAX_WIDTH: usize = 1 << 17;
/// The most frontiers that a pass remembers, at eight bytes each.
const MAX_ORIGINS: usize = 1 << 23;

pub enum BeamProgress {
    Going,
    /// The squares from the source to the sink.
    Path(Vec<Node>),
    /// There is no path, other than any that it has returned.
    Refuted,
    /// The beam would need too much memory, or has already returned two paths.
    Spent,
}

/// Where a frontier came from: its parent's index in the layer before, and which of the parent's outcomes
/// it is.
#[derive(Clone, Copy)]
struct Origin(u32);

/// The first and the last way that were found to a frontier. They are equal if there is only one.
type Origins = [Origin; 2];

impl Origin {
    const OUTCOME_BITS: u32 = 10;

    fn new(row: usize, outcome: usize) -> Self {
        const { assert!(SLOTS * SLOTS < 1 << Self::OUTCOME_BITS) };
        const { assert!(MAX_WIDTH < 1 << (32 - Self::OUTCOME_BITS)) };
        Self((row << Self::OUTCOME_BITS | outcome) as u32)
    }

    fn row(self) -> usize {
        self.0 as usize >> Self::OUTCOME_BITS
    }

    fn outcome(self) -> usize {
        self.0 as usize % (1 << Self::OUTCOME_BITS)
    }
}

/// One way through all the stages.
#[derive(PartialEq, Eq)]
struct Trace {
    /// The index of its first frontier.
    first: usize,
    /// The outcome that it chooses at each stage.
    outcomes: Vec<usize>,
}

pub struct Beam {
    plan: Plan,
    /// The edges that the search had taken before the sweep began.
    taken: Vec<[Node; 2]>,
    source: Node,
    sink: Node,
    pass: Pass,
    /// The traces of the paths that it has returned.
    given: Vec<Trace>,
}

/// One run through all the stages, at one beam width.
struct Pass {
    /// The most frontiers that a layer keeps.
    width: usize,
    has_dropped: bool,
    layer: Vec<Frontier>,
    /// The origins of the frontiers of every layer so far, one layer after another.
    origins: Vec<Origins>,
    /// Where each layer begins in `origins`.
    layer_starts: Vec<usize>,
}

impl Beam {
    pub fn new(plan: Plan, edges: &Edges) -> Self {
        Self {
            pass: Pass::new(FIRST_WIDTH, &plan),
            plan,
            taken: edges.all_taken().collect(),
            source: edges.free.source(),
            sink: edges.free.sink(),
            given: Vec::new(),
        }
    }

    /// Works until there is a result, or `budget.spent()` reaches `until`.
    pub fn advance(&mut self, until: u64, budget: &Budget) -> Result<BeamProgress, GaveUp> {
        let mut seen = FxHashMap::default();
        while budget.spent() < until {
            if self.pass.layer.is_empty() {
                if !self.pass.has_dropped {
                    return Ok(BeamProgress::Refuted);
                }
                self.pass = Pass::new(4 * self.pass.width, &self.plan);
            }
            let is_too_large = self.pass.width > MAX_WIDTH || self.pass.origins.len() > MAX_ORIGINS;
            if is_too_large || self.given.len() == 2 {
                return Ok(BeamProgress::Spent);
            }
            let Some(stage) = self.plan.stages.get(self.pass.layer_starts.len()) else {
                if let Some(trace) = self.new_trace() {
                    let path = self.path(&trace);
                    self.given.push(trace);
                    return Ok(BeamProgress::Path(path));
                }
                self.pass.layer.clear();
                continue;
            };
            self.pass.go_through(stage, &mut seen, budget)?;
        }
        Ok(BeamProgress::Going)
    }

    /// Returns a way through the finished pass that is a tour, and has not been given.
    fn new_trace(&self) -> Option<Trace> {
        let is_tour = |&row: &usize| *self.plan.multiplier.of(self.pass.layer[row]) > BigUint::ZERO;
        let last_rows = (0..self.pass.layer.len()).filter(is_tour);
        let mut traces = last_rows.flat_map(|row| [0, 1].map(|way| self.pass.trace_back(row, way)));
        traces.find(|trace| !self.given.contains(trace))
    }

    /// Replays a trace to collect its edges, and walks along those from the source to the sink.
    fn path(&self, trace: &Trace) -> Vec<Node> {
        let mut edges = self.taken.clone();
        let mut frontier = self.plan.firsts[trace.first];
        for (stage, &chosen) in self.plan.stages.iter().zip(&trace.outcomes) {
            let mut outcomes = Vec::new();
            stage.outcomes(frontier, |outcome, taken| outcomes.push((outcome, taken)));
            let (outcome, taken) = outcomes[chosen];
            for place in taken.places() {
                edges.push([stage.node, stage.ahead[place].node]);
            }
            frontier = outcome;
        }

        // Each entry is the exclusive or of a node's two neighbours, so knowing one gives the other.
        let mut neighbours = vec![0; self.sink as usize + 1];
        for &[a, b] in &edges {
            neighbours[a as usize] ^= b;
            neighbours[b as usize] ^= a;
        }
        let mut path = Vec::with_capacity(edges.len());
        let mut previous = self.source;
        let mut node = neighbours[self.source as usize] ^ self.sink;
        while node != self.sink {
            path.push(node);
            let next = neighbours[node as usize] ^ previous;
            previous = node;
            node = next;
        }
        path
    }
}

impl Pass {
    fn new(width: usize, plan: &Plan) -> Self {
        Self {
            width,
            has_dropped: false,
            layer: plan.firsts.clone(),
            origins: Vec::new(),
            layer_starts: Vec::new(),
        }
    }

    /// Replaces the layer by its outcomes under `stage`, keeping at most `width`. `seen` is scratch space.
    fn go_through(
        &mut self,
        stage: &Stage,
        seen: &mut FxHashMap<u128, usize>,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        seen.clear();
        let mut next = Vec::with_capacity(2 * self.layer.len());
        for (row, &frontier) in self.layer.iter().enumerate() {
            budget.spend(2)?;
            let mut number = 0;
            stage.outcomes(frontier, |outcome, _| {
                let origin = Origin::new(row, number);
                let place = *seen.entry(outcome.0).or_insert(next.len());
                if place == next.len() {
                    next.push((outcome, [origin; 2]));
                }
                next[place].1[1] = origin;
                number += 1;
            });
        }
        if next.len() > self.width {
            budget.spend(next.len())?;
            self.keep_the_best(&mut next);
        }
        self.layer_starts.push(self.origins.len());
        self.origins.extend(next.iter().map(|&(_, origins)| origins));
        self.layer.clear();
        self.layer.extend(next.iter().map(|&(frontier, _)| frontier));
        Ok(())
    }

    /// Cuts `next` down to the `width` frontiers with the fewest loose ends, which have the least left to
    /// join up.
    fn keep_the_best(&mut self, next: &mut Vec<(Frontier, Origins)>) {
        self.has_dropped = true;
        let stage = self.layer_starts.len();
        let rank = |&(frontier, _): &(Frontier, Origins)| {
            (frontier.needs().loose_ends(), tie_breaker(frontier, stage))
        };
        let ranks: Vec<_> = next.iter().map(rank).collect();
        let (_, &mut first_to_go, _) = ranks.clone().select_nth_unstable(self.width);
        let mut is_kept = ranks.iter().map(|&rank| rank < first_to_go);
        next.retain(|_| is_kept.next() == Some(true));
    }

    /// Traces a row of the last layer back, by each frontier's first origin if `way` is 0, and else by its last.
    fn trace_back(&self, mut row: usize, way: usize) -> Trace {
        let mut outcomes = Vec::with_capacity(self.layer_starts.len());
        for &start in self.layer_starts.iter().rev() {
            let origin = self.origins[start + row][way];
            outcomes.push(origin.outcome());
            row = origin.row();
        }
        outcomes.reverse();
        Trace { first: row, outcomes }
    }
}

/// Returns a hash that breaks ties between frontiers, differently at each stage but alike on every machine.
fn tie_breaker(frontier: Frontier, stage: usize) -> u64 {
    xxh64(&frontier.0.to_le_bytes(), stage as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value is XXH64's of sixteen zero bytes, which no word size or byte order changes.
    #[test]
    fn tie_breaker_is_the_same_on_every_machine() {
        assert_eq!(tie_breaker(Frontier::default(), 0), 0xaf09_f715_1624_7c32);
    }
}
