//! The complete search, for any board and any leaper: it finds a tour or proves that there is none.
//!
//! A puzzle becomes a cycle through every node ([`ends`]). Each point of the search takes forced
//! edges ([`Edges`]), narrows the clues ([`steps`]) and the waypoints ([`legs`]), mends a 2-factor ([`cover`]), tries to merge
//! it into a tour ([`cycles`]) and looks for a flaw in the whole ([`structure`]). Only then does it
//! branch on an edge ([`branching`]). If that takes long, other methods take [`turns`] with it.

mod branching;
mod clauses;
mod cover;
mod cycles;
mod ends;
mod enumeration;
mod flow;
mod legs;
mod random;
mod steps;
mod structure;
#[cfg(test)]
mod tests;
mod turns;

use cover::Cover;
use cycles::Cycles;
use ends::Ends;
pub use ends::cases;
pub use enumeration::Enumeration;
use legs::Legs;
pub use random::Random;
use steps::Steps;

use super::edges::{Edges, Halt};
use super::graph::Node;
use super::obstacles::{self, Colours};
use super::{Proof, Stop};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// With more nodes than this, a few re-routes cost less than looking for a flaw in the whole.
const ROOMY: usize = 10_000;
const FIRST_PATIENCE: usize = 30;

/// A state of the search to come back to.
#[derive(Clone, Copy)]
pub struct Mark {
    edges: usize,
    steps: steps::Mark,
}

pub struct Search<'a> {
    budget: &'a Budget,
    ends: Ends,
    edges: Edges,
    steps: Option<Steps>,
    legs: Option<Legs>,
    colours: Option<Colours>,
    cover: Cover,
    cycles: Cycles,
    /// The nodes that need an edge, at the point being examined.
    unfinished: Vec<Node>,
    /// How often each node was in a conflict of late.
    activity: Vec<u32>,
    random: Random,
    /// Tours that do not count as an answer.
    known: Vec<Vec<Node>>,
    /// The conflicts before the first restart.
    patience: usize,
}

impl<'a> Search<'a> {
    /// Sets a puzzle up, unless a cheap proof refutes it. A seed makes its tours irregular.
    pub fn new(puzzle: &Puzzle, seed: Option<u64>, budget: &'a Budget) -> Result<Self, Stop> {
        let (mut graph, mut colours) = obstacles::check(puzzle, budget)?;
        let mut random = Random::new(seed.unwrap_or(0));
        let ends = Ends::join(puzzle, &mut graph, colours.as_mut(), seed.and(Some(&mut random)));
        let ends = ends.ok_or_else(Proof::exhausted)?;
        budget.spend(graph.nodes.len())?;
        let mut edges = Edges::new(graph);
        edges.propagate(budget).map_err(|halt| match halt {
            Halt::Conflict(_) => Stop::from(Proof::exhausted()),
            Halt::GaveUp => Stop::GaveUp,
        })?;
        let steps = (!ends.clues.is_empty()).then(|| Steps::new(&edges, &ends.clues));
        let legs = (!ends.waypoints.is_empty())
            .then(|| Legs::new(&edges, &ends.waypoints, ends.reversible));
        let mut cover = Cover::greedy(&edges, seed.and(Some(&mut random)), budget)?;
        if let Some(colours) = colours.as_ref().filter(|colours| colours.len() > ROOMY) {
            flow::spread(&mut cover, &edges, colours, budget)?;
        }
        let (cycles, unfinished) = Default::default();
        let activity = vec![0; edges.free.table_len()];
        Ok(Self {
            budget,
            ends,
            edges,
            steps,
            legs,
            colours,
            cover,
            cycles,
            unfinished,
            activity,
            random,
            known: Vec::new(),
            patience: FIRST_PATIENCE,
        })
    }

    /// The search with a first tour, unless there is none.
    pub fn solved(
        puzzle: &Puzzle,
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<(Self, Vec<Node>), Stop> {
        if let Some(cases) = cases(puzzle) {
            obstacles::check(puzzle, budget)?;
            // With no step fixed, any tour can be begun at its first waypoint.
            for case in cases.take(if puzzle.anchors().next().is_none() { 1 } else { usize::MAX }) {
                if let Some(found) = Stop::unless_refuted(Self::solved(&case, seed, budget))? {
                    return Ok(found);
                }
            }
            return Err(Proof::exhausted().into());
        }
        let mut search = Self::new(puzzle, seed, budget)?;
        let tour = search.solve()?.ok_or_else(Proof::exhausted)?;
        Ok((search, tour))
    }

    pub fn tours_per_path(&self) -> u64 {
        self.ends.tours_per_path
    }

    /// The edges, if they say all there is to the puzzle. They don't with clues or waypoints.
    pub fn sweepable(&self) -> Option<&Edges> {
        (self.steps.is_none() && self.legs.is_none()).then_some(&self.edges)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            edges: self.edges.mark(),
            steps: self.steps.as_ref().map(Steps::mark).unwrap_or_default(),
        }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.edges.undo(mark.edges);
        self.steps.iter_mut().for_each(|steps| steps.undo(mark.steps));
    }

    /// Commits to a move. `false` means that it leads to no tour, and must be undone.
    pub fn play(&mut self, from: Node, to: Node) -> Result<bool, GaveUp> {
        self.budget.spend(1)?;
        if !self.edges.take(from, to) {
            return Ok(false);
        }
        match self.edges.propagate(self.budget) {
            Ok(()) => Ok(true),
            Err(Halt::Conflict(_)) => Ok(false),
            Err(Halt::GaveUp) => Err(GaveUp),
        }
    }

    /// Whether some tour goes on with this move.
    pub fn leads_on(&mut self, from: Node, to: Node) -> Result<bool, GaveUp> {
        let mark = self.mark();
        let leads_on = self.play(from, to)? && self.solve()?.is_some();
        self.undo(mark);
        Ok(leads_on)
    }

    /// A whole tour with the moves played so far, as indices, or `None` if there is none.
    pub fn solve(&mut self) -> Result<Option<Vec<Node>>, GaveUp> {
        let root = self.mark();
        let path = self.branch_and_restart()?;
        self.undo(root);
        Ok(path.map(|path| self.ends.tour(path)))
    }

    /// Like [`solve`](Self::solve), but none of these.
    pub fn solve_except(&mut self, known: Vec<Vec<Node>>) -> Result<Option<Vec<Node>>, GaveUp> {
        self.known = known;
        self.solve()
    }

    fn admits(&self, path: &[Node]) -> bool {
        self.ends.admits(path)
            && (self.known.is_empty() || !self.known.contains(&self.ends.tour(path.into())))
    }

    /// Draws the conclusions that single nodes allow.
    fn narrow(&mut self) -> Result<(), Halt> {
        let Self { edges, steps, legs, budget, .. } = self;
        edges.propagate(budget)?;
        while steps.as_mut().map_or(Ok(false), |steps| steps.narrow(edges, budget))?
            || legs.as_mut().map_or(Ok(false), |legs| legs.narrow(edges, budget))?
        {
            edges.propagate(budget)?;
        }
        self.unfinished.clear();
        self.unfinished.extend(self.edges.unfinished());
        Ok(self.budget.spend(self.edges.free.nodes.len() / 4 + self.unfinished.len())?)
    }

    /// Draws every conclusion at this point. Returns a path if it comes across one.
    fn examine(&mut self, reroutes: usize) -> Result<Option<Vec<Node>>, Halt> {
        let budget = self.budget;
        loop {
            self.narrow()?;
            self.cover.prune(&self.edges, &self.unfinished);
            let covered = self.cover.complete(&self.edges, &self.unfinished, budget)?;
            let mergeable = covered && self.has_one_gap();
            let early = if self.unfinished.len() > ROOMY { reroutes / 3 } else { 0 };
            if mergeable && let Some(path) = self.merge(early)? {
                return Ok(Some(path));
            }
            if self.unfinished.is_empty() {
                return Err(Halt::Conflict(self.edges.free.source()));
            }
            let Self { edges, unfinished, cover, .. } = self;
            if let Some(colours) = &self.colours
                && structure::settle_rigid_edges(edges, unfinished, cover, colours, budget)?
            {
                continue;
            }
            structure::check_cuts(edges, unfinished, budget)?;
            return Ok(if mergeable && reroutes > 0 { self.merge(reroutes)? } else { None });
        }
    }

    /// A gap in the known steps has an unfinished node with a known step on either side. With two
    /// such nodes, any way through the rest has the right length; with more, only luck would do.
    /// Likewise, luck puts only a few open legs in order.
    fn has_one_gap(&self) -> bool {
        if self.legs.as_ref().is_some_and(|legs| legs.open() > 3) {
            return false;
        }
        let Some(steps) = &self.steps else { return true };
        self.unfinished.iter().filter(|&&node| steps.count(node) == 1).count() <= 2
    }

    /// Tries to make one cycle of the cover, with so many rounds of re-routing.
    fn merge(&mut self, reroutes: usize) -> Result<Option<Vec<Node>>, GaveUp> {
        let Self { edges, unfinished, cover, cycles, random, budget, .. } = self;
        for round in 0..=reroutes {
            if cycles.merge(edges, unfinished, cover, budget)? {
                return Ok(Some(self.path()).filter(|path| self.admits(path)));
            } else if round < reroutes {
                cycles.reroute(edges, cover, random, budget)?;
            }
        }
        Ok(None)
    }

    /// The squares of the cover's one cycle, from the source to the sink.
    fn path(&self) -> Vec<Node> {
        let graph = &self.edges.free;
        let (mut from, mut node) = (graph.sink(), graph.source());
        let next = |_| {
            let taken = self.edges.taken(node).iter().find(|&&other| other != from);
            (from, node) = (node, taken.copied().unwrap_or_else(|| self.cover.onward(node, from)));
            node
        };
        (2..graph.nodes.len()).map(next).collect()
    }
}
