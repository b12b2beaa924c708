//! The Held–Karp bound, as a test: weights on the nodes that prove that there is no tour.
//!
//! If an edge costs the sum of its two nodes' weights, every tour costs the same. A tour is a spanning
//! tree, so there is none if even the cheapest tree costs more.
//!
//! To find such weights, the Frank–Wolfe method looks for the *mix*, a weighted average of spanning trees,
//! whose degrees come nearest to a tour's. Each *round* adds one tree to the mix. A node's *excess* is its
//! degree in the mix minus its degree in a tour. If the excesses can't all reach 0, they serve as the
//! weights.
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

/// The factor by which each step overshoots the best point on its line. That mostly finds a proof sooner.
const OVERSHOOT: f64 = 1.6;
/// The least margin that counts as positive. A smaller one may be a rounding error.
const EPSILON: f64 = 1e-9;
/// The fewest rounds between two tries of the summed recent excesses as weights. The gap grows later.
const MIN_ROUNDS_BETWEEN_TRIES: u64 = 8;
/// The largest whole weight to round to when the exact weights prove nothing. Coarse rounding may fix them.
const COARSE_WEIGHT: i32 = 8;
/// The factor by which each try at rounding is finer than the last.
const SCALE_STEP: f64 = 1.4;

pub struct Weights {
    /// How many more edges each node must take.
    needs: Vec<u8>,
    /// The parts that taken edges make.
    joined: UnionFind,
    /// The undecided edges.
    edges: Vec<[Node; 2]>,
    /// For each node, its average number of edges in the mix of trees, minus the number that it needs.
    pub excess: Vec<f64>,
    /// The share of the mix's trees that have each edge.
    pub usage: Vec<f64>,
    /// The sum of the excesses of recent rounds.
    recent_excess: Vec<f64>,
    rounds: u64,
    /// The round in which to try `recent_excess` as weights next.
    next_try: u64,
}

/// The result of one round, which adds one spanning tree to the mix.
pub enum Round {
    Going,
    /// These weights prove that there is no tour.
    Proved(Vec<i32>),
    /// The mix of trees is so like a tour that no proof by weights is to be expected.
    Hopeless,
}

/// A spanning tree, without the edges that were taken before.
struct Tree {
    edges: Vec<u32>,
    /// For each node, its number of edges in the tree, minus the number that it needs.
    excess: Vec<f64>,
    /// The tree's cost minus a tour's. It is exact if the weights are whole numbers.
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

    /// Says whether `weights` prove that there is no tour.
    pub fn prove(&self, weights: &[i32], budget: &Budget) -> Result<bool, GaveUp> {
        let weights: Vec<_> = weights.iter().copied().map(f64::from).collect();
        Ok(self.cheapest_tree(&weights, budget)?.margin > 0.0)
    }

    /// Adds the current excesses to a running sum, and now and then tries that sum as weights.
    ///
    /// The excesses oscillate around a proof long before they hit one. Their sum oscillates less, and
    /// rounding it coarsely often removes the remaining noise.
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

    /// Makes a Frank–Wolfe step, which gives `tree` a share of the mix. A tour's excess is 0, so the share
    /// comes from the point nearest to 0 on the line from the mix's excess to the tree's.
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

    /// Rounds `weights` ever more finely, up to `max_weight`, and returns the first whole numbers that are
    /// a proof.
    fn rounded(
        &self,
        weights: &[f64],
        max_weight: i32,
        budget: &Budget,
    ) -> Result<Option<Vec<i32>>, GaveUp> {
        // The fold starts above 0, to avoid dividing by 0.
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

    /// Finds the cheapest spanning tree by Kruskal's algorithm. If there is none, the margin is infinite.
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

    /// Returns the edges' indices, cheapest first. Most of the time goes here, so each cost and index are
    /// packed into one integer for sorting.
    fn cheapest_first(&self, weights: &[f64]) -> impl Iterator<Item = u32> {
        let key = |(edge, &[a, b]): (usize, &[Node; 2])| {
            // An f32 holds the sum of any two whole weights exactly.
            let cost = (weights[a as usize] + weights[b as usize]) as f32;
            u64::from(in_order(cost)) << 32 | edge as u64
        };
        let mut keys: Vec<u64> = self.edges.iter().enumerate().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32)
    }
}

/// Maps a float to an integer that sorts in the same order.
fn in_order(number: f32) -> u32 {
    if number.is_sign_positive() { number.to_bits() | 1 << 31 } else { !number.to_bits() }
}
