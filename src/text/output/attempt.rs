//! A tour that has been read, on its puzzle.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::Serialize;

use super::list::{List, Placing};
use super::reading::{Reading, Written};
use super::{Output, Setting};
use crate::board::{Size, Square};
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::text::grid::Grid;
use crate::tour::{Fault, FaultKind, verify};

/// How a tour is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Notation {
    /// The board, with its step on each square.
    Grid,
    /// Pairs of numbers, the column first.
    Xy,
    /// Pairs of numbers, the row first.
    RowCol,
    /// Names such as `e4`.
    Chess,
    /// The numbers of the squares, row by row.
    Indices,
}

/// How a text was read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ReadAs {
    /// How the tour is written.
    pub notation: Notation,
    /// Where its numbers begin: 0 or 1.
    pub count_from: u8,
    /// The board's columns.
    pub width: u32,
    /// The board's rows.
    pub height: u32,
    /// The first and the last line of the tour, from 1.
    pub lines: [u32; 2],
    /// The first 16 other lines that hold a number or a square.
    pub skipped: Vec<u32>,
}

/// Somebody's try at a tour, with the puzzle that it is to solve.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub(crate) puzzle: Puzzle,
    /// A board that is numbered wrongly spells no moves.
    pub(crate) moves: Result<Vec<Square>, Fault>,
    pub(crate) read_as: ReadAs,
    fingerprint: u64,
}

impl Attempt {
    /// The puzzle, with the size and the holes that the text gave it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its squares in order, right or wrong, unless it is a grid whose numbers spell no order.
    pub fn moves(&self) -> Option<&[Square]> {
        self.moves.as_deref().ok()
    }

    /// How it was read.
    pub fn read_as(&self) -> &ReadAs {
        &self.read_as
    }

    /// A hash that is equal for equal tours, to count the different ones by. Two of 50,000 different
    /// tours share it once in a billion times. It may change in any release, so don't store it.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Checks that it solves the puzzle.
    ///
    /// # Errors
    /// The first fault, if it doesn't.
    pub fn verify(&self) -> Result<(), Fault> {
        verify::check(&self.puzzle, self.moves.as_ref().map_err(Fault::clone)?).map(drop)
    }
}

/// Makes the puzzle for a board of some size, with more holes.
pub type MakePuzzle<'a> = dyn FnMut(Size, &[Square]) -> Result<Puzzle, Invalid> + 'a;

impl Output {
    /// Lays one of its tours on a puzzle.
    pub fn attempt(
        &self,
        tour: usize,
        make_puzzle: &mut MakePuzzle,
        budget: &Budget,
    ) -> Result<Attempt, Invalid> {
        const MAX_SKIPPED: usize = 16;
        let Reading { written, lines, squares, .. } = &self.tours[tour];
        budget.spend(*squares)?;
        let (puzzle, placing, moves) = match written {
            Written::Grid(grid) => lay_grid(grid, &self.setting, make_puzzle)?,
            Written::List(list) => lay_list(list, &self.setting, make_puzzle)?,
        };
        budget
            .spend(puzzle.prefix.len() + puzzle.clues.len() + puzzle.waypoints.len().pow(2) / 8)?;
        let before = self.numbered_lines.partition_point(|&line| line < lines[0]);
        let after = self.numbered_lines.partition_point(|&line| line <= lines[1]);
        let skipped = self.numbered_lines[..before].iter().chain(&self.numbered_lines[after..]);
        let read_as = ReadAs {
            notation: placing.notation,
            count_from: placing.count_from as u8,
            width: puzzle.width(),
            height: puzzle.height(),
            lines: *lines,
            skipped: skipped.copied().take(MAX_SKIPPED).collect(),
        };
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let fingerprint = match &moves {
            _ if self.tours.len() == 1 => 0,
            Ok(moves) => {
                hasher.hash_one((placing.size, verify::without_return(moves, puzzle.length()).0))
            }
            Err(_) => hasher.hash_one(self.tours[tour].grid()),
        };
        Ok(Attempt { puzzle, moves, read_as, fingerprint })
    }
}

type Laid = (Puzzle, Placing, Result<Vec<Square>, Fault>);

fn lay_grid(grid: &Grid, setting: &Setting, make_puzzle: &mut MakePuzzle) -> Result<Laid, Invalid> {
    let puzzle = make_puzzle(grid.size, &grid.holes)?;
    let count_from =
        setting.options.count_from.map_or_else(|| grid.first_number(&puzzle.board), i64::from);
    let placing = Placing { notation: Notation::Grid, count_from, size: grid.size };
    Ok((puzzle, placing, grid.moves(count_from)))
}

/// Of the placings that fit the board best, the one that goes furthest without a fault is taken.
fn lay_list(list: &List, setting: &Setting, make_puzzle: &mut MakePuzzle) -> Result<Laid, Invalid> {
    // One more than the squares, since a closed tour may repeat its first.
    if list.items.len() as u64 > setting.max_area + 1 {
        let detail = format!("A tour may have {} squares at most.", setting.max_area);
        return Err(Invalid::past(Limit::Value, detail).at("text"));
    }
    let mut best: Option<Result<(Reach, Laid), Invalid>> = None;
    for placing in list.best_placings(setting) {
        let laid = make_puzzle(placing.size, &[]).map(|puzzle| {
            let moves: Vec<_> = list.squares(placing).collect();
            (Reach::of(&puzzle, &moves), (puzzle, placing, Ok(moves)))
        });
        let reach =
            |laid: &Result<(Reach, Laid), Invalid>| laid.as_ref().ok().map(|(reach, _)| *reach);
        if reach(&laid) == Some(Reach::Valid) || laid.as_ref().is_err_and(Invalid::is_out_of_time) {
            return laid.map(|(_, laid)| laid);
        } else if best.as_ref().is_none_or(|best| reach(&laid) > reach(best)) {
            best = Some(laid);
        }
    }
    best.expect("a list has a placing").map(|(_, laid)| laid)
}

/// How far moves go without a fault.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    WrongAt(Option<u64>),
    UnmetConditionAt(Option<u64>),
    Valid,
}

impl Reach {
    fn of(puzzle: &Puzzle, moves: &[Square]) -> Self {
        match verify::check(puzzle, moves) {
            Ok(_) => Self::Valid,
            Err(fault) if fault.kind == FaultKind::UnmetCondition => {
                Self::UnmetConditionAt(fault.step)
            }
            Err(fault) => Self::WrongAt(fault.step),
        }
    }
}
