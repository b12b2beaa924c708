//! A tour, as the reply of `/tour`.

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::transcript::json_text;
use super::{SavedPiece, refusal};
use crate::library::board::Square;
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, MAX_SEARCH_AREA, Puzzle};
use crate::library::read::json::{Fields, RawFields, Submission, Value};
use crate::library::read::json::{PATH_FIELDS, PUZZLE_FIELDS, SUBMISSION_FIELDS};
use crate::library::tour::{Fault, Rows, Tour, verify};

/// Saving takes about 50 bytes of memory a square, and a tour may have 10¹² squares.
const MAX_SAVED_AREA: u64 = 1 << 24;

#[derive(Serialize)]
struct SavedTour {
    width: i64,
    height: i64,
    start: Square,
    end: Square,
    closed: bool,
    length: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<SavedPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<&'static str>,
    moves: Vec<Square>,
    board: Rows,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[Square; 2]>,
    /// The open squares that a longest path does not visit.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missed: Vec<Square>,
}

impl Serialize for Tour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.board.size.area() > MAX_SAVED_AREA {
            return Err(ser::Error::custom(format_args!(
                "A tour of over {MAX_SAVED_AREA} squares can't be saved. Save its puzzle instead."
            )));
        }
        let saved = SavedTour {
            width: self.board.size.width,
            height: self.board.size.height,
            start: self.start(),
            end: self.end(),
            closed: self.is_closed(),
            length: self.length(),
            piece: SavedPiece::of(&self.board),
            wrap: self.board.wrap().name(),
            moves: self.iter().collect(),
            board: self.rows(),
            walls: self.board.walls().collect(),
            missed: self.missed(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(&json_text(deserializer)?).map_err(refusal)
    }
}

/// An unknown field is skipped, since a later release may add fields to its reply.
fn load(json: &str) -> Result<Tour, Error> {
    let mut raw = RawFields::default();
    for (name, value) in Value::Json(json).members()? {
        let mut known = [PUZZLE_FIELDS, SUBMISSION_FIELDS, PATH_FIELDS].into_iter().flatten();
        if let Some(field) = known.find(|field| field.name == name) {
            raw.add_json(field, value)?;
        }
    }
    let budget = Budget::unlimited();
    let fields = Fields::new(&raw, &budget);
    let Submission { puzzle, moves, .. } = fields.required_submission(MAX_SEARCH_AREA)?;

    // A longest path is a tour of the board without the squares that it misses.
    let missed = fields.squares("missed")?.unwrap_or_default();
    let mut visited = puzzle.to_builder().blocked(missed);
    visited.end = fields.get("end", |end| fields.square(end))?;
    let moves = solution(&visited.build()?, moves).map_err(|error| error.at("moves"))?;

    let length = fields.get("length", |length| length.at_least(0))?;
    if length.is_some_and(|length| length != moves.len() as u64) {
        return Err(Invalid::new("This does not agree with the moves.").at("length").into());
    }
    Ok(Tour::through(&puzzle, &moves))
}

/// Checks that moves solve the puzzle, and returns them without any return to the start.
pub fn solution(
    puzzle: &Puzzle,
    moves: Result<Vec<Square>, Fault>,
) -> Result<Vec<Square>, Invalid> {
    let as_invalid = |fault: Fault| Invalid::new(fault.detail);
    let mut moves = moves.map_err(as_invalid)?;
    verify::check(puzzle, &moves).map_err(as_invalid)?;
    moves.truncate(puzzle.length() as usize);
    Ok(moves)
}
