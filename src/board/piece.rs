//! Pieces that leap.

use super::Delta;

/// A leaper: a piece with a fixed set of jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// In descending order, so the opposite of the i-th move is the i-th from the back.
    moves: Vec<Delta>,
}

impl Piece {
    pub const MAX_LEAPS: usize = 4;
    pub const MAX_MOVES: usize = 8 * Self::MAX_LEAPS;
    pub const NAMED: [(&str, &[[i64; 2]]); 8] = [
        ("knight", &[[1, 2]]),
        ("camel", &[[1, 3]]),
        ("giraffe", &[[1, 4]]),
        ("zebra", &[[2, 3]]),
        ("antelope", &[[3, 4]]),
        ("wazir", &[[0, 1]]),
        ("king", &[[0, 1], [1, 1]]),
        ("fiveleaper", &[[0, 5], [3, 4]]),
    ];

    /// The piece that makes each of the leaps in all its directions.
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

    /// Every move, `[dx,dy]` descending.
    pub fn moves(&self) -> &[Delta] {
        &self.moves
    }

    /// Each leap once, with its shorter part first.
    pub fn leaps(&self) -> Vec<[i64; 2]> {
        self.moves
            .iter()
            .rev()
            .filter(|m| (0..=m.dy).contains(&m.dx))
            .map(|m| [m.dx, m.dy])
            .collect()
    }

    pub fn name(&self) -> Option<&'static str> {
        Self::NAMED.iter().find(|(_, leaps)| **leaps == self.leaps()).map(|&(name, _)| name)
    }

    pub(super) fn is_knight(&self) -> bool {
        self.moves.iter().all(|m| matches!((m.dx.abs(), m.dy.abs()), (1, 2) | (2, 1)))
    }
}
