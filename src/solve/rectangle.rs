//! A knight's rectangle of any size, from a few small searches.
//!
//! Only a core around the start is searched. The margins are bands, spliced on at corners: a corner
//! has two moves, so a path that doesn't end there uses both, and one can give way to a detour.

use rustc_hash::FxHashMap;

use super::{Stop, search_path};
use crate::board::{Delta, Size, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Puzzle, PuzzleBuilder};
use crate::tour::{Frame, Path};

/// Margins are a multiple of this deep. It is even, so the core keeps the board's colours.
const STRIDE: i64 = 8;
/// Bands up to this size are listed whole, so that a walk spends its time on squares, not splices.
const FLAT_AREA: i64 = 1024;

const LEFT: Delta = Delta::new(-1, 0);
const RIGHT: Delta = Delta::new(1, 0);
const UP: Delta = Delta::new(0, -1);
const DOWN: Delta = Delta::new(0, 1);

/// The tour of a plain rectangle that has one.
pub fn rectangle(puzzle: &Puzzle, budget: &Budget) -> Result<Path, GaveUp> {
    let (size, start) = (puzzle.size(), puzzle.start.unwrap_or_default());
    let (left, right) = margins(size.width, start.x);
    let (top, bottom) = margins(size.height, start.y);
    let core = Size::new(size.width - left - right, size.height - top - bottom);
    let start = Square::new(start.x - left, start.y - top);
    // Four-line strips are spliced at both corners of a side, so the end is kept away from them.
    let end = match (core.width, core.height) {
        _ if core == size => None,
        (4, _) => Some(Square::new(3 - start.x, start.y)),
        (_, 4) => Some(Square::new(start.x, 3 - start.y)),
        _ => None,
    };
    let core = PuzzleBuilder { end, ..PuzzleBuilder::new(core).start(start).closed(puzzle.closed) };
    let mut path = solve_block(core, budget)?.placed(Frame::shifted_to(Square::new(left, top)));

    let mut bands = Bands { budget, known: FxHashMap::default() };
    for (outward, depth) in [(LEFT, left), (RIGHT, right), (UP, top), (DOWN, bottom)] {
        if depth > 0 {
            let (sides, breadth) = sides(&path, outward);
            let band = bands.band(depth, breadth)?;
            path = splice(path, &band, sides);
            if breadth == 4 {
                path = splice(path, &band, [sides[1]; 2]);
            }
        }
    }
    Ok(path)
}

/// How many lines to peel off before and after the start. At least 9 stay, and the start is on no
/// cut edge. Such a core has a tour whenever the board does.
fn margins(side: i64, start: i64) -> (i64, i64) {
    let whole_strides = |lines: i64| lines.max(0) / STRIDE * STRIDE;
    let spare = side - (STRIDE + 1);
    let before = whole_strides(spare.min(start - 1));
    (before, whole_strides((spare - before).min(side - start - 2)))
}

/// The two frames that count (outward, along) from just beyond the corners of one side of a path,
/// and that side's length.
fn sides(path: &Path, outward: Delta) -> ([Frame; 2], i64) {
    let bounds = path.bounds();
    let [top_left, bottom_right] = bounds.corners();
    let (along, breadth) =
        if outward.dx == 0 { (RIGHT, bounds.width) } else { (DOWN, bounds.height) };
    let (corner, along) = if outward == LEFT || outward == UP {
        (top_left, along)
    } else {
        (bottom_right, along * -1)
    };
    let frame =
        |corner: Square, y_axis| Frame { origin: corner.moved(outward), x_axis: outward, y_axis };
    ([frame(corner, along), frame(corner.moved(along * (breadth - 1)), along * -1)], breadth)
}

/// Replaces the host's move between a corner, (-1,0), and (-2,2) by a detour through the band.
/// Only a corner where the host ends can lack that move, and then the other corner has it.
fn splice(host: Path, band: &Path, corners: [Frame; 2]) -> Path {
    for frame in corners {
        let position = |x, y| host.position_of(frame.place(Square::new(x, y)));
        let band = band.clone().placed(frame);
        match position(-1, 0).zip(position(-2, 2)) {
            Some((corner, inner)) if corner + 1 == inner => return host.spliced(inner, band),
            Some((corner, inner)) if inner + 1 == corner => {
                return host.spliced(corner, band.reversed());
            }
            _ => {}
        }
    }
    unreachable!("a path has one end that is free to lie in a corner")
}

/// The bands of one request. Halving leaves at most two depths a level, so few are built.
struct Bands<'a> {
    budget: &'a Budget,
    known: FxHashMap<(i64, i64), Path>,
}

impl Bands<'_> {
    /// A path from (0,2), one move from the corner, to a square one move from (-2,2).
    fn band(&mut self, depth: i64, breadth: i64) -> Result<Path, GaveUp> {
        if let Some(band) = self.known.get(&(depth, breadth)) {
            return Ok(band.clone());
        }
        let band = if depth > STRIDE {
            let near = depth / STRIDE / 2 * STRIDE;
            let (host, guest) = (self.band(near, breadth)?, self.band(depth - near, breadth)?);
            splice(host, &guest, [Frame::shifted_to(Square::new(near, 0)); 2])
        } else if breadth > 2 * STRIDE {
            let peeled = (breadth - STRIDE - 1) / STRIDE * STRIDE;
            let host = self.band(depth, breadth - peeled)?;
            let (corners, _) = sides(&host, DOWN);
            splice(host, &self.band(peeled, depth)?, corners)
        } else {
            solve_block(smallest_band(breadth), self.budget)?
        };
        let band = if depth * breadth <= FLAT_AREA { band.flattened() } else { band };
        self.known.insert((depth, breadth), band.clone());
        Ok(band)
    }
}

fn smallest_band(breadth: i64) -> PuzzleBuilder {
    let size = Size::new(STRIDE, breadth);
    let band = PuzzleBuilder::new(size).start(Square::new(0, 2));
    if breadth != 4 {
        return band.end(Square::new(0, 1));
    }
    // No tour of four lines has both ends on inner ones. So this band covers half the squares, and
    // its mirror image the others.
    band.end(Square::new(0, 3)).blocked(size.whole().squares().filter(|s| (s.x + s.y / 2) % 2 == 0))
}

/// A failure here would be a bug in the construction, and must never pass for a proof.
fn solve_block(block: PuzzleBuilder, budget: &Budget) -> Result<Path, GaveUp> {
    let block = block.build().expect("cores and bands are valid puzzles");
    Ok(Stop::unless_refuted(search_path(&block, None, budget))?
        .expect("cores and bands have tours"))
}
