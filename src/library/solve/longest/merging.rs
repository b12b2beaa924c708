//! Merges the cycles of a 2-matching by *2-opt moves*, which swap an edge of each of two cycles for two
//! edges between them.
//!
//! Only undecided edges are swapped: a *linked* one is in the 2-matching, and a *spare* one is not.

use super::subproblem::{Edge, EdgeState, Subproblem};
use crate::library::solve::Node;
use crate::library::solve::union_find::UnionFind;

/// Merges the matching's cycles where it can, and returns the resulting cycles. Each node must have two
/// edges in the matching, or none.
pub fn merged_cycles(subproblem: &mut Subproblem) -> Vec<Vec<Node>> {
    let network = subproblem.network.clone();
    let mut cycles = UnionFind::new(network.nodes().len());
    for edge in network.all_edges().filter(|&edge| subproblem.is_used(edge)) {
        let [a, b] = network.ends[edge as usize];
        cycles.join(a, b);
    }
    for ac in network.all_edges() {
        let [a, c] = network.ends[ac as usize];
        if subproblem.state(ac) == EdgeState::Spare
            && cycles.root(a) != cycles.root(c)
            && let Some([ab, cd, bd]) = two_opt(subproblem, a, c)
        {
            subproblem.set(ab, EdgeState::Spare);
            subproblem.set(cd, EdgeState::Spare);
            subproblem.set(ac, EdgeState::Linked);
            subproblem.set(bd, EdgeState::Linked);
            cycles.join(a, c);
        }
    }
    let firsts =
        network.nodes().filter(|&node| subproblem.load(node) == 2 && cycles.root(node) == node);
    firsts.filter_map(|first| subproblem.cycle(first, EdgeState::is_used)).collect()
}

/// Finds the other edges of a 2-opt move that links a–c: the links a–b and c–d, and the spare edge b–d.
fn two_opt(subproblem: &Subproblem, a: Node, c: Node) -> Option<[Edge; 3]> {
    for ab in subproblem.exits_in(a, EdgeState::Linked) {
        for cd in subproblem.exits_in(c, EdgeState::Linked) {
            if let Some(bd) = subproblem.exits_in(ab.to, EdgeState::Spare).find(|bd| bd.to == cd.to)
            {
                return Some([ab.edge, cd.edge, bd.edge]);
            }
        }
    }
    None
}
