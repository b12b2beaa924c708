//! Draws any puzzle or path as SVG.
//!
//! A `Scene` says what to show. `Sheet` draws the board, `Route` the path, and `marks` the conditions
//! and faults, each as layers of the [`Picture`]. The SVG holds only numbers and fixed words, so
//! nothing needs escaping.

mod geometry;
mod line;
mod marks;
#[cfg(feature = "png")]
mod outlines;
mod overlay;
#[cfg(feature = "png")]
mod png;
mod route;
mod scene;
mod sheet;

pub use line::Line;
use overlay::Overlay;
use route::Route;
pub use scene::{MAX_NUMBERED_AREA, Scene};
use sheet::Sheet;

use crate::library::budget::{Budget, GaveUp};

/// The most squares in one picture.
pub const MAX_SQUARES: u64 = 65_536;
/// A square's side in the picture's units. It is even, so that centres are whole numbers.
const CELL: i64 = 20;
/// How far below its middle a number's baseline is, as a share of the font's size.
const BASELINE: f64 = 0.36;

/// A picture's colours. No theme conveys a meaning by colour alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Theme {
    /// A chequered board, with a path that is shaded from first to last.
    #[default]
    Screen,
    /// Black on white.
    Print,
}

impl Theme {
    fn ink(self) -> &'static str {
        if self == Self::Print { "#000" } else { "#26231f" }
    }

    /// The colour of what is wrong.
    fn alarm(self) -> &'static str {
        if self == Self::Print { "#000" } else { "#c4161c" }
    }
}

/// Which parts a picture shows, besides the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Show {
    /// The moves, as a line.
    pub path: bool,
    /// The step and waypoint numbers. Without `path`, the steps are plain numbers in a grid.
    pub numbers: bool,
    /// The files and the ranks.
    pub coordinates: bool,
}

/// A drawing, ready to be saved.
#[derive(Clone, Debug)]
pub struct Picture {
    opening: String,
    /// The opening tag of an inner `<svg>` as large as the picture, which clips moves that lead out of
    /// it. Otherwise a web page would show them wherever it gives the picture spare room.
    clip: String,
    title: String,
    /// The picture's layers, from the bottom up.
    overlays: Vec<Overlay>,
}

impl Picture {
    pub(crate) fn new(
        scene: &Scene,
        theme: Theme,
        animate: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        budget.spend(8 * scene.window.size().area() as usize)?;
        let sheet = Sheet::new(scene, theme);
        let route = Route::new(scene, theme, animate);
        let mut overlays = vec![
            Overlay::whole(route.style()),
            Overlay::whole(sheet.board()),
            marks::missed(scene, theme, budget)?,
        ];
        if scene.is_numbered() && !scene.shows_path() {
            overlays.push(marks::numbers(scene, theme, budget)?);
        } else {
            overlays.push(marks::frames(scene, theme, budget)?);
        }
        if scene.shows_path() {
            overlays.push(route.moves(budget)?);
            overlays.push(Overlay::whole(route.closing_move()));
        }
        overlays.extend(marks::walls(scene, theme, budget)?);
        overlays.push(Overlay::whole(sheet.margin()));
        if scene.shows_path() {
            overlays.push(Overlay::whole(route.bad_move()));
            overlays.push(route.stops(sheet.font, budget)?);
        }
        overlays.push(marks::waypoints(scene, theme, budget)?);
        overlays.push(Overlay::whole(marks::fault(scene, theme, sheet.font)));
        overlays.retain(|overlay| !overlay.is_empty());
        Ok(Self { opening: sheet.opening(), clip: sheet.clip(), title: scene.title(), overlays })
    }

    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        let mut svg = format!("{}\n<title>{}</title>\n{}\n", self.opening, self.title, self.clip);
        for overlay in &self.overlays {
            overlay.write(&mut svg);
            svg.push('\n');
        }
        svg + "</svg>\n</svg>\n"
    }
}

/// How many digits a number has.
pub fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

#[cfg(all(test, feature = "png"))]
mod tests {
    use super::*;
    use crate::library::board::Square;
    use crate::library::puzzle::Puzzle;

    /// Each batch must stay small: it is painted without checking the budget, and its memory grows with
    /// its length.
    #[test]
    fn no_batch_grows_with_the_walls_or_the_crosses() {
        let walls = (0..98 * 99)
            .map(|i| Square::new(i % 99, i / 99))
            .map(|a| [a, Square::new(a.x + 1, a.y + 2)]);
        let puzzle = Puzzle::builder(100, 100).walls(walls).build().unwrap();
        let scene = Scene::of_moves(&puzzle, &[Square::new(0, 0)], puzzle.size().whole());
        let picture = Picture::new(&scene, Theme::Screen, false, &Budget::unlimited()).unwrap();
        let longest =
            picture.overlays.iter().flat_map(Overlay::batches).map(|batch| batch.len()).max();
        assert!(picture.svg().len() > 500_000 && longest < Some(20_000), "{longest:?}");
    }
}
