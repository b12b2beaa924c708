//! How large a board may be, and what lies on it.

use super::{Invalid, check_each};
use crate::library::board::{Leaper, Sentence, Size, Square, Window, Wrap};

/// The longest side of any board.
pub const MAX_SIDE: i64 = 1_000_000;
/// The most squares for work that grows faster than the board, which is all but finding one tour.
pub const MAX_SMALL_AREA: u64 = 2_500;
/// The most squares that a search can be allowed, so that they fit its 32-bit numbers.
pub const MAX_SEARCH_AREA: u64 = 1 << 28;

/// A limit that input can be past. Each has its own way round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// The largest value of a field.
    Value,
    /// The area of any puzzle but a plain rectangle.
    Search,
    /// The area of a puzzle with clues.
    Clues,
    /// The area of a puzzle with waypoints.
    Waypoints,
    /// The area on which plain backtracking's first tour can be asked for.
    Backtracking,
    /// The area of a puzzle to be certified, or the size of its certificate.
    Proof,
    /// The area that the question takes.
    Question,
    /// The area of a puzzle whose every hint is asked for.
    Steps,
    /// The number of tours that are listed at once.
    Batch,
    /// The area that is drawn.
    Picture,
    /// The area that is drawn with its numbers.
    Numbers,
    /// The area of a board whose path is drawn as one line.
    Line,
    /// The area of a board whose line is painted as a PNG.
    PaintedLine,
    /// The area of a symmetric tour.
    Symmetry,
    /// The area of a tour that is measured.
    Measures,
    /// The memory of a count.
    CountMemory,
    /// What can be counted in any memory.
    Count,
}

impl Leaper {
    pub fn checked(leaps: &[[i64; 2]], wrap: Wrap) -> Result<Self, Invalid> {
        if !(1..=Self::MAX_LEAPS).contains(&leaps.len()) {
            let detail = "A piece has 1 to 4 leaps, such as [[0,3],[2,2]].";
            return Err(Invalid::new(detail).at("piece"));
        }
        check_each("piece", leaps, |[a, b]| {
            let reach = a.abs().max(b.abs());
            if reach == 0 {
                return Err(Invalid::new("The leap [0,0] goes nowhere."));
            }
            // On a flat board, such a leap is never made.
            if reach > MAX_SIDE && !wrap.is_flat() {
                let detail = format!("On a wrapped board, a leap may be at most {MAX_SIDE} long.");
                return Err(Invalid::past(Limit::Value, detail));
            }
            Ok(())
        })?;
        Ok(Self::new(leaps))
    }
}

impl Size {
    pub fn check(self) -> Result<(), Invalid> {
        for (field, side) in [("width", self.width), ("height", self.height)] {
            if side < 1 {
                return Err(Invalid::new(format!("The {field} must be at least 1.")).at(field));
            } else if side > MAX_SIDE {
                let detail = format!("The {field} may be at most {MAX_SIDE}.");
                return Err(Invalid::past(Limit::Value, detail).at(field));
            }
        }
        Ok(())
    }

    /// Refuses a board with too many squares for some purpose.
    pub fn at_most(self, most: u64, limit: Limit) -> Result<(), Invalid> {
        let area = self.area();
        if area <= most {
            return Ok(());
        }
        let purpose = match limit {
            Limit::Search => "a puzzle that needs a search",
            Limit::Clues => "clues",
            Limit::Waypoints => "waypoints",
            Limit::Backtracking => "backtracking",
            Limit::Proof => "a proof",
            Limit::Steps => "steps",
            Limit::Picture => "a picture",
            Limit::Numbers => "a picture with numbers",
            Limit::Line => "a line",
            Limit::PaintedLine => "a PNG",
            Limit::Symmetry => "a symmetry",
            Limit::Measures => "measures",
            _ => "this question",
        };
        let detail =
            format!("For {purpose}, width × height may be at most {most}, and {self} is {area}.");
        Err(Invalid::past(limit, detail))
    }

    pub fn check_window(self, window: Window) -> Result<Window, Invalid> {
        let fits = |at: i64, length: i64, side: i64| {
            (0..side).contains(&at) && (1..=side - at).contains(&length)
        };
        if fits(window.x, window.width, self.width) && fits(window.y, window.height, self.height) {
            return Ok(window);
        }
        let Self { width, height } = self;
        Err(Invalid::new(format!(
            "The window must lie on the {self} board: x and y count from 0, width and height are \
             at least 1, x + width is at most {width} and y + height at most {height}."
        ))
        .at("window"))
    }

    pub fn check_holds(self, square: Square) -> Result<(), Invalid> {
        if self.contains(square) {
            return Ok(());
        }
        let x = self.width - 1;
        let y = self.height - 1;
        let last = self.name(Square::new(x, 0));
        let text = format!(
            "@ is off the {self} board: x and y count from 0, so x is 0 to {x} and y is 0 to {y}. \
             By name, the squares are a1 to {last}."
        );
        Err(Invalid::new(Sentence::new(text, [square])))
    }
}
