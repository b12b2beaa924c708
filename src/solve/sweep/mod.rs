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
use frontier::{Frontier, Slots};
use layer::Layer;
use num_bigint::BigUint;
use plan::{Risk, Stage};

use super::edges::Edges;
use crate::budget::{Budget, GaveUp};

/// The bins that a thread takes between two looks at the budget: some milliseconds' work.
const BINS_AT_ONCE: usize = 64;
/// The rows whose work is far more than starting a thread.
const WORTH_A_THREAD: usize = 4096;

/// How far a sweep has come.
pub enum Progress {
    Going,
    Done(BigUint),
    /// It needs, or is about to need, more memory than it may have.
    Full,
}

pub struct Sweep {
    stages: std::vec::IntoIter<Stage>,
    layer: Layer,
    /// The bytes of each layer so far.
    sizes: Vec<usize>,
    max_bytes: usize,
}

impl Sweep {
    /// `None` if the board is too broad for one.
    pub fn new(edges: &Edges, max_bytes: usize, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        let stages = plan::plan(edges, budget)?;
        Ok(stages.map(|stages| Self {
            stages: stages.into_iter(),
            layer: Layer::first(),
            sizes: Vec::new(),
            max_bytes,
        }))
    }

    /// Goes on until the budget has spent `until`, or to the end, where it knows the count.
    pub fn advance(&mut self, until: u64, budget: &Budget) -> Result<Progress, GaveUp> {
        while budget.spent() < until {
            let Some(stage) = self.stages.next().filter(|_| self.layer.rows > 0) else {
                return Ok(Progress::Done(self.layer.total()));
            };
            if !self.pass(&stage, budget)? {
                return Ok(Progress::Full);
            }
            self.sizes.push(self.layer.bytes());
            if self.is_hopeless(stage.breadth) {
                return Ok(Progress::Full);
            }
        }
        Ok(Progress::Going)
    }

    /// Makes the next layer, unless it does not fit. Bins share nothing, so two threads split a large one.
    fn pass(&mut self, stage: &Stage, budget: &Budget) -> Result<bool, GaveUp> {
        let bystanders = self.stages.as_slice().first().map_or(Slots::NONE, Stage::bystanders);
        let [mut next, mut beside] = [(); 2].map(|()| self.layer.successor(bystanders));
        while self.layer.rows > 0 {
            let share = self.layer.bin_count().div_ceil(2).min(BINS_AT_ONCE);
            let [ours, theirs] = [(); 2].map(|()| self.layer.split_off(share));
            budget.spend((ours.bytes() + theirs.bytes()) / 12)?;
            if theirs.rows < WORTH_A_THREAD {
                [ours, theirs].into_iter().for_each(|sources| next.advance(sources, stage));
            } else {
                std::thread::scope(|scope| {
                    scope.spawn(|| beside.advance(theirs, stage));
                    next.advance(ours, stage);
                });
            }
            if self.layer.bytes() + next.bytes() + beside.bytes() > self.max_bytes {
                return Ok(false);
            }
        }
        next.append(beside);
        self.layer = next;
        Ok(true)
    }

    /// Whether the layers are large, and would outgrow the memory twice over if they went on
    /// growing as they have, with no narrower frontier ahead to stop them.
    fn is_hopeless(&self, breadth: usize) -> bool {
        const SPAN: usize = 5;
        let (&[.., then, _, _, _, _, now], Some(ahead)) =
            (&self.sizes[..], self.stages.as_slice().get(..2 * SPAN))
        else {
            return false;
        };
        self.layer.rows > 1_000_000
            && ahead.iter().all(|stage| stage.breadth + 1 >= breadth)
            && now.saturating_mul(now / then.max(1)) / 2 > self.max_bytes
    }
}

impl Stage {
    /// The slots whose needs it leaves as they are.
    fn bystanders(&self) -> Slots {
        let changed = self.ahead.iter().map(|&(slot, _)| slot).chain([self.slot]);
        Slots::from_iter(changed).others()
    }

    /// Tries every way to give this stage's node the edges that it still needs. Each outcome comes
    /// with the places in `ahead` that those edges lead to.
    #[inline]
    fn outcomes(&self, frontier: Frontier, mut found: impl FnMut(Frontier, [Option<usize>; 2])) {
        let frontier = frontier.with(self.entering);
        let mut keep = |outcome: Frontier, joined| {
            let [open, untouched] = outcome.open();
            let is_safe = |risk: &Risk| {
                let need = risk.first_need
                    + u8::from(risk.slot.meets(open))
                    + u8::from(risk.slot.meets(untouched));
                need <= risk.untouched_neighbours + risk.frontier_neighbours.shared(open)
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
