//! A tour as a numbered board.

use crate::board::{Board, Size, Square};
use crate::tour::{Fault, numbering};

#[derive(Clone, Hash)]
pub struct Grid {
    pub size: Size,
    /// Row by row. An unvisited square has none, or -1, or perhaps 0.
    pub numbers: Vec<Option<i64>>,
    /// The squares that it shows as blocked.
    pub holes: Vec<Square>,
}

impl Grid {
    /// The moves that it spells, if its first step is numbered `first`.
    pub fn moves(&self, first: i64) -> Result<Vec<Square>, Fault> {
        let is_unvisited = |number: i64| (-1..first).contains(&number);
        if !self.numbers.iter().flatten().any(|&number| is_unvisited(number)) {
            return numbering::moves(self.size, &self.numbers, first);
        }
        let steps: Vec<_> =
            self.numbers.iter().map(|number| number.filter(|&n| !is_unvisited(n))).collect();
        numbering::moves(self.size, &steps, first)
    }

    /// The number of its first step. Programs leave 0 on the squares that they did not reach, so a 0
    /// is a step only if it is the only one, and is not better explained as a last square left out.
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
