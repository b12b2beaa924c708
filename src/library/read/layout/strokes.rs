//! Checks the strokes between the cells of loose rows. They must be only ruling, which runs right across the
//! table. Any others could be walls, which only a [frame](super::frame) can show.

use super::row::Row;
use super::rows::Fragment;
use crate::library::puzzle::Invalid;
use crate::library::read::text::cells::{self, is_bar, is_blank};

/// Whether a character draws a stretch of a horizontal line.
pub fn is_horizontal_stroke(c: char) -> bool {
    "-=_~—─━═┄┅╌╍".contains(c)
}

/// Refuses strokes that could be walls or tall cells: bars that differ from row to row, a ruled line with a
/// part missing, such as `+---+   +`, and blank rows that may be padding.
pub fn check_only_ruling(rows: &[Row], ruled: &[Fragment]) -> Result<(), Invalid> {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    let usual = bars(first);
    let uneven = rows.iter().find(|row| bars(row) != usual).map(|row| row.number);

    let inner: Vec<_> =
        ruled.iter().filter(|(number, _)| (first.number..last.number).contains(number)).collect();
    // The same line between each two rows, twice or more, is ruling even if it is short.
    let is_under_every_row =
        inner.len() + 1 >= rows.len().max(3) && inner.iter().all(|line| line.1 == inner[0].1);
    let broken = inner.iter().find(|(_, line)| !is_whole(line, first, is_under_every_row));
    // If the ruled lines are two rows apart or more, a row of blank cells may be the padding of tall cells.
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

/// Returns each bar inside a row, with the number of cells since the bar before.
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
    let is_stroke = |c| is_horizontal_stroke(c) || "#*".contains(c);
    let mut strokes = line.chars().filter(|&c| is_stroke(c));
    let Some(first) = strokes.next() else { return true };
    let runs = line.split(|c| !is_stroke(c)).filter(|run| !run.is_empty()).count();

    let has_hole = line.trim().contains("  ") || line.contains("+ +");
    let indent = |text: &str| text.chars().take_while(|&c| is_blank(c)).count();
    let length = |text: &str| text.trim_end().chars().count();
    // The line may stop short of the row's text by about half a cell, for a label or a frame.
    let cell_width = length(row.text) / row.cells.len();
    let reaches_sides = indent(line) <= indent(row.text) + cell_width / 2 + 1
        && length(line) + cell_width / 2 >= length(row.text);
    let has_stroke_per_cell = runs >= row.cells.len();
    let is_one_long_stroke = !has_hole && (reaches_sides || is_under_every_row);
    strokes.all(|c| c == first) && (has_stroke_per_cell || is_one_long_stroke)
}
