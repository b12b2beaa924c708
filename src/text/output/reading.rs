//! One way to read some lines, and the evidence for it.

use super::list::List;
use crate::puzzle::Invalid;
use crate::text::grid::Grid;

/// Takes each reading as it is found, so that they need not all be in memory.
pub type Offer<'a> = dyn FnMut(Reading) -> Result<(), Invalid> + 'a;

pub enum Written {
    Grid(Grid),
    List(List),
}

/// How much some lines look like a tour. It only decides where the moves tell nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    LooseNumbers,
    Table,
    /// Squares that are marked as such, or come one to a line.
    List,
    /// A table in which every square has a number of its own.
    FinishedGrid,
}

pub struct Reading {
    pub written: Written,
    /// The first and the last line.
    pub lines: [u32; 2],
    /// The same, without the lines that it took from its neighbours.
    pub own_lines: [u32; 2],
    /// How many squares it lists or numbers.
    pub squares: usize,
    pub legal_moves: usize,
    pub look: Look,
    /// Whether the evidence makes it a tour, though perhaps a wrong one.
    pub is_tour: bool,
    /// Whether another tour may lie on its lines, as in a list of tours.
    pub shares_line: bool,
}

impl Reading {
    /// Fewer legal moves than these may be chance.
    const CONVINCING: usize = 4;

    pub fn new(
        written: Written,
        lines: [u32; 2],
        squares: usize,
        legal_moves: usize,
        look: Look,
    ) -> Self {
        let reading = Self {
            written,
            lines,
            own_lines: lines,
            squares,
            legal_moves,
            look,
            is_tour: false,
            shares_line: false,
        };
        Self { is_tour: reading.score() >= Self::CONVINCING, ..reading }
    }

    /// Its legal moves, or 0 if they are few for its length.
    pub fn score(&self) -> usize {
        let is_mostly_legal = self.legal_moves > 1 && 2 * self.legal_moves >= self.squares;
        if is_mostly_legal { self.legal_moves } else { 0 }
    }

    /// Of two readings of the same lines, the one with the higher rank is right: by its score, and
    /// where neither has any, by its look.
    pub fn rank(&self) -> (usize, Option<Look>) {
        (self.score(), (self.score() == 0).then_some(self.look))
    }

    pub fn has_moves(&self) -> bool {
        self.squares > 1
    }

    pub fn is_flawless(&self) -> bool {
        self.legal_moves + 1 >= self.squares
    }

    pub fn grid(&self) -> Option<&Grid> {
        match &self.written {
            Written::Grid(grid) => Some(grid),
            Written::List(_) => None,
        }
    }

    pub fn list(&self) -> Option<&List> {
        match &self.written {
            Written::List(list) => Some(list),
            Written::Grid(_) => None,
        }
    }
}

pub fn legal_moves(readings: &[Reading]) -> usize {
    readings.iter().map(|reading| reading.legal_moves).sum()
}

/// How many tours follow each other with no gap, given how often each of a few steps or squares
/// comes. The median is not misled by a slip.
pub fn rounds(mut times: [usize; 3]) -> usize {
    times.sort_unstable();
    times[1]
}
