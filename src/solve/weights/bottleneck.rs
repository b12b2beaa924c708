//! Looks for a plain argument: a few squares without which the board falls into too many parts.
//!
//! A tour can only get from one part to another through those squares. Single ones are found
//! directly. Spanning trees crowd through the others too, so the weights make those heaviest.

use super::Round;
use super::case::Case;
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;
use crate::solve::Node;
use crate::solve::parts::Parts;

/// The argument and its squares. It goes on for as long as there is hope, so bound its work.
pub fn bottleneck(
    puzzle: &Puzzle,
    budget: &Budget,
) -> Result<Option<(Sentence, Vec<Square>)>, GaveUp> {
    budget.spend(4 * puzzle.size().area() as usize)?;
    let mut case = Case::new(puzzle);
    case.tidy();
    let (rest, mut weights) = (Rest::new(puzzle, &case), case.weights());
    let (mut cut, mut round) = (rest.cut(&rest.branches()), 0_u64);
    while cut.is_none() {
        let outcome = weights.round(budget)?;
        round += 1;
        if round.is_power_of_two() || !matches!(outcome, Round::Going) {
            budget.spend(case.free.len())?;
            cut = rest.cut(&weights.excess);
        }
        if matches!(outcome, Round::Hopeless) {
            break;
        }
    }
    Ok(cut.map(|(cut, parts)| {
        let squares: Vec<_> = cut.iter().map(|&node| case.squares[node as usize]).collect();
        (rest.argument(puzzle, &cut, &squares, parts), squares)
    }))
}

/// The squares that are left to visit, the piece's own included.
struct Rest {
    nodes: Vec<Node>,
    near: Vec<Vec<Node>>,
    /// The given ends of the path through them; none if it is a whole cycle.
    ends: Vec<Node>,
    is_cycle: bool,
}

impl Rest {
    fn new(puzzle: &Puzzle, case: &Case) -> Self {
        let count = case.squares.len();
        let mut near = vec![Vec::new(); count];
        let is_cycle = puzzle.closed && puzzle.prefix.len() < 2;
        let ends = [puzzle.played().last().copied(), puzzle.last()].into_iter().flatten();
        let ends: Vec<_> = ends.filter(|_| !is_cycle).map(|square| case.node(square)).collect();
        let is_left = |node: &Node| case.needs[*node as usize] == 2 || ends.first() == Some(node);
        for &[a, b] in case.free.iter().filter(|edge| edge.iter().all(is_left)) {
            near[a as usize].push(b);
            near[b as usize].push(a);
        }
        Self { nodes: (0..count as Node).filter(is_left).collect(), near, ends, is_cycle }
    }

    /// The stretches of the path that each square of a cut ends.
    fn stretches_at(&self, node: Node) -> i64 {
        i64::from(!self.ends.contains(&node))
    }

    /// For each square, how many branches hang from it alone: Hopcroft and Tarjan's cut vertices.
    fn branches(&self) -> Vec<f64> {
        let (root, len) = (self.nodes[0] as usize, self.near.len());
        let (mut branches, mut depths, mut lowest) = (vec![0.0; len], vec![0; len], vec![0; len]);
        (branches[root], depths[root], lowest[root]) = (-1.0, 1, 1);
        let mut stack = vec![(root, self.near[root].iter())];
        while let Some((node, near)) = stack.last_mut() {
            match (*node, near.next().map(|&other| other as usize)) {
                (_, Some(other)) if depths[other] == 0 => {
                    (depths[other], lowest[other]) = (stack.len() + 1, stack.len() + 1);
                    stack.push((other, self.near[other].iter()));
                }
                (node, Some(other)) => lowest[node] = lowest[node].min(depths[other]),
                (node, None) => {
                    stack.pop();
                    let Some(&(parent, _)) = stack.last() else { break };
                    lowest[parent] = lowest[parent].min(lowest[node]);
                    branches[parent] += f64::from(lowest[node] >= depths[parent]);
                }
            }
        }
        branches
    }

    /// Puts squares back, lightest first. Returns a cut with too many parts, and their number.
    fn cut(&self, weights: &[f64]) -> Option<(Vec<Node>, usize)> {
        let mut order = self.nodes.clone();
        order.sort_by(|&a, &b| weights[a as usize].total_cmp(&weights[b as usize]));
        let mut back = Back {
            parts: Parts::new(self.near.len()),
            is_back: vec![false; self.near.len()],
            count: 0,
        };
        let all: i64 = order.iter().map(|&node| self.stretches_at(node)).sum();
        let (mut stretches, mut best) = (all + i64::from(!self.is_cycle), None);
        for (i, &node) in order[..order.len() - 1].iter().enumerate() {
            let count = back.put(node, &self.near[node as usize]);
            stretches -= self.stretches_at(node);
            best = if count > stretches { Some((i + 1, stretches)) } else { best };
        }
        // Again, up to the best point; and on with each square that the argument can spare.
        let (kept, mut stretches) = best?;
        back = Back {
            parts: Parts::new(self.near.len()),
            is_back: vec![false; self.near.len()],
            count: 0,
        };
        let mut cut = order.split_off(kept);
        order.iter().for_each(|&node| _ = back.put(node, &self.near[node as usize]));
        let mut left = cut.len();
        cut.retain(|&node| {
            let near = &self.near[node as usize];
            let is_needed = left == 1
                || back.count + 1 - back.touched(near) <= stretches - self.stretches_at(node);
            if !is_needed {
                back.put(node, near);
                (stretches, left) = (stretches - self.stretches_at(node), left - 1);
            }
            is_needed
        });
        cut.sort_unstable();
        Some((cut, back.count as usize))
    }

    fn argument(
        &self,
        puzzle: &Puzzle,
        cut: &[Node],
        squares: &[Square],
        parts: usize,
    ) -> Sentence {
        let stretches = cut.iter().map(|&node| self.stretches_at(node)).sum::<i64>()
            + i64::from(!self.is_cycle);
        let without = match squares {
            [_] => Sentence::new("the square @", squares),
            [_, _] => Sentence::new("the squares @ and @", squares),
            _ => {
                Sentence::new(format!("{} squares, such as @ and @", squares.len()), &squares[..2])
            }
        };
        let board = if puzzle.prefix.len() > 1 { "what is left of the board" } else { "the board" };
        let tour = match cut.iter().filter(|node| self.ends.contains(node)).count() {
            _ if self.is_cycle => "A closed tour",
            0 => "A tour",
            1 => "A tour with one of its ends there",
            _ => "A tour with both its ends there",
        };
        let parts =
            if parts == 1 { "has a part left".into() } else { format!("falls into {parts} parts") };
        Sentence::from("Without ").and(without).and(format!(
            ", {board} {parts}. {tour} has no other way between parts, and so can visit only {stretches}."
        ))
    }
}

/// The squares that have been put back, and the parts that they form.
struct Back {
    parts: Parts,
    is_back: Vec<bool>,
    count: i64,
}

impl Back {
    fn put(&mut self, node: Node, near: &[Node]) -> i64 {
        self.is_back[node as usize] = true;
        let joins = near
            .iter()
            .filter(|&&other| self.is_back[other as usize] && self.parts.join(node, other));
        self.count += 1 - joins.count() as i64;
        self.count
    }

    /// How many parts these squares lie in.
    fn touched(&mut self, near: &[Node]) -> i64 {
        let back = near.iter().filter(|&&other| self.is_back[other as usize]);
        let mut roots: Vec<_> = back.map(|&other| self.parts.root(other)).collect();
        roots.sort_unstable();
        roots.dedup();
        roots.len() as i64
    }
}
