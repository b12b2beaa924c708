//! Checks that a board has a symmetry.

use super::{Invalid, Limit, Puzzle};
use crate::library::board::{Isometry, Sentence, Square};

impl Puzzle {
    /// Checks that the puzzle can be asked for a symmetric tour: it is small, has no wrap and no
    /// condition but `start` and `closed`, and its board has the symmetry.
    pub(crate) fn check_may_have(&self, isometry: Isometry) -> Result<(), Invalid> {
        self.check_small(Limit::Symmetry)?;
        let unsuited =
            if self.wrap().is_flat() { self.condition_past_start() } else { Some("wrap") };
        if let Some(field) = unsuited {
            let condition = match field {
                "wrap" => "joined edges",
                "end" => "a fixed end",
                "prefix" => "moves that have been played",
                other => other,
            };
            let advice = format!("Leave out symmetry or {field}.");
            let refusal = refusal(format!("A symmetry does not go with {condition}."));
            return Err(refusal.mended_by(&["symmetry", field], advice));
        }
        self.check_board_has(isometry)
    }

    /// Checks that `isometry` maps the board onto itself, holes and walls included.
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

    /// Checks that `isometry` maps each open square to an open square. Walls are ignored.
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
