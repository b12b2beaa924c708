//! Turns every kind of puzzle into one: a path from the source to the sink, through all squares.

use super::random::Random;
use crate::puzzle::{Clue, Puzzle};
use crate::solve::graph::{Graph, Node};
use crate::solve::obstacles::Colours;

/// How the searched path relates to the puzzle's tour.
pub struct Ends {
    /// The squares played before the path's first.
    behind: Vec<Node>,
    /// How far a closed tour was turned to begin at a known square.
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
        let node = |square| puzzle.size.index(square) as Node;
        let mut behind: Vec<Node> = puzzle.played().iter().copied().map(node).collect();
        let mut fixed: Vec<Clue> = puzzle.pins().collect();
        fixed
            .extend(puzzle.prefix.last().map(|&square| Clue { square, step: behind.len() as u64 }));
        behind.pop();
        let (squares, length) = (&graph.nodes, puzzle.length as usize);

        // A closed tour can begin anywhere, so one without a start begins at any fixed square.
        let mut tours_per_path = 1;
        if puzzle.closed && fixed.is_empty() {
            let anchor = squares[random.as_mut().map_or(0, |random| random.below(length))];
            fixed.push(Clue { square: puzzle.size.square(anchor as usize), step: 1 });
            tours_per_path = puzzle.length;
        }
        let home = fixed.first().filter(|_| puzzle.closed);
        let turn = home.map_or(0, |home| home.step as usize - 1);
        let on_path = |pin: &Clue| {
            let position = (pin.step as usize - 1 + length - turn) % length;
            Some((node(pin.square), position.checked_sub(behind.len())? + 1))
        };
        let mut pins: Vec<_> = fixed.iter().filter_map(on_path).collect();

        let last = squares.len();
        let mut spokes = [1, last].map(|step| match pins.iter().find(|pin| pin.1 == step) {
            Some(&(node, _)) => vec![node],
            None => squares.clone(),
        });
        if let Some(home) = home {
            let closes =
                |&end: &Node| puzzle.piece.joins(puzzle.size.square(end as usize), home.square);
            spokes[1].retain(|end| length > 2 && closes(end));
        }
        if let Some(colours) = colours {
            // The path alternates colours, so it begins on the more common one. If neither is,
            // a fixed step decides; failing that, each tour has a reverse that begins on the other.
            let marked = squares.iter().filter(|&&node| colours[node as usize]).count();
            let first = if 2 * marked != last {
                2 * marked > last
            } else if let Some(&(node, step)) = pins.first() {
                colours[node as usize] == (step % 2 == 1)
            } else {
                tours_per_path = 2;
                random.is_some_and(|random| random.below(2) == 1)
            };
            let ends = [(graph.source(), first), (graph.sink(), first == (last % 2 == 1))];
            for (spokes, (hub, colour)) in spokes.iter_mut().zip(ends) {
                spokes.retain(|&node| colours[node as usize] == colour);
                colours[hub as usize] = !colour;
            }
        }
        graph.join_hubs(spokes);
        pins.retain(|&(_, step)| step != 1 && step != last);
        Self { behind, turn, pins, tours_per_path }
    }

    /// The whole tour that a path stands for.
    pub fn tour(&self, mut path: Vec<Node>) -> Vec<Node> {
        path.splice(..0, self.behind.iter().copied());
        path.rotate_right(self.turn);
        path
    }
}
