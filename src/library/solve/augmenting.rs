//! What the two searches for an augmenting path have in common.
//!
//! A 2-matching is a set of edges with at most two at each node. An augmenting path runs between two
//! nodes that have room, by edges that are out of the set and in it by turns. To swap them adds an edge.
//!
//! Both searches are breadth-first, and know nothing of Edmonds's blossoms. So round an odd cycle they
//! may come upon a walk that uses an edge twice, and is of no use.

/// How a search for an augmenting path ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Augmenting {
    /// It found one, and has swapped its edges.
    Done,
    /// It reached no node with room by any walk, so there is none.
    Impossible,
    /// It found only walks that use an edge twice, and a real path may hide behind those. This never
    /// happens on a two-coloured graph.
    Unsure,
}

/// Sorts the edges of a walk, and says whether they all differ.
#[inline]
pub fn is_path<Edge: Ord>(walk: &mut [Edge]) -> bool {
    walk.sort_unstable();
    walk.array_windows().all(|[a, b]| a != b)
}
