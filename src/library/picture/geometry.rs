//! Where squares and moves lie in a picture.

use super::{CELL, Scene};
use crate::library::board::Square;

/// Distances from the window are clamped to this many squares, which keeps the SVG's numbers short.
const MAX_SQUARES_AWAY: i64 = 1 << 21;
/// How far outside the window a line is cut off, in the picture's units. The margin hides the cut.
const OVERHANG: i64 = 8 * CELL;

/// A place in the picture's units, from the window's top left corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

pub type Segment = [Point; 2];

impl Scene<'_> {
    pub fn centre(&self, square: Square) -> Point {
        let in_units =
            |squares: i64| squares.clamp(-MAX_SQUARES_AWAY, MAX_SQUARES_AWAY) * CELL + CELL / 2;
        Point { x: in_units(square.x - self.window.x), y: in_units(square.y - self.window.y) }
    }

    /// Returns a move as one line, or as two if it crosses a wrapped edge: one that leaves, and one
    /// that comes in.
    pub fn segments(&self, [from, to]: [Square; 2]) -> Vec<Segment> {
        let board = &self.puzzle.board;
        let is_on_board = board.size.contains(from) && board.size.contains(to);
        if is_on_board
            && !board.moves().contains(&from.towards(to))
            && let Some(delta) = board.move_between(from, to)
        {
            return vec![
                self.segment(from, from.moved(delta)),
                self.segment(to.moved(delta * -1), to),
            ];
        }
        vec![self.segment(from, to)]
    }

    fn segment(&self, from: Square, to: Square) -> Segment {
        let from = self.centre(from);
        let to = self.centre(to);
        [self.cut_short(to, from), self.cut_short(from, to)]
    }

    /// Returns `to`, moved back along the line from `from` if it is more than `OVERHANG` outside the
    /// window. A renderer computes every dash of a line, visible or not, so a very long line would be
    /// slow.
    fn cut_short(&self, from: Point, to: Point) -> Point {
        let dx = to.x - from.x;
        let dy = to.y - from.y;
        // Along one axis, the share of the line that lies too far out.
        let share_outside = |end: i64, length: i64, squares: i64| {
            let outside = end - end.clamp(-OVERHANG, squares * CELL + OVERHANG);
            outside.abs() as f64 / length.abs().max(1) as f64
        };
        let across = share_outside(to.x, dx, self.window.width);
        let down = share_outside(to.y, dy, self.window.height);
        let cut = across.max(down).min(1.0);
        Point { x: to.x - (dx as f64 * cut) as i64, y: to.y - (dy as f64 * cut) as i64 }
    }
}

/// Returns the SVG path data for the segments, with a move command only where they do not connect.
pub fn outline(segments: impl IntoIterator<Item = Segment>) -> String {
    let mut data = String::new();
    let mut pen = None;
    for [from, to] in segments {
        if pen != Some(from) {
            data += &format!("M{} {}", from.x, from.y);
        }
        data += &format!("l{} {}", to.x - from.x, to.y - from.y);
        pen = Some(to);
    }
    data
}
