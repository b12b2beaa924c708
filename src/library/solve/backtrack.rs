//! Lists tours in the order of plain recursive backtracking, without entering its dead branches.
//!
//! Moves are tried in the plain program's order, but a move is made only if [`Search`] finds that the tour
//! can still be finished. The skipped branches hold no tour, so the same tours come in the same order.

use super::Stop;
use super::graph::Node;
use super::search::Search;
use crate::library::board::Delta;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{MAX_SMALL_AREA, Puzzle};
use crate::library::tour::verify;

/// A tour as the indices of its squares. They are 16-bit, since ten thousand tours may be kept at once.
pub type Indices = Vec<u16>;
const _: () = assert!(MAX_SMALL_AREA <= u16::MAX as u64);

/// Returns up to `most` tours, in the order in which backtracking finds them when it tries moves in
/// `order`.
///
/// `most` must be at least 1. If `after` is given, it must be a tour, and the list begins just after it.
pub fn tours(
    puzzle: &Puzzle,
    order: &[Delta],
    after: Option<&[Node]>,
    most: usize,
    budget: &Budget,
) -> Result<Vec<Indices>, Stop> {
    assert!(puzzle.size().area() <= MAX_SMALL_AREA);
    let mut findings = Findings { tours: Vec::new(), most };
    // If there is no tour at all, this gives one reason for the whole puzzle, and not one for a start.
    let (search, witness) = Search::solved(puzzle, None, budget)?;
    if puzzle.first().is_some() {
        Walk { witness, ..Walk::new(puzzle, order, search) }.extend(after, &mut findings)?;
        return Ok(findings.tours);
    }

    let first_start = after.map_or(0, |after| after[0]);
    for start in puzzle.board.open_squares().filter(|&square| puzzle.node(square) >= first_start) {
        let Some(puzzle) = puzzle.starting_at(start) else { continue };
        let Some(search) = Stop::unless_refuted(Search::new(&puzzle, None, budget))? else {
            continue;
        };
        let after = if puzzle.node(start) == first_start { after } else { None };
        Walk::new(&puzzle, order, search).extend(after, &mut findings)?;
        if findings.is_full() {
            break;
        }
    }
    Ok(findings.tours)
}

struct Findings {
    tours: Vec<Indices>,
    most: usize,
}

impl Findings {
    fn is_full(&self) -> bool {
        self.tours.len() >= self.most
    }
}

/// The backtracking from one start.
struct Walk<'a> {
    puzzle: &'a Puzzle,
    order: &'a [Delta],
    /// The search, in which every move of `path` has been played.
    search: Search<'a>,
    path: Vec<Node>,
    /// The last tour that the search found. While `path` is a prefix of it, `path` can surely be finished.
    witness: Vec<Node>,
}

impl<'a> Walk<'a> {
    fn new(puzzle: &'a Puzzle, order: &'a [Delta], search: Search<'a>) -> Self {
        let path = puzzle.played().into_iter().map(|square| puzzle.node(square)).collect();
        Self { puzzle, order, search, path, witness: Vec::new() }
    }

    /// Adds the tours that begin with `self.path` to `findings`. If `after` is given, it is one of those
    /// tours, and only later ones are added.
    ///
    /// The recursion is one call deep for each square, so 2,500 deep at most.
    fn extend(
        &mut self,
        mut after: Option<&[Node]>,
        findings: &mut Findings,
    ) -> Result<(), GaveUp> {
        if after.is_none() && !self.can_be_finished()? {
            return Ok(());
        }
        let puzzle = self.puzzle;
        let depth = self.path.len();
        if depth as u64 == puzzle.length() {
            if after.is_none() {
                debug_assert!(verify::check(puzzle, &puzzle.squares(&self.path)).is_ok());
                findings.tours.push(self.path.iter().map(|&node| node as u16).collect());
            }
            return Ok(());
        }

        let head = self.path[depth - 1];
        for square in puzzle.board.neighbours(puzzle.square(head), self.order) {
            let next = puzzle.node(square);
            // The search refuses every move to a visited square except the move straight back, which it
            // sees as an edge that is already taken.
            let goes_back = depth >= 2 && self.path[depth - 2] == next;
            let was_listed_before = after.is_some_and(|after| after[depth] != next);
            if goes_back || was_listed_before {
                continue;
            }
            let mark = self.search.mark();
            if self.search.play(head, next)? {
                self.path.push(next);
                // `after` applies to this move only: the tours of all later moves come after it.
                self.extend(after.take(), findings)?;
                if findings.is_full() {
                    return Ok(());
                }
                self.path.pop();
            }
            self.search.undo(mark);
        }
        Ok(())
    }

    fn can_be_finished(&mut self) -> Result<bool, GaveUp> {
        if !self.witness.starts_with(&self.path) {
            let Some(tour) = self.search.solve()? else { return Ok(false) };
            self.witness = tour;
        }
        Ok(true)
    }
}
