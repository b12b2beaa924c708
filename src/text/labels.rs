//! Cells that count, as the labels along a table's edge do.

use super::cells::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    Letters,
    FromZero,
    FromOne,
}

/// How two cells or more count up, if they do: a, b, c, or from 0 or 1.
pub fn counting_up(cells: impl Iterator<Item = Cell> + Clone) -> Option<Counting> {
    let counting = match cells.clone().next()? {
        Cell::Symbol('a') => Counting::Letters,
        Cell::Number(0) => Counting::FromZero,
        _ => Counting::FromOne,
    };
    let nth = |n: u32| match counting {
        Counting::Letters => char::from_u32(u32::from('a') + n).map(Cell::Symbol),
        Counting::FromZero => Some(Cell::Number(n)),
        Counting::FromOne => Some(Cell::Number(n + 1)),
    };
    let has_two = cells.clone().nth(1).is_some();
    (has_two && cells.zip(0..).all(|(cell, n)| Some(cell) == nth(n))).then_some(counting)
}

/// How they count up or down, if they do.
pub fn counting(cells: &[Cell]) -> Option<Counting> {
    counting_up(cells.iter().copied()).or_else(|| counting_up(cells.iter().rev().copied()))
}
