//! A tour, the ways to read it, and the checkers of tours and of certificates.

mod block;
pub mod certificate;
mod crossings;
mod fault;
mod frame;
mod measures;
pub mod numbering;
mod path;
pub mod verify;

use std::ops::Range;
use std::sync::Arc;

pub use fault::{Fault, FaultKind};
pub use frame::Frame;
pub use measures::{Measure, Measures};
pub use path::Path;

use crate::library::board::{Board, Square, Window};
use crate::library::puzzle::{MAX_SEARCH_AREA, Puzzle};

/// A numbered board: `None` on a blocked square, and 0 on one that a path misses.
pub type Rows = Vec<Vec<Option<u64>>>;

/// How many squares [`Tour::iter`] lists at a time.
const STRETCH: u64 = 4096;

/// A tour of a board. Any part of it can be read without going through the rest.
///
/// With serde it is the service's reply to `/tour`, with any `piece`, `wrap` and `walls` added, and
/// loading checks it move by move. A tour of up to 2²⁴ squares can be saved. Two tours are equal if
/// they make the same moves on the same board.
#[derive(Clone, Debug)]
pub struct Tour {
    pub(crate) board: Arc<Board>,
    path: Path,
    start: Square,
    end: Square,
    closed: bool,
}

impl PartialEq for Tour {
    fn eq(&self, other: &Self) -> bool {
        if self.board != other.board || self.length() != other.length() {
            return false;
        }
        // A huge tour would take hours to walk, so equal hashes are trusted. Such a tour is only ever
        // built from a few blocks, and never loaded from input, so nobody can craft a collision.
        let is_huge = self.length() > MAX_SEARCH_AREA;
        (is_huge && self.id() == other.id()) || self.iter().eq(other.iter())
    }
}

impl Eq for Tour {}

impl Tour {
    pub(crate) fn new(puzzle: &Puzzle, path: Path) -> Self {
        let start = path.square_at(0);
        let end = path.square_at(path.len() - 1);
        let closed = path.len() > 2 && puzzle.board.joins(end, start);
        Self { board: puzzle.board.clone(), path, start, end, closed }
    }

    /// Makes the tour that visits the squares with these indices, in order.
    pub(crate) fn listed(puzzle: &Puzzle, indices: &[impl Copy + Into<u32>]) -> Self {
        Self::new(puzzle, Path::listed(puzzle.size(), indices))
    }

    /// Makes the path that visits `moves` in order. It need not cover the board.
    pub(crate) fn through(puzzle: &Puzzle, moves: &[Square]) -> Self {
        let indices: Vec<_> =
            moves.iter().map(|&square| puzzle.size().index(square) as u32).collect();
        Self::listed(puzzle, &indices)
    }

    /// The number of squares that the tour visits.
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

    /// Whether the end is one move from the start, even if the puzzle did not ask for that.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The square of a step, counted from 1.
    pub fn square_at(&self, step: u64) -> Option<Square> {
        (1..=self.length()).contains(&step).then(|| self.path.square_at(step - 1))
    }

    /// The step of a square, counted from 1, or `None` if the tour does not visit it.
    pub fn step_at(&self, square: Square) -> Option<u64> {
        if !self.board.size.contains(square) {
            return None;
        }
        self.path.position_of(square).map(|position| position + 1)
    }

    /// Every square, in order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.length().div_ceil(STRETCH))
            .flat_map(|i| self.squares(i * STRETCH..(i + 1) * STRETCH))
    }

    /// Calls `visit` with every square, in order. This is quicker than [`iter`](Self::iter).
    pub fn for_each(&self, visit: impl FnMut(Square)) {
        self.path.walk(0..self.length(), visit);
    }

    /// Returns the squares at `positions`, which count from 0. Positions past the end are ignored.
    pub(crate) fn squares(&self, positions: Range<u64>) -> Vec<Square> {
        let start = positions.start.min(self.length());
        let end = positions.end.min(self.length());
        let mut squares = Vec::with_capacity((end - start) as usize);
        self.path.runs(start..end, |run| run.append_to(&mut squares));
        squares
    }

    /// Returns the step of each square in `window`, row by row, with 0 for an unvisited square.
    pub(crate) fn steps(&self, window: Window) -> Vec<u64> {
        let mut steps = vec![0; window.size().area() as usize];
        self.path.scan(window, |index, position| steps[index] = position + 1);
        steps
    }

    pub(crate) fn rows(&self) -> Rows {
        let whole = self.board.size.whole();
        let mut cells = whole.squares().zip(self.steps(whole));
        let cell = |(square, step)| self.board.is_open(square).then_some(step);
        let row = |_| cells.by_ref().take(whole.width as usize).map(cell).collect();
        (0..whole.height).map(row).collect()
    }

    /// Returns the open squares that are not visited, row by row. Only the result of `longest` has any.
    pub(crate) fn missed(&self) -> Vec<Square> {
        if self.length() == self.board.open_count() {
            return Vec::new();
        }
        self.board.open_squares().filter(|&square| self.step_at(square).is_none()).collect()
    }

    /// Returns a hash of the tour's structure, which tells different tours apart even across releases.
    pub(crate) fn id(&self) -> u64 {
        self.path.fingerprint()
    }

    /// Returns roughly how many bytes of memory the tour holds.
    pub(crate) fn bytes(&self) -> usize {
        self.path.bytes() + self.board.bytes()
    }
}
