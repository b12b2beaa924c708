//! The labels along a table's edges, such as the heading `a b c` or the row numbers `1 2 3`.
//!
//! Steps can run 1, 2, 3 along an edge too, but a board has only one first step. So consecutive numbers are
//! labels if the rest has a first step of its own, or if the heading has no column for them.

use std::ops::Range;

use super::cells::Cell;

/// Whether two cells or more run `a b c`, `0 1 2` or `1 2 3`, forwards or backwards.
pub fn are_consecutive(cells: &[Cell]) -> bool {
    let count_up = |cells: &mut dyn Iterator<Item = &Cell>| match cells.next() {
        Some(&Cell::Number(first @ (0 | 1))) => {
            cells.zip(first + 1..).all(|(&cell, n)| cell == Cell::Number(n))
        }
        Some(Cell::Symbol('a')) => {
            cells.zip('b'..).all(|(&cell, letter)| cell == Cell::Symbol(letter))
        }
        _ => false,
    };
    cells.len() > 1 && (count_up(&mut cells.iter()) || count_up(&mut cells.iter().rev()))
}

/// Removes the labels from both sides of some rows. Returns the range of the rows that are left without a
/// heading at the top or the bottom.
pub fn drop_from(rows: &mut [Vec<Cell>]) -> Range<usize> {
    // The sides are tried before the headings, since a row's label could pass for a heading's corner. They
    // are tried again afterwards, since a corner hides that a side is consecutive.
    drop_sides(rows, None);
    let mut body = 0..rows.len();
    let mut columns = None;
    for (edge, rest) in [(0, 1..rows.len()), (rows.len() - 1, 0..rows.len() - 1)] {
        let rest = rest.start.max(body.start)..rest.end;
        let mut labels: Vec<_> = rows[edge].iter().copied().filter(|cell| !cell.is_gap()).collect();
        // A heading may begin with a corner cell, as in `# a b c`.
        if !are_consecutive(&labels) && labels.first().is_some_and(|corner| corner.step().is_none())
        {
            labels.remove(0);
        }
        let others = rows.get(rest.clone()).unwrap_or_default();
        // A row may be longer than the heading by a label on each side.
        let is_as_wide = others.first().is_some_and(|row| labels.len() + 2 >= row.len());
        if is_as_wide && are_consecutive(&labels) && are_no_steps(&labels, others.iter().flatten())
        {
            columns = columns.or(Some(labels.len()));
            body = rest;
        }
    }
    drop_sides(&mut rows[body.clone()], columns);
    body
}

/// Removes the first and the last column of some rows, where they are labels. `headed_columns` is how many
/// columns the heading names, if there is one.
fn drop_sides(rows: &mut [Vec<Cell>], headed_columns: Option<usize>) {
    for is_left in [true, false] {
        let place = |row: &Vec<Cell>| {
            let mut filled = (0..row.len()).filter(|&at| !row[at].is_gap());
            if is_left { filled.next() } else { filled.next_back() }
        };
        let Some(places) = rows.iter().map(place).collect::<Option<Vec<_>>>() else { return };
        let side: Vec<_> = rows.iter().zip(&places).map(|(row, &at)| row[at]).collect();
        let rest =
            rows.iter().zip(&places).flat_map(|(row, &at)| row[..at].iter().chain(&row[at + 1..]));
        let has_no_heading = headed_columns.is_some_and(|columns| columns < rows[0].len());
        if rows[0].len() > 1
            && are_consecutive(&side)
            && (has_no_heading || are_no_steps(&side, rest))
        {
            for (row, at) in rows.iter_mut().zip(places) {
                row.remove(at);
            }
        }
    }
}

/// Whether consecutive cells can't be steps: they are letters, or the `rest` of the table has its own first
/// step, which is a 1, or a 0 as its only number.
fn are_no_steps<'a>(labels: &[Cell], rest: impl Iterator<Item = &'a Cell> + Clone) -> bool {
    let mut numbers = rest.clone().filter(|cell| matches!(cell, Cell::Number(0..)));
    matches!(labels[0], Cell::Symbol(_))
        || rest.clone().any(|&cell| cell == Cell::Number(1))
        || (numbers.next(), numbers.next()) == (Some(&Cell::Number(0)), None)
}
