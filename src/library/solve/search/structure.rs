//! Two depth-first passes over the whole graph: one decides rigid edges, and the other looks for cuts.
//!
//! A [cover](crate::library::solve::cover) gives every node two edges, in any number of cycles, and its undecided edges are
//! *links*. Each pass keeps its own stack, since recursion could go a million nodes deep.

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::cover::Cover;
use crate::library::solve::edges::{Edges, Halt};
use crate::library::solve::graph::{Graph, Neighbours, Node};

/// The visit number of a node that has not been met. Visits count from 1.
const UNMET: u32 = 0;

/// Decides the *rigid* edges, which are in every cover or in none, and says whether there were any.
///
/// Direct the cover's undecided edges from one colour to the other, and the other free edges the opposite
/// way. Two covers differ by directed cycles of that graph, so an edge between two of its strongly
/// connected components is rigid.
pub fn settle_rigid_edges(
    edges: &mut Edges,
    nodes: &[Node],
    cover: &Cover,
    colours: &[bool],
    budget: &Budget,
) -> Result<bool, GaveUp> {
    let points = |from: Node, to: Node| cover.is_link(from, to) == colours[from as usize];
    let components = strong_components(&edges.free, nodes, points, budget)?;
    if components.count <= 1 {
        return Ok(false);
    }
    budget.spend(nodes.len())?;
    // Each edge comes from both its ends, and `<` keeps one of the two.
    let is_between = |&[a, b]: &[Node; 2]| components.of[a as usize] < components.of[b as usize];
    let rigid: Vec<_> = edges.free.edges_at(nodes.iter().copied()).filter(is_between).collect();
    for &[a, b] in &rigid {
        if cover.is_link(a, b) {
            // This fails if the edge would close a short cycle, and the next cover then finds the conflict.
            edges.take(a, b);
        } else {
            edges.discard(a, b);
        }
    }
    Ok(!rigid.is_empty())
}

struct Components {
    /// A number for each node, which is equal within a component.
    of: Vec<u32>,
    count: u32,
}

/// Finds the strongly connected components by Tarjan's algorithm. An edge leads from `a` to `b` if
/// `points(a, b)`.
fn strong_components(
    graph: &Graph,
    nodes: &[Node],
    points: impl Fn(Node, Node) -> bool,
    budget: &Budget,
) -> Result<Components, GaveUp> {
    struct Visit<'a> {
        node: Node,
        number: u32,
        neighbours: Neighbours<'a>,
    }
    // A node's label is the earliest visit that it is known to reach, until it gets its component's number.
    // Those numbers count down from `u32::MAX`, so an edge into a finished component lowers no label.
    let mut labels = vec![UNMET; graph.table_len()];
    let mut count = 0;
    let mut visits = 0;
    // The nodes that have been met, and have no component yet.
    let mut open = Vec::with_capacity(nodes.len());
    let mut stack = Vec::with_capacity(nodes.len());
    for &root in nodes {
        let mut to_visit = (labels[root as usize] == UNMET).then_some(root);
        loop {
            if let Some(node) = to_visit.take() {
                budget.spend(2)?;
                visits += 1;
                labels[node as usize] = visits;
                open.push(node);
                stack.push(Visit { node, number: visits, neighbours: graph.neighbours(node) });
            }
            let Some(&mut Visit { node, number, ref mut neighbours }) = stack.last_mut() else {
                break;
            };
            for other in neighbours.filter(|&other| points(node, other)) {
                if labels[other as usize] == UNMET {
                    to_visit = Some(other);
                    break;
                }
                labels[node as usize] = labels[node as usize].min(labels[other as usize]);
            }
            if to_visit.is_some() {
                continue;
            }

            stack.pop();
            let earliest = labels[node as usize];
            if earliest == number {
                // It reaches nothing earlier, so it and the open nodes after it are a component.
                while let Some(member) = open.pop() {
                    labels[member as usize] = u32::MAX - count;
                    if member == node {
                        break;
                    }
                }
                count += 1;
            } else if let Some(parent) = stack.last() {
                labels[parent.node as usize] = labels[parent.node as usize].min(earliest);
            }
        }
    }
    Ok(Components { of: labels, count })
}

/// Fails if the graph falls apart, or would without one node or one taken path.
///
/// Removing one stretch from a cycle leaves a path, so a graph with a tour stays connected. This is
/// Hopcroft and Tarjan's search for cut vertices, with each taken path as one vertex.
pub fn check_cuts(edges: &Edges, nodes: &[Node], budget: &Budget) -> Result<(), Halt> {
    struct Visit<'a> {
        node: Node,
        /// The earliest visit that an edge from here, or from below here, leads to.
        earliest: u32,
        neighbours: Neighbours<'a>,
        /// The other end of the node's taken path, until that end's neighbours are visited too.
        far_end: Option<Node>,
    }
    let mut numbers = vec![UNMET; edges.free.table_len()];
    let mut nodes_met = 0;
    let mut stack = Vec::with_capacity(nodes.len());
    let mut to_visit = nodes.last().copied();
    loop {
        if let Some(node) = to_visit.take() {
            budget.spend(2)?;
            let far_end = Some(edges.far_end(node)).filter(|&far_end| far_end != node);
            nodes_met += if far_end.is_some() { 2 } else { 1 };
            numbers[node as usize] = nodes_met;
            numbers[edges.far_end(node) as usize] = nodes_met;
            let neighbours = edges.free.neighbours(node);
            stack.push(Visit { node, earliest: nodes_met, neighbours, far_end });
        }
        let Some(visit) = stack.last_mut() else { return Ok(()) };
        for other in visit.neighbours.by_ref() {
            if numbers[other as usize] == UNMET {
                to_visit = Some(other);
                break;
            }
            visit.earliest = visit.earliest.min(numbers[other as usize]);
        }
        if to_visit.is_some() {
            continue;
        }
        if let Some(far_end) = visit.far_end.take() {
            visit.neighbours = edges.free.neighbours(far_end);
            continue;
        }

        let Visit { node, earliest, .. } = *visit;
        stack.pop();
        match &mut stack[..] {
            // The root's first branch must hold every node. Otherwise the root is a cut vertex, or the
            // graph is disconnected.
            [] | [_] if nodes_met as usize == nodes.len() => return Ok(()),
            // Any other branch must have an edge that leads past its parent.
            [.., _, parent] if earliest < numbers[parent.node as usize] => {
                parent.earliest = parent.earliest.min(earliest);
            }
            _ => return Err(Halt::Conflict(node)),
        }
    }
}
