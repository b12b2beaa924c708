//! A SAT solver that spends a budget, and the kinds of clause that the search gives it.

use batsat::{Callbacks, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::library::budget::{Budget, GaveUp};

/// With more variables than this, a SAT solver is not tried, since it would not finish.
pub const MAX_VARIABLES: usize = 40_000;
/// Up to this many variables, "at most one" is a clause for each pair. A longer list is cut into groups.
const MAX_PAIRWISE: usize = 8;
const GROUP: usize = 4;

pub struct Formula<'a> {
    solver: Solver<Meter<'a>>,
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

impl<'a> Formula<'a> {
    /// Makes a formula with no clauses. It will have about this many `variables`, which sets the cost of a step.
    pub fn new(variables: usize, budget: &'a Budget) -> Self {
        let meter = Meter { budget, work_per_decision: 20 + variables / 14, until: 0 };
        Self { solver: Solver::new(SolverOpts::default(), meter) }
    }

    pub fn new_variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// Adds the clause that at least one literal of `one_of` is true.
    pub fn add_clause(&mut self, one_of: impl IntoIterator<Item = Lit>) {
        self.solver.add_clause_reuse(&mut one_of.into_iter().collect());
    }

    /// Adds the clause that if `condition` is true, so is at least one literal of `one_of`.
    pub fn add_implication(&mut self, condition: Lit, one_of: impl Iterator<Item = Lit>) {
        self.add_clause(one_of.chain([!condition]));
    }

    /// Adds clauses that exactly one of `literals` is true.
    ///
    /// A long list would need too many pairwise clauses. So groups of its variables are each replaced by a
    /// new variable, which is true if one of the group is.
    pub fn exactly_one(&mut self, literals: impl IntoIterator<Item = Lit>) {
        let mut list: Vec<_> = literals.into_iter().collect();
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

    /// Says whether the clauses have a solution, or returns `None` if the budget's work reaches `until` first.
    pub fn solve(&mut self, until: u64) -> Result<Option<bool>, GaveUp> {
        self.solver.cb_mut().until = until;
        let verdict = self.solver.solve_limited(&[]);
        // The meter may have stopped it because the whole budget ran out.
        self.solver.cb_mut().budget.spend(0)?;
        Ok((verdict != lbool::UNDEF).then(|| verdict == lbool::TRUE))
    }

    /// Whether a literal is true in the last solution.
    pub fn is_true(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }
}
