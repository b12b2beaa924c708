//! The rows of a layer whose frontiers all have the same needs, and so differ only in how their paths pair up.
//!
//! A *row* is a frontier with the number of ways to reach it. That number may have hundreds of digits, but where
//! the rows are most, it has few. The rows are nearly all of a sweep's memory, so each field takes only the bytes
//! that it needs.

use num_bigint::BigUint;

use super::frontier::{Frontier, Needs};

/// Spare bytes after the rows. With them, each field can be read and written in whole words.
const PADDING: usize = 16;

pub struct Group {
    pub needs: Needs,
    bytes: Box<[u8]>,
    pub rows: u32,
    frontier_bytes: u16,
    pub ways_bytes: u16,
}

impl Group {
    /// Packs some `frontiers`. `ways` has equally many words for each, lowest first.
    pub fn new(needs: Needs, frontiers: &[Frontier], ways: &[u64]) -> Self {
        let ways = ways.chunks_exact(ways.len() / frontiers.len());
        let frontier_bits = frontiers.iter().fold(1, |bits, frontier| bits | frontier.packed());
        let frontier_bytes = frontier_bits.ilog2() as usize / 8 + 1;
        let highest_bit = |words: &[u64]| {
            let at = words.iter().rposition(|&word| word != 0).unwrap_or(0);
            64 * at + (words[at] | 1).ilog2() as usize
        };
        let ways_bytes = ways.clone().map(highest_bit).max().unwrap_or(0) / 8 + 1;

        let row_bytes = frontier_bytes + ways_bytes;
        let mut bytes = vec![0; frontiers.len() * row_bytes + PADDING];
        for (row, (frontier, words)) in frontiers.iter().zip(ways).enumerate() {
            // What a field writes beyond its own bytes, the next field writes over.
            let room = &mut bytes[row * row_bytes..];
            room[..16].copy_from_slice(&frontier.packed().to_le_bytes());
            for (at, word) in words[..ways_bytes.div_ceil(8)].iter().enumerate() {
                room[frontier_bytes + 8 * at..][..8].copy_from_slice(&word.to_le_bytes());
            }
        }
        Self {
            needs,
            bytes: bytes.into(),
            rows: frontiers.len() as u32,
            frontier_bytes: frontier_bytes as u16,
            ways_bytes: ways_bytes as u16,
        }
    }

    /// Returns the memory that the group takes, with the spare room in its list and the allocator's rounding.
    pub fn size(&self) -> usize {
        2 * size_of::<Self>() + self.bytes.len() * 9 / 8
    }

    /// Calls `visit` with each row.
    #[inline(always)]
    pub fn for_each(&self, mut visit: impl FnMut(Frontier, Ways)) {
        let (frontier_bytes, len) =
            (usize::from(self.frontier_bytes), usize::from(self.ways_bytes));
        let mask = u128::MAX >> (128 - 8 * frontier_bytes);
        for row in 0..self.rows as usize {
            let bytes = &self.bytes[row * (frontier_bytes + len)..];
            let packed = u128::from_le_bytes(*bytes.first_chunk().expect("there is padding"));
            visit(Frontier::unpacked(packed & mask), Ways { bytes: &bytes[frontier_bytes..], len });
        }
    }
}

/// A number of ways: the first `len` of these `bytes`, lowest first. At least seven more follow them.
#[derive(Clone, Copy)]
pub struct Ways<'a> {
    bytes: &'a [u8],
    len: usize,
}

impl Ways<'_> {
    /// Returns the number's word at this place, from the lowest. Past its end, that is 0.
    #[inline(always)]
    pub fn word(self, at: usize) -> u64 {
        let Some(left @ 1..) = self.len.checked_sub(8 * at) else { return 0 };
        let word =
            u64::from_le_bytes(*self.bytes[8 * at..].first_chunk().expect("more bytes follow"));
        word & u64::MAX >> (64 - 8 * left.min(8))
    }

    pub fn number(self) -> BigUint {
        BigUint::from_bytes_le(&self.bytes[..self.len])
    }
}
