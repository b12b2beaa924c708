//! Takes an edge; if that fails, drops it.
//!
//! An unlucky early choice could cost for ever, so the search starts again after a number of
//! conflicts. That number grows, which keeps it complete.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Mark, Search};
use crate::solve::GaveUp;
use crate::solve::edges::Halt;
use crate::solve::graph::Node;
use crate::solve::sweep::Sweep;

/// The conflicts before the first restart.
const FIRST_PATIENCE: usize = 30;
/// The memory of the sweep that helps a long search.
const SWEEP_BYTES: usize = 8 << 20;

/// A path through all squares, or `None` if it is proved that there is none.
type Answer = Option<Vec<Node>>;

/// An edge that was taken on trial, and the state before it.
pub(super) struct Choice(Mark, Node, Node);

impl Search<'_> {
    pub(super) fn branch_and_restart(&mut self) -> Result<Answer, GaveUp> {
        let (mut patience, mut sweep) = (FIRST_PATIENCE, None);
        loop {
            let began = self.budget.spent();
            if let Break(answer) = self.dive(patience)? {
                return Ok(answer);
            }
            let plan = || self.sweepable().and_then(|edges| Sweep::deciding(edges, SWEEP_BYTES));
            if self.sweep_refutes(sweep.get_or_insert_with(plan), self.budget.spent() - began)? {
                return Ok(None);
            }
            patience += patience / 10;
            // Old conflicts fade, so that a hard spot that has been passed stops drawing the search.
            self.blame.iter_mut().for_each(|blame| *blame -= *blame / 2);
        }
    }

    /// Branches until it has the answer, or has met so many conflicts and gone back to its root.
    fn dive(&mut self, patience: usize) -> Result<ControlFlow<Answer>, GaveUp> {
        let mut choices: Vec<Choice> = Vec::new();
        // Only the root is worth re-routing, and the more so the harder the puzzle has proved.
        let (mut conflicts, mut reroutes) = (0, patience);
        loop {
            match self.examine(std::mem::take(&mut reroutes)) {
                Ok(Some(path)) => return Ok(Break(Some(path))),
                Ok(None) => choices.push(self.choose()),
                Err(Halt::GaveUp(reason)) => return Err(reason),
                Err(Halt::Conflict(node)) => {
                    self.blame(node);
                    conflicts += 1;
                    let Some(last) = choices.pop() else { return Ok(Break(None)) };
                    if let Some(&Choice(root, ..)) = choices.first()
                        && conflicts > patience
                    {
                        self.undo(root);
                        return Ok(Continue(()));
                    }
                    self.reject(last);
                }
            }
        }
    }

    /// On a narrow board, branching can meet one flaw again under every choice made elsewhere. A
    /// sweep meets it once, so it gets as much work as the last dive had.
    fn sweep_refutes(&self, sweep: &mut Option<Sweep>, work: u64) -> Result<bool, GaveUp> {
        match sweep.as_mut().map(|sweep| sweep.advance(self.budget.spent() + work, self.budget)) {
            None | Some(Ok(None)) => {}
            Some(Ok(Some(count))) if count.bits() == 0 => return Ok(true),
            Some(Ok(Some(_)) | Err(GaveUp::Memory)) => *sweep = None,
            Some(Err(reason)) => return Err(reason),
        }
        Ok(false)
    }

    /// Takes an edge at the node with the fewest choices for the most blame.
    pub(super) fn choose(&mut self) -> Choice {
        let Self { edges, steps, blame, random, .. } = self;
        let mut score = |node: Node| {
            let spare = edges.free.degree(node) + 1 - edges.need(node) as u32;
            let choices = spare * steps.as_ref().map_or(1, |steps| steps.count(node).isqrt());
            let jitter = 8192 + random.below(1024) as u64;
            ((u64::from(choices) * jitter) << 16) / (1 + u64::from(blame[node as usize]))
        };
        let node = self.unfinished.iter().copied().min_by_key(|&node| score(node)).unwrap_or(0);
        let scarcity = |&other: &Node| (edges.free.degree(other), random.below(1024));
        let other = edges.free.neighbours(node).min_by_key(scarcity).unwrap_or(node);
        let choice = Choice(self.mark(), node, other);
        self.edges.take(node, other);
        choice
    }

    pub(super) fn reject(&mut self, Choice(mark, a, b): Choice) {
        self.undo(mark);
        self.edges.discard(a, b);
    }

    pub(super) fn blame(&mut self, node: Node) {
        self.blame[node as usize] = self.blame[node as usize].saturating_add(1);
    }
}
