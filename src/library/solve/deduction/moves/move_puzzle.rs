//! A puzzle with waypoints, as the rules see it.

use crate::library::board::Square;
use crate::library::puzzle::Puzzle;

/// A puzzle's squares and moves, by index: a square is an index into `squares`, and a move's `id` an index
/// into `moves`.
pub struct MovePuzzle {
    pub squares: Vec<Square>,
    /// The two squares of each move. A move has no direction.
    pub(super) moves: Vec<[usize; 2]>,
    /// For each square, its moves.
    pub(super) around: Vec<Vec<usize>>,
    /// The start, the waypoints and the end, each once.
    pub stops: Vec<usize>,
    /// The waypoints as they were given, so that a hint can name them by their numbers.
    pub(super) waypoints: Vec<Square>,
    /// The moves of the prefix.
    pub(super) played: Vec<usize>,
}

impl MovePuzzle {
    /// Converts a puzzle. Returns `None` unless it is open, has two different fixed ends, and has no clues.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let Puzzle { board, start: _, end, closed, prefix, clues, waypoints } = puzzle;
        let start = puzzle.first()?;
        let end = (*end)?;
        if start == end || *closed || !clues.is_empty() {
            return None;
        }
        let (squares, neighbours) = board.adjacency(board.moves());
        let mut moves = Vec::new();
        let mut around = vec![Vec::new(); squares.len()];
        for (a, neighbours) in neighbours.iter().enumerate() {
            for &b in neighbours.iter().filter(|&&b| a < b) {
                around[a].push(moves.len());
                around[b].push(moves.len());
                moves.push([a, b]);
            }
        }
        let between = waypoints.iter().copied().filter(|&square| square != start && square != end);
        let stops = [start].into_iter().chain(between).chain([end]);
        let stops = stops.map(|square| square.place_in(&squares)).collect();

        let mut puzzle = Self {
            squares,
            moves,
            around,
            stops,
            waypoints: waypoints.clone(),
            played: Vec::new(),
        };
        puzzle.played = puzzle.moves_along(prefix);
        Some(puzzle)
    }

    /// Returns the ids of the moves along a legal path.
    pub(super) fn moves_along(&self, path: &[Square]) -> Vec<usize> {
        let between = |ends: &[Square; 2]| {
            let [a, b] = ends.map(|square| square.place_in(&self.squares));
            self.around[a].iter().copied().find(|&id| self.other_end(id, a) == b)
        };
        path.array_windows().filter_map(between).collect()
    }

    pub(super) fn other_end(&self, id: usize, square: usize) -> usize {
        let [a, b] = self.moves[id];
        if a == square { b } else { a }
    }
}
