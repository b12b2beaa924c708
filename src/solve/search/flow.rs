//! Nearly completes a large two-coloured cover, by push–relabel.
//!
//! Holes leave one region with squares to spare of one colour, and a far one with the other. Each
//! augmenting path between them would flood the board, where here they all share a few floods.

use std::collections::VecDeque;

use super::cover::Cover;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::Edges;
use crate::solve::graph::Node;

/// So few short nodes are left to augmenting paths.
const FEW: usize = 4;
const FAR: u32 = u32::MAX / 2;

/// Moves each lack on a marked node towards a lack on an unmarked one. The hubs stay as they are.
pub fn spread(
    cover: &mut Cover,
    edges: &Edges,
    colours: &[bool],
    budget: &Budget,
) -> Result<(), GaveUp> {
    let graph = &edges.free;
    let short = |cover: &Cover, colour| {
        let squares = graph.squares().iter().copied();
        squares
            .filter(|&node| colours[node as usize] == colour && cover.lack(edges, node) > 0)
            .collect::<VecDeque<_>>()
    };
    let mut left = usize::MAX;
    loop {
        let mut active = short(cover, true);
        if active.len() <= FEW || active.len() >= std::mem::replace(&mut left, active.len()) {
            return Ok(());
        }
        let mut distances = distances(cover, edges, short(cover, false), budget)?;
        // As much work as the flood was; by then the distances are stale.
        for _ in 0..graph.nodes.len() / 8 {
            let Some(node) = active.pop_front() else { break };
            budget.spend(3)?;
            let nearest = |cover: &Cover, node| {
                let others = graph.neighbours(node).filter(|&other| !cover.has(node, other));
                others.map(|other| (distances[other as usize], other)).min().unwrap_or((FAR, node))
            };
            let (..FAR, other) = nearest(cover, node) else { continue };
            if cover.lack(edges, other) == 0 {
                let partners = cover.links(other).iter().filter(|&&partner| !graph.is_hub(partner));
                let Some((onward, freed)) =
                    partners.map(|&partner| (nearest(cover, partner).0, partner)).min()
                else {
                    distances[other as usize] = FAR;
                    active.push_back(node);
                    continue;
                };
                distances[other as usize] = onward.max(distances[other as usize]) + 1;
                active.extend((cover.lack(edges, freed) == 0).then_some(freed));
                cover.unlink(other, freed);
            }
            cover.link(node, other);
            active.extend((cover.lack(edges, node) > 0).then_some(node));
        }
    }
}

/// For each unmarked square, how many pushes lead from it to a short one.
fn distances(
    cover: &Cover,
    edges: &Edges,
    mut queue: VecDeque<Node>,
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let graph = &edges.free;
    let mut distances = vec![FAR; graph.table_len()];
    queue.iter().for_each(|&node| distances[node as usize] = 0);
    while let Some(node) = queue.pop_front() {
        budget.spend(1)?;
        for other in
            graph.neighbours(node).filter(|&other| !cover.has(node, other) && !graph.is_hub(other))
        {
            for &next in cover.links(other) {
                if distances[next as usize] == FAR && !graph.is_hub(next) {
                    distances[next as usize] = distances[node as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    Ok(distances)
}
