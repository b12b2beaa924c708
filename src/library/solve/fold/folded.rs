//! The folded board: one node for each orbit, and an edge wherever a move joins two orbits.

use crate::library::board::{Isometry, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::graph::{Graph, Node};
use crate::library::solve::seam::Crossings;

/// Where a square lies once the board is folded.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Its orbit's first square.
    pub node: Node,
    /// How often the symmetry must be applied to that square to give this one.
    pub sheet: usize,
}

pub struct Folded<'a> {
    pub puzzle: &'a Puzzle,
    pub isometry: Isometry,
    /// By index on the board.
    places: Vec<Place>,
    /// Row by row.
    pub nodes: Vec<Node>,
    /// The nodes that are one square, its own image.
    pub fixed: Vec<Node>,
    /// The nodes whose squares are one move from their image.
    pub beside_image: Vec<Node>,
    /// Each with the moves that it stands for.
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
        // The first squares fill one end of a long board, so that a sweep can go along it.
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

    /// Each edge is listed from one of its nodes. That is never a fixed one, whose moves come in pairs of
    /// images, which a tour takes together. No tour takes a move between two fixed squares.
    fn edges_from(&self, node: Node) -> Vec<([Node; 2], Crossings)> {
        let is_fixed = |node| self.image(self.puzzle.square(node)) == self.puzzle.square(node);
        let mut edges = self.moves_from(node);
        edges.retain(|&(other, _)| !is_fixed(node) && (node < other || is_fixed(other)));
        edges.into_iter().map(|(other, crossings)| ([node, other], crossings)).collect()
    }

    /// The moves of a node's first square, by the node that they lead to, which may be itself.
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

    /// The graph's second hub.
    pub fn sink(&self) -> Node {
        self.puzzle.size().area() as Node + 1
    }
}
