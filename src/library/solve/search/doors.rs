//! Refutes a board of rooms by its doors alone.
//!
//! Keep any nodes of a graph, and join two of them wherever a path leads between them through nodes that are not
//! kept. A tour of the graph, with the other nodes skipped, is a tour of this small *sketch*. So if the sketch
//! has no tour, neither has the graph.
//!
//! The nodes kept are the hubs, the doors, and one square of each room. A *door* is a square whose neighbours
//! can't all reach each other by short ways round it, and a *room* is a connected part of the rest. Without the
//! sketch, the search would try every way through each room before it gave up a choice of doors.

use std::collections::BTreeSet;

use super::Search;
use super::ends::Ends;
use super::helper::{Helper, Turn};
use crate::library::board::{Leaper, Size};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Stop;
use crate::library::solve::edges::Edges;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::union_find::UnionFind;

/// The most work of a search of the sketch.
const WORK: u64 = 2_000_000;
/// A sketch is searched only if the graph has this many times as many nodes.
const MIN_SHRINKING: usize = 3;

/// A helper that has one turn, in which it searches the sketch.
pub struct Sketch(Option<Graph>);

impl Sketch {
    pub fn new(edges: &Edges, budget: &Budget) -> Result<Option<Self>, GaveUp> {
        Ok(sketch(edges, budget)?.map(|graph| Self(Some(graph))))
    }
}

impl Helper for Sketch {
    fn turn(&mut self, _: u64, budget: &Budget) -> Result<Turn, GaveUp> {
        let Some(graph) = self.0.take() else { return Ok(Turn::Spent) };
        let has_tour = || {
            let search = Search::of_graph(graph, None, Ends::plain(), None, budget);
            let Some(mut search) = Stop::unless_refuted(search)? else { return Ok(false) };
            Ok::<_, GaveUp>(search.solve()?.is_some())
        };
        Ok(if budget.within(WORK, has_tour)? == Some(false) { Turn::Refuted } else { Turn::Spent })
    }
}

/// Returns the sketch, or `None` if there is no door or it is too large to help.
fn sketch(edges: &Edges, budget: &Budget) -> Result<Option<Graph>, GaveUp> {
    let graph = &edges.free;
    let mut is_kept = vec![false; graph.table_len()];
    for &square in graph.squares() {
        budget.spend(graph.degree(square).pow(2) as usize / 3 + 1)?;
        is_kept[square as usize] = is_door(edges, square);
    }
    if !is_kept.contains(&true) {
        return Ok(None);
    }
    let mut rooms = parts(edges, &is_kept);
    for &square in graph.squares() {
        is_kept[square as usize] |= rooms.root(square) == square;
    }
    let mut kept: Vec<_> =
        graph.squares().iter().copied().filter(|&square| is_kept[square as usize]).collect();
    if MIN_SHRINKING * kept.len() > graph.nodes.len() {
        return Ok(None);
    }
    let [source, sink] = [0, 1].map(|hub| (kept.len() + hub) as Node);
    kept.extend([graph.source(), graph.sink()]);

    // Each kept node touches some parts, and a node that is kept is a part by itself.
    let mut parts = parts(edges, &is_kept);
    let mut touches = BTreeSet::new();
    for (number, &node) in (0..).zip(&kept) {
        budget.spend(graph.listing_cost(node))?;
        for other in edges.possible_neighbours(node) {
            let is_skipped = !is_kept[other as usize] && !graph.is_hub(other);
            let way = if is_skipped {
                [parts.root(other); 2]
            } else {
                [node.min(other), node.max(other)]
            };
            touches.insert((way, number));
        }
    }
    let touches = Vec::from_iter(touches);
    let mut joined = BTreeSet::new();
    for sharing in touches.chunk_by(|a, b| a.0 == b.0) {
        if sharing.len() > Leaper::MAX_MOVES {
            return Ok(None);
        }
        for (i, &(_, b)) in sharing.iter().enumerate() {
            joined.extend(sharing[..i].iter().map(|&(_, a)| [a, b]));
        }
    }

    let moves = || joined.iter().copied().filter(|&[_, b]| b < source);
    let mut degrees = vec![0; kept.len()];
    moves().flatten().for_each(|node| degrees[node as usize] += 1);
    if degrees.iter().any(|&degree| degree > Leaper::MAX_MOVES) {
        return Ok(None);
    }
    let spokes =
        |hub| joined.iter().filter(|&&[a, b]| a < source && b == hub).map(|&[a, _]| a).collect();
    let mut sketch =
        Graph::of_edges(Size { width: source.into(), height: 1 }, (0..source).collect(), moves());
    sketch.join_hubs(spokes(source), spokes(sink));
    Ok(Some(sketch))
}

fn squares_beside(edges: &Edges, square: Node) -> impl Iterator<Item = Node> {
    edges.possible_neighbours(square).filter(|&other| !edges.free.is_hub(other))
}

/// Whether a square's neighbours fall into groups, with no way of one or two moves from one group to another.
fn is_door(edges: &Edges, square: Node) -> bool {
    let neighbours: Vec<_> = squares_beside(edges, square).collect();
    let mut reached = Vec::new();
    for (place, &neighbour) in (0..).zip(&neighbours) {
        let around = squares_beside(edges, neighbour).filter(|&other| other != square);
        reached.extend(around.chain([neighbour]).map(|other| (other, place)));
    }
    reached.sort_unstable();
    let mut groups = UnionFind::new(neighbours.len());
    let joins =
        reached.array_windows().filter(|[a, b]| a.0 == b.0 && groups.join(a.1, b.1)).count();
    joins + 1 < neighbours.len()
}

/// Groups the squares that are not kept into connected parts.
fn parts(edges: &Edges, is_kept: &[bool]) -> UnionFind {
    let mut parts = UnionFind::new(is_kept.len());
    for &square in edges.free.squares().iter().filter(|&&square| !is_kept[square as usize]) {
        for other in squares_beside(edges, square).filter(|&other| !is_kept[other as usize]) {
            parts.join(square, other);
        }
    }
    parts
}
