//! A seeded tour of a small board, where the search's own luck would repeat a few tours often.

use super::search::Search;
use super::{Node, Random, Stop};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// Plays a random game in which each move can still be finished, so any tour can come up.
pub fn shuffled(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Result<Vec<Node>, Stop> {
    // Not the search's own stream of numbers.
    let mut random = Random::new(!seed);
    let (mut search, mut tour) = Search::solved(puzzle, Some(seed), budget)?;
    if puzzle.first().is_none() {
        for start in random.shuffled(puzzle.board.open_squares()) {
            let Some(from_there) = puzzle.starting_at(start) else { continue };
            if let Some(found) =
                Stop::unless_refuted(Search::solved(&from_there, Some(seed), budget))?
            {
                (search, tour) = found;
                break;
            }
        }
    }
    for played in puzzle.prefix.len().max(1)..tour.len() {
        play_any_move(puzzle, &mut search, &mut tour, played, &mut random)?;
    }
    Ok(tour)
}

/// The first squares of `tour` have been `played`. Plays one more, and makes `tour` one that goes on so.
fn play_any_move(
    puzzle: &Puzzle,
    search: &mut Search,
    tour: &mut Vec<Node>,
    played: usize,
    random: &mut Random,
) -> Result<(), GaveUp> {
    let head = tour[played - 1];
    let moves = puzzle.board.neighbours(puzzle.square(head), puzzle.board.moves());
    for next in random.shuffled(moves.map(|square| puzzle.node(square))) {
        let mark = search.mark();
        if !tour[..played].contains(&next) && search.play(head, next)? {
            if tour[played] == next {
                return Ok(());
            }
            if let Some(other) = search.solve()? {
                *tour = other;
                return Ok(());
            }
        }
        search.undo(mark);
    }
    unreachable!("the tour's own next move can be played")
}
