//! A *block* is a path stored square by square. A *run* is a consecutive part of a block within a tour.

use std::ops::Range;

use super::Frame;
use crate::library::board::{Delta, Size, Square, Window};

/// A path on a rectangle, readable in both directions: position to square, and square to position.
#[derive(Debug)]
pub struct Block {
    size: Size,
    /// The x and y of each square, in the path's order.
    cells: Vec<[u32; 2]>,
    /// For each square by index, its position in `cells`, or `u32::MAX` if the path does not visit it.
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

    /// Returns the block's squares as numbers, for hashing.
    pub fn numbers(&self) -> impl Iterator<Item = u64> {
        self.cells.iter().map(|&[x, y]| u64::from(x) << 32 | u64::from(y))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..]) + size_of_val(&self.positions[..])
    }
}

/// A consecutive range of a block's cells, with the place and direction that it has in a tour.
pub struct Run<'a> {
    pub block: &'a Block,
    pub cells: Range<usize>,
    pub frame: Frame,
    pub backwards: bool,
    /// The position in the tour at which the run begins.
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

    /// Returns the run's squares on the board, in the block's order. It equals [`Frame::place`] on each
    /// cell, but needs half the multiplications, since a frame's axes only swap and mirror.
    #[inline]
    fn placed(&self) -> impl DoubleEndedIterator<Item = Square> {
        let Frame { origin, x_axis, y_axis } = self.frame;
        let signs = x_axis + y_axis;
        // Which of a cell's two coordinates runs along the board's x, and which along its y.
        let [along_x, along_y] = if x_axis.dx == 0 { [1, 0] } else { [0, 1] };
        self.block.cells[self.cells.clone()].iter().map(move |cell| {
            let dx = signs.dx * i64::from(cell[along_x]);
            let dy = signs.dy * i64::from(cell[along_y]);
            origin.moved(Delta::new(dx, dy))
        })
    }

    /// Calls `visit` for each of the run's squares in `window`, with its index in the window and its
    /// position in the tour.
    pub fn scan(&self, window: Window, mut visit: impl FnMut(usize, u64)) {
        let Self { block, frame, .. } = *self;
        let Some(shared) = window.overlap(frame.place_window(block.size.whole())) else { return };
        let [a, b] = shared.corners().map(|corner| frame.unplace(corner));

        // An index in the window is linear in the block's own x and y.
        let index_change = |Delta { dx, dy }| dy * window.width + dx;
        let at_origin = index_change(Square::new(window.x, window.y).towards(frame.origin));
        let by_x = index_change(frame.x_axis);
        let by_y = index_change(frame.y_axis);
        let Range { start, end } = self.cells;
        self.cells_in(Window::spanning(a, b), |Square { x, y }, cell| {
            let from_beginning = if self.backwards { end - 1 - cell } else { cell - start };
            visit(
                (at_origin + x * by_x + y * by_y) as usize,
                self.position + from_beginning as u64,
            );
        });
    }

    /// Calls `visit` for each of the run's squares in `part`, with its position in the block's `cells`.
    /// Both `part` and the squares are in the block's coordinates. It scans the run or `part`,
    /// whichever is smaller.
    #[inline]
    fn cells_in(&self, part: Window, mut visit: impl FnMut(Square, usize)) {
        let block = self.block;
        if (self.cells.len() as u64) < part.size().area() {
            for (cell, &[x, y]) in self.cells.clone().zip(&block.cells[self.cells.clone()]) {
                let square = Square::new(x.into(), y.into());
                if part.contains(square) {
                    visit(square, cell);
                }
            }
            return;
        }
        for y in part.y..part.y + part.height {
            let row_start = block.size.index(Square::new(part.x, y));
            for (x, &cell) in (part.x..).zip(&block.positions[row_start..][..part.width as usize]) {
                if self.cells.contains(&(cell as usize)) {
                    visit(Square::new(x, y), cell as usize);
                }
            }
        }
    }
}
