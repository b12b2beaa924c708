//! Which next squares can still be finished.

use super::graph::Node;
use super::search::Search;
use super::{Budget, GaveUp, Stop, obstacles};
use crate::puzzle::{Puzzle, Square};

/// The squares that could be played next, row by row, split by whether a tour goes on from them.
#[derive(Debug, Default, serde::Serialize)]
pub struct Hint {
    pub winning: Vec<Square>,
    pub losing: Vec<Square>,
    /// The moves played are already a whole solution.
    pub solved: bool,
}

pub fn hint(puzzle: &Puzzle, budget: &Budget) -> Result<Hint, GaveUp> {
    let played = puzzle.played();
    // All candidates share one search, with its cover and what it has learnt about hard spots.
    let mut found = Stop::unless_refuted(Search::solved(puzzle, None, budget))?;
    let solved = found.is_some() && played.len() as u64 == puzzle.length;
    let mut starts = Starts { puzzle, known: vec![false; puzzle.size.area() as usize] };
    found.iter().filter(|_| played.is_empty()).for_each(|(_, tour)| starts.learn(tour));

    let mut hint = Hint { solved, ..Hint::default() };
    let head = played.last().copied();
    let is_next = |&next: &Square| head.is_none_or(|head| puzzle.piece.joins(head, next));
    for next in puzzle.open_squares().filter(is_next).filter(|next| !played.contains(next)) {
        let wins = match (&mut found, head) {
            (None, _) => false,
            (Some((_, tour)), _) if tour[played.len()] == puzzle.node(next) => true,
            (Some((search, _)), Some(head)) => {
                let mark = search.mark();
                let wins =
                    search.play(puzzle.node(head), puzzle.node(next))? && search.solve()?.is_some();
                search.undo(mark);
                wins
            }
            (Some(_), None) => starts.wins(next, budget)?,
        };
        if wins { hint.winning.push(next) } else { hint.losing.push(next) }
    }
    Ok(hint)
}

/// The starts that are known to have a tour. One tour vouches for many.
struct Starts<'a> {
    puzzle: &'a Puzzle,
    known: Vec<bool>,
}

impl Starts<'_> {
    fn wins(&mut self, start: Square, budget: &Budget) -> Result<bool, GaveUp> {
        if self.known[self.puzzle.size.index(start)] {
            return Ok(true);
        }
        let Some(puzzle) = self.puzzle.starting_at(start) else { return Ok(false) };
        budget.spend(8)?;
        if puzzle.is_plain() {
            return Ok(obstacles::by_arithmetic(&puzzle).is_ok());
        }
        let found = Stop::unless_refuted(Search::solved(&puzzle, None, budget))?;
        Ok(found.inspect(|(_, tour)| self.learn(tour)).is_some())
    }

    fn learn(&mut self, tour: &[Node]) {
        let Puzzle { piece, closed, end, clues, .. } = self.puzzle;
        if !clues.is_empty() || (*closed && end.is_some()) {
            return;
        }
        // Where the start touches a later square, the part before that square can be walked
        // backwards. A free end is a start too, and a cycle can be begun anywhere.
        let square = |node| self.puzzle.square(node);
        let (first, last) = (square(tour[0]), tour[tour.len() - 1]);
        let is_cycle = end.is_none() && piece.joins(square(last), first);
        for pair in tour.windows(2) {
            self.known[pair[0] as usize] |= is_cycle || piece.joins(first, square(pair[1]));
        }
        self.known[last as usize] |= end.is_none();
    }
}
