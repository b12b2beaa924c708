//! The longest path found so far.
//!
//! Candidates come in two forms. The branch and bound finds cycles of a [`Network`], which
//! [`Best::offer_cycle`] turns into paths. It also finds promising sets of squares, in which
//! [`Best::search_for_tour_of`] looks for a path that visits them all.

use std::sync::Arc;

use super::subproblem::Network;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Node, Search, Stop};

/// The longest path of a puzzle that has been found so far.
pub struct Best<'a> {
    pub puzzle: &'a Puzzle,
    /// The whole path, including the puzzle's prefix.
    pub path: Vec<Square>,
}

/// The result of a search for a path through all of some squares.
#[derive(PartialEq, Eq)]
pub enum TourSearch {
    /// A path through all the squares was found, and is the new best path.
    Found,
    /// It is proved that no path visits exactly those squares.
    NoTour,
    /// The search was skipped, or ran out of work.
    Undecided,
}

impl Best<'_> {
    pub fn len(&self) -> usize {
        self.path.len()
    }

    /// Returns how many squares a path has if its cycle in `network` has `cycle_len` nodes.
    ///
    /// The cycle lacks the prefix, except for its last square. And it includes the network's *hubs*, if
    /// there are any: the source and the sink, two extra nodes that close an open path into a cycle.
    pub fn path_length(&self, network: &Network, cycle_len: usize) -> usize {
        (self.puzzle.behind().len() + cycle_len).saturating_sub(network.hub_count())
    }

    /// Converts a cycle of `network` into a path, and keeps that path if it is longer than the best.
    ///
    /// A cycle is ignored if it misses the network's source, or is too short to be a closed path.
    pub fn offer_cycle(&mut self, network: &Network, mut cycle: Vec<Node>) {
        let puzzle = self.puzzle;
        let length = self.path_length(network, cycle.len());
        if length <= self.len() || (puzzle.closed && length < 3) {
            return;
        }
        if network.has_hubs() {
            // Cut the cycle open at the source, so that its squares run from one end to the other.
            let Some(at) = cycle.iter().position(|&node| node == network.source()) else { return };
            cycle.rotate_left(at);
            // The source is next to the path's first square, unless the puzzle fixes only the last.
            let should_run_from_source = puzzle.first().is_some() || puzzle.last().is_none();
            let runs_from_source = cycle[1] != network.sink();
            if runs_from_source != should_run_from_source {
                cycle.reverse();
            }
        }
        // The source and the sink are numbered after the squares, so `get` leaves them out.
        let squares = cycle.iter().filter_map(|&node| network.squares.get(node as usize));
        self.path = puzzle.behind().iter().chain(squares).copied().collect();
    }

    /// Spends up to `work` on a search for a path that visits exactly `squares`, and keeps any that it finds.
    ///
    /// It skips the search if such a path would be no longer than the best, or if the puzzle's conditions
    /// are invalid on those squares alone.
    pub fn search_for_tour_of(
        &mut self,
        squares: &[Square],
        work: u64,
        budget: &Budget,
    ) -> Result<TourSearch, GaveUp> {
        let restricted = restricted_to(self.puzzle, squares);
        if squares.len() <= self.len() || restricted.check_conditions().is_err() {
            return Ok(TourSearch::Undecided);
        }
        self.search_for_tour(&restricted, work, budget)
    }

    /// Spends up to `work` on a search for a tour of `puzzle`, and keeps any that it finds.
    pub fn search_for_tour(
        &mut self,
        puzzle: &Puzzle,
        work: u64,
        budget: &Budget,
    ) -> Result<TourSearch, GaveUp> {
        let search = || Stop::unless_refuted(Search::solved(puzzle, None, budget));
        let Some(verdict) = budget.within(work, search)? else { return Ok(TourSearch::Undecided) };
        let Some((_, tour)) = verdict else { return Ok(TourSearch::NoTour) };
        self.path = puzzle.squares(&tour);
        Ok(TourSearch::Found)
    }
}

/// Returns the puzzle with every square blocked except `squares`. The result is not validated.
fn restricted_to(puzzle: &Puzzle, squares: &[Square]) -> Puzzle {
    let size = puzzle.size();
    let mut is_kept = vec![false; size.area() as usize];
    for &square in squares {
        is_kept[size.index(square)] = true;
    }
    let mut board = (*puzzle.board).clone();
    for square in size.whole().squares().filter(|&square| !is_kept[size.index(square)]) {
        board.block(square);
    }
    // Clues on the first and last step become the start and the end, since the last step's number changes.
    Puzzle {
        board: Arc::new(board),
        start: puzzle.first(),
        end: puzzle.last(),
        clues: Vec::new(),
        ..puzzle.clone()
    }
}
