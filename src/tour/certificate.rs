//! Checks a certificate that a puzzle has no tour. `docs/proofs.md` defines the format.
//!
//! It shares nothing with the prover but the board, and uses only whole numbers.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use super::{Fault, FaultKind};
use crate::board::Square;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// The largest weight, either way.
pub const MAX_WEIGHT: i32 = 1_000_000;

/// A node of a puzzle's graph. A tour is a path from `Start` to `End` through all squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Vertex {
    /// Joined to each square that may come first.
    Start,
    /// Joined to each square that may come last.
    End,
    /// An open square.
    #[serde(untagged)]
    Square(Square),
}

/// One step of a certificate. It deals with the next case that forced moves leave open.
///
/// With serde, a list of them is the service's `proof`. Loading checks their form, and
/// [`check_proof`](crate::check_proof) whether they prove anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofStep {
    /// Makes two cases of an undecided edge: first with it taken, then with it dropped.
    Split([Vertex; 2]),
    /// Closes a case: under these weights, even its cheapest spanning tree costs more than a tour.
    Weights {
        /// Row by row, with `None` on blocked squares.
        squares: Vec<Vec<Option<i32>>>,
        /// The weight of [`Vertex::Start`].
        start: i32,
        /// The weight of [`Vertex::End`].
        end: i32,
    },
}

/// The first thing that is wrong with a certificate, if anything is. It takes the steps one at a
/// time, so they need not all be in memory.
pub fn check(
    puzzle: &Puzzle,
    steps: impl IntoIterator<Item: Borrow<ProofStep>>,
    budget: &Budget,
) -> Result<Option<Fault>, GaveUp> {
    let (graph, first) = Graph::new(puzzle);
    let mut cases =
        Cases { decided_at: vec![None; first.len()], current: first, splits: Vec::new() };
    let mut steps = steps.into_iter();
    let mut number = 0;
    let fault = |number: u64, what: &str| {
        let detail = format!("Step {number} of the proof {what}.").into();
        Ok(Some(Fault { kind: FaultKind::BadProof, detail, step: Some(number), square: None }))
    };
    loop {
        if graph.survives_forced_moves(&mut cases.current, budget)? {
            number += 1;
            let Some(step) = steps.next() else {
                return fault(number, "is missing: a case is still open");
            };
            match step.borrow() {
                &ProofStep::Split(ends) => {
                    let Some(edge) = graph.edge(ends).filter(|&edge| cases.current[edge].is_none())
                    else {
                        return fault(number, "splits on no undecided edge");
                    };
                    cases.split(edge);
                    continue;
                }
                ProofStep::Weights { squares, start, end } => {
                    let Some(weights) = graph.weights(squares, *start, *end) else {
                        return fault(number, "has no weight for an open square");
                    };
                    if !graph.every_tree_costs_more(&cases.current, &weights) {
                        return fault(
                            number,
                            "proves nothing: some tree costs no more than a tour",
                        );
                    }
                }
            }
        }
        if !cases.go_to_next() {
            return if steps.next().is_some() {
                fault(number + 1, "is left over")
            } else {
                Ok(None)
            };
        }
    }
}

/// The case at hand, and the way back to those that wait. A copy of each could take gigabytes.
struct Cases {
    current: Case,
    /// The edges that have been taken by a split, and are still to be dropped.
    splits: Vec<usize>,
    /// For an edge that was decided before the last split, how many splits were then waiting.
    decided_at: Vec<Option<usize>>,
}

impl Cases {
    fn split(&mut self, edge: usize) {
        for (state, decided_at) in self.current.iter().zip(&mut self.decided_at) {
            if state.is_some() {
                decided_at.get_or_insert(self.splits.len());
            }
        }
        self.splits.push(edge);
        self.current[edge] = Some(true);
    }

    /// Takes back all that was decided since the last split, and drops its edge. Says if there was one.
    fn go_to_next(&mut self) -> bool {
        let Some(edge) = self.splits.pop() else { return false };
        for (state, decided_at) in self.current.iter_mut().zip(&mut self.decided_at) {
            if decided_at.is_none_or(|splits| splits > self.splits.len()) {
                *state = None;
                *decided_at = None;
            }
        }
        self.current[edge] = Some(false);
        true
    }
}

/// For each edge, whether it is taken; `None` while it is undecided.
type Case = Vec<Option<bool>>;

struct Graph {
    /// The squares, then the start and the end.
    nodes: Vec<Vertex>,
    edges: Vec<[usize; 2]>,
    /// Each node's edges.
    around: Vec<Vec<usize>>,
}

impl Graph {
    fn new(puzzle: &Puzzle) -> (Self, Case) {
        // To leave out a condition is safe: what has no tour without it has none with it.
        let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
        let (squares, near) = board.adjacency(board.moves());
        let place = |square| squares.iter().position(|&other| other == square);
        let choices = |given: Option<Square>| {
            given.and_then(place).map_or_else(|| (0..squares.len()).collect(), |i| vec![i])
        };
        let (mut firsts, mut lasts) = (choices(puzzle.first()), choices(puzzle.last()));
        if *closed && puzzle.first().is_none() && puzzle.last().is_some() {
            firsts.clone_from(&near[lasts[0]]);
        } else if *closed {
            firsts.truncate(1);
            lasts.retain(|last| near[firsts[0]].contains(last));
        }
        lasts.retain(|_| !closed || squares.len() > 2);

        let moves = near.iter().enumerate().flat_map(|(a, near)| near.iter().map(move |&b| [a, b]));
        let mut edges: Vec<_> = moves.filter(|[a, b]| a < b).collect();
        edges.extend(firsts.into_iter().map(|first| [first, squares.len()]));
        edges.extend(lasts.into_iter().map(|last| [last, squares.len() + 1]));
        let mut around = vec![Vec::new(); squares.len() + 2];
        edges.iter().enumerate().for_each(|(e, ends)| ends.iter().for_each(|&n| around[n].push(e)));
        let mut case = vec![None; edges.len()];
        for &[a, b] in Vec::from_iter(prefix.iter().copied().filter_map(place)).array_windows() {
            around[a]
                .iter()
                .filter(|&&e| edges[e].contains(&b))
                .for_each(|&e| case[e] = Some(true));
        }
        let nodes = squares.iter().copied().map(Vertex::Square).chain([Vertex::Start, Vertex::End]);
        (Self { nodes: nodes.collect(), edges, around }, case)
    }

    fn edge(&self, [a, b]: [Vertex; 2]) -> Option<usize> {
        let is_it =
            |edge: &[usize; 2]| [[a, b], [b, a]].contains(&edge.map(|node| self.nodes[node]));
        self.edges.iter().position(is_it)
    }

    /// Each node's weight, if each has one.
    fn weights(&self, squares: &[Vec<Option<i32>>], start: i32, end: i32) -> Option<Vec<i32>> {
        let weight = |&node| match node {
            Vertex::Start => Some(start),
            Vertex::End => Some(end),
            Vertex::Square(Square { x, y }) => *squares.get(y as usize)?.get(x as usize)?,
        };
        self.nodes.iter().map(weight).collect()
    }

    /// How many edges a tour has at a node.
    fn need(&self, node: usize) -> usize {
        if matches!(self.nodes[node], Vertex::Square(_)) { 2 } else { 1 }
    }

    fn survives_forced_moves(&self, case: &mut Case, budget: &Budget) -> Result<bool, GaveUp> {
        loop {
            budget.spend(case.len() + self.nodes.len())?;
            let (before, mut forest) = (case.clone(), Forest::new(self.nodes.len()));
            if !(0..case.len())
                .filter(|&e| case[e] == Some(true))
                .all(|e| forest.join(self.edges[e]))
            {
                return Ok(false);
            }
            for (state, &[a, b]) in case.iter_mut().zip(&self.edges) {
                if state.is_none() && forest.root(a) == forest.root(b) {
                    *state = Some(false);
                }
            }
            for (node, around) in self.around.iter().enumerate() {
                let count = |state| around.iter().filter(|&&e| case[e] == state).count();
                let (need, taken, free) = (self.need(node), count(Some(true)), count(None));
                if need < taken || need > taken + free {
                    return Ok(false);
                } else if need == taken || need == taken + free {
                    around.iter().for_each(|&e| _ = case[e].get_or_insert(need > taken));
                }
            }
            if *case == before {
                return Ok(true);
            }
        }
    }

    /// Kruskal's method, with the taken edges first.
    fn every_tree_costs_more(&self, case: &Case, weights: &[i32]) -> bool {
        let cost =
            |e: usize| self.edges[e].iter().map(|&node| i64::from(weights[node])).sum::<i64>();
        let mut tree: Vec<_> = (0..case.len()).filter(|&e| case[e] != Some(false)).collect();
        tree.sort_by_key(|&e| (case[e].is_none(), cost(e)));
        let mut forest = Forest::new(self.nodes.len());
        tree.retain(|&e| forest.join(self.edges[e]));
        let tour = (0..weights.len()).map(|node| self.need(node) as i64 * i64::from(weights[node]));
        tree.len() + 1 < self.nodes.len() || tree.into_iter().map(cost).sum::<i64>() > tour.sum()
    }
}

/// Union-find: each node's parent.
struct Forest(Vec<usize>);

impl Forest {
    fn new(nodes: usize) -> Self {
        Self((0..nodes).collect())
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.0[node] != node {
            self.0[node] = self.0[self.0[node]];
            node = self.0[node];
        }
        node
    }

    /// Says whether the edge's nodes were apart.
    fn join(&mut self, edge: [usize; 2]) -> bool {
        let [a, b] = edge.map(|node| self.root(node));
        self.0[a] = b;
        a != b
    }
}
