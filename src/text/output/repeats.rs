//! A program may show one tour several times: as it grows, or as a grid and as a list.

use super::Setting;
use super::reading::{Look, Reading, Written};
use crate::board::Square;

/// Drops each tour that only shows the next one growing, or shows it again in another notation.
pub fn without_repeats(tours: Vec<Reading>, setting: &Setting) -> Vec<Reading> {
    let mut kept: Vec<Reading> = Vec::new();
    for tour in tours.into_iter().rev() {
        match kept.last_mut() {
            // Among many lists, a short one is more likely a run that got stuck.
            Some(next)
                if grows_into(&tour, next) && !(setting.options.many && tour.list().is_some()) => {}
            Some(next) if is_shown_again(next, &tour, setting) => *next = tour,
            Some(next) if is_shown_again(&tour, next, setting) => {}
            _ => kept.push(tour),
        }
    }
    kept.reverse();
    kept
}

/// Whether a later tour has all that an earlier one has, and more.
fn grows_into(earlier: &Reading, later: &Reading) -> bool {
    match (&earlier.written, &later.written) {
        (Written::List(a), Written::List(b)) => {
            a.items.len() < b.items.len() && b.items.starts_with(&a.items)
        }
        (Written::Grid(a), Written::Grid(b)) => {
            let highest = a.highest_number();
            let is_yet_to_come = |number: Option<i64>| number.is_none_or(|n| n <= 0 || n > highest);
            let agrees = |(&a, &b): (&Option<i64>, &Option<i64>)| {
                a == b || (a.is_none_or(|n| n <= 0) && is_yet_to_come(b))
            };
            earlier.look != Look::FinishedGrid
                && a.size == b.size
                && a.numbers.iter().zip(&b.numbers).all(agrees)
        }
        _ => false,
    }
}

/// Whether a list has the moves of a grid, or of a list of another kind.
fn is_shown_again(again: &Reading, tour: &Reading, setting: &Setting) -> bool {
    let Some(list) = again.list() else { return false };
    let (size, moves) = match &tour.written {
        Written::Grid(grid) => {
            (grid.size, grid.moves(grid.first_number(&setting.board(grid.size))).ok())
        }
        Written::List(other) if other.kind == list.kind => return false,
        Written::List(other) => {
            let placing = other.best_placings(setting)[0];
            (placing.size, Some(other.squares(placing).collect()))
        }
    };
    let Some(mut moves) = moves.filter(|moves| !moves.is_empty()) else { return false };
    // A list may return to its start, which a grid can't show.
    if list.items.len() > moves.len() && setting.board(size).joins(moves[moves.len() - 1], moves[0])
    {
        moves.push(moves[0]);
    }
    // Beside names, a program's pairs often count their rows from rank 1.
    let flipped = || moves.iter().map(|square| Square::new(square.x, size.height - 1 - square.y));
    list.placings(&setting.with_size(size)).into_iter().any(|placing| {
        list.squares(placing).eq(moves.iter().copied())
            || (tour.list().is_some() && list.squares(placing).eq(flipped()))
    })
}
