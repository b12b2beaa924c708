//! The one reader of tables, for layouts and printed grids alike. `docs/formats.md` has its rules.

use std::collections::{BTreeMap, BTreeSet};

use super::cells::{Cell, Line};
use super::marks::{KNOWN, Marks, NULL, show};
use super::{labels, lines};
use crate::board::Size;
use crate::puzzle::{Invalid, Limit};
use crate::read::excerpt;

const MAX_LINES: usize = 1 << 19;

pub struct Table<'a> {
    pub rows: Vec<Line<'a>>,
    /// The short lines of numbers around the rows, such as a size.
    pub strays: Vec<Line<'a>>,
    titles: Vec<Line<'a>>,
}

impl<'a> Table<'a> {
    /// Finds the rows, if there are any. They are still to be [checked](Self::check).
    pub fn find(text: &'a str, marks: &Marks) -> Result<Self, Invalid> {
        let mut all = match nested(text)? {
            Some(lists) => read_lines(lists.into_iter())?,
            None => read_lines(lines(text))?,
        };
        // In a layout of dashes, the lines that look ruled are the rows.
        let sizes = all.iter().take_while(|line| line.has_word || line.looks_like_size()).count();
        let (sized, rest) = all.split_at_mut(if sizes <= 2 { sizes } else { 0 });
        let has_rows =
            rest.is_empty() || rest.iter().any(|line| !line.has_word && !line.looks_ruled());
        let is_sure = |line: &Line| !(line.has_word || has_rows && line.looks_ruled());
        let is_whole = |line: &Line| line.cells.len() == 1 && !line.cells[0].is_gap();
        let is_compact =
            rest.iter().any(is_sure) && rest.iter().filter(|line| is_sure(line)).all(is_whole);
        if is_compact {
            let worded = sized.iter_mut().filter(|line| line.has_word);
            worded.chain(rest).filter(|line| is_whole(line)).for_each(Line::split_marks);
        }
        let is_spaced =
            all.iter().any(|line| is_sure(line) && line.is_spaced && !line.looks_like_size());
        let has_open_mark =
            !marks.open(&used_marks(all.iter().filter(|line| is_sure(line)))).is_empty();
        for line in &mut all {
            line.cells.retain(
                |&cell| !matches!(cell, Cell::Gap { weak } if is_spaced || weak && has_open_mark),
            );
        }

        let mut widths = BTreeMap::<_, usize>::new();
        for line in all.iter().filter(|line| is_sure(line) && !line.cells.is_empty()) {
            *widths.entry(line.cells.len()).or_default() += line.cells.len();
        }
        let width =
            widths.into_iter().max_by_key(|&(_, cells)| cells).map_or(0, |(width, _)| width);
        let second = all.get(1).map(|line| line.number);
        let is_row = |line: &Line| {
            let is_known = |&&cell: &&Cell| {
                cell != Cell::Other && !matches!(cell, Cell::Mark(mark) if !marks.knows(mark))
            };
            let (count, known) = (line.cells.len(), line.cells.iter().filter(is_known).count());
            if line.has_word {
                count == width
                    && (2 * known >= count || count > 2 && !line.has_others && !is_compact)
            } else if has_rows && line.looks_ruled() {
                let is_markdown = Some(line.number) == second
                    && line.text.contains('|')
                    && line.text.contains("---");
                known == count && (count == width && !is_markdown || is_compact && count < width)
            } else {
                count == width || count > 0 && !line.text.trim().is_empty()
            }
        };
        let (rows, mut titles): (Vec<_>, Vec<_>) = all.into_iter().partition(is_row);
        titles.retain(|line| line.has_word);
        let mut table = Self { rows, strays: Vec::new(), titles };
        let headed = [table.trim(width, marks, true), table.trim(width, marks, false)];
        labels::strip_sides(&mut table.rows, headed[0].or(headed[1]));
        // Output that has been stripped lacks the spare separator at its very beginning or end.
        let filled = |row: &Line| row.cells.iter().filter(|cell| !cell.is_gap()).count();
        let is_stripped = table.rows.array_windows().all(|[a, b]| filled(a) == filled(b))
            && table.rows.array_windows().any(|[a, b]| a.cells.len() != b.cells.len());
        let are_weak = table.cells().all(|cell| cell != Cell::Gap { weak: false });
        if are_weak && (is_stripped || table.has_gaps_in_line()) && table.is_finished() {
            table.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_gap()));
        }
        Ok(table)
    }

    /// Takes stray lines and a heading off the top or the bottom, and says how broad the heading was.
    fn trim(&mut self, width: usize, marks: &Marks, top: bool) -> Option<usize> {
        let mut headed = None;
        if top {
            self.rows.reverse();
        }
        while let [rest @ .., line] = &self.rows[..]
            && !rest.is_empty()
        {
            let has_mark = line.cells.iter().any(|&cell| matches!(cell, Cell::Mark(mark) if !"x0".contains(mark) && marks.knows(mark)));
            let is_empty_row = line.cells.iter().all(|cell| cell.is_gap());
            if headed.is_none()
                && let Some(columns) = labels::heading(line, width, rest)
            {
                headed = Some(columns);
                self.rows.pop();
            } else if line.cells.len() != width
                && !has_mark
                && !is_empty_row
                && line.numbers().count() <= 2
            {
                self.strays.extend(self.rows.pop());
            } else {
                break;
            }
        }
        if top {
            self.rows.reverse();
        }
        headed
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().copied())
    }

    /// Whether its numbers run from 1 with no gap and no repeat.
    pub fn is_finished(&self) -> bool {
        let numbers = self
            .cells()
            .filter_map(|cell| if let Cell::Number(n) = cell { Some(n as usize) } else { None });
        let mut seen = vec![false; numbers.clone().count()];
        !seen.is_empty()
            && numbers
                .into_iter()
                .all(|n| seen.get_mut(n - 1).is_some_and(|seen| !std::mem::replace(seen, true)))
    }

    fn has_gaps_in_line(&self) -> bool {
        let gaps = |row: &Line| Vec::from_iter(row.cells.iter().map(|cell| cell.is_gap()));
        self.cells().any(Cell::is_gap) && self.rows.array_windows().all(|[a, b]| gaps(a) == gaps(b))
    }

    pub fn marks(&self) -> BTreeSet<char> {
        used_marks(self.rows.iter())
    }

    /// The table's size, if it is one rectangle of known cells. A grid may also have nulls.
    pub fn check(&self, marks: &Marks, is_grid: bool, max_area: u64) -> Result<Size, Invalid> {
        let refuse = |detail: String| Err(Invalid::new(detail));
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else {
            let title =
                self.titles.first().and_then(|line| Some((line.number, excerpt(line.other?))));
            let found = title
                .map_or(String::new(), |(number, word)| format!(" Line {number} has \"{word}\"."));
            return refuse(format!("There is no row of squares.{found} {KNOWN}"));
        };
        if let Some(Line { number, text, .. }) =
            self.titles.iter().find(|line| (first.number..last.number).contains(&line.number))
        {
            let text = excerpt(text.trim());
            return refuse(format!(
                "Line {number}, \"{text}\", is no row, but has rows on both sides. Send one board, without it. {KNOWN}"
            ));
        }
        for row in &self.rows {
            let unknown = |&cell: &Cell| match cell {
                Cell::Other => Some(format!("\"{}\"", excerpt(row.other.unwrap_or_default()))),
                Cell::Mark(mark) if !(marks.knows(mark) || is_grid && mark == NULL) => {
                    Some(show(mark))
                }
                _ => None,
            };
            let (number, count, width) = (row.number, row.cells.len(), first.cells.len());
            if let Some(cell) = row.cells.iter().find_map(unknown) {
                return refuse(format!(
                    "Line {number} has {cell}, which is no known mark. If it is a title, drop it. {KNOWN}"
                ));
            } else if count != width {
                return refuse(format!(
                    "Line {number} has {count} squares, but line {} has {width}. Fill out short rows with #, and put a space between numbers.",
                    first.number
                ));
            }
        }
        if self.has_gaps_in_line() && !marks.open(&self.marks()).is_empty() {
            return refuse(format!(
                "Line {} has an empty cell where every row has one, though open squares have a mark. Mark those too, or drop the spare separator.",
                first.number
            ));
        }
        let has_run = |row: &Line| {
            row.text
                .as_bytes()
                .array_windows()
                .any(|&[a, b, c]| a == b && b == c && b".#_-".contains(&a))
        };
        if first.cells.len() <= 2 && self.rows.iter().all(|row| row.is_spaced && has_run(row)) {
            return refuse(format!(
                "Line {} has marks that run together beside a label. Put spaces between them, or drop the labels.",
                first.number
            ));
        }
        let size = Size::new(first.cells.len() as i64, self.rows.len() as i64);
        size.check().and(size.at_most(max_area, Limit::Question)).map(|()| size)
    }
}

fn read_lines<'a>(
    lines: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Vec<Line<'a>>, Invalid> {
    if lines.clone().nth(MAX_LINES).is_some() {
        return Err(Invalid::past(
            Limit::Value,
            format!("A table may have {MAX_LINES} lines at most."),
        ));
    }
    Ok(lines.map(|(number, text)| Line::new(number, text)).collect())
}

fn used_marks<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> BTreeSet<char> {
    let mut used = BTreeSet::new();
    used.extend(
        lines
            .flat_map(|line| &line.cells)
            .filter_map(|&cell| if let Cell::Mark(mark) = cell { Some(mark) } else { None }),
    );
    used
}

/// The inner lists of a nested list, each numbered as if it were a line, if the text holds one.
fn nested(text: &str) -> Result<Option<Vec<(usize, &str)>>, Invalid> {
    const OPENING: [char; 3] = ['[', '(', '{'];
    // A list of lists may itself be in brackets, as in `array([[1, 2], [3, 4]])`.
    fn opens(text: &str) -> Option<&str> {
        text.trim_start().strip_prefix(OPENING)
    }
    let begin = |text: &str| {
        let is_outer =
            |&at: &usize| opens(&text[at + 1..]).is_some_and(|inner| opens(inner).is_none());
        text.match_indices(OPENING).map(|(at, _)| at).find(is_outer)
    };
    let Some(text) = begin(text).map(|at| &text[at..]) else { return Ok(None) };
    let (mut lists, mut depth, mut opened) = (Vec::new(), 0, 0);
    let several = || {
        Err(Invalid::new(
            "There are more lists in lists than one board or one tour has. Send just one.",
        ))
    };
    for (at, c) in text.char_indices() {
        match (c, depth) {
            ('[' | '(' | '{', 2) => return several(),
            ('[' | '(' | '{', _) => (depth, opened) = (depth + 1, at + 1),
            (']' | ')' | '}', 2) if lists.len() <= MAX_LINES => {
                lists.push((lists.len() + 1, &text[opened..at]));
                depth = 1;
            }
            (']' | ')' | '}', _) if begin(&text[at..]).is_some() => return several(),
            (']' | ')' | '}', _) => return Ok(Some(lists)),
            ('0'..='9', 1) => break,
            _ => {}
        }
    }
    Ok(None)
}
