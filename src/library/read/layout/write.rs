//! A puzzle as a layout.

use crate::library::board::{Board, Square};
use crate::library::picture::digits;
use crate::library::puzzle::Puzzle;

/// Draws a small puzzle's holes and clues, in columns as wide as its last step. A waypoint shows its place
/// in the order. If the puzzle has walls, and all are between squares that share a side, it is drawn in a
/// frame with them.
pub fn write_layout(puzzle: &Puzzle) -> String {
    let size = puzzle.size();
    let mark = |square| if puzzle.is_open(square) { "." } else { "#" };
    let mut cells: Vec<String> = size.whole().squares().map(|square| mark(square).into()).collect();
    for clue in puzzle.clues() {
        cells[size.index(clue.square)] = clue.step.to_string();
    }
    for (number, &square) in (1_u32..).zip(puzzle.waypoints()) {
        cells[size.index(square)] = number.to_string();
    }
    let width = digits(puzzle.length());
    let cells: Vec<_> = cells.iter().map(|cell| format!("{cell:>width$}")).collect();

    let board = &puzzle.board;
    let share_a_side = |[a, b]: [Square; 2]| (a.x - b.x).abs() + (a.y - b.y).abs() == 1;
    if board.walls().next().is_some() && board.walls().all(share_a_side) {
        return framed(&cells, board);
    }
    cells.chunks(size.width as usize).map(|row| row.join(" ") + "\n").collect()
}

/// Draws equally wide cells in a frame, with a stroke for each wall.
fn framed(cells: &[String], board: &Board) -> String {
    let size = board.size;
    let is_barred = |a, b| !size.contains(a) || !size.contains(b) || board.is_walled(a, b);
    let mut text = String::new();
    for y in 0..=size.height {
        for x in 0..size.width {
            let stroke =
                if is_barred(Square::new(x, y - 1), Square::new(x, y)) { "-" } else { " " };
            text += &format!("+{}", stroke.repeat(cells[0].len() + 2));
        }
        text += "+\n";
        if y < size.height {
            for square in (0..size.width).map(|x| Square::new(x, y)) {
                let bar = if is_barred(Square::new(square.x - 1, y), square) { '|' } else { ' ' };
                text += &format!("{bar} {} ", cells[size.index(square)]);
            }
            text += "|\n";
        }
    }
    text
}
