//! A seeded tour of a small board, where the search's own luck would repeat a few tours often.

use super::search::{Random, Search};
use super::{Node, Stop};
use crate::budget::Budget;
use crate::puzzle::Puzzle;

/// Plays a random game in which each move can still be finished, so any tour can come up.
pub fn shuffled(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Result<Vec<Node>, Stop> {
    let (mut search, mut tour) = Search::solved(puzzle, Some(seed), budget)?;
    let (board, mut random) = (&puzzle.board, Random::new(!seed));
    if puzzle.first().is_none() {
        for start in random
            .shuffled(board.open_squares())
            .into_iter()
            .filter_map(|start| puzzle.starting_at(start))
        {
            if let Some(found) = Stop::unless_refuted(Search::solved(&start, Some(seed), budget))? {
                (search, tour) = found;
                break;
            }
        }
    }
    for depth in puzzle.prefix.len().max(1)..tour.len() {
        let head = tour[depth - 1];
        for next in random.shuffled(board.neighbours(puzzle.square(head), board.moves())) {
            let (next, mark) = (puzzle.node(next), search.mark());
            if !tour[..depth].contains(&next) && search.play(head, next)? {
                if tour[depth] == next {
                    break;
                } else if let Some(other) = search.solve()? {
                    tour = other;
                    break;
                }
            }
            search.undo(mark);
        }
    }
    Ok(tour)
}
