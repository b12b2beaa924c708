//! All the frontiers at one stage of a sweep, each with the number of ways to reach it.
//!
//! A stage changes what only a few nodes need. Frontiers that differ in the needs of the others can
//! never lead to one outcome, so they are kept in different *bins*. Each bin's outcomes are then
//! gathered in a table that is small enough for the processor's cache.

use num_bigint::BigUint;

use super::frontier::{Frontier, Slots};
use super::plan::Stage;

/// A bin should have about so many rows, and there are at most so many bins.
const BIN_ROWS: usize = 1024;
const MAX_BINS: usize = 1024;
/// Bins grow by blocks of this many rows, which wastes less than doubling.
const BLOCK_ROWS: usize = 256;

/// Rows of two words of frontier, and then a number's words from the lowest.
pub struct Layer {
    bins: Vec<Vec<Vec<u64>>>,
    /// The slots whose needs pick a frontier's bin.
    bystanders: Slots,
    row_words: usize,
    /// Whether some number is too near the end of its words.
    is_crowded: bool,
    pub rows: usize,
}

impl Layer {
    /// The empty frontier, reached in one way.
    pub fn first() -> Self {
        Self {
            bins: vec![vec![vec![0, 0, 1]]],
            bystanders: Slots::NONE,
            row_words: 3,
            is_crowded: false,
            rows: 1,
        }
    }

    /// An empty layer to follow this one, whose own next stage leaves these slots alone.
    pub fn successor(&self, bystanders: Slots) -> Self {
        let bins = vec![Vec::new(); (self.rows / BIN_ROWS).next_power_of_two().min(MAX_BINS)];
        Self {
            bins,
            bystanders,
            row_words: self.row_words + usize::from(self.is_crowded),
            is_crowded: false,
            rows: 0,
        }
    }

    pub fn bin_count(&self) -> usize {
        self.bins.len()
    }

    pub fn bytes(&self) -> usize {
        8 * self.row_words * self.rows
    }

    /// Takes out up to so many bins, as a layer of their own.
    pub fn split_off(&mut self, bins: usize) -> Self {
        let bins = self.bins.split_off(self.bins.len().saturating_sub(bins));
        let rows = bins.iter().flatten().map(|block| block.len() / self.row_words).sum();
        self.rows -= rows;
        Self { bins, rows, ..*self }
    }

    /// Adds the outcomes of another layer's rows, which are no outcomes of any rows before.
    pub fn advance(&mut self, sources: Self, stage: &Stage) {
        let mut table =
            Table { words: Vec::new(), row_words: self.row_words, rows: 0, index: vec![0; 64] };
        for bin in sources.bins {
            for row in bin.iter().flat_map(|block| block.chunks_exact(sources.row_words)) {
                stage.outcomes(frontier(row), |outcome, _| table.add(outcome, &row[2..]));
            }
            self.take(&mut table);
        }
    }

    /// Adds the rows of a layer with the same bins.
    pub fn append(&mut self, other: Self) {
        self.bins.iter_mut().zip(other.bins).for_each(|(bin, more)| bin.extend(more));
        (self.rows, self.is_crowded) =
            (self.rows + other.rows, self.is_crowded || other.is_crowded);
    }

    pub fn total(&self) -> BigUint {
        let rows = self.bins.iter().flatten().flat_map(|block| block.chunks_exact(self.row_words));
        rows.map(|row| row[2..].iter().rfold(BigUint::ZERO, |high, &low| (high << 64) + low)).sum()
    }

    /// Moves a table's rows into their bins.
    fn take(&mut self, table: &mut Table) {
        for row in table.words.chunks_exact(self.row_words) {
            self.is_crowded |= row[row.len() - 1] >> (64 - SPARE_BITS) != 0;
            let bin = hash(frontier(row).needs(self.bystanders)) & (self.bins.len() - 1);
            match self.bins[bin].last_mut().filter(|block| block.len() < BLOCK_ROWS * row.len()) {
                Some(block) => block.extend(row.iter().copied()),
                None => {
                    let rows = if self.bins.len() > 1 { BLOCK_ROWS } else { 8 };
                    let mut block = Vec::with_capacity(rows * row.len());
                    block.extend(row);
                    self.bins[bin].push(block);
                }
            }
        }
        self.rows += table.rows;
        table.clear();
    }
}

/// A new number is a sum of far fewer than 2²⁴ old ones. Its sources differ from it only in the
/// stage's edges, of under 2⁹ choices, and in the ends of the paths that those join, of 25³ at most.
const SPARE_BITS: u32 = 24;

/// The outcomes of one bin, in a hash table with linear probing.
struct Table {
    words: Vec<u64>,
    row_words: usize,
    rows: usize,
    /// One more than a row's number, or 0.
    index: Vec<u32>,
}

impl Table {
    #[inline]
    fn add(&mut self, outcome: Frontier, ways: &[u64]) {
        let place = self.place(outcome);
        if let Some(row) = (self.index[place] as usize).checked_sub(1) {
            let sum = &mut self.words[row * self.row_words..][2..self.row_words];
            let mut carry = false;
            for (word, &more) in sum.iter_mut().zip(ways) {
                (*word, carry) = word.carrying_add(more, carry);
            }
            sum[sum.len() - 1] += u64::from(carry);
            return;
        }
        self.words.extend([outcome.0 as u64, (outcome.0 >> 64) as u64]);
        self.words.extend(ways.iter().copied());
        self.words.extend((ways.len() + 2 < self.row_words).then_some(0));
        self.rows += 1;
        self.index[place] = self.rows as u32;
        if 4 * self.rows > self.index.len() {
            self.grow();
        }
    }

    /// Where a frontier is in the index, or else where it belongs.
    #[inline]
    fn place(&self, wanted: Frontier) -> usize {
        let mut place = hash(wanted.0) & (self.index.len() - 1);
        while let Some(row) = (self.index[place] as usize).checked_sub(1)
            && frontier(&self.words[row * self.row_words..]) != wanted
        {
            place = (place + 1) & (self.index.len() - 1);
        }
        place
    }

    #[cold]
    fn grow(&mut self) {
        self.index = vec![0; 2 * self.index.len()];
        for row in 0..self.rows {
            let place = self.place(frontier(&self.words[row * self.row_words..]));
            self.index[place] = row as u32 + 1;
        }
    }

    fn clear(&mut self) {
        let places = (4 * self.rows).next_power_of_two().max(self.index.len() / 2).max(64);
        self.index.clear();
        self.index.resize(places, 0);
        self.words.clear();
        self.rows = 0;
    }
}

#[inline]
fn hash(bits: u128) -> usize {
    let product = u128::from(bits as u64 ^ 0x243f_6a88_85a3_08d3)
        * u128::from((bits >> 64) as u64 ^ 0x9e37_79b9_7f4a_7c15);
    (product as u64 ^ (product >> 64) as u64) as usize
}

#[inline]
fn frontier(row: &[u64]) -> Frontier {
    Frontier(u128::from(row[0]) | u128::from(row[1]) << 64)
}
