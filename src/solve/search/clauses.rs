//! Clues and waypoints as clauses for a SAT solver, with a variable for each step of each square.
//!
//! It is mostly slower than the search. But it learns from each conflict, so it settles the few
//! small puzzles in which the search meets one flaw again and again.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::Search;
use super::turns::{Helper, Turn};
use crate::budget::{Budget, GaveUp};
use crate::solve::Node;

/// With more variables, it would not finish in any case.
const MAX_VARIABLES: usize = 40_000;

pub struct Clauses<'a> {
    solver: Solver<Meter<'a>>,
    /// For each step from 1, the squares that may hold it, each with its variable.
    choices: Vec<Vec<(Node, Lit)>>,
}

/// Charges each decision to the budget, and ends the turn.
struct Meter<'a> {
    budget: &'a Budget,
    each: usize,
    until: u64,
}

impl Callbacks for Meter<'_> {
    fn stop(&self) -> bool {
        self.budget.spend(self.each).is_err() || self.budget.spent() > self.until
    }
}

impl<'a> Clauses<'a> {
    pub fn new(search: &Search<'a>) -> Result<Option<Self>, GaveUp> {
        let Search { edges, steps: Some(steps), budget, .. } = search else { return Ok(None) };
        let (graph, squares) = (&edges.free, edges.free.squares());
        let variables: usize = squares.iter().map(|&node| steps.count(node) as usize).sum();
        if variables > MAX_VARIABLES {
            return Ok(None);
        }
        let meter = Meter { budget, each: 20 + variables / 40, until: 0 };
        let mut clauses = Self {
            solver: Solver::new(SolverOpts::default(), meter),
            choices: vec![Vec::new(); squares.len()],
        };
        let mut held = vec![Vec::new(); graph.table_len()];
        for &node in squares {
            budget.spend(10 * steps.count(node) as usize)?;
            for step in steps.of(node) {
                let here = clauses.variable();
                clauses.choices[step - 1].push((node, here));
                held[node as usize].push((step, here));
            }
            clauses.exactly_one(held[node as usize].iter().map(|&(_, here)| here).collect());
        }
        let at = |node: Node, step| {
            let held = &held[node as usize];
            held.binary_search_by_key(&step, |&(step, _)| step).ok().map(|i| held[i].1)
        };
        for step in 1..=squares.len() {
            let choices = clauses.choices[step - 1].clone();
            budget.spend(20 * choices.len())?;
            clauses.exactly_one(choices.iter().map(|&(_, here)| here).collect());
            for (node, here) in choices {
                let near = || graph.neighbours(node).chain(edges.taken(node).iter().copied());
                for (beside, hub) in [(step - 1, graph.source()), (step + 1, graph.sink())] {
                    let is_end =
                        !(1..=squares.len()).contains(&beside) && near().any(|other| other == hub);
                    if !is_end {
                        clauses.add(near().filter_map(|other| at(other, beside)).chain([!here]));
                    }
                }
                // A taken edge leads to the step before or the step after.
                for &other in edges.taken(node).iter().filter(|&&other| !graph.is_hub(other)) {
                    clauses.add(
                        [at(other, step - 1), at(other, step + 1), Some(!here)]
                            .into_iter()
                            .flatten(),
                    );
                }
            }
        }
        for &[earlier, later] in search.ends.waypoints.array_windows() {
            for &(step, here) in &held[later as usize] {
                let before = held[earlier as usize].iter().take_while(|other| other.0 < step);
                clauses.add(before.map(|other| other.1).chain([!here]));
            }
        }
        Ok(Some(clauses))
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut clause.into_iter().collect());
    }

    /// A long list hands three of its items over to a new one, so its clauses stay few.
    fn exactly_one(&mut self, mut list: Vec<Lit>) {
        self.add(list.iter().copied());
        while list.len() > 1 {
            let mut group = list.split_off(if list.len() > 8 { list.len() - 4 } else { 0 });
            if !list.is_empty() {
                let any = self.variable();
                list.insert(0, any);
                group.push(!any);
                self.add(group.iter().copied());
            }
            for (i, &a) in group.iter().enumerate() {
                group[..i].iter().for_each(|&b| self.add([!a, !b]));
            }
        }
    }
}

impl Helper for Clauses<'_> {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        self.solver.cb_mut().until = until;
        let verdict = self.solver.solve_limited(&[]);
        budget.spend(0)?;
        Ok(if verdict == lbool::TRUE {
            let chosen = self
                .choices
                .iter()
                .flatten()
                .filter(|choice| self.solver.value_lit(choice.1) == lbool::TRUE);
            let (path, variables): (_, Vec<Lit>) = chosen.copied().unzip();
            self.add(variables.into_iter().map(|variable| !variable));
            Turn::Path(path)
        } else if verdict == lbool::FALSE {
            Turn::Refuted
        } else {
            Turn::Going
        })
    }
}
