//! Reduces every kind of puzzle to one: a path through all squares between two extra nodes, the *hubs*. The
//! source is joined to each square that may come first, and the sink to each that may come last.
//!
//! - The squares of a prefix are left out of the graph, except its last, where the path begins.
//! - A closed tour is rotated to begin on a fixed square, its *home*, and becomes a path that ends one move
//!   from there.
//! - On a two-coloured graph, the colour of each end is fixed, which the cover's pruning needs.

use crate::library::board::Square;
use crate::library::puzzle::{Clue, Puzzle};
use crate::library::solve::Random;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::obstacles::Colours;

/// A square with a fixed step on the searched path, from 1.
#[derive(Clone, Copy)]
pub struct PathClue {
    pub node: Node,
    pub step: usize,
}

/// How the searched path relates to the puzzle's tour.
#[derive(Default)]
pub struct Ends {
    /// The squares of the prefix that come before the path's first square.
    behind: Vec<Node>,
    /// The square that a closed tour must come back to.
    home: Option<Square>,
    /// How many of the tour's steps come before `home`. The path is rotated by this to give the tour.
    turn: usize,
    /// The squares fixed between the path's ends.
    pub clues: Vec<PathClue>,
    /// The waypoints that lie on the path, unless they are too few to have an order.
    pub waypoints: Vec<Node>,
    /// Whether the path may meet the waypoints in reverse order, in which case the tour is its reverse.
    pub is_reversible: bool,
    /// How many tours each path stands for, by another direction or another start.
    pub tours_per_path: u64,
}

impl Ends {
    /// Returns the `Ends` of a path that is the answer as it is, with no prefix, clues or waypoints.
    pub fn plain() -> Self {
        Self { tours_per_path: 1, ..Self::default() }
    }

    /// Joins the source and the sink to the squares where the path may begin and end, and colours those two
    /// nodes. Returns `None` if the prefix has met a waypoint out of order.
    pub fn join(
        puzzle: &Puzzle,
        graph: &mut Graph,
        colours: Option<&mut Colours>,
        mut random: Option<&mut Random>,
    ) -> Option<Self> {
        let mut ends = Self::new(puzzle, graph, random.as_deref_mut())?;
        let last_step = graph.nodes.len();
        let mut firsts = ends.candidates(graph, 1);
        let mut lasts = ends.candidates(graph, last_step);
        if let Some(home) = ends.home {
            let board = &puzzle.board;
            let mut around: Vec<_> =
                board.neighbours(home, board.moves()).map(|square| puzzle.node(square)).collect();
            around.sort_unstable();
            // `lasts` is sorted, so binary search works.
            around.retain(|last| puzzle.length() > 2 && lasts.binary_search(last).is_ok());
            lasts = around;
        }
        if let Some(colours) = colours {
            let first_colour = ends.choose_first_colour(graph, colours, random);
            let last_colour = if last_step % 2 == 1 { first_colour } else { !first_colour };
            firsts.retain(|&node| colours[node as usize] == first_colour);
            lasts.retain(|&node| colours[node as usize] == last_colour);
            colours[graph.source() as usize] = !first_colour;
            colours[graph.sink() as usize] = !last_colour;
        }
        // The edges of the source and the sink now enforce the clues on the first and last step.
        ends.clues.retain(|clue| clue.step != 1 && clue.step != last_step);
        graph.join_hubs(firsts, lasts);
        Some(ends)
    }

    /// Converts every square with a fixed step, the ends included, into a clue on the path. Returns `None`
    /// if the prefix has met a waypoint out of order.
    fn new(puzzle: &Puzzle, graph: &Graph, random: Option<&mut Random>) -> Option<Self> {
        let Puzzle { board: _, start: _, end: _, clues: _, closed, prefix, waypoints: _ } = puzzle;
        let length = puzzle.length() as usize;
        let behind: Vec<_> = puzzle.behind().iter().map(|&square| puzzle.node(square)).collect();
        let mut fixed: Vec<Clue> = puzzle.anchors().collect();
        if let Some(&square) = prefix.last() {
            fixed.push(Clue { square, step: prefix.len() as u64 });
        }

        // A closed tour can be begun anywhere, so with no fixed square, any square will do as its start.
        let mut tours_per_path = 1;
        if *closed && fixed.is_empty() {
            let any = graph.nodes[random.map_or(0, |random| random.below(length))];
            fixed.push(Clue { square: puzzle.square(any), step: 1 });
            tours_per_path = puzzle.length();
        }
        let home = if *closed { Some(fixed[0]) } else { None };
        let turn = home.map_or(0, |home| home.step as usize - 1);

        let mut clues = Vec::new();
        for clue in fixed {
            let steps_from_home = (clue.step as usize - 1 + length - turn) % length;
            if steps_from_home >= behind.len() {
                let step = steps_from_home - behind.len() + 1;
                clues.push(PathClue { node: puzzle.node(clue.square), step });
            }
        }
        let waypoints = waypoints_ahead(puzzle, &behind)?;
        let home = home.map(|home| home.square);
        Some(Self { behind, home, turn, clues, waypoints, is_reversible: false, tours_per_path })
    }

    /// Returns the square that a clue puts on `step`, or all squares if there is no such clue.
    fn candidates(&self, graph: &Graph, step: usize) -> Vec<Node> {
        match self.clues.iter().find(|clue| clue.step == step) {
            Some(clue) => vec![clue.node],
            None => graph.nodes.clone(),
        }
    }

    /// Returns the colour of the path's first square.
    ///
    /// The path alternates colours, so it begins on the more common one. With equal counts, a fixed step
    /// decides. Failing that, each tour has a reverse that begins on the other colour, so either colour
    /// will do, and each path stands for its reverse too.
    fn choose_first_colour(
        &mut self,
        graph: &Graph,
        colours: &[bool],
        random: Option<&mut Random>,
    ) -> bool {
        let true_count = graph.nodes.iter().filter(|&&node| colours[node as usize]).count();
        let false_count = graph.nodes.len() - true_count;
        if true_count != false_count {
            return true_count > false_count;
        }
        if let Some(clue) = self.clues.first() {
            let colour = colours[clue.node as usize];
            return if clue.step % 2 == 1 { colour } else { !colour };
        }
        // Of a path and its reverse, only one has the waypoints in order.
        self.is_reversible = !self.waypoints.is_empty();
        self.tours_per_path = if self.is_reversible { 1 } else { 2 };
        random.is_some_and(|random| random.below(2) == 1)
    }

    /// Says whether a path meets the clues and the waypoints.
    pub fn admits(&self, path: &[Node]) -> bool {
        let met = || path.iter().filter(|node| self.waypoints.contains(node));
        let is_in_order = || {
            self.waypoints.is_empty()
                || met().eq(&self.waypoints)
                || (self.is_reversible && met().rev().eq(&self.waypoints))
        };
        self.clues.iter().all(|clue| path[clue.step - 1] == clue.node) && is_in_order()
    }

    /// Converts a searched path into the puzzle's tour, by restoring its direction, prefix and start.
    pub fn tour(&self, mut path: Vec<Node>) -> Vec<Node> {
        if self.is_reversible {
            let first_met = path.iter().find(|node| self.waypoints.contains(node));
            if first_met != self.waypoints.first() {
                path.reverse();
            }
        }
        path.splice(..0, self.behind.iter().copied());
        path.rotate_right(self.turn);
        path
    }
}

/// Returns the waypoints that come after the played squares `behind`, or an empty list if fewer than two
/// do. Returns `None` if `behind` meets waypoints out of order.
fn waypoints_ahead(puzzle: &Puzzle, behind: &[Node]) -> Option<Vec<Node>> {
    let all: Vec<_> = puzzle.waypoints.iter().map(|&square| puzzle.node(square)).collect();
    let passed: Vec<_> = behind.iter().copied().filter(|node| all.contains(node)).collect();
    let ahead = all.strip_prefix(&passed[..])?;
    debug_assert!(split_by_start(puzzle).is_none(), "each start needs a search of its own");
    Some(if ahead.len() < 2 { Vec::new() } else { ahead.to_vec() })
}

/// Splits a puzzle into one for each start, beginning with its first waypoint. Returns `None` if one search
/// can serve for all starts.
///
/// Only a closed tour with waypoints and a free start is split, since its start decides their order.
pub fn split_by_start(puzzle: &Puzzle) -> Option<impl Iterator<Item = Puzzle>> {
    if !puzzle.closed || puzzle.first().is_some() || puzzle.waypoints.len() < 2 {
        return None;
    }
    let first = puzzle.waypoints[0];
    let others = puzzle.board.open_squares().filter(move |&square| square != first);
    Some([first].into_iter().chain(others).filter_map(|start| puzzle.starting_at(start)))
}
