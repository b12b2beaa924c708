//! The parity condition that a cycle through a [folded](super::fold) board must meet.
//!
//! Folding makes one node of a square and its symmetric images, and the *seam* is where the board's parts
//! were laid onto each other. An edge of the folded board stands for one or more moves, each of which
//! crosses the seam an even or an odd number of times. To *unfold* a cycle is to choose a move for each
//! edge, so that the total of the crossings has the required parity.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Node;

/// How many of an edge's moves cross the seam an even number of times, and how many an odd number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Crossings {
    pub even: u8,
    pub odd: u8,
}

impl Crossings {
    /// One move that does not cross the seam, like every edge of a board that is not folded.
    pub const PLAIN: Self = Self { even: 1, odd: 0 };
}

#[derive(Clone, Default)]
pub struct Seam {
    /// The crossings of each edge, keyed with its lower node first. An unlisted edge is
    /// [`Crossings::PLAIN`].
    edges: FxHashMap<[Node; 2], Crossings>,
    /// Whether the crossings must add up to an odd number, and not an even one.
    pub must_be_odd: bool,
    /// If `must_be_odd`, the edges that can cross the seam, with the likeliest to make a cycle odd first.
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

    /// Counts the ways to choose a move for each of `edges` so that the whole cycle has the required
    /// parity. The first count applies if the rest of the cycle is even, and the second if it is odd.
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

    /// Counts the ways to unfold a complete path, including its last edge to `sink`.
    pub fn unfoldings(&self, path: &[Node], sink: Node) -> BigUint {
        let [whole, _] = self.ways(edges_along(path, sink));
        whole
    }
}

pub fn edges_along(path: &[Node], sink: Node) -> impl Iterator<Item = [Node; 2]> {
    path.array_windows().copied().chain(path.last().map(|&last| [last, sink]))
}
