//! How large a board may be, and what lies on it.

use super::{Invalid, Size, Square};

/// The longest side of any board.
const MAX_SIDE: i64 = 1_000_000;
/// The most squares for work that grows faster than the board: clues, hints, counts, backtracking.
pub const MAX_SMALL_AREA: u64 = 2_500;
/// The most squares that a search can be allowed, so that they fit its 32-bit numbers.
pub const MAX_SEARCH_AREA: u64 = 1 << 28;

impl Size {
    pub fn check(self) -> Result<(), Invalid> {
        for (field, side) in [("width", self.width), ("height", self.height)] {
            if side < 1 {
                return Err(Invalid::new(format!("The {field} must be at least 1.")).at(field));
            } else if side > MAX_SIDE {
                let detail = format!("The {field} may be at most {MAX_SIDE}.");
                return Err(Invalid::too_large(detail).at(field));
            }
        }
        Ok(())
    }

    /// Refuses a board with too many squares for some purpose, and says what to do instead.
    pub fn at_most(self, limit: u64, purpose: &str, instead: &str) -> Result<(), Invalid> {
        if self.area() <= limit {
            return Ok(());
        }
        Err(Invalid::too_large(format!(
            "For {purpose}, width × height may be at most {limit}, and {self} is {}. {instead}, \
             or use a smaller board.",
            self.area()
        )))
    }

    pub fn searchable(self, limit: u64) -> Result<(), Invalid> {
        let instead = "Ask for a knight's whole rectangle with only start and closed";
        self.at_most(limit, "a puzzle that needs a search", instead)
    }

    pub fn check_holds(self, square: Square) -> Result<(), Invalid> {
        if self.contains(square) {
            return Ok(());
        }
        let (x, y) = (self.width - 1, self.height - 1);
        let last = self.name(Square::new(x, 0));
        Err(Invalid::new(format!(
            "{square} is off the {self} board: x and y count from 0, so x is 0 to {x} and y is 0 \
             to {y}. By name, the squares are a1 to {last}."
        )))
    }
}
