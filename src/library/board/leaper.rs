//! A piece as its set of moves, whether or not it has a name.

use super::{Delta, Piece};

/// A piece with a fixed set of moves. A *leap* such as (1,2) stands for all its directions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leaper {
    /// In descending order, so the opposite of the i-th move is the i-th from the back.
    moves: Vec<Delta>,
}

impl Leaper {
    /// The most leaps that a piece may have, chosen so that a set of its moves fits in 32 bits.
    pub const MAX_LEAPS: usize = 4;
    /// The most moves that a piece may have: each leap has up to eight directions.
    pub const MAX_MOVES: usize = 8 * Self::MAX_LEAPS;

    pub fn new(leaps: &[[i64; 2]]) -> Self {
        let mut moves = Vec::with_capacity(8 * leaps.len());
        for &[a, b] in leaps {
            for (dx, dy) in [(b, a), (b, -a), (a, b), (a, -b)] {
                moves.extend([Delta::new(dx, dy), Delta::new(-dx, -dy)]);
            }
        }
        moves.sort_unstable_by(|a, b| b.cmp(a));
        moves.dedup();
        Self { moves }
    }

    /// Returns every move, in descending order of `[dx,dy]`.
    pub fn moves(&self) -> &[Delta] {
        &self.moves
    }

    /// Returns each leap once, with its shorter part first, in ascending order.
    pub fn leaps(&self) -> Vec<[i64; 2]> {
        let ascending = self.moves.iter().rev().map(|delta| [delta.dx, delta.dy]);
        ascending.filter(|&[dx, dy]| 0 <= dx && dx <= dy).collect()
    }

    /// Returns the named piece with exactly these moves, if there is one.
    pub fn piece(&self) -> Option<Piece> {
        let leaps = self.leaps();
        Piece::ALL.iter().copied().find(|piece| piece.signed_leaps() == leaps)
    }

    pub(super) fn is_knight(&self) -> bool {
        self.moves.iter().all(|delta| matches!((delta.dx.abs(), delta.dy.abs()), (1, 2) | (2, 1)))
    }
}
