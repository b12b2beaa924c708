//! What a cycle through a [folded](super::fold) board must heed besides its edges.
//!
//! An edge of the folded board stands for one move or several, and each move crosses the *seam*, where
//! the board's parts were laid onto each other, an even or an odd number of times. To unfold a cycle
//! is to choose a move for each edge, so that the crossings add up as they must.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Node;

/// How many moves an edge stands for, by their crossings.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Crossings {
    pub even: u8,
    pub odd: u8,
}

impl Crossings {
    /// An edge as on a board that is not folded.
    pub const PLAIN: Self = Self { even: 1, odd: 0 };
}

#[derive(Clone, Default)]
pub struct Seam {
    /// By edge, with its lower node first. Any other edge is plain.
    edges: FxHashMap<[Node; 2], Crossings>,
    /// Whether the crossings must add up to an odd number, and not an even one.
    pub must_be_odd: bool,
    /// If they must: the edges that can cross, with the likeliest to make a cycle odd first.
    pub crossing_edges: Vec<[Node; 2]>,
}

impl Seam {
    pub fn odd(crossing_edges: Vec<[Node; 2]>) -> Self {
        Self { must_be_odd: true, crossing_edges, ..Self::default() }
    }

    pub fn crossings(&self, [a, b]: [Node; 2]) -> Crossings {
        self.edges.get(&[a.min(b), a.max(b)]).copied().unwrap_or(Crossings::PLAIN)
    }

    pub fn set(&mut self, [a, b]: [Node; 2], crossings: Crossings) {
        if crossings != Crossings::PLAIN {
            self.edges.insert([a.min(b), a.max(b)], crossings);
        }
    }

    /// The ways to choose the moves of some edges: if the rest of the cycle is even, and if it is odd.
    pub fn ways(&self, edges: impl Iterator<Item = [Node; 2]>) -> [BigUint; 2] {
        let mut even = BigUint::from(1_u8);
        let mut odd = BigUint::ZERO;
        for [a, b] in edges {
            if let Some(moves) = self.edges.get(&[a.min(b), a.max(b)]) {
                let next_even = &even * moves.even + &odd * moves.odd;
                odd = even * moves.odd + odd * moves.even;
                even = next_even;
            }
        }
        if self.must_be_odd { [odd, even] } else { [even, odd] }
    }

    /// The ways to unfold a whole path, which goes on to the `sink`.
    pub fn unfoldings(&self, path: &[Node], sink: Node) -> BigUint {
        let [whole, _] = self.ways(edges_along(path, sink));
        whole
    }
}

pub fn edges_along(path: &[Node], sink: Node) -> impl Iterator<Item = [Node; 2]> {
    path.array_windows().copied().chain(path.last().map(|&last| [last, sink]))
}
