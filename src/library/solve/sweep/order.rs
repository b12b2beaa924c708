//! Chooses the order in which a sweep passes the nodes. One node fewer in the frontier about halves the
//! work.
//!
//! Any order gives the right count. Four greedy orders are tried, by rows or by columns with each
//! [`Strategy`]. Each passes next whichever of a few candidate squares touches the fewest new nodes.
//!
//! A node is *touched* once it or a neighbour has been passed, and is in the frontier until it is passed.

use super::frontier::SLOTS;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::edges::Edges;
use crate::library::solve::graph::Node;

/// Where the candidates for the next square come from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strategy {
    /// The next few squares by rows or by columns, which suits a rectangle.
    Straight,
    /// The squares in the frontier, which lets the sweep follow a shape such as a frame.
    Winding,
}

/// Where on the board a sweep begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    BottomRight,
}

/// Returns the cheapest order found, with the source and the sink last, or `None` if the frontier of every
/// order is too broad.
pub fn order(edges: &Edges, corner: Corner, budget: &Budget) -> Result<Option<Vec<Node>>, GaveUp> {
    let graph = &edges.free;
    let (hubs, mut by_rows): (Vec<Node>, Vec<Node>) =
        edges.unfinished().partition(|&node| graph.is_hub(node));
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|&node| node % graph.width);
    if corner == Corner::BottomRight {
        by_rows.reverse();
        by_columns.reverse();
    }

    let mut best_order = None;
    let mut best_cost = u64::MAX;
    for strategy in [Strategy::Straight, Strategy::Winding] {
        for lines in [&by_rows, &by_columns] {
            let mut trial = Trial::new(edges, lines);
            if trial.stays_under(best_cost, strategy, budget)? {
                best_cost = trial.cost;
                best_order = Some(trial.order);
            }
        }
    }
    Ok(best_order.map(|order| [order, hubs].concat()))
}

struct Trial<'a> {
    edges: &'a Edges,
    /// The squares by rows or by columns, backwards, so that the next is the last.
    to_come: Vec<Node>,
    order: Vec<Node>,
    /// The nodes that are touched and not passed, oldest first.
    frontier: Vec<Node>,
    is_touched: Vec<bool>,
    is_passed: Vec<bool>,
    /// The estimated work: the sum, over the stages so far, of 2 to the power of the frontier's size.
    cost: u64,
}

impl<'a> Trial<'a> {
    fn new(edges: &'a Edges, lines: &[Node]) -> Self {
        Self {
            edges,
            to_come: lines.iter().rev().copied().collect(),
            order: Vec::new(),
            frontier: Vec::new(),
            is_touched: vec![false; edges.free.table_len()],
            is_passed: vec![false; edges.free.table_len()],
            cost: 0,
        }
    }

    /// Orders all squares. Returns `false` as soon as the frontier outgrows the slots or the cost reaches
    /// `bound`.
    fn stays_under(
        &mut self,
        bound: u64,
        strategy: Strategy,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        for _ in 0..self.to_come.len() {
            budget.spend(SLOTS / 2)?;
            let node = self.next_square(strategy);
            self.touch_around(node);
            self.cost += 1 << self.frontier.len().min(SLOTS);
            if self.frontier.len() > SLOTS || self.cost >= bound {
                return Ok(false);
            }
            self.frontier.retain(|&other| other != node);
            self.is_passed[node as usize] = true;
            self.order.push(node);
        }
        Ok(true)
    }

    fn next_square(&mut self, strategy: Strategy) -> Node {
        while self.to_come.last().is_some_and(|&node| self.is_passed[node as usize]) {
            self.to_come.pop();
        }
        let graph = &self.edges.free;
        let newly_touched = |&node: &Node| {
            let around = graph.neighbours(node).chain([node]);
            around.filter(|&near| !self.is_touched[near as usize]).count()
        };
        if strategy == Strategy::Winding {
            let squares = self.frontier.iter().copied().filter(|&node| !graph.is_hub(node));
            if let Some(node) = squares.min_by_key(newly_touched) {
                return node;
            }
        }
        let in_line =
            self.to_come.iter().rev().copied().filter(|&node| !self.is_passed[node as usize]);
        in_line.take(SLOTS).min_by_key(newly_touched).expect("a square is left")
    }

    fn touch_around(&mut self, node: Node) {
        for near in self.edges.free.neighbours(node).chain([node]) {
            for end in [near, self.edges.far_end(near)] {
                if !self.is_touched[end as usize] {
                    self.is_touched[end as usize] = true;
                    self.frontier.push(end);
                }
            }
        }
    }
}
