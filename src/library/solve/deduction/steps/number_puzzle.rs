//! A puzzle with numbered clues, as the rules see it.

use crate::library::board::Square;
use crate::library::puzzle::Puzzle;

/// A puzzle's squares and given steps, by index: a square is an index into `squares`, and steps count from
/// 0.
pub struct NumberPuzzle {
    pub squares: Vec<Square>,
    pub(super) neighbours: Vec<Vec<usize>>,
    pub(super) is_closed: bool,
    /// The square of each step that the puzzle gives.
    pub given: Vec<Option<usize>>,
}

impl NumberPuzzle {
    pub fn new(puzzle: &Puzzle) -> Self {
        // The rules know nothing of waypoints, so what they find holds with or without them.
        let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
        let (squares, neighbours) = board.adjacency(board.moves());
        let given = vec![None; squares.len()];
        let mut numbers = Self { squares, neighbours, is_closed: *closed, given };
        for (step, &square) in prefix.iter().enumerate() {
            numbers.given[step] = Some(numbers.place(square));
        }
        for clue in puzzle.anchors() {
            numbers.given[clue.step as usize - 1] = Some(numbers.place(clue.square));
        }
        numbers
    }

    /// Says whether the puzzle has several steps, and gives none of them.
    pub fn is_blank(&self) -> bool {
        self.given.len() > 1 && self.given.iter().all(Option::is_none)
    }

    /// Returns the index of an open square in `squares`.
    pub fn place(&self, square: Square) -> usize {
        square.place_in(&self.squares)
    }

    /// Returns the step before `step`, if any. In a closed tour, the last step comes before the first.
    pub(super) fn step_before(&self, step: usize) -> Option<usize> {
        if step > 0 { Some(step - 1) } else { self.is_closed.then_some(self.squares.len() - 1) }
    }

    pub(super) fn step_after(&self, step: usize) -> Option<usize> {
        if step + 1 < self.squares.len() { Some(step + 1) } else { self.is_closed.then_some(0) }
    }

    pub(super) fn steps_beside(&self, step: usize) -> impl Iterator<Item = usize> + use<> {
        self.step_before(step).into_iter().chain(self.step_after(step))
    }
}
