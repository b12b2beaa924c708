//! The rules by which a person solves a puzzle with waypoints: by drawing moves, and crossing others out.
//!
//! Each move is *free* until it is *taken* or *dropped*. The taken ones form *lines*. A [*round*](rounds)
//! drops each move that can't be added to the lines, and then each square takes the moves it can't spare.
//! Where rounds find no more, a *trial* guesses at a move, and looks for a contradiction.
//!
//! Whatever a rule finds, it would also find with more moves decided, or more waypoints. So the result does
//! not depend on the order of deductions, and adding waypoints never makes a puzzle harder.

mod causes;
mod move_puzzle;
mod reasons;
mod rounds;

pub use move_puzzle::MovePuzzle;
pub use reasons::hints;
use rounds::{Cause, Choice, Contradiction, Drawing};

use super::{Difficulty, Graded};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};

/// How many rounds a medium trial may play after its guess.
const MEDIUM_ROUNDS: usize = 2;

pub struct MoveDeducer<'a> {
    drawing: Drawing<'a>,
    budget: &'a Budget,
}

/// A choice for one move, to be tried.
#[derive(Clone, Copy)]
struct Guess {
    id: usize,
    choice: Choice,
}

impl<'a> MoveDeducer<'a> {
    /// Prepares to solve `puzzle` with the given `stops`: the start, the waypoints and the end.
    pub fn new(puzzle: &'a MovePuzzle, stops: &'a [usize], budget: &'a Budget) -> Self {
        Self { drawing: Drawing::new(puzzle, stops), budget }
    }

    /// Returns the easiest difficulty, up to `hardest`, whose rules solve the puzzle, along with the
    /// solution.
    pub fn grade(&mut self, hardest: Difficulty) -> Result<Option<Graded>, GaveUp> {
        self.budget.spend(self.drawing.puzzle.moves.len())?;
        if self.play(usize::MAX)?.is_some() {
            return Ok(None);
        }
        for difficulty in Difficulty::WITH_RULES.into_iter().filter(|&level| level <= hardest) {
            if difficulty > Difficulty::Easy && self.try_all_moves(difficulty)?.is_some() {
                return Ok(None);
            }
            if self.drawing.is_complete() {
                return Ok(Some(Graded { difficulty, solution: self.drawing.path() }));
            }
        }
        Ok(None)
    }

    /// Returns the squares that still have a free move.
    pub fn undecided_squares(&self) -> Vec<Square> {
        let squares = self.drawing.puzzle.squares.iter().enumerate();
        let has_free_move = |place| self.drawing.moves_at(place, Choice::Free).next().is_some();
        squares.filter(|&(place, _)| has_free_move(place)).map(|(_, &square)| square).collect()
    }

    /// Plays up to `rounds` rounds, stopping early if nothing changes. Returns any contradiction that it
    /// meets.
    fn play(&mut self, rounds: usize) -> Result<Option<Contradiction>, GaveUp> {
        for _ in 0..rounds {
            let decided_before = self.drawing.decided_count();
            let outcome = self.drawing.round();
            let decided = self.drawing.decided_count() - decided_before;
            self.budget.spend(1 + decided)?;
            if outcome.is_err() || decided == 0 {
                return Ok(outcome.err());
            }
        }
        Ok(None)
    }

    /// Tries each free move both ways, until a whole pass over the moves decides none.
    fn try_all_moves(&mut self, level: Difficulty) -> Result<Option<Contradiction>, GaveUp> {
        let move_count = self.drawing.puzzle.moves.len();
        let mut id = 0;
        let mut tried_in_vain = 0;
        while tried_in_vain < move_count && !self.drawing.is_complete() {
            tried_in_vain += 1;
            for choice in [Choice::Taken, Choice::Dropped] {
                let is_free = self.drawing.choice(id) == Choice::Free;
                if is_free && self.try_out(Guess { id, choice }, level, |_, _| ())?.is_some() {
                    self.drawing.decide(id, choice.opposite(), Cause::Trial);
                    if let Some(contradiction) = self.play(usize::MAX)? {
                        return Ok(Some(contradiction));
                    }
                    tried_in_vain = 0;
                }
            }
            id = (id + 1) % move_count;
        }
        Ok(None)
    }

    /// Makes a guess, plays as many rounds as `level` allows, and undoes it all. If they met a
    /// contradiction, returns the result of calling `inspect` on it before the undo.
    fn try_out<T>(
        &mut self,
        guess: Guess,
        level: Difficulty,
        inspect: impl FnOnce(&Drawing, Contradiction) -> T,
    ) -> Result<Option<T>, GaveUp> {
        let mark = self.drawing.mark();
        self.drawing.decide(guess.id, guess.choice, Cause::Given);
        let rounds = if level == Difficulty::Medium { MEDIUM_ROUNDS } else { usize::MAX };
        let seen = self.play(rounds)?.map(|contradiction| inspect(&self.drawing, contradiction));
        self.drawing.undo(mark);
        Ok(seen)
    }
}
