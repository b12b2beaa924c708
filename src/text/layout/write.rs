//! A puzzle as a plain layout.

use crate::picture::digits;
use crate::puzzle::Puzzle;

/// A small puzzle's holes and clues, in columns as wide as its last step. A waypoint has its place in the order.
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
    let mut layout = String::new();
    for row in cells.chunks(size.width as usize) {
        let padded: Vec<_> = row.iter().map(|cell| format!("{cell:>width$}")).collect();
        layout += &padded.join(" ");
        layout.push('\n');
    }
    layout
}
