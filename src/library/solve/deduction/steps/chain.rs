//! How a wrong guess goes wrong, number by number, as a player would write them in.
//!
//! Each number of a *chain* follows from those before it by one medium rule. After the last, some step
//! has no square or some square no step.

use std::mem::take;

use super::{Contradiction, Difficulty, Stall, StepDeducer};
use crate::library::budget::GaveUp;
use crate::library::solve::bits::{Occurrences, all_below, ones, only};
use crate::library::solve::shrink;

/// The most work to spend on shortening the chains of one hint. It takes some milliseconds.
const SHORTENING_WORK: u64 = 400_000;

#[derive(Clone, Copy)]
pub struct Placement {
    pub step: usize,
    pub square: usize,
}

pub struct Chain {
    /// The wrong guess, and then each placement that follows from it.
    pub placements: Vec<Placement>,
    pub(super) contradiction: Contradiction,
}

/// These methods need a state in which the medium rules place nothing more, and they restore that state.
impl StepDeducer<'_> {
    /// Returns a guess on each square that is left for `step`, other than the `right` one.
    pub(super) fn wrong_guesses(&self, step: usize, right: usize) -> Vec<Placement> {
        let wrong = self.squares_of(step).filter(|&square| square != right);
        wrong.map(|square| Placement { step, square }).collect()
    }

    /// Each of `cases` lists guesses, such as all the wrong squares of one step. Returns a chain from each guess
    /// to a contradiction, for the case whose chains are shortest in all, or `None` if no case has them all.
    pub(super) fn shortest_refutation(
        &mut self,
        cases: &[Vec<Placement>],
    ) -> Result<Option<Vec<Chain>>, GaveUp> {
        let mut refutations = Vec::new();
        for guesses in cases {
            refutations.extend(self.chains_from(guesses)?);
        }
        let length =
            |chains: &Vec<Chain>| chains.iter().map(|chain| chain.placements.len()).sum::<usize>();
        refutations.sort_by_key(length);
        let until = self.budget.spent() + SHORTENING_WORK;
        for chain in refutations.iter_mut().flatten() {
            self.shorten(chain, until)?;
        }
        Ok(refutations.into_iter().min_by_key(length))
    }

    /// Returns a chain from each guess to a contradiction, or `None` if some guess leads to none.
    fn chains_from(&mut self, guesses: &[Placement]) -> Result<Option<Vec<Chain>>, GaveUp> {
        let mut chains = Vec::new();
        for &guess in guesses {
            let chain = self.chain_by(|deducer, written| deducer.write_all(guess, written))?;
            let Some(chain) = chain else { return Ok(None) };
            chains.push(chain);
        }
        Ok(Some(chains))
    }

    /// Leaves out ever shorter runs of a chain, wherever the rest still ends in a contradiction.
    fn shorten(&mut self, chain: &mut Chain, until: u64) -> Result<(), GaveUp> {
        chain.placements = shrink(take(&mut chain.placements), 1, self.budget, until, |rest| {
            let shorter = self.chain_by(|deducer, written| deducer.write_again(&rest, written))?;
            let Some(Chain { placements, contradiction }) = shorter else { return Ok(None) };
            chain.contradiction = contradiction;
            Ok(Some(placements))
        })?;
        Ok(())
    }

    /// Runs `writing`, and undoes it. Returns the placements that it wrote as a chain, if it met a
    /// contradiction.
    fn chain_by(
        &mut self,
        writing: impl FnOnce(&mut Self, &mut Vec<Placement>) -> Result<(), Stall>,
    ) -> Result<Option<Chain>, GaveUp> {
        self.trail.clear();
        let mut placements = Vec::new();
        let outcome = writing(self, &mut placements);
        self.take_back();
        match outcome {
            Ok(()) => Ok(None),
            Err(Stall::Contradiction(contradiction)) => {
                Ok(Some(Chain { placements, contradiction }))
            }
            Err(Stall::GaveUp) => Err(GaveUp),
        }
    }

    /// Writes a guess, then all that follows from it, then all that follows from that, and so on.
    fn write_all(&mut self, guess: Placement, written: &mut Vec<Placement>) -> Result<(), Stall> {
        let mut is_written: Vec<_> = self.counts.iter().map(|&count| count == 1).collect();
        let mut following = vec![guess];
        while !following.is_empty() {
            for placement in following {
                is_written[placement.step] = true;
                self.write(placement, written)?;
            }
            let lone = self.lone_squares();
            let open = (0..is_written.len()).filter(|&step| !is_written[step]);
            following = open.filter_map(|step| self.placement_of(step, &lone)).collect();
        }
        Ok(())
    }

    /// Writes the guess of `chain`, and then each of its other steps that the rules can still place.
    fn write_again(
        &mut self,
        chain: &[Placement],
        written: &mut Vec<Placement>,
    ) -> Result<(), Stall> {
        self.write(chain[0], written)?;
        for &Placement { step, .. } in &chain[1..] {
            if let Some(placement) = self.placement_of(step, &self.lone_squares()) {
                self.write(placement, written)?;
            }
        }
        Ok(())
    }

    /// Places one step, and narrows the other steps' sets by it. It does not go on to place any other step.
    fn write(&mut self, placement: Placement, written: &mut Vec<Placement>) -> Result<(), Stall> {
        written.push(placement);
        let Placement { step, square } = placement;
        let length = self.counts.len();
        self.budget.spend(self.sets.len() / 4)?;
        self.place(step, square)?;
        for other in (0..length).filter(|&other| other != step) {
            self.keep(other, |word| !only(square, word))?;
        }
        self.narrow_by_moves(Difficulty::Medium)?;
        for word in ones(take(&mut self.contested)) {
            let unwanted = all_below(length, word) & !self.occurrences(word).once;
            if let Some(bit) = ones(unwanted).next() {
                return Err(Contradiction::NoStep { square: 64 * word + bit }.into());
            }
        }
        Ok(())
    }

    /// Returns where `step` must be, if it has only one square left, or may be on a square in the set
    /// `lone`.
    pub(super) fn placement_of(&self, step: usize, lone: &[u64]) -> Option<Placement> {
        let square = if self.counts[step] == 1 {
            self.squares_of(step).next()
        } else {
            let set = &self.sets[step * self.word_count..];
            let lone_in =
                |word: usize| ones(set[word] & lone[word]).map(move |bit| 64 * word + bit);
            (0..self.word_count).flat_map(lone_in).next()
        };
        Some(Placement { step, square: square? })
    }

    /// Returns the bit set of the squares that only one step may be on.
    pub(super) fn lone_squares(&self) -> Vec<u64> {
        let words = (0..self.word_count).map(|word| self.occurrences(word));
        words.map(|wanted| wanted.once & !wanted.twice).collect()
    }

    fn occurrences(&self, word: usize) -> Occurrences {
        let mut wanted = Occurrences::default();
        for &set in self.sets[word..].iter().step_by(self.word_count) {
            wanted.add(set);
        }
        wanted
    }
}
