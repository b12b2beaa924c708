//! Which starts have a tour, for the questions that ask it of every square.

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Node, Search, Stop, by_arithmetic};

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
        let Some((_, tour)) = Stop::unless_refuted(Search::solved(&puzzle, None, budget))? else {
            return Ok(false);
        };
        self.learn(&tour);
        Ok(true)
    }

    /// Notes the starts of the tours that can be made from this one.
    pub fn learn(&mut self, tour: &[Node]) {
        let puzzle = self.puzzle;
        let Puzzle { board, start: _, prefix: _, closed, end, clues, waypoints } = puzzle;
        // Those tours would break such conditions.
        if !clues.is_empty() || !waypoints.is_empty() || (*closed && end.is_some()) {
            return;
        }
        let first = puzzle.square(tour[0]);
        let last = tour[tour.len() - 1];
        // A cycle can be begun anywhere.
        let is_cycle = end.is_none() && board.joins(puzzle.square(last), first);
        for &[node, next] in tour.array_windows() {
            // Where the start touches the next square, the part up to this one can be walked backwards.
            if is_cycle || board.joins(first, puzzle.square(next)) {
                self.known[node as usize] = true;
            }
        }
        // So can the whole tour.
        if end.is_none() {
            self.known[last as usize] = true;
        }
    }
}
