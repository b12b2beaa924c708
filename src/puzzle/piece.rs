//! Pieces that leap.

use super::{Delta, Invalid, Square};

/// A leaper: a piece with a fixed set of jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// In descending order, so the opposite of the i-th move is the i-th from the back.
    moves: Vec<Delta>,
}

impl Piece {
    pub const MAX_LEAPS: usize = 4;
    pub const NAMED: [(&str, [i64; 2]); 5] = [
        ("knight", [1, 2]),
        ("camel", [1, 3]),
        ("giraffe", [1, 4]),
        ("zebra", [2, 3]),
        ("antelope", [3, 4]),
    ];

    /// The piece that makes each of the leaps in all its directions.
    pub fn new(leaps: &[[i64; 2]]) -> Result<Self, Invalid> {
        if !(1..=Self::MAX_LEAPS).contains(&leaps.len()) {
            return Err(Invalid::new("A piece has 1 to 4 leaps, such as [[0,3],[2,2]]."));
        }
        if let Some(i) = leaps.iter().position(|&leap| leap == [0, 0]) {
            return Err(Invalid::new("The leap [0,0] goes nowhere.").at(format!("[{i}]")));
        }
        let mut moves = Vec::with_capacity(8 * leaps.len());
        for &[a, b] in leaps {
            for (dx, dy) in [(b, a), (b, -a), (a, b), (a, -b)] {
                moves.extend([Delta::new(dx, dy), Delta::new(-dx, -dy)]);
            }
        }
        moves.sort_unstable_by(|a, b| b.cmp(a));
        moves.dedup();
        Ok(Self { moves })
    }

    /// Every move, `[dx,dy]` descending.
    pub fn moves(&self) -> &[Delta] {
        &self.moves
    }

    pub fn joins(&self, from: Square, to: Square) -> bool {
        self.moves.contains(&from.towards(to))
    }

    pub fn is_knight(&self) -> bool {
        self.moves.iter().all(|m| matches!((m.dx.abs(), m.dy.abs()), (1, 2) | (2, 1)))
    }

    /// Whether every move lands on the other colour.
    pub fn alternates(&self) -> bool {
        self.moves.iter().all(|m| (m.dx + m.dy) % 2 != 0)
    }
}
