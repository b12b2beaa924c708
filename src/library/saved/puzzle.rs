//! A puzzle, as the request that asks for it.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::{SavedPiece, SavedSquare, save_piece, save_wrap};
use super::board::{load_leaps, load_squares, load_walls, load_wrap};
use super::refusal;
use crate::library::board::{Size, Square};
use crate::library::puzzle::{Clue, Invalid, Puzzle, PuzzleBuilder};

/// To skip an unknown field could drop a condition, and so load another puzzle.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPuzzle {
    width: i64,
    height: i64,
    #[serde(skip_serializing_if = "Option::is_none")]
    piece: Option<SavedPiece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wrap: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    closed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<SavedSquare>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<SavedSquare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    blocked: Vec<SavedSquare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    walls: Vec<[SavedSquare; 2]>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    prefix: Vec<SavedSquare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waypoints: Vec<SavedSquare>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    clues: Vec<SavedClue>,
}

#[derive(Serialize, Deserialize)]
struct SavedClue {
    x: i64,
    y: i64,
    step: u64,
}

impl SavedPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let Puzzle { board, start, end, closed, prefix, clues, waypoints } = puzzle;
        let save_clue = |&Clue { square: Square { x, y }, step }| SavedClue { x, y, step };
        Self {
            width: board.size.width,
            height: board.size.height,
            piece: save_piece(board),
            wrap: save_wrap(board),
            closed: *closed,
            start: start.map(SavedSquare::Numbers),
            end: end.map(SavedSquare::Numbers),
            blocked: SavedSquare::list(board.blocked_squares()),
            walls: SavedSquare::walls(board),
            prefix: SavedSquare::list(prefix.iter().copied()),
            waypoints: SavedSquare::list(waypoints.iter().copied()),
            clues: clues.iter().map(save_clue).collect(),
        }
    }

    fn load(self) -> Result<Puzzle, Invalid> {
        let size = Size::new(self.width, self.height);
        size.check()?;
        let square = |field: &str, saved: Option<SavedSquare>| {
            saved.map(|square| square.on(size)).transpose().map_err(|error| error.at(field))
        };
        let squares = |field: &str, saved: &[SavedSquare]| {
            load_squares(saved, size).map_err(|error| error.at(field))
        };
        let load_clue = |&SavedClue { x, y, step }| Clue { square: Square::new(x, y), step };
        let puzzle = PuzzleBuilder {
            size,
            leaps: load_leaps(self.piece)?,
            wrap: load_wrap(self.wrap)?,
            closed: self.closed,
            start: square("start", self.start)?,
            end: square("end", self.end)?,
            blocked: squares("blocked", &self.blocked)?,
            walls: load_walls(&self.walls, size)?,
            prefix: squares("prefix", &self.prefix)?,
            waypoints: squares("waypoints", &self.waypoints)?,
            clues: self.clues.iter().map(load_clue).collect(),
        };
        puzzle.build()
    }
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedPuzzle::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedPuzzle::deserialize(deserializer)?.load().map_err(refusal)
    }
}
