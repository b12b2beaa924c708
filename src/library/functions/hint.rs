//! Finds which next moves of a game still lead to a tour.

use super::Error;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{Limit, Puzzle};
use crate::library::solve::Starts;
use crate::library::solve::{Node, Search, Stop};

/// The squares that could be played next, split by whether a tour goes on from them.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The next squares that lead to a tour, row by row.
    pub winning: Vec<Square>,
    /// The next squares that lead to no tour, row by row.
    pub losing: Vec<Square>,
    /// Whether the moves played are already a whole solution.
    pub solved: bool,
    /// How many moves to take back before a tour can be finished, or `None` if that never helps.
    pub undo: Option<u64>,
}

/// Judges the next moves of a game, on up to 2,500 squares. With no first square, it judges starts.
///
/// The game is the puzzle's prefix and then `moves`. The moves must be legal. If they contradict the
/// end or a clue, the game is lost, which is not an error.
///
/// ```
/// use knight_tour::{Budget, Puzzle, Square, hint};
///
/// let puzzle = Puzzle::builder(3, 4).build()?;
/// let hint = hint(&puzzle, &[Square::new(0, 0)], &Budget::unlimited())?;
/// assert_eq!((hint.winning, hint.losing), (vec![Square::new(1, 2)], vec![Square::new(2, 1)]));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, moves: &[Square], budget: &Budget) -> Result<Hint, Error> {
    puzzle.check_small(Limit::Question)?;
    let game = [&puzzle.prefix, moves].concat();
    let moves_alone = Puzzle {
        start: puzzle.first(),
        prefix: game.clone(),
        ..Puzzle::bare(puzzle.board.clone())
    };
    moves_alone.check_conditions()?;

    let played = moves_alone.played();
    let mut next: Vec<_> = match played.last() {
        Some(&head) => puzzle.board.neighbours(head, puzzle.board.moves()).collect(),
        None => puzzle.board.open_squares().collect(),
    };
    next.retain(|square| !played.contains(square));
    next.sort_unstable_by_key(|square| square.row_first());

    let Some((mut search, tour)) = finish(puzzle, &game, budget)? else {
        return Ok(Hint { losing: next, undo: undo(puzzle, &game, budget)?, ..Hint::default() });
    };
    let solved = played.len() as u64 == puzzle.length();
    let mut hint = Hint { solved, undo: Some(0), ..Hint::default() };
    let mut starts = Starts::new(puzzle);
    if played.is_empty() {
        starts.learn(&tour);
    }
    for square in next {
        let wins = match played.last() {
            _ if tour[played.len()] == puzzle.node(square) => true,
            // All candidates share one search, so each gains from what it has learnt about the board.
            Some(&head) => search.leads_on(puzzle.node(head), puzzle.node(square))?,
            None => starts.has_tour(square, budget)?,
        };
        if wins { hint.winning.push(square) } else { hint.losing.push(square) }
    }
    Ok(hint)
}

/// Completes `game` to a tour, and returns the search with that tour. Returns `None` if the game is lost.
fn finish<'a>(
    puzzle: &Puzzle,
    game: &[Square],
    budget: &'a Budget,
) -> Result<Option<(Search<'a>, Vec<Node>)>, GaveUp> {
    let puzzle = Puzzle { prefix: game.into(), ..puzzle.clone() };
    budget.spend(game.len())?;
    if puzzle.check_conditions().is_err() {
        return Ok(None);
    }
    Stop::unless_refuted(Search::solved(&puzzle, None, budget))
}

/// Returns the fewest moves to take back from a lost game so that a tour exists, or `None` if that
/// never helps. A lost position stays lost after more moves, so a binary search finds the number.
fn undo(puzzle: &Puzzle, game: &[Square], budget: &Budget) -> Result<Option<u64>, GaveUp> {
    let mut undecided = 0..game.len();
    let mut best = None;
    while !undecided.is_empty() {
        let kept = undecided.start.midpoint(undecided.end);
        if finish(puzzle, &game[..kept], budget)?.is_some() {
            best = Some((game.len() - kept) as u64);
            undecided.start = kept + 1;
        } else {
            undecided.end = kept;
        }
    }
    Ok(best)
}
