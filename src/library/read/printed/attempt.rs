//! A tour that has been read, on its puzzle.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use serde::Serialize;

use super::list::{Coordinates, List};
use super::reading::Written;
use super::{Found, Known, Output};
use crate::library::board::{Size, Square};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::read::text::grid::Grid;
use crate::library::tour::{Fault, FaultKind, verify};

/// The most lines that [`ReadAs::skipped`] lists.
const MAX_SKIPPED: usize = 16;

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
    /// The squares in order, or the fault of a grid whose numbers give no order.
    pub(crate) moves: Result<Vec<Square>, Fault>,
    /// The hash of a grid whose numbers give no order.
    wrong_grid: Option<u64>,
    pub(crate) read_as: ReadAs,
}

impl Attempt {
    /// The puzzle, with the size and the holes that the text gave it.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Returns its squares in order, right or wrong, or `None` for a grid whose numbers give no order.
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
        let Ok(moves) = &self.moves else { return hash(self.wrong_grid) };
        let (moves, _) = verify::without_return(moves, self.puzzle.length());
        hash((self.puzzle.size(), moves))
    }

    /// Checks that it solves the puzzle.
    ///
    /// # Errors
    /// The first fault, if it doesn't.
    pub fn verify(&self) -> Result<(), Fault> {
        verify::check(&self.puzzle, self.moves.as_ref().map_err(Fault::clone)?).map(drop)
    }
}

/// Makes the puzzle for a board of some size, with the holes that a grid showed.
pub type MakePuzzle<'a> = dyn FnMut(Size, &[Square]) -> Result<Puzzle, Error> + 'a;

impl Output {
    /// Matches the tour with index `tour` to the puzzle that `make_puzzle` gives for its board.
    pub fn attempt(
        &self,
        tour: usize,
        make_puzzle: &mut MakePuzzle,
        budget: &Budget,
    ) -> Result<Attempt, Error> {
        let Found { written, lines, size } = &self.tours[tour];
        budget.spend(written.length())?;
        let known = &size.map_or_else(|| self.known.clone(), |size| self.known.with_size(size));
        let Laid { puzzle, coordinates, moves } = match written {
            Written::Grid(grid) => lay_grid(grid, known, make_puzzle)?,
            Written::List(list, _) => lay_list(list, known, make_puzzle)?,
        };
        // What checking the conditions will take.
        let conditions = puzzle.prefix.len() + puzzle.clues.len();
        budget.spend(conditions + puzzle.waypoints.len().pow(2) / 8)?;
        let read_as = ReadAs {
            notation: coordinates.notation,
            count_from: coordinates.count_from as u8,
            width: puzzle.width(),
            height: puzzle.height(),
            lines: *lines,
            skipped: self.lines_around(*lines),
        };
        let wrong_grid = moves.is_err().then(|| hash(written.grid()));
        Ok(Attempt { puzzle, moves, read_as, wrong_grid })
    }

    /// Returns the first few lines outside `first..=last` that hold a digit.
    fn lines_around(&self, [first, last]: [u32; 2]) -> Vec<u32> {
        let lines = &self.numbered_lines;
        let before = &lines[..lines.partition_point(|&line| line < first)];
        let after = &lines[lines.partition_point(|&line| line <= last)..];
        before.iter().chain(after).copied().take(MAX_SKIPPED).collect()
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// A tour's squares on its puzzle, and the coordinates that gave them.
struct Laid {
    puzzle: Puzzle,
    coordinates: Coordinates,
    moves: Result<Vec<Square>, Fault>,
}

fn lay_grid(grid: &Grid, known: &Known, make_puzzle: &mut MakePuzzle) -> Result<Laid, Error> {
    let puzzle = make_puzzle(grid.size, &grid.holes)?;
    grid.check_holes(known.holes)?;
    let count_from =
        known.options.count_from.map_or_else(|| grid.first_number(&puzzle.board), i64::from);
    let coordinates = Coordinates { notation: Notation::Grid, count_from, size: grid.size };
    Ok(Laid { puzzle, coordinates, moves: grid.moves(count_from) })
}

/// Puts a list on its puzzle. Of the coordinates that fit the board best, takes those that go furthest
/// without a fault.
fn lay_list(list: &List, known: &Known, make_puzzle: &mut MakePuzzle) -> Result<Laid, Error> {
    // One more than the squares, since a closed tour may repeat its first.
    if list.items.len() as u64 > known.max_area + 1 {
        let detail = format!("A tour may have {} squares at most.", known.max_area);
        return Err(Invalid::past(Limit::Value, detail).at("text").into());
    }
    let mut best: Option<(Reach, Laid)> = None;
    // An inferred size may conflict with the rest of the request. That is an error only if every size does.
    let mut first_refusal = None;
    for coordinates in list.best_coordinates(known) {
        let puzzle = match make_puzzle(coordinates.size, &[]) {
            Ok(puzzle) => puzzle,
            Err(Error::Invalid(refusal)) => {
                first_refusal.get_or_insert(refusal);
                continue;
            }
            Err(other) => return Err(other),
        };
        let moves: Vec<_> = list.squares(coordinates).collect();
        let reach = Reach::of(&puzzle, &moves);
        if best.as_ref().is_none_or(|(best_reach, _)| reach > *best_reach) {
            best = Some((reach, Laid { puzzle, coordinates, moves: Ok(moves) }));
        }
        if reach == Reach::Valid {
            break;
        }
    }
    match best {
        Some((_, laid)) => Ok(laid),
        None => Err(first_refusal.expect("a list has coordinates").into()),
    }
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
