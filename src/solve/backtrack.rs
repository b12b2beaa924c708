//! Recursive backtracking that never enters a dead branch.
//!
//! It tries the moves in the plain program's order, but steps into one only if the search says that
//! the rest can be finished. Dead branches hold no tour, so it meets the same tours in the same order.

use std::ops::ControlFlow;

use super::Stop;
use super::graph::Node;
use super::search::Search;
use crate::board::Delta;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{MAX_SMALL_AREA, Puzzle};
use crate::tour::verify;

/// Up to `most` tours in order, as indices, beginning past the tour `after`.
pub fn tours(
    puzzle: &Puzzle,
    order: &[Delta],
    after: Option<&[Node]>,
    most: usize,
    budget: &Budget,
) -> Result<Vec<Vec<u16>>, Stop> {
    assert!(puzzle.size().area() <= MAX_SMALL_AREA);
    let mut tours = Vec::new();
    backtrack(puzzle, order, after, budget, |tour| {
        debug_assert!(
            verify::check(puzzle, &Vec::from_iter(tour.iter().map(|&node| puzzle.square(node))))
                .is_ok()
        );
        const { assert!(MAX_SMALL_AREA <= u16::MAX as u64) };
        tours.push(tour.iter().map(|&node| node as u16).collect());
        if tours.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    Ok(tours)
}

/// Calls `found` with each tour in order, until it says to stop.
fn backtrack(
    puzzle: &Puzzle,
    order: &[Delta],
    after: Option<&[Node]>,
    budget: &Budget,
    mut found: impl FnMut(&[Node]) -> ControlFlow<()>,
) -> Result<(), Stop> {
    // This gives the reason if there is no tour at all, where each start would have its own.
    let (search, witness) = Search::solved(puzzle, None, budget)?;
    let mut walk = |puzzle: &Puzzle, search, witness, after| {
        let path = puzzle.played().iter().map(|&s| puzzle.node(s)).collect();
        Walk { puzzle, order, search, path, witness, found: &mut found }.extend(after)
    };
    if puzzle.first().is_some() {
        _ = walk(puzzle, search, witness, after)?;
        return Ok(());
    }
    let first = after.map_or(0, |after| after[0] as usize);
    for start in
        puzzle.board.open_squares().skip_while(|&square| puzzle.size().index(square) < first)
    {
        let Some(puzzle) = puzzle.starting_at(start) else { continue };
        let Some(search) = Stop::unless_refuted(Search::new(&puzzle, None, budget))? else {
            continue;
        };
        let after = after.filter(|_| puzzle.size().index(start) == first);
        if walk(&puzzle, search, Vec::new(), after)?.is_break() {
            break;
        }
    }
    Ok(())
}

struct Walk<'a, F> {
    puzzle: &'a Puzzle,
    order: &'a [Delta],
    search: Search<'a>,
    path: Vec<Node>,
    /// The last tour that the search found. While the path follows it, nothing need be asked.
    witness: Vec<Node>,
    found: F,
}

impl<F: FnMut(&[Node]) -> ControlFlow<()>> Walk<'_, F> {
    /// Visits the tours that begin with the path; if `after` is one of them, only the later ones.
    ///
    /// It recurses once a square, so 2,500 deep at most.
    fn extend(&mut self, mut after: Option<&[Node]>) -> Result<ControlFlow<()>, GaveUp> {
        if after.is_none() && !self.witness.starts_with(&self.path) {
            match self.search.solve()? {
                Some(tour) => self.witness = tour,
                None => return Ok(ControlFlow::Continue(())),
            }
        }
        let (puzzle, depth) = (self.puzzle, self.path.len());
        if depth as u64 == puzzle.length() {
            return Ok(if after.is_none() {
                (self.found)(&self.path)
            } else {
                ControlFlow::Continue(())
            });
        }
        let head = self.path[depth - 1];
        for next in
            puzzle.board.neighbours(puzzle.square(head), self.order).map(|to| puzzle.node(to))
        {
            if self.path[..depth - 1].last() == Some(&next)
                || after.is_some_and(|a| a[depth] != next)
            {
                continue;
            }
            let mark = self.search.mark();
            if self.search.play(head, next)? {
                self.path.push(next);
                if self.extend(after.take())?.is_break() {
                    return Ok(ControlFlow::Break(()));
                }
                self.path.pop();
            }
            self.search.undo(mark);
        }
        Ok(ControlFlow::Continue(()))
    }
}
