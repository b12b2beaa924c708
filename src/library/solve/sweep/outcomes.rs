//! A hash table that gathers equal frontiers of a sweep, and adds up their numbers of ways.
//!
//! A *row* is a frontier in two 64-bit words, followed by the words of its number of ways, lowest first. A
//! number may have hundreds of digits, but most have few, so a layer's rows are as long as its largest
//! needs.

use super::frontier::Frontier;

const FRONTIER_WORDS: usize = 2;
/// The length of an empty table's index.
const MIN_PLACES: usize = 64;
/// Index entries per row. A table that is at most a quarter full seldom needs a second probe.
const PLACES_PER_ROW: usize = 4;

#[inline]
pub fn frontier_of(row: &[u64]) -> Frontier {
    Frontier(u128::from(row[0]) | u128::from(row[1]) << 64)
}

#[inline]
pub fn ways_of(row: &[u64]) -> &[u64] {
    &row[FRONTIER_WORDS..]
}

/// Hashes 128 bits by multiplying the two halves, and folding the product. The constants, the digits of π
/// and of the golden ratio, keep a half that is 0 from wiping out the other.
#[inline]
pub fn hash(bits: u128) -> usize {
    let low = bits as u64 ^ 0x243f_6a88_85a3_08d3;
    let high = (bits >> 64) as u64 ^ 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(low) * u128::from(high);
    (product as u64 ^ (product >> 64) as u64) as usize
}

/// Rows by their frontiers, in a hash table with linear probing.
pub struct Outcomes {
    /// The rows, one after another.
    words: Vec<u64>,
    row_words: usize,
    row_count: usize,
    /// The hash slots. Each holds a row's number plus 1, or 0 if it is empty. The length is a power of two.
    index: Vec<u32>,
}

impl Outcomes {
    /// Makes a table with room for about `rows` rows of `row_words` words each.
    pub fn new(row_words: usize, rows: usize) -> Self {
        let places = (PLACES_PER_ROW * rows).next_power_of_two().max(MIN_PLACES);
        Self {
            words: Vec::with_capacity(rows * row_words),
            row_words,
            row_count: 0,
            index: vec![0; places],
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u64]> {
        self.words.chunks_exact(self.row_words)
    }

    /// Adds `ways` to the number of `outcome`, inserting a row if it is new. `ways` may be one word shorter
    /// than this table's numbers.
    #[inline]
    pub fn add(&mut self, outcome: Frontier, ways: &[u64]) {
        let place = self.place_of(outcome);
        if let Some(row) = self.row_at(place) {
            let sum = &mut self.words[row * self.row_words..][FRONTIER_WORDS..self.row_words];
            let mut carry = false;
            for (word, &more) in sum.iter_mut().zip(ways) {
                (*word, carry) = word.carrying_add(more, carry);
            }
            // A carry can be left over only if `sum` is one word longer than `ways`.
            sum[sum.len() - 1] += u64::from(carry);
            return;
        }
        self.words.extend([outcome.0 as u64, (outcome.0 >> 64) as u64]);
        self.words.extend(ways.iter().copied());
        if FRONTIER_WORDS + ways.len() < self.row_words {
            self.words.push(0);
        }
        self.row_count += 1;
        self.index[place] = self.row_count as u32;
        if PLACES_PER_ROW * self.row_count > self.index.len() {
            self.grow();
        }
    }

    /// Empties the table, and sizes it for a next bin that is about as large as the last.
    pub fn clear(&mut self) {
        let needed = (PLACES_PER_ROW * self.row_count).next_power_of_two();
        let places = needed.max(self.index.len() / 2).max(MIN_PLACES);
        self.index.clear();
        self.index.resize(places, 0);
        self.words.clear();
        self.row_count = 0;
    }

    #[inline]
    fn row_at(&self, place: usize) -> Option<usize> {
        (self.index[place] as usize).checked_sub(1)
    }

    #[inline]
    fn frontier(&self, row: usize) -> Frontier {
        frontier_of(&self.words[row * self.row_words..])
    }

    /// Returns the position of a frontier in `index`, or the empty position where it belongs.
    #[inline]
    fn place_of(&self, wanted: Frontier) -> usize {
        let mask = self.index.len() - 1;
        let mut place = hash(wanted.0) & mask;
        while self.row_at(place).is_some_and(|row| self.frontier(row) != wanted) {
            place = (place + 1) & mask;
        }
        place
    }

    #[cold]
    fn grow(&mut self) {
        self.index = vec![0; 2 * self.index.len()];
        for row in 0..self.row_count {
            let place = self.place_of(self.frontier(row));
            self.index[place] = row as u32 + 1;
        }
    }
}
