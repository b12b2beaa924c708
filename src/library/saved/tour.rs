//! A tour, as the reply of `/tour` with the rules that it takes to check it.

use serde::ser::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{SavedPiece, SavedSquare, save_piece, save_wrap};
use super::board::{load_leaps, load_squares, load_walls, load_wrap};
use super::refusal;
use crate::library::board::{Size, Square};
use crate::library::puzzle::{Invalid, Puzzle, PuzzleBuilder};
use crate::library::tour::{Fault, Rows, Tour, numbering, verify};

/// A saved tour takes about 50 bytes a square in memory, and a tour may have a million million.
const MAX_SAVED_AREA: u64 = 1 << 24;

/// A reply may gain fields, so unknown ones are skipped. None of them could make a tour wrong.
#[derive(Serialize, Deserialize)]
struct SavedTour {
    width: i64,
    height: i64,
    start: Square,
    end: Square,
    closed: bool,
    length: u64,
    moves: Vec<Square>,
    board: Rows,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<SavedPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[SavedSquare; 2]>,
    /// Only a longest path has any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed: Vec<SavedSquare>,
}

impl SavedTour {
    fn of(tour: &Tour) -> Self {
        Self {
            width: tour.board.size.width,
            height: tour.board.size.height,
            start: tour.start(),
            end: tour.end(),
            closed: tour.is_closed(),
            length: tour.length(),
            moves: tour.iter().collect(),
            board: tour.rows(),
            piece: save_piece(&tour.board),
            wrap: save_wrap(&tour.board),
            walls: SavedSquare::walls(&tour.board),
            missed: SavedSquare::list(tour.missed()),
        }
    }

    fn load(self) -> Result<Tour, Invalid> {
        let size = Size::new(self.width, self.height);
        size.check()?;
        check_shape(&self.board, size).map_err(|error| error.at("board"))?;
        let cells = size.whole().squares().zip(self.board.iter().flatten());
        let holes = cells.filter(|(_, step)| step.is_none()).map(|(square, _)| square);
        let puzzle = PuzzleBuilder {
            leaps: load_leaps(self.piece)?,
            wrap: load_wrap(self.wrap)?,
            walls: load_walls(&self.walls, size)?,
            blocked: holes.collect(),
            ..PuzzleBuilder::new(size)
        };

        // A path is a tour of the board without the squares that it misses.
        let missed = load_squares(&self.missed, size).map_err(|error| error.at("missed"))?;
        let visited = puzzle.clone().blocked(missed).start(self.start).end(self.end).build()?;
        let moves = solution(&visited, &self.moves).map_err(|error| error.at("moves"))?;
        let tour = Tour::through(&puzzle.build()?, moves);

        let claims = [
            ("closed", self.closed == tour.is_closed()),
            ("length", self.length == tour.length()),
            ("board", self.board == tour.rows()),
        ];
        for (field, is_true) in claims {
            if !is_true {
                return Err(Invalid::new("This does not agree with the moves.").at(field));
            }
        }
        Ok(tour)
    }
}

/// The tour that a numbered board spells, if it solves the puzzle.
pub fn load_rows(rows: &Rows, puzzle: &Puzzle) -> Result<Tour, Invalid> {
    check_shape(rows, puzzle.size())?;
    let number = |step: &Option<u64>| step.map(|step| step.min(Size::FAR as u64) as i64);
    let numbers: Vec<_> = rows.iter().flatten().map(number).collect();
    let moves = numbering::moves(puzzle.size(), &numbers, 1).map_err(as_invalid)?;
    Ok(Tour::through(puzzle, solution(puzzle, &moves)?))
}

fn check_shape(rows: &Rows, size: Size) -> Result<(), Invalid> {
    let Size { width, height } = size;
    if rows.len() as i64 != height || rows.iter().any(|row| row.len() as i64 != width) {
        return Err(Invalid::new(format!("Expected {height} rows of {width}.")));
    }
    Ok(())
}

/// The moves, without any return to the start, if they solve the puzzle.
fn solution<'a>(puzzle: &Puzzle, moves: &'a [Square]) -> Result<&'a [Square], Invalid> {
    verify::check(puzzle, moves).map_err(as_invalid)?;
    Ok(&moves[..puzzle.length() as usize])
}

fn as_invalid(fault: Fault) -> Invalid {
    Invalid::new(fault.detail)
}

impl Serialize for Tour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.board.size.area() > MAX_SAVED_AREA {
            return Err(S::Error::custom(format_args!(
                "A tour of over {MAX_SAVED_AREA} squares can't be saved. Save its puzzle instead."
            )));
        }
        SavedTour::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedTour::deserialize(deserializer)?.load().map_err(refusal)
    }
}
