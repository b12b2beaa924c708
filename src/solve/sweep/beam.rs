//! A sweep that looks for one tour: a beam search, which keeps only so many frontiers a layer.
//!
//! Each frontier remembers the one that it came from, so the last leads back along a tour. A pass
//! that runs dry proves that there is none if it never dropped a frontier. Else a broader one follows.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh64::xxh64;

use super::frontier::{Frontier, SLOTS};
use super::plan::{Stage, plan};
use crate::budget::{Budget, GaveUp};
use crate::solve::Node;
use crate::solve::edges::Edges;

const FIRST_BREADTH: usize = 32;
const MAX_BREADTH: usize = 1 << 17;
/// The most frontiers that a pass remembers, at four bytes each.
const MAX_TRAIL: usize = 1 << 24;
const OUTCOME_BITS: u32 = 10;
const _: () = assert!(SLOTS * SLOTS < 1 << OUTCOME_BITS && MAX_BREADTH < 1 << (32 - OUTCOME_BITS));

pub enum Found {
    NotYet,
    /// The squares from the source to the sink.
    Path(Vec<Node>),
    Nothing,
    TooBroad,
}

pub struct Beam {
    stages: Vec<Stage>,
    /// The edges that were taken before.
    taken: Vec<[Node; 2]>,
    source: Node,
    breadth: usize,
    is_exact: bool,
    layer: Vec<Frontier>,
    /// For each stage passed and each frontier kept: the row that it came from, and in the low
    /// bits which of that row's outcomes it is.
    trail: Vec<u32>,
    /// Where each stage's part of the trail begins.
    starts: Vec<usize>,
}

impl Beam {
    /// `None` if the board is too broad for any sweep.
    pub fn new(edges: &Edges, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let Some(stages) = plan(edges, budget)? else { return Ok(None) };
        let taken =
            edges.free.nodes.iter().flat_map(|&a| edges.taken(a).iter().map(move |&b| [a, b]));
        let (taken, source) = (taken.filter(|[a, b]| a < b).collect(), edges.free.source());
        let (layer, trail, starts) = (vec![Frontier::default()], Vec::new(), Vec::new());
        Ok(Some(Self {
            stages,
            taken,
            source,
            breadth: FIRST_BREADTH,
            is_exact: true,
            layer,
            trail,
            starts,
        }))
    }

    /// Goes on until the budget has spent `until`.
    pub fn advance(&mut self, until: u64, budget: &Budget) -> Result<Found, GaveUp> {
        let (mut seen, mut next) = (FxHashSet::default(), Vec::new());
        while budget.spent() < until {
            if self.layer.is_empty() && self.is_exact {
                return Ok(Found::Nothing);
            } else if self.layer.is_empty() {
                (self.breadth, self.is_exact) = (4 * self.breadth, true);
                (self.layer, self.trail, self.starts) =
                    (vec![Frontier::default()], Vec::new(), Vec::new());
            }
            if self.breadth > MAX_BREADTH || self.trail.len() > MAX_TRAIL {
                return Ok(Found::TooBroad);
            }
            let Some(stage) = self.stages.get(self.starts.len()) else {
                // It knows only one way to the end, so it has no second path to give.
                self.breadth = usize::MAX;
                return Ok(Found::Path(self.path()));
            };
            seen.clear();
            for (row, &frontier) in (0..).zip(&self.layer) {
                budget.spend(2)?;
                let mut origin = row << OUTCOME_BITS;
                stage.outcomes(frontier, |outcome, _| {
                    next.extend(seen.insert(outcome.0).then_some((outcome, origin)));
                    origin += 1;
                });
            }
            if next.len() > self.breadth {
                self.is_exact = false;
                // The fewer paths are under way, the fewer are left to join up.
                let ranks: Vec<_> = next
                    .iter()
                    .map(|&(frontier, _)| {
                        (frontier.loose_ends(), luck(frontier, self.starts.len()))
                    })
                    .collect();
                let bar = *ranks.clone().select_nth_unstable(self.breadth).1;
                let mut ranks = ranks.into_iter();
                budget.spend(next.len())?;
                next.retain(|_| ranks.next() < Some(bar));
            }
            self.starts.push(self.trail.len());
            self.trail.extend(next.iter().map(|&(_, origin)| origin));
            self.layer.clear();
            self.layer.extend(next.drain(..).map(|(frontier, _)| frontier));
        }
        Ok(Found::NotYet)
    }

    /// Follows the trail back, plays its outcomes forwards, and walks the cycle that they make.
    fn path(&self) -> Vec<Node> {
        let mut row = 0;
        let back = self.starts.iter().rev().map(|start| {
            let origin = self.trail[start + row];
            row = origin as usize >> OUTCOME_BITS;
            origin as usize % (1 << OUTCOME_BITS)
        });
        let (mut edges, mut frontier) = (self.taken.clone(), Frontier::default());
        for (stage, wanted) in self.stages.iter().zip(Vec::from_iter(back).into_iter().rev()) {
            let mut outcomes = Vec::new();
            stage.outcomes(frontier, |outcome, joined| outcomes.push((outcome, joined)));
            let (outcome, joined) = outcomes[wanted];
            edges.extend(joined.into_iter().flatten().map(|i| [stage.node, stage.ahead[i].1]));
            frontier = outcome;
        }
        // A node's two neighbours, as their exclusive or: either gives the other.
        let mut beside = vec![0; self.source as usize + 2];
        for &[a, b] in &edges {
            beside[a as usize] ^= b;
            beside[b as usize] ^= a;
        }
        let (mut from, mut node) = (self.source + 1, self.source);
        let onward = |_| {
            (from, node) = (node, beside[node as usize] ^ from);
            node
        };
        (2..edges.len()).map(onward).collect()
    }
}

/// Breaks ties between frontiers, differently at each stage and the same on every machine.
fn luck(frontier: Frontier, stage: usize) -> u64 {
    xxh64(&frontier.0.to_le_bytes(), stage as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The value is XXH64's of sixteen zero bytes, which no word size or byte order changes.
    #[test]
    fn luck_is_the_same_on_every_machine() {
        assert_eq!(luck(Frontier::default(), 0), 0xaf09_f715_1624_7c32);
    }
}
