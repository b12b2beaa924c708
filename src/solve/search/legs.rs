//! Waypoints cut the cycle into *legs*, each from one waypoint to the next.
//!
//! With the hubs, they are numbered round a ring. A cycle meets them in that order exactly if each
//! stretch between two of them joins consecutive numbers, which can be seen piece by piece.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use crate::budget::{Budget, GaveUp};
use crate::solve::edges::{Edges, Halt};
use crate::solve::graph::Node;

const NONE: u32 = u32::MAX;

pub struct Legs {
    stops: Vec<Node>,
    /// Each node's number on the ring, if it has one.
    numbers: Vec<u32>,
    ring: u32,
    /// For an unfinished node, the nearest number along its taken path. Such a node is a *tip*.
    tips: Vec<u32>,
    /// Whether taken edges lead from each number to the next.
    joined: Vec<bool>,
}

impl Legs {
    /// If the path may be `reversible`, either hub may come before the first waypoint.
    pub fn new(edges: &Edges, waypoints: &[Node], reversible: bool) -> Self {
        let graph = &edges.free;
        let stops = [&[graph.source()], waypoints, &[graph.sink()]].concat();
        let ring = stops.len() as u32 - u32::from(reversible);
        let mut numbers = vec![NONE; graph.table_len()];
        stops.iter().zip(0..).for_each(|(&node, number)| numbers[node as usize] = number % ring);
        Self { stops, tips: numbers.clone(), numbers, ring, joined: vec![false; ring as usize] }
    }

    pub fn open(&self) -> usize {
        self.joined.iter().filter(|&&joined| !joined).count()
    }

    /// Drops the edges by which a tip can't reach a tip of the next or the last number, and says
    /// whether there were any.
    pub fn narrow(&mut self, edges: &mut Edges, budget: &Budget) -> Result<bool, Halt> {
        budget.spend(2 * edges.free.nodes.len())?;
        self.find_tips(edges)?;
        let regions = self.regions(edges);
        let tips = edges.unfinished().filter(|&node| self.tips[node as usize] != NONE);
        let exits: Vec<_> =
            tips.flat_map(|a| edges.free.neighbours(a).map(move |b| (a, b))).collect();
        let touching: FxHashSet<_> =
            exits.iter().map(|&(a, b)| (self.tips[a as usize], regions[b as usize])).collect();
        let mut dropped = false;
        for (a, b) in exits {
            let leads_on = |partner| match self.tips[b as usize] {
                NONE => touching.contains(&(partner, regions[b as usize])),
                number => number == partner,
            };
            if !self.partners(self.tips[a as usize]).any(leads_on) {
                dropped |= edges.discard(a, b);
            }
        }
        Ok(dropped)
    }

    /// The numbers that this one must still be joined to.
    fn partners(&self, number: u32) -> impl Iterator<Item = u32> {
        let (next, last) = ((number + 1) % self.ring, (number + self.ring - 1) % self.ring);
        let open = |leg: u32| !self.joined[leg as usize];
        open(number).then_some(next).into_iter().chain(open(last).then_some(last))
    }

    /// Follows the taken edges from each stop, to another stop or to a tip.
    fn find_tips(&mut self, edges: &Edges) -> Result<(), Halt> {
        self.tips.clone_from(&self.numbers);
        self.joined.fill(false);
        for &stop in &self.stops {
            let number = self.numbers[stop as usize];
            for &first in edges.taken(stop) {
                let (mut from, mut node) = (stop, first);
                while self.numbers[node as usize] == NONE
                    && let Some(&next) = edges.taken(node).iter().find(|&&next| next != from)
                {
                    (from, node) = (node, next);
                }
                match self.numbers[node as usize] {
                    NONE => self.tips[node as usize] = number,
                    other if other == (number + 1) % self.ring => {
                        self.joined[number as usize] = true
                    }
                    other if other == number || number == (other + 1) % self.ring => {}
                    _ => return Err(Halt::Conflict(node)),
                }
            }
        }
        Ok(())
    }

    /// Labels the unfinished nodes that are no tips by the parts that they form.
    fn regions(&self, edges: &Edges) -> Vec<u32> {
        let (mut regions, mut stack) = (vec![NONE; self.tips.len()], Vec::new());
        for first in edges.unfinished() {
            stack.push(first);
            while let Some(node) = stack.pop() {
                if self.tips[node as usize] == NONE && regions[node as usize] == NONE {
                    regions[node as usize] = first;
                    stack.extend(edges.free.neighbours(node).chain([edges.far_end(node)]));
                }
            }
        }
        regions
    }

    /// The first edge of the shortest way to finish some leg. Once only one leg is open, any way
    /// through the other squares is in the right order.
    pub fn shortest_start(
        &self,
        edges: &Edges,
        budget: &Budget,
    ) -> Result<Option<[Node; 2]>, GaveUp> {
        // One breadth-first search from all tips. A node keeps the first edge of its first visitor.
        let mut origins: Vec<Option<[Node; 2]>> = vec![None; self.tips.len()];
        let is_tip = |node: Node| self.tips[node as usize] != NONE;
        let tips = edges.unfinished().filter(|&node| is_tip(node) && !edges.free.is_hub(node));
        let mut queue: VecDeque<_> = tips.collect();
        while let Some(node) = queue.pop_front() {
            budget.spend(2)?;
            for next in edges.free.neighbours(node) {
                let origin = origins[node as usize].unwrap_or([node, next]);
                let owner =
                    if is_tip(next) { Some(next) } else { origins[next as usize].map(|o| o[0]) };
                let Some(owner) = owner else {
                    let far_end = edges.far_end(next);
                    (origins[next as usize], origins[far_end as usize]) =
                        (Some(origin), Some(origin));
                    queue.push_back(far_end);
                    continue;
                };
                let mut partners = self.partners(self.tips[origin[0] as usize]);
                if partners.any(|partner| partner == self.tips[owner as usize]) {
                    return Ok(Some(origin));
                }
            }
        }
        Ok(None)
    }
}
