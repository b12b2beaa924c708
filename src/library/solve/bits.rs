//! Sets of small numbers, as the bits of 64-bit words.

/// Iterates over the positions of a word's set bits, from the lowest.
#[inline]
pub fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if word == 0 {
            return None;
        }
        let place = word.trailing_zeros() as usize;
        word &= word - 1;
        Some(place)
    })
}

/// Returns word number `word` of the bit set that holds only `number`.
#[inline]
pub fn only(number: usize, word: usize) -> u64 {
    if word == number / 64 { 1 << (number % 64) } else { 0 }
}

/// Returns word number `word` of the bit set of all numbers below `end`. That word must not be empty.
#[inline]
pub fn all_below(end: usize, word: usize) -> u64 {
    u64::MAX >> (64 * (word + 1)).saturating_sub(end)
}

/// Tracks which numbers are in at least one of the added sets (`once`), and in at least two (`twice`).
#[derive(Default)]
pub struct Occurrences {
    pub once: u64,
    pub twice: u64,
}

impl Occurrences {
    #[inline]
    pub fn add(&mut self, set: u64) {
        self.twice |= self.once & set;
        self.once |= set;
    }
}
