//! One drawing for every puzzle and path. It holds only numbers and fixed words, so nothing needs escaping.

mod marks;
#[cfg(feature = "png")]
mod png;
mod route;
mod scene;
mod sheet;

pub use scene::Scene;
use sheet::Sheet;

use crate::budget::{Budget, GaveUp};

pub const MAX_SQUARES: u64 = 65_536;
/// A square's side in the picture's units. It is even, so that centres are whole numbers.
const CELL: i64 = 20;

/// A picture's colours. In neither does a meaning rest on colour alone.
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

/// A drawing, ready to be saved.
#[derive(Clone, Debug)]
pub struct Picture {
    opening: String,
    /// From the bottom up. Each stands by itself, so that they can be painted one at a time.
    layers: Vec<String>,
}

impl Picture {
    pub(crate) fn new(
        scene: &Scene,
        theme: Theme,
        animate: bool,
        budget: &Budget,
    ) -> Result<Self, GaveUp> {
        budget.spend(8 * scene.window.size().area() as usize)?;
        let (sheet, route) = (Sheet::new(scene, theme), route::Route::new(scene, theme, animate));
        let mut layers =
            vec![format!("<title>{}</title>{}", scene.title(), route.style()), sheet.board()];
        let under = [marks::missed(scene, theme), marks::givens(scene, theme)];
        let over = || {
            [
                marks::walls(scene, theme),
                sheet.margin(),
                route.stops(sheet.font),
                marks::waypoints(scene, theme),
                marks::fault(scene, theme, sheet.font),
            ]
        };
        for layer in
            under.into_iter().chain(route.lines()).chain(std::iter::once_with(over).flatten())
        {
            budget.spend(layer.len() / 8)?;
            layers.extend((!layer.is_empty()).then_some(layer));
        }
        Ok(Self { opening: sheet.opening(), layers })
    }

    /// The picture as an SVG document.
    pub fn svg(&self) -> String {
        format!("{}\n{}\n</svg>\n", self.opening, self.layers.join("\n"))
    }
}

fn digits(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
