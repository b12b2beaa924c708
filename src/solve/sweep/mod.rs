//! Counts the cycles through every node without listing them, by frontier-based dynamic
//! programming: a *sweep* along the board.
//!
//! What can still be done ahead of the sweep depends only on how the paths behind it pair up the
//! nodes of its frontier. So it keeps each pairing once, with the number of ways to reach it. The
//! cost is exponential in the board's breadth, but only linear in its length.

mod beam;
mod frontier;
mod layer;
mod order;
mod plan;

pub use beam::{Beam, Found};
use frontier::Frontier;
use layer::Layer;
use num_bigint::BigUint;
use plan::{Risk, Stage};

use super::edges::Edges;
use crate::budget::{Budget, GaveUp};

/// How far a sweep has come.
pub enum Progress {
    Going,
    Done(BigUint),
    /// It needs more memory than it may have.
    Full,
}

pub struct Sweep {
    stages: std::vec::IntoIter<Stage>,
    layer: Layer,
    max_bytes: usize,
}

impl Sweep {
    /// `None` if the board is too broad for one.
    pub fn new(edges: &Edges, max_bytes: usize, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let stages = plan::plan(edges, budget)?;
        Ok(stages.map(|stages| Self {
            stages: stages.into_iter(),
            layer: Layer::first(),
            max_bytes,
        }))
    }

    /// Goes on until the budget has spent `until`, or to the end, where it knows the count.
    pub fn advance(&mut self, until: u64, budget: &Budget) -> Result<Progress, GaveUp> {
        while budget.spent() < until {
            let Some(stage) = self.stages.next().filter(|_| !self.layer.is_empty()) else {
                return Ok(Progress::Done(self.layer.total()));
            };
            let mut next = self.layer.successor(self.max_bytes);
            for (frontier, ways) in self.layer.rows() {
                budget.spend(2 + ways.len() / 4)?;
                let mut fits = true;
                stage.outcomes(frontier, |outcome, _| fits &= next.add(outcome, ways).is_ok());
                if !fits {
                    return Ok(Progress::Full);
                }
            }
            self.layer = next.finish();
        }
        Ok(Progress::Going)
    }
}

impl Stage {
    /// Tries every way to give this stage's node the edges that it still needs. Each outcome comes
    /// with the places in `ahead` that those edges lead to.
    #[inline]
    fn outcomes(&self, frontier: Frontier, mut found: impl FnMut(Frontier, [Option<usize>; 2])) {
        let frontier = frontier.with(self.entering);
        let mut keep = |outcome: Frontier, joined| {
            let is_safe = |risk: &Risk| {
                let need = risk.slot.map_or(risk.first_need, |slot| outcome.need(slot));
                need <= risk.untouched_neighbours + outcome.open_among(risk.frontier_neighbours)
            };
            if self.at_risk.iter().all(is_safe) {
                found(outcome, joined);
            }
        };
        let join = |frontier: Frontier, i: usize| {
            frontier.join(self.slot, self.ahead[i].0, self.may_close)
        };
        let need = frontier.need(self.slot);
        if need == 0 {
            return keep(frontier, [None; 2]);
        }
        for first in 0..self.ahead.len() {
            let Some(once) = join(frontier, first) else { continue };
            if need == 1 {
                keep(once, [Some(first), None]);
                continue;
            }
            for second in 0..first {
                join(once, second)
                    .into_iter()
                    .for_each(|twice| keep(twice, [Some(first), Some(second)]));
            }
        }
    }
}
