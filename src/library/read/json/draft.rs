//! A request's puzzle, before it is checked.

use crate::library::puzzle::{Clue, Invalid, Limit, MAX_SMALL_AREA, Puzzle, PuzzleBuilder};

pub struct Draft {
    pub builder: PuzzleBuilder,
    /// Kept apart from the field `clues`, so that a refusal can name the right field.
    pub layout_clues: Vec<Clue>,
    /// The most squares of any puzzle but a plain rectangle.
    pub max_area: u64,
}

impl Draft {
    /// Refuses a board with more squares than the question takes.
    pub fn at_most(self, max_area: u64) -> Result<Self, Invalid> {
        self.builder.size.at_most(max_area, Limit::Question)?;
        Ok(self)
    }

    pub fn build(self) -> Result<Puzzle, Invalid> {
        let Self { builder, layout_clues, max_area } = self;
        if layout_clues.is_empty() {
            return builder.build_within(max_area);
        }
        builder.size.at_most(MAX_SMALL_AREA, Limit::Clues)?;
        // Once all else is known to agree, any further fault is the layout's.
        let mut builder = builder.build_within(max_area)?.to_builder();
        builder.clues.extend(layout_clues);
        builder.build().map_err(|error| Invalid { field: Some("layout".into()), ..error })
    }
}
