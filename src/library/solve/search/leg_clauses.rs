//! Waypoints as clauses for a SAT solver, with [arcs](super::arcs) for the moves.
//!
//! The waypoints cut a tour into *legs*, and each square gets the number of its leg. The clauses say that
//! an arc keeps the number, which rises by one at each waypoint. A
//! solution is a path with the waypoints in order, perhaps with cycles beside it. Each such cycle is then
//! forbidden, and the solver goes on.
//!
//! Many waypoints make many short legs that get in each other's way. The search meets the same few clashes again
//! and again, whereas a SAT solver learns them.

use batsat::Lit;

use super::arcs::{Arc, Arcs};
use super::ends::Ends;
use super::formula::{Formula, MAX_VARIABLES};
use super::helper::{Helper, Turn};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;

pub struct LegClauses<'a> {
    formula: Formula<'a>,
    nodes: Vec<Node>,
    arcs: Arcs,
    /// The source and the sink, which is the highest node.
    hubs: [Node; 2],
}

/// For each leg, a literal that is true if a node is entered on that leg, and one if it is left on it.
#[derive(Clone, Default)]
struct LegsAt {
    entered: Vec<Lit>,
    left: Vec<Lit>,
}

impl<'a> LegClauses<'a> {
    /// Encodes the current state of the search. Returns `None` if that takes over [`MAX_VARIABLES`] variables.
    pub fn new(edges: &Edges, ends: &Ends, budget: &'a Budget) -> Result<Option<Self>, GaveUp> {
        let graph = &edges.free;
        let leg_count = ends.waypoints.len() + 1;
        let arc_count: usize = graph.nodes.iter().map(|&node| graph.degree(node) as usize).sum();
        let variables = graph.nodes.len() * leg_count + arc_count;
        if variables > MAX_VARIABLES {
            return Ok(None);
        }
        budget.spend(10 * arc_count)?;
        let mut formula = Formula::new(variables, budget);
        let arcs = Arcs::new(&mut formula, edges, ends.is_reversible);
        let hubs = [graph.source(), graph.sink()];
        let mut clauses = Self { formula, nodes: graph.nodes.clone(), arcs, hubs };
        let legs = clauses.add_legs(&ends.waypoints);
        for &from in &graph.nodes {
            for &Arc { to, is_taken } in clauses.arcs.from(from) {
                budget.spend(4 * leg_count)?;
                for (&left, &entered) in
                    legs[from as usize].left.iter().zip(&legs[to as usize].entered)
                {
                    clauses.formula.add_clause([!is_taken, !left, entered]);
                    clauses.formula.add_clause([!is_taken, left, !entered]);
                }
            }
        }
        Ok(Some(clauses))
    }

    /// Makes each node's literals of legs. Those of the hubs and the waypoints are constants.
    fn add_legs(&mut self, waypoints: &[Node]) -> Vec<LegsAt> {
        let last = waypoints.len();
        let yes = self.formula.new_variable();
        self.formula.add_clause([yes]);
        let only =
            |leg: usize| (0..=last).map(|each| if each == leg { yes } else { !yes }).collect();
        let mut legs = vec![LegsAt::default(); self.hubs[1] as usize + 1];
        for &node in &self.nodes {
            legs[node as usize] = match waypoints.iter().position(|&waypoint| waypoint == node) {
                Some(place) => LegsAt { entered: only(place), left: only(place + 1) },
                None if self.hubs.contains(&node) => LegsAt { entered: only(last), left: only(0) },
                None => {
                    let literals: Vec<_> =
                        (0..=last).map(|_| self.formula.new_variable()).collect();
                    self.formula.exactly_one(literals.iter().copied());
                    LegsAt { entered: literals.clone(), left: literals }
                }
            };
        }
        legs
    }

    /// Cuts the last solution into its path, from one hub to the other, and its cycles.
    fn pieces(&self) -> Vec<Vec<Node>> {
        let next = |node: Node| {
            Some(self.arcs.from(node).iter().find(|arc| self.formula.is_true(arc.is_taken))?.to)
        };
        let [source, sink] = self.hubs;
        let first_hub = if next(source).is_some() { source } else { sink };
        let mut is_met = vec![false; sink as usize + 1];
        let mut pieces = Vec::new();
        for &first in [first_hub].iter().chain(&self.nodes) {
            let walk = std::iter::successors(Some(first), |&node| next(node));
            let piece: Vec<_> = walk
                .take_while(|&node| !std::mem::replace(&mut is_met[node as usize], true))
                .collect();
            if !piece.is_empty() {
                pieces.push(piece);
            }
        }
        pieces
    }
}

impl Helper for LegClauses<'_> {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        loop {
            match self.formula.solve(until)? {
                None => return Ok(Turn::Going),
                Some(false) => return Ok(Turn::Refuted),
                Some(true) => budget.spend(10 * self.nodes.len())?,
            }
            let mut pieces = self.pieces();
            let mut path = pieces.swap_remove(0);
            if pieces.is_empty() {
                // The path is forbidden, in case the search wants another.
                let arcs =
                    path.array_windows().filter_map(|&[from, to]| self.arcs.between(from, to));
                self.formula.add_clause(Vec::from_iter(arcs.map(|arc| !arc)));
                if path[0] != self.hubs[0] {
                    path.reverse();
                }
                return Ok(Turn::Path(path[1..path.len() - 1].into()));
            }
            for cycle in pieces {
                let arcs = cycle.iter().flat_map(|&node| self.arcs.from(node));
                let ways_out = arcs.filter(|arc| !cycle.contains(&arc.to));
                self.formula.add_clause(ways_out.map(|arc| arc.is_taken));
            }
        }
    }
}
