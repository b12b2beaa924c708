//! Takes an edge; if that fails, drops it.
//!
//! An unlucky early choice could cost for ever, so the search starts again after a number of
//! conflicts. That number grows, which keeps it complete.

use std::ops::ControlFlow::{self, Break, Continue};

use super::turns::Turn;
use super::{Mark, Search};
use crate::budget::GaveUp;
use crate::solve::edges::Halt;
use crate::solve::graph::Node;

/// On a large board, a dive could go on for long without a conflict. So this much work counts as one.
const WORK_A_CONFLICT: u64 = 10_000;
const MAX_REROUTES: usize = 30;

/// A path through all squares, or `None` if it is proved that there is none.
type Answer = Option<Vec<Node>>;

/// An edge that was taken on trial, and the state before it.
pub(super) struct Choice(Mark, Node, Node);

impl Search<'_> {
    pub(super) fn branch_and_restart(&mut self) -> Result<Answer, GaveUp> {
        let (mut patience, mut helpers, mut round) = (self.patience, Vec::new(), 0_u64);
        loop {
            let began = self.budget.spent();
            if let Break(answer) = self.dive(patience, round % 2 == 0)? {
                return Ok(answer);
            }
            let work = self.budget.spent() - began;
            if round == 0 {
                helpers = self.helpers()?;
            }
            for mut helper in std::mem::take(&mut helpers) {
                match helper.turn(self.budget.spent() + work, self.budget)? {
                    Turn::Path(path) if self.admits(&path) => return Ok(Some(path)),
                    Turn::Refuted => return Ok(None),
                    Turn::Going | Turn::Path(_) => helpers.push(helper),
                    Turn::Spent => {}
                }
            }
            patience += (patience / 10).max(1);
            // Old conflicts fade, so that a hard spot that has been passed stops drawing the search.
            self.activity.iter_mut().for_each(|activity| *activity -= *activity / 2);
            round += 1;
        }
    }

    /// Branches until it has the answer, or has met so many conflicts and gone back to its root.
    /// When `mending`, it branches where the cover falls short of a tour, which finds one sooner.
    /// Else it branches where conflicts have been, which refutes sooner.
    pub(super) fn dive(
        &mut self,
        patience: usize,
        mending: bool,
    ) -> Result<ControlFlow<Answer>, GaveUp> {
        let mut choices: Vec<Choice> = Vec::new();
        // Only the root is worth re-routing, and the more so the harder the puzzle has proved.
        let (mut conflicts, mut reroutes) = (0, patience.min(MAX_REROUTES));
        let mut limit = None;
        loop {
            match self.examine(std::mem::take(&mut reroutes)) {
                Ok(Some(path)) => return Ok(Break(Some(path))),
                Ok(None) => {
                    let limit = *limit
                        .get_or_insert(self.budget.spent() + patience as u64 * WORK_A_CONFLICT);
                    if self.budget.spent() > limit {
                        choices.first().into_iter().for_each(|&Choice(root, ..)| self.undo(root));
                        return Ok(Continue(()));
                    }
                    let mend = if mending { self.mend()? } else { None };
                    choices.push(match mend {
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

    /// An edge that joins up waypoints, or completes the cover, or leads out of a stray cycle.
    fn mend(&mut self) -> Result<Option<[Node; 2]>, GaveUp> {
        let is_merged = self.has_one_gap();
        let Self { edges, legs, cover, cycles, unfinished, random, budget, .. } = self;
        if let Some(legs) = legs.as_ref().filter(|legs| legs.open() > 1) {
            return legs.shortest_start(edges, budget);
        }
        Ok(match cover.short(edges, unfinished) {
            Some(node) => random.pick(edges.free.neighbours(node)).map(|other| [node, other]),
            None if is_merged => cycles.way_out(edges, random),
            None => None,
        })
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
