//! A union–find structure, which groups nodes into disjoint parts.

use super::Node;

#[derive(Clone, Default)]
pub struct UnionFind {
    parents: Vec<Node>,
}

impl UnionFind {
    /// Makes `nodes` parts of one node each.
    pub fn new(nodes: usize) -> Self {
        Self { parents: (0..nodes as Node).collect() }
    }

    /// Starts again with `nodes` parts of one node each, reusing the allocation.
    pub fn reset(&mut self, nodes: usize) {
        self.parents.clear();
        self.parents.extend(0..nodes as Node);
    }

    /// Returns the lowest node of the part that holds `node`, which identifies that part.
    #[inline]
    pub fn root(&mut self, mut node: Node) -> Node {
        loop {
            let parent = self.parents[node as usize];
            if parent == node {
                return node;
            }
            // Path halving: pointing each node at its grandparent shortens later look-ups.
            let grandparent = self.parents[parent as usize];
            self.parents[node as usize] = grandparent;
            node = grandparent;
        }
    }

    /// Merges the parts of `a` and `b`, and says whether they were separate.
    #[inline]
    pub fn join(&mut self, a: Node, b: Node) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }
}
