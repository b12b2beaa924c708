//! Looks for a plain argument: a few squares, a *cut*, without which the board falls into too many parts.
//!
//! Taking a cut's squares out of a tour leaves *stretches*: one for each square, and one more if the
//! tour is open, but none for a square that is one of its ends. A stretch stays in one part. So with
//! more parts than stretches, there is no tour.
//!
//! Candidates come from weights on the squares: the heaviest few are tried as a cut, and its parts are
//! counted, so poor weights can only miss an argument. The first weights favour the cut vertices. Then
//! the [Held–Karp weights](super) take over: every spanning tree needs many edges at the squares of a
//! cut, to reach all the parts, and that excess of edges is what those weights are.

use super::Round;
use super::case::ProofCase;
use super::cut_vertices::parts_gained_without_each;
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::union_find::UnionFind;
use crate::library::solve::{Node, Proof, Reason};

/// Looks for a few squares without which the board falls into too many parts, and returns that as a proof.
///
/// The puzzle must have no tour. This may never end by itself, so run it under [`Budget::within`].
pub fn bottleneck(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Proof>, GaveUp> {
    budget.spend(4 * puzzle.size().area() as usize)?;
    let mut case = ProofCase::new(puzzle);
    case.drop_impossible();
    let rest = Rest::new(puzzle, &case);
    let cut = match rest.cut_among_heaviest(&rest.parts_gained()) {
        Some(cut) => Some(cut),
        None => cut_by_weights(&rest, &case, budget)?,
    };
    Ok(cut.map(|cut| rest.argument(puzzle, &case, &cut)))
}

fn cut_by_weights(rest: &Rest, case: &ProofCase, budget: &Budget) -> Result<Option<Cut>, GaveUp> {
    let mut weights = case.weights();
    let mut rounds = 0_u64;
    let mut was_proved = false;
    loop {
        let round = weights.round(budget)?;
        rounds += 1;
        // Weights that prove there is no tour may not show a cut yet. But a proving round does not change
        // the weights, so after two in a row they never change again.
        let is_proved = matches!(round, Round::Proved(_));
        if is_proved && was_proved {
            return Ok(None);
        }
        was_proved = is_proved;
        // Looking for a cut costs about as much as a round, and the weights change ever more slowly.
        if rounds.is_power_of_two() || !matches!(round, Round::Going) {
            budget.spend(case.free.len())?;
            let cut = rest.cut_among_heaviest(&weights.excess);
            if cut.is_some() || matches!(round, Round::Hopeless) {
                return Ok(cut);
            }
        }
    }
}

struct Cut {
    nodes: Vec<Node>,
    /// How many parts the other squares fall into.
    parts: usize,
}

/// The squares that are left to visit, including the one that the piece is on.
struct Rest {
    /// The squares' nodes, of which there is at least one.
    nodes: Vec<Node>,
    neighbours: Vec<Vec<Node>>,
    /// The fixed ends of the path through these squares. It is empty if they must form a cycle.
    ends: Vec<Node>,
    is_cycle: bool,
}

impl Rest {
    fn new(puzzle: &Puzzle, case: &ProofCase) -> Self {
        let is_cycle = puzzle.closed && puzzle.prefix.len() < 2;
        let mut ends = Vec::new();
        if !is_cycle {
            let given = [puzzle.head(), puzzle.last()].into_iter().flatten();
            ends.extend(given.map(|square| case.node(square)));
        }
        // Only the prefix has taken edges, so all other squares still need two. Its last one is left too.
        let is_left = |node: Node| case.needs[node as usize] == 2 || ends.first() == Some(&node);
        let mut neighbours = vec![Vec::new(); case.squares.len()];
        for &[a, b] in &case.free {
            if is_left(a) && is_left(b) {
                neighbours[a as usize].push(b);
                neighbours[b as usize].push(a);
            }
        }
        let nodes = (0..case.squares.len() as Node).filter(|&node| is_left(node)).collect();
        Self { nodes, neighbours, ends, is_cycle }
    }

    /// Returns how many parts each square's removal adds. As weights, these make cut vertices the heaviest.
    fn parts_gained(&self) -> Vec<f64> {
        parts_gained_without_each(&self.neighbours, self.nodes[0])
            .into_iter()
            .map(f64::from)
            .collect()
    }

    /// Returns the most stretches that a tour falls into when the squares of `cut` are removed.
    fn stretches(&self, cut: &[Node]) -> usize {
        let of_squares: usize = cut.iter().map(|&node| self.stretches_of(node)).sum();
        if self.is_cycle { of_squares } else { of_squares + 1 }
    }

    fn stretches_of(&self, node: Node) -> usize {
        if self.ends.contains(&node) { 0 } else { 1 }
    }

    /// Looks for a cut that leaves too many parts, by trying the heaviest `k` squares for every `k`.
    fn cut_among_heaviest(&self, weights: &[f64]) -> Option<Cut> {
        let mut lightest_first = self.nodes.clone();
        lightest_first.sort_by(|&a, &b| weights[a as usize].total_cmp(&weights[b as usize]));
        let (outside, cut) = lightest_first.split_at(self.most_to_put_back(&lightest_first)?);
        Some(self.without_spare_squares(cut, outside))
    }

    /// Returns the largest `n` such that `order[n..]` is a cut that leaves too many parts and is not empty.
    fn most_to_put_back(&self, order: &[Node]) -> Option<usize> {
        let mut outside = OutsideCut::new(self);
        let mut stretches = self.stretches(order);
        let mut most = None;
        for (i, &node) in order[..order.len() - 1].iter().enumerate() {
            outside.add(node);
            stretches -= self.stretches_of(node);
            if outside.part_count > stretches {
                most = Some(i + 1);
            }
        }
        most
    }

    /// Shrinks a cut by leaving out each square that the argument can do without.
    fn without_spare_squares(&self, cut: &[Node], others: &[Node]) -> Cut {
        let mut outside = OutsideCut::new(self);
        for &node in others {
            outside.add(node);
        }
        let mut stretches = self.stretches(cut);
        let mut needed = Vec::new();
        for (i, &node) in cut.iter().enumerate() {
            let is_the_only_one = needed.is_empty() && i == cut.len() - 1;
            let stretches_without = stretches - self.stretches_of(node);
            if !is_the_only_one && outside.part_count_with(node) > stretches_without {
                outside.add(node);
                stretches = stretches_without;
            } else {
                needed.push(node);
            }
        }
        needed.sort_unstable();
        Cut { nodes: needed, parts: outside.part_count }
    }

    fn argument(&self, puzzle: &Puzzle, case: &ProofCase, cut: &Cut) -> Proof {
        let squares: Vec<Square> =
            cut.nodes.iter().map(|&node| case.squares[node as usize]).collect();
        let without = match squares.len() {
            1 => Sentence::new("Without the square @", &squares[..]),
            2 => Sentence::new("Without the squares @ and @", &squares[..]),
            count => {
                Sentence::new(format!("Without {count} squares, such as @ and @"), &squares[..2])
            }
        };
        let board = if puzzle.prefix.len() > 1 { "what is left of the board" } else { "the board" };
        let parts = cut.parts;
        let tour = match cut.nodes.iter().filter(|node| self.ends.contains(node)).count() {
            0 if self.is_cycle => "A closed tour",
            0 => "A tour",
            1 => "A tour with one of its ends there",
            _ => "A tour with both its ends there",
        };
        let stretches = self.stretches(&cut.nodes);
        let detail = without.and(format!(
            ", {board} falls into {parts} parts. {tour} has no other way between parts, and so can \
             visit only {stretches}."
        ));
        Proof::new(Reason::Exhausted, detail).showing(squares)
    }
}

/// The squares that are not in a cut, and the parts that they form.
struct OutsideCut<'a> {
    neighbours: &'a [Vec<Node>],
    has: Vec<bool>,
    parts: UnionFind,
    part_count: usize,
}

impl<'a> OutsideCut<'a> {
    fn new(rest: &'a Rest) -> Self {
        let neighbours = &rest.neighbours;
        let parts = UnionFind::new(neighbours.len());
        Self { neighbours, has: vec![false; neighbours.len()], parts, part_count: 0 }
    }

    fn add(&mut self, node: Node) {
        self.has[node as usize] = true;
        self.part_count += 1;
        for &other in &self.neighbours[node as usize] {
            if self.has[other as usize] && self.parts.join(node, other) {
                self.part_count -= 1;
            }
        }
    }

    /// Returns how many parts there would be if `node` were added.
    fn part_count_with(&mut self, node: Node) -> usize {
        let outside =
            self.neighbours[node as usize].iter().filter(|&&other| self.has[other as usize]);
        let mut touched: Vec<_> = outside.map(|&other| self.parts.root(other)).collect();
        touched.sort_unstable();
        touched.dedup();
        self.part_count + 1 - touched.len()
    }
}
