//! Finds the ways from one linked node to another that pass only squares with no link.
//!
//! Each such square belongs to the tree of the nearest linked node. A *bridge* climbs one tree, and comes down
//! another. So two bridges with four different ends never share a square.

use std::collections::VecDeque;

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::cover::Cover;
use crate::library::solve::graph::{Graph, Node};

/// A way from a linked node to the linked node `to`. It may be a single move.
#[derive(Clone, Copy)]
pub struct Bridge {
    /// The move from the first tree into the second.
    span: [Node; 2],
    pub to: Node,
}

pub struct Trees {
    /// For a square that had no link, the next node on its way to the nearest linked one.
    parents: Vec<Option<Node>>,
}

impl Trees {
    /// Grows the trees by breadth-first search. They stay sound when the links change, but may miss a bridge.
    pub fn new(graph: &Graph, cover: &Cover, budget: &Budget) -> Result<Self, GaveUp> {
        let mut parents = vec![None; graph.table_len()];
        let mut queue = VecDeque::new();
        for &node in graph.nodes.iter().filter(|&&node| !cover.is_linked(node)) {
            budget.spend(1)?;
            parents[node as usize] = graph.neighbours(node).find(|&other| cover.is_linked(other));
            queue.extend(parents[node as usize].and(Some(node)));
        }
        while let Some(node) = queue.pop_front() {
            budget.spend(1)?;
            for other in graph.neighbours(node) {
                if !cover.is_linked(other) && parents[other as usize].is_none() {
                    parents[other as usize] = Some(node);
                    queue.push_back(other);
                }
            }
        }
        Ok(Self { parents })
    }

    /// Lists the bridges from a linked node.
    pub fn bridges(
        &self,
        from: Node,
        graph: &Graph,
        cover: &Cover,
        budget: &Budget,
    ) -> Result<Vec<Bridge>, GaveUp> {
        let mut bridges = Vec::new();
        let mut to_visit = vec![from];
        while let Some(node) = to_visit.pop() {
            for other in graph.neighbours(node) {
                if self.parents[other as usize] == Some(node) && !cover.is_linked(other) {
                    to_visit.push(other);
                    continue;
                }
                let (depth, to) =
                    self.way_down(other, cover).enumerate().last().unwrap_or((0, other));
                budget.spend(1 + depth)?;
                if to != from && cover.is_linked(to) {
                    bridges.push(Bridge { span: [node, other], to });
                }
            }
        }
        Ok(bridges)
    }

    /// Returns the nodes of a bridge in order, with both its ends.
    pub fn nodes(&self, bridge: Bridge, cover: &Cover) -> Vec<Node> {
        let mut nodes: Vec<_> = self.way_down(bridge.span[0], cover).collect();
        nodes.reverse();
        nodes.extend(self.way_down(bridge.span[1], cover));
        nodes
    }

    /// Iterates from `node` along its parents, as far as the first linked node.
    fn way_down(&self, node: Node, cover: &Cover) -> impl Iterator<Item = Node> {
        let parent = |&node: &Node| self.parents[node as usize].filter(|_| !cover.is_linked(node));
        std::iter::successors(Some(node), parent)
    }
}
