//! All the frontiers at one stage of a sweep, each with the number of ways to reach it.
//!
//! A stage changes what only a few nodes need; the others are its *bystanders*. Frontiers that differ
//! in the bystanders' needs can never lead to one outcome, so they are kept in different *bins*. Each
//! bin's outcomes are then gathered in a table that is small enough for the processor's cache.
//!
//! A *frontier* is one pairing of the nodes at the sweep's edge, and a *row* a frontier with its number.

use num_bigint::BigUint;

use super::frontier::{Frontier, Slots};
use super::outcomes::{Outcomes, frontier_of, hash, ways_of};
use super::plan::Worth;
use super::stage::Stage;

/// A bin should have about so many rows, which fit the cache.
const BIN_ROWS: usize = 1024;
/// With more, the half-filled slabs would waste too much.
const MAX_BINS: usize = 1024;
/// Bins grow by slabs of this many rows, which wastes less than doubling.
const SLAB_ROWS: usize = 256;
/// A number with so many bits to spare can't overflow in the next stage, where it is a sum of far
/// fewer than 2²⁴ old ones. Its sources differ from it only in the stage's edges, of under 2¹⁰ choices,
/// and in the ends of the paths that those join, of 25³ at most; with waypoints, under 2⁹ and 31³.
const SPARE_BITS: u32 = 24;

/// Some [rows](super::outcomes), one after another.
type Slab = Vec<u64>;

pub struct Layer {
    bins: Vec<Vec<Slab>>,
    /// The slots whose needs pick a frontier's bin.
    bystanders: Slots,
    row_words: usize,
    /// Whether some number has too few bits to spare, so that the next layer's rows need another word.
    is_crowded: bool,
    pub rows: usize,
}

impl Layer {
    /// These frontiers, each reached in one way.
    pub fn first(frontiers: &[Frontier]) -> Self {
        let row = |frontier: &Frontier| [frontier.0 as u64, (frontier.0 >> 64) as u64, 1];
        Self {
            row_words: 3,
            bins: vec![vec![frontiers.iter().flat_map(row).collect()]],
            bystanders: Slots::NONE,
            is_crowded: false,
            rows: frontiers.len(),
        }
    }

    /// An empty layer to follow this one, whose own next stage has these bystanders.
    pub fn successor(&self, bystanders: Slots) -> Self {
        let bin_count = (self.rows / BIN_ROWS).next_power_of_two().min(MAX_BINS);
        Self {
            bins: vec![Vec::new(); bin_count],
            bystanders,
            row_words: if self.is_crowded { self.row_words + 1 } else { self.row_words },
            is_crowded: false,
            rows: 0,
        }
    }

    pub fn bin_count(&self) -> usize {
        self.bins.len()
    }

    pub fn bytes(&self) -> usize {
        size_of::<u64>() * self.row_words * self.rows
    }

    /// Takes out up to so many bins, as a layer of their own.
    pub fn split_off(&mut self, bins: usize) -> Self {
        let bins = self.bins.split_off(self.bins.len().saturating_sub(bins));
        let rows = bins.iter().flatten().map(|slab| slab.len() / self.row_words).sum();
        self.rows -= rows;
        Self { bins, rows, ..*self }
    }

    /// Adds what a stage makes of some whole bins of the layer before.
    pub fn add_outcomes(&mut self, sources: Self, stage: &Stage) {
        if sources.rows == 0 {
            return;
        }
        let mut outcomes = Outcomes::new(self.row_words, 2 * sources.rows / sources.bin_count());
        for bin in sources.bins {
            for row in bin.iter().flat_map(|slab| slab.chunks_exact(sources.row_words)) {
                stage.outcomes(frontier_of(row), |outcome, _| outcomes.add(outcome, ways_of(row)));
            }
            for row in outcomes.rows() {
                self.add_row(row);
            }
            outcomes.clear();
        }
    }

    /// Adds the rows of a layer with the same bins.
    pub fn append(&mut self, other: Self) {
        for (bin, more) in self.bins.iter_mut().zip(other.bins) {
            bin.extend(more);
        }
        self.rows += other.rows;
        self.is_crowded |= other.is_crowded;
    }

    /// The tours that the last layer stands for.
    pub fn total(&self, worth: &Worth) -> BigUint {
        let rows = self.bins.iter().flatten().flat_map(|slab| slab.chunks_exact(self.row_words));
        let number =
            |words: &[u64]| words.iter().rfold(BigUint::ZERO, |high, &low| (high << 64) + low);
        rows.map(|row| number(ways_of(row)) * worth.of(frontier_of(row))).sum()
    }

    #[inline]
    fn add_row(&mut self, row: &[u64]) {
        self.rows += 1;
        self.is_crowded |= row[row.len() - 1].leading_zeros() < SPARE_BITS;
        let bin_count = self.bins.len();
        let bin = &mut self.bins[hash(frontier_of(row).needs(self.bystanders)) & (bin_count - 1)];
        match bin.last_mut() {
            Some(slab) if slab.len() < SLAB_ROWS * row.len() => slab.extend(row.iter().copied()),
            _ => {
                let mut slab = Vec::with_capacity(SLAB_ROWS * row.len());
                slab.extend(row);
                bin.push(slab);
            }
        }
    }
}
