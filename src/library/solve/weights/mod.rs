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
mod cut_vertices;
mod prover;
#[cfg(test)]
mod tests;

pub use bottleneck::bottleneck;
pub use prover::{Certified, certificate};

use super::Node;
use super::union_find::UnionFind;
use crate::library::budget::{Budget, GaveUp};
use crate::library::tour::certificate::MAX_WEIGHT;

/// Going so much further than the nearest point stirs the mix, which mostly finds a proof sooner.
const OVERSHOOT: f64 = 1.6;
/// A smaller margin may be only an error of rounding.
const EPSILON: f64 = 1e-9;
/// The sum of recent excesses is tried after so many rounds, and from then on ever less often.
const MIN_ROUNDS_BETWEEN_TRIES: u64 = 8;
/// Weights that are no proof as they stand may become one when they are rounded to numbers this small.
const COARSE_WEIGHT: i32 = 8;
/// Each try at rounding is so much finer than the last.
const SCALE_STEP: f64 = 1.4;

pub struct Weights {
    /// How many more edges each node must take.
    needs: Vec<u8>,
    /// The parts that taken edges make.
    joined: UnionFind,
    /// The undecided edges.
    edges: Vec<[Node; 2]>,
    /// For each node, the mix's edges less its need.
    pub excess: Vec<f64>,
    /// The share of the mix's trees that have each edge.
    pub usage: Vec<f64>,
    /// The excesses of the last rounds, added up.
    recent_excess: Vec<f64>,
    rounds: u64,
    /// The round in which to try that sum next.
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
    /// For each node, its edges in the tree less its need.
    excess: Vec<f64>,
    /// Its cost less a tour's. Exact, if the weights are whole.
    margin: f64,
}

impl Weights {
    pub fn new(needs: Vec<u8>, joined: UnionFind, edges: Vec<[Node; 2]>) -> Self {
        Self {
            excess: vec![0.0; needs.len()],
            usage: vec![0.0; edges.len()],
            recent_excess: vec![0.0; needs.len()],
            needs,
            joined,
            edges,
            rounds: 0,
            next_try: MIN_ROUNDS_BETWEEN_TRIES,
        }
    }

    /// Takes the cheapest tree with the excesses as weights, and moves the mix towards it.
    pub fn round(&mut self, budget: &Budget) -> Result<Round, GaveUp> {
        let tree = self.cheapest_tree(&self.excess, budget)?;
        self.rounds += 1;
        if tree.margin > EPSILON
            && let Some(weights) = self.rounded(&self.excess, MAX_WEIGHT, budget)?
        {
            return Ok(Round::Proved(weights));
        }
        if let Some(weights) = self.try_recent_excess(budget)? {
            return Ok(Round::Proved(weights));
        }
        Ok(self.mix_in(&tree))
    }

    /// Whether these weights prove that there is no tour.
    pub fn prove(&self, weights: &[i32], budget: &Budget) -> Result<bool, GaveUp> {
        let weights: Vec<_> = weights.iter().copied().map(f64::from).collect();
        Ok(self.cheapest_tree(&weights, budget)?.margin > 0.0)
    }

    /// The excesses jitter about a proof long before one of them is one. Their sum jitters less, and
    /// rounding it coarsely takes the rest away.
    fn try_recent_excess(&mut self, budget: &Budget) -> Result<Option<Vec<i32>>, GaveUp> {
        for (sum, excess) in self.recent_excess.iter_mut().zip(&self.excess) {
            *sum += excess;
        }
        if self.rounds < self.next_try {
            return Ok(None);
        }
        self.next_try += MIN_ROUNDS_BETWEEN_TRIES.max(self.rounds / 4);
        let is_proof = self.cheapest_tree(&self.recent_excess, budget)?.margin > EPSILON;
        let max_weight = if is_proof { MAX_WEIGHT } else { COARSE_WEIGHT };
        let proof = self.rounded(&self.recent_excess, max_weight, budget)?;
        if proof.is_none() {
            for sum in &mut self.recent_excess {
                *sum /= 2.0;
            }
        }
        Ok(proof)
    }

    /// A Frank–Wolfe step. A tour's excess is 0, and on the line from the mix's to the tree's, the point
    /// nearest to 0 gives the tree's share.
    fn mix_in(&mut self, tree: &Tree) -> Round {
        let pairs = self.excess.iter().zip(&tree.excess);
        let to_tree_squared: f64 = pairs.map(|(mix, tree)| (mix - tree) * (mix - tree)).sum();
        let to_tour_squared: f64 = self.excess.iter().map(|mix| mix * mix).sum();
        let is_first = self.rounds == 1;
        let is_like_a_tour = !is_first && to_tour_squared * (self.needs.len() as f64) < 0.5;
        if to_tree_squared == 0.0 || is_like_a_tour {
            return Round::Hopeless;
        }
        let share = if is_first {
            1.0
        } else {
            (OVERSHOOT * (to_tour_squared - tree.margin) / to_tree_squared).min(1.0)
        };
        for (mix, tree) in self.excess.iter_mut().zip(&tree.excess) {
            *mix += share * (tree - *mix);
        }
        for usage in &mut self.usage {
            *usage *= 1.0 - share;
        }
        for &edge in &tree.edges {
            self.usage[edge as usize] += share;
        }
        Round::Going
    }

    /// The weights as the smallest whole numbers, up to `max_weight`, that make a proof.
    fn rounded(
        &self,
        weights: &[f64],
        max_weight: i32,
        budget: &Budget,
    ) -> Result<Option<Vec<i32>>, GaveUp> {
        // Not 0, since it is divided by.
        let largest = weights.iter().fold(1e-12, |largest, weight| weight.abs().max(largest));
        let mut scale = 1.0;
        while scale <= f64::from(max_weight) {
            let round = |weight: &f64| (weight / largest * scale).round() as i32;
            let whole: Vec<_> = weights.iter().map(round).collect();
            if self.prove(&whole, budget)? {
                return Ok(Some(whole));
            }
            scale *= SCALE_STEP;
        }
        Ok(None)
    }

    /// Kruskal's method. If no tree spans the nodes, the margin is infinite.
    fn cheapest_tree(&self, weights: &[f64], budget: &Budget) -> Result<Tree, GaveUp> {
        budget.spend(self.edges.len() + self.needs.len() / 2)?;
        let wanted = self.needs.iter().map(|&need| usize::from(need)).sum::<usize>() / 2;
        let mut edges = Vec::with_capacity(wanted);
        let mut excess: Vec<f64> = self.needs.iter().map(|&need| -f64::from(need)).collect();
        let mut parts = self.joined.clone();
        for edge in self.cheapest_first(weights) {
            if edges.len() == wanted {
                break;
            }
            let [a, b] = self.edges[edge as usize];
            if parts.join(a, b) {
                edges.push(edge);
                excess[a as usize] += 1.0;
                excess[b as usize] += 1.0;
            }
        }
        let margin = if edges.len() < wanted {
            f64::INFINITY
        } else {
            weights.iter().zip(&excess).map(|(weight, excess)| weight * excess).sum()
        };
        Ok(Tree { edges, excess, margin })
    }

    /// The edges' numbers. Most of the time goes here, so each is sorted as one integer, under its cost.
    fn cheapest_first(&self, weights: &[f64]) -> impl Iterator<Item = u32> {
        let key = |(edge, &[a, b]): (usize, &[Node; 2])| {
            // An f32 holds any two whole weights exactly.
            let cost = (weights[a as usize] + weights[b as usize]) as f32;
            u64::from(in_order(cost)) << 32 | edge as u64
        };
        let mut keys: Vec<u64> = self.edges.iter().enumerate().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32)
    }
}

/// A number's bits, turned so that they sort as it does.
fn in_order(number: f32) -> u32 {
    if number.is_sign_positive() { number.to_bits() | 1 << 31 } else { !number.to_bits() }
}
