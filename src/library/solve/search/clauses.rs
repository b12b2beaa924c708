//! Clues and waypoints as clauses for a SAT solver, with a variable for each step of each square.
//!
//! The clauses say that squares and steps pair off, and that consecutive steps are neighbours. So their
//! solutions are exactly the paths that are left, and if they have none, there is no tour.
//!
//! The SAT solver is mostly slower than the search. But it learns from each conflict, so it settles the few
//! small puzzles in which the search runs into the same contradiction again and again.

use batsat::Lit;

use super::formula::{Formula, MAX_VARIABLES};
use super::helper::{Helper, Turn};
use super::steps::Steps;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;

/// A variable, which is true if this square has this step.
#[derive(Clone, Copy)]
struct Placement {
    node: Node,
    step: usize,
    is_made: Lit,
}

pub struct Clauses<'a> {
    formula: Formula<'a>,
    /// For each step from 1, the squares that may hold it.
    by_step: Vec<Vec<Placement>>,
}

/// For each node, the steps that it may hold, in rising order.
struct ByNode(Vec<Vec<Placement>>);

impl ByNode {
    fn of(&self, node: Node) -> &[Placement] {
        &self.0[node as usize]
    }

    fn variable(&self, node: Node, step: usize) -> Option<Lit> {
        let place = self.of(node).binary_search_by_key(&step, |placement| placement.step).ok()?;
        Some(self.of(node)[place].is_made)
    }
}

impl<'a> Clauses<'a> {
    /// Encodes the current state of the search. Returns `None` if that takes over [`MAX_VARIABLES`]
    /// variables.
    pub fn new(
        edges: &Edges,
        steps: &Steps,
        waypoints: &[Node],
        budget: &'a Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let squares = edges.free.squares();
        let variables: usize = squares.iter().map(|&node| steps.count(node) as usize).sum();
        if variables > MAX_VARIABLES {
            return Ok(None);
        }
        let mut clauses = Self {
            formula: Formula::new(variables, budget),
            by_step: vec![Vec::new(); squares.len()],
        };

        let mut by_node = ByNode(vec![Vec::new(); edges.free.table_len()]);
        for &node in squares {
            budget.spend(10 * steps.count(node) as usize)?;
            for step in steps.of(node) {
                let placement = Placement { node, step, is_made: clauses.formula.new_variable() };
                clauses.by_step[step - 1].push(placement);
                by_node.0[node as usize].push(placement);
            }
            clauses.formula.exactly_one(by_node.of(node).iter().map(|placement| placement.is_made));
        }
        for placements in clauses.by_step.clone() {
            budget.spend(20 * placements.len())?;
            clauses.formula.exactly_one(placements.iter().map(|placement| placement.is_made));
            for placement in placements {
                clauses.require_neighbours(placement, edges, &by_node);
            }
        }
        for &[earlier, later] in waypoints.array_windows() {
            clauses.require_order(by_node.of(earlier), by_node.of(later));
        }
        Ok(Some(clauses))
    }

    /// Adds clauses for one placement: some neighbour holds the step before, some neighbour holds the step
    /// after, and each neighbour by a taken edge holds one of those two steps.
    fn require_neighbours(&mut self, placement: Placement, edges: &Edges, by_node: &ByNode) {
        let Placement { node, step, is_made } = placement;
        let graph = &edges.free;
        for (beside, hub) in [(step - 1, graph.source()), (step + 1, graph.sink())] {
            let is_hubs_step = !(1..=self.by_step.len()).contains(&beside);
            if is_hubs_step && edges.possible_neighbours(node).any(|other| other == hub) {
                continue;
            }
            let holders =
                edges.possible_neighbours(node).filter_map(|other| by_node.variable(other, beside));
            self.formula.add_implication(is_made, holders);
        }
        for &other in edges.taken(node) {
            if !graph.is_hub(other) {
                let either = [by_node.variable(other, step - 1), by_node.variable(other, step + 1)];
                self.formula.add_implication(is_made, either.into_iter().flatten());
            }
        }
    }

    /// Adds clauses that the `earlier` waypoint has a lower step than the `later` one.
    fn require_order(&mut self, earlier: &[Placement], later: &[Placement]) {
        for placement in later {
            let before = earlier.iter().take_while(|other| other.step < placement.step);
            self.formula.add_implication(placement.is_made, before.map(|other| other.is_made));
        }
    }

    /// Returns the solver's solution as a path, and forbids it, in case the search wants another.
    fn take_path(&mut self) -> Vec<Node> {
        let is_made = |placement: &&Placement| self.formula.is_true(placement.is_made);
        let made: Vec<_> = self.by_step.iter().flatten().filter(is_made).copied().collect();
        self.formula.add_clause(made.iter().map(|placement| !placement.is_made));
        made.iter().map(|placement| placement.node).collect()
    }
}

impl Helper for Clauses<'_> {
    fn turn(&mut self, until: u64, _: &Budget) -> Result<Turn, GaveUp> {
        Ok(match self.formula.solve(until)? {
            Some(true) => Turn::Path(self.take_path()),
            Some(false) => Turn::Refuted,
            None => Turn::Going,
        })
    }
}
