//! A hash table that gathers equal frontiers of a sweep, and adds up their numbers of ways.

use super::frontier::{Frontier, Needs};
use super::group::{Group, Ways};

/// Index entries for each row that there is room for. Many rows turn out equal, so the table stays sparse.
const PLACES_PER_ROW: usize = 2;

/// Hashes 128 bits by multiplying the two halves, and folding the product. The constants, the digits of π
/// and of the golden ratio, keep a half that is 0 from wiping out the other.
#[inline]
fn hash(bits: u128) -> usize {
    let low = bits as u64 ^ 0x243f_6a88_85a3_08d3;
    let high = (bits >> 64) as u64 ^ 0x9e37_79b9_7f4a_7c15;
    let product = u128::from(low) * u128::from(high);
    (product as u64 ^ (product >> 64) as u64) as usize
}

/// Rows by their frontiers, in a hash table with linear probing.
#[derive(Default)]
pub struct Outcomes {
    frontiers: Vec<Frontier>,
    /// The words of each row's number of ways, lowest first.
    ways: Vec<u64>,
    words_a_row: usize,
    /// The hash slots. Each holds a row's number plus 1, or 0 if it is empty. The length is a power of two.
    index: Vec<u32>,
}

impl Outcomes {
    /// Empties the table, and makes room for `rows` rows whose ways fit `words_a_row` words.
    pub fn reset(&mut self, rows: usize, words_a_row: usize) {
        self.frontiers.clear();
        self.ways.clear();
        self.words_a_row = words_a_row;
        self.index.clear();
        self.index.resize((PLACES_PER_ROW * rows).next_power_of_two(), 0);
    }

    /// Adds `ways` to the number of `outcome`, inserting a row if it is new. `ways` may have fewer words than
    /// this table's numbers.
    #[inline(always)]
    pub fn add(&mut self, outcome: Frontier, ways: Ways) {
        let place = self.place_of(outcome);
        let Some(row) = self.row_at(place) else { return self.insert(place, outcome, ways) };
        let mut carry = false;
        for (at, word) in
            self.ways[row * self.words_a_row..][..self.words_a_row].iter_mut().enumerate()
        {
            (*word, carry) = word.carrying_add(ways.word(at), carry);
        }
    }

    #[inline(always)]
    fn insert(&mut self, place: usize, outcome: Frontier, ways: Ways) {
        self.frontiers.push(outcome);
        for at in 0..self.words_a_row {
            self.ways.push(ways.word(at));
        }
        self.index[place] = self.frontiers.len() as u32;
    }

    /// Packs the rows, which must all have these `needs`. Returns `None` if there are none.
    pub fn group(&self, needs: Needs) -> Option<Group> {
        (!self.frontiers.is_empty()).then(|| Group::new(needs, &self.frontiers, &self.ways))
    }

    #[inline(always)]
    fn row_at(&self, place: usize) -> Option<usize> {
        (self.index[place] as usize).checked_sub(1)
    }

    /// Returns the position of a frontier in `index`, or the empty position where it belongs.
    #[inline(always)]
    fn place_of(&self, wanted: Frontier) -> usize {
        let mask = self.index.len() - 1;
        let mut place = hash(wanted.0) & mask;
        while self.row_at(place).is_some_and(|row| self.frontiers[row] != wanted) {
            place = (place + 1) & mask;
        }
        place
    }
}
