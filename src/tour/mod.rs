//! A tour, the ways to read it, and the checkers of tours and of certificates.

mod block;
pub mod certificate;
mod fault;
mod frame;
pub mod numbering;
mod path;
pub mod verify;

use std::ops::Range;
use std::sync::Arc;

pub use fault::{Fault, FaultKind};
pub use frame::Frame;
pub use path::Path;

use crate::board::{Board, Square, Window};
use crate::puzzle::Puzzle;

/// A tour of a board. Any part of it can be read without going through the rest.
#[derive(Clone, Debug)]
pub struct Tour {
    pub(crate) board: Arc<Board>,
    path: Path,
    start: Square,
    end: Square,
    closed: bool,
}

impl Tour {
    pub(crate) fn new(puzzle: &Puzzle, path: Path) -> Self {
        let (mut start, mut end) = Default::default();
        path.walk(0..1, |square| start = square);
        path.walk(path.len() - 1..path.len(), |square| end = square);
        let closed = path.len() > 2 && puzzle.board.joins(end, start);
        Self { board: puzzle.board.clone(), path, start, end, closed }
    }

    /// The tour through the squares with these indices.
    pub(crate) fn listed(puzzle: &Puzzle, indices: &[impl Copy + Into<u32>]) -> Self {
        Self::new(puzzle, Path::listed(puzzle.size(), indices))
    }

    /// The path through these squares, which need not be all.
    pub(crate) fn through(puzzle: &Puzzle, moves: &[Square]) -> Self {
        Self::listed(
            puzzle,
            &Vec::from_iter(moves.iter().map(|&square| puzzle.size().index(square) as u32)),
        )
    }

    /// How many squares it visits.
    pub fn length(&self) -> u64 {
        self.path.len()
    }

    /// The square of step 1.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The square of the last step.
    pub fn end(&self) -> Square {
        self.end
    }

    /// Whether the end is one move from the start, asked for or not.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The square of a step, counted from 1.
    pub fn square_at(&self, step: u64) -> Option<Square> {
        self.squares(step.checked_sub(1)?..step).pop()
    }

    /// The step of a square, unless the tour does not visit it.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        self.board.size.contains(square).then(|| Some(self.path.position_of(square)? + 1))?
    }

    /// Every square, in order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        const STRETCH: u64 = 4096;
        (0..self.length().div_ceil(STRETCH))
            .flat_map(|i| self.squares(i * STRETCH..(i + 1) * STRETCH))
    }

    /// Calls `visit` with every square, in order. This is quicker than [`iter`](Self::iter).
    pub fn for_each(&self, visit: impl FnMut(Square)) {
        self.path.walk(0..self.length(), visit);
    }

    /// The squares at these positions, which count from 0 and may pass the end.
    pub(crate) fn squares(&self, positions: Range<u64>) -> Vec<Square> {
        let [start, end] = [positions.start, positions.end].map(|at| at.min(self.length()));
        let mut squares = Vec::with_capacity((end - start) as usize);
        self.path.runs(start..end, |run| run.append_to(&mut squares));
        squares
    }

    /// The steps of a window's squares, row by row, with 0 for one that it does not visit.
    pub(crate) fn steps(&self, window: Window) -> Vec<u64> {
        let mut steps = vec![0; window.size().area() as usize];
        self.path.scan(window, |index, position| steps[index] = position + 1);
        steps
    }

    /// A hash of all that the tour is made of, so different tours differ even across releases.
    pub(crate) fn id(&self) -> u64 {
        self.path.fingerprint()
    }

    pub(crate) fn bytes(&self) -> usize {
        self.path.bytes() + self.board.bytes()
    }
}
