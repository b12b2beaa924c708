//! How seldom luck alone solves a puzzle.

use num_bigint::BigUint;

use crate::library::board::Square;
use crate::library::puzzle::Puzzle;

/// Returns `n` such that one random player in `n` finds `solution`, if each picks among the moves that
/// break no condition at once. That is the product of the numbers of choices at the steps that are not
/// given.
pub fn odds(puzzle: &Puzzle, solution: &[Square]) -> BigUint {
    let board = &puzzle.board;
    let index = |square| board.size.index(square);
    let mut is_given = vec![false; board.size.area() as usize];
    for square in puzzle.anchors().map(|clue| clue.square).chain(puzzle.prefix.iter().copied()) {
        is_given[index(square)] = true;
    }
    // A square is barred once it has been visited, and while it is a waypoint whose turn has not come.
    let mut is_barred = vec![false; is_given.len()];
    for &waypoint in puzzle.waypoints.iter().skip(1) {
        is_barred[index(waypoint)] = true;
    }

    let mut waypoints = &puzzle.waypoints[..];
    let mut odds = BigUint::from(1_u8);
    for &[from, to] in solution.array_windows() {
        is_barred[index(from)] = true;
        if waypoints.first() == Some(&from) {
            waypoints = &waypoints[1..];
            if let Some(&due) = waypoints.first() {
                is_barred[index(due)] = false;
            }
        }
        if !is_given[index(to)] {
            let is_choice = |&next: &Square| !is_given[index(next)] && !is_barred[index(next)];
            odds *= board.neighbours(from, board.moves()).filter(is_choice).count();
        }
    }
    odds
}
