//! Clues and waypoints as clauses for a SAT solver, with a variable for each step of each square.
//!
//! The clauses say that squares and steps pair off, and that consecutive steps are neighbours. So their
//! solutions are exactly the paths that are left, and if they have none, there is no tour.
//!
//! The SAT solver is mostly slower than the search. But it learns from each conflict, so it settles the few
//! small puzzles in which the search runs into the same contradiction again and again.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::helper::{Helper, Turn};
use super::steps::Steps;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;
use crate::library::solve::edges::Edges;

/// With more variables than this, the SAT solver is not tried, since it would not finish.
const MAX_VARIABLES: usize = 40_000;
/// Up to this many variables, "at most one" is a clause for each pair. A longer list is cut into groups.
const MAX_PAIRWISE: usize = 8;
const GROUP: usize = 4;

/// A variable, which is true if this square has this step.
#[derive(Clone, Copy)]
struct Placement {
    node: Node,
    step: usize,
    is_made: Lit,
}

pub struct Clauses<'a> {
    solver: Solver<Meter<'a>>,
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

/// Charges each of the solver's decisions to the budget, and stops the solver when its turn is over.
struct Meter<'a> {
    budget: &'a Budget,
    work_per_decision: usize,
    until: u64,
}

impl Callbacks for Meter<'_> {
    fn stop(&self) -> bool {
        self.budget.spend(self.work_per_decision).is_err() || self.budget.spent() > self.until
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
        let meter = Meter { budget, work_per_decision: 20 + variables / 40, until: 0 };
        let mut clauses = Self {
            solver: Solver::new(SolverOpts::default(), meter),
            by_step: vec![Vec::new(); squares.len()],
        };

        let mut by_node = ByNode(vec![Vec::new(); edges.free.table_len()]);
        for &node in squares {
            budget.spend(10 * steps.count(node) as usize)?;
            for step in steps.of(node) {
                let placement = Placement { node, step, is_made: clauses.new_variable() };
                clauses.by_step[step - 1].push(placement);
                by_node.0[node as usize].push(placement);
            }
            clauses.exactly_one(by_node.of(node));
        }
        for placements in clauses.by_step.clone() {
            budget.spend(20 * placements.len())?;
            clauses.exactly_one(&placements);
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
            self.add_implication(is_made, holders);
        }
        for &other in edges.taken(node) {
            if !graph.is_hub(other) {
                let either = [by_node.variable(other, step - 1), by_node.variable(other, step + 1)];
                self.add_implication(is_made, either.into_iter().flatten());
            }
        }
    }

    /// Adds clauses that the `earlier` waypoint has a lower step than the `later` one.
    fn require_order(&mut self, earlier: &[Placement], later: &[Placement]) {
        for placement in later {
            let before = earlier.iter().take_while(|other| other.step < placement.step);
            self.add_implication(placement.is_made, before.map(|other| other.is_made));
        }
    }

    /// Adds clauses that exactly one of `placements` is made.
    ///
    /// A long list would need too many pairwise clauses. So groups of its variables are each replaced by a
    /// new variable, which is true if one of the group is.
    fn exactly_one(&mut self, placements: &[Placement]) {
        let mut list: Vec<_> = placements.iter().map(|placement| placement.is_made).collect();
        self.add_clause(list.iter().copied());
        while list.len() > MAX_PAIRWISE {
            let mut group = list.split_off(list.len() - GROUP);
            let is_in_group = self.new_variable();
            list.insert(0, is_in_group);
            group.push(!is_in_group);
            self.add_clause(group.iter().copied());
            self.at_most_one(&group);
        }
        self.at_most_one(&list);
    }

    fn at_most_one(&mut self, list: &[Lit]) {
        for (i, &a) in list.iter().enumerate() {
            for &b in &list[..i] {
                self.add_clause([!a, !b]);
            }
        }
    }

    /// Adds the clause that if `condition` is true, so is at least one literal of `one_of`.
    fn add_implication(&mut self, condition: Lit, one_of: impl Iterator<Item = Lit>) {
        self.add_clause(one_of.chain([!condition]));
    }

    /// Adds the clause that at least one literal of `one_of` is true.
    fn add_clause(&mut self, one_of: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut one_of.into_iter().collect());
    }

    fn new_variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Returns the solver's solution as a path, and forbids it, in case the search wants another.
    fn take_path(&mut self) -> Vec<Node> {
        let is_made =
            |placement: &&Placement| self.solver.value_lit(placement.is_made) == lbool::TRUE;
        let made: Vec<_> = self.by_step.iter().flatten().filter(is_made).copied().collect();
        self.add_clause(made.iter().map(|placement| !placement.is_made));
        made.iter().map(|placement| placement.node).collect()
    }
}

impl Helper for Clauses<'_> {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        self.solver.cb_mut().until = until;
        let verdict = self.solver.solve_limited(&[]);
        // The meter may have stopped it because the whole budget ran out.
        budget.spend(0)?;
        Ok(if verdict == lbool::TRUE {
            Turn::Path(self.take_path())
        } else if verdict == lbool::FALSE {
            Turn::Refuted
        } else {
            Turn::Going
        })
    }
}
