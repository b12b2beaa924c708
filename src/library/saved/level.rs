//! A level, as the reply of `/generate`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::tour::load_rows;
use crate::library::budget::Budget;
use crate::library::functions::{Level, rate};
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::read::layout::write_layout;
use crate::library::solve::{Difficulty, MAX_LEVEL_AREA, Walkthrough};
use crate::library::tour::Rows;

#[derive(Serialize)]
struct LevelToSave<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle again, for people.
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
        let solution = load_rows(&solution, &puzzle).map_err(|error| error.at("solution"))?;
        let budget = Budget::unlimited();
        if let Ok(Some(rating)) = budget.within(CHECKING, || rate(&puzzle, &budget))
            && rating.solutions.len() > 1
        {
            return Err(Invalid::new("Its clues do not lead to one solution.").at("puzzle"));
        }
        Ok(Level { puzzle, solution, difficulty, odds, steps })
    }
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
