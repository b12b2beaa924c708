//! Enforces the order of the waypoints, which cut the cycle into *legs*, each from one waypoint to the
//! next.
//!
//! The source, the waypoints and the sink are the *stops*, numbered round a ring. A cycle meets them in
//! that order exactly if each stretch between two of them joins consecutive numbers. That can be seen
//! piece by piece, long before the cycle is whole.
//!
//! A path of taken edges that leaves a stop carries its number to its unfinished end, the *tip*. The
//! other unfinished nodes fall into connected *regions*. An edge from a tip is of use only if it leads
//! to a tip with a neighbouring number, or into a region that such a tip touches.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::ends::Ends;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::edges::{Edges, Halt};
use crate::library::solve::graph::Node;
use crate::library::solve::sweep::Stops;

/// The table entry of a node that has no number, or no region.
const NONE: u32 = u32::MAX;

pub struct Legs {
    stops: Vec<Node>,
    /// For each node that is a stop, its number.
    stop_numbers: Vec<u32>,
    /// For each node that is a stop or a tip, its number.
    tip_numbers: Vec<u32>,
    /// For each number, whether taken edges lead from it to the next.
    is_finished: Vec<bool>,
}

impl Legs {
    pub fn new(edges: &Edges, ends: &Ends) -> Self {
        let graph = &edges.free;
        let stops = [&[graph.source()], &ends.waypoints[..], &[graph.sink()]].concat();
        // If the path may run backwards, either hub may come before the first waypoint, so both are 0.
        let ring_len = if ends.is_reversible { stops.len() - 1 } else { stops.len() };
        Self::round_a_ring(edges, stops, ring_len)
    }

    fn round_a_ring(edges: &Edges, stops: Vec<Node>, ring_len: usize) -> Self {
        let mut stop_numbers = vec![NONE; edges.free.table_len()];
        for (place, &stop) in stops.iter().enumerate() {
            stop_numbers[stop as usize] = (place % ring_len) as u32;
        }
        Self {
            stops,
            tip_numbers: stop_numbers.clone(),
            stop_numbers,
            is_finished: vec![false; ring_len],
        }
    }

    /// Returns the numbers of the stops and tips for a sweep, in each direction that the taken edges allow.
    pub fn for_sweep(&self, edges: &Edges) -> Stops {
        let count = self.stops.len();
        let mut orders = vec![self.stops.clone()];
        let is_reversible = self.is_finished.len() < count;
        if is_reversible {
            let mut hubs_swapped = self.stops.clone();
            hubs_swapped.swap(0, count - 1);
            orders.push(hubs_swapped);
        }
        let mut directions = Vec::new();
        for stops in orders {
            let mut legs = Self::round_a_ring(edges, stops, count);
            if legs.find_tips(edges).is_ok() {
                let numbers = legs.tip_numbers.iter();
                directions
                    .push(numbers.map(|&number| (number != NONE).then_some(number)).collect());
            }
        }
        Stops { count, directions }
    }

    /// Returns how many legs were unfinished at the last [`narrow`](Self::narrow).
    pub fn open_count(&self) -> usize {
        self.is_finished.iter().filter(|&&is_finished| !is_finished).count()
    }

    /// Drops each edge from a tip that can't lead to the next or previous stop, and says whether there were
    /// any.
    pub fn narrow(&mut self, edges: &mut Edges, budget: &Budget) -> Result<bool, Halt> {
        budget.spend(2 * edges.free.nodes.len())?;
        self.find_tips(edges)?;
        let regions = self.regions(edges);
        let tips = edges.unfinished().filter(|&node| self.is_tip(node));
        let exits: Vec<_> = edges.free.edges_at(tips).collect();
        let touches: FxHashSet<_> =
            exits.iter().map(|&[tip, to]| (self.number(tip), regions[to as usize])).collect();

        let mut has_dropped = false;
        for [tip, to] in exits {
            let may_reach = |partner| {
                if self.is_tip(to) {
                    self.number(to) == partner
                } else {
                    touches.contains(&(partner, regions[to as usize]))
                }
            };
            if !self.partners(self.number(tip)).any(may_reach) {
                has_dropped |= edges.discard(tip, to);
            }
        }
        Ok(has_dropped)
    }

    /// Returns the first edge of the shortest route that would finish a leg. The search finishes legs
    /// first, since once only one is left, any path through the other squares has the waypoints in order.
    pub fn first_edge_of_shortest(
        &self,
        edges: &Edges,
        budget: &Budget,
    ) -> Result<Option<[Node; 2]>, GaveUp> {
        // One breadth-first search from all tips. Each node records the first edge of the route that
        // reached it.
        let mut first_edges: Vec<Option<[Node; 2]>> = vec![None; self.tip_numbers.len()];
        let tips = edges.unfinished().filter(|&node| self.is_tip(node) && !edges.free.is_hub(node));
        let mut queue: VecDeque<_> = tips.collect();
        while let Some(node) = queue.pop_front() {
            budget.spend(2)?;
            for next in edges.free.neighbours(node) {
                let first_edge = first_edges[node as usize].unwrap_or([node, next]);
                let [our_tip, _] = first_edge;
                let their_tip = match first_edges[next as usize] {
                    _ if self.is_tip(next) => next,
                    Some([tip, _]) => tip,
                    None => {
                        // A path of taken edges is crossed in one go.
                        let far_end = edges.far_end(next);
                        first_edges[next as usize] = Some(first_edge);
                        first_edges[far_end as usize] = Some(first_edge);
                        queue.push_back(far_end);
                        continue;
                    }
                };
                let mut partners = self.partners(self.number(our_tip));
                if partners.any(|partner| partner == self.number(their_tip)) {
                    return Ok(Some(first_edge));
                }
            }
        }
        Ok(None)
    }

    fn is_tip(&self, node: Node) -> bool {
        self.number(node) != NONE
    }

    fn number(&self, tip: Node) -> u32 {
        self.tip_numbers[tip as usize]
    }

    fn after(&self, number: u32) -> u32 {
        (number + 1) % self.is_finished.len() as u32
    }

    fn before(&self, number: u32) -> u32 {
        let ring_len = self.is_finished.len() as u32;
        (number + ring_len - 1) % ring_len
    }

    /// Iterates over the neighbouring stop numbers that stop `number` must still be joined to.
    fn partners(&self, number: u32) -> impl Iterator<Item = u32> {
        let before = self.before(number);
        let onward = (!self.is_finished[number as usize]).then_some(self.after(number));
        let back = (!self.is_finished[before as usize]).then_some(before);
        onward.into_iter().chain(back)
    }

    /// Follows the taken edges from each stop, to find the tips and the finished legs. Fails if they join
    /// two stops that are not neighbours on the ring.
    fn find_tips(&mut self, edges: &Edges) -> Result<(), Halt> {
        self.tip_numbers.clone_from(&self.stop_numbers);
        self.is_finished.fill(false);
        for &stop in &self.stops {
            let number = self.stop_numbers[stop as usize];
            for &first in edges.taken(stop) {
                let end = self.follow(edges, stop, first);
                let reached = self.stop_numbers[end as usize];
                if reached == NONE {
                    self.tip_numbers[end as usize] = number;
                } else if reached == self.after(number) {
                    self.is_finished[number as usize] = true;
                } else if reached != self.before(number) && reached != number {
                    return Err(Halt::Conflict(end));
                }
            }
        }
        Ok(())
    }

    /// Follows taken edges from `previous` through `node`, and returns the first stop, or the end of the
    /// path.
    fn follow(&self, edges: &Edges, mut previous: Node, mut node: Node) -> Node {
        while self.stop_numbers[node as usize] == NONE
            && let Some(&next) = edges.taken(node).iter().find(|&&next| next != previous)
        {
            previous = node;
            node = next;
        }
        node
    }

    /// Labels each unfinished node that is not a tip with the first node of its connected region.
    fn regions(&self, edges: &Edges) -> Vec<Node> {
        let mut regions = vec![NONE; self.tip_numbers.len()];
        let mut stack = Vec::new();
        for first in edges.unfinished() {
            stack.push(first);
            while let Some(node) = stack.pop() {
                if !self.is_tip(node) && regions[node as usize] == NONE {
                    regions[node as usize] = first;
                    stack.extend(edges.free.neighbours(node));
                    stack.push(edges.far_end(node));
                }
            }
        }
        regions
    }
}
