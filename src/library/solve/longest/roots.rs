//! Turns a puzzle into the first subproblems of the branch and bound, each asking for a longest cycle.
//!
//! A path stays in one connected part of the board, so each part is taken by itself. The path is closed
//! into a cycle by two extra nodes, the *hubs*: the source and the sink, each joined to the squares that
//! may be at one end. A closed path with no fixed square is already a cycle, and needs no hubs.
//!
//! On a two-coloured part, each choice of the ends' colours is a subproblem of its own. The choice fixes
//! whether the length is odd or even, which often lowers the bound by one.

use std::rc::Rc;

use super::subproblem::{Network, Subproblem};
use crate::library::board::Square;
use crate::library::puzzle::Puzzle;
use crate::library::solve::Node;

/// Returns, for each connected part that holds the given ends, subproblems that together hold all its
/// paths.
pub fn roots(puzzle: &Puzzle) -> Vec<Vec<Subproblem>> {
    let ends = GivenEnds::of(puzzle);
    let holds_ends = |part: &Component| {
        [ends.at_source, ends.at_sink].iter().flatten().all(|end| part.squares.contains(end))
    };
    parts(puzzle)
        .into_iter()
        .filter(holds_ends)
        .map(|part| part.subproblems(puzzle, &ends))
        .collect()
}

/// The squares that the puzzle fixes next to the source and the sink.
struct GivenEnds {
    /// The last square played, or the given end if there is no start. A lone fixed end is always at the
    /// source.
    at_source: Option<Square>,
    at_sink: Option<Square>,
    /// The square that a closed path must come back to.
    home: Option<Square>,
}

impl GivenEnds {
    fn of(puzzle: &Puzzle) -> Self {
        let Puzzle { closed, board: _, prefix: _, start: _, end: _, clues: _, waypoints: _ } =
            puzzle;
        let home = if *closed { puzzle.first().or(puzzle.last()) } else { None };
        match puzzle.head() {
            Some(head) => Self { at_source: Some(head), at_sink: puzzle.last(), home },
            None => Self { at_source: puzzle.last(), at_sink: None, home },
        }
    }
}

/// A connected part of the squares still to visit. Its nodes are indices into `squares`.
struct Component {
    squares: Rc<[Square]>,
    moves: Vec<[Node; 2]>,
    /// Each square's colour, if every move changes it.
    colours: Option<Vec<bool>>,
}

/// Finds the connected parts of the squares still to visit, by breadth-first search.
fn parts(puzzle: &Puzzle) -> Vec<Component> {
    let (squares, mut neighbours) = puzzle.board.adjacency(puzzle.board.moves());
    let is_left: Vec<_> = squares.iter().map(|square| !puzzle.behind().contains(square)).collect();
    for list in &mut neighbours {
        list.retain(|&other| is_left[other]);
    }

    // For each square that has been met, its node in its part.
    let mut nodes: Vec<Option<Node>> = vec![None; squares.len()];
    let mut parts = Vec::new();
    for first in 0..squares.len() {
        if !is_left[first] || nodes[first].is_some() {
            continue;
        }
        nodes[first] = Some(0);
        let mut members = vec![first];
        let mut colours = vec![false];
        let mut moves = Vec::new();
        let mut node = 0;
        while let Some(&square) = members.get(node) {
            for &other in &neighbours[square] {
                let other_node = *nodes[other].get_or_insert_with(|| {
                    members.push(other);
                    colours.push(!colours[node]);
                    members.len() as Node - 1
                });
                if square < other {
                    moves.push([node as Node, other_node]);
                }
            }
            node += 1;
        }
        let alternates = moves.iter().all(|&[a, b]| colours[a as usize] != colours[b as usize]);
        let squares = members.iter().map(|&member| squares[member]).collect();
        parts.push(Component { squares, moves, colours: alternates.then_some(colours) });
    }
    parts
}

impl Component {
    fn subproblems(&self, puzzle: &Puzzle, ends: &GivenEnds) -> Vec<Subproblem> {
        if puzzle.closed && ends.home.is_none() {
            let parity = self.colours.is_some().then_some(0);
            let network = Network::new(self.squares.clone(), self.moves.clone(), parity);
            return vec![Subproblem::new(network)];
        }
        let firsts = self.nodes_where(|square| ends.at_source.is_none_or(|end| end == square));
        let lasts = self.nodes_where(|square| {
            ends.at_sink.is_none_or(|end| end == square)
                && ends.home.is_none_or(|home| puzzle.board.joins(square, home))
        });
        let Some(colours) = &self.colours else {
            return Vec::from_iter(self.between(&firsts, &lasts, None));
        };

        let of_colour = |nodes: &[Node], colour: bool| -> Vec<Node> {
            nodes.iter().copied().filter(|&node| colours[node as usize] == colour).collect()
        };
        let mut subproblems = Vec::new();
        for [first, last] in [[false, false], [false, true], [true, false], [true, true]] {
            // With both ends free, `[true, false]` only gives the paths of `[false, true]` backwards.
            if ends.at_source.is_none() && first && !last {
                continue;
            }
            let parity = if first == last { 1 } else { 0 };
            let paths =
                self.between(&of_colour(&firsts, first), &of_colour(&lasts, last), Some(parity));
            subproblems.extend(paths);
        }
        subproblems
    }

    fn nodes_where(&self, is_wanted: impl Fn(Square) -> bool) -> Vec<Node> {
        (0..self.squares.len() as Node)
            .filter(|&node| is_wanted(self.squares[node as usize]))
            .collect()
    }

    /// Builds the subproblem of the paths from any of `firsts` to any of `lasts`, unless either list is
    /// empty.
    fn between(
        &self,
        firsts: &[Node],
        lasts: &[Node],
        parity: Option<usize>,
    ) -> Option<Subproblem> {
        if firsts.is_empty() || lasts.is_empty() {
            return None;
        }
        let source = self.squares.len() as Node;
        let sink = source + 1;
        let mut edges = vec![[source, sink]];
        edges.extend(firsts.iter().map(|&first| [first, source]));
        edges.extend(lasts.iter().map(|&last| [last, sink]));
        edges.extend(&self.moves);
        Some(Subproblem::new(Network::new(self.squares.clone(), edges, parity)))
    }
}
