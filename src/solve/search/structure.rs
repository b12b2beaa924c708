//! Two depth-first passes that see what no single node shows. Each keeps its own stack, since a
//! board can be a million nodes deep.

use super::cover::Cover;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::{Edges, Halt};
use crate::solve::graph::Node;

/// Decides the edges that are in every cover or in none, and says whether there were any.
///
/// Point links from one colour to the other, and the other free edges back. Two covers differ by
/// directed cycles of that graph, so an edge between its strongly connected components never
/// changes sides. The components are found by Tarjan's method.
pub fn settle_rigid_edges(
    edges: &mut Edges,
    nodes: &[Node],
    cover: &Cover,
    colours: &[bool],
    budget: &Budget,
) -> Result<bool, GaveUp> {
    let free = &edges.free;
    let leaves = |from: Node, to: Node| cover.has(from, to) == colours[from as usize];
    // 0 until a node is met; then the earliest visit it reaches; then its component, from the top.
    let mut ranks = vec![0_u32; free.table_len()];
    let (mut visits, mut component) = (0, u32::MAX);
    let (mut open, mut stack) = (Vec::with_capacity(nodes.len()), Vec::with_capacity(nodes.len()));
    for &root in nodes {
        let mut next = Some(root).filter(|&root| ranks[root as usize] == 0);
        loop {
            if let Some(node) = next.take() {
                budget.spend(2)?;
                visits += 1;
                ranks[node as usize] = visits;
                open.push(node);
                stack.push((node, visits, free.neighbours(node)));
            }
            let Some((node, visit, neighbours)) = stack.last_mut() else { break };
            let (node, visit) = (*node, *visit);
            for other in neighbours.filter(|&other| leaves(node, other)) {
                if ranks[other as usize] == 0 {
                    next = Some(other);
                    break;
                }
                ranks[node as usize] = ranks[node as usize].min(ranks[other as usize]);
            }
            if next.is_some() {
                continue;
            }
            stack.pop();
            let rank = ranks[node as usize];
            if rank == visit {
                let first = open
                    .iter()
                    .rposition(|&other| other == node)
                    .expect("a node is open until its component is found");
                open.drain(first..).for_each(|member| ranks[member as usize] = component);
                component -= 1;
            } else if let Some(&(parent, ..)) = stack.last() {
                ranks[parent as usize] = ranks[parent as usize].min(rank);
            }
        }
    }
    if component >= u32::MAX - 1 {
        return Ok(false);
    }
    budget.spend(nodes.len())?;
    let pairs = nodes.iter().flat_map(|&a| free.neighbours(a).map(move |b| (a, b)));
    let rigid: Vec<_> = pairs.filter(|&(a, b)| ranks[a as usize] < ranks[b as usize]).collect();
    // A link that can't be taken would close a short cycle; the next cover then fails.
    for &(a, b) in &rigid {
        _ = if cover.has(a, b) { edges.take(a, b) } else { edges.discard(a, b) };
    }
    Ok(!rigid.is_empty())
}

/// Fails if the graph falls apart, or would without one node or one taken path.
///
/// What is left of a cycle without a stretch of it is a path, and so in one piece. This is
/// Hopcroft and Tarjan's search for cut vertices, with each taken path as one vertex.
pub fn check_cuts(edges: &Edges, nodes: &[Node], budget: &Budget) -> Result<(), Halt> {
    struct Visit<I> {
        node: Node,
        /// The earliest visit that an edge from here, or from below here, leads to.
        lowest: u32,
        /// The far end of its taken path has neighbours that are still to come.
        has_other_end: bool,
        neighbours: I,
    }
    let mut numbers = vec![0_u32; edges.free.table_len()];
    let mut stack = Vec::with_capacity(nodes.len());
    let (mut next, mut met) = (nodes.last().copied(), 0);
    loop {
        if let Some(node) = next.take() {
            budget.spend(2)?;
            let far_end = edges.far_end(node);
            met += 1 + u32::from(far_end != node);
            (numbers[node as usize], numbers[far_end as usize]) = (met, met);
            let (has_other_end, neighbours) = (far_end != node, edges.free.neighbours(node));
            stack.push(Visit { node, lowest: met, has_other_end, neighbours });
        }
        let Some(Visit { node, lowest, has_other_end, neighbours }) = stack.last_mut() else {
            return Ok(());
        };
        next = neighbours.find(|&other| {
            let number = numbers[other as usize];
            *lowest = if number == 0 { *lowest } else { number.min(*lowest) };
            number == 0
        });
        if next.is_some() {
            continue;
        } else if std::mem::take(has_other_end) {
            *neighbours = edges.free.neighbours(edges.far_end(*node));
            continue;
        }
        let (node, lowest) = (*node, *lowest);
        stack.pop();
        match &mut stack[..] {
            // All else must hang from the root by one branch.
            [] | [_] if met as usize == nodes.len() => return Ok(()),
            [.., _, parent] if lowest < numbers[parent.node as usize] => {
                parent.lowest = parent.lowest.min(lowest);
            }
            _ => return Err(Halt::Conflict(node)),
        }
    }
}
