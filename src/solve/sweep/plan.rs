//! The order of a sweep, and which slot of the frontier each node has while it is there.

use super::frontier::{Frontier, SLOTS, Slot, Slots};
use crate::solve::edges::Edges;
use crate::solve::graph::{Graph, Node};

/// Keeps a plan to a few milliseconds and megabytes. Every board that may be counted fits.
const MAX_STAGES: usize = 10_000;

/// The sweep's passing of one node.
pub struct Stage {
    pub slot: Slot,
    /// The nodes that are touched here for the first time.
    pub entering: Frontier,
    /// Its neighbours that have not been passed.
    pub ahead: Box<[Slot]>,
    /// The nodes nearby that this stage could leave with too few neighbours.
    pub at_risk: Box<[Risk]>,
    /// Whether every node has been touched, so that a cycle could hold them all.
    pub may_close: bool,
}

/// A node with under two neighbours beyond the frontier.
pub struct Risk {
    /// Its slot, if it is in the frontier.
    pub slot: Option<Slot>,
    /// The edges that it needs until then.
    pub first_need: u8,
    pub untouched_neighbours: u8,
    pub frontier_neighbours: Slots,
}

/// The stages by rows or by columns, whichever keeps the frontier smaller.
pub fn plan(edges: &Edges) -> Option<Vec<Stage>> {
    let graph = &edges.free;
    let by_rows: Vec<Node> = edges.unfinished().collect();
    if by_rows.len() > MAX_STAGES {
        return None;
    }
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|&node| (graph.is_hub(node), node % graph.width));
    let plans = [by_rows, by_columns].map(|order| stages(edges, &thrifty(graph, order)));
    plans.into_iter().flatten().min_by_key(|&(cost, _)| cost).map(|(_, stages)| stages)
}

/// Lets a square go ahead of its turn if it touches fewer new nodes. Each node less in the
/// frontier about halves the work.
fn thrifty(graph: &Graph, mut order: Vec<Node>) -> Vec<Node> {
    let mut touched = vec![false; graph.table_len()];
    let around = |node| graph.neighbours(node).chain([node]).map(|near| near as usize);
    let squares = order.partition_point(|&node| !graph.is_hub(node));
    for turn in 0..squares {
        let growth = |&i: &usize| around(order[i]).filter(|&near| !touched[near]).count();
        let best = (turn..squares).take(SLOTS).min_by_key(growth).unwrap_or(turn);
        order[turn..=best].rotate_right(1);
        around(order[turn]).for_each(|near| touched[near] = true);
    }
    order
}

/// The stages in this order and a guess at their cost, unless the slots run out.
fn stages(edges: &Edges, order: &[Node]) -> Option<(u64, Vec<Stage>)> {
    let graph = &edges.free;
    let mut slots: Vec<Option<Slot>> = vec![None; graph.table_len()];
    let mut passed = vec![false; graph.table_len()];
    let mut unused: Vec<Slot> = (0..SLOTS as Slot).rev().collect();
    let (mut stages, mut cost, mut untouched) = (Vec::new(), 0, order.len());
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
                slot: slots[near as usize],
                first_need: edges.need(near) as u8,
                untouched_neighbours: untouched as u8,
                frontier_neighbours: ahead(near)
                    .filter_map(|other| slots[other as usize])
                    .collect(),
            })
        };
        let (slot, at_risk) =
            (slots[node as usize]?, nearby.into_iter().filter_map(risk).collect());
        let ahead = ahead(node).filter_map(|other| slots[other as usize]).collect();
        stages.push(Stage { slot, entering, ahead, at_risk, may_close: untouched == 0 });
        cost += 1 << (SLOTS - unused.len());
        unused.push(slot);
    }
    Some((cost, stages))
}
