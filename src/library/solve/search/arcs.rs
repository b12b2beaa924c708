//! A SAT variable for each move in each direction, an *arc*.
//!
//! The clauses say that a square has one arc in and one out, and a hub one in all. So a solution is a path from
//! one hub to the other, perhaps with cycles beside it.

use batsat::Lit;

use super::formula::Formula;
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;

#[derive(Clone, Copy)]
pub struct Arc {
    pub to: Node,
    pub is_taken: Lit,
}

/// For each node, the arcs out of it.
pub struct Arcs(Vec<Vec<Arc>>);

impl Arcs {
    /// Adds the arcs of the search's edges to `formula`. They lead from the source to the sink, or if the path
    /// `is_reversible`, perhaps the other way.
    pub fn new(formula: &mut Formula, edges: &Edges, is_reversible: bool) -> Self {
        let graph = &edges.free;
        let mut arcs = Self(vec![Vec::new(); graph.table_len()]);
        for &from in &graph.nodes {
            for to in edges.possible_neighbours(from) {
                let joins_the_hubs = graph.is_hub(from) && graph.is_hub(to);
                let runs_backwards = from == graph.sink() || to == graph.source();
                if !joins_the_hubs && (is_reversible || !runs_backwards) {
                    arcs.0[from as usize].push(Arc { to, is_taken: formula.new_variable() });
                }
            }
        }
        for &node in &graph.nodes {
            let outward = arcs.from(node).iter().map(|arc| arc.is_taken);
            let inward =
                edges.possible_neighbours(node).filter_map(|from| arcs.between(from, node));
            if graph.is_hub(node) {
                formula.exactly_one(outward.chain(inward));
                continue;
            }
            formula.exactly_one(outward);
            formula.exactly_one(inward);
            for other in edges.possible_neighbours(node) {
                let both_ways = [arcs.between(node, other), arcs.between(other, node)];
                if edges.taken(node).contains(&other) {
                    formula.add_clause(both_ways.into_iter().flatten());
                }
                if let [Some(there), Some(back)] = both_ways
                    && node < other
                {
                    formula.add_clause([!there, !back]);
                }
            }
        }
        arcs
    }

    pub fn from(&self, node: Node) -> &[Arc] {
        &self.0[node as usize]
    }

    pub fn between(&self, from: Node, to: Node) -> Option<Lit> {
        Some(self.from(from).iter().find(|arc| arc.to == to)?.is_taken)
    }
}
