//! Hopcroft and Tarjan's search for the nodes without which a graph falls apart.

use crate::library::solve::Node;

/// Returns, for each node reachable from `root`, how many more parts the graph would have without that
/// node.
///
/// In a depth-first tree, a branch is cut off with its parent if no edge leads from it past that parent.
pub fn parts_gained_without_each(neighbours: &[Vec<Node>], root: Node) -> Vec<i32> {
    let root = root as usize;
    let mut gained = vec![0; neighbours.len()];
    // Depths count from 1, so that 0 marks a node that has not been met.
    let mut depths = vec![0; neighbours.len()];
    // The least depth that an edge from a node, or from below it, leads to.
    let mut reaches = vec![0; neighbours.len()];
    // Nothing is above the root, so its first branch is no gain.
    gained[root] = -1;
    depths[root] = 1;
    reaches[root] = 1;
    let mut stack = vec![(root, neighbours[root].iter())];
    while let Some(&mut (node, ref mut to_look_at)) = stack.last_mut() {
        if let Some(&other) = to_look_at.next() {
            let other = other as usize;
            if depths[other] == 0 {
                depths[other] = depths[node] + 1;
                reaches[other] = depths[other];
                stack.push((other, neighbours[other].iter()));
            } else {
                reaches[node] = reaches[node].min(depths[other]);
            }
            continue;
        }
        stack.pop();
        if let Some(&(parent, _)) = stack.last() {
            reaches[parent] = reaches[parent].min(reaches[node]);
            if reaches[node] >= depths[parent] {
                gained[parent] += 1;
            }
        }
    }
    gained
}
