//! The Held–Karp bound, as a test: weights on the nodes that prove that there is no tour.
//!
//! If an edge costs the weights of its two nodes, every tour costs the same. A tour is a spanning
//! tree, so there is none if even the cheapest tree costs more. To find such weights, the
//! Frank–Wolfe method looks for the mix of trees whose degrees come nearest to a tour's. If it
//! stays away, each node's excess of edges is its weight.
//!
//! Floating point only guides: the verdict rests on whole numbers. It uses the four basic
//! operations and rounding, which give the same bits everywhere.

mod bottleneck;
mod case;
mod prover;
#[cfg(test)]
mod tests;

pub use bottleneck::bottleneck;
pub use prover::{Certified, certificate};

use super::Node;
use super::parts::Parts;
use crate::budget::{Budget, GaveUp};
use crate::tour::certificate::MAX_WEIGHT;

/// Going so much further than the nearest point stirs the mix, which mostly finds a proof sooner.
const OVERSHOOT: f64 = 1.6;

pub struct Weights {
    /// How many more edges each node must take.
    needs: Vec<u8>,
    /// The parts that taken edges make.
    joined: Parts,
    /// The undecided edges.
    edges: Vec<[Node; 2]>,
    /// For each node, the mix's edges less its need.
    pub excess: Vec<f64>,
    /// The share of the mix's trees that have each edge.
    pub usage: Vec<f64>,
    /// The excesses of the last rounds, added up.
    recent: Vec<f64>,
    rounds: u64,
    next_try: u64,
}

/// What one more tree has shown.
pub enum Round {
    Going,
    /// These weights prove that there is no tour.
    Proved(Vec<i32>),
    /// The mix is so like a tour that no weights are to be expected.
    Hopeless,
}

/// A spanning tree, without the edges that were taken before.
struct Tree {
    edges: Vec<u32>,
    excess: Vec<f64>,
    /// Its cost less a tour's. Exact, if the weights are whole.
    gap: f64,
}

impl Weights {
    pub fn new(needs: Vec<u8>, joined: Parts, edges: Vec<[Node; 2]>) -> Self {
        let (excess, usage) = (vec![0.0; needs.len()], vec![0.0; edges.len()]);
        Self { needs, joined, edges, recent: excess.clone(), excess, usage, rounds: 0, next_try: 8 }
    }

    /// Takes the cheapest tree under the excesses, and moves the mix towards it.
    pub fn round(&mut self, budget: &Budget) -> Result<Round, GaveUp> {
        let tree = self.cheapest(&self.excess, budget)?;
        self.rounds += 1;
        if tree.gap > 1e-9
            && let Some(weights) = self.rounded(&self.excess, MAX_WEIGHT, budget)?
        {
            return Ok(Round::Proved(weights));
        }
        // The excesses jitter about a proof long before one of them is one. Their sum jitters
        // less, and rounding it coarsely takes the rest away.
        self.recent.iter_mut().zip(&self.excess).for_each(|(sum, w)| *sum += w);
        if self.rounds >= self.next_try {
            self.next_try += 8.max(self.rounds / 4);
            let is_proof = self.cheapest(&self.recent, budget)?.gap > 1e-9;
            if let Some(weights) =
                self.rounded(&self.recent, if is_proof { MAX_WEIGHT } else { 8 }, budget)?
            {
                return Ok(Round::Proved(weights));
            }
            self.recent.iter_mut().for_each(|sum| *sum /= 2.0);
        }
        let norm: f64 = self.excess.iter().map(|w| w * w).sum();
        let span: f64 = self.excess.iter().zip(&tree.excess).map(|(w, t)| (w - t) * (w - t)).sum();
        if span == 0.0 || self.rounds > 1 && norm * (self.needs.len() as f64) < 0.5 {
            return Ok(Round::Hopeless);
        }
        let share =
            if self.rounds == 1 { 1.0 } else { (OVERSHOOT * (norm - tree.gap) / span).min(1.0) };
        self.excess.iter_mut().zip(&tree.excess).for_each(|(w, t)| *w += share * (t - *w));
        self.usage.iter_mut().for_each(|usage| *usage *= 1.0 - share);
        tree.edges.iter().for_each(|&edge| self.usage[edge as usize] += share);
        Ok(Round::Going)
    }

    /// The weights as the smallest whole numbers, up to `finest`, that make a proof.
    fn rounded(
        &self,
        weights: &[f64],
        finest: i32,
        budget: &Budget,
    ) -> Result<Option<Vec<i32>>, GaveUp> {
        let (top, mut scale) = (weights.iter().fold(1e-12, |top, w| w.abs().max(top)), 1.0);
        while scale <= f64::from(finest) {
            let whole: Vec<_> = weights.iter().map(|w| (w / top * scale).round() as i32).collect();
            if self.prove(&whole, budget)? {
                return Ok(Some(whole));
            }
            scale *= 1.4;
        }
        Ok(None)
    }

    pub fn prove(&self, weights: &[i32], budget: &Budget) -> Result<bool, GaveUp> {
        let weights: Vec<_> = weights.iter().copied().map(f64::from).collect();
        Ok(self.cheapest(&weights, budget)?.gap > 0.0)
    }

    /// Kruskal's method. If no tree spans the nodes, the gap is infinite.
    fn cheapest(&self, weights: &[f64], budget: &Budget) -> Result<Tree, GaveUp> {
        budget.spend(self.edges.len() + self.needs.len() / 2)?;
        // An f32 holds any two whole weights exactly. Its bits, so turned, sort as it does.
        let key = |(&[a, b], edge): (&[Node; 2], u64)| {
            let bits = ((weights[a as usize] + weights[b as usize]) as f32).to_bits();
            u64::from(if bits >> 31 == 0 { bits | 1 << 31 } else { !bits }) << 32 | edge
        };
        let mut order: Vec<u64> = self.edges.iter().zip(0..).map(key).collect();
        order.sort_unstable();
        let mut excess: Vec<f64> = self.needs.iter().map(|&need| -f64::from(need)).collect();
        let wanted = self.needs.iter().map(|&need| usize::from(need)).sum::<usize>() / 2;
        let (mut parts, mut edges) = (self.joined.clone(), Vec::with_capacity(wanted));
        for edge in order.into_iter().map(|key| key as u32) {
            let [a, b] = self.edges[edge as usize];
            if edges.len() == wanted {
                break;
            } else if parts.join(a, b) {
                edges.push(edge);
                excess[a as usize] += 1.0;
                excess[b as usize] += 1.0;
            }
        }
        let gap = weights.iter().zip(&excess).map(|(w, e)| w * e).sum();
        Ok(Tree { gap: if edges.len() < wanted { f64::INFINITY } else { gap }, edges, excess })
    }
}
