//! A path of any length in little memory: a listed block, or one path spliced into another.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh64::Xxh64;

use super::Frame;
use super::block::{Block, Run};
use crate::board::{Size, Square, Window};

/// A shape, placed on the board. Positions along a path count from 0.
#[derive(Clone, Debug)]
pub struct Path {
    shape: Arc<Shape>,
    frame: Frame,
    reversed: bool,
}

/// Shared by all the places where it occurs, which is what keeps a huge tour small.
#[derive(Debug)]
struct Shape {
    parts: Parts,
    len: u64,
    bounds: Window,
    fingerprint: OnceLock<u64>,
}

#[derive(Debug)]
enum Parts {
    Block(Block),
    /// The host's first `at` squares, then the guest, then the rest of the host.
    Splice {
        host: Path,
        guest: Path,
        at: u64,
    },
}

impl Path {
    /// The path through these squares of a board, given by their indices.
    pub fn listed(size: Size, indices: &[impl Copy + Into<u32>]) -> Self {
        Self::new(Parts::Block(Block::new(size, indices)), indices.len() as u64, size.whole())
    }

    /// This path with `guest` inserted after its first `at` squares.
    pub fn spliced(self, at: u64, guest: Self) -> Self {
        let ([a, b], [c, d]) = (self.bounds().corners(), guest.bounds().corners());
        let top_left = Square::new(a.x.min(c.x), a.y.min(c.y));
        let bounds = Window::spanning(top_left, Square::new(b.x.max(d.x), b.y.max(d.y)));
        let len = self.len() + guest.len();
        Self::new(Parts::Splice { host: self, guest, at }, len, bounds)
    }

    /// The same path as one block, which is quicker to read. It must lie at the origin.
    pub fn flattened(&self) -> Self {
        let (size, mut indices) = (self.bounds().size(), Vec::with_capacity(self.len() as usize));
        self.walk(0..self.len(), |square| indices.push(size.index(square) as u32));
        Self::listed(size, &indices)
    }

    fn new(parts: Parts, len: u64, bounds: Window) -> Self {
        let shape = Arc::new(Shape { parts, len, bounds, fingerprint: OnceLock::new() });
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

    /// Roughly the memory that it holds. Spliced paths are a few small blocks, whatever their length.
    #[cfg(feature = "service")]
    pub fn bytes(&self) -> usize {
        match &self.shape.parts {
            Parts::Block(block) => block.bytes(),
            Parts::Splice { .. } => 256 << 10,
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

    /// Calls `visit` with each of the path's squares in the window: its index there, and its position.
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

    /// A hash of all that it is made of. Each shape is hashed once, however often it occurs.
    pub fn fingerprint(&self) -> u64 {
        let shape = self.shape.fingerprint.get_or_init(|| match &self.shape.parts {
            Parts::Block(block) => hash(block.numbers()),
            Parts::Splice { host, guest, at } => {
                hash([host.fingerprint(), guest.fingerprint(), *at])
            }
        });
        hash(
            self.frame
                .numbers()
                .map(|n| n as u64)
                .into_iter()
                .chain([*shape, self.reversed.into()]),
        )
    }
}

/// XXH64, which is the same on every platform and with every compiler.
fn hash(numbers: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = Xxh64::new(0);
    numbers.into_iter().for_each(|number| hasher.update(&number.to_le_bytes()));
    hasher.digest()
}

/// The one way down the tree, which is under 40 levels deep. It meets the runs in the path's order.
struct Visitor<F> {
    /// Parts that lie outside it are skipped.
    window: Option<Window>,
    position: u64,
    visit: F,
}

impl<F: FnMut(Run)> Visitor<F> {
    fn descend(&mut self, path: &Path, outer: Frame, backwards: bool, wanted: Range<u64>) {
        let Shape { parts, len, bounds, .. } = &*path.shape;
        let (frame, backwards) = (outer.around(path.frame), backwards != path.reversed);
        if self.window.is_some_and(|window| window.overlap(frame.place_window(*bounds)).is_none()) {
            self.position += wanted.end - wanted.start;
            return;
        }
        let wanted = if path.reversed { len - wanted.end..len - wanted.start } else { wanted };
        match parts {
            Parts::Block(block) => {
                let cells = wanted.start as usize..wanted.end as usize;
                (self.visit)(Run { block, cells, frame, backwards, position: self.position });
                self.position += wanted.end - wanted.start;
            }
            Parts::Splice { host, guest, at } => {
                let after = at + guest.len();
                // Each part, the positions that it fills, and how far they are ahead of its own.
                let mut parts =
                    [(host, 0, *at, 0), (guest, *at, after, *at), (host, after, *len, guest.len())];
                if backwards {
                    parts.reverse();
                }
                for (part, from, to, ahead) in parts {
                    let (from, to) = (from.max(wanted.start), to.min(wanted.end));
                    if from < to {
                        self.descend(part, frame, backwards, from - ahead..to - ahead);
                    }
                }
            }
        }
    }
}
