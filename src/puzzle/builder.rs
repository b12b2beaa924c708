//! Where unchecked input becomes a valid puzzle, or a message that says what to change.

use fixedbitset::FixedBitSet;

use super::fixed_steps::FixedSteps;
use super::{Clue, Invalid, Layout, Piece, Puzzle, Size, Square};
use super::{MAX_SEARCH_AREA, MAX_SMALL_AREA};

/// A puzzle in the making. [`build`](Self::build) checks it.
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
    pub(crate) layout: Option<Layout>,
    /// The most squares of any puzzle but a plain rectangle.
    pub(crate) max_area: u64,
}

impl PuzzleBuilder {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            size,
            leaps: vec![[1, 2]],
            start: None,
            end: None,
            closed: false,
            blocked: Vec::new(),
            prefix: Vec::new(),
            clues: Vec::new(),
            layout: None,
            max_area: MAX_SEARCH_AREA,
        }
    }

    /// Fixes the first square.
    pub fn start(self, square: Square) -> Self {
        Self { start: Some(square), ..self }
    }

    /// Fixes the last square.
    pub fn end(self, square: Square) -> Self {
        Self { end: Some(square), ..self }
    }

    /// Says whether the last square must be one move from the first.
    pub fn closed(self, closed: bool) -> Self {
        Self { closed, ..self }
    }

    /// Leaves squares out of the tour. The piece may jump over them.
    pub fn blocked(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        self.blocked.extend(squares);
        self
    }

    /// Gives the moves played so far, from step 1.
    pub fn prefix(self, squares: impl IntoIterator<Item = Square>) -> Self {
        Self { prefix: squares.into_iter().collect(), ..self }
    }

    /// Fixes the step of a square, from 1. The board may then have 2,500 squares at most.
    pub fn clue(mut self, square: Square, step: u64) -> Self {
        self.clues.push(Clue { square, step });
        self
    }

    /// Replaces the knight by a piece with up to 4 leaps, each made in all its directions.
    pub fn leaps(self, leaps: impl IntoIterator<Item = [u32; 2]>) -> Self {
        Self { leaps: leaps.into_iter().map(|leap| leap.map(i64::from)).collect(), ..self }
    }

    /// Makes the puzzle.
    ///
    /// # Errors
    /// If it contradicts itself, or has a side over 1,000,000, or has more than 2²⁸ squares and is
    /// not a knight's whole rectangle with only `start` and `closed`.
    pub fn build(self) -> Result<Puzzle, Invalid> {
        let piece = Piece::new(&self.leaps).map_err(|error| error.at("piece"))?;
        self.check_size(&piece)?;
        let blocked = self.blocked_set()?;
        let length = self.size.area() - blocked.count_ones(..) as u64;
        if length == 0 {
            return Err(Invalid::new("Every square is blocked. Leave one open.").at("blocked"));
        }
        let Self { size, start, end, closed, prefix, clues, layout, .. } = self;
        let mut puzzle = Puzzle { size, piece, blocked, length, start, end, closed, prefix, clues };

        let drawn = layout.map_or(Vec::new(), |layout| layout.clues);
        let mut steps = FixedSteps::of_prefix(&puzzle)?;
        for (field, square, step) in [("start", start, 1), ("end", end, length)] {
            if let Some(square) = square {
                steps.fix(Clue { square, step }).map_err(|error| error.at(field))?;
            }
        }
        for (i, &clue) in puzzle.clues.iter().enumerate() {
            steps.fix(clue).map_err(|error| error.at(format!("clues[{i}]")))?;
        }
        for &clue in &drawn {
            steps.fix(clue).map_err(|error| error.at("layout"))?;
        }
        puzzle.clues.extend(drawn);
        puzzle.clues.sort_unstable_by_key(|clue| clue.step);
        puzzle.clues.dedup();
        let clue_at = |step| puzzle.clues.iter().find(|c| c.step == step).map(|clue| clue.square);
        puzzle.start = start.or(puzzle.prefix.first().copied()).or(clue_at(1));
        puzzle.end = end.or(clue_at(length));
        Ok(puzzle)
    }

    /// Runs before anything is allocated for the board.
    fn check_size(&self, piece: &Piece) -> Result<(), Invalid> {
        self.size.check()?;
        if self.has_clues() {
            self.size.at_most(MAX_SMALL_AREA, "clues", "Fix only start, end or prefix")?;
        }
        let drawn = self.layout.as_ref().map_or(0, |layout| layout.blocked.len());
        let conditions = drawn + self.blocked.len() + self.prefix.len();
        if conditions > 0 || self.end.is_some() || !piece.is_knight() {
            self.size.searchable(self.max_area)?;
        }
        Ok(())
    }

    fn has_clues(&self) -> bool {
        !self.clues.is_empty() || self.layout.iter().any(|layout| !layout.clues.is_empty())
    }

    fn blocked_set(&self) -> Result<FixedBitSet, Invalid> {
        let drawn = self.layout.iter().flat_map(|layout| &layout.blocked);
        let mut set = FixedBitSet::new();
        for (i, &square) in self.blocked.iter().chain(drawn).enumerate() {
            self.size.check_holds(square).map_err(|error| error.at(format!("blocked[{i}]")))?;
            set.grow(self.size.area() as usize);
            set.insert(self.size.index(square));
        }
        Ok(set)
    }
}
