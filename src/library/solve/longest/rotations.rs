//! Lengthens a path by Pósa's rotations. It proves nothing, but on a large board with many holes it
//! gets far nearer to the bound than branching does.
//!
//! The path is kept as a cycle, through two hubs that stand for its ends. A *trial* cuts the cycle
//! open, and lets one end, the head, wander. Each time, the head picks a neighbour at random:
//!
//! - to an unvisited one it moves, which makes the path longer;
//! - to one on the path it is joined, and the part between them is walked backwards, which leaves
//!   the same squares with another head: `a b c d e` becomes `a b e d c` if `e` is next to `b`;
//! - to the one that it came from, it may step back, which lets it out of a dead end.
//!
//! Whenever the head is next to the other end and nothing has been lost, that is the new cycle.

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::Random;

/// How far the head wanders after it last made a longer cycle. Much further, and it would seldom come back.
const PATIENCE: usize = 400;
/// The head steps back once in so many times that it could.
const RELUCTANCE: usize = 2;
/// One trial in so many begins at an end of the path, which is how a free end moves.
const END_TRIALS: usize = 8;
/// Moving so many nodes of an array is one unit of work.
const NODES_A_UNIT: usize = 32;

/// A place in the list of open squares, or a hub. Rotations copy many, so they are short.
type SmallNode = u16;
/// The place on the path of a node that is not on it.
const OFF_PATH: u16 = u16::MAX;

/// A path that is at least as long and meets the same conditions, after so much `work`.
pub fn lengthened(
    puzzle: &Puzzle,
    path: &[Square],
    work: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<Square>, GaveUp> {
    let until = budget.spent() + work;
    let (behind, rest) = path.split_at(puzzle.behind().len());
    let graph = PathGraph::new(puzzle, behind);
    let node =
        |square| graph.squares.iter().position(|other| other == square).map(|at| at as SmallNode);
    let mut cycle: Vec<_> =
        graph.hubs.iter().copied().chain(rest.iter().filter_map(node)).collect();
    while budget.spent() < until && cycle.len() < graph.neighbours.len() {
        trial(&graph, &mut cycle, until, random, budget)?;
    }
    if let [sink, source] = graph.hubs[..] {
        let at = cycle.iter().position(|&node| node == source).expect("a hub never leaves");
        cycle.rotate_left(at);
        if cycle[1] == sink {
            cycle.reverse();
        }
    }
    let squares = cycle.iter().filter_map(|&node| graph.squares.get(usize::from(node)));
    Ok(behind.iter().chain(squares).copied().collect())
}

struct PathGraph {
    squares: Vec<Square>,
    /// The sink and the source, numbered after the squares. A cycle with no fixed square has none.
    hubs: Vec<SmallNode>,
    /// In rising order. A hub lists the squares that may be at its end, but no square lists a hub.
    neighbours: Vec<Vec<SmallNode>>,
}

impl PathGraph {
    /// The squares `behind` the last one played are out of reach.
    fn new(puzzle: &Puzzle, behind: &[Square]) -> Self {
        let (squares, near) = puzzle.board.adjacency(puzzle.board.moves());
        let is_left: Vec<_> = squares.iter().map(|square| !behind.contains(square)).collect();
        let left = |nodes: Vec<usize>| {
            nodes.into_iter().filter(|&at| is_left[at]).map(|at| at as SmallNode).collect()
        };
        let mut neighbours: Vec<Vec<SmallNode>> = near.into_iter().map(left).collect();
        for nodes in &mut neighbours {
            nodes.sort_unstable();
        }

        let head = puzzle.head();
        let end = puzzle.last();
        let mut hubs = Vec::new();
        if !puzzle.closed || head.or(end).is_some() {
            for (fixed, other_end) in [(end, puzzle.first()), (head, end)] {
                let may_be_end = |&at: &usize| match (fixed, other_end) {
                    (Some(fixed), _) => squares[at] == fixed,
                    (None, Some(other)) if puzzle.closed => puzzle.board.joins(squares[at], other),
                    (None, _) => true,
                };
                hubs.push(neighbours.len() as SmallNode);
                neighbours.push(left((0..squares.len()).filter(may_be_end).collect()));
            }
        }
        Self { squares, hubs, neighbours }
    }

    fn is_hub(&self, node: SmallNode) -> bool {
        usize::from(node) >= self.squares.len()
    }

    fn joins(&self, a: SmallNode, b: SmallNode) -> bool {
        self.neighbours[usize::from(a.max(b))].binary_search(&a.min(b)).is_ok()
    }
}

/// Cuts the cycle open and lets the head wander, keeping each cycle that is no shorter.
fn trial(
    graph: &PathGraph,
    cycle: &mut Vec<SmallNode>,
    until: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<(), GaveUp> {
    budget.spend(1 + graph.neighbours.len() / NODES_A_UNIT)?;
    let mut path = cycle.clone();
    if random.below(2) == 0 {
        path.reverse();
    }
    let at_hub = path.iter().position(|&node| graph.is_hub(node));
    let cut = match at_hub {
        Some(place) if random.below(END_TRIALS) == 0 => place,
        _ => random.below(path.len()),
    };
    path.rotate_left(cut);
    // The hubs must stay together.
    if graph.is_hub(path[0]) && graph.is_hub(path[path.len() - 1]) {
        return Ok(());
    }
    let mut places = vec![OFF_PATH; graph.neighbours.len()];
    for (place, &node) in (0..).zip(&path) {
        places[usize::from(node)] = place;
    }

    let mut steps_left = PATIENCE;
    while steps_left > 0 && budget.spent() < until {
        steps_left -= 1;
        let moved = wander(graph, &mut path, &mut places, random);
        budget.spend(1 + moved / NODES_A_UNIT)?;
        if moved > 0 && path.len() >= cycle.len() && graph.joins(path[0], path[path.len() - 1]) {
            if path.len() > cycle.len() {
                steps_left = PATIENCE;
            }
            cycle.clone_from(&path);
        }
    }
    Ok(())
}

/// Moves the head once, and says how many nodes that has changed.
fn wander(
    graph: &PathGraph,
    path: &mut Vec<SmallNode>,
    places: &mut [u16],
    random: &mut Random,
) -> usize {
    let head = path[path.len() - 1];
    let neighbours = &graph.neighbours[usize::from(head)];
    if neighbours.is_empty() {
        return 0;
    }
    let chosen = *random.one_of(neighbours);
    if places[usize::from(chosen)] == OFF_PATH {
        places[usize::from(chosen)] = path.len() as u16;
        path.push(chosen);
        return 1;
    }
    let after = usize::from(places[usize::from(chosen)]) + 1;
    if after + 1 < path.len() {
        // This parts a square from the next node, so the two hubs always stay together.
        path[after..].reverse();
        for (place, &node) in (after as u16..).zip(&path[after..]) {
            places[usize::from(node)] = place;
        }
        path.len() - after
    } else if !graph.is_hub(head) && random.below(RELUCTANCE) == 0 {
        places[usize::from(head)] = OFF_PATH;
        path.pop();
        1
    } else {
        0
    }
}
