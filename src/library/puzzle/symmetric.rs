//! Checks that a board has a symmetry.

use super::{Invalid, Limit, Puzzle};
use crate::library::board::{Isometry, Sentence, Square};

impl Puzzle {
    /// Checks that it makes sense to ask for this puzzle's tours with a symmetry.
    pub(crate) fn check_may_have(&self, isometry: Isometry) -> Result<(), Invalid> {
        self.check_small(Limit::Symmetry)?;
        let unsuited =
            if self.wrap().is_flat() { self.condition_past_start() } else { Some("wrap") };
        if let Some(field) = unsuited {
            return Err(refusal(format!(
                "A symmetry does not go with {field}. Leave one of them out."
            )));
        }
        self.check_board_has(isometry)
    }

    /// Checks that the image of each move is a move.
    pub(crate) fn check_board_has(&self, isometry: Isometry) -> Result<(), Invalid> {
        self.check_outline_has(isometry)?;
        for wall in self.walls() {
            let [a, b] = wall.map(|square: Square| isometry.image(self.size(), square));
            if self.joins(a, b) {
                let text = "The board lacks this symmetry: a wall parts @ and @, but none their images @ and @.";
                return Err(refusal(Sentence::new(text, [wall[0], wall[1], a, b])));
            }
        }
        Ok(())
    }

    /// Checks that the image of each open square is an open square.
    pub(crate) fn check_outline_has(&self, isometry: Isometry) -> Result<(), Invalid> {
        let size = self.size();
        if !isometry.fits(size) {
            return Err(refusal(format!(
                "A quarter turn takes a square board, and this one is {size}."
            )));
        }
        for hole in self.blocked() {
            let image = isometry.image(size, hole);
            if self.is_open(image) {
                let text = "The board lacks this symmetry: @ is blocked, but its image @ is open.";
                return Err(refusal(Sentence::new(text, [hole, image])));
            }
        }
        Ok(())
    }
}

fn refusal(detail: impl Into<Sentence>) -> Invalid {
    Invalid::new(detail).at("symmetry")
}
