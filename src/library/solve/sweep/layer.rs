//! All the frontiers at one stage of a sweep, each with the number of ways to reach it.
//!
//! A *frontier* is one state of the sweep, and a *row* is a frontier with its number of ways. A *stage*
//! passes one node, and changes how many edges only a few nodes need; the other nodes are its *bystanders*.
//! Frontiers that differ in the bystanders' needs can never lead to the same next frontier, so they are
//! kept in different *bins*. Each bin's outcomes are then gathered in a table that fits the processor's
//! cache.

use num_bigint::BigUint;

use super::frontier::{Frontier, Slots};
use super::outcomes::{Outcomes, frontier_of, hash, ways_of};
use super::plan::Multiplier;
use super::stage::Stage;

/// The number of rows to aim at in one bin, so that they fit the cache.
const BIN_ROWS: usize = 1024;
/// The most bins in a layer. With more, their half-filled slabs would waste too much memory.
const MAX_BINS: usize = 1024;
/// Bins grow by slabs of this many rows, which wastes less than doubling.
const SLAB_ROWS: usize = 256;
/// The leading zero bits that a count needs so that it can't overflow in the next stage.
///
/// A new count is a sum of far fewer than 2²⁴ old ones. The old frontiers differ from the new one only in
/// the stage's edges, under 2¹⁰ choices, and in the ends of the paths that those edges join, at most 25³
/// choices. With waypoints, the figures are 2⁹ and 31³.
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
    /// Makes the first layer, in which each of `frontiers` is reached in one way.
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

    /// Makes an empty layer to follow this one. `bystanders` are those of the stage that will consume it.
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

    /// Removes up to `bins` bins, and returns them as a layer of their own.
    pub fn split_off(&mut self, bins: usize) -> Self {
        let bins = self.bins.split_off(self.bins.len().saturating_sub(bins));
        let rows = bins.iter().flatten().map(|slab| slab.len() / self.row_words).sum();
        self.rows -= rows;
        Self { bins, rows, ..*self }
    }

    /// Applies `stage` to `sources`, some whole bins of the layer before, and adds the outcomes to this
    /// layer.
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

    /// Returns the number of tours that the sweep's last layer stands for.
    pub fn total(&self, multiplier: &Multiplier) -> BigUint {
        let rows = self.bins.iter().flatten().flat_map(|slab| slab.chunks_exact(self.row_words));
        let number =
            |words: &[u64]| words.iter().rfold(BigUint::ZERO, |high, &low| (high << 64) + low);
        rows.map(|row| number(ways_of(row)) * multiplier.of(frontier_of(row))).sum()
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
