//! Builds a knight's tour of a rectangle of any size from a few small searches.
//!
//! Only a *core* around the start is searched. The rest of the board is covered by *bands*: paths through
//! rectangular strips, each spliced into the path so far, the *host*, at a corner. A corner has two moves,
//! so a path that doesn't end there uses both, and one of them can be replaced by a detour:
//!
//! ```text
//!   host  | band         The host has the move C–I. The band is a path from B, one move from C,
//!   . . C | . . .        to E, one move from I. So C–B…E–I takes in the whole band.
//!   . . . | E . .
//!   . I . | B . .
//! ```
//!
//! A large band is itself made of smaller ones in this way, and equal bands are shared. So a tour of
//! a million million squares is a tree of under 40 levels.

use rustc_hash::FxHashMap;

use super::{Stop, search_path};
use crate::library::board::{Delta, Size, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{Puzzle, PuzzleBuilder};
use crate::library::tour::{Frame, Path};

/// A band's depth is a multiple of this. It is even, so the core keeps the board's colours.
const STRIDE: i64 = 8;
/// Bands up to this area are stored as flat lists, which are quicker to walk than trees of splices.
const FLAT_AREA: i64 = 1024;

const LEFT: Delta = Delta::new(-1, 0);
const RIGHT: Delta = Delta::new(1, 0);
const UP: Delta = Delta::new(0, -1);
const DOWN: Delta = Delta::new(0, 1);

/// Square C of the module's picture, in the band's coordinates. I, B and E follow.
const CORNER: Square = Square::new(-1, 0);
const INNER: Square = Square::new(-2, 2);
const BAND_START: Square = Square::new(0, 2);
const BAND_END: Square = Square::new(0, 1);
/// Where a band of breadth 4 ends. Like [`BAND_END`], it is one move from [`INNER`].
const HALF_BAND_END: Square = Square::new(0, 3);

/// Builds a tour of a plain knight's rectangle, which must have one.
pub fn rectangle(puzzle: &Puzzle, budget: &Budget) -> Result<Path, GaveUp> {
    let size = puzzle.size();
    let start = puzzle.start.unwrap_or_default();
    let (left, right) = margins(size.width, start.x);
    let (top, bottom) = margins(size.height, start.y);
    let core_size = Size::new(size.width - left - right, size.height - top - bottom);
    let start = Square::new(start.x - left, start.y - top);
    let mut core = PuzzleBuilder::new(core_size).start(start).closed(puzzle.closed);
    // Strips of four lines are spliced at both corners of a side, so the end is kept away from those.
    if core_size != size && core_size.width == 4 {
        core = core.end(Square::new(3 - start.x, start.y));
    } else if core_size != size && core_size.height == 4 {
        core = core.end(Square::new(start.x, 3 - start.y));
    }
    let mut path = solve_block(core, budget)?.placed(Frame::shifted_to(Square::new(left, top)));

    let mut bands = Bands { budget, known: FxHashMap::default() };
    for (outward, depth) in [(LEFT, left), (RIGHT, right), (UP, top), (DOWN, bottom)] {
        if depth == 0 {
            continue;
        }
        let side = Side::of(&path, outward);
        let band = bands.band(depth, side.length)?;
        path = splice(path, &band, &side.corners);
        // A band of breadth 4 covers only half of its strip. Its mirror image covers the other half.
        if side.length == 4 {
            path = splice(path, &band, &side.corners[1..]);
        }
    }
    Ok(path)
}

/// Returns how many lines to leave to bands before and after `start`, along a side of length `side`.
///
/// If any are cut off, the core keeps at least 9 lines, and the start is not on a line next to a cut. Such
/// a core has a tour whenever the board does.
fn margins(side: i64, start: i64) -> (i64, i64) {
    let whole_strides = |lines: i64| lines.max(0) / STRIDE * STRIDE;
    let spare = side - (STRIDE + 1);
    let before = whole_strides(spare.min(start - 1));
    let after = whole_strides((spare - before).min(side - start - 2));
    (before, after)
}

/// One side of the rectangle that a path fills.
struct Side {
    /// For each of the side's corners, the frame of a band spliced there: x points outward, y along the
    /// side.
    corners: [Frame; 2],
    length: i64,
}

impl Side {
    fn of(path: &Path, outward: Delta) -> Self {
        let bounds = path.bounds();
        let [top_left, bottom_right] = bounds.corners();
        let (corner, along, length) = match outward {
            LEFT => (top_left, DOWN, bounds.height),
            UP => (top_left, RIGHT, bounds.width),
            RIGHT => (bottom_right, UP, bounds.height),
            _ => (bottom_right, LEFT, bounds.width),
        };
        let other_corner = corner.moved(along * (length - 1));
        let frame = |corner: Square, y_axis| Frame {
            origin: corner.moved(outward),
            x_axis: outward,
            y_axis,
        };
        Self { corners: [frame(corner, along), frame(other_corner, along * -1)], length }
    }
}

/// Replaces the host's move between a corner and its inner square by a detour through the band.
/// Only a corner where the host ends can lack that move, and then the other corner has it.
fn splice(host: Path, band: &Path, corners: &[Frame]) -> Path {
    for &frame in corners {
        let position = |square| host.position_of(frame.place(square));
        let (Some(corner), Some(inner)) = (position(CORNER), position(INNER)) else { continue };
        let band = band.clone().placed(frame);
        if corner + 1 == inner {
            return host.spliced(inner, band);
        }
        if inner + 1 == corner {
            return host.spliced(corner, band.reversed());
        }
    }
    unreachable!("a path has one end that is free to lie in a corner")
}

/// A cache of the bands of one tour. Halving gives at most two depths at each level, so few are built.
struct Bands<'a> {
    budget: &'a Budget,
    /// The bands built so far, by depth and breadth.
    known: FxHashMap<(i64, i64), Path>,
}

impl Bands<'_> {
    /// Returns a band of `depth` × `breadth`: a path from [`BAND_START`] to a square one move from
    /// [`INNER`].
    fn band(&mut self, depth: i64, breadth: i64) -> Result<Path, GaveUp> {
        if let Some(band) = self.known.get(&(depth, breadth)) {
            return Ok(band.clone());
        }
        let mut band = if depth > STRIDE {
            // A deep band is two bands of about half the depth.
            let near = depth / STRIDE / 2 * STRIDE;
            let host = self.band(near, breadth)?;
            let guest = self.band(depth - near, breadth)?;
            splice(host, &guest, &[Frame::shifted_to(Square::new(near, 0))])
        } else if breadth > 2 * STRIDE {
            // A broad band is a narrow one, with the rest spliced onto its far side.
            let peeled = (breadth - STRIDE - 1) / STRIDE * STRIDE;
            let host = self.band(depth, breadth - peeled)?;
            let far_side = Side::of(&host, DOWN);
            splice(host, &self.band(peeled, depth)?, &far_side.corners)
        } else {
            solve_block(smallest_band(breadth), self.budget)?
        };
        if depth * breadth <= FLAT_AREA {
            band = band.flattened();
        }
        self.known.insert((depth, breadth), band.clone());
        Ok(band)
    }
}

fn smallest_band(breadth: i64) -> PuzzleBuilder {
    let size = Size::new(STRIDE, breadth);
    let band = PuzzleBuilder::new(size).start(BAND_START);
    if breadth != 4 {
        return band.end(BAND_END);
    }
    // On a strip four squares across, no tour has both ends on inner lines. So this band covers half the
    // squares, and its mirror image the others.
    let other_half = size.whole().squares().filter(|square| (square.x + square.y / 2) % 2 == 0);
    band.end(HALF_BAND_END).blocked(other_half)
}

/// Solves a core or a band. It panics if there is no tour: that would be a bug in the construction, and
/// must never pass for a proof.
fn solve_block(block: PuzzleBuilder, budget: &Budget) -> Result<Path, GaveUp> {
    let block = block.build().expect("cores and bands are valid puzzles");
    let path = Stop::unless_refuted(search_path(&block, None, budget))?;
    Ok(path.expect("cores and bands have tours"))
}
