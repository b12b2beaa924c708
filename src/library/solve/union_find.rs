//! Nodes, gathered into disjoint parts.

use super::Node;

#[derive(Clone, Default)]
pub struct UnionFind {
    parents: Vec<Node>,
}

impl UnionFind {
    /// Each node is a part by itself.
    pub fn new(nodes: usize) -> Self {
        Self { parents: (0..nodes as Node).collect() }
    }

    /// Like [`new`](Self::new), in the memory that it has.
    pub fn reset(&mut self, nodes: usize) {
        self.parents.clear();
        self.parents.extend(0..nodes as Node);
    }

    /// The node that stands for this one's part: its lowest.
    #[inline]
    pub fn root(&mut self, mut node: Node) -> Node {
        loop {
            let parent = self.parents[node as usize];
            if parent == node {
                return node;
            }
            // Each node that is passed is hung from its grandparent, which halves the next way up.
            let grandparent = self.parents[parent as usize];
            self.parents[node as usize] = grandparent;
            node = grandparent;
        }
    }

    /// Makes one part of two, and says whether they were two.
    #[inline]
    pub fn join(&mut self, a: Node, b: Node) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }
}
