//! Adds links to a [cover](super) of a large two-coloured graph, by the push–relabel method. It
//! only changes *links*, the cover's undecided edges, so it can lose no tour.
//!
//! A square is *short* if it has fewer than two edges in the cover. Holes can leave short squares of one
//! colour in one region, and those of the other colour far away. Each augmenting path between them would
//! search the whole board, whereas here they all share a few searches.
//!
//! Call the colours *senders* and *receivers*. A *push* links a short sender to the neighbour that is
//! nearest to a short receiver. If that neighbour has no room, it unlinks another sender, which is then
//! short in turn. So each push moves a shortage one step nearer to a short receiver, where the two cancel.

use std::collections::VecDeque;

use super::{Cover, Demand};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::graph::Node;

const SENDER: bool = true;
const RECEIVER: bool = false;
/// With this many short senders or fewer, pushing stops, and augmenting paths do the rest.
const FEW: usize = 4;
/// The distance of a node that can reach no short receiver. It is low enough to add to without overflow.
const FAR: u32 = u32::MAX / 2;

/// Adds links to the cover by rounds of pushes, for as long as each round leaves fewer short squares. The
/// links of the source and the sink stay as they are.
pub fn spread(
    cover: &mut Cover,
    demand: &impl Demand,
    colours: &[bool],
    budget: &Budget,
) -> Result<(), GaveUp> {
    let mut flow = Flow::new(cover, demand, colours);
    let mut short_before = usize::MAX;
    while flow.senders.len() > FEW && flow.senders.len() < short_before {
        short_before = flow.senders.len();
        flow.measure(budget)?;
        flow.push_for_a_round(budget)?;
    }
    Ok(())
}

/// Adds links to the cover until no cover has more. The graph must have no source or sink.
pub fn maximise(
    cover: &mut Cover,
    demand: &impl Demand,
    colours: &[bool],
    budget: &Budget,
) -> Result<(), GaveUp> {
    loop {
        // Only fresh distances prove that a sender can reach no short receiver, so each round lists all anew.
        let mut flow = Flow::new(cover, demand, colours);
        flow.measure(budget)?;
        budget.spend(demand.graph().nodes.len() / 8)?;
        flow.senders = flow
            .senders
            .iter()
            .copied()
            .filter(|&sender| flow.nearest_receiver(sender).0 < FAR)
            .collect();
        if flow.senders.is_empty() {
            return Ok(());
        }
        flow.push_for_a_round(budget)?;
    }
}

struct Flow<'a, D> {
    cover: &'a mut Cover,
    demand: &'a D,
    /// For each receiver, an estimate of the number of pushes from it to a short receiver.
    distances: Vec<u32>,
    /// The short senders that are waiting for a push. Those that seem to reach no short receiver leave.
    senders: VecDeque<Node>,
    /// The receivers that were short at the start of the last round.
    receivers: VecDeque<Node>,
}

impl<'a, D: Demand> Flow<'a, D> {
    fn new(cover: &'a mut Cover, demand: &'a D, colours: &[bool]) -> Self {
        let graph = demand.graph();
        let [senders, receivers] = [SENDER, RECEIVER].map(|colour| {
            let squares = graph.nodes.iter().copied().filter(|&node| !graph.is_hub(node));
            let is_short =
                |&node: &Node| colours[node as usize] == colour && cover.lack(demand, node) > 0;
            squares.filter(is_short).collect()
        });
        Self { cover, demand, distances: Vec::new(), senders, receivers }
    }

    /// Computes the exact distances.
    fn measure(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        // No push makes a receiver short.
        self.receivers.retain(|&receiver| self.cover.lack(self.demand, receiver) > 0);
        self.distances = distances(self.cover, self.demand, self.receivers.clone(), budget)?;
        Ok(())
    }

    /// Pushes for about as long as computing the distances took. By then they are stale.
    fn push_for_a_round(&mut self, budget: &Budget) -> Result<(), GaveUp> {
        for _ in 0..self.demand.graph().nodes.len().div_ceil(8) {
            let Some(sender) = self.senders.pop_front() else { break };
            budget.spend(3)?;
            self.push(sender);
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, sender: Node) {
        let (distance, receiver) = self.nearest_receiver(sender);
        if distance >= FAR {
            return;
        }
        let has_room = self.cover.lack(self.demand, receiver) > 0 || self.make_room(receiver);
        if has_room {
            self.cover.link(sender, receiver);
        }
        if self.cover.lack(self.demand, sender) > 0 {
            self.senders.push_back(sender);
        }
    }

    /// Unlinks `receiver` from the sender that has the best alternative, and raises the receiver's
    /// distance. Returns `false` if it has no link to a square.
    #[inline]
    fn make_room(&mut self, receiver: Node) -> bool {
        let senders = self.cover.links(receiver).iter().copied();
        let squares = senders.filter(|&sender| !self.demand.graph().is_hub(sender));
        let with_distance = |sender| {
            let (distance, _) = self.nearest_receiver(sender);
            (distance, sender)
        };
        let Some((onward, freed)) = squares.map(with_distance).min() else {
            self.distances[receiver as usize] = FAR;
            return false;
        };
        self.distances[receiver as usize] = onward.max(self.distances[receiver as usize]) + 1;
        let is_waiting = self.cover.lack(self.demand, freed) > 0;
        if !is_waiting {
            self.senders.push_back(freed);
        }
        self.cover.unlink(receiver, freed);
        true
    }

    /// Returns the least distance among the neighbours that `sender` is not linked to, and that neighbour.
    #[inline]
    fn nearest_receiver(&self, sender: Node) -> (u32, Node) {
        let neighbours = self.demand.graph().neighbours(sender);
        let unlinked = neighbours.filter(|&other| !self.cover.is_link(sender, other));
        unlinked.map(|other| (self.distances[other as usize], other)).min().unwrap_or((FAR, sender))
    }
}

/// Computes, for each receiver, how many pushes lead from it to one of the `short` receivers.
fn distances(
    cover: &Cover,
    demand: &impl Demand,
    short: VecDeque<Node>,
    budget: &Budget,
) -> Result<Vec<u32>, GaveUp> {
    let graph = demand.graph();
    let mut distances = vec![FAR; graph.table_len()];
    for &receiver in &short {
        distances[receiver as usize] = 0;
    }
    let mut queue = short;
    while let Some(receiver) = queue.pop_front() {
        budget.spend(1)?;
        for sender in graph.neighbours(receiver) {
            // A sender gets an entry too, only to show that it has been dealt with.
            if distances[sender as usize] != FAR
                || cover.is_link(receiver, sender)
                || graph.is_hub(sender)
            {
                continue;
            }
            distances[sender as usize] = 0;
            for &further in cover.links(sender) {
                if distances[further as usize] == FAR && !graph.is_hub(further) {
                    distances[further as usize] = distances[receiver as usize] + 1;
                    queue.push_back(further);
                }
            }
        }
    }
    Ok(distances)
}
