//! A board in a frame, cut into cells by where its characters stand, so that it can have walls.
//!
//! ```text
//! +---+---+---+
//! | 1   . | . |
//! +   +---+   +
//! | .   .   2 |
//! +---+---+---+
//! ```
//!
//! With walls, the cells are all one size, so the *bounds* between them come at a fixed *period*: here every
//! fourth column, and every second line. Bars and posts stand only on bounds, and marks only between them.

use std::collections::BTreeSet;
use std::ops::Range;

use super::rows::{Fragment, MAX_LINES};
use super::strokes::is_horizontal_stroke;
use super::table::Table;
use crate::library::board::{Size, Square};
use crate::library::read::text::cells::{self, Cell, is_bar, is_blank, is_rule, is_ruled_line};
use crate::library::read::text::lines::all_lines;

const BLANK: Cell = Cell::Gap { may_be_spare: false };

/// The characters of a frame, from corner to corner.
struct Frame {
    lines: Vec<Vec<char>>,
    /// The columns of text that bound the cells: 0, 4, 8 and 12 in the module's example.
    column_bounds: Vec<usize>,
    /// The lines of text that bound the cells: 0, 2 and 4 in the module's example.
    line_bounds: Vec<usize>,
    /// Whether each of the bounds is drawn somewhere along its length.
    is_all_drawn: bool,
}

/// What one column or one line of a frame's text has.
#[derive(Clone, Copy, Default)]
struct Contents {
    has_mark: bool,
    /// Whether it has a character that only stands between cells: a post, or in a column also a bar.
    is_between: bool,
    /// Whether it has any part of a line that runs along it.
    is_drawn: bool,
}

/// Reads the board in a frame, and returns it with the lines outside the frame.
///
/// Returns `None` unless the frame is unambiguous and has walls, tall cells, or blank cells that only posts
/// set apart. Any other table is read by its separators.
pub fn read(text: &str) -> Option<(Table, Vec<Fragment<'_>>)> {
    text.find(is_bar)?;
    let lines: Vec<_> = all_lines(text).take(MAX_LINES + 1).collect();
    let top = lines.iter().position(|(_, line)| is_ruled_line(line))?;
    let bottom = lines
        .iter()
        .rposition(|(_, line)| is_ruled_line(line))
        .filter(|_| lines.len() <= MAX_LINES)?;
    let outside = [&lines[..top], &lines[bottom + 1..]].concat();
    let frame = Frame::new(&lines[top..=bottom])?;
    let size = frame.size();
    let cells: Vec<_> =
        size.whole().squares().map(|square| frame.cell(square)).collect::<Option<_>>()?;
    let (strokes, is_only_ruling) = frame.strokes()?;

    let has_blank_cells = cells.contains(&BLANK);
    let inner_sides = 2 * size.area() as i64 - size.width - size.height;
    let is_ruled_all_over = strokes.len() as i64 == inner_sides;
    // A cell of one line has its bounds two lines apart.
    let has_tall_cells = frame.line_bounds[1] > 2;
    let is_needed = !is_only_ruling || has_tall_cells || (has_blank_cells && !is_ruled_all_over);

    // Where a bound is not drawn, a blank or a dash could be a square or lie between squares.
    let has_dashes = cells.iter().any(|cell| matches!(cell, Cell::Symbol('-' | '_')));
    let are_cells_clear = frame.is_all_drawn || !(has_blank_cells || has_dashes);
    let has_equal_columns =
        frame.column_bounds.array_windows().all(|[a, b]| b - a == frame.column_bounds[1]);
    let has_bars_outside = || outside.iter().any(|(_, line)| line.contains(is_bar));
    let is_clear =
        are_cells_clear && (has_equal_columns || is_ruled_all_over) && !has_bars_outside();
    let lines = frame.line_bounds[..frame.line_bounds.len() - 1]
        .iter()
        .map(|y| lines[top + y + 1].0)
        .collect();
    let walls = if is_only_ruling { Vec::new() } else { strokes };
    (is_needed && is_clear).then_some((Table { size, cells, lines, walls }, outside))
}

impl Frame {
    /// Finds the bounds of the cells in the lines from a frame's top to its bottom. Returns `None` if they
    /// are no closed frame.
    fn new(text: &[Fragment]) -> Option<Self> {
        let first_row: Vec<_> = text.get(1)?.1.chars().collect();
        let left = first_row.iter().position(|&c| is_bar(c))?;
        let right = first_row.iter().rposition(|&c| is_bar(c))?;
        // Unless the top line spans just the bars, they are no frame, and cells may stand outside them.
        let top = text[0].1.trim_end();
        let indent = top.chars().take_while(|&c| is_blank(c)).count();
        if indent < left || !(right..=right + 1).contains(&top.chars().count()) {
            return None;
        }
        let mut columns = vec![Contents::default(); right - left + 1];
        let mut rows = vec![Contents::default(); text.len()];
        let mut lines = Vec::with_capacity(text.len());
        for (y, (_, line)) in text.iter().enumerate() {
            let chars: Vec<_> = line.chars().skip(left).take(columns.len()).collect();
            let is_border = y == 0 || y + 1 == text.len();
            for (column, &c) in columns.iter_mut().zip(&chars) {
                let is_post = is_rule(c) && !is_horizontal_stroke(c);
                let is_mark = !(is_border || is_rule(c) || is_bar(c) || is_blank(c));
                column.note(is_mark, is_post || is_bar(c), is_post || is_bar(c));
                rows[y].note(is_mark, is_post, is_rule(c));
            }
            // Beside the frame there may be two words, for a label on each side, and no more.
            let beside = line.chars().take(left).chain([' ']).chain(line.chars().skip(right + 1));
            if String::from_iter(beside).split_whitespace().count() > 2 {
                return None;
            }
            lines.push(chars);
        }
        // A table may fit each column to what it holds. Its bounds are then the columns that are drawn.
        let drawn_columns = || (0..columns.len()).filter(|&x| columns[x].is_drawn).collect();
        let column_bounds: Vec<_> = even_bounds(&columns).unwrap_or_else(drawn_columns);
        let line_bounds = even_bounds(&rows)?;
        let is_all_drawn = column_bounds.iter().all(|&x| columns[x].is_drawn)
            && line_bounds.iter().all(|&y| rows[y].is_drawn);
        let has_sides = |(y, line): (usize, &Vec<char>)| {
            y % line_bounds[1] == 0
                || (line.len() == columns.len() && is_bar(line[0]) && is_bar(line[line.len() - 1]))
        };
        let is_closed = column_bounds.len() > 2 && lines.iter().enumerate().all(has_sides);
        is_closed.then_some(Self { lines, column_bounds, line_bounds, is_all_drawn })
    }

    fn size(&self) -> Size {
        Size::new(self.column_bounds.len() as i64 - 1, self.line_bounds.len() as i64 - 1)
    }

    /// Returns the columns and the lines of text inside a square, without its bounds.
    fn inside(&self, square: Square) -> [Range<usize>; 2] {
        [(&self.column_bounds, square.x as usize), (&self.line_bounds, square.y as usize)]
            .map(|(bounds, i)| bounds[i] + 1..bounds[i + 1])
    }

    /// Returns what a square holds, or `None` if it holds two things.
    fn cell(&self, square: Square) -> Option<Cell> {
        let mut found = Some(BLANK);
        let [columns, lines] = self.inside(square);
        for line in &self.lines[lines] {
            cells::cut(&String::from_iter(&line[columns.clone()]), |cell, _| {
                // A hole's mark may fill all the lines of a tall cell.
                let is_free =
                    found == Some(BLANK) || (found == Some(cell) && cell == Cell::Symbol('#'));
                found = is_free.then_some(cell);
            });
        }
        found
    }

    /// Returns the pairs of squares with a stroke between them, and whether the strokes are only ruling:
    /// each inner line is whole or absent.
    ///
    /// Returns `None` if a stroke is less than half drawn, or if parallel strokes are of two kinds, such as
    /// `---` and `===`, of which one may be only ruling.
    fn strokes(&self) -> Option<(Vec<[Square; 2]>, bool)> {
        let Size { width, height } = self.size();
        let mut walls = Vec::new();
        let mut are_whole = true;
        for is_horizontal in [true, false] {
            let (lines, length) = if is_horizontal { (height, width) } else { (width, height) };
            let mut kinds = BTreeSet::new();
            for line in 1..lines {
                let before = walls.len();
                for along in 0..length {
                    let square = |line| {
                        if is_horizontal {
                            Square::new(along, line)
                        } else {
                            Square::new(line, along)
                        }
                    };
                    let stretch = self.stretch_before(square(line), is_horizontal);
                    let drawn: Vec<_> = stretch.iter().copied().filter(|&c| !is_blank(c)).collect();
                    if 2 * drawn.len() >= stretch.len() {
                        walls.push([square(line - 1), square(line)]);
                    } else if !drawn.is_empty() {
                        return None;
                    }
                    kinds.extend(drawn);
                }
                are_whole &= [0, length].contains(&((walls.len() - before) as i64));
            }
            if kinds.len() > 1 {
                return None;
            }
        }
        Some((walls, are_whole))
    }

    /// Returns the characters along a square's top if `is_horizontal`, and else along its left side.
    fn stretch_before(&self, square: Square, is_horizontal: bool) -> Vec<char> {
        let [columns, lines] = self.inside(square);
        let at = |x: usize, y: usize| self.lines[y].get(x).copied().unwrap_or(' ');
        if is_horizontal {
            columns.map(|x| at(x, lines.start - 1)).collect()
        } else {
            lines.map(|y| at(columns.start - 1, y)).collect()
        }
    }
}

impl Contents {
    fn note(&mut self, is_mark: bool, is_between: bool, is_drawn: bool) {
        self.has_mark |= is_mark;
        self.is_between |= is_between;
        self.is_drawn |= is_drawn;
    }
}

/// Returns evenly spaced bounds for a frame's columns or lines, at the shortest period that puts no mark on
/// a bound and no post or bar inside a cell. If some bound is not drawn, only marks show where the cells
/// are, so there must be one between each two bounds.
fn even_bounds(contents: &[Contents]) -> Option<Vec<usize>> {
    let length = contents.len() - 1;
    let mut periods = (2..=length / 2).filter(|period| length.is_multiple_of(*period));
    let period = periods.find(|&period| {
        let cells = || contents[..length].chunks(period);
        let fits = cells()
            .all(|cell| !cell[0].has_mark && cell[1..].iter().all(|inner| !inner.is_between));
        let is_drawn = cells().all(|cell| cell[0].is_drawn);
        fits && (is_drawn || cells().all(|cell| cell.iter().any(|inner| inner.has_mark)))
    })?;
    Some((0..=length).step_by(period).collect())
}
