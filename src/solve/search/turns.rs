//! The methods that take turns with the branching, once that has had to restart.
//!
//! Each is quick on some puzzles that are hard for the others. None is known beforehand to suit, so
//! each gets as much counted work as the branching had.

use super::Search;
use super::clauses::Clauses;
use crate::budget::{Budget, GaveUp};
use crate::solve::Node;
use crate::solve::edges::Edges;
use crate::solve::parts::Parts;
use crate::solve::sweep::{Beam, Found};
use crate::solve::weights::{Round, Weights};

/// How a turn ended.
pub enum Turn {
    Going,
    /// The squares from the source to the sink. If the search refuses them, the method goes on.
    Path(Vec<Node>),
    Refuted,
    /// The method has no more to offer.
    Spent,
}

pub trait Helper {
    /// Goes on until the budget has spent about `until`.
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp>;
}

/// The most nodes for a helper, which keeps it to some tens of megabytes.
const MAX_NODES: usize = 100_000;
/// On more nodes, the weights converge too slowly to be of use.
const MAX_WEIGHED: usize = 2_502;

impl<'a> Search<'a> {
    /// The helpers that apply at this point of the search.
    pub(super) fn helpers(&self) -> Result<Vec<Box<dyn Helper + 'a>>, GaveUp> {
        let mut helpers: Vec<Box<dyn Helper>> = Vec::new();
        if self.edges.free.nodes.len() <= MAX_NODES && self.edges.unfinished().next().is_some() {
            if self.edges.unfinished().count() <= MAX_WEIGHED {
                helpers.push(Box::new(weights(&self.edges)));
            }
            helpers.extend(Beam::new(&self.edges, self.budget)?.map(|beam| Box::new(beam) as _));
            helpers.extend(Clauses::new(self)?.map(|clauses| Box::new(clauses) as _));
        }
        Ok(helpers)
    }
}

/// The cycle becomes a tree when one of its taken paths is cut, so that one is left unjoined.
pub(super) fn weights(edges: &Edges) -> Weights {
    let nodes: Vec<Node> = edges.unfinished().collect();
    let mut places = vec![0; edges.free.table_len()];
    nodes.iter().zip(0..).for_each(|(&node, place)| places[node as usize] = place);
    let (mut joined, place) = (Parts::new(nodes.len()), |node: Node| places[node as usize]);
    for &node in nodes.iter().rev().filter(|&&node| edges.far_end(node) < node).skip(1) {
        joined.join(place(node), place(edges.far_end(node)));
    }
    let free = nodes.iter().flat_map(|&a| edges.free.neighbours(a).map(move |b| [a, b]));
    let free = free.filter(|[a, b]| a < b).map(|edge| edge.map(place)).collect();
    Weights::new(nodes.iter().map(|&node| edges.need(node) as u8).collect(), joined, free)
}

impl Helper for Weights {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        while budget.spent() < until {
            match self.round(budget)? {
                Round::Going => {}
                Round::Proved(_) => return Ok(Turn::Refuted),
                Round::Hopeless => return Ok(Turn::Spent),
            }
        }
        Ok(Turn::Going)
    }
}

impl Helper for Beam {
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        Ok(match self.advance(until, budget)? {
            Found::NotYet => Turn::Going,
            Found::Path(path) => Turn::Path(path),
            Found::Nothing => Turn::Refuted,
            Found::TooBroad => Turn::Spent,
        })
    }
}
