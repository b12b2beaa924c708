//! Picks a seeded tour of a small board, where seeding the search alone would often repeat a few tours.

use super::search::Search;
use super::{Node, Random, Stop};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// Returns a random tour, by playing random moves after which it can still be finished. Any tour can come
/// up.
pub fn shuffled(puzzle: &Puzzle, seed: u64, budget: &Budget) -> Result<Vec<Node>, Stop> {
    // The seed is inverted so that these numbers differ from the search's.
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

/// Plays one random move after the first `played` squares of `tour`. If that move leaves `tour`, it
/// replaces `tour` by one that makes the move.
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
