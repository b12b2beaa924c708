//! A puzzle, as the request that asks for it.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::transcript::json_text;
use crate::library::board::{Board, Piece, Square};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Clue, MAX_SEARCH_AREA, Puzzle};
use crate::library::read::json::{Fields, PUZZLE_FIELDS, RawFields, Value, unknown_field};

#[derive(Serialize)]
struct SavedPuzzle<'a> {
    width: i64,
    height: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<SavedPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<&'static str>,
    #[serde(skip_serializing_if = "Not::not")]
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Square>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<Square>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[Square; 2]>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    prefix: &'a [Square],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    waypoints: &'a [Square],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    clues: &'a [Clue],
}

/// The value of the field `piece`.
#[derive(Serialize)]
#[serde(untagged)]
pub enum SavedPiece {
    Name(&'static str),
    Leaps(Vec<[i64; 2]>),
}

impl SavedPiece {
    /// The board's piece, or `None` for the knight, which is the default.
    pub fn of(board: &Board) -> Option<Self> {
        match board.leaper().piece() {
            Some(Piece::Knight) => None,
            Some(piece) => Some(Self::Name(piece.name())),
            None => Some(Self::Leaps(board.leaper().leaps())),
        }
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { board, start, end, closed, prefix, clues, waypoints } = self;
        let saved = SavedPuzzle {
            width: board.size.width,
            height: board.size.height,
            piece: SavedPiece::of(board),
            wrap: board.wrap().name(),
            closed: *closed,
            start: *start,
            end: *end,
            blocked: board.blocked_squares().collect(),
            walls: board.walls().collect(),
            prefix,
            waypoints,
            clues,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        load(&json_text(deserializer)?).map_err(refusal)
    }
}

/// An unknown field is refused, since to skip it could drop a condition.
fn load(json: &str) -> Result<Puzzle, Error> {
    let mut raw = RawFields::default();
    for (name, value) in Value::Json(json).members()? {
        let unknown = || unknown_field(&name, PUZZLE_FIELDS.iter().map(|field| field.name));
        raw.add_json(
            PUZZLE_FIELDS.iter().find(|field| field.name == name).ok_or_else(unknown)?,
            value,
        )?;
    }
    Ok(Fields::new(&raw, &Budget::unlimited()).puzzle(None, MAX_SEARCH_AREA)?.build()?)
}
