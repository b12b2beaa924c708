//! Checks that the conditions agree with the board and with each other.

use std::collections::{BTreeMap, BTreeSet};

use fixedbitset::FixedBitSet;

use super::{Clue, Invalid, Puzzle, check_each};
use crate::library::board::{Board, Sentence, Square};

impl Puzzle {
    pub(crate) fn check_conditions(&self) -> Result<(), Invalid> {
        let Self { board, start, end, closed: _, prefix, clues, waypoints } = self;
        let mut steps = FixedSteps::new(board, prefix);
        let mut previous = None;
        check_each("prefix", prefix, |square| {
            steps.play(previous, square)?;
            previous = Some(square);
            Ok(())
        })?;
        if let Some(square) = *start {
            steps.fix(Clue { square, step: 1 }).map_err(|error| error.at("start"))?;
        }
        if let Some(square) = *end {
            steps.fix(Clue { square, step: self.length() }).map_err(|error| error.at("end"))?;
        }
        check_each("clues", clues, |clue| steps.fix(clue))?;
        check_waypoints(board, waypoints)
    }
}

/// The steps fixed so far, which must pair steps and squares one to one.
///
/// A prefix may have a million squares, so its squares are kept in a bit set and not in the maps.
struct FixedSteps<'a> {
    board: &'a Board,
    prefix: &'a [Square],
    in_prefix: FixedBitSet,
    square_of: BTreeMap<u64, Square>,
    step_of: BTreeMap<Square, u64>,
}

impl<'a> FixedSteps<'a> {
    fn new(board: &'a Board, prefix: &'a [Square]) -> Self {
        Self {
            board,
            prefix,
            in_prefix: FixedBitSet::new(),
            square_of: BTreeMap::new(),
            step_of: BTreeMap::new(),
        }
    }

    /// Checks and records the prefix's next square, `to`, which follows `from`.
    fn play(&mut self, from: Option<Square>, to: Square) -> Result<(), Invalid> {
        self.check_unused(to)?;
        if let Some(from) = from
            && !self.board.joins(from, to)
        {
            let why = if self.board.is_walled(from, to) { ": a wall is in the way" } else { "" };
            return Err(refusal(format!("The piece can't move from @ to @{why}."), [from, to]));
        }
        self.in_prefix.grow(self.board.size.area() as usize);
        self.in_prefix.insert(self.board.size.index(to));
        Ok(())
    }

    /// Records a square's step, unless that contradicts the board or the steps fixed so far.
    fn fix(&mut self, Clue { square, step }: Clue) -> Result<(), Invalid> {
        let length = self.board.open_count();
        if !(1..=length).contains(&step) {
            let text = format!("@ can't be step {step}: the steps are 1 to {length}.");
            return Err(refusal(text, [square]));
        }
        match self.prefix.get(step as usize - 1).or(self.square_of.get(&step)) {
            Some(&other) if other == square => {}
            Some(&other) => {
                let text = format!("Step {step} is given as both @ and @. Keep one.");
                return Err(refusal(text, [other, square]));
            }
            None => self.check_unused(square)?,
        }
        self.square_of.insert(step, square);
        self.step_of.insert(square, step);
        Ok(())
    }

    fn check_unused(&self, square: Square) -> Result<(), Invalid> {
        check_open(self.board, square)?;
        let Some(step) = self.step_on(square) else { return Ok(()) };
        let text = format!(
            "@ is already step {step}, and a tour visits each square once. \
             Leave this one out; with closed, the move back to the start is implied."
        );
        Err(refusal(text, [square]))
    }

    fn step_on(&self, square: Square) -> Option<u64> {
        if self.in_prefix.contains(self.board.size.index(square)) {
            let position = self.prefix.iter().position(|&played| played == square)?;
            return Some(position as u64 + 1);
        }
        self.step_of.get(&square).copied()
    }
}

fn check_waypoints(board: &Board, waypoints: &[Square]) -> Result<(), Invalid> {
    let mut seen = BTreeSet::new();
    check_each("waypoints", waypoints, |square| {
        check_open(board, square)?;
        if !seen.insert(square) {
            return Err(refusal("@ is a waypoint already. Leave this one out.", [square]));
        }
        Ok(())
    })
}

fn check_open(board: &Board, square: Square) -> Result<(), Invalid> {
    board.size.check_holds(square)?;
    if !board.is_open(square) {
        return Err(refusal("@ is blocked. Choose an open square.", [square]));
    }
    Ok(())
}

fn refusal(text: impl Into<String>, squares: impl Into<Vec<Square>>) -> Invalid {
    Invalid::new(Sentence::new(text, squares))
}
