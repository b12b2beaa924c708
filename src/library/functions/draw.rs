//! A picture of any puzzle or path.

use super::Error;
use crate::library::board::{Square, Window};
use crate::library::budget::{Budget, GaveUp};
use crate::library::picture::{Line, MAX_NUMBERED_AREA, MAX_SQUARES, Picture, Scene, Show, Theme};
use crate::library::puzzle::{Invalid, Limit, MAX_SEARCH_AREA, Puzzle};
use crate::library::tour::{Fault, Tour};

/// The work of finding a square's step, which goes down the tour's tree of blocks.
const WORK_TO_LOOK_UP_A_SQUARE: usize = 8;

/// How to draw.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct DrawOptions {
    /// One part of the board. A picture may show 65,536 squares.
    pub window: Option<Window>,
    /// The colours.
    pub theme: Theme,
    /// What the picture has. By default it has all, but numbers only where they leave the path clear.
    pub show: Option<Show>,
    /// Whether the SVG draws its path move by move.
    pub animate: bool,
}

impl DrawOptions {
    /// Shows only this part of the board.
    #[must_use]
    pub fn window(self, window: Window) -> Self {
        Self { window: Some(window), ..self }
    }

    /// Uses these colours.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// Says whether the SVG draws its path move by move.
    #[must_use]
    pub fn animate(self, animate: bool) -> Self {
        Self { animate, ..self }
    }

    /// Shows just these parts. With numbers, a picture may have 2,500 squares.
    #[must_use]
    pub fn show(self, show: Show) -> Self {
        Self { show: Some(show), ..self }
    }

    /// Returns the part of the board to draw, after checking that a picture can hold it.
    pub(crate) fn checked_window(&self, puzzle: &Puzzle) -> Result<Window, Invalid> {
        let window = puzzle.size().check_window(self.window.unwrap_or(puzzle.size().whole()))?;
        window.size().at_most(MAX_SQUARES, Limit::Picture)?;
        if self.show.is_some_and(|show| show.numbers) {
            window
                .size()
                .at_most(MAX_NUMBERED_AREA, Limit::Numbers)
                .map_err(|error| error.at("show"))?;
        }
        Ok(window)
    }

    fn picture(&self, scene: Scene, budget: &Budget) -> Result<Picture, GaveUp> {
        Picture::new(&Scene { show: self.show, ..scene }, self.theme, self.animate, budget)
    }
}

/// Draws a puzzle as it is given, and solves nothing. Any `moves` are drawn too, whole or not, with
/// their first fault and the squares that they miss.
///
/// ```
/// use knight_tour::{Budget, DrawOptions, Puzzle, Square, draw};
///
/// let puzzle = Puzzle::builder(5, 5).build()?;
/// let moves = [Square::new(0, 0), Square::new(1, 2)];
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
    let window = options.checked_window(puzzle)?;
    budget.spend(moves.len() + window.size().area() as usize)?;
    let scene = if moves.is_empty() {
        Scene::blank(puzzle, window)
    } else {
        Scene::of_moves(puzzle, moves, window)
    };
    Ok(options.picture(scene, budget)?)
}

/// Draws a fault by itself, such as that of an [`Attempt`](crate::Attempt) whose numbers give no moves.
pub fn draw_fault(
    puzzle: &Puzzle,
    fault: &Fault,
    options: &DrawOptions,
    budget: &Budget,
) -> Result<Picture, Error> {
    let window = options.checked_window(puzzle)?;
    let scene = Scene { fault: Some(fault.clone()), ..Scene::blank(puzzle, window) };
    Ok(options.picture(scene, budget)?)
}

/// Draws a tour of a puzzle. It reads only the window's part, so the tour may be of any size.
///
/// ```
/// use knight_tour::{Budget, DrawOptions, Method, Puzzle, Window, draw_tour, find_tour};
///
/// let budget = Budget::unlimited();
/// let puzzle = Puzzle::builder(100_000, 100_000).build()?;
/// let tour = find_tour(&puzzle, &Method::Auto, &budget)?;
/// let corner = DrawOptions::default().window(Window { x: 0, y: 0, width: 20, height: 20 });
/// assert!(draw_tour(&puzzle, &tour, &corner, &budget)?.svg().starts_with("<svg"));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn draw_tour(
    puzzle: &Puzzle,
    tour: &Tour,
    options: &DrawOptions,
    budget: &Budget,
) -> Result<Picture, Error> {
    if tour.board != puzzle.board {
        return Err(Invalid::new("The tour is of another board than the puzzle's.").into());
    }
    let window = options.checked_window(puzzle)?;
    budget.spend(WORK_TO_LOOK_UP_A_SQUARE * window.size().area() as usize)?;
    let scene = Scene::of_tour(puzzle, tour, window);
    Ok(options.picture(scene, budget)?)
}

/// Draws squares of a puzzle, such as those of a tour or of the [`longest`](crate::longest) path, as one line. The
/// line is closed if the puzzle is, and the last square is one move from the first.
///
/// ```
/// use knight_tour::{Budget, Piece, Puzzle, draw_line, longest};
///
/// let budget = Budget::unlimited();
/// let puzzle = Puzzle::builder(101, 101).piece(Piece::Wazir).closed(true).build()?;
/// let line = draw_line(&puzzle, longest(&puzzle, &budget)?.path.iter(), &budget)?;
/// assert!(line.svg().ends_with("z\"/>\n</svg>\n"));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn draw_line(
    puzzle: &Puzzle,
    squares: impl IntoIterator<Item = Square>,
    budget: &Budget,
) -> Result<Line, Error> {
    puzzle.size().at_most(MAX_SEARCH_AREA, Limit::Line)?;
    let mut path = Vec::new();
    for square in squares {
        budget.spend(1)?;
        puzzle.size().check_holds(square)?;
        path.push(square);
    }
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return Err(Invalid::new("A line needs a path. Give its moves.").into());
    };
    Ok(Line::new(puzzle.size(), path, puzzle.closed && puzzle.joins(last, first)))
}

#[cfg(feature = "png")]
impl Line {
    /// The line as a PNG file whose longer side is `pixels` long, from 16 to 4,096. The board may have up to
    /// 65,536 squares.
    pub fn png(&self, pixels: u32, budget: &Budget) -> Result<Vec<u8>, Error> {
        self.size.at_most(MAX_SQUARES, Limit::PaintedLine)?;
        Ok(self.paint(check_pixels(pixels.into())?, budget)?)
    }
}

#[cfg(feature = "png")]
impl Picture {
    /// The picture as a PNG file whose longer side is `pixels` long, from 16 to 4,096.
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
