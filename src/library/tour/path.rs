//! A path of any length in little memory.
//!
//! A path is a tree. A leaf is a *block*, which lists its squares, and an inner node is a *splice*,
//! which inserts one path (the guest) into another (the host). Subtrees are shared, and each use may be
//! shifted, turned, mirrored or reversed. Reading a part of the path visits only the subtrees that hold
//! that part.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh64::Xxh64;

use super::Frame;
use super::block::{Block, Run};
use crate::library::board::{Size, Square, Window};

/// A shared shape, with its place and direction on the board. Positions along a path count from 0.
#[derive(Clone, Debug)]
pub struct Path {
    shape: Arc<Shape>,
    frame: Frame,
    reversed: bool,
}

/// A path in its own coordinates. All its occurrences share it, which keeps a huge tour small.
#[derive(Debug)]
struct Shape {
    body: Body,
    len: u64,
    bounds: Window,
    fingerprint: OnceLock<u64>,
}

#[derive(Debug)]
enum Body {
    Block(Block),
    /// The host's first `at` squares, then the guest, then the rest of the host.
    Splice {
        host: Path,
        guest: Path,
        at: u64,
    },
}

impl Path {
    /// Makes the path that visits the squares with these indices, in order.
    pub fn listed(size: Size, indices: &[impl Copy + Into<u32>]) -> Self {
        Self::new(Body::Block(Block::new(size, indices)), indices.len() as u64, size.whole())
    }

    /// This path with `guest` inserted after its first `at` squares.
    pub fn spliced(self, at: u64, guest: Self) -> Self {
        let bounds = self.bounds().around(guest.bounds());
        let len = self.len() + guest.len();
        Self::new(Body::Splice { host: self, guest, at }, len, bounds)
    }

    /// Returns the same path as one block, which is quicker to read. The path's bounds must begin at (0,0).
    pub fn flattened(&self) -> Self {
        let size = self.bounds().size();
        let mut indices = Vec::with_capacity(self.len() as usize);
        self.walk(0..self.len(), |square| indices.push(size.index(square) as u32));
        Self::listed(size, &indices)
    }

    fn new(body: Body, len: u64, bounds: Window) -> Self {
        let shape = Arc::new(Shape { body, len, bounds, fingerprint: OnceLock::new() });
        Self { shape, frame: Frame::IDENTITY, reversed: false }
    }

    pub fn placed(self, frame: Frame) -> Self {
        Self { frame: frame.around(self.frame), ..self }
    }

    pub fn reversed(self) -> Self {
        Self { reversed: !self.reversed, ..self }
    }

    pub fn len(&self) -> u64 {
        self.shape.len
    }

    pub fn bounds(&self) -> Window {
        self.frame.place_window(self.shape.bounds)
    }

    /// Returns roughly how many bytes the path holds. A spliced path is a few small blocks, whatever
    /// its length.
    pub fn bytes(&self) -> usize {
        match &self.shape.body {
            Body::Block(block) => block.bytes(),
            Body::Splice { .. } => 256 << 10,
        }
    }

    /// Calls `visit` with the squares at these positions, in order.
    pub fn walk(&self, positions: Range<u64>, mut visit: impl FnMut(Square)) {
        self.runs(positions, |run| run.for_each(&mut visit));
    }

    pub(super) fn runs(&self, positions: Range<u64>, visit: impl FnMut(Run)) {
        let mut visitor = Visitor { window: None, position: positions.start, visit };
        visitor.descend(self, Frame::IDENTITY, false, positions);
    }

    /// Calls `visit` for each of the path's squares in `window`, with its index in the window and its
    /// position in the path.
    pub fn scan(&self, window: Window, mut visit: impl FnMut(usize, u64)) {
        let visit = |run: Run| run.scan(window, &mut visit);
        let mut visitor = Visitor { window: Some(window), position: 0, visit };
        visitor.descend(self, Frame::IDENTITY, false, 0..self.len());
    }

    pub fn square_at(&self, position: u64) -> Square {
        let mut found = Square::default();
        self.walk(position..position + 1, |square| found = square);
        found
    }

    pub fn position_of(&self, square: Square) -> Option<u64> {
        let mut found = None;
        self.scan(Window::spanning(square, square), |_, position| found = Some(position));
        found
    }

    /// Returns a hash of the path's structure. Each shape is hashed once, however often it occurs.
    pub fn fingerprint(&self) -> u64 {
        let shape = self.shape.fingerprint.get_or_init(|| match &self.shape.body {
            Body::Block(block) => hash(block.numbers()),
            Body::Splice { host, guest, at } => {
                hash([host.fingerprint(), guest.fingerprint(), *at])
            }
        });
        let frame = self.frame.numbers().map(|number| number as u64);
        hash(frame.into_iter().chain([*shape, self.reversed.into()]))
    }
}

/// Hashes with XXH64, which gives the same result on every platform and with every compiler.
fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = Xxh64::new(0);
    for number in numbers {
        hasher.update(&number.to_le_bytes());
    }
    hasher.digest()
}

/// Walks a path's tree, and calls `visit` on its runs in order. Recursion is safe: the depth is under 40.
struct Visitor<F> {
    /// If set, subtrees that lie outside this window are skipped.
    window: Option<Window>,
    /// The position of the next square in the whole path.
    position: u64,
    visit: F,
}

impl<F: FnMut(Run)> Visitor<F> {
    /// Visits the `wanted` positions of a path, which lies in the `outer` frame and may be walked `backwards`.
    fn descend(&mut self, path: &Path, outer: Frame, backwards: bool, wanted: Range<u64>) {
        let Shape { body, len, bounds, .. } = &*path.shape;
        let frame = outer.around(path.frame);
        let backwards = backwards != path.reversed;
        if self.window.is_some_and(|window| window.overlap(frame.place_window(*bounds)).is_none()) {
            self.position += wanted.end - wanted.start;
            return;
        }
        // From here on, positions are the shape's own.
        let wanted = if path.reversed { len - wanted.end..len - wanted.start } else { wanted };
        match body {
            Body::Block(block) => {
                let cells = wanted.start as usize..wanted.end as usize;
                (self.visit)(Run { block, cells, frame, backwards, position: self.position });
                self.position += wanted.end - wanted.start;
            }
            Body::Splice { host, guest, at } => {
                let after = at + guest.len();
                let mut stretches = [
                    Stretch { of: host, fills: 0..*at, shift: 0 },
                    Stretch { of: guest, fills: *at..after, shift: *at },
                    Stretch { of: host, fills: after..*len, shift: guest.len() },
                ];
                if backwards {
                    stretches.reverse();
                }
                for Stretch { of, fills, shift } in stretches {
                    let from = fills.start.max(wanted.start);
                    let to = fills.end.min(wanted.end);
                    if from < to {
                        self.descend(of, frame, backwards, from - shift..to - shift);
                    }
                }
            }
        }
    }
}

/// One of a splice's three parts: the host's beginning, the guest, or the rest of the host.
struct Stretch<'a> {
    of: &'a Path,
    /// The positions that the stretch fills in the splice.
    fills: Range<u64>,
    /// What to subtract from a position in the splice to get the position in `of`.
    shift: u64,
}
