//! A level, as the reply of `/generate`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::tour::solution;
use crate::library::board::Size;
use crate::library::budget::Budget;
use crate::library::functions::{Level, rate};
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::read::layout::write_layout;
use crate::library::solve::{Difficulty, MAX_LEVEL_AREA, Walkthrough};
use crate::library::tour::{Rows, Tour, numbering};

#[derive(Serialize)]
struct LevelToSave<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle as text, for people to read.
    layout: String,
    solution: Rows,
    difficulty: Difficulty,
    odds: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<&'a Walkthrough>,
}

/// Another release may grade a level otherwise or give other hints, so those are kept as they were saved.
#[derive(Deserialize)]
struct SavedLevel {
    puzzle: Puzzle,
    solution: Rows,
    difficulty: Difficulty,
    odds: String,
    steps: Option<Walkthrough>,
}

impl SavedLevel {
    fn load(self) -> Result<Level, Invalid> {
        /// About a second's work. A level of this release needs a few milliseconds.
        const CHECKING: u64 = 25_000_000;
        let Self { puzzle, solution, difficulty, odds, steps } = self;
        puzzle
            .size()
            .at_most(MAX_LEVEL_AREA, Limit::Question)
            .map_err(|error| error.at("puzzle"))?;
        let solution = numbered_tour(&solution, &puzzle).map_err(|error| error.at("solution"))?;
        let budget = Budget::unlimited();
        if let Ok(Some(rating)) = budget.within(CHECKING, || rate(&puzzle, &budget))
            && rating.solutions.len() > 1
        {
            return Err(Invalid::new("Its clues do not lead to one solution.").at("puzzle"));
        }
        Ok(Level { puzzle, solution, difficulty, odds, steps })
    }
}

/// The tour that a numbered board shows, if it solves the puzzle.
fn numbered_tour(rows: &Rows, puzzle: &Puzzle) -> Result<Tour, Invalid> {
    let Size { width, height } = puzzle.size();
    if rows.len() as i64 != height || rows.iter().any(|row| row.len() as i64 != width) {
        return Err(Invalid::new(format!("Expected {height} rows of {width}.")));
    }
    let number = |step: &Option<u64>| step.map(|step| step.min(Size::FAR as u64) as i64);
    let numbers: Vec<_> = rows.iter().flatten().map(number).collect();
    Ok(Tour::through(puzzle, &solution(puzzle, numbering::moves(puzzle.size(), &numbers, 1))?))
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = LevelToSave {
            puzzle: &self.puzzle,
            layout: write_layout(&self.puzzle),
            solution: self.solution.rows(),
            difficulty: self.difficulty,
            odds: &self.odds,
            steps: self.steps.as_ref(),
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedLevel::deserialize(deserializer)?.load().map_err(refusal)
    }
}
