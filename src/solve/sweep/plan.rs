//! The stages of a sweep, and which slot of the frontier each node has while it is there.
//!
//! A *stage* passes one node. A node is *touched* once it or a neighbour has been passed, and from then until
//! it is passed itself, it has one of the frontier's 25 *slots*.

use super::frontier::{Frontier, SLOTS, Slot};
use super::order::order;
use super::stage::{Ahead, Risk, Stage};
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::Edges;
use crate::solve::graph::Node;

/// A node with more edges is a hub that touches much of the board. It is never at risk, and to look
/// at all its neighbours would be dear.
const MAX_LOCAL_DEGREE: u32 = 64;

/// The stages of a sweep, unless the board is too broad for one.
pub fn plan(edges: &Edges, budget: &Budget) -> Result<Option<Vec<Stage>>, GaveUp> {
    let Some(order) = order(edges, budget)? else { return Ok(None) };
    budget.spend(30 * order.len())?;
    let mut planner = Planner {
        edges,
        slots: vec![None; edges.free.table_len()],
        is_passed: vec![false; edges.free.table_len()],
        unused_slots: (0..SLOTS as Slot).rev().collect(),
        untouched_count: order.len(),
    };
    Ok(order.into_iter().map(|node| planner.pass(node)).collect())
}

struct Planner<'a> {
    edges: &'a Edges,
    /// The slot of each node that has been touched.
    slots: Vec<Option<Slot>>,
    is_passed: Vec<bool>,
    unused_slots: Vec<Slot>,
    untouched_count: usize,
}

impl Planner<'_> {
    /// `None` if the slots run out.
    fn pass(&mut self, node: Node) -> Option<Stage> {
        self.is_passed[node as usize] = true;
        let mut entering = Frontier::default();
        for touched in self.edges.free.neighbours(node).chain([node]) {
            if self.slot(touched).is_none() {
                entering = entering.with(self.enter(touched)?);
            }
        }
        let slot = self.slot(node)?;
        let ahead =
            self.ahead(node).filter_map(|node| Some(Ahead { node, slot: self.slot(node)? }));
        let stage = Stage {
            node,
            slot,
            breadth: SLOTS - self.unused_slots.len(),
            entering,
            ahead: ahead.collect(),
            at_risk: self.nearby(node).into_iter().filter_map(|near| self.risk(near)).collect(),
            may_close: self.untouched_count == 0,
        };
        self.unused_slots.push(slot);
        Some(stage)
    }

    /// Gives a node a slot. Both ends of a path of taken edges enter together, as each other's mates.
    fn enter(&mut self, node: Node) -> Option<Frontier> {
        let far_end = self.edges.far_end(node);
        let slot = self.take_slot(node)?;
        let mate = if far_end == node { slot } else { self.take_slot(far_end)? };
        Some(Frontier::default().mated(slot, mate))
    }

    fn take_slot(&mut self, node: Node) -> Option<Slot> {
        let slot = self.unused_slots.pop()?;
        self.slots[node as usize] = Some(slot);
        self.untouched_count -= 1;
        Some(slot)
    }

    fn slot(&self, node: Node) -> Option<Slot> {
        self.slots[node as usize]
    }

    /// The neighbours that have not been passed.
    fn ahead(&self, node: Node) -> impl Iterator<Item = Node> {
        self.edges.free.neighbours(node).filter(|&other| !self.is_passed[other as usize])
    }

    /// The nodes that may lose a neighbour when this one is passed: those ahead, and theirs.
    fn nearby(&self, node: Node) -> Vec<Node> {
        let is_local = |&other: &Node| self.edges.free.degree(other) <= MAX_LOCAL_DEGREE;
        let mut nearby = Vec::new();
        for near in self.ahead(node).filter(is_local) {
            nearby.push(near);
            nearby.extend(self.ahead(near).filter(is_local));
        }
        nearby.sort_unstable();
        nearby.dedup();
        nearby
    }

    fn risk(&self, node: Node) -> Option<Risk> {
        let need = self.edges.need(node);
        let untouched = self.ahead(node).filter(|&other| self.slot(other).is_none()).count();
        if untouched >= need {
            return None;
        }
        Some(Risk {
            slot: self.slot(node).into_iter().collect(),
            outside_need: if self.slot(node).is_none() { need as u8 } else { 0 },
            untouched_neighbours: untouched as u8,
            frontier_neighbours: self.ahead(node).filter_map(|other| self.slot(other)).collect(),
        })
    }
}
