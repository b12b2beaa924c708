//! Takes an edge; if that fails, drops it.
//!
//! An unlucky early choice could cost for ever, so the search starts again after a number of
//! conflicts. That number grows, which keeps it complete.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Mark, Search};
use crate::solve::GaveUp;
use crate::solve::edges::Halt;
use crate::solve::graph::Node;
use crate::solve::sweep::{Progress, Sweep};

/// The memory of the sweep that helps a long search.
const SWEEP_BYTES: usize = 8 << 20;

/// A path through all squares, or `None` if it is proved that there is none.
type Answer = Option<Vec<Node>>;

/// An edge that was taken on trial, and the state before it.
pub(super) struct Choice(Mark, Node, Node);

impl Search<'_> {
    pub(super) fn branch_and_restart(&mut self) -> Result<Answer, GaveUp> {
        let (mut patience, mut sweep) = (self.patience, None);
        for round in 0_u64.. {
            let began = self.budget.spent();
            if let Break(answer) = self.dive(patience, round % 2 == 0)? {
                return Ok(answer);
            }
            if round == 0 {
                sweep = self.sweepable().and_then(|edges| Sweep::deciding(edges, SWEEP_BYTES));
            }
            if self.sweep_refutes(&mut sweep, self.budget.spent() - began)? {
                break;
            }
            patience += (patience / 10).max(1);
            // Old conflicts fade, so that a hard spot that has been passed stops drawing the search.
            self.activity.iter_mut().for_each(|activity| *activity -= *activity / 2);
        }
        Ok(None)
    }

    /// Branches until it has the answer, or has met so many conflicts and gone back to its root.
    /// With `routing`, it joins up the waypoints first.
    pub(super) fn dive(
        &mut self,
        patience: usize,
        routing: bool,
    ) -> Result<ControlFlow<Answer>, GaveUp> {
        let mut choices: Vec<Choice> = Vec::new();
        // Only the root is worth re-routing, and the more so the harder the puzzle has proved.
        let (mut conflicts, mut reroutes) = (0, patience);
        loop {
            match self.examine(std::mem::take(&mut reroutes)) {
                Ok(Some(path)) => return Ok(Break(Some(path))),
                Ok(None) => {
                    let legs = self.legs.as_ref().filter(|legs| routing && legs.open() > 1);
                    let edge = legs.map(|legs| legs.shortest_start(&self.edges, self.budget));
                    choices.push(match edge.transpose()?.flatten() {
                        Some(edge) => self.try_edge(edge),
                        None => self.choose(),
                    });
                }
                Err(Halt::GaveUp) => return Err(GaveUp),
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
    pub(super) fn sweep_refutes(
        &self,
        sweep: &mut Option<Sweep>,
        work: u64,
    ) -> Result<bool, GaveUp> {
        match sweep
            .as_mut()
            .map(|sweep| sweep.advance(self.budget.spent() + work, self.budget))
            .transpose()?
        {
            None | Some(Progress::Going) => {}
            Some(Progress::Done(count)) if count.bits() == 0 => return Ok(true),
            Some(Progress::Done(_) | Progress::Full) => *sweep = None,
        }
        Ok(false)
    }

    /// Takes an edge at the node with the fewest choices for the most activity.
    pub(super) fn choose(&mut self) -> Choice {
        let Self { edges, steps, activity, random, .. } = self;
        let mut score = |node: Node| {
            let spare = edges.free.degree(node) + 1 - edges.need(node) as u32;
            let choices = spare * steps.as_ref().map_or(1, |steps| steps.count(node).isqrt());
            let jitter = 8192 + random.below(1024) as u64;
            ((u64::from(choices) * jitter) << 16) / (1 + u64::from(activity[node as usize]))
        };
        let node = self.unfinished.iter().copied().min_by_key(|&node| score(node));
        let node = node.expect("a point with no node left is a tour or a conflict");
        let scarcity = |&other: &Node| (edges.free.degree(other), random.below(1024));
        let other = edges
            .free
            .neighbours(node)
            .min_by_key(scarcity)
            .expect("an unfinished node has a free edge");
        self.try_edge([node, other])
    }

    fn try_edge(&mut self, [a, b]: [Node; 2]) -> Choice {
        let choice = Choice(self.mark(), a, b);
        self.edges.take(a, b);
        choice
    }

    pub(super) fn reject(&mut self, Choice(mark, a, b): Choice) {
        self.undo(mark);
        self.edges.discard(a, b);
    }

    pub(super) fn blame(&mut self, node: Node) {
        self.activity[node as usize] = self.activity[node as usize].saturating_add(1);
    }
}
