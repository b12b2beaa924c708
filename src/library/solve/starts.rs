//! Decides which squares a tour can start on, for the questions that ask this of every square.

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Node, Search, Stop, by_arithmetic};

/// A cache of the starts that are known to have a tour. Each tour that is found proves several starts.
pub struct Starts<'a> {
    puzzle: &'a Puzzle,
    known: Vec<bool>,
}

impl<'a> Starts<'a> {
    /// Makes an empty cache for a puzzle that has no fixed start.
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

    /// Records the starts of the tours that can be made from `tour` by rotating or reversing parts of it.
    pub fn learn(&mut self, tour: &[Node]) {
        let puzzle = self.puzzle;
        let Puzzle { board, start: _, prefix: _, closed, end, clues, waypoints } = puzzle;
        // A rearranged tour could break these conditions.
        if !clues.is_empty() || !waypoints.is_empty() || (*closed && end.is_some()) {
            return;
        }
        let first = puzzle.square(tour[0]);
        let last = tour[tour.len() - 1];
        // A cycle can be begun anywhere.
        let is_cycle = end.is_none() && board.joins(puzzle.square(last), first);
        for &[node, next] in tour.array_windows() {
            // If the start is one move from `next`, reversing the part up to `node` gives a tour from
            // `node`.
            if is_cycle || board.joins(first, puzzle.square(next)) {
                self.known[node as usize] = true;
            }
        }
        // With a free end, the whole tour can be reversed.
        if end.is_none() {
            self.known[last as usize] = true;
        }
    }
}
