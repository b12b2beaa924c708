//! Finds some path that meets a puzzle's conditions, by breadth-first search. This is quick, and fails only
//! if there is no such path, so there is always an answer to fall back on.

use std::collections::VecDeque;

use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;
use crate::library::solve::union_find::UnionFind;

pub fn first_path(puzzle: &Puzzle, budget: &Budget) -> Result<Option<Vec<Square>>, GaveUp> {
    let played = puzzle.played();
    if !played.is_empty() {
        return continued(puzzle, played, puzzle.last(), budget);
    }
    if let Some(end) = puzzle.last() {
        let backwards = continued(puzzle, vec![end], None, budget)?;
        return Ok(backwards.map(|path| path.into_iter().rev().collect()));
    }
    let start = if puzzle.closed { on_a_cycle(puzzle) } else { puzzle.board.open_squares().next() };
    match start {
        Some(start) => continued(puzzle, vec![start], None, budget),
        None => Ok(None),
    }
}

/// Extends `played` by breadth-first search to a path that ends on `end`, if given, and that closes if the
/// puzzle is closed. Returns `None` if there is no such path.
fn continued(
    puzzle: &Puzzle,
    played: Vec<Square>,
    end: Option<Square>,
    budget: &Budget,
) -> Result<Option<Vec<Square>>, GaveUp> {
    let board = &puzzle.board;
    let home = played[0];
    // A closed path can't return by the move that it left by, so each second square is tried in turn.
    if puzzle.closed && played.len() == 1 {
        for second in board.neighbours(home, board.moves()).filter(|&second| Some(second) != end) {
            if let Some(path) = continued(puzzle, vec![home, second], end, budget)? {
                return Ok(Some(path));
            }
        }
        return Ok(None);
    }
    let head = played[played.len() - 1];
    let is_goal = |square: Square| {
        let closes = board.joins(square, home) && (square != head || played.len() > 2);
        end.is_none_or(|end| end == square) && (closes || !puzzle.closed)
    };

    let mut came_from = vec![None; board.size.area() as usize];
    for &square in &played {
        came_from[board.size.index(square)] = Some(square);
    }
    let mut queue = VecDeque::from([head]);
    while let Some(square) = queue.pop_front() {
        budget.spend(1)?;
        if is_goal(square) {
            let way_back =
                std::iter::successors(Some(square), |&at| came_from[board.size.index(at)]);
            let way_back: Vec<_> = way_back.take_while(|&at| at != head).collect();
            return Ok(Some(played.iter().chain(way_back.iter().rev()).copied().collect()));
        }
        for next in board.neighbours(square, board.moves()) {
            if came_from[board.size.index(next)].is_none() {
                came_from[board.size.index(next)] = Some(square);
                queue.push_back(next);
            }
        }
    }
    Ok(None)
}

/// Returns a square that lies on some cycle, by finding a move between two squares that are already
/// connected.
fn on_a_cycle(puzzle: &Puzzle) -> Option<Square> {
    let board = &puzzle.board;
    let mut parts = UnionFind::new(board.size.area() as usize);
    board.open_squares().find(|&from| {
        let mut later = board.neighbours(from, board.moves()).filter(|&to| from < to);
        later.any(|to| !parts.join(puzzle.node(from), puzzle.node(to)))
    })
}
