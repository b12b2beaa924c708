//! What puzzles and tours have in common: squares, the piece and the wrap.

use serde::{Deserialize, Serialize};

use crate::library::board::{Board, Piece, Size, Square, Wrap};
use crate::library::puzzle::Invalid;

/// A square is written by its numbers, and read by its name too.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = r#"Expected a square, as {"x":4,"y":7}, [4,7] or "e1"."#)]
pub enum SavedSquare {
    Numbers(Square),
    Name(String),
}

impl SavedSquare {
    pub fn on(&self, size: Size) -> Result<Square, Invalid> {
        match self {
            Self::Numbers(square) => Ok(*square),
            Self::Name(name) => size.square_named(name),
        }
    }

    pub fn list(squares: impl IntoIterator<Item = Square>) -> Vec<Self> {
        squares.into_iter().map(Self::Numbers).collect()
    }

    pub fn walls(board: &Board) -> Vec<[Self; 2]> {
        board.walls().map(|wall| wall.map(Self::Numbers)).collect()
    }
}

pub fn load_squares(saved: &[SavedSquare], size: Size) -> Result<Vec<Square>, Invalid> {
    saved.iter().map(|square| square.on(size)).collect()
}

pub fn load_walls(saved: &[[SavedSquare; 2]], size: Size) -> Result<Vec<[Square; 2]>, Invalid> {
    let wall = |[a, b]: &[SavedSquare; 2]| Ok([a.on(size)?, b.on(size)?]);
    saved.iter().map(wall).collect::<Result<_, Invalid>>().map_err(|error| error.at("walls"))
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "Expected a piece's name, or leaps such as [[0,3],[2,2]].")]
pub enum SavedPiece {
    Name(String),
    Leaps(Vec<[i64; 2]>),
}

/// The knight goes without saying.
pub fn save_piece(board: &Board) -> Option<SavedPiece> {
    match board.leaper().piece() {
        Some(Piece::Knight) => None,
        Some(piece) => Some(SavedPiece::Name(piece.name().into())),
        None => Some(SavedPiece::Leaps(board.leaper().leaps())),
    }
}

pub fn load_leaps(piece: Option<SavedPiece>) -> Result<Vec<[i64; 2]>, Invalid> {
    match piece {
        None => Ok(Piece::Knight.signed_leaps()),
        Some(SavedPiece::Name(name)) => {
            name.parse().map(Piece::signed_leaps).map_err(|error| error.at("piece"))
        }
        Some(SavedPiece::Leaps(leaps)) => {
            let in_range = |part: i64| part.clamp(-Size::FAR, Size::FAR);
            Ok(leaps.into_iter().map(|leap| leap.map(in_range)).collect())
        }
    }
}

pub fn save_wrap(board: &Board) -> Option<String> {
    let (name, _) = Wrap::NAMED.into_iter().find(|&(_, wrap)| wrap == board.wrap())?;
    Some(name.into())
}

pub fn load_wrap(saved: Option<String>) -> Result<Wrap, Invalid> {
    let Some(saved) = saved else { return Ok(Wrap::default()) };
    match Wrap::NAMED.into_iter().find(|&(name, _)| name == saved) {
        Some((_, wrap)) => Ok(wrap),
        None => Err(Invalid::new("Expected x, y or xy.").at("wrap")),
    }
}
