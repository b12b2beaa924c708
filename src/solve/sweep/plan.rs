//! The stages of a sweep, and which slot of the frontier each node has while it is there.

use super::frontier::{Frontier, SLOTS, Slot, Slots};
use super::order::order;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::Edges;
use crate::solve::graph::Node;

/// The sweep's passing of one node.
pub struct Stage {
    pub node: Node,
    pub slot: Slot,
    /// How many slots are in use.
    pub breadth: usize,
    /// The nodes that are touched here for the first time.
    pub entering: Frontier,
    /// Its neighbours that have not been passed.
    pub ahead: Box<[(Slot, Node)]>,
    /// The nodes nearby that this stage could leave with too few neighbours.
    pub at_risk: Box<[Risk]>,
    /// Whether every node has been touched, so that a cycle could hold them all.
    pub may_close: bool,
}

/// A node with under two neighbours beyond the frontier.
pub struct Risk {
    /// Its slot, if it is in the frontier.
    pub slot: Slots,
    /// The edges that it needs if it is not.
    pub first_need: u8,
    pub untouched_neighbours: u8,
    pub frontier_neighbours: Slots,
}

/// The stages of a sweep, unless the board is too broad for one.
pub fn plan(edges: &Edges, budget: &Budget) -> Result<Option<Vec<Stage>>, GaveUp> {
    let Some(order) = order(edges, budget)? else { return Ok(None) };
    budget.spend(30 * order.len())?;
    Ok(stages(edges, &order))
}

fn stages(edges: &Edges, order: &[Node]) -> Option<Vec<Stage>> {
    let graph = &edges.free;
    let mut slots: Vec<Option<Slot>> = vec![None; graph.table_len()];
    let mut passed = vec![false; graph.table_len()];
    let mut unused: Vec<Slot> = (0..SLOTS as Slot).rev().collect();
    let (mut stages, mut untouched) = (Vec::new(), order.len());
    for &node in order {
        passed[node as usize] = true;
        let ahead = |node| graph.neighbours(node).filter(|&other| !passed[other as usize]);
        let mut entering = Frontier::default();
        for touched in ahead(node).chain([node]) {
            if slots[touched as usize].is_none() {
                // Both ends of a path of taken edges enter together, as each other's mates.
                let (far_end, slot) = (edges.far_end(touched), unused.pop()?);
                let mate = if far_end == touched { slot } else { unused.pop()? };
                (slots[touched as usize], slots[far_end as usize]) = (Some(slot), Some(mate));
                entering = entering.mated(slot, mate);
                untouched -= 1 + usize::from(mate != slot);
            }
        }
        let is_local = |&other: &Node| graph.degree(other) <= 64;
        let mut nearby: Vec<_> = ahead(node)
            .filter(is_local)
            .flat_map(|near| ahead(near).chain([near]))
            .filter(is_local)
            .collect();
        nearby.sort_unstable();
        nearby.dedup();
        let risk = |near: Node| {
            let untouched = ahead(near).filter(|&other| slots[other as usize].is_none()).count();
            (untouched < edges.need(near)).then(|| Risk {
                slot: slots[near as usize].into_iter().collect(),
                first_need: if slots[near as usize].is_none() { edges.need(near) as u8 } else { 0 },
                untouched_neighbours: untouched as u8,
                frontier_neighbours: ahead(near)
                    .filter_map(|other| slots[other as usize])
                    .collect(),
            })
        };
        let (slot, at_risk) =
            (slots[node as usize]?, nearby.into_iter().filter_map(risk).collect());
        let ahead = ahead(node).filter_map(|other| Some((slots[other as usize]?, other))).collect();
        stages.push(Stage {
            node,
            slot,
            breadth: SLOTS - unused.len(),
            entering,
            ahead,
            at_risk,
            may_close: untouched == 0,
        });
        unused.push(slot);
    }
    Some(stages)
}
