//! What the searches for an augmenting path in `cover` and `longest::matching` have in common.
//!
//! A *2-matching* is a set of edges with at most two at each node, and a node with fewer *has room*. An
//! *augmenting path* joins two nodes that have room, by edges that are alternately outside and inside the
//! set. Swapping the outside edges for the inside ones makes the set one edge larger.
//!
//! Both searches are breadth-first, and do not contract odd cycles as Edmonds's blossom algorithm does. So
//! on a graph with odd cycles they may find a walk that uses an edge twice, which can't be swapped.

/// How a search for an augmenting path ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Augmenting {
    /// A path was found, and its edges have been swapped.
    Done,
    /// No walk reaches a node with room, so there is no augmenting path.
    Impossible,
    /// Every walk that was found uses an edge twice, so a real path may or may not exist. This never
    /// happens on a two-coloured graph.
    Unsure,
}

/// Sorts the edges of a walk, and says whether they all differ.
#[inline]
pub fn is_path<Edge: Ord>(walk: &mut [Edge]) -> bool {
    walk.sort_unstable();
    walk.array_windows().all(|[a, b]| a != b)
}
