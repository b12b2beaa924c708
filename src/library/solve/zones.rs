//! A board's moves as one bit mask a square, for the [graph](super::graph).
//!
//! Bit `i` of a square's mask stands for its `i`th move. Where that move leads is the square's index plus an
//! offset, which is the same all over a *zone* of the board.

use crate::library::board::{Board, Delta, Leaper, Size, Square};
use crate::library::budget::{Budget, GaveUp};

/// The mask bit of a square's edge to the graph's source. The next bit is for the sink, and the lower bits
/// are the piece's moves.
pub const HUB_BIT: u32 = Leaper::MAX_MOVES as u32;
/// The lowest mask bit of the square's zone number, which lies above all the edge bits.
pub const ZONE_BIT: u32 = HUB_BIT + 2;
/// The bits of a mask that are edges.
pub const EDGE_BITS: u64 = (1 << ZONE_BIT) - 1;

/// Where the moves lead from the squares of one zone.
pub struct Zone {
    /// What each move adds to a node, wrapping; 0 for a move that is never made here.
    pub offsets: [u32; Leaper::MAX_MOVES],
    /// The mask of the moves that lead to an earlier square.
    pub backwards: u64,
    /// For each move, the bit of the move back, in the mask of the square that it leads to.
    pub opposites: [u8; Leaper::MAX_MOVES],
}

impl Zone {
    pub const EMPTY: Self = Self { offsets: [0; _], backwards: 0, opposites: [0; _] };

    /// Returns the zone of a square of a wrapped board, and the mask of the square's moves.
    fn of(board: &Board, square: Square) -> (Self, u64) {
        let mut zone = Self::EMPTY;
        let mut mask = 0;
        let from = board.size.index(square);
        for (bit, &delta) in board.moves().iter().enumerate() {
            let Some(landing) = board.landing(square, delta) else { continue };
            let to = board.size.index(landing);
            let offset = to.wrapping_sub(from) as u32;
            // On a wrapped board two moves may lead to the same square, but there must be only one edge,
            // and both its ends must agree on which move it is. So the first such move is kept towards a
            // later square, and its opposite, which comes last, towards an earlier one.
            if let Some(twin) = zone.offsets.iter().position(|&other| other == offset) {
                if to > from {
                    continue;
                }
                zone.offsets[twin] = 0;
                mask &= !(1 << twin);
            }
            zone.offsets[bit] = offset;
            zone.opposites[bit] = (board.moves().len() - 1 - bit) as u8;
            zone.backwards |= u64::from(to < from) << bit;
            mask |= 1 << bit;
        }
        (zone, mask)
    }
}

/// Returns each square's mask as if there were no holes or walls, and the zones that the masks refer to.
/// The vector has spare capacity for the source and the sink.
pub fn masks(board: &Board, budget: &Budget) -> Result<(Vec<u64>, Vec<Zone>), GaveUp> {
    if board.wrap().is_flat() { flat_masks(board, budget) } else { wrapped_masks(board, budget) }
}

/// Builds the masks of a board that does not wrap. It is one zone, and a square has the moves that both its
/// column and its row allow.
fn flat_masks(board: &Board, budget: &Budget) -> Result<(Vec<u64>, Vec<Zone>), GaveUp> {
    let Size { width, height } = board.size;
    let moves = board.moves();
    let mut zone = Zone::EMPTY;
    for (bit, delta) in moves.iter().enumerate() {
        // A move that is too long for any board is in no mask, so its offset may be anything.
        zone.offsets[bit] = delta.dy.wrapping_mul(width).wrapping_add(delta.dx) as u32;
        zone.backwards |= u64::from((delta.dy, delta.dx) < (0, 0)) << bit;
        zone.opposites[bit] = (moves.len() - 1 - bit) as u8;
    }
    let allowed = |stays_on_board: &dyn Fn(&Delta) -> bool| {
        moves.iter().rev().fold(0, |mask, delta| mask << 1 | u64::from(stays_on_board(delta)))
    };
    let columns: Vec<_> =
        (0..width).map(|x| allowed(&|delta| (0..width).contains(&(x + delta.dx)))).collect();
    let mut masks = Vec::with_capacity(board.size.area() as usize + 2);
    for y in 0..height {
        budget.spend(columns.len())?;
        let row = allowed(&|delta| (0..height).contains(&(y + delta.dy)));
        masks.extend(columns.iter().map(|column| column & row));
    }
    Ok((masks, vec![zone]))
}

/// Builds the masks of a wrapped board. It has many zones, since a move that wraps has a different offset.
fn wrapped_masks(board: &Board, budget: &Budget) -> Result<(Vec<u64>, Vec<Zone>), GaveUp> {
    let [columns, rows] = board.zones();
    let mut zones = Vec::with_capacity(columns.len() * rows.len());
    let mut masks = Vec::with_capacity(board.size.area() as usize + 2);
    for &[top, bottom] in rows.array_windows() {
        // The first row of these zones is worked out, and the others are copies of it.
        let first_row = masks.len()..masks.len() + board.size.width as usize;
        for &[left, right] in columns.array_windows() {
            let (zone, moves) = Zone::of(board, Square::new(left, top));
            let mask = moves | (zones.len() as u64) << ZONE_BIT;
            masks.resize(masks.len() + (right - left) as usize, mask);
            zones.push(zone);
        }
        for _ in top + 1..bottom {
            budget.spend(first_row.len())?;
            masks.extend_from_within(first_row.clone());
        }
    }
    Ok((masks, zones))
}
