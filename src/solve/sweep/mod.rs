//! Counts the cycles through every node without listing them, by frontier-based dynamic
//! programming: a *sweep* along the board.
//!
//! What can still be done ahead of the sweep depends only on how the paths behind it pair up the
//! nodes of its frontier. So it keeps each pairing once, with the number of ways to reach it. The
//! cost is exponential in the board's breadth, but only linear in its length.

mod frontier;
mod layer;
mod plan;

use frontier::Frontier;
use layer::{Full, Layer};
use num_bigint::BigUint;
use plan::{Risk, Stage};

use super::edges::Edges;
use super::{Budget, GaveUp};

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
    /// A sweep that counts. `None` if the board is too broad for one.
    pub fn counting(edges: &Edges, max_bytes: usize) -> Option<Self> {
        Some(Self { stages: plan::plan(edges)?.into_iter(), layer: Layer::first(1), max_bytes })
    }

    /// A sweep that only tells 0 from more, which it reports as 1.
    pub fn deciding(edges: &Edges, max_bytes: usize) -> Option<Self> {
        Some(Self { layer: Layer::first(0), ..Self::counting(edges, max_bytes)? })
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
                if stage.outcomes(frontier, |outcome| next.add(outcome, ways)).is_err() {
                    return Ok(Progress::Full);
                }
            }
            self.layer = next.finish();
        }
        Ok(Progress::Going)
    }
}

impl Stage {
    /// Tries every way to give this stage's node the edges that it still needs.
    #[inline]
    fn outcomes(
        &self,
        frontier: Frontier,
        mut found: impl FnMut(Frontier) -> Result<(), Full>,
    ) -> Result<(), Full> {
        let frontier = frontier.with(self.entering);
        let mut keep = |outcome: Frontier| {
            let is_safe = |risk: &Risk| {
                let need = risk.slot.map_or(risk.first_need, |slot| outcome.need(slot));
                need <= risk.untouched_neighbours + outcome.open_among(risk.frontier_neighbours)
            };
            if self.at_risk.iter().all(is_safe) { found(outcome) } else { Ok(()) }
        };
        let join = |frontier: Frontier, other| frontier.join(self.slot, other, self.may_close);
        let need = frontier.need(self.slot);
        if need == 0 {
            return keep(frontier);
        }
        for (i, &first) in self.ahead.iter().enumerate() {
            let Some(joined) = join(frontier, first) else { continue };
            if need == 1 {
                keep(joined)?;
            } else {
                self.ahead[..i]
                    .iter()
                    .filter_map(|&second| join(joined, second))
                    .try_for_each(&mut keep)?;
            }
        }
        Ok(())
    }
}
