//! A puzzle's graph as `docs/proofs.md` defines it, and the two ways to show that a case has no tour:
//! forced moves reach a contradiction, or under some weights every spanning tree costs more than a
//! tour.

use super::Vertex;
use super::cases::{Case, Status};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

pub struct CheckedGraph {
    /// The squares, then the start and the end.
    nodes: Vec<Vertex>,
    edges: Vec<[usize; 2]>,
    /// Each node's edges.
    edges_at: Vec<Vec<usize>>,
}

impl CheckedGraph {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (squares, neighbours) = puzzle.board.adjacency(puzzle.board.moves());
        let mut edges = Vec::new();
        for (a, others) in neighbours.iter().enumerate() {
            edges.extend(others.iter().filter(|&&b| a < b).map(|&b| [a, b]));
        }
        let start = squares.len();
        let end = start + 1;
        let (firsts, lasts) = possible_ends(puzzle, &squares, &neighbours);
        edges.extend(firsts.into_iter().map(|first| [first, start]));
        edges.extend(lasts.into_iter().map(|last| [last, end]));

        let mut nodes: Vec<_> = squares.into_iter().map(Vertex::Square).collect();
        nodes.extend([Vertex::Start, Vertex::End]);
        let mut edges_at = vec![Vec::new(); nodes.len()];
        for (edge, &[a, b]) in edges.iter().enumerate() {
            edges_at[a].push(edge);
            edges_at[b].push(edge);
        }
        Self { nodes, edges, edges_at }
    }

    /// Returns the case that a proof starts from: the prefix's moves are taken, and all else is undecided.
    pub fn first_case(&self, puzzle: &Puzzle) -> Case {
        let mut case = vec![Status::Undecided; self.edges.len()];
        for &played in puzzle.prefix.array_windows() {
            if let Some(edge) = self.edge(played.map(Vertex::Square)) {
                case[edge] = Status::Taken;
            }
        }
        case
    }

    pub fn edge(&self, [a, b]: [Vertex; 2]) -> Option<usize> {
        let a = self.nodes.iter().position(|&node| node == a)?;
        let b = self.nodes.iter().position(|&node| node == b)?;
        let ends = [a.min(b), a.max(b)];
        self.edges_at[a].iter().copied().find(|&edge| self.edges[edge] == ends)
    }

    /// Returns the weight of each node, or `None` if an open square has no weight.
    pub fn weights(&self, squares: &[Vec<Option<i32>>], start: i32, end: i32) -> Option<Vec<i32>> {
        let weight = |&node| match node {
            Vertex::Start => Some(start),
            Vertex::End => Some(end),
            Vertex::Square(Square { x, y }) => *squares.get(y as usize)?.get(x as usize)?,
        };
        self.nodes.iter().map(weight).collect()
    }

    /// Applies forced moves until none is left. Returns false if they reach a contradiction.
    pub fn survives_forced_moves(&self, case: &mut Case, budget: &Budget) -> Result<bool, GaveUp> {
        loop {
            budget.spend(case.len() + self.nodes.len())?;
            let before = case.clone();
            if !self.rule_out_cycles(case) || !self.meet_needs(case) {
                return Ok(false);
            }
            if *case == before {
                return Ok(true);
            }
        }
    }

    /// Drops each undecided edge that would close a cycle. Returns false if the taken edges already
    /// form one.
    fn rule_out_cycles(&self, case: &mut Case) -> bool {
        let mut parts = UnionFind::new(self.nodes.len());
        for (&status, &ends) in case.iter().zip(&self.edges) {
            if status == Status::Taken && !parts.join(ends) {
                return false;
            }
        }
        for (status, &[a, b]) in case.iter_mut().zip(&self.edges) {
            if *status == Status::Undecided && parts.root(a) == parts.root(b) {
                *status = Status::Dropped;
            }
        }
        true
    }

    /// Decides the edges of each node that has no choice left. Returns false if some node has too many
    /// edges taken, or too few available.
    fn meet_needs(&self, case: &mut Case) -> bool {
        for (node, edges) in self.edges_at.iter().enumerate() {
            let count = |status| edges.iter().filter(|&&edge| case[edge] == status).count();
            let taken = count(Status::Taken);
            let possible = taken + count(Status::Undecided);
            let need = self.need(node);
            if need < taken || need > possible {
                return false;
            }
            if need == taken || need == possible {
                let forced = if need == taken { Status::Dropped } else { Status::Taken };
                for &edge in edges {
                    if case[edge] == Status::Undecided {
                        case[edge] = forced;
                    }
                }
            }
        }
        true
    }

    /// Whether every spanning tree of the case costs more than a tour. An edge costs the sum of its
    /// nodes' weights, so all tours cost the same; and a tour is a spanning tree, so true means that
    /// there is none. The cheapest tree is found by Kruskal's method, with the taken edges first.
    pub fn every_tree_costs_more(&self, case: &Case, weights: &[i32]) -> bool {
        let weight = |node: usize| i64::from(weights[node]);
        let cost = |edge: usize| self.edges[edge].into_iter().map(weight).sum::<i64>();
        let mut tree: Vec<_> =
            (0..case.len()).filter(|&edge| case[edge] != Status::Dropped).collect();
        tree.sort_by_key(|&edge| (case[edge] != Status::Taken, cost(edge)));
        let mut parts = UnionFind::new(self.nodes.len());
        tree.retain(|&edge| parts.join(self.edges[edge]));

        let spans_all = tree.len() + 1 == self.nodes.len();
        let tree_cost: i64 = tree.into_iter().map(cost).sum();
        let tour_cost: i64 =
            (0..self.nodes.len()).map(|node| self.need(node) as i64 * weight(node)).sum();
        !spans_all || tree_cost > tour_cost
    }

    /// How many edges a tour has at a node.
    fn need(&self, node: usize) -> usize {
        if matches!(self.nodes[node], Vertex::Square(_)) { 2 } else { 1 }
    }
}

/// Returns the indices of the squares that may come first, and of those that may come last.
fn possible_ends(
    puzzle: &Puzzle,
    squares: &[Square],
    neighbours: &[Vec<usize>],
) -> (Vec<usize>, Vec<usize>) {
    // Ignoring a condition is sound: a puzzle with no tour without it has none with it.
    let Puzzle { closed, board: _, prefix: _, start: _, end: _, clues: _, waypoints: _ } = puzzle;
    let given_or_all = |given: Option<Square>| -> Vec<usize> {
        (0..squares.len())
            .filter(|&node| given.is_none_or(|given| given == squares[node]))
            .collect()
    };
    let mut firsts = given_or_all(puzzle.first());
    let mut lasts = given_or_all(puzzle.last());
    if *closed {
        if puzzle.first().is_none() && puzzle.last().is_some() {
            firsts.clone_from(&neighbours[lasts[0]]);
        } else {
            // A cycle with no given end can be begun anywhere.
            firsts.truncate(1);
            lasts.retain(|last| neighbours[firsts[0]].contains(last));
        }
        if squares.len() < 3 {
            lasts.clear();
        }
    }
    (firsts, lasts)
}

/// Disjoint sets of nodes. The solver has its own, since a checker that shared code would share its bugs.
struct UnionFind {
    parents: Vec<usize>,
}

impl UnionFind {
    fn new(nodes: usize) -> Self {
        Self { parents: (0..nodes).collect() }
    }

    fn root(&mut self, mut node: usize) -> usize {
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }

    /// Merges the sets of two nodes, and returns whether they were separate.
    fn join(&mut self, [a, b]: [usize; 2]) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a] = b;
        a != b
    }
}
