//! The stages of a sweep, and which slot of the frontier each node has while it is there.
//!
//! A *stage* passes one node. A node is *touched* once it or a neighbour has been passed, and from then until
//! it is passed itself, it has one of the frontier's 25 *slots*. The slot names the node's *mate*: the slot
//! at the other end of the path that the node ends.
//!
//! With [waypoints](super::waypoints), the source, the waypoints and the sink are the *stops*, numbered in
//! order. A path that leads to a stop has that stop for a mate, written as a value past the last slot. With
//! 25 slots, mate 3 is the node in slot 3, and mate 27 is stop 2.

use num_bigint::BigUint;

use super::frontier::{Frontier, SLOTS, Slot};
use super::order::{Corner, order};
use super::stage::{Ahead, Joining, Risk, Stage};
use super::waypoints::{Port, Stops};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::edges::Edges;
use crate::library::solve::graph::Node;
use crate::library::solve::seam::{Crossings, Seam};

/// The highest degree of a node that is checked for having too few neighbours. A node with more edges is
/// the source or the sink, which is never at risk, and would be expensive to check.
const MAX_LOCAL_DEGREE: u32 = 64;

/// What a cycle must satisfy besides visiting every node.
pub enum Condition<'a> {
    None,
    Waypoints(Stops),
    Seam(&'a Seam),
}

pub struct Plan {
    /// The frontiers before the first stage: one, or with waypoints, one for each direction.
    pub firsts: Vec<Frontier>,
    pub stages: Vec<Stage>,
    pub multiplier: Multiplier,
}

/// How many tours each way of reaching a final frontier stands for, by the parity of its seam crossings:
/// even, then odd.
///
/// This is `[1, 0]` unless the board is folded, where each edge taken before the sweep may stand for
/// several moves.
pub struct Multiplier([BigUint; 2]);

impl Multiplier {
    pub fn of(&self, last: Frontier) -> &BigUint {
        &self.0[usize::from(last.is_odd())]
    }
}

impl Plan {
    /// Plans a sweep from `corner`, or returns `None` if the board is too broad for one.
    pub fn new(
        edges: &Edges,
        condition: &Condition,
        corner: Corner,
        budget: &Budget,
    ) -> Result<Option<Self>, GaveUp> {
        let Some(order) = order(edges, corner, budget)? else { return Ok(None) };
        budget.spend(30 * order.len())?;
        let slot_count = match condition {
            Condition::None | Condition::Seam(_) => SLOTS,
            Condition::Waypoints(stops) => stops.slots_left(),
        };
        let planner = Planner {
            edges,
            condition,
            slots: vec![None; edges.free.table_len()],
            is_passed: vec![false; edges.free.table_len()],
            slot_count: slot_count as Slot,
            unused_slots: (0..slot_count as Slot).rev().collect(),
            untouched_count: order.len(),
        };
        Ok(planner.plan(order))
    }

    /// Returns the most nodes that the frontier has at any stage.
    pub fn breadth(&self) -> usize {
        self.stages.iter().map(|stage| stage.breadth).max().unwrap_or(0)
    }
}

/// Builds a [`Plan`] stage by stage. Its methods return `None` if the slots run out.
struct Planner<'a> {
    edges: &'a Edges,
    condition: &'a Condition<'a>,
    /// The slot of each node that has been touched.
    slots: Vec<Option<Slot>>,
    is_passed: Vec<bool>,
    /// How many slots may be used. With waypoints, this is also the mate value of stop 0.
    slot_count: Slot,
    unused_slots: Vec<Slot>,
    untouched_count: usize,
}

impl Planner<'_> {
    fn plan(mut self, order: Vec<Node>) -> Option<Plan> {
        let firsts = match self.condition {
            Condition::None | Condition::Seam(_) => vec![Frontier::default()],
            Condition::Waypoints(stops) => self.first_of_each_direction(stops)?,
        };
        let stages = order.into_iter().map(|node| self.pass(node)).collect::<Option<_>>()?;
        let multiplier = Multiplier(match self.condition {
            Condition::Seam(seam) => seam.ways(self.edges.all_taken()),
            _ => [BigUint::from(1_u8), BigUint::ZERO],
        });
        Some(Plan { firsts, stages, multiplier })
    }

    /// Returns a first frontier for each direction in which the waypoints may be met.
    ///
    /// The two directions differ only in whether the source or the sink is the first stop. The nodes whose
    /// stop depends on that get their slots before the first stage, and each first frontier holds its own
    /// direction's stops for them. All later stages are then the same, so one sweep serves for both.
    fn first_of_each_direction(&mut self, stops: &Stops) -> Option<Vec<Frontier>> {
        let mut firsts = vec![Frontier::default(); stops.directions.len()];
        // A single direction starts from the empty frontier.
        let [forwards, backwards] = &stops.directions[..] else { return Some(firsts) };
        for node in self.edges.unfinished() {
            if self.slot(node).is_none() && forwards[node as usize] != backwards[node as usize] {
                self.touch(node)?;
                for (direction, first) in firsts.iter_mut().enumerate() {
                    *first = first.with(self.entries(node, direction)?);
                }
            }
        }
        Some(firsts)
    }

    /// Plans the stage that passes `node`: gives slots to it and its neighbours, and then frees its own.
    fn pass(&mut self, node: Node) -> Option<Stage> {
        self.is_passed[node as usize] = true;
        let mut entering = Frontier::default();
        for touched in self.edges.free.neighbours(node).chain([node]) {
            if self.slot(touched).is_none() {
                self.touch(touched)?;
                // Any direction will do: the nodes where the two differ have been touched already.
                entering = entering.with(self.entries(touched, 0)?);
            }
        }
        let port = self.port(node)?;
        let may_close = self.untouched_count == 0;
        let stage = Stage {
            node,
            port,
            breadth: usize::from(self.slot_count) - self.unused_slots.len(),
            entering,
            ahead: self.moves_ahead(node)?,
            at_risk: self.nearby(node).into_iter().filter_map(|near| self.risk(near)).collect(),
            joining: match self.condition {
                Condition::None => Joining::Freely { may_close },
                Condition::Seam(_) => Joining::OverSeam { may_close },
                Condition::Waypoints(_) => Joining::InOrder { first_stop: self.slot_count },
            },
            may_defer: false,
        };
        self.unused_slots.push(port.slot);
        Some(stage)
    }

    /// Returns the moves from a node to its unpassed neighbours. On a folded board, one neighbour may have
    /// several.
    fn moves_ahead(&self, from: Node) -> Option<Box<[Ahead]>> {
        let mut moves = Vec::with_capacity(self.ahead(from).count());
        for node in self.ahead(from) {
            let port = self.port(node)?;
            let Crossings { even, odd } = match self.condition {
                Condition::Seam(seam) => seam.crossings([from, node]),
                _ => Crossings::PLAIN,
            };
            moves.extend((0..even + odd).map(|number| Ahead {
                node,
                port,
                crosses: number >= even,
            }));
        }
        Some(moves.into())
    }

    /// Gives a node a slot. Both ends of a path of taken edges are touched together.
    fn touch(&mut self, node: Node) -> Option<()> {
        let far_end = self.edges.far_end(node);
        self.take_slot(node)?;
        if far_end != node {
            self.take_slot(far_end)?;
        }
        Some(())
    }

    /// Returns a frontier that holds only a newly touched node and the far end of its path of taken edges.
    ///
    /// The two are each other's mates, and a node with no taken edge is its own. But if the path has a stop
    /// on it, each end's mate is the stop that it leads to.
    fn entries(&self, node: Node, direction: usize) -> Option<Frontier> {
        let far_end = self.edges.far_end(node);
        let slot = self.slot(node)?;
        let far_slot = self.slot(far_end)?;
        Some(match [node, far_end].map(|end| self.stop_reached(end, direction)) {
            [Some(stop), Some(far_stop)] if far_end != node => {
                Frontier::default().with_mate(slot, stop).with_mate(far_slot, far_stop)
            }
            _ => Frontier::default().mated(slot, far_slot),
        })
    }

    /// Returns the stop that `node` is, or that its taken edges lead to, as a mate value: `slot_count` plus
    /// the stop's number.
    fn stop_reached(&self, node: Node, direction: usize) -> Option<Slot> {
        let Condition::Waypoints(stops) = self.condition else { return None };
        let number = stops.directions.get(direction)?[node as usize]?;
        Some(self.slot_count + number as Slot)
    }

    /// Describes a node as one end of a new edge: its slot, and its stop if it is a stop with no edge yet.
    /// A stop that has a taken edge needs none here, since [`Self::entries`] made the stop its mate.
    fn port(&self, node: Node) -> Option<Port> {
        let stop = self.stop_reached(node, 0).filter(|_| self.edges.need(node) == 2);
        Some(Port { slot: self.slot(node)?, stop })
    }

    fn take_slot(&mut self, node: Node) -> Option<Slot> {
        let slot = self.unused_slots.pop()?;
        self.slots[node as usize] = Some(slot);
        self.untouched_count -= 1;
        Some(slot)
    }

    fn slot(&self, node: Node) -> Option<Slot> {
        self.slots[node as usize]
    }

    /// Iterates over a node's neighbours that have not been passed.
    fn ahead(&self, node: Node) -> impl Iterator<Item = Node> {
        self.edges.free.neighbours(node).filter(|&other| !self.is_passed[other as usize])
    }

    /// Returns the nodes that may lose a neighbour when `node` is passed: its unpassed neighbours, and
    /// theirs.
    fn nearby(&self, node: Node) -> Vec<Node> {
        let is_local = |&other: &Node| self.edges.free.degree(other) <= MAX_LOCAL_DEGREE;
        let mut nearby = Vec::with_capacity(SLOTS);
        for near in self.ahead(node).filter(is_local) {
            nearby.push(near);
            nearby.extend(self.ahead(near).filter(is_local));
        }
        nearby.sort_unstable();
        nearby.dedup();
        nearby
    }

    /// Returns what a stage needs to check that `node` can still get its edges. Returns `None` if it surely
    /// can, because it has enough untouched neighbours.
    fn risk(&self, node: Node) -> Option<Risk> {
        let need = self.edges.need(node);
        let untouched = self.ahead(node).filter(|&other| self.slot(other).is_none()).count();
        if untouched >= need {
            return None;
        }
        Some(Risk {
            slot: self.slot(node).into_iter().collect(),
            outside_need: if self.slot(node).is_none() { need as u8 } else { 0 },
            untouched_neighbours: untouched as u8,
            frontier_neighbours: self.ahead(node).filter_map(|other| self.slot(other)).collect(),
        })
    }
}
