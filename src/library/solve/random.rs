//! Choices that look random and are the same on every run.

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// Returns a random number from 0 to `bound - 1`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Returns 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.collect();
        for i in 1..items.len() {
            items.swap(i, self.below(i + 1));
        }
        items
    }

    /// Returns a random element of `items`, which must not be empty.
    pub fn one_of<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    /// Returns a random item of an iterator of unknown length, or `None` if it is empty.
    #[inline]
    pub fn pick<T>(&mut self, items: impl Iterator<Item = T>) -> Option<T> {
        items.max_by_key(|_| self.0.next_u64())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seeded tours must not change because a dependency did.
    #[test]
    fn the_stream_is_pinned() {
        let mut random = Random::new(1);
        assert_eq!([(); 4].map(|()| random.below(1000)), [856, 137, 470, 726]);
    }
}
