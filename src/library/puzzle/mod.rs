//! A [`Puzzle`] is a board and the conditions on its tour: start, end, closing, prefix, clues and
//! waypoints.

mod builder;
mod fixed_steps;
mod invalid;
mod limits;
mod names;
mod symmetric;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use builder::PuzzleBuilder;
pub use invalid::{Invalid, check_each};
pub use limits::{Limit, MAX_SEARCH_AREA, MAX_SIDE, MAX_SMALL_AREA};

use crate::library::board::{Board, Piece, Size, Square, Wrap};

/// A square whose step is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    /// The square that the clue is on.
    #[serde(flatten)]
    pub square: Square,
    /// The square's step in the tour, counted from 1.
    pub step: u64,
}

/// A puzzle that does not contradict itself. It may still have no tour.
///
/// It is made by a [builder](Self::builder), or parsed from a [layout](crate::read_layout). With
/// serde it is a request to the service, and loading checks it as the builder does. Two puzzles are
/// equal if they have the same board and give the same conditions in the same way.
//
// Code that must handle every condition destructures this struct without `..`, so that a new field
// fails to compile until it is handled there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Arc<Board>,
    /// The start as it was given. [`first`](Self::first) also takes the prefix and the clues into account.
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
    pub(crate) prefix: Vec<Square>,
    /// The clues, in the order of their steps.
    pub(crate) clues: Vec<Clue>,
    pub(crate) waypoints: Vec<Square>,
}

impl Puzzle {
    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.size().width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.size().height as u32
    }

    /// The number of open squares, which is the length of a tour.
    pub fn length(&self) -> u64 {
        self.board.open_count()
    }

    /// Whether a square is on the board and not blocked.
    pub fn is_open(&self, square: Square) -> bool {
        self.board.is_open(square)
    }

    /// Whether the piece may move between two squares.
    pub fn joins(&self, from: Square, to: Square) -> bool {
        self.is_open(from) && self.is_open(to) && self.board.joins(from, to)
    }

    /// The blocked squares, row by row.
    pub fn blocked(&self) -> impl Iterator<Item = Square> {
        self.board.blocked_squares()
    }

    /// The pairs of squares between which the piece may not move.
    pub fn walls(&self) -> impl Iterator<Item = [Square; 2]> {
        self.board.walls()
    }

    /// Which edges are joined.
    pub fn wrap(&self) -> Wrap {
        self.board.wrap()
    }

    /// The piece, if it has a name.
    pub fn piece(&self) -> Option<Piece> {
        self.board.leaper().piece()
    }

    /// The piece's leaps, each with its shorter part first.
    pub fn leaps(&self) -> Vec<[u32; 2]> {
        // Only JSON can give a leap beyond `u32`, and it leaves every board whether clamped or not.
        let narrowed = |part: i64| u32::try_from(part).unwrap_or(u32::MAX);
        self.board.leaper().leaps().into_iter().map(|leap| leap.map(narrowed)).collect()
    }

    /// The open squares that the piece may move to from `from`. There are none if `from` is not open.
    pub fn neighbours(&self, from: Square) -> Vec<Square> {
        if !self.is_open(from) {
            return Vec::new();
        }
        self.board.neighbours(from, self.board.moves()).collect()
    }

    /// The square of step 1, if the start, the prefix or a clue gives it.
    pub fn first(&self) -> Option<Square> {
        let clue = self.clues.first().filter(|clue| clue.step == 1);
        self.start.or(self.prefix.first().copied()).or(clue.map(|clue| clue.square))
    }

    /// The square of the last step, if the end or a clue gives it.
    pub fn last(&self) -> Option<Square> {
        let clue = self.clues.last().filter(|clue| clue.step == self.length());
        self.end.or(clue.map(|clue| clue.square))
    }

    /// Whether the last square must be one move from the first.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// The moves played so far.
    pub fn prefix(&self) -> &[Square] {
        &self.prefix
    }

    /// The clues, in the order of their steps.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The squares that a tour must meet in this order.
    pub fn waypoints(&self) -> &[Square] {
        &self.waypoints
    }

    /// A puzzle with no conditions.
    pub(crate) fn bare(board: Arc<Board>) -> Self {
        Self {
            board,
            start: None,
            end: None,
            closed: false,
            prefix: Vec::new(),
            clues: Vec::new(),
            waypoints: Vec::new(),
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size
    }

    /// The squares that the tour begins with: the prefix, or else the first square, or none.
    pub(crate) fn played(&self) -> Vec<Square> {
        if self.prefix.is_empty() {
            self.first().into_iter().collect()
        } else {
            self.prefix.clone()
        }
    }

    /// Returns the square where the piece stands, which is the last one played.
    pub(crate) fn head(&self) -> Option<Square> {
        self.prefix.last().copied().or(self.first())
    }

    /// Returns the squares that the piece has visited and left: the prefix without its last square.
    pub(crate) fn behind(&self) -> &[Square] {
        &self.prefix[..self.prefix.len().saturating_sub(1)]
    }

    /// Returns the *anchors*: the first square, the last square and the clues, each with its step.
    pub(crate) fn anchors(&self) -> impl Iterator<Item = Clue> {
        let first = self.first().map(|square| Clue { square, step: 1 });
        let last = self.last().map(|square| Clue { square, step: self.length() });
        first.into_iter().chain(last).chain(self.clues.iter().copied())
    }

    /// Whether some clue is for a step other than the first or the last.
    pub(crate) fn has_inner_clues(&self) -> bool {
        self.clues.iter().any(|clue| clue.step != 1 && clue.step != self.length())
    }

    /// Whether there is no condition but, perhaps, `start` and `closed`.
    pub(crate) fn has_only_start(&self) -> bool {
        self.condition_past_start().is_none()
    }

    /// Returns the field name of a condition other than `start` and `closed`, if the puzzle has one.
    pub(crate) fn condition_past_start(&self) -> Option<&'static str> {
        let Self { board: _, start: _, closed: _, end, prefix, clues, waypoints } = self;
        if end.is_some() {
            Some("end")
        } else if !prefix.is_empty() {
            Some("prefix")
        } else if !clues.is_empty() {
            Some("clues")
        } else if !waypoints.is_empty() {
            Some("waypoints")
        } else {
            None
        }
    }

    /// Makes the puzzle of a path through `waypoints`, from the first of them to the last.
    pub(crate) fn through(board: Arc<Board>, waypoints: Vec<Square>) -> Self {
        let start = waypoints.first().copied();
        let end = waypoints.last().copied();
        Self { start, end, waypoints, ..Self::bare(board) }
    }

    /// Whether the puzzle is closed and has no other condition but a start, so that each tour may be
    /// reversed.
    pub(crate) fn is_bare_cycle(&self) -> bool {
        self.closed && self.has_only_start()
    }

    /// Whether this is a knight's whole rectangle, with no condition but `start` and `closed`.
    pub(crate) fn is_plain(&self) -> bool {
        self.board.is_plain() && self.has_only_start()
    }

    /// Returns this puzzle with the given start, or `None` if that contradicts a fixed end or a clue.
    pub(crate) fn starting_at(&self, start: Square) -> Option<Self> {
        let agrees = self.anchors().all(|clue| (clue.square == start) == (clue.step == 1));
        agrees.then(|| Self { start: Some(start), ..self.clone() })
    }

    /// Checks that the board has at most `MAX_SMALL_AREA` squares, and reports `limit` if it has more.
    pub(crate) fn check_small(&self, limit: Limit) -> Result<(), Invalid> {
        self.size().at_most(MAX_SMALL_AREA, limit)
    }
}
