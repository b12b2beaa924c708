//! The rules by which a person solves a number puzzle. They serve rating, hints and generating.
//!
//! Each step keeps the set of squares that it may be on, and is placed when one is left. A rule only
//! ever shrinks a set, and what it finds it would find in smaller sets too. So the result does not
//! depend on the order, and a puzzle that a level solves stays solved with more clues.

mod reasons;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub use reasons::next_step;

use crate::board::Square;
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{MAX_SMALL_AREA, Puzzle};

/// The first set of rules that places every step of a puzzle.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// A placed step's square is free for no other, and the steps beside it are one move from it.
    Easy,
    /// Any step is one move from some square of each step beside it, and a square that only one
    /// step may be on takes that step.
    Medium,
    /// Of a step's last two squares, one is ruled out if those rules lead from it to a contradiction.
    Hard,
    /// These are not enough.
    Expert,
}

/// The board, with its open squares numbered row by row. Steps count from 0 here.
pub struct Ground {
    pub squares: Vec<Square>,
    near: Vec<Vec<usize>>,
    closed: bool,
    /// The square of each step that the puzzle gives.
    pub given: Vec<Option<usize>>,
}

impl Ground {
    pub fn new(puzzle: &Puzzle) -> Self {
        // The rules know nothing of waypoints, so what they find holds with or without them.
        let Puzzle { board, closed, prefix, start: _, end: _, clues: _, waypoints: _ } = puzzle;
        let (squares, near) = board.adjacency(board.moves());
        let mut ground = Self { given: vec![None; squares.len()], squares, near, closed: *closed };
        let anchors = puzzle.anchors().map(|clue| (clue.step as usize - 1, clue.square));
        for (step, square) in prefix.iter().copied().enumerate().chain(anchors) {
            ground.given[step] = Some(ground.place(square));
        }
        ground
    }

    pub fn place(&self, square: Square) -> usize {
        self.squares.partition_point(|other| (other.y, other.x) < (square.y, square.x))
    }

    fn beside(&self, step: usize) -> impl Iterator<Item = usize> + use<> {
        let (count, closed) = (self.squares.len(), self.closed);
        let before = step.checked_sub(1).or(closed.then_some(count - 1));
        before.into_iter().chain((closed || step + 1 < count).then_some((step + 1) % count))
    }
}

/// Why the rules stopped short of all that they could find.
#[derive(Clone, Copy)]
enum Halt {
    NoSquare { step: usize },
    NoStep { square: usize },
    TwoSteps { square: usize },
    GaveUp,
}

pub struct Deducer<'a> {
    ground: &'a Ground,
    budget: &'a Budget,
    words: usize,
    /// Each step's squares, in `words` words.
    sets: Vec<u64>,
    counts: Vec<u32>,
    /// The squares that a step lost, by word.
    trail: Vec<(u32, u32, u64)>,
    /// The steps to hold against those beside them. Small sets narrow most, so they go first.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    is_stale: Vec<bool>,
    /// The words in which to hold the steps against each other, a bit each.
    contested: u64,
}

const _: () = assert!(MAX_SMALL_AREA.div_ceil(64) < u64::BITS as u64);

impl<'a> Deducer<'a> {
    pub fn new(ground: &'a Ground, given: &[Option<usize>], budget: &'a Budget) -> Self {
        let (count, words) = (given.len(), given.len().div_ceil(64));
        let mut free: Vec<_> = (0..words).map(|word| all_of(word, count)).collect();
        given.iter().flatten().for_each(|square| free[square / 64] &= !(1 << (square % 64)));
        let (mut sets, spare) =
            (vec![0; count * words], given.iter().filter(|step| step.is_none()).count());
        for (set, square) in sets.chunks_mut(words).zip(given) {
            match square {
                Some(square) => set[square / 64] = 1 << (square % 64),
                None => set.copy_from_slice(&free),
            }
        }
        let counts =
            given.iter().map(|square| if square.is_some() { 1 } else { spare as u32 }).collect();
        let (trail, queue, is_stale, contested) = Default::default();
        Self { ground, budget, words, sets, counts, trail, queue, is_stale, contested }
    }

    /// Applies a level's rules until nothing changes, or until `goal` is placed. Says whether that
    /// or else every step is; a contradiction places nothing.
    pub fn solves(&mut self, level: Difficulty, goal: Option<usize>) -> Result<bool, GaveUp> {
        self.wake_all();
        let mut outcome = self.settle(level.min(Difficulty::Medium), goal);
        if level >= Difficulty::Hard {
            outcome = outcome.and_then(|()| self.try_pairs(goal));
        }
        match outcome {
            Ok(()) => Ok(self.has_placed(goal)),
            Err(Halt::GaveUp) => Err(GaveUp),
            Err(_) => Ok(false),
        }
    }

    /// The first level that solves it, and the solution.
    pub fn grade(mut self) -> Result<Option<(Difficulty, Vec<Square>)>, GaveUp> {
        for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            if self.solves(level, None)? {
                let squares = (0..self.counts.len()).flat_map(|step| self.squares(step));
                return Ok(Some((
                    level,
                    squares.map(|square| self.ground.squares[square]).collect(),
                )));
            }
        }
        Ok(None)
    }

    fn has_placed(&self, goal: Option<usize>) -> bool {
        goal.map_or_else(
            || self.counts.iter().all(|&count| count == 1),
            |step| self.counts[step] == 1,
        )
    }

    fn squares(&self, step: usize) -> impl Iterator<Item = usize> {
        let set = self.sets[step * self.words..][..self.words].iter().enumerate();
        set.flat_map(|(word, &bits)| super::ones(bits).map(move |bit| 64 * word + bit))
    }

    fn wake_all(&mut self) {
        self.queue =
            self.counts.iter().zip(0..).map(|(&count, step)| Reverse((count, step))).collect();
        (self.is_stale, self.contested) = (vec![true; self.counts.len()], (1 << self.words) - 1);
    }

    fn settle(&mut self, level: Difficulty, goal: Option<usize>) -> Result<(), Halt> {
        while !self.queue.is_empty() || self.contested != 0 {
            self.narrow_by_moves(level)?;
            if goal.is_some() && self.has_placed(goal) {
                break;
            }
            for word in super::ones(std::mem::take(&mut self.contested)) {
                self.narrow_by_squares(level, word)?;
            }
        }
        Ok(())
    }

    /// A step is one move from the steps beside it.
    fn narrow_by_moves(&mut self, level: Difficulty) -> Result<(), Halt> {
        let mut reach = [0; MAX_SMALL_AREA.div_ceil(64) as usize];
        let reach = &mut reach[..self.words];
        while let Some(Reverse((_, step))) = self.queue.pop() {
            let step = step as usize;
            if !std::mem::take(&mut self.is_stale[step])
                || level == Difficulty::Easy && self.counts[step] > 1
            {
                continue;
            }
            self.budget.spend(2 + self.counts[step] as usize / 4).map_err(|_| Halt::GaveUp)?;
            reach.fill(0);
            for square in self.squares(step) {
                self.ground.near[square]
                    .iter()
                    .for_each(|near| reach[near / 64] |= 1 << (near % 64));
            }
            self.ground.beside(step).try_for_each(|other| self.keep(other, |word| reach[word]))?;
        }
        Ok(())
    }

    /// A square holds one step, and from medium on, at least one.
    fn narrow_by_squares(&mut self, level: Difficulty, word: usize) -> Result<(), Halt> {
        let (count, words) = (self.counts.len(), self.words);
        self.budget.spend(count / 8).map_err(|_| Halt::GaveUp)?;
        let first = |bits: u64| 64 * word + bits.trailing_zeros() as usize;
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for (set, &left) in self.sets[word..].iter().step_by(words).zip(&self.counts) {
            let own = if left == 1 { *set } else { 0 };
            if placed & own != 0 {
                return Err(Halt::TwoSteps { square: first(own) });
            }
            (once, twice, placed) = (once | set, twice | once & set, placed | own);
        }
        let lone = if level == Difficulty::Easy { 0 } else { once & !twice & !placed };
        if level > Difficulty::Easy && once != all_of(word, count) {
            return Err(Halt::NoStep { square: first(!once) });
        }
        for step in (0..count).filter(|_| lone | placed & twice != 0) {
            let set = if self.counts[step] > 1 { self.sets[step * words + word] } else { 0 };
            if set & lone != 0 {
                self.place(step, first(set & lone))?;
            } else if set & placed != 0 {
                self.keep(step, |other| if other == word { !placed } else { u64::MAX })?;
            }
        }
        Ok(())
    }

    /// Tries each square of each step that has two, beginning just before the goal.
    fn try_pairs(&mut self, goal: Option<usize>) -> Result<(), Halt> {
        let (count, mut idle) = (self.counts.len(), 0);
        let mut step = goal.unwrap_or(0).saturating_sub(2);
        while idle < count && !(goal.is_some() && self.has_placed(goal)) {
            idle += 1;
            if let Some((wrong, _)) = self.refute(step)? {
                self.keep(step, |word| !(u64::from(word == wrong / 64) << (wrong % 64)))?;
                self.settle(Difficulty::Medium, goal)?;
                idle = 0;
            }
            step = (step + 1) % count;
        }
        Ok(())
    }

    /// If a step has two squares: one that leads to a contradiction, and that contradiction.
    fn refute(&mut self, step: usize) -> Result<Option<(usize, Halt)>, Halt> {
        if self.counts[step] != 2 {
            return Ok(None);
        }
        for square in Vec::from_iter(self.squares(step)) {
            self.trail.clear();
            let outcome =
                self.place(step, square).and_then(|()| self.settle(Difficulty::Medium, None));
            self.queue.drain().for_each(|Reverse((_, step))| self.is_stale[step as usize] = false);
            self.contested = 0;
            for (step, word, lost) in self.trail.drain(..) {
                self.sets[step as usize * self.words + word as usize] |= lost;
                self.counts[step as usize] += lost.count_ones();
            }
            match outcome {
                Ok(()) => {}
                Err(Halt::GaveUp) => return Err(Halt::GaveUp),
                Err(contradiction) => return Ok(Some((square, contradiction))),
            }
        }
        Ok(None)
    }

    fn place(&mut self, step: usize, square: usize) -> Result<(), Halt> {
        self.keep(step, |word| u64::from(word == square / 64) << (square % 64))
    }

    #[inline]
    fn keep(&mut self, step: usize, allowed: impl Fn(usize) -> u64) -> Result<(), Halt> {
        let (before, mut held) = (self.counts[step], 0);
        for (word, set) in self.sets[step * self.words..][..self.words].iter_mut().enumerate() {
            let lost = *set & !allowed(word);
            if lost != 0 {
                *set ^= lost;
                self.counts[step] -= lost.count_ones();
                self.contested |= 1 << word;
                self.trail.push((step as u32, word as u32, lost));
            }
            held |= u64::from(*set != 0) << word;
        }
        match self.counts[step] {
            0 => return Err(Halt::NoSquare { step }),
            count if count == before => return Ok(()),
            1 => self.contested |= held,
            _ => {}
        }
        self.is_stale[step] = true;
        self.queue.push(Reverse((self.counts[step], step as u32)));
        Ok(())
    }
}

/// One word of the set of all squares.
fn all_of(word: usize, count: usize) -> u64 {
    u64::MAX >> (64 * (word + 1)).saturating_sub(count)
}
