//! The lines that are drawn between the cells of a table. They may only rule it: any others could be
//! walls, which only a [frame](super::frame) can show.

use super::row::Row;
use super::rows::Piece;
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::{self, is_bar, is_blank};

/// Whether a character draws a stretch of a level line.
pub fn is_level(c: char) -> bool {
    "-=_~—─━═┄┅╌╍".contains(c)
}

/// Refuses bars that are not alike in all rows, and a ruled line between two rows that is not whole.
pub fn check_only_rule(rows: &[Row], ruled: &[Piece]) -> Result<(), Invalid> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let usual = bars(first);
    let uneven = rows.iter().find(|row| bars(row) != usual).map(|row| row.number);

    let inner: Vec<_> =
        ruled.iter().filter(|(number, _)| (first.number..last.number).contains(number)).collect();
    let is_under_every_row =
        inner.len() + 1 >= rows.len().max(3) && inner.iter().all(|line| line.1 == inner[0].1);
    let broken = inner.iter().find(|(_, line)| !is_whole(line, first, is_under_every_row));
    // Rows of blank cells between rules that are further apart may be the padding of tall cells.
    let is_blank_row = |row: &&Row| row.filled_cells().next().is_none();
    let padding = rows.iter().find(is_blank_row).filter(|_| {
        inner.first().is_some_and(|rule| rule.0 > rows[1].number)
            && rows.len() >= 2 * (inner.len() + 1)
    });
    match uneven.or(broken.map(|&&(number, _)| number)).or(padding.map(|row| row.number)) {
        None => Ok(()),
        Some(number) => Err(Invalid::new(format!(
            "Line {number} has strokes between some cells and not others. For walls or tall cells, draw a \
             frame round the board, with cells of one size and a line of text between each two rows. Or \
             drop the strokes, and list any walls in walls."
        ))),
    }
}

/// Each bar inside a row, with the number of cells since the bar before.
fn bars(row: &Row) -> Vec<(usize, char)> {
    let inner = row.text.trim_matches(is_blank).trim_matches(is_bar);
    let mut bars = Vec::new();
    for (stretch, bar) in inner.split(is_bar).zip(inner.chars().filter(|&c| is_bar(c))) {
        let mut count = 0;
        cells::cut(stretch, |cell, _| count += usize::from(!cell.is_gap()));
        bars.push((count.max(1), bar));
    }
    bars
}

/// Whether a ruled line has the same stroke under every cell of a row, or none at all.
fn is_whole(line: &str, row: &Row, is_under_every_row: bool) -> bool {
    let is_stroke = |c| is_level(c) || "#*".contains(c);
    let mut strokes = line.chars().filter(|&c| is_stroke(c));
    let Some(first) = strokes.next() else { return true };
    let runs = line.split(|c| !is_stroke(c)).filter(|run| !run.is_empty()).count();

    let has_hole = line.trim().contains("  ") || line.contains("+ +");
    let indent = |text: &str| text.chars().take_while(|&c| is_blank(c)).count();
    let length = |text: &str| text.trim_end().chars().count();
    // The line may leave out a label or a frame on either side.
    let room = length(row.text) / row.cells.len();
    let reaches_sides = indent(line) <= indent(row.text) + room / 2 + 1
        && length(line) + room / 2 >= length(row.text);
    strokes.all(|c| c == first)
        && (runs >= row.cells.len() || (!has_hole && (reaches_sides || is_under_every_row)))
}
