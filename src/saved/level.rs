//! A level, as the reply of `/generate`.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::refusal;
use super::tour::load_rows;
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::questions::{Level, MAX_GENERATED};
use crate::solve::{Deducer, Difficulty, NumberPuzzle};
use crate::text::write_layout;
use crate::tour::Rows;

#[derive(Serialize, Deserialize)]
struct SavedLevel {
    puzzle: Puzzle,
    /// The puzzle again, for people. Loading has no need of it.
    #[serde(skip_deserializing)]
    layout: String,
    solution: Rows,
    difficulty: Difficulty,
}

impl SavedLevel {
    fn load(self) -> Result<Level, Invalid> {
        let Self { puzzle, layout: _, solution, difficulty } = self;
        puzzle
            .size()
            .at_most(MAX_GENERATED, Limit::Question)
            .map_err(|error| error.at("puzzle"))?;
        let solution = load_rows(&solution, &puzzle).map_err(|error| error.at("solution"))?;
        // What the rules solve has no second solution, so this needs no search.
        let numbers = NumberPuzzle::new(&puzzle);
        match Deducer::new(&numbers, &numbers.given, &Budget::unlimited()).grade()? {
            Some((graded, _)) if graded == difficulty => Ok(Level { puzzle, solution, difficulty }),
            Some(_) => Err(Invalid::new("The puzzle has another difficulty.").at("difficulty")),
            None => Err(Invalid::new("Its clues do not lead to one solution.").at("puzzle")),
        }
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let saved = SavedLevel {
            puzzle: self.puzzle.clone(),
            layout: write_layout(&self.puzzle),
            solution: self.solution.rows(),
            difficulty: self.difficulty,
        };
        saved.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        SavedLevel::deserialize(deserializer)?.load().map_err(refusal)
    }
}
