//! The complete search, for any board and any leaper: it finds a tour or proves that there is none.
//!
//! A puzzle becomes a cycle through every node ([`ends`]). Each point of the search takes forced
//! edges ([`Edges`]), narrows the clues ([`steps`]), mends a cycle cover ([`cover`]), tries to merge
//! it into a tour ([`cycles`]) and looks for a flaw in the whole ([`structure`]). Only then does it
//! branch on an edge.

mod cover;
mod cycles;
mod ends;
mod enumeration;
mod random;
mod steps;
mod structure;
#[cfg(test)]
mod tests;

use cover::Cover;
use cycles::Cycles;
use ends::Ends;
pub use enumeration::Enumeration;
use random::Random;
use steps::Steps;

use super::edges::{Edges, Halt};
use super::graph::{Graph, Node};
use super::obstacles::{self, Colours};
use super::sweep::Sweep;
use super::{Budget, GaveUp, Proof, Stop};
use crate::puzzle::Puzzle;

/// The conflicts before the first restart, and the rounds of re-routing before the first branch.
const PATIENCE: usize = 30;
/// With more nodes than this, a few re-routes cost less than looking for a flaw in the whole.
const ROOMY: usize = 10_000;
/// The memory of the sweep that helps a long search.
const SWEEP_BYTES: usize = 8 << 20;

/// A state of the search to come back to.
#[derive(Clone, Copy)]
pub struct Mark {
    edges: usize,
    steps: steps::Mark,
}

/// An edge that was taken on trial, and the state before it.
struct Choice(Mark, Node, Node);

pub struct Search<'a> {
    budget: &'a Budget,
    ends: Ends,
    edges: Edges,
    steps: Option<Steps>,
    colours: Option<Colours>,
    cover: Cover,
    cycles: Cycles,
    /// The nodes that need an edge, at the point being examined.
    unfinished: Vec<Node>,
    /// How often each node was in a conflict.
    blame: Vec<u32>,
    random: Random,
}

impl<'a> Search<'a> {
    /// Sets a puzzle up, unless a cheap proof refutes it. A seed makes its tours irregular.
    pub fn new(puzzle: &Puzzle, seed: Option<u64>, budget: &'a Budget) -> Result<Self, Stop> {
        obstacles::by_arithmetic(puzzle)?;
        let mut graph = Graph::new(puzzle, budget)?;
        let mut colours = obstacles::parts(puzzle, &graph, budget)?;
        obstacles::dead_ends(puzzle, &graph)?;

        let mut random = Random::new(seed.unwrap_or(0));
        let ends = Ends::join(puzzle, &mut graph, colours.as_mut(), seed.and(Some(&mut random)));
        budget.spend(graph.nodes.len())?;
        let mut edges = Edges::new(graph);
        edges.propagate(budget).map_err(|halt| match halt {
            Halt::Conflict(_) => Stop::from(Proof::exhausted()),
            Halt::GaveUp(reason) => reason.into(),
        })?;
        let steps = (!ends.pins.is_empty()).then(|| Steps::new(&edges, &ends.pins));
        let cover = Cover::greedy(&edges, seed.and(Some(&mut random)), budget)?;
        let (cycles, unfinished) = Default::default();
        let blame = vec![0; edges.free.table_len()];
        Ok(Self { budget, ends, edges, steps, colours, cover, cycles, unfinished, blame, random })
    }

    pub fn tours_per_path(&self) -> u64 {
        self.ends.tours_per_path
    }

    /// The edges, if they say all there is to the puzzle. They don't when it has clues.
    pub fn sweepable(&self) -> Option<&Edges> {
        self.steps.is_none().then_some(&self.edges)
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
            Err(Halt::GaveUp(reason)) => Err(reason),
        }
    }

    /// A whole tour with the moves played so far, as indices, or `None` if there is none.
    pub fn solve(&mut self) -> Result<Option<Vec<Node>>, GaveUp> {
        let root = self.mark();
        let path = self.branch_and_restart()?;
        self.undo(root);
        Ok(path.map(|path| self.ends.tour(path)))
    }

    /// Takes an edge; if that fails, drops it. An unlucky early choice could cost for ever, so it
    /// starts again after a number of conflicts. That number grows, which keeps the search complete.
    fn branch_and_restart(&mut self) -> Result<Option<Vec<Node>>, GaveUp> {
        let mut choices: Vec<Choice> = Vec::new();
        let (mut patience, mut conflicts, mut reroutes) = (PATIENCE, 0, PATIENCE);
        let (mut sweep, mut began) = (None, self.budget.spent());
        loop {
            match self.examine(std::mem::take(&mut reroutes)) {
                Ok(Some(path)) => return Ok(Some(path)),
                Ok(None) => choices.push(self.choose()),
                Err(Halt::GaveUp(reason)) => return Err(reason),
                Err(Halt::Conflict(node)) => {
                    self.blame(node);
                    let Some(choice) = choices.pop() else { return Ok(None) };
                    conflicts += 1;
                    let Some(&Choice(root, ..)) = choices.first().filter(|_| conflicts > patience)
                    else {
                        self.reject(choice);
                        continue;
                    };
                    self.undo(root);
                    choices.clear();
                    if patience == PATIENCE {
                        sweep =
                            self.sweepable().and_then(|edges| Sweep::deciding(edges, SWEEP_BYTES));
                    }
                    if self.sweep_refutes(&mut sweep, began)? {
                        return Ok(None);
                    }
                    (patience, conflicts, reroutes) = (patience + patience / 5, 0, patience);
                    began = self.budget.spent();
                }
            }
        }
    }

    /// On a narrow board, branching can meet one flaw again under every choice made elsewhere. A
    /// sweep meets it once, so it gets as much work as the branching has had since `began`.
    fn sweep_refutes(&self, sweep: &mut Option<Sweep>, began: u64) -> Result<bool, GaveUp> {
        let until = 2 * self.budget.spent() - began;
        match sweep.as_mut().map(|sweep| sweep.advance(until, self.budget)) {
            None | Some(Ok(None)) => {}
            Some(Ok(Some(count))) if count.bits() == 0 => return Ok(true),
            Some(Ok(Some(_)) | Err(GaveUp::Memory)) => *sweep = None,
            Some(Err(reason)) => return Err(reason),
        }
        Ok(false)
    }

    /// Draws the conclusions that single nodes allow.
    fn narrow(&mut self) -> Result<(), Halt> {
        self.edges.propagate(self.budget)?;
        while let Some(steps) = &mut self.steps
            && steps.narrow(&mut self.edges, self.budget)?
        {
            self.edges.propagate(self.budget)?;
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

    /// Whether the known steps seem to leave one stretch open. Then a merged cycle can hardly help
    /// obeying the clues, where otherwise it would only by luck.
    fn has_one_gap(&self) -> bool {
        let is_alone = |steps: &Steps| {
            self.unfinished.iter().filter(|&&node| steps.count(node) == 1).nth(2).is_none()
        };
        self.steps.as_ref().is_none_or(is_alone)
    }

    /// Tries to make one cycle of the cover, with so many rounds of re-routing.
    fn merge(&mut self, reroutes: usize) -> Result<Option<Vec<Node>>, GaveUp> {
        let Self { edges, unfinished, cover, cycles, random, budget, .. } = self;
        for round in 0..=reroutes {
            if cycles.merge(edges, unfinished, cover, budget)? {
                let (path, pins) = (self.path(), &self.ends.pins);
                return Ok(pins.iter().all(|&(node, step)| path[step - 1] == node).then_some(path));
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

    /// Takes an edge at the node with the fewest choices for the most blame.
    fn choose(&mut self) -> Choice {
        let Self { edges, steps, blame, random, .. } = self;
        let mut score = |node: Node| {
            let spare = edges.free.degree(node) + 1 - edges.need(node) as u32;
            let choices = spare * steps.as_ref().map_or(1, |steps| steps.count(node));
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

    fn reject(&mut self, Choice(mark, a, b): Choice) {
        self.undo(mark);
        self.edges.discard(a, b);
    }

    fn blame(&mut self, node: Node) {
        self.blame[node as usize] = self.blame[node as usize].saturating_add(1);
    }
}
