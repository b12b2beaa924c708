//! A picture of any puzzle or path.

use super::Error;
use crate::board::{Square, Window};
use crate::budget::Budget;
use crate::picture::{MAX_SQUARES, Picture, Scene, Theme};
use crate::puzzle::{Invalid, Limit, Puzzle};

/// How to draw.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DrawOptions {
    /// One part of the board. A picture may show 65,536 squares.
    pub window: Option<Window>,
    /// The colours.
    pub theme: Theme,
    /// Whether the SVG draws its path move by move.
    pub animate: bool,
}

/// Draws a puzzle as it is given, and solves nothing. Any `moves` are drawn too, whole or not, with
/// their first fault and the squares that they miss.
///
/// ```
/// use knight_tour::{Budget, DrawOptions, Puzzle, Square, draw};
///
/// let (puzzle, moves) = (Puzzle::builder(5, 5).build()?, [Square::new(0, 0), Square::new(1, 2)]);
/// let picture = draw(&puzzle, &moves, &DrawOptions::default(), &Budget::unlimited())?;
/// assert!(picture.svg().contains("The moves visit 2 of 25 squares"));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn draw(
    puzzle: &Puzzle,
    moves: &[Square],
    options: &DrawOptions,
    budget: &Budget,
) -> Result<Picture, Error> {
    let window = options
        .window
        .map_or(Ok(puzzle.size().whole()), |window| puzzle.size().check_window(window))?;
    window.size().at_most(MAX_SQUARES, Limit::Picture)?;
    budget.spend(moves.len() + window.size().area() as usize)?;
    let scene = if moves.is_empty() {
        Scene::blank(puzzle, Some(window))
    } else {
        Scene::of_moves(puzzle, moves, Some(window))
    };
    Ok(Picture::new(&scene, options.theme, options.animate, budget)?)
}

#[cfg(feature = "png")]
impl Picture {
    /// The picture as a PNG file whose longer side has so many `pixels`, from 16 to 4,096.
    pub fn png(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, Error> {
        Ok(self.paint(check_pixels(pixels.into())?, budget)?)
    }
}

pub(crate) fn check_pixels(pixels: u64) -> Result<u32, Invalid> {
    match pixels {
        ..16 => Err(Invalid::new("A picture has at least 16 pixels.")),
        4097.. => Err(Invalid::past(Limit::Value, "A picture may have 4096 pixels at most.")),
        _ => Ok(pixels as u32),
    }
}
