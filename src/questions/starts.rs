//! Which starts have a tour, for the questions that ask it of every square.

use crate::board::Square;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;
use crate::solve::{Node, Search, Stop, by_arithmetic};

/// The starts that are known to have a tour. One tour vouches for many.
pub struct Starts<'a> {
    puzzle: &'a Puzzle,
    known: Vec<bool>,
}

impl<'a> Starts<'a> {
    /// The puzzle's start is free.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, known: vec![false; puzzle.size().area() as usize] }
    }

    pub fn has_tour(&mut self, start: Square, budget: &Budget) -> Result<bool, GaveUp> {
        if self.known[self.puzzle.size().index(start)] {
            return Ok(true);
        }
        let Some(puzzle) = self.puzzle.starting_at(start) else { return Ok(false) };
        budget.spend(8)?;
        if puzzle.is_plain() {
            return Ok(by_arithmetic(&puzzle).is_ok());
        }
        let found = Stop::unless_refuted(Search::solved(&puzzle, None, budget))?;
        Ok(found.inspect(|(_, tour)| self.learn(tour)).is_some())
    }

    pub fn learn(&mut self, tour: &[Node]) {
        let Puzzle { board, start: _, prefix: _, closed, end, clues, waypoints } = self.puzzle;
        if !clues.is_empty() || !waypoints.is_empty() || (*closed && end.is_some()) {
            return;
        }
        // Where the start touches a later square, the part before that square can be walked
        // backwards. A free end is a start too, and a cycle can be begun anywhere.
        let square = |node| self.puzzle.square(node);
        let (first, last) = (square(tour[0]), tour[tour.len() - 1]);
        let is_cycle = end.is_none() && board.joins(square(last), first);
        for pair in tour.windows(2) {
            self.known[pair[0] as usize] |= is_cycle || board.joins(first, square(pair[1]));
        }
        self.known[last as usize] |= end.is_none();
    }
}
