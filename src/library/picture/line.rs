//! A path alone, as one stroke of a pen.

use std::fmt::Write;

use crate::library::board::{Size, Square};

/// The style of the stroke. A unit is one square.
const PEN: &str = r##"fill="none" stroke="#000" stroke-width=".2" stroke-linecap="round" stroke-linejoin="round""##;
/// How many corners are written at a time.
const CORNERS_A_PIECE: usize = 1024;

/// A path as one line through its squares' centres, for a pen plotter or a cutter.
#[derive(Clone, Debug)]
pub struct Line {
    pub(crate) size: Size,
    /// The path's ends, and the squares where it turns.
    corners: Vec<Square>,
    is_closed: bool,
}

impl Line {
    pub(crate) fn new(
        size: Size,
        squares: impl IntoIterator<Item = Square>,
        is_closed: bool,
    ) -> Self {
        let mut corners = Vec::new();
        for square in squares {
            if let &[.., before, last] = &corners[..]
                && goes_straight([before, last, square])
            {
                corners.pop();
            }
            corners.push(square);
        }
        Self { size, corners, is_closed }
    }

    /// The line as an SVG document whose only shape is one `<path>`. A unit of its `viewBox` is one square.
    pub fn svg(&self) -> String {
        self.clone().svg_pieces().collect()
    }

    /// Yields the SVG document in small pieces, so that a long one need not be held whole.
    pub fn svg_pieces(self) -> impl Iterator<Item = String> + Send {
        let first = self.corners.first().copied().map(move_to).unwrap_or_default();
        let opening = format!("{}\n<path {PEN} d=\"{first}", self.opening());
        let closing = format!("{}\"/>\n</svg>\n", if self.is_closed { "z" } else { "" });
        let starts = (0..self.corners.len()).step_by(CORNERS_A_PIECE);
        let strokes = starts.map(move |start| strokes(piece(&self.corners, start)));
        [opening].into_iter().chain(strokes).chain([closing])
    }

    /// Returns roughly how many bytes of memory the line holds.
    pub(crate) fn bytes(&self) -> usize {
        size_of::<Square>() * self.corners.capacity()
    }

    pub(super) fn opening(&self) -> String {
        let Size { width, height } = self.size;
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">"#)
    }

    /// Returns the line as several `<path>`s, each of which is quick to paint.
    #[cfg(feature = "png")]
    pub(super) fn batches(&self) -> impl Iterator<Item = String> {
        let mut corners = self.corners.clone();
        corners.extend(self.corners.first().filter(|_| self.is_closed));
        (0..corners.len()).step_by(CORNERS_A_PIECE).map(move |start| {
            format!(
                "<path {PEN} d=\"{}{}\"/>",
                move_to(corners[start]),
                strokes(piece(&corners, start))
            )
        })
    }
}

fn goes_straight([a, b, c]: [Square; 3]) -> bool {
    let [ab, bc] = [[a, b], [b, c]].map(|[from, to]| [to.x - from.x, to.y - from.y]);
    ab[0] * bc[1] == ab[1] * bc[0] && ab[0] * bc[0] + ab[1] * bc[1] > 0
}

/// Returns the corners of the piece that begins at `start`. Its last is the first of the next piece.
fn piece(corners: &[Square], start: usize) -> &[Square] {
    &corners[start..corners.len().min(start + CORNERS_A_PIECE + 1)]
}

fn move_to(square: Square) -> String {
    format!("M{} {}", square.x as f64 + 0.5, square.y as f64 + 0.5)
}

/// Returns the path data that leads from the first corner through the others.
fn strokes(corners: &[Square]) -> String {
    let mut data = String::new();
    for [from, to] in corners.array_windows() {
        _ = match (to.x - from.x, to.y - from.y) {
            (dx, 0) => write!(data, "h{dx}"),
            (0, dy) => write!(data, "v{dy}"),
            (dx, dy) => write!(data, "l{dx} {dy}"),
        };
    }
    data
}
