//! The order in which a sweep passes the nodes. Each node less in the frontier about halves its work.

use super::frontier::SLOTS;
use crate::budget::{Budget, GaveUp};
use crate::solve::edges::Edges;
use crate::solve::graph::Node;

/// The best of a few orders, unless each has too broad a frontier. The hubs come last.
pub fn order(edges: &Edges, budget: &Budget) -> Result<Option<Vec<Node>>, GaveUp> {
    let graph = &edges.free;
    let (hubs, by_rows): (Vec<Node>, Vec<Node>) =
        edges.unfinished().partition(|&node| graph.is_hub(node));
    let mut by_columns = by_rows.clone();
    by_columns.sort_by_key(|&node| node % graph.width);
    let mut best: Option<Pass> = None;
    for (lines, winds) in
        [(&by_rows, false), (&by_columns, false), (&by_rows, true), (&by_columns, true)]
    {
        let mut pass = Pass::new(edges);
        let bound = best.as_ref().map_or(u64::MAX, |best| best.cost);
        if pass.run(lines.clone(), winds, bound, budget)? {
            best = Some(pass);
        }
    }
    Ok(best.map(|pass| [pass.order, hubs].concat()))
}

struct Pass<'a> {
    edges: &'a Edges,
    order: Vec<Node>,
    /// The nodes that are touched and not passed, oldest first.
    frontier: Vec<Node>,
    touched: Vec<bool>,
    passed: Vec<bool>,
    cost: u64,
}

impl<'a> Pass<'a> {
    fn new(edges: &'a Edges) -> Self {
        let unmarked = vec![false; edges.free.table_len()];
        Self {
            edges,
            order: Vec::new(),
            frontier: Vec::new(),
            touched: unmarked.clone(),
            passed: unmarked,
            cost: 0,
        }
    }

    /// Passes next whichever square touches the fewest new nodes: of the next few in `lines`, or,
    /// to follow a shape that `winds`, of the frontier. Says whether it stayed under `bound`.
    fn run(
        &mut self,
        mut lines: Vec<Node>,
        winds: bool,
        bound: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let (edges, count) = (self.edges, lines.len());
        let around = |node| edges.free.neighbours(node).chain([node]);
        lines.reverse();
        while self.order.len() < count {
            budget.spend(SLOTS / 2)?;
            while lines.pop_if(|node| self.passed[*node as usize]).is_some() {}
            let growth =
                |&node: &Node| around(node).filter(|&near| !self.touched[near as usize]).count();
            let beside =
                self.frontier.iter().copied().filter(|&node| winds && !edges.free.is_hub(node));
            let ahead =
                lines.iter().rev().copied().filter(|&node| !self.passed[node as usize]).take(SLOTS);
            let node = beside
                .min_by_key(growth)
                .or_else(|| ahead.min_by_key(growth))
                .expect("a square is left");
            for near in around(node).flat_map(|near| [near, edges.far_end(near)]) {
                if !std::mem::replace(&mut self.touched[near as usize], true) {
                    self.frontier.push(near);
                }
            }
            self.cost += 1 << self.frontier.len().min(SLOTS);
            if self.frontier.len() > SLOTS || self.cost >= bound {
                return Ok(false);
            }
            self.frontier.retain(|&other| other != node);
            self.passed[node as usize] = true;
            self.order.push(node);
        }
        Ok(true)
    }
}
