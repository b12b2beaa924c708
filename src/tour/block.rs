//! A path that is listed square by square.

use std::ops::Range;

use super::Frame;
use crate::board::{Delta, Size, Square, Window};

/// A path on a rectangle, readable in both directions: position to square, and square to position.
#[derive(Debug)]
pub struct Block {
    size: Size,
    cells: Vec<[u32; 2]>,
    /// By index; `u32::MAX` where the path does not go.
    positions: Vec<u32>,
}

impl Block {
    pub fn new(size: Size, indices: &[impl Copy + Into<u32>]) -> Self {
        let indices = indices.iter().map(|&index| index.into());
        let width = size.width as u32;
        let cells = indices.clone().map(|index| [index % width, index / width]).collect();
        let mut positions = vec![u32::MAX; size.area() as usize];
        for (position, index) in (0..).zip(indices) {
            positions[index as usize] = position;
        }
        Self { size, cells, positions }
    }

    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.cells.iter().map(|&[x, y]| u64::from(x) << 32 | u64::from(y))
    }

    #[cfg(feature = "service")]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.positions[..])
    }
}

/// An unbroken stretch of a block, as it lies in a tour.
pub struct Run<'a> {
    pub block: &'a Block,
    pub cells: Range<usize>,
    pub frame: Frame,
    pub backwards: bool,
    /// The position in the tour at which it begins.
    pub position: u64,
}

impl Run<'_> {
    #[inline]
    pub fn for_each(&self, visit: impl FnMut(Square)) {
        if self.backwards {
            self.placed().rev().for_each(visit)
        } else {
            self.placed().for_each(visit)
        }
    }

    pub fn append_to(&self, squares: &mut Vec<Square>) {
        if self.backwards {
            squares.extend(self.placed().rev())
        } else {
            squares.extend(self.placed())
        }
    }

    /// [`Frame::place`] for each cell, at half the multiplications: a frame only swaps and mirrors.
    #[inline]
    fn placed(&self) -> impl DoubleEndedIterator<Item = Square> {
        let Frame { origin, x_axis, y_axis } = self.frame;
        let (signs, swap) = (x_axis + y_axis, usize::from(x_axis.dx == 0));
        self.block.cells[self.cells.clone()].iter().map(move |cell| {
            origin.moved(Delta::new(
                signs.dx * i64::from(cell[swap]),
                signs.dy * i64::from(cell[1 - swap]),
            ))
        })
    }

    /// Visits its squares in the window, each with its index there and its position in the tour.
    pub fn scan(&self, window: Window, mut visit: impl FnMut(usize, u64)) {
        let Self { block, frame, cells: Range { start, end }, backwards, position } = *self;
        let Some(shared) = window.overlap(frame.place_window(block.size.whole())) else { return };
        let mut visit = |index: i64, cell: usize| {
            visit(
                index as usize,
                position + if backwards { end - 1 - cell } else { cell - start } as u64,
            );
        };
        // An index in the window is linear in the block's own x and y.
        let linear = |Delta { dx, dy }| dy * window.width + dx;
        let (origin, right, down) = (
            linear(window.corners()[0].towards(frame.origin)),
            linear(frame.x_axis),
            linear(frame.y_axis),
        );
        let [a, b] = shared.corners().map(|corner| frame.unplace(corner));
        let own = Window::spanning(a, b);
        // It goes through the run or through the window, whichever is less.
        if ((end - start) as u64) < own.size().area() {
            for (cell, &[x, y]) in (start..).zip(&block.cells[start..end]) {
                let (x, y) = (x.into(), y.into());
                if own.index(Square::new(x, y)).is_some() {
                    visit(origin + x * right + y * down, cell);
                }
            }
            return;
        }
        for y in own.y..own.y + own.height {
            let row =
                &block.positions[block.size.index(Square::new(own.x, y))..][..own.width as usize];
            for (x, &cell) in (own.x..).zip(row) {
                if (start..end).contains(&(cell as usize)) {
                    visit(origin + x * right + y * down, cell as usize);
                }
            }
        }
    }
}
