//! The labels of a table's rows and columns.
//!
//! Labels count: a, b, c, or up from 0 or 1. So can the steps along an edge, but a board has only
//! one step 1. Numbers are therefore labels only if there is another 1, or no column for them.

use super::cells::{Cell, Line};

/// Whether these cells count, and if so whether in letters.
fn counts(cells: impl Iterator<Item = Cell> + Clone) -> Option<bool> {
    let (first, count) = (cells.clone().next()?, cells.clone().count());
    let nth = |n: u32| match first {
        Cell::Mark('a') => char::from_u32('a' as u32 + n).map(Cell::Mark),
        Cell::Mark('0') if n == 0 => Some(first),
        Cell::Mark('0') => Some(Cell::Number(n)),
        _ => Some(Cell::Number(n + 1)),
    };
    (count > 1 && cells.zip(0..).all(|(cell, n)| Some(cell) == nth(n)))
        .then_some(first == Cell::Mark('a'))
}

fn ones(rows: &[Line]) -> usize {
    rows.iter().flat_map(|row| &row.cells).filter(|&&cell| cell == Cell::Number(1)).count()
}

/// How many columns a line labels, if it does. A corner may come first.
pub fn heading(line: &Line, width: usize, rows: &[Line]) -> Option<usize> {
    let cells = |corner| line.cells.iter().copied().skip(corner).filter(|cell| !cell.is_gap());
    let has_corner = !matches!(line.cells.first()?, Cell::Number(_));
    let (corner, lettered) =
        (0..=usize::from(has_corner)).find_map(|corner| Some((corner, counts(cells(corner))?)))?;
    let count = cells(corner).count();
    (count + 2 >= width && (lettered || ones(rows) > 0)).then_some(count)
}

/// Takes the labels off the left and the right of the rows.
pub fn strip_sides(rows: &mut [Line], headed: Option<usize>) {
    for left in [true, false] {
        let place = |row: &Line| {
            let mut filled = row.cells.iter().map(|cell| !cell.is_gap());
            if left { filled.position(|is| is) } else { filled.rposition(|is| is) }
        };
        let Some(places) = rows.iter().map(place).collect::<Option<Vec<_>>>() else { return };
        let side = rows.iter().zip(&places).map(|(row, &place)| row.cells[place]);
        let Some(lettered) = counts(side.clone()).or(counts(side.rev())) else { continue };
        let is_spare = headed.is_some_and(|columns| columns < rows[0].cells.len());
        if (lettered || is_spare || ones(rows) > 1) && rows[0].cells.len() > 1 {
            rows.iter_mut().zip(places).for_each(|(row, place)| _ = row.cells.remove(place));
        }
    }
}
