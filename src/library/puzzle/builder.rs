//! Where unchecked input becomes a valid puzzle, or a message that says what to change.

use std::sync::Arc;

use super::{Clue, Invalid, Limit, Puzzle, check_each};
use super::{MAX_SEARCH_AREA, MAX_SMALL_AREA};
use crate::library::board::{Board, Leaper, Piece, Sentence, Size, Square, Wrap};

/// A puzzle in the making. [`build`](Self::build) checks it.
///
/// [`blocked`](Self::blocked), [`walls`](Self::walls) and [`clue`](Self::clue) add to what is there. Every
/// other setter replaces its earlier value.
#[derive(Clone, Debug)]
#[must_use]
pub struct PuzzleBuilder {
    pub(crate) size: Size,
    pub(crate) leaps: Vec<[i64; 2]>,
    pub(crate) start: Option<Square>,
    pub(crate) end: Option<Square>,
    pub(crate) closed: bool,
    pub(crate) blocked: Vec<Square>,
    pub(crate) prefix: Vec<Square>,
    pub(crate) clues: Vec<Clue>,
    pub(crate) wrap: Wrap,
    pub(crate) walls: Vec<[Square; 2]>,
    pub(crate) waypoints: Vec<Square>,
}

impl Puzzle {
    /// Begins a knight's puzzle on a board of this size.
    pub fn builder(width: u32, height: u32) -> PuzzleBuilder {
        PuzzleBuilder::new(Size::new(width.into(), height.into()))
    }

    /// Begins another puzzle from this one, such as one with a player's entries as further clues.
    pub fn to_builder(&self) -> PuzzleBuilder {
        let Self { board, start, end, closed, prefix, clues, waypoints } = self;
        PuzzleBuilder {
            size: board.size,
            leaps: board.leaper().leaps(),
            start: *start,
            end: *end,
            closed: *closed,
            blocked: board.blocked_squares().collect(),
            prefix: prefix.clone(),
            clues: clues.clone(),
            wrap: board.wrap(),
            walls: board.walls().collect(),
            waypoints: waypoints.clone(),
        }
    }
}

impl PuzzleBuilder {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            leaps: Piece::Knight.signed_leaps(),
            start: None,
            end: None,
            closed: false,
            blocked: Vec::new(),
            prefix: Vec::new(),
            clues: Vec::new(),
            wrap: Wrap::default(),
            walls: Vec::new(),
            waypoints: Vec::new(),
        }
    }

    /// Sets the first square, in place of any earlier one.
    pub fn start(self, square: Square) -> Self {
        Self { start: Some(square), ..self }
    }

    /// Sets the last square, in place of any earlier one.
    pub fn end(self, square: Square) -> Self {
        Self { end: Some(square), ..self }
    }

    /// Sets whether the last square must be one move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Adds squares to those that the tour leaves out. The piece may jump over them.
    pub fn blocked(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.blocked.extend(squares);
        self
    }

    /// Replaces the moves played so far, from step 1.
    pub fn prefix(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { prefix: squares.into_iter().collect(), ..self }
    }

    /// Adds a clue, which fixes the step of a square, from 1. The board may then have 2,500 squares at most.
    pub fn clue(mut self, square: Square, step: u64) -> Self {
        self.clues.push(Clue { square, step });
        self
    }

    /// Replaces the piece by one that has a name.
    pub fn piece(self, piece: Piece) -> Self {
        Self { leaps: piece.signed_leaps(), ..self }
    }

    /// Replaces the piece by one with up to 4 leaps, each made in all its directions.
    pub fn leaps(self, leaps: impl IntoIterator<Item = [u32; 2]>) -> Self {
        Self { leaps: leaps.into_iter().map(|leap| leap.map(i64::from)).collect(), ..self }
    }

    /// Replaces the choice of opposite edges that are joined, into a cylinder or a torus.
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Adds walls. Each forbids the move between its pair of squares.
    pub fn walls(mut self, pairs: impl IntoIterator<Item = [Square; 2]>) -> Self {
        self.walls.extend(pairs);
        self
    }

    /// Replaces the squares that the tour must meet in this order. The board may then have 2,500 squares at most.
    pub fn waypoints(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { waypoints: squares.into_iter().collect(), ..self }
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    /// If it contradicts itself, or has a side over 1,000,000, or has more than 2²⁸ squares and is
    /// not a knight's whole rectangle with only `start` and `closed`.
    pub fn build(self) -> Result<Puzzle, Invalid> {
        self.build_within(MAX_SEARCH_AREA)
    }

    /// Makes the puzzle. `max_area` is the most squares of any puzzle but a plain rectangle.
    pub(crate) fn build_within(self, max_area: u64) -> Result<Puzzle, Invalid> {
        let board = Arc::new(self.board(max_area)?);
        let Self { start, end, closed, prefix, clues, waypoints, .. } = self;
        let mut puzzle = Puzzle { board, start, end, closed, prefix, clues, waypoints };
        puzzle.check_conditions()?;
        puzzle.clues.sort_unstable_by_key(|clue| clue.step);
        puzzle.clues.dedup();
        Ok(puzzle)
    }

    fn board(&self, max_area: u64) -> Result<Board, Invalid> {
        let size = self.size;
        size.check()?;
        let mut board = Board::new(size, Leaper::checked(&self.leaps, self.wrap)?, self.wrap);
        self.check_size(&board, max_area)?;
        check_each("blocked", &self.blocked, |square| {
            size.check_holds(square)?;
            board.block(square);
            Ok(())
        })?;
        if board.open_count() == 0 {
            return Err(Invalid::new("Every square is blocked. Leave one open.").at("blocked"));
        }
        check_each("walls", &self.walls, |[a, b]| {
            size.check_holds(a)?;
            size.check_holds(b)?;
            if board.move_between(a, b).is_none() {
                let text = "A wall lies between two squares one move apart, and @ and @ are not.";
                return Err(Invalid::new(Sentence::new(text, [a, b])));
            }
            board.add_wall(a, b);
            Ok(())
        })?;
        Ok(board)
    }

    /// Checks the limits on area. It runs on the `bare` board, before any memory is taken for holes.
    fn check_size(&self, bare: &Board, max_area: u64) -> Result<(), Invalid> {
        let Self {
            size,
            end,
            blocked,
            prefix,
            clues,
            walls,
            waypoints,
            leaps: _,
            wrap: _,
            start: _,
            closed: _,
        } = self;
        if !clues.is_empty() {
            size.at_most(MAX_SMALL_AREA, Limit::Clues)?;
        }
        if !waypoints.is_empty() {
            size.at_most(MAX_SMALL_AREA, Limit::Waypoints)?;
        }
        let is_whole_rectangle = bare.is_plain() && blocked.is_empty() && walls.is_empty();
        if !is_whole_rectangle || !prefix.is_empty() || end.is_some() {
            size.at_most(max_area, Limit::Search)?;
        }
        Ok(())
    }
}
