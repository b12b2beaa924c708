//! The longest path so far, and the two ways to offer another.

use std::sync::Arc;

use super::subproblem::Network;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::{Node, Search, Stop};

pub struct Best<'a> {
    pub puzzle: &'a Puzzle,
    pub path: Vec<Square>,
}

impl Best<'_> {
    pub fn len(&self) -> usize {
        self.path.len()
    }

    /// The length of the path that a cycle of so many nodes stands for.
    pub fn length_for(&self, network: &Network, nodes: usize) -> usize {
        (self.puzzle.behind().len() + nodes).saturating_sub(network.hub_count())
    }

    /// Keeps the path that a cycle stands for, if it stands for one and that is longer.
    pub fn offer(&mut self, network: &Network, mut cycle: Vec<Node>) {
        let puzzle = self.puzzle;
        let length = self.length_for(network, cycle.len());
        if length <= self.len() || (puzzle.closed && length < 3) {
            return;
        }
        if network.has_hubs() {
            let Some(at) = cycle.iter().position(|&node| node == network.source()) else { return };
            cycle.rotate_left(at);
            // The source is at the given end, which is the last square if only that is given.
            let begins_at_source = puzzle.first().is_some() || puzzle.last().is_none();
            let runs_from_source = cycle[1] != network.sink();
            if runs_from_source != begins_at_source {
                cycle.reverse();
            }
        }
        let squares = cycle.iter().filter_map(|&node| network.squares.get(node as usize));
        self.path = puzzle.behind().iter().chain(squares).copied().collect();
    }

    /// Keeps a tour of just these squares, if the search finds one with so much work. Says whether it
    /// proved that there is none.
    pub fn try_tour_of(
        &mut self,
        squares: &[Square],
        work: u64,
        budget: &Budget,
    ) -> Result<bool, GaveUp> {
        let part = only_on(self.puzzle, squares);
        if squares.len() <= self.len() || part.check_conditions().is_err() {
            return Ok(false);
        }
        let search = || Stop::unless_refuted(Search::solved(&part, None, budget));
        let Some(verdict) = budget.within(work, search)? else { return Ok(false) };
        let Some((_, tour)) = verdict else { return Ok(true) };
        self.path = part.squares(&tour);
        Ok(false)
    }
}

/// The puzzle with all other squares blocked. It is not checked.
fn only_on(puzzle: &Puzzle, squares: &[Square]) -> Puzzle {
    let size = puzzle.size();
    let mut is_kept = vec![false; size.area() as usize];
    for &square in squares {
        is_kept[size.index(square)] = true;
    }
    let mut board = (*puzzle.board).clone();
    for square in size.whole().squares().filter(|&square| !is_kept[size.index(square)]) {
        board.block(square);
    }
    // A clue on the last step means the end, whatever the length.
    Puzzle {
        board: Arc::new(board),
        start: puzzle.first(),
        end: puzzle.last(),
        clues: Vec::new(),
        ..puzzle.clone()
    }
}
