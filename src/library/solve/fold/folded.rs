//! The folded board: one node for each *orbit*, a square with its images under the symmetry, and an edge
//! wherever a move joins two orbits.

use crate::library::board::{Isometry, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::seam::Crossings;

/// Where a square lies once the board is folded.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// The first square of the square's orbit, which stands for the whole orbit.
    pub node: Node,
    /// How often the symmetry must be applied to `node` to give the square.
    pub sheet: usize,
}

pub struct Folded<'a> {
    pub puzzle: &'a Puzzle,
    pub isometry: Isometry,
    /// Each square's place, by its index on the board.
    places: Vec<Place>,
    /// The first square of each orbit, row by row.
    pub nodes: Vec<Node>,
    /// The nodes whose orbit is a single square, which is its own image.
    pub fixed: Vec<Node>,
    /// The nodes whose squares are one move from their image.
    pub beside_image: Vec<Node>,
    /// Each edge, with the numbers of moves that it stands for.
    pub edges: Vec<([Node; 2], Crossings)>,
}

impl<'a> Folded<'a> {
    pub fn new(puzzle: &'a Puzzle, isometry: Isometry, budget: &Budget) -> Result<Self, GaveUp> {
        let size = puzzle.size();
        budget.spend(8 * size.area() as usize)?;
        let mut folded = Self {
            puzzle,
            isometry,
            places: vec![Place::default(); size.area() as usize],
            nodes: Vec::new(),
            fixed: Vec::new(),
            beside_image: Vec::new(),
            edges: Vec::new(),
        };
        // This ranking puts the orbits' first squares at one end of a long board, so a sweep can go along
        // it.
        let rank = |square: Square| {
            if size.width > size.height { (square.x, square.y) } else { square.row_first() }
        };
        for square in puzzle.board.open_squares() {
            if isometry.orbit(size, square).all(|image| rank(square) <= rank(image)) {
                folded.add_node(square);
            }
        }
        folded.edges = folded.nodes.iter().flat_map(|&node| folded.edges_from(node)).collect();
        Ok(folded)
    }

    fn add_node(&mut self, first: Square) {
        let node = self.puzzle.node(first);
        self.nodes.push(node);
        for (sheet, square) in self.isometry.orbit(self.puzzle.size(), first).enumerate() {
            self.places[self.puzzle.size().index(square)] = Place { node, sheet };
        }
        let image = self.image(first);
        if image == first {
            self.fixed.push(node);
        } else if self.puzzle.board.joins(first, image) {
            self.beside_image.push(node);
        }
    }

    /// Returns the edges that are listed at `node`, such that each edge is listed at only one of its nodes.
    ///
    /// None is listed at a square that is its own image: its moves come in symmetric pairs, which a tour
    /// takes together, and would be counted twice. No tour takes a move between two such squares.
    fn edges_from(&self, node: Node) -> Vec<([Node; 2], Crossings)> {
        let is_fixed = |node| self.image(self.puzzle.square(node)) == self.puzzle.square(node);
        let mut edges = self.moves_from(node);
        edges.retain(|&(other, _)| !is_fixed(node) && (node < other || is_fixed(other)));
        edges.into_iter().map(|(other, crossings)| ([node, other], crossings)).collect()
    }

    /// Counts the moves from a node's first square, grouped by the node that they lead to, which may be
    /// `node`.
    pub fn moves_from(&self, node: Node) -> Vec<(Node, Crossings)> {
        let mut moves: Vec<(Node, Crossings)> = Vec::new();
        for square in self.neighbours(self.puzzle.square(node)) {
            let to = self.place(square);
            let known = moves.iter().position(|&(other, _)| other == to.node);
            let entry = known.unwrap_or_else(|| {
                moves.push((to.node, Crossings::default()));
                moves.len() - 1
            });
            let (_, crossings) = &mut moves[entry];
            if to.sheet % 2 == 1 { crossings.odd += 1 } else { crossings.even += 1 }
        }
        moves
    }

    pub fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> {
        self.puzzle.board.neighbours(square, self.puzzle.board.moves())
    }

    pub fn place(&self, square: Square) -> Place {
        self.places[self.puzzle.size().index(square)]
    }

    pub fn image(&self, square: Square) -> Square {
        self.isometry.image(self.puzzle.size(), square)
    }

    pub fn graph(&self) -> Graph {
        Graph::of_edges(
            self.puzzle.size(),
            self.nodes.clone(),
            self.edges.iter().map(|&(edge, _)| edge),
        )
    }

    /// Returns the graph's sink, the extra node that follows a path's last square.
    pub fn sink(&self) -> Node {
        self.puzzle.size().area() as Node + 1
    }
}
