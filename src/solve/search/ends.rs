//! Turns every kind of puzzle into one: a path from the source to the sink, through all squares.

use super::random::Random;
use crate::board::Square;
use crate::puzzle::{Clue, Puzzle};
use crate::solve::graph::{Graph, Node};
use crate::solve::obstacles::Colours;

/// How the searched path relates to the puzzle's tour.
pub struct Ends {
    /// The squares played before the path's first.
    behind: Vec<Node>,
    /// The square that a closed tour must come back to.
    home: Option<Square>,
    /// How far a closed tour was turned to begin there.
    turn: usize,
    /// The squares fixed between the path's ends, with their steps on it.
    pub clues: Vec<(Node, usize)>,
    /// The waypoints that lie on the path, unless they are too few to have an order.
    pub waypoints: Vec<Node>,
    /// Whether the path may meet them backwards, and is then reversed.
    pub reversible: bool,
    /// How many tours each path stands for, by another direction or another start.
    pub tours_per_path: u64,
}

impl Ends {
    /// Joins the hubs to the squares where the path may begin and end, and colours them.
    /// `None` if the moves played have passed a waypoint by.
    pub fn join(
        puzzle: &Puzzle,
        graph: &mut Graph,
        colours: Option<&mut Colours>,
        mut random: Option<&mut Random>,
    ) -> Option<Self> {
        let mut ends = Self::new(puzzle, graph, random.as_deref_mut())?;
        let mut spokes = ends.spokes(puzzle, graph);
        if let Some(colours) = colours {
            let (first, is_odd) =
                (ends.first_colour(graph, colours, random), graph.nodes.len() % 2 == 1);
            for (spokes, (hub, colour)) in
                spokes.iter_mut().zip([(graph.source(), first), (graph.sink(), first == is_odd)])
            {
                spokes.retain(|&node| colours[node as usize] == colour);
                colours[hub as usize] = !colour;
            }
        }
        ends.clues.retain(|&(_, step)| step != 1 && step != graph.nodes.len());
        graph.join_hubs(spokes);
        Some(ends)
    }

    /// Puts every fixed square on the path, its ends included.
    fn new(puzzle: &Puzzle, graph: &Graph, random: Option<&mut Random>) -> Option<Self> {
        let Puzzle { board: _, start: _, end: _, clues: _, closed, prefix, waypoints } = puzzle;
        let mut behind: Vec<Node> =
            puzzle.played().iter().map(|&square| puzzle.node(square)).collect();
        let head = prefix.last().map(|&square| Clue { square, step: behind.len() as u64 });
        let mut fixed: Vec<Clue> = puzzle.anchors().chain(head).collect();
        behind.pop();

        // A closed tour can begin anywhere, so one without a start begins at any fixed square.
        let (length, mut tours_per_path) = (puzzle.length() as usize, 1);
        if *closed && fixed.is_empty() {
            let anchor = graph.nodes[random.map_or(0, |random| random.below(length))];
            fixed.push(Clue { square: puzzle.square(anchor), step: 1 });
            tours_per_path = puzzle.length();
        }
        let home = fixed.first().copied().filter(|_| *closed);
        let turn = home.map_or(0, |home| home.step as usize - 1);
        let on_path = |clue: &Clue| {
            let position = (clue.step as usize - 1 + length - turn) % length;
            Some((puzzle.node(clue.square), position.checked_sub(behind.len())? + 1))
        };
        let (clues, home) =
            (fixed.iter().filter_map(on_path).collect(), home.map(|home| home.square));

        let mut waypoints: Vec<Node> =
            waypoints.iter().map(|&square| puzzle.node(square)).collect();
        let passed: Vec<Node> =
            behind.iter().copied().filter(|node| waypoints.contains(node)).collect();
        waypoints = waypoints.strip_prefix(&passed[..])?.into();
        if waypoints.len() < 2 {
            waypoints.clear();
        }
        debug_assert!(waypoints.is_empty() || !closed || puzzle.first().is_some(), "see `cases`");
        Some(Self { behind, home, turn, clues, waypoints, reversible: false, tours_per_path })
    }

    /// The squares that may come first, and those that may come last.
    fn spokes(&self, puzzle: &Puzzle, graph: &Graph) -> [Vec<Node>; 2] {
        let candidates = |step| match self.clues.iter().find(|clue| clue.1 == step) {
            Some(&(node, _)) => vec![node],
            None => graph.nodes.clone(),
        };
        let mut lasts = candidates(graph.nodes.len());
        if let Some(home) = self.home {
            lasts.retain(|&last| {
                puzzle.length() > 2 && puzzle.board.joins(puzzle.square(last), home)
            });
        }
        [candidates(1), lasts]
    }

    /// The path alternates colours, so it begins on the more common one. If neither is, a fixed
    /// step decides; failing that, each tour has a reverse that begins on the other.
    fn first_colour(
        &mut self,
        graph: &Graph,
        colours: &[bool],
        random: Option<&mut Random>,
    ) -> bool {
        let marked = graph.nodes.iter().filter(|&&node| colours[node as usize]).count();
        if 2 * marked != graph.nodes.len() {
            2 * marked > graph.nodes.len()
        } else if let Some(&(node, step)) = self.clues.first() {
            colours[node as usize] == (step % 2 == 1)
        } else {
            self.reversible = !self.waypoints.is_empty();
            self.tours_per_path = if self.reversible { 1 } else { 2 };
            random.is_some_and(|random| random.below(2) == 1)
        }
    }

    /// Whether a path meets the clues and the waypoints.
    pub fn admits(&self, path: &[Node]) -> bool {
        let met = || path.iter().filter(|node| self.waypoints.contains(node));
        self.clues.iter().all(|&(node, step)| path[step - 1] == node)
            && (met().eq(&self.waypoints) || self.reversible && met().rev().eq(&self.waypoints))
    }

    /// The whole tour that a path stands for.
    pub fn tour(&self, mut path: Vec<Node>) -> Vec<Node> {
        if self.reversible
            && path.iter().find(|node| self.waypoints.contains(node)) != self.waypoints.first()
        {
            path.reverse();
        }
        path.splice(..0, self.behind.iter().copied());
        path.rotate_right(self.turn);
        path
    }
}

/// Puzzles that share out this one's tours. Where a closed tour begins decides the order in which
/// it meets waypoints, so each start is then a case of its own.
pub fn cases(puzzle: &Puzzle) -> Option<impl Iterator<Item = Puzzle>> {
    let &[first, _, ..] = &puzzle.waypoints[..] else { return None };
    let starts =
        [first].into_iter().chain(puzzle.board.open_squares().filter(move |&s| s != first));
    (puzzle.closed && puzzle.first().is_none())
        .then(|| starts.filter_map(|start| puzzle.starting_at(start)))
}
