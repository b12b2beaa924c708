//! Checks that a board has a symmetry.

use super::{Invalid, Puzzle};
use crate::board::{Sentence, Symmetry};

impl Puzzle {
    /// Checks that the image of each open square is an open square.
    pub(crate) fn check_outline_has(&self, symmetry: Symmetry) -> Result<(), Invalid> {
        let size = self.size();
        if symmetry == Symmetry::QuarterTurn && size.width != size.height {
            let detail = format!("A quarter turn takes a square board, and this one is {size}.");
            return Err(Invalid::new(detail).at("symmetry"));
        }
        for hole in self.blocked() {
            let image = symmetry.image(size, hole);
            if self.is_open(image) {
                let text = "The board lacks this symmetry: @ is blocked, but its image @ is open.";
                return Err(Invalid::new(Sentence::new(text, [hole, image])).at("symmetry"));
            }
        }
        Ok(())
    }
}
