//! Places a step where no single step's wrong squares can all be refuted: by crossing out wrong squares of any
//! steps, each with the help of those before it, until the medium rules place one.

use super::chain::{Chain, Placement};
use super::{Difficulty, Stall, StepDeducer};
use crate::library::budget::GaveUp;
use crate::library::solve::bits::only;
use crate::library::solve::shrink;

/// The most work to spend on finding guesses to cross out, and again on doing with fewer. Each takes about a
/// tenth of a second.
const WORK: u64 = 4_000_000;

/// Wrong guesses that are refuted in turn, and the placement that then follows.
pub struct Elimination {
    pub chains: Vec<Chain>,
    pub placement: Placement,
    /// Whether the placed step has no other square left. If it has, its square has no other step.
    pub has_one_square: bool,
}

/// These methods need a state in which the medium rules place none of the `open` steps.
impl StepDeducer<'_> {
    /// Returns an elimination with few guesses, if a fixed effort finds one. `solution` has each step's square.
    pub(super) fn elimination(
        &self,
        open: &[usize],
        solution: &[usize],
    ) -> Result<Option<Elimination>, GaveUp> {
        let found =
            self.budget.within(WORK, || self.clone().cross_out_until_placed(open, solution))?;
        let Some(guesses) = found.flatten() else { return Ok(None) };
        let until = self.budget.spent() + WORK;
        let guesses = shrink(guesses, 0, self.budget, until, |rest| {
            self.clone().cross_out_again(&rest, open)
        })?;

        let mut deducer = self.clone();
        let mut chains = Vec::new();
        for guess in guesses {
            let Some(refutation) = deducer.shortest_refutation(&[vec![guess]])? else {
                return Ok(None);
            };
            chains.extend(refutation);
            deducer.cross_out(guess)?;
        }
        let has_one_square = |placement: Placement| deducer.counts[placement.step] == 1;
        let placement = deducer.first_placement(open);
        Ok(placement.map(|placement| Elimination {
            chains,
            placement,
            has_one_square: has_one_square(placement),
        }))
    }

    /// Tries the wrong squares of the steps that have fewest, over and over. Returns those that it crossed out
    /// by the time that a step is placed, or `None` if none ever is.
    fn cross_out_until_placed(
        mut self,
        open: &[usize],
        solution: &[usize],
    ) -> Result<Option<Vec<Placement>>, GaveUp> {
        let mut crossed_out = Vec::new();
        loop {
            let count_before = crossed_out.len();
            let mut steps = open.to_vec();
            steps.sort_by_key(|&step| self.counts[step]);
            for step in steps {
                let guesses = self.wrong_guesses(step, solution[step]);
                if self.cross_out_refuted(&guesses, open, &mut crossed_out)? {
                    return Ok(Some(crossed_out));
                }
            }
            if crossed_out.len() == count_before {
                return Ok(None);
            }
        }
    }

    /// Returns those of `guesses` that it takes to place a step, or `None` if they are not enough.
    fn cross_out_again(
        mut self,
        guesses: &[Placement],
        open: &[usize],
    ) -> Result<Option<Vec<Placement>>, GaveUp> {
        self.budget.spend(self.sets.len() / 4)?;
        let mut crossed_out = Vec::new();
        Ok(self.cross_out_refuted(guesses, open, &mut crossed_out)?.then_some(crossed_out))
    }

    /// Crosses out each guess that leads to a contradiction, and lists it. Stops with `true` once a step is placed.
    fn cross_out_refuted(
        &mut self,
        guesses: &[Placement],
        open: &[usize],
        crossed_out: &mut Vec<Placement>,
    ) -> Result<bool, GaveUp> {
        for &guess in guesses {
            let is_left = self.squares_of(guess.step).any(|square| square == guess.square);
            if is_left && self.is_refuted(guess.step, guess.square)? {
                self.cross_out(guess)?;
                crossed_out.push(guess);
                if self.first_placement(open).is_some() {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn cross_out(&mut self, Placement { step, square }: Placement) -> Result<(), GaveUp> {
        self.budget.spend(self.sets.len() / 4)?;
        let outcome = self.keep(step, |word| !only(square, word));
        // The square is wrong, so there is no contradiction, and only the budget can stop this.
        outcome.and_then(|()| self.narrow_by_moves(Difficulty::Medium)).map_err(|_: Stall| GaveUp)
    }

    fn first_placement(&self, open: &[usize]) -> Option<Placement> {
        let lone = self.lone_squares();
        open.iter().find_map(|&step| self.placement_of(step, &lone))
    }
}
