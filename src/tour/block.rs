//! A path that is listed square by square.

use std::ops::Range;

use super::Frame;
use crate::puzzle::{Size, Square, Window};

/// A path on a rectangle, readable in both directions: position to square, and square to position.
#[derive(Debug, Hash)]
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
    pub fn for_each(&self, mut visit: impl FnMut(Square)) {
        let (cells, frame) = (self.block.cells[self.cells.clone()].iter(), self.frame);
        let visit = |&[x, y]: &[u32; 2]| visit(frame.place(Square::new(x.into(), y.into())));
        if self.backwards { cells.rev().for_each(visit) } else { cells.for_each(visit) }
    }

    pub fn append_to(&self, squares: &mut Vec<Square>) {
        let (cells, frame) = (self.block.cells[self.cells.clone()].iter(), self.frame);
        let placed = cells.map(|&[x, y]| frame.place(Square::new(x.into(), y.into())));
        if self.backwards { squares.extend(placed.rev()) } else { squares.extend(placed) }
    }

    /// Visits its squares in the window, by going through the run or the window, whichever is less.
    pub fn scan(&self, window: Window, mut visit: impl FnMut(usize, u64)) {
        let Block { size, positions, .. } = self.block;
        let Some(shared) = window.overlap(self.frame.place_window(size.whole())) else { return };
        let mut visit = |square, along: usize| {
            if let Some(index) = window.index(square) {
                visit(index, self.position + along as u64);
            }
        };
        if (self.cells.len() as u64) <= shared.size().area() {
            let mut along = 0..;
            return self.for_each(|square| visit(square, along.next().unwrap_or_default()));
        }
        let Range { start, end } = self.cells;
        shared.squares().for_each(|square| {
            let cell = positions[size.index(self.frame.unplace(square))] as usize;
            if self.cells.contains(&cell) {
                visit(square, if self.backwards { end - 1 - cell } else { cell - start });
            }
        });
    }
}
