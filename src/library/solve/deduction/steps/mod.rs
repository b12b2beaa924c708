//! The rules by which a person solves a number puzzle.
//!
//! Each step keeps the set of squares that it may be on, and is *placed* when one is left. A rule only ever
//! shrinks a set, and whatever it finds it would also find in smaller sets. So the result does not depend
//! on the order of deductions, and adding clues never makes a puzzle harder.

mod chain;
mod elimination;
mod number_puzzle;
mod reasons;
mod trials;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem::take;

pub use number_puzzle::NumberPuzzle;
pub use reasons::hints;

use super::{Difficulty, Graded};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::MAX_SMALL_AREA;
use crate::library::solve::bits::{Occurrences, all_below, ones, only};

/// The most 64-bit words in a set of squares. It is under 64, so a `u64` can have a bit for each word.
const MAX_WORDS: usize = MAX_SMALL_AREA.div_ceil(64) as usize;
const _: () = assert!(MAX_WORDS < u64::BITS as usize);

/// What shows that the sets hold no solution.
#[derive(Clone, Copy)]
enum Contradiction {
    NoSquare { step: usize },
    NoStep { square: usize },
}

/// Why the rules stopped short of all that they could find.
enum Stall {
    Contradiction(Contradiction),
    GaveUp,
}

impl From<Contradiction> for Stall {
    fn from(contradiction: Contradiction) -> Self {
        Self::Contradiction(contradiction)
    }
}

impl From<GaveUp> for Stall {
    fn from(_: GaveUp) -> Self {
        Self::GaveUp
    }
}

#[derive(Clone)]
pub struct StepDeducer<'a> {
    puzzle: &'a NumberPuzzle,
    budget: &'a Budget,
    /// The number of words in one set.
    word_count: usize,
    /// Each step's set of squares, one after another.
    sets: Vec<u64>,
    /// The size of each step's set.
    counts: Vec<u32>,
    /// The removals to undo after a trial.
    trail: Vec<Removal>,
    /// The steps to check against the steps beside them, as `(set size, step)`. Small sets narrow most, so
    /// they come first.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    /// Whether each step's set has changed since its last check. Repeats in `queue` are skipped by this.
    is_stale: Vec<bool>,
    /// A bit for each word of squares in which to check that squares and steps pair off one to one.
    contested: u64,
}

/// The squares that were removed from one word of a step's set.
#[derive(Clone)]
struct Removal {
    step: u32,
    word: u32,
    squares: u64,
}

impl<'a> StepDeducer<'a> {
    /// Prepares to solve `puzzle` from `given`, the square of each step that is a clue. Every other step
    /// may be on any square that is not given.
    pub fn new(puzzle: &'a NumberPuzzle, given: &[Option<usize>], budget: &'a Budget) -> Self {
        let length = given.len();
        let word_count = length.div_ceil(64);
        let mut free: Vec<_> = (0..word_count).map(|word| all_below(length, word)).collect();
        let mut free_count = length as u32;
        for square in given.iter().flatten() {
            free[square / 64] &= !(1 << (square % 64));
            free_count -= 1;
        }
        let mut sets = vec![0; length * word_count];
        for (set, square) in sets.chunks_mut(word_count).zip(given) {
            match square {
                Some(square) => set[square / 64] = 1 << (square % 64),
                None => set.copy_from_slice(&free),
            }
        }
        Self {
            puzzle,
            budget,
            word_count,
            sets,
            counts: given
                .iter()
                .map(|square| if square.is_some() { 1 } else { free_count })
                .collect(),
            trail: Vec::new(),
            queue: BinaryHeap::new(),
            is_stale: Vec::new(),
            contested: 0,
        }
    }

    /// Applies the rules of `level`, and says whether they place all the steps in `goal`, or every step if
    /// `goal` is empty. It stops early once the goal is placed, and returns `false` on a contradiction.
    pub fn solves(&mut self, level: Difficulty, goal: &[usize]) -> Result<bool, GaveUp> {
        match self.apply_rules(level, goal) {
            Ok(()) if !goal.is_empty() => Ok(self.has_reached(goal)),
            Ok(()) => Ok(self.counts.iter().all(|&count| count == 1)),
            Err(Stall::Contradiction(_)) => Ok(false),
            Err(Stall::GaveUp) => Err(GaveUp),
        }
    }

    pub fn grade(mut self) -> Result<Option<Graded>, GaveUp> {
        for difficulty in Difficulty::WITH_RULES {
            if self.solves(difficulty, &[])? {
                let places = (0..self.counts.len()).flat_map(|step| self.squares_of(step));
                let solution = places.map(|place| self.puzzle.squares[place]).collect();
                return Ok(Some(Graded { difficulty, solution }));
            }
        }
        Ok(None)
    }

    fn apply_rules(&mut self, level: Difficulty, goal: &[usize]) -> Result<(), Stall> {
        self.wake_all();
        self.settle(level.min(Difficulty::Medium), goal)?;
        if level >= Difficulty::Hard {
            self.try_pairs(goal)?;
        }
        Ok(())
    }

    fn has_reached(&self, goal: &[usize]) -> bool {
        !goal.is_empty() && goal.iter().all(|&step| self.counts[step] == 1)
    }

    fn squares_of(&self, step: usize) -> impl Iterator<Item = usize> {
        let words = self.sets[step * self.word_count..][..self.word_count].iter().enumerate();
        words.flat_map(|(word, &bits)| ones(bits).map(move |bit| 64 * word + bit))
    }

    fn wake_all(&mut self) {
        self.queue =
            self.counts.iter().zip(0..).map(|(&count, step)| Reverse((count, step))).collect();
        self.is_stale = vec![true; self.counts.len()];
        self.contested = (1 << self.word_count) - 1;
    }

    /// Applies the easy or the medium rules to what has changed.
    fn settle(&mut self, level: Difficulty, goal: &[usize]) -> Result<(), Stall> {
        while !self.queue.is_empty() || self.contested != 0 {
            self.narrow_by_moves(level)?;
            if self.has_reached(goal) {
                break;
            }
            for word in ones(take(&mut self.contested)) {
                self.narrow_by_squares(level, word)?;
            }
        }
        Ok(())
    }

    /// Narrows the steps beside each queued step to the squares one move from its set. The easy level does
    /// this only from placed steps.
    fn narrow_by_moves(&mut self, level: Difficulty) -> Result<(), Stall> {
        let mut reach = [0; MAX_WORDS];
        let reach = &mut reach[..self.word_count];
        while let Some(Reverse((_, step))) = self.queue.pop() {
            let step = step as usize;
            let was_stale = take(&mut self.is_stale[step]);
            if !was_stale || (level == Difficulty::Easy && self.counts[step] > 1) {
                continue;
            }
            self.budget.spend(2 + self.counts[step] as usize / 4)?;
            reach.fill(0);
            for square in self.squares_of(step) {
                for near in &self.puzzle.neighbours[square] {
                    reach[near / 64] |= 1 << (near % 64);
                }
            }
            for other in self.puzzle.steps_beside(step) {
                self.keep(other, |word| reach[word])?;
            }
        }
        Ok(())
    }

    /// Narrows the sets by the 64 squares of `word`: each square holds at most one step, and from the
    /// medium level on, at least one.
    fn narrow_by_squares(&mut self, level: Difficulty, word: usize) -> Result<(), Stall> {
        let length = self.counts.len();
        self.budget.spend(length / 8)?;
        let first_of = |squares: u64| 64 * word + squares.trailing_zeros() as usize;
        let mut wanted = Occurrences::default();
        let mut occupied = 0;
        for (step, &set) in self.sets[word..].iter().step_by(self.word_count).enumerate() {
            let own_square = if self.counts[step] == 1 { set } else { 0 };
            if occupied & own_square != 0 {
                return Err(Contradiction::NoSquare { step }.into());
            }
            occupied |= own_square;
            wanted.add(set);
        }

        // The free squares that only one step may be on.
        let mut lone = 0;
        if level > Difficulty::Easy {
            if wanted.once != all_below(length, word) {
                return Err(Contradiction::NoStep { square: first_of(!wanted.once) }.into());
            }
            lone = wanted.once & !wanted.twice & !occupied;
        }
        if lone == 0 && occupied & wanted.twice == 0 {
            return Ok(());
        }
        for step in 0..length {
            if self.counts[step] <= 1 {
                continue;
            }
            let set = self.sets[step * self.word_count + word];
            if set & lone != 0 {
                self.place(step, first_of(set & lone))?;
            } else if set & occupied != 0 {
                self.keep(step, |other| if other == word { !occupied } else { u64::MAX })?;
            }
        }
        Ok(())
    }

    /// Applies the hard rule to each step in turn, until a whole pass finds nothing. It begins just before
    /// the goal, where it is likeliest to help.
    fn try_pairs(&mut self, goal: &[usize]) -> Result<(), Stall> {
        let length = self.counts.len();
        let mut step = goal.first().map_or(0, |step| step.saturating_sub(2));
        let mut tried_in_vain = 0;
        while tried_in_vain < length && !self.has_reached(goal) {
            tried_in_vain += 1;
            if let Some(wrong) = self.refute_one_of_two(step)? {
                self.keep(step, |word| !only(wrong, word))?;
                self.settle(Difficulty::Medium, goal)?;
                tried_in_vain = 0;
            }
            step = (step + 1) % length;
        }
        Ok(())
    }

    /// If `step` has exactly two squares left, returns one that leads to a contradiction, if either does.
    fn refute_one_of_two(&mut self, step: usize) -> Result<Option<usize>, GaveUp> {
        if self.counts[step] != 2 {
            return Ok(None);
        }
        let both: Vec<_> = self.squares_of(step).collect();
        for square in both {
            if self.is_refuted(step, square)? {
                return Ok(Some(square));
            }
        }
        Ok(None)
    }

    /// Places a step, applies the medium rules, and takes it all back. Says whether they met a contradiction.
    fn is_refuted(&mut self, step: usize, square: usize) -> Result<bool, GaveUp> {
        self.trail.clear();
        let outcome = self.place(step, square).and_then(|()| self.settle(Difficulty::Medium, &[]));
        self.take_back();
        match outcome {
            Ok(()) => Ok(false),
            Err(Stall::Contradiction(_)) => Ok(true),
            Err(Stall::GaveUp) => Err(GaveUp),
        }
    }

    /// Undoes all that is on the trail.
    fn take_back(&mut self) {
        for Reverse((_, step)) in self.queue.drain() {
            self.is_stale[step as usize] = false;
        }
        self.contested = 0;
        for Removal { step, word, squares } in self.trail.drain(..) {
            self.sets[step as usize * self.word_count + word as usize] |= squares;
            self.counts[step as usize] += squares.count_ones();
        }
    }

    fn place(&mut self, step: usize, square: usize) -> Result<(), Stall> {
        self.keep(step, |word| only(square, word))
    }

    /// Narrows a step's set to `allowed(word)` in each word, and queues the checks that this affects.
    #[inline]
    fn keep(&mut self, step: usize, allowed: impl Fn(usize) -> u64) -> Result<(), Stall> {
        let count_before = self.counts[step];
        let mut words_in_use = 0;
        for (word, set) in
            self.sets[step * self.word_count..][..self.word_count].iter_mut().enumerate()
        {
            let lost = *set & !allowed(word);
            if lost != 0 {
                *set ^= lost;
                self.counts[step] -= lost.count_ones();
                self.contested |= 1 << word;
                self.trail.push(Removal { step: step as u32, word: word as u32, squares: lost });
            }
            words_in_use |= u64::from(*set != 0) << word;
        }
        let count = self.counts[step];
        if count == 0 {
            return Err(Contradiction::NoSquare { step }.into());
        }
        if count < count_before {
            if count == 1 {
                self.contested |= words_in_use;
            }
            self.is_stale[step] = true;
            self.queue.push(Reverse((count, step as u32)));
        }
        Ok(())
    }
}
