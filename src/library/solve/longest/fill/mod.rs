//! Fills a shape of any size with one long path, in time that grows little faster than its area.
//!
//! 1. It picks the connected [`part`] of the board that may hold the longest path.
//! 2. It *links* squares of that part by moves: as many links as it can, with at most two at each square. A
//!    path has no more moves than that, which gives the bound.
//! 3. [`mending`] pairs off the loose ends, and leaves some squares out. What remains is a path, and cycles.
//! 4. [`merging`] joins the cycles to the path.
//!
//! The path runs between two extra nodes, the *hubs*: the source and the sink. A closed path with no fixed
//! square needs none, since the largest cycle will do.

mod bridges;
mod ends;
mod mending;
mod merging;
mod part;

use ends::ends;
use mending::mend;
use merging::merged;
use part::Part;

use super::best::Best;
use crate::library::budget::{Budget, GaveUp, Progress};
use crate::library::solve::augmenting::Augmenting;
use crate::library::solve::cover::{Cover, Demand, flow};
use crate::library::solve::graph::{Graph, Node};

pub use part::is_reachable;

/// The most work of each step is this much, and [`WORK_PER_SQUARE`] for each square.
const WORK: u64 = 2_000_000;
const WORK_PER_SQUARE: u64 = 100;
/// The most nodes that a search for an augmenting path visits. Mending pairs off what is further apart.
const REACH: usize = 100;

/// With nothing decided, each square should have two links, and each hub one.
impl Demand for Graph {
    #[inline]
    fn graph(&self) -> &Graph {
        self
    }

    #[inline]
    fn need(&self, node: Node) -> usize {
        if self.is_hub(node) { 1 } else { 2 }
    }
}

/// Offers a long path to `best`, and returns a length that no path exceeds.
pub fn fill(best: &mut Best, budget: &Budget) -> Result<usize, GaveUp> {
    let puzzle = best.puzzle;
    let report = |doing| budget.report(Some(Progress::Filling { doing }));
    report("linking squares");
    let mut graph = Graph::new(puzzle, budget)?;
    let (part, bound_elsewhere) = Part::most_promising(puzzle, &graph, budget)?;
    graph.nodes.clone_from(&part.nodes);
    graph.nodes.sort_unstable();
    let work = WORK + WORK_PER_SQUARE * part.nodes.len() as u64;
    let (mut cover, most_links) = most_links(&graph, &part, work, budget)?;
    let bound_here = most_links.map_or(part.bound, |links| {
        part.bound.min(if part::is_cycle(puzzle) { links } else { links + 1 })
    });
    let bound = puzzle.behind().len() + bound_here.max(bound_elsewhere);

    report("mending loose ends");
    let ends = ends(puzzle, &graph, &part, budget)?;
    let source = ends.is_some().then(|| graph.source());
    if let Some([firsts, lasts]) = ends {
        graph.join_hubs(firsts, lasts);
    }
    mend(&graph, &mut cover, work, budget)?;

    report("merging cycles");
    let nodes = merged(&graph, cover, source, work, budget)?;
    if puzzle.behind().len() + nodes.len() > best.len() {
        best.path = [puzzle.behind(), &puzzle.squares(&nodes)].concat();
    }
    budget.report(None);
    Ok(bound)
}

/// Links the part's squares, for at most `work`. Returns the links, and their number if it is proved that
/// there can be no more.
fn most_links(
    graph: &Graph,
    part: &Part,
    work: u64,
    budget: &Budget,
) -> Result<(Cover, Option<usize>), GaveUp> {
    let mut cover = Cover::greedy(graph, None, budget)?;
    let Some(colours) = &part.colours else {
        for &node in &graph.nodes {
            while cover.lack(graph, node) > 0
                && cover.augment(graph, node, |_| true, REACH, budget)? == Augmenting::Done
            {
            }
        }
        return Ok((cover, None));
    };
    let finished = budget.within(work, || flow::maximise(&mut cover, graph, colours, budget))?;
    let link_ends: usize = part.nodes.iter().map(|&node| cover.links(node).len()).sum();
    Ok((cover, finished.map(|()| link_ends / 2)))
}
