//! Turns every kind of puzzle into one: a path from the source to the sink, through all squares.

use super::random::Random;
use crate::puzzle::{Clue, Puzzle, Square};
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
    pub pins: Vec<(Node, usize)>,
    /// How many tours each path stands for, by another direction or another start.
    pub tours_per_path: u64,
}

impl Ends {
    /// Joins the hubs to the squares where the path may begin and end, and colours them.
    pub fn join(
        puzzle: &Puzzle,
        graph: &mut Graph,
        colours: Option<&mut Colours>,
        mut random: Option<&mut Random>,
    ) -> Self {
        let mut ends = Self::new(puzzle, graph, random.as_deref_mut());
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
        ends.pins.retain(|&(_, step)| step != 1 && step != graph.nodes.len());
        graph.join_hubs(spokes);
        ends
    }

    /// Puts every fixed square on the path, its ends included.
    fn new(puzzle: &Puzzle, graph: &Graph, random: Option<&mut Random>) -> Self {
        let mut behind: Vec<Node> =
            puzzle.played().iter().map(|&square| puzzle.node(square)).collect();
        let head = puzzle.prefix.last().map(|&square| Clue { square, step: behind.len() as u64 });
        let mut fixed: Vec<Clue> = puzzle.pins().chain(head).collect();
        behind.pop();

        // A closed tour can begin anywhere, so one without a start begins at any fixed square.
        let (length, mut tours_per_path) = (puzzle.length as usize, 1);
        if puzzle.closed && fixed.is_empty() {
            let anchor = graph.nodes[random.map_or(0, |random| random.below(length))];
            fixed.push(Clue { square: puzzle.square(anchor), step: 1 });
            tours_per_path = puzzle.length;
        }
        let home = fixed.first().copied().filter(|_| puzzle.closed);
        let turn = home.map_or(0, |home| home.step as usize - 1);
        let on_path = |pin: &Clue| {
            let position = (pin.step as usize - 1 + length - turn) % length;
            Some((puzzle.node(pin.square), position.checked_sub(behind.len())? + 1))
        };
        let pins = fixed.iter().filter_map(on_path).collect();
        Self { behind, home: home.map(|home| home.square), turn, pins, tours_per_path }
    }

    /// The squares that may come first, and those that may come last.
    fn spokes(&self, puzzle: &Puzzle, graph: &Graph) -> [Vec<Node>; 2] {
        let candidates = |step| match self.pins.iter().find(|pin| pin.1 == step) {
            Some(&(node, _)) => vec![node],
            None => graph.nodes.clone(),
        };
        let mut lasts = candidates(graph.nodes.len());
        if let Some(home) = self.home {
            lasts
                .retain(|&last| puzzle.length > 2 && puzzle.piece.joins(puzzle.square(last), home));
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
        } else if let Some(&(node, step)) = self.pins.first() {
            colours[node as usize] == (step % 2 == 1)
        } else {
            self.tours_per_path = 2;
            random.is_some_and(|random| random.below(2) == 1)
        }
    }

    /// The whole tour that a path stands for.
    pub fn tour(&self, mut path: Vec<Node>) -> Vec<Node> {
        path.splice(..0, self.behind.iter().copied());
        path.rotate_right(self.turn);
        path
    }
}
