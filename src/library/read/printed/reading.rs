//! One way to read some lines, and the evidence for it.

use super::Known;
use super::line::Line;
use super::list::{LegalMoves, List};
use super::values::Source;
use crate::library::board::Size;
use crate::library::functions::Error;
use crate::library::read::text::grid::Grid;
use crate::library::read::text::lines::line_breaks;

/// A callback that takes each reading as it is found, so that they need not all be in memory.
pub type Offer<'o, 'a> = dyn FnMut(Reading<'a>) -> Result<(), Error> + 'o;

/// The least score that shows a tour. Fewer legal moves may be chance.
const CONVINCING_SCORE: usize = 4;

/// A tour as it was printed, before it is put on a board.
pub enum Written {
    Grid(Grid),
    List(List, Source),
}

impl Written {
    pub fn grid(&self) -> Option<&Grid> {
        match self {
            Self::Grid(grid) => Some(grid),
            Self::List(..) => None,
        }
    }

    pub fn list(&self) -> Option<&List> {
        match self {
            Self::List(list, _) => Some(list),
            Self::Grid(_) => None,
        }
    }

    /// Counts the cells of a grid, or the items of a list.
    pub fn length(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.numbers.len(),
            Self::List(list, _) => list.items.len(),
        }
    }
}

/// How much some lines look like a tour. It only decides where the moves tell nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Appearance {
    /// Numbers in no particular shape.
    LooseNumbers,
    /// A grid in which some numbers are missing or repeated.
    Table,
    /// Squares that are explicit, or come one to a line.
    List,
    /// A table in which every square has a number of its own.
    FinishedGrid,
}

/// Some lines, taken as one grid or one list.
pub struct Reading<'a> {
    pub written: Written,
    /// The lines that hold its squares, in order. There is at least one.
    pub lines: Vec<&'a Line<'a>>,
    /// How many squares it lists or numbers.
    pub squares: usize,
    pub legal: LegalMoves,
    pub appearance: Appearance,
}

impl Reading<'_> {
    /// Whether it has enough legal moves to be a tour, though perhaps a wrong one.
    pub fn is_convincing(&self) -> bool {
        self.score() >= CONVINCING_SCORE
    }

    /// Counts its legal moves to new squares. Returns 0 if there is only one, or fewer than half as many as
    /// its squares.
    pub fn score(&self) -> usize {
        let legal = self.legal.to_new_squares;
        if legal > 1 && 2 * legal >= self.squares { legal } else { 0 }
    }

    /// Returns the key for comparing two readings of the same lines: the score, or where that is 0, the
    /// appearance. The higher wins.
    pub fn rank(&self) -> (usize, Option<Appearance>) {
        (self.score(), (self.score() == 0).then_some(self.appearance))
    }

    /// Returns the key for comparing two readings that overlap: legal moves to new squares, less illegal
    /// moves. A single move to a visited square breaks a tie, so that a line with a closing move is kept.
    pub fn merit(&self) -> i64 {
        let LegalMoves { to_new_squares, back } = self.legal;
        let illegal = self.squares.saturating_sub(1 + to_new_squares + back);
        2 * (to_new_squares as i64 - illegal as i64) + i64::from(back == 1)
    }

    /// Whether all its moves are legal, and a grid has no unvisited square.
    pub fn is_flawless(&self) -> bool {
        self.legal.to_new_squares + 1 >= self.squares && self.appearance != Appearance::Table
    }

    pub fn is_finished_grid(&self) -> bool {
        self.appearance == Appearance::FinishedGrid
    }

    /// Returns the numbers of its first and its last line.
    pub fn span(&self) -> [u32; 2] {
        let last = self.lines[self.lines.len() - 1];
        [self.lines[0].number, last.number + line_breaks(last.text)]
    }

    /// Returns the size of its board.
    pub fn board(&self, known: &Known) -> Size {
        match &self.written {
            Written::Grid(grid) => grid.size,
            Written::List(list, _) => list.best_coordinates(known)[0].size,
        }
    }
}
