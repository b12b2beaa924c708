//! A level, as the reply of `/generate`.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::tour::load_rows;
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::questions::{Level, MAX_LEVEL_AREA};
use crate::solve::{Difficulty, Walkthrough};
use crate::text::write_layout;
use crate::tour::Rows;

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

/// What follows from the puzzle is worked out again, so that it can't be wrong.
#[derive(Deserialize)]
struct SavedLevel {
    puzzle: Puzzle,
    solution: Rows,
    difficulty: Difficulty,
    steps: Option<IgnoredAny>,
}

impl SavedLevel {
    fn load(self) -> Result<Level, Invalid> {
        let Self { puzzle, solution, difficulty, steps } = self;
        puzzle
            .size()
            .at_most(MAX_LEVEL_AREA, Limit::Question)
            .map_err(|error| error.at("puzzle"))?;
        load_rows(&solution, &puzzle).map_err(|error| error.at("solution"))?;
        // What the rules solve has no second solution, so this needs no search.
        let budget = Budget::unlimited();
        let Some(mut level) = Level::graded(puzzle, &budget)? else {
            return Err(Invalid::new("Its clues do not lead to one solution.").at("puzzle"));
        };
        if level.difficulty != difficulty {
            return Err(Invalid::new("The puzzle has another difficulty.").at("difficulty"));
        }
        if steps.is_some() {
            level.add_steps(&budget)?;
        }
        Ok(level)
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
