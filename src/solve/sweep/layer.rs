//! All the frontiers at one stage of a sweep, each with the number of ways to reach it.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::frontier::Frontier;

/// A layer has no room for another row.
pub struct Full;

/// What a row costs in the index at worst: four bytes and a tag, at under half load, while growing.
const INDEX_BYTES: usize = 18;

/// Rows in one block of memory: two words of frontier, then a number's words from the lowest.
pub struct Layer {
    words: Vec<u64>,
    row_words: usize,
}

/// A layer that is being filled.
pub struct NextLayer {
    layer: Layer,
    index: HashTable<u32>,
    max_rows: usize,
}

impl Layer {
    /// The empty frontier, reached in one way.
    pub fn first() -> Self {
        Self { words: vec![0, 0, 1], row_words: 3 }
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    pub fn rows(&self) -> impl Iterator<Item = (Frontier, &[u64])> {
        self.words.chunks_exact(self.row_words).map(|row| (frontier(row), &row[2..]))
    }

    pub fn total(&self) -> BigUint {
        let number =
            |words: &[u64]| words.iter().rfold(BigUint::ZERO, |high, &low| (high << 64) + low);
        self.rows().map(|(_, ways)| number(ways)).sum()
    }

    /// An empty layer that may take what this one leaves of `max_bytes`.
    pub fn successor(&self, max_bytes: usize) -> NextLayer {
        // A new number is a sum of under 2⁴⁰ old ones, so 40 spare bits are enough.
        let crowded = self.rows().any(|(_, ways)| ways.last().is_some_and(|top| top >> 24 != 0));
        let row_words = self.row_words + usize::from(crowded);
        let room = max_bytes.saturating_sub(size_of_val(&self.words[..]));
        let max_rows = (room / (8 * row_words + INDEX_BYTES)).min(1 << 30);
        let rows = (self.words.len() / self.row_words).min(max_rows);
        let layer = Self { words: Vec::with_capacity(rows * row_words), row_words };
        NextLayer { layer, index: HashTable::with_capacity(rows), max_rows }
    }
}

impl NextLayer {
    #[inline]
    pub fn add(&mut self, outcome: Frontier, ways: &[u64]) -> Result<(), Full> {
        let Layer { words, row_words } = &mut self.layer;
        let frontier_of = |&row: &u32| frontier(&words[row as usize * *row_words..]);
        let hash = |frontier: Frontier| FxBuildHasher.hash_one(frontier.0);
        if let Some(&row) = self.index.find(hash(outcome), |row| frontier_of(row) == outcome) {
            let (mut ways, mut carry) = (ways.iter(), false);
            for word in &mut words[row as usize * *row_words..][2..*row_words] {
                (*word, carry) = word.carrying_add(ways.next().copied().unwrap_or(0), carry);
            }
            return Ok(());
        }
        let row = self.index.len();
        if row == self.max_rows {
            return Err(Full);
        }
        self.index.insert_unique(hash(outcome), row as u32, |row| hash(frontier_of(row)));
        words.extend([outcome.0 as u64, (outcome.0 >> 64) as u64]);
        words.extend(ways.iter().copied());
        words.resize((row + 1) * *row_words, 0);
        Ok(())
    }

    pub fn finish(self) -> Layer {
        self.layer
    }
}

#[inline]
fn frontier(row: &[u64]) -> Frontier {
    Frontier(u128::from(row[0]) | u128::from(row[1]) << 64)
}
