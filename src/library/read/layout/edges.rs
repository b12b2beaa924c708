//! Removes what stands at the edges of a board's rows: a size such as `4 3` above them, and labels.

use super::Layout;
use super::row::Row;
use crate::library::board::{Board, Leaper, Size, Square, Window, Wrap};
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::Cell;
use crate::library::read::text::labels;
use crate::library::read::text::marks::HoleMarks;

/// Removes and returns the top lines that may give a size: those with one or two numbers that are no row of
/// `width` cells. [`check_size`] later compares them with the board.
pub fn take_size_lines<'a>(
    rows: &mut Vec<Row<'a>>,
    width: usize,
    marks: &HoleMarks,
) -> Vec<Row<'a>> {
    // A mark shows that a line is a row. But an `x` or a 0 could be part of a size.
    let is_mark = |&cell: &Cell| {
        cell.is_mark() && marks.knows(cell) && !matches!(cell, Cell::Symbol('x') | Cell::Number(0))
    };
    let height = rows.len() as i64 - 1;
    let is_size = |row: &&Row| {
        let numbers: Vec<_> = row.numbers().collect();
        let is_short = row.cells.len() != width && !row.cells.iter().any(is_mark);
        // `3 x 4` has three cells, just as a row of that board has, so its length does not give it away.
        let is_own_size =
            row.looks_like_size() && row.text.contains(['x', 'X']) && numbers.contains(&height);
        (is_short && matches!(numbers.len(), 1 | 2))
            || (is_own_size && numbers.contains(&3) && numbers.len() == 2)
    };
    let count = rows[..rows.len() - 1].iter().take_while(is_size).count();
    rows.drain(..count).collect()
}

/// Refuses `size_lines` unless they give `size`, as two sides in either order or as the side of a square.
pub fn check_size(size_lines: &[Row], size: Size) -> Result<(), Invalid> {
    let stated: Vec<_> = size_lines.iter().flat_map(Row::numbers).collect();
    let is_right = match stated[..] {
        [] => true,
        [side] => size == Size::new(side, side),
        [a, b] => size == Size::new(a, b) || size == Size::new(b, a),
        _ => false,
    };
    if is_right {
        return Ok(());
    }
    Err(Invalid::new(format!(
        "Line {} is no row of this {size} board, and does not give its size. Fill out a short row \
         with #, or drop the line.",
        size_lines[0].number
    )))
}

/// Removes the headings and the row labels that are such whatever the piece.
pub fn drop_labels(rows: &mut Vec<Row>) {
    let mut cells: Vec<_> = rows.iter_mut().map(|row| std::mem::take(&mut row.cells)).collect();
    let body = labels::drop_from(&mut cells);
    for (row, cells) in rows.iter_mut().zip(cells) {
        row.cells = cells;
    }
    *rows = rows.drain(body).collect();
}

impl Layout {
    /// Removes each edge of consecutive numbers that the piece could not walk, such as `1 2 3` for a
    /// knight. They are labels: as clues, they would only "prove" that there is no tour.
    pub fn drop_unwalkable_labels(&mut self, piece: &Leaper, wrap: Wrap) {
        if !self.may_have_labels {
            return;
        }
        for _edge in 0..4 {
            let board = Board::new(self.size, piece.clone(), wrap);
            let Some(rest) = self.without_label_edge(&board) else { break };
            let moved = |square: Square| Square::new(square.x - rest.x, square.y - rest.y);
            self.size = rest.size();
            for square in self.blocked.iter_mut().chain(&mut self.start).chain(&mut self.end) {
                *square = moved(*square);
            }
            self.clues.retain(|clue| rest.contains(clue.square));
            for clue in &mut self.clues {
                clue.square = moved(clue.square);
            }
        }
    }

    /// Finds an edge of three or more consecutive numbers that the piece could not walk, and returns the
    /// board without it.
    fn without_label_edge(&self, board: &Board) -> Option<Window> {
        let whole @ Window { width, height, .. } = self.size.whole();
        let without_one_edge = [
            Window { x: 1, width: width - 1, ..whole },
            Window { width: width - 1, ..whole },
            Window { y: 1, height: height - 1, ..whole },
            Window { height: height - 1, ..whole },
        ];
        without_one_edge.into_iter().find(|rest| {
            let edge: Vec<_> =
                self.clues.iter().filter(|clue| !rest.contains(clue.square)).collect();
            let numbers: Vec<_> = edge.iter().map(|clue| Cell::Number(clue.step as i32)).collect();
            let is_whole_edge = edge.len() as u64 == self.size.area() - rest.size().area();
            rest.size().area() > 0
                && is_whole_edge
                && edge.len() >= 3
                && labels::are_consecutive(&numbers)
                && !board.joins(edge[0].square, edge[1].square)
        })
    }
}
