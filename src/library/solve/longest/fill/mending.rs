//! Pairs off the loose ends of a cover, until each square has two links or none.
//!
//! A square with one link is *loose*, and so is a hub with none. A loose end can move in three ways. Here `=` is
//! a link, `-` is another move, and the loose end goes from `a` to `c`:
//!
//! ```text
//! a - b = c    becomes    a = b - c    which loses nothing;
//! a - c        becomes    a = c        which gains c, if that had no link;
//! a = c        becomes    a - c        which leaves a out.
//! ```
//!
//! When it meets another loose end, both are gone. Steps of the first kind alone make an augmenting path. They
//! are not enough: they keep the loose end's colour, and a narrow arm may let each colour through only one way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::cover::Cover;
use crate::library::solve::graph::{Graph, Node};

/// A search goes this many steps further rather than leave a square out.
const COST_OF_A_SQUARE: u32 = 50;
/// The most nodes that a search reaches, once the work is spent.
const SHORT_REACH: usize = 50;

/// Changes the cover until no square is loose. Once `work` is spent, only near ends are paired off.
pub fn mend(graph: &Graph, cover: &mut Cover, work: u64, budget: &Budget) -> Result<(), GaveUp> {
    let until = budget.spent() + work;
    let arrivals = vec![None; graph.table_len()];
    let mut mender = Mender { graph, cover, arrivals, reached: Vec::new(), budget };
    // The hubs go first, while there are most loose squares for them to meet.
    for mut node in graph.nodes.iter().copied().rev() {
        budget.spend(1)?;
        while mender.is_loose(node) {
            let reach = if budget.spent() < until { usize::MAX } else { SHORT_REACH };
            if let Some(last) = mender.search(node, reach)? {
                mender.follow(last);
            } else if let Some(&next) = mender.cover.links(node).first() {
                // The square is left out, and the loose end tries again from the next.
                mender.cover.unlink(node, next);
                node = next;
            } else {
                break;
            }
        }
    }
    Ok(())
}

struct Mender<'a> {
    graph: &'a Graph,
    cover: &'a mut Cover,
    /// For each node that the last search reached, the step that took the loose end there.
    arrivals: Vec<Option<Step>>,
    /// The nodes that have an entry in `arrivals`.
    reached: Vec<Node>,
    budget: &'a Budget,
}

/// One step of a loose end: `from` is linked to `via`, which is unlinked from `to`. If `via` is one of the other
/// two, that half of the step is left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// The cost of the whole way, up to and with this step.
    cost: u32,
    from: Node,
    via: Node,
    to: Node,
}

impl Mender<'_> {
    fn is_loose(&self, node: Node) -> bool {
        self.cover.lack(self.graph, node) == 1
    }

    /// Finds a cheap way from a loose end to another, by Dijkstra's algorithm, and returns its last step.
    fn search(&mut self, root: Node, reach: usize) -> Result<Option<Step>, GaveUp> {
        for node in self.reached.drain(..) {
            self.arrivals[node as usize] = None;
        }
        let standing = Step { cost: 0, from: root, via: root, to: root };
        let mut waiting = BinaryHeap::from([Reverse(standing)]);
        while let Some(Reverse(step)) = waiting.pop()
            && self.reached.len() < reach
        {
            self.budget.spend(1)?;
            if self.arrival(step.to).is_some() || self.turns_back(step)? {
                continue;
            }
            self.arrivals[step.to as usize] = Some(step);
            self.reached.push(step.to);
            if step.to != root && self.is_loose(step.to) {
                return Ok(Some(step));
            }
            let onward = self.steps_after(step).filter(|next| self.arrival(next.to).is_none());
            waiting.extend(onward.map(Reverse));
        }
        Ok(None)
    }

    fn arrival(&self, node: Node) -> Option<Step> {
        self.arrivals[node as usize]
    }

    /// Iterates over the steps that a loose end can take after `last`.
    fn steps_after(&self, last: Step) -> impl Iterator<Item = Step> {
        let from = last.to;
        let step =
            move |price, via, to| Step { cost: last.cost.saturating_add(price), from, via, to };
        let kept = self.cover.links(from).iter().filter(move |&&to| to != last.via);
        let leaving_out = kept.map(move |&to| step(COST_OF_A_SQUARE, from, to));
        let unlinked =
            self.graph.neighbours(from).filter(move |&via| !self.cover.is_link(from, via));
        let linking = unlinked.flat_map(move |via| {
            let has_room = self.cover.lack(self.graph, via) > 0;
            let freed = self.cover.links(via).iter().copied().filter(move |_| !has_room);
            has_room.then_some(via).into_iter().chain(freed).map(move |to| step(1, via, to))
        });
        leaving_out.chain(linking)
    }

    /// Whether a step links to a node that the loose end has been on, whose links are no longer as they seem.
    fn turns_back(&self, step: Step) -> Result<bool, GaveUp> {
        let Some(visit) = self.arrival(step.via).filter(|_| step.via != step.from) else {
            return Ok(false);
        };
        for earlier in self.way_back(step).take_while(|earlier| earlier.cost >= visit.cost) {
            self.budget.spend(1)?;
            if earlier.from == step.via {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Iterates over `last` and the steps that led to it, backwards.
    fn way_back(&self, last: Step) -> impl Iterator<Item = Step> {
        let steps = std::iter::successors(Some(last), |step| self.arrival(step.from));
        steps.take_while(|step| step.from != step.to)
    }

    /// Takes the steps of the way that ends with `last`.
    fn follow(&mut self, last: Step) {
        let steps: Vec<_> = self.way_back(last).collect();
        for step in steps.iter().filter(|step| step.via != step.to) {
            self.cover.unlink(step.via, step.to);
        }
        for step in steps.iter().filter(|step| step.from != step.via) {
            self.cover.link(step.from, step.via);
        }
    }
}
