//! The complete search, for any board and any leaper: it finds a tour or proves that there is none.
//!
//! Each puzzle is first made into one problem ([`ends`]): a cycle through all squares and two extra nodes,
//! the *hubs*, which stand for the tour's ends. The search decides of each edge whether the cycle *takes*
//! or *drops* it; an undecided edge is *free*. At each *point* of the search tree, it draws conclusions:
//!
//! 1. It takes the edges that are forced, and drops those that would close a short cycle ([`Edges`]).
//! 2. It drops the edges that clues ([`steps`]) or waypoints ([`legs`]) rule out.
//! 3. It keeps a set of cycles that [cover](super::cover) all nodes. With none there is no tour, and if they can be
//!    merged into one ([`cycles`]), that is a tour. Most solvable puzzles end here, at the first point.
//! 4. It looks for a flaw in the graph as a whole ([`structure`]).
//!
//! Only then does it try an edge both ways ([`branching`]). No conclusion loses a tour, and both ways
//! are tried, so a search that runs out of points is a proof. If that takes long, other methods take
//! [`turns`] with it.

mod arcs;
mod branching;
mod clauses;
mod cycles;
mod doors;
mod ends;
mod enumeration;
mod formula;
mod helper;
mod leg_clauses;
mod legs;
mod steps;
mod structure;
#[cfg(test)]
mod tests;
mod turns;

use num_bigint::BigUint;

use cycles::Cycles;
use ends::Ends;
pub use ends::split_by_start;
pub use enumeration::{Enumeration, Listed};
use legs::Legs;
use steps::{Steps, StepsMark};

use super::cover::{Cover, MANY_NODES, flow};
use super::edges::{Edges, Halt};
use super::graph::{Graph, Node};
use super::obstacles::{self, Colours};
use super::seam::Seam;
use super::sweep::{Condition, Corner, Plan};
use super::{Proof, Random, Stop};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The number of conflicts before the first restart.
const FIRST_PATIENCE: usize = 30;
/// With more unfinished legs than this, a merged cycle has the waypoints in order too seldom to try
/// merging.
const MAX_LEGS_TO_MERGE: usize = 3;

/// About the work of planning a sweep, for each node.
const PLANNING_WORK_PER_NODE: usize = 100;

/// A state of the search to come back to.
#[derive(Clone, Copy)]
pub struct Mark {
    edges: usize,
    steps: StepsMark,
}

pub struct Search<'a> {
    budget: &'a Budget,
    ends: Ends,
    edges: Edges,
    /// The steps that each square can still hold, if there are clues.
    steps: Option<Steps>,
    /// The stretches between waypoints, if there are waypoints.
    legs: Option<Legs>,
    /// The parity condition on the cycle, if the board is folded.
    seam: Option<Seam>,
    /// Each node's colour, if the graph is two-coloured.
    colours: Option<Colours>,
    cover: Cover,
    /// The [`Edges::mark`] at which the cover was built, until the first point is examined.
    covered_at: Option<usize>,
    cycles: Cycles,
    /// The nodes that need an edge, at the point being examined.
    unfinished: Vec<Node>,
    /// For each node, how many conflicts showed there. The counts are halved at each restart.
    activity: Vec<u32>,
    random: Random,
    /// Tours that do not count as an answer.
    excluded: Vec<Vec<Node>>,
    /// The number of conflicts before the first restart.
    patience: usize,
}

impl<'a> Search<'a> {
    /// Sets a puzzle up, unless a cheap proof refutes it. A seed makes its tours irregular.
    pub fn new(puzzle: &Puzzle, seed: Option<u64>, budget: &'a Budget) -> Result<Self, Stop> {
        let (mut graph, mut colours) = obstacles::check(puzzle, budget)?;
        let mut random = seed.map(Random::new);
        let ends = Ends::join(puzzle, &mut graph, colours.as_mut(), random.as_mut())
            .ok_or_else(Proof::exhausted)?;
        Self::of_graph(graph, colours, ends, random, budget)
    }

    /// Sets up the search of a folded board, whose source and sink must already be joined and coloured.
    /// Only paths that unfold across `seam` are answers.
    pub fn folded(
        graph: Graph,
        colours: Option<Colours>,
        seam: Seam,
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let search = Self::of_graph(graph, colours, Ends::plain(), seed.map(Random::new), budget)?;
        Ok(Self { seam: Some(seam), ..search })
    }

    fn of_graph(
        graph: Graph,
        colours: Option<Colours>,
        ends: Ends,
        mut random: Option<Random>,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        budget.spend(graph.nodes.len())?;
        let mut edges = Edges::new(graph);
        match edges.propagate(budget) {
            Ok(()) => {}
            Err(Halt::Conflict(_)) => return Err(Proof::exhausted().into()),
            Err(Halt::GaveUp) => return Err(Stop::GaveUp),
        }

        let mut cover = Cover::greedy(&edges, random.as_mut(), budget)?;
        if let Some(colours) = &colours
            && colours.len() > MANY_NODES
        {
            flow::spread(&mut cover, &edges, colours, budget)?;
        }
        let has_clues = !ends.clues.is_empty();
        let has_waypoints = !ends.waypoints.is_empty();
        Ok(Self {
            budget,
            steps: has_clues.then(|| Steps::new(&edges, &ends.clues)),
            legs: has_waypoints.then(|| Legs::new(&edges, &ends)),
            seam: None,
            activity: vec![0; edges.free.table_len()],
            covered_at: Some(edges.mark()),
            unfinished: Vec::with_capacity(edges.free.nodes.len()),
            ends,
            edges,
            colours,
            cover,
            cycles: Cycles::default(),
            random: random.unwrap_or_else(|| Random::new(0)),
            excluded: Vec::new(),
            patience: FIRST_PATIENCE,
        })
    }

    /// Sets up a search and solves it. Returns the search with its first tour, or the proof that there is
    /// none.
    pub fn solved(
        puzzle: &Puzzle,
        seed: Option<u64>,
        budget: &'a Budget,
    ) -> Result<(Self, Vec<Node>), Stop> {
        let Some(starts) = split_by_start(puzzle) else {
            let mut search = Self::new(puzzle, seed, budget)?;
            let tour = search.solve()?.ok_or_else(Proof::exhausted)?;
            return Ok((search, tour));
        };
        // If there is a cheap proof for the whole puzzle, it is a better reason than each start's own.
        obstacles::check(puzzle, budget)?;
        // With no step fixed, any tour can be begun at its first waypoint, which is the first start.
        let starts_to_try = if puzzle.anchors().next().is_none() { 1 } else { usize::MAX };
        for start in starts.take(starts_to_try) {
            if let Some(found) = Stop::unless_refuted(Self::solved(&start, seed, budget))? {
                return Ok(found);
            }
        }
        Err(Proof::exhausted().into())
    }

    /// Returns how many of the puzzle's tours each path of this search stands for.
    pub fn tours_per_path(&self) -> u64 {
        self.ends.tours_per_path
    }

    /// Plans a sweep that counts the paths. Returns `None` if there are clues, or the board is too broad.
    pub fn counting_plan(&self) -> Result<Option<Plan>, GaveUp> {
        if self.steps.is_some() {
            return Ok(None);
        }
        // Planning is charged in advance, so that a budget that is too small fails before any work is
        // wasted.
        self.budget.spend(PLANNING_WORK_PER_NODE * self.edges.free.nodes.len())?;
        self.plan(Corner::TopLeft)
    }

    /// Plans a sweep from `corner` that respects the waypoints or the seam, but ignores any clues.
    fn plan(&self, corner: Corner) -> Result<Option<Plan>, GaveUp> {
        let condition = match (&self.legs, &self.seam) {
            (Some(legs), _) => Condition::Waypoints(legs.for_sweep(&self.edges)),
            (None, Some(seam)) => Condition::Seam(seam),
            (None, None) => Condition::None,
        };
        Plan::new(&self.edges, &condition, corner, self.budget)
    }

    pub fn mark(&self) -> Mark {
        Mark {
            edges: self.edges.mark(),
            steps: self.steps.as_ref().map(Steps::mark).unwrap_or_default(),
        }
    }

    pub fn undo(&mut self, mark: Mark) {
        self.edges.undo(mark.edges);
        if let Some(steps) = &mut self.steps {
            steps.undo(mark.steps);
        }
    }

    /// Commits to a move. Returns `false` if that at once leads to a conflict; the caller must then undo
    /// it.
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

    /// Says whether some tour continues with the move `from`–`to`, and leaves the move unplayed.
    pub fn leads_on(&mut self, from: Node, to: Node) -> Result<bool, GaveUp> {
        let mark = self.mark();
        let leads_on = self.play(from, to)? && self.solve()?.is_some();
        self.undo(mark);
        Ok(leads_on)
    }

    /// Returns a whole tour that has the moves played so far, as square indices, or `None` if there is
    /// none.
    pub fn solve(&mut self) -> Result<Option<Vec<Node>>, GaveUp> {
        let root = self.mark();
        let path = self.branch_and_restart()?;
        self.undo(root);
        Ok(path.map(|path| self.ends.tour(path)))
    }

    /// Returns a tour that is not among `tours`, or `None`. They stay excluded for later calls too.
    pub fn solve_except(&mut self, tours: Vec<Vec<Node>>) -> Result<Option<Vec<Node>>, GaveUp> {
        self.excluded = tours;
        self.solve()
    }

    /// Says whether a path through all squares meets the clues, waypoints and seam, and is not excluded.
    fn admits(&self, path: &[Node]) -> bool {
        let unfolds = |seam: &Seam| seam.unfoldings(path, self.edges.free.sink()) > BigUint::ZERO;
        self.ends.admits(path)
            && self.seam.as_ref().is_none_or(unfolds)
            && (self.excluded.is_empty() || !self.excluded.contains(&self.ends.tour(path.into())))
    }

    /// Applies forced edges, clues and waypoints until nothing changes, and then refreshes
    /// `self.unfinished`.
    fn narrow(&mut self) -> Result<(), Halt> {
        self.edges.propagate(self.budget)?;
        while self.drop_edges_against_conditions()? {
            self.edges.propagate(self.budget)?;
        }
        self.unfinished.clear();
        self.unfinished.extend(self.edges.unfinished());
        self.budget.spend(self.edges.free.nodes.len() / 4 + self.unfinished.len())?;
        Ok(())
    }

    /// Drops the edges that the clues rule out, or failing that the waypoints. Says whether it dropped any.
    fn drop_edges_against_conditions(&mut self) -> Result<bool, Halt> {
        if let Some(steps) = &mut self.steps
            && steps.narrow(&mut self.edges, self.budget)?
        {
            return Ok(true);
        }
        match &mut self.legs {
            Some(legs) => legs.narrow(&mut self.edges, self.budget),
            None => Ok(false),
        }
    }

    /// Draws every conclusion from the decisions so far, and returns a complete path if merging the cover's
    /// cycles finds one. Merging may use up to `reroutes` rounds of re-routing.
    fn examine(&mut self, reroutes: usize) -> Result<Option<Vec<Node>>, Halt> {
        loop {
            self.narrow()?;
            if self.covered_at.take() != Some(self.edges.mark()) {
                self.cover.prune(&self.edges, &self.unfinished);
            }
            let is_covered = self.cover.complete(&self.edges, &self.unfinished, self.budget)?;
            let may_merge = is_covered && self.is_worth_merging();
            let early_reroutes = if self.unfinished.len() > MANY_NODES { reroutes / 3 } else { 0 };
            if may_merge && let Some(path) = self.merge(early_reroutes)? {
                return Ok(Some(path));
            }
            if self.unfinished.is_empty() {
                // Every edge is decided, and the cycle was not admitted.
                return Err(Halt::Conflict(self.edges.free.source()));
            }

            let Self { edges, unfinished, cover, budget, .. } = self;
            if let Some(colours) = &self.colours
                && structure::settle_rigid_edges(edges, unfinished, cover, colours, budget)?
            {
                continue;
            }
            structure::check_cuts(edges, unfinished, budget)?;
            if may_merge && reroutes > 0 {
                return Ok(self.merge(reroutes)?);
            }
            return Ok(None);
        }
    }

    /// Says whether a merged cycle, which ignores clues and waypoints, has a fair chance to meet them
    /// anyway.
    ///
    /// Each gap in the known steps lies between two unfinished nodes whose steps are known. With only two
    /// such nodes, any path through the rest has the right length; with more, it would take luck.
    fn is_worth_merging(&self) -> bool {
        if self.legs.as_ref().is_some_and(|legs| legs.open_count() > MAX_LEGS_TO_MERGE) {
            return false;
        }
        let Some(steps) = &self.steps else { return true };
        self.unfinished.iter().filter(|&&node| steps.count(node) == 1).count() <= 2
    }

    /// Tries to merge the cover into one cycle, with up to `reroutes` rounds of re-routing. Returns its
    /// path if that is an answer.
    fn merge(&mut self, reroutes: usize) -> Result<Option<Vec<Node>>, GaveUp> {
        let Self { edges, unfinished, cover, cycles, random, budget, .. } = self;
        for round in 0..=reroutes {
            if cycles.merge(edges, unfinished, cover, budget)? {
                let path = self.path();
                return Ok(self.admits(&path).then_some(path));
            }
            if round < reroutes {
                cycles.reroute(edges, cover, random, budget)?;
            }
        }
        Ok(None)
    }

    /// Returns the squares from the source to the sink. The cover must be a single cycle.
    fn path(&self) -> Vec<Node> {
        let graph = &self.edges.free;
        let mut previous = graph.sink();
        let mut node = graph.source();
        let mut path = vec![0; graph.squares().len()];
        for square in &mut path {
            *square = match self.edges.taken(node).iter().find(|&&other| other != previous) {
                Some(&by_taken_edge) => by_taken_edge,
                None => self.cover.onward(node, previous),
            };
            previous = node;
            node = *square;
        }
        path
    }
}
