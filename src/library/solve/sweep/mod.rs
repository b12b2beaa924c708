//! Counts the cycles through every node without listing them, by frontier-based dynamic
//! programming: a *sweep* along the board.
//!
//! The sweep *passes* the nodes one by one. To pass a node is to give it the edges that it still
//! needs, in every possible way, to neighbours that have not been passed. The edges so far then form
//! paths, whose ends lie among the nodes that have been touched but not passed: the *frontier*.
//!
//! What can still be done depends only on which frontier nodes are full, and on how the paths pair up
//! the others. It does not depend on where those paths ran. So the sweep keeps each pairing once, with
//! the number of ways to reach it. In the code, one pairing is a `Frontier`, the passing of one node is a
//! `Stage`, and all the pairings after a stage are a `Layer`.
//!
//! Take the four nodes `a b c d`, each joined to all the others. `b~c` is a path with those two ends.
//!
//! | Pass | Before | Edges that it takes | After | Ways |
//! |---|---|---|---|---|
//! | `a` | nothing | `ab ac` | `b~c` | 1 |
//! | | | `ab ad` | `b~d` | 1 |
//! | | | `ac ad` | `c~d` | 1 |
//! | `b` | `b~c` | `bd`, since `bc` would close a short cycle | `c~d` | 1 |
//! | | `b~d` | `bc` | `c~d` | 1 |
//! | | `c~d` | `bc bd`, which closes the cycle | all full | 1 |
//! | `c` | `c~d`, in 2 ways | `cd`, which closes the cycle | all full | 2 |
//!
//! That makes 3 cycles. The two ways to `c~d` were carried on as one, and on a real board billions
//! are. The cost is exponential in the board's breadth, but only linear in its length.

mod beam;
mod frontier;
mod group;
mod layer;
mod order;
mod outcomes;
mod plan;
mod stage;
mod waypoints;

use num_bigint::BigUint;

pub use beam::{Beam, BeamProgress};
use layer::Layer;
pub use order::Corner;
use plan::Multiplier;
pub use plan::{Condition, Plan};
use stage::Stage;
pub use waypoints::Stops;

use crate::library::budget::{Budget, GaveUp, Progress};

/// The bytes of rows that go through a stage between two checks of the budget: some tens of milliseconds' work.
const BATCH_BYTES: usize = 12 << 20;
/// How many bytes of rows can be processed for one unit of work.
const BYTES_PER_UNIT: usize = 8;
/// The number of stages over which the layers' growth is measured, to predict running out of memory.
const GROWTH_SPAN: usize = 5;
/// The size that a layer must exceed before its growth is trusted as a prediction.
const MIN_ROWS_TO_JUDGE: usize = 1_000_000;

/// How a turn of a sweep ended.
pub enum SweepProgress {
    Going,
    Done(BigUint),
    /// The sweep needs, or is predicted to need, more memory than it may have.
    OutOfMemory,
}

pub struct Sweep {
    /// The stages that are still to come.
    stages: std::vec::IntoIter<Stage>,
    multiplier: Multiplier,
    layer: Layer,
    /// The bytes of each layer so far.
    sizes: Vec<usize>,
    max_bytes: usize,
}

impl Sweep {
    pub fn new(Plan { firsts, stages, multiplier }: Plan, max_bytes: usize) -> Self {
        Self {
            stages: stages.into_iter().flat_map(Stage::parts).collect::<Vec<_>>().into_iter(),
            multiplier,
            layer: Layer::first(&firsts),
            sizes: Vec::new(),
            max_bytes,
        }
    }

    /// Sweeps until the count is known, memory runs out, or `budget.spent()` reaches `until`.
    pub fn advance(&mut self, until: u64, budget: &Budget) -> Result<SweepProgress, GaveUp> {
        while budget.spent() < until {
            if self.layer.rows == 0 {
                return Ok(SweepProgress::Done(BigUint::ZERO));
            }
            let Some(stage) = self.stages.next() else {
                return Ok(SweepProgress::Done(self.layer.total(&self.multiplier)));
            };
            let Some(next) = self.next_layer(&stage, budget)? else {
                return Ok(SweepProgress::OutOfMemory);
            };
            self.layer = next;
            self.sizes.push(self.layer.bytes);
            if self.is_hopeless(stage.breadth) {
                return Ok(SweepProgress::OutOfMemory);
            }
        }
        Ok(SweepProgress::Going)
    }

    pub fn reached(&self) -> Progress {
        let done = self.sizes.len();
        Progress::Sweep { stage: done, stages: done + self.stages.len(), bytes: self.layer.bytes }
    }

    /// Consumes the current layer to make the next, or returns `None` if that exceeds the memory limit.
    fn next_layer(&mut self, stage: &Stage, budget: &Budget) -> Result<Option<Layer>, GaveUp> {
        self.layer.sort_into_bins(stage);
        let mut next = Layer::default();
        while self.layer.rows > 0 {
            let batch = self.layer.take(BATCH_BYTES, stage);
            budget.spend(batch.bytes / BYTES_PER_UNIT)?;
            let held = self.layer.bytes + batch.bytes;
            let room = self.max_bytes.saturating_sub(held + next.bytes);
            next.add_outcomes(&batch, stage, room, || budget.threads());
            if held + next.bytes > self.max_bytes {
                return Ok(None);
            }
        }
        Ok(Some(next))
    }

    /// Predicts running out of memory: the layer is large, its recent growth would take it past twice the
    /// limit, and the frontier does not narrow in the stages just ahead.
    fn is_hopeless(&self, breadth: usize) -> bool {
        let ahead = self.stages.as_slice();
        if self.layer.rows <= MIN_ROWS_TO_JUDGE
            || self.sizes.len() <= GROWTH_SPAN
            || ahead.len() < 2 * GROWTH_SPAN
        {
            return false;
        }
        let stays_broad = ahead[..2 * GROWTH_SPAN].iter().all(|stage| stage.breadth + 1 >= breadth);
        let now = self.layer.bytes;
        let growth = now / self.sizes[self.sizes.len() - 1 - GROWTH_SPAN].max(1);
        stays_broad && now.saturating_mul(growth) / 2 > self.max_bytes
    }
}
