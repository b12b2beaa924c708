//! The textbook programs, run for real: plain recursive backtracking, and Warnsdorff's rule.

use std::ops::Range;

use serde::Serialize;

use crate::library::board::{Leaper, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{Clue, Puzzle};

const _: () = assert!(Leaper::MAX_MOVES <= u32::BITS as usize, "a set of moves is a u32");

/// A textbook program. Ties go by the order of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Tries each unvisited square one move away, and takes the move back if it leads nowhere.
    #[default]
    Backtracking,
    /// Moves to the square with the fewest unvisited neighbours, and stops when stuck.
    Warnsdorff,
    /// Backtracks, trying the squares in Warnsdorff's order.
    WarnsdorffBacktracking,
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The program found a tour.
    Tour,
    /// Warnsdorff's rule had no move left.
    Stuck,
    /// The program tried everything, and found no tour.
    NoTour,
    /// The program reached `max_placements`.
    Unfinished,
}

/// What a program did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// How the program ended.
    pub result: Ending,
    /// How often the program put the piece on a square, the first time included.
    pub placements: u64,
    /// The path at the last placement; empty if there is no tour.
    pub moves: Vec<Square>,
    /// One page of the placements. A step that does not rise shows a backtrack.
    pub events: Vec<Clue>,
}

/// One run of a textbook program. It refers to squares by their index in `squares`, which is row by row.
pub struct TextbookRun<'a> {
    program: Program,
    max_placements: u64,
    budget: &'a Budget,
    closed: bool,
    squares: &'a [Square],
    /// For each square, the squares one move away, in the order in which moves are tried.
    neighbours: &'a [Vec<usize>],
    visited: Vec<bool>,
    /// The square of each step, up to that of the last placement.
    path: Vec<usize>,
    last_step: usize,
    placements: u64,
    /// The placements that are kept as events.
    page: Range<u64>,
    events: Vec<Clue>,
}

impl<'a> TextbookRun<'a> {
    /// Prepares a run that records no events.
    pub fn new(
        puzzle: &Puzzle,
        program: Program,
        max_placements: u64,
        squares: &'a [Square],
        neighbours: &'a [Vec<usize>],
        budget: &'a Budget,
    ) -> Self {
        Self {
            program,
            max_placements,
            budget,
            closed: puzzle.closed,
            squares,
            neighbours,
            visited: vec![false; squares.len()],
            path: vec![0; squares.len()],
            last_step: 0,
            placements: 0,
            page: 0..0,
            events: Vec::new(),
        }
    }

    /// Makes the run record as events the placements whose numbers, counted from 0, are in `page`.
    pub fn with_events(self, page: Range<u64>) -> Self {
        Self { page, ..self }
    }

    pub fn run_from(mut self, start: usize) -> Result<Trace, GaveUp> {
        let result = self.visit(start, 1)?;
        let length = if result == Ending::NoTour { 0 } else { self.last_step };
        let moves = self.path[..length].iter().map(|&square| self.squares[square]).collect();
        Ok(Trace { result, placements: self.placements, moves, events: self.events })
    }

    /// Puts the piece on a square, and tries to finish the tour from there.
    ///
    /// It calls itself once a step, so 2,500 deep at most, which takes under half a megabyte of stack.
    fn visit(&mut self, square: usize, step: usize) -> Result<Ending, GaveUp> {
        if self.placements == self.max_placements {
            return Ok(Ending::Unfinished);
        }
        self.place(square, step)?;
        let neighbours = &self.neighbours[square];
        let closes = || step > 2 && neighbours.contains(&self.path[0]);
        if step == self.squares.len() && (!self.closed || closes()) {
            return Ok(Ending::Tour);
        }

        let mut untried = self.open_moves(square);
        while untried != 0 {
            let choice = match self.program {
                Program::Backtracking => untried.trailing_zeros() as usize,
                _ => self.with_fewest_ways_on(neighbours, untried)?,
            };
            untried ^= 1 << choice;
            match self.visit(neighbours[choice], step + 1)? {
                Ending::NoTour => continue,
                ending => return Ok(ending),
            }
        }

        // A dead end: take the move back, unless the program never does.
        self.visited[square] = false;
        Ok(if self.program == Program::Warnsdorff { Ending::Stuck } else { Ending::NoTour })
    }

    /// Returns the moves from `square` to unvisited squares, as a set: bit `i` stands for its `i`th
    /// neighbour.
    fn open_moves(&self, square: usize) -> u32 {
        let neighbours = self.neighbours[square].iter().rev();
        neighbours.fold(0, |moves, &next| moves << 1 | u32::from(!self.visited[next]))
    }

    /// Applies Warnsdorff's rule: returns the first move in the set `moves` that leaves the fewest onward
    /// moves.
    #[inline(never)]
    fn with_fewest_ways_on(&self, neighbours: &[usize], moves: u32) -> Result<usize, GaveUp> {
        self.budget.spend(moves.count_ones() as usize)?;
        let choices = (0..neighbours.len()).filter(|choice| moves >> choice & 1 == 1);
        let ways_on = |&choice: &usize| self.open_moves(neighbours[choice]).count_ones();
        Ok(choices.min_by_key(ways_on).expect("there is a move"))
    }

    fn place(&mut self, square: usize, step: usize) -> Result<(), GaveUp> {
        self.visited[square] = true;
        self.path[step - 1] = square;
        self.last_step = step;
        if self.page.contains(&self.placements) {
            self.events.push(Clue { square: self.squares[square], step: step as u64 });
        }
        self.placements += 1;
        self.budget.spend(1)
    }
}
