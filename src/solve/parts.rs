//! Union-find: nodes, gathered into parts.

use super::Node;

#[derive(Clone)]
pub struct Parts {
    parents: Vec<Node>,
}

impl Parts {
    /// Each node is a part by itself.
    pub fn new(nodes: usize) -> Self {
        Self { parents: (0..nodes as Node).collect() }
    }

    /// The node that stands for this one's part.
    #[inline]
    pub fn root(&mut self, mut node: Node) -> Node {
        loop {
            let parent = self.parents[node as usize];
            if parent == node {
                return node;
            }
            self.parents[node as usize] = self.parents[parent as usize];
            node = self.parents[node as usize];
        }
    }

    /// Makes one part of two, and says whether they were two.
    #[inline]
    pub fn join(&mut self, a: Node, b: Node) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
        a != b
    }
}
