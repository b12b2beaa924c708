//! Lengthens a path by Pósa's rotations. It proves nothing, but on a large board with many holes it
//! gets far nearer to the bound than branching does.
//!
//! The path is kept as a cycle, closed by two extra nodes, the *hubs*, that stand for its ends. A *trial*
//! cuts the cycle open, and lets one end, the *head*, wander. At each step, the head picks a random
//! neighbour:
//!
//! - If the neighbour is unvisited, the head moves there, which makes the path longer.
//! - If it is on the path, the part after it is reversed, which gives the same squares another head. That
//!   is a *rotation*: `a b c d e` becomes `a b e d c` if `e` is next to `b`.
//! - If it is the square just before the head, the head may step back, which lets it out of a dead end.
//!
//! Whenever the head is next to the other end and the path is no shorter than the cycle, it replaces the
//! cycle.

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::Random;

/// The steps that a trial goes on for after its last gain. A head that wanders further seldom comes back.
const PATIENCE: usize = 400;
/// When the head could step back, it does so with a chance of 1 in this number.
const STEP_BACK_ODDS: usize = 2;
/// One trial in this many cuts the cycle at an end of the path, which is how a free end moves.
const END_TRIALS: usize = 8;
/// How many nodes can be copied or reversed for one unit of work.
const NODES_PER_UNIT: usize = 32;

/// An index into the list of open squares, or a hub. It is 16-bit because rotations copy many nodes.
type SmallNode = u16;
/// The entry in a table of path positions for a node that is not on the path.
const OFF_PATH: u16 = u16::MAX;

/// Spends up to `work` on rotations, and returns a path that is at least as long and meets the same
/// conditions.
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
    /// Each node's neighbours, sorted. A hub lists the squares that may be at its end, but no square lists
    /// a hub.
    neighbours: Vec<Vec<SmallNode>>,
}

impl PathGraph {
    /// Builds the graph, with no edges into the squares `behind`, which are the prefix without its last
    /// square.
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
    budget.spend(1 + graph.neighbours.len() / NODES_PER_UNIT)?;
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
        budget.spend(1 + moved / NODES_PER_UNIT)?;
        if moved > 0 && path.len() >= cycle.len() && graph.joins(path[0], path[path.len() - 1]) {
            if path.len() > cycle.len() {
                steps_left = PATIENCE;
            }
            cycle.clone_from(&path);
        }
    }
    Ok(())
}

/// Moves the head once, and returns how many nodes were added, removed or reversed.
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
        // The edge that this breaks is at `chosen`, which is a square, so the two hubs stay together.
        path[after..].reverse();
        for (place, &node) in (after as u16..).zip(&path[after..]) {
            places[usize::from(node)] = place;
        }
        path.len() - after
    } else if !graph.is_hub(head) && random.below(STEP_BACK_ODDS) == 0 {
        places[usize::from(head)] = OFF_PATH;
        path.pop();
        1
    } else {
        0
    }
}
