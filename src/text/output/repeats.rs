//! A program may show one tour several times: as it grows, or as a grid and as a list.
//!
//! A *reading* is some lines taken as a grid or as a list, and a *placing* one way for a list to count.

use super::Setting;
use super::reading::{Look, Reading, Written};
use crate::board::Square;

/// Drops each tour that only shows the next one growing, and one of two that are the same in different
/// notations. Of a grid and a list, the grid stays.
pub fn without_repeats(tours: Vec<Reading>, setting: &Setting) -> Vec<Reading> {
    let mut kept: Vec<Reading> = Vec::new();
    // From the last, so that each stage of a growing tour is held against its final one.
    for tour in tours.into_iter().rev() {
        let Some(next) = kept.last_mut() else {
            kept.push(tour);
            continue;
        };
        // Among many lists, a short one is more likely a run that got stuck than a stage of the next.
        let may_be_stage = !(setting.options.many && tour.list().is_some());
        if may_be_stage && grows_into(&tour, next) {
            continue;
        }
        if is_shown_again(next, &tour, setting) {
            *next = tour;
        } else if !is_shown_again(&tour, next, setting) {
            kept.push(tour);
        }
    }
    kept.reverse();
    kept
}

/// Whether a list is the beginning of a later one, or an unfinished grid agrees with a later one.
fn grows_into(earlier: &Reading, later: &Reading) -> bool {
    match (&earlier.written, &later.written) {
        (Written::List(short), Written::List(long)) => {
            short.items.len() < long.items.len() && long.items.starts_with(&short.items)
        }
        (Written::Grid(before), Written::Grid(after)) => {
            // 0 and -1 are left on squares that were not reached. A first step 0 is in both grids.
            let is_unvisited = |number: Option<i64>| number.is_none_or(|number| number <= 0);
            let highest = before.highest_number();
            let agrees = |(&old, &new): (&Option<i64>, &Option<i64>)| {
                old == new || (is_unvisited(old) && (is_unvisited(new) || new > Some(highest)))
            };
            earlier.look != Look::FinishedGrid
                && before.size == after.size
                && before.numbers.iter().zip(&after.numbers).all(agrees)
        }
        _ => false,
    }
}

/// Whether `again` is a list that, however it may count, has the moves of `tour`: a grid, or a list of
/// another kind.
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
    // Two lists may count their rows from opposite edges, as pairs beside names in chess often do.
    let flipped = || moves.iter().map(|square| Square::new(square.x, size.height - 1 - square.y));
    list.placings(&setting.with_size(size)).into_iter().any(|placing| {
        list.squares(placing).eq(moves.iter().copied())
            || (tour.list().is_some() && list.squares(placing).eq(flipped()))
    })
}
