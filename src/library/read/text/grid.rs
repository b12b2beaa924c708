//! A tour as a numbered board.

use crate::library::board::{Board, Size, Square};
use crate::library::puzzle::Invalid;
use crate::library::tour::{Fault, numbering};

/// What a request says of the blocked squares, which decides what a grid's `#` or `null` is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holes {
    /// The request lists the holes, so any other `#` or `null` is only unvisited.
    Listed,
    /// The request leaves the holes to the grid.
    FromGrid,
    /// The request gives the size, and no holes. The grid may then have holes only if `hole_marks` names
    /// them, or if the tour's `length`, which a reply has, leaves room for them.
    Unmentioned { length: Option<u64> },
}

#[derive(Clone, Hash)]
pub struct Grid {
    pub size: Size,
    /// The cells' numbers, row by row. An unvisited square has none, or -1, or perhaps 0.
    pub numbers: Vec<Option<i64>>,
    /// The squares that it shows as blocked.
    pub holes: Vec<Square>,
    /// Whether any of the holes has a mark that `hole_marks` does not name.
    pub has_unnamed_holes: bool,
}

impl Grid {
    /// Refuses holes that the asker did not allow for, since a program that marks the squares that
    /// it missed as holes would always be right.
    pub fn check_holes(&self, holes: Holes) -> Result<(), Invalid> {
        let open = self.size.area() - self.holes.len() as u64;
        match holes {
            Holes::Unmentioned { length }
                if self.has_unnamed_holes && length.is_none_or(|length| length > open) =>
            {
                let cause = format!(
                    "The grid leaves out {} of its squares as holes, but the size that was given is of a whole board.",
                    self.holes.len()
                );
                let advice = "List the holes in blocked, which may be empty, or let the grid give them by naming \
                    their mark in hole_marks.";
                Err(Invalid::new(cause).mended_by(&["blocked", "hole_marks"], advice).at("blocked"))
            }
            _ => Ok(()),
        }
    }

    /// Iterates over the squares that hold a step, each with its number. A 0 is a step only if there is no
    /// other 0.
    pub fn steps(&self) -> impl Iterator<Item = (Square, i64)> {
        let first = if self.squares_with(0).take(2).count() == 1 { 0 } else { 1 };
        let numbered = self.size.whole().squares().zip(&self.numbers);
        numbered.filter_map(move |(square, number)| Some((square, number.filter(|&n| n >= first)?)))
    }

    /// Whether each number says how many moves its square has.
    pub fn shows_move_counts(&self, board: &Board) -> bool {
        let moves = |square| Some(board.neighbours(square, board.moves()).count() as i64);
        self.size.whole().squares().map(moves).eq(self.numbers.iter().copied())
    }

    /// Returns the squares in the order of their numbers, of which the lowest is to be `first`. A square
    /// with a number from -1 to below `first` is unvisited.
    pub fn moves(&self, first: i64) -> Result<Vec<Square>, Fault> {
        let is_unvisited = |number: i64| (-1..first).contains(&number);
        if !self.numbers.iter().flatten().any(|&number| is_unvisited(number)) {
            return numbering::moves(self.size, &self.numbers, first);
        }
        let steps: Vec<_> =
            self.numbers.iter().map(|number| number.filter(|&n| !is_unvisited(n))).collect();
        numbering::moves(self.size, &steps, first)
    }

    /// Returns the number of the first step: 0 or 1. Programs leave 0 on the squares that they did not
    /// reach, so a 0 is a step only if it is the only one. Even then it is unvisited if it is no move from
    /// the 1, and the other numbers are in order.
    pub fn first_number(&self, board: &Board) -> i64 {
        let mut zeros = self.squares_with(0);
        let (Some(zero), None) = (zeros.next(), zeros.next()) else { return 1 };
        let leads_on = self.squares_with(1).next().is_none_or(|one| board.joins(zero, one));
        if leads_on || self.moves(1).is_err() { 0 } else { 1 }
    }

    pub fn squares_with(&self, wanted: i64) -> impl Iterator<Item = Square> {
        let numbers = self.numbers.iter().enumerate();
        numbers
            .filter(move |(_, number)| **number == Some(wanted))
            .map(|(i, _)| self.size.square(i))
    }

    pub fn highest_number(&self) -> i64 {
        self.numbers.iter().flatten().copied().max().unwrap_or(-1)
    }
}
