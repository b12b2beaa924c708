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
    let node = |square| puzzle.size.index(square) as Node;
    // All candidates share one search, with its cover and what it has learnt about hard spots.
    let mut search = Stop::unless_refuted(Search::new(puzzle, None, budget))?;
    let witness = search.as_mut().map(Search::solve).transpose()?.flatten();
    let solved = witness.is_some() && played.len() as u64 == puzzle.length;
    let mut starts = Starts { puzzle, known: vec![false; puzzle.size.area() as usize] };
    witness.iter().filter(|_| played.is_empty()).for_each(|tour| starts.learn(tour));

    let mut hint = Hint { solved, ..Hint::default() };
    let head = played.last().copied();
    let is_next = |&next: &Square| head.is_none_or(|head| puzzle.piece.joins(head, next));
    for next in puzzle.open_squares().filter(is_next).filter(|next| !played.contains(next)) {
        let wins = match (&mut search, &witness, head) {
            (Some(_), Some(tour), _) if tour[played.len()] == node(next) => true,
            (Some(search), Some(_), Some(head)) => {
                let mark = search.mark();
                let wins = search.play(node(head), node(next))? && search.solve()?.is_some();
                search.undo(mark);
                wins
            }
            (Some(_), Some(_), None) => starts.wins(next, budget)?,
            _ => false,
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
        let mut search = Stop::unless_refuted(Search::new(&puzzle, None, budget))?;
        let tour = search.as_mut().map(Search::solve).transpose()?.flatten();
        Ok(tour.inspect(|tour| self.learn(tour)).is_some())
    }

    fn learn(&mut self, tour: &[Node]) {
        let Puzzle { size, piece, closed, end, clues, .. } = self.puzzle;
        if !clues.is_empty() || (*closed && end.is_some()) {
            return;
        }
        // Where the start touches a later square, the part before that square can be walked
        // backwards. A free end is a start too, and a cycle can be begun anywhere.
        let square = |node: Node| size.square(node as usize);
        let (first, last) = (square(tour[0]), tour[tour.len() - 1]);
        let is_cycle = end.is_none() && piece.joins(square(last), first);
        for pair in tour.windows(2) {
            self.known[pair[0] as usize] |= is_cycle || piece.joins(first, square(pair[1]));
        }
        self.known[last as usize] |= end.is_none();
    }
}
