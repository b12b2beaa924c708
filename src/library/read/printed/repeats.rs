//! A program may show one tour several times: as a puzzle, as it grows, or as a grid and as a list.

use super::Known;
use super::reading::{Reading, Written};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};

/// Drops each tour that only shows a part of the tour before or after it, and one of two that are the same
/// in different notations. Of a grid and a list, the grid stays.
pub fn without_repeats<'a>(
    tours: Vec<Reading<'a>>,
    known: &Known,
    budget: &Budget,
) -> Result<Vec<Reading<'a>>, GaveUp> {
    let mut kept: Vec<Reading> = Vec::new();
    // Going backwards compares each stage of a growing tour with the final one.
    for tour in tours.into_iter().rev() {
        let Some(next) = kept.last_mut() else {
            kept.push(tour);
            continue;
        };
        budget.spend(tour.written.length() + next.written.length())?;
        // Among many tours, a short list is a run that got stuck, and is kept. So is an unfinished grid
        // that follows a complete one.
        let is_single = !known.options.many;
        let is_stage = (is_single || tour.written.grid().is_some()) && is_part(&tour, next, known);
        if is_shown_again(next, &tour, known) || (is_single && is_part(next, &tour, known)) {
            *next = tour;
        } else if !is_stage && !is_shown_again(&tour, next, known) {
            kept.push(tour);
        }
    }
    kept.reverse();
    Ok(kept)
}

/// Whether `part` is a list that begins the list `whole`, or an unfinished grid whose steps all agree with
/// `whole`.
fn is_part(part: &Reading, whole: &Reading, known: &Known) -> bool {
    let grid = match (&part.written, &whole.written) {
        (Written::List(short, _), Written::List(long, _)) => {
            return short.items.len() < long.items.len() && long.items.starts_with(&short.items);
        }
        (Written::Grid(grid), _) if !part.is_finished_grid() => grid,
        _ => return false,
    };
    let first = grid.steps().map(|(_, step)| step).min().unwrap_or(1).min(1);
    match &whole.written {
        Written::Grid(other) => {
            // A lone 0 beside other steps may be the one square that was not reached.
            let mut steps = grid.steps().filter(|&(_, step)| step > 0 || part.squares == 1);
            grid.size == other.size
                && steps.all(|(square, step)| other.numbers[grid.size.index(square)] == Some(step))
        }
        Written::List(list, _) => {
            list.coordinates(&known.with_size(grid.size)).into_iter().any(|way| {
                let listed = |step: i64| {
                    list.items.get((step - first) as usize).map(|&item| way.square(item))
                };
                grid.steps().all(|(square, step)| listed(step) == Some(square))
            })
        }
    }
}

/// Whether `again` is a list with the same moves as `tour`, in any coordinates. `tour` must be a grid or a
/// list of another kind, as `a1 b3` is to `(0, 0) (1, 2)`.
fn is_shown_again(again: &Reading, tour: &Reading, known: &Known) -> bool {
    let Some(list) = again.written.list() else { return false };
    let (size, moves) = match &tour.written {
        Written::Grid(grid) => {
            (grid.size, grid.moves(grid.first_number(&known.board(grid.size))).ok())
        }
        Written::List(other, _) if other.kind == list.kind => return false,
        Written::List(other, _) => {
            let way = other.best_coordinates(known)[0];
            (way.size, Some(other.squares(way).collect()))
        }
    };
    let Some(mut moves) = moves.filter(|moves| !moves.is_empty()) else { return false };
    // A list may return to its start, which a grid can't show.
    if list.items.len() > moves.len() && known.board(size).joins(moves[moves.len() - 1], moves[0]) {
        moves.push(moves[0]);
    }
    // Two lists may count their rows from opposite edges, as pairs beside names in chess often do.
    let flipped = || moves.iter().map(|square| Square::new(square.x, size.height - 1 - square.y));
    list.coordinates(&known.with_size(size)).into_iter().any(|way| {
        list.squares(way).eq(moves.iter().copied())
            || (tour.written.list().is_some() && list.squares(way).eq(flipped()))
    })
}
