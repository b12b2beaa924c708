//! Checks that `prefix`, `start`, `end` and `clues` agree with the board and with each other.

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;

use super::{Clue, Invalid, Puzzle, Square};

/// The steps fixed so far, which must pair steps and squares one to one.
pub struct FixedSteps<'a> {
    puzzle: &'a Puzzle,
    in_prefix: FixedBitSet,
    fixed: BTreeMap<u64, Square>,
    step_of: BTreeMap<Square, u64>,
}

impl<'a> FixedSteps<'a> {
    pub fn of_prefix(puzzle: &'a Puzzle) -> Result<Self, Invalid> {
        let (fixed, step_of) = Default::default();
        let mut steps = Self { puzzle, in_prefix: FixedBitSet::new(), fixed, step_of };
        for i in 0..puzzle.prefix.len() {
            steps.play(i).map_err(|error| error.at(format!("prefix[{i}]")))?;
        }
        Ok(steps)
    }

    fn play(&mut self, i: usize) -> Result<(), Invalid> {
        let Puzzle { size, piece, prefix, .. } = self.puzzle;
        let square = prefix[i];
        self.check_unused(square)?;
        if i > 0 && !piece.joins(prefix[i - 1], square) {
            let from = prefix[i - 1];
            return Err(Invalid::new(format!("The piece can't move from {from} to {square}.")));
        }
        self.in_prefix.grow(size.area() as usize);
        self.in_prefix.insert(size.index(square));
        Ok(())
    }

    pub fn fix(&mut self, Clue { square, step }: Clue) -> Result<(), Invalid> {
        let length = self.puzzle.length;
        if !(1..=length).contains(&step) {
            let detail = format!("{square} can't be step {step}: the steps are 1 to {length}.");
            return Err(Invalid::new(detail));
        }
        match self.square_at(step) {
            Some(other) if other == square => {}
            Some(other) => {
                let detail =
                    format!("Step {step} is given as both {other} and {square}. Keep one.");
                return Err(Invalid::new(detail));
            }
            None => self.check_unused(square)?,
        }
        self.fixed.insert(step, square);
        self.step_of.insert(square, step);
        Ok(())
    }

    fn square_at(&self, step: u64) -> Option<Square> {
        self.puzzle.prefix.get(step as usize - 1).or(self.fixed.get(&step)).copied()
    }

    fn check_unused(&self, square: Square) -> Result<(), Invalid> {
        let Puzzle { size, prefix, .. } = self.puzzle;
        size.check_holds(square)?;
        if !self.puzzle.is_open(square) {
            return Err(Invalid::new(format!("{square} is blocked. Choose an open square.")));
        }
        let step = match self.in_prefix.contains(size.index(square)) {
            true => prefix.iter().position(|&played| played == square).map(|i| i as u64 + 1),
            false => self.step_of.get(&square).copied(),
        };
        step.map_or(Ok(()), |step| {
            Err(Invalid::new(format!(
                "{square} is already step {step}, and a tour visits each square once. \
                 Leave this one out; with closed, the move back to the start is implied."
            )))
        })
    }
}
