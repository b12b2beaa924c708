//! Checks that the conditions agree with the board and with each other.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;

use super::{Clue, Invalid, Puzzle, check_each};
use crate::board::{Board, Square, Words};

impl Puzzle {
    /// Past `listed`, the clues came from a layout.
    pub(crate) fn check(&self, listed: usize) -> Result<(), Invalid> {
        let Self { board, start, end, closed: _, prefix, clues, waypoints } = self;
        let (in_prefix, fixed, step_of) = Default::default();
        let mut steps = FixedSteps { board, prefix, in_prefix, fixed, step_of };
        let mut previous = None;
        check_each("prefix", prefix, |square| steps.play(previous.replace(square), square))?;
        for (field, square, step) in [("start", *start, 1), ("end", *end, self.length())] {
            if let Some(square) = square {
                steps.fix(Clue { square, step }).map_err(|error| error.at(field))?;
            }
        }
        let (listed, drawn) = clues.split_at(listed);
        check_each("clues", listed, |clue| steps.fix(clue))?;
        drawn.iter().try_for_each(|&clue| steps.fix(clue)).map_err(|error| error.at("layout"))?;

        let mut seen = BTreeSet::new();
        check_each("waypoints", waypoints, |square| {
            check_open(board, square)?;
            let again = || refusal("@ is a waypoint already. Leave this one out.", [square]);
            if seen.insert(square) { Ok(()) } else { Err(again()) }
        })
    }
}

/// The steps fixed so far, which must pair steps and squares one to one.
struct FixedSteps<'a> {
    board: &'a Board,
    prefix: &'a [Square],
    in_prefix: FixedBitSet,
    fixed: BTreeMap<u64, Square>,
    step_of: BTreeMap<Square, u64>,
}

impl FixedSteps<'_> {
    fn play(&mut self, from: Option<Square>, to: Square) -> Result<(), Invalid> {
        self.check_unused(to)?;
        if let Some(from) = from.filter(|&from| !self.board.joins(from, to)) {
            let why = if self.board.is_walled(from, to) { ": a wall is in the way" } else { "" };
            return Err(refusal(format!("The piece can't move from @ to @{why}."), [from, to]));
        }
        self.in_prefix.grow(self.board.size.area() as usize);
        self.in_prefix.insert(self.board.size.index(to));
        Ok(())
    }

    fn fix(&mut self, Clue { square, step }: Clue) -> Result<(), Invalid> {
        let length = self.board.open_count();
        if !(1..=length).contains(&step) {
            let text = format!("@ can't be step {step}: the steps are 1 to {length}.");
            return Err(refusal(text, [square]));
        }
        match self.prefix.get(step as usize - 1).or(self.fixed.get(&step)) {
            Some(&other) if other == square => {}
            Some(&other) => {
                let text = format!("Step {step} is given as both @ and @. Keep one.");
                return Err(refusal(text, [other, square]));
            }
            None => self.check_unused(square)?,
        }
        self.fixed.insert(step, square);
        self.step_of.insert(square, step);
        Ok(())
    }

    fn check_unused(&self, square: Square) -> Result<(), Invalid> {
        check_open(self.board, square)?;
        let step = match self.in_prefix.contains(self.board.size.index(square)) {
            true => self.prefix.iter().position(|&played| played == square).map(|i| i as u64 + 1),
            false => self.step_of.get(&square).copied(),
        };
        step.map_or(Ok(()), |step| {
            let text = format!(
                "@ is already step {step}, and a tour visits each square once. \
                 Leave this one out; with closed, the move back to the start is implied."
            );
            Err(refusal(text, [square]))
        })
    }
}

fn check_open(board: &Board, square: Square) -> Result<(), Invalid> {
    board.size.check_holds(square)?;
    let blocked = || refusal("@ is blocked. Choose an open square.", [square]);
    if board.is_open(square) { Ok(()) } else { Err(blocked()) }
}

fn refusal(text: impl Into<String>, squares: impl Into<Vec<Square>>) -> Invalid {
    Invalid::new(Words::new(text, squares))
}
