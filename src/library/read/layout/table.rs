//! A rectangle of cells, however it was cut, and what they mean.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::Layout;
use crate::library::board::{Size, Square};
use crate::library::puzzle::{Clue, Invalid, Limit, MAX_SMALL_AREA};
use crate::library::read::text::cells::Cell;
use crate::library::read::text::marks::{HoleMarks, Meaning, show, unknown_mark};

#[derive(Default)]
pub struct Table {
    pub size: Size,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// The line of each row, if they came from a text.
    pub lines: Vec<u32>,
    pub walls: Vec<[Square; 2]>,
}

impl Table {
    /// Gives each cell its meaning. Refuses unknown marks, and two different marks for an open square.
    pub fn into_layout(mut self, marks: &HoleMarks, max_area: u64) -> Result<Layout, Invalid> {
        self.size.check()?;
        self.size.at_most(max_area, Limit::Question)?;
        if let Some(index) = self.cells.iter().position(|&cell| !marks.knows(cell)) {
            let found = if self.cells[index] == Cell::Other {
                "a cell".into()
            } else {
                show(self.cells[index])
            };
            let line = self.name_row(self.size.square(index));
            return Err(unknown_mark(&format!("{line} has {found}, which is no known mark.")));
        }
        let is_map = self.is_map(marks)?;
        let mut open = open_marks(&self.cells, marks);
        // If empty cells are the open squares, `-1` is a hole.
        if !marks.are_given() && self.cells.iter().any(|cell| cell.is_gap()) {
            open.retain(|&mark| mark != Cell::Number(-1));
        }
        if let ([a, b, ..], false) = (&open[..], marks.are_given()) {
            return Err(Invalid::new(format!(
                "Both {} and {} could mark an open square.",
                show(*a),
                show(*b)
            ))
            .mended_by(
                &["hole_marks"],
                "Say which marks are blocked in hole_marks, or give it as [] if none is.",
            ));
        }
        let mut layout =
            Layout { size: self.size, walls: std::mem::take(&mut self.walls), ..Layout::default() };
        for (square, &cell) in self.size.whole().squares().zip(&self.cells) {
            match marks.meaning(cell) {
                Some(Meaning::Blocked) if !open.contains(&cell) => layout.blocked.push(square),
                Some(Meaning::Number(step)) if !is_map => {
                    layout.clues.push(Clue { square, step: step as u64 })
                }
                Some(Meaning::Start) => self.mark_once(&mut layout.start, square, "start")?,
                Some(Meaning::End) => self.mark_once(&mut layout.end, square, "end")?,
                _ => {}
            }
        }
        self.check_one_board(&layout.clues)?;
        Ok(layout)
    }

    /// Whether the table is a map of 0s and 1s, in which the number that is no hole is an open square.
    /// Refuses a map unless `marks` says which number is the hole.
    fn is_map(&self, marks: &HoleMarks) -> Result<bool, Invalid> {
        if !is_binary(self.cells.iter().copied()) {
            return Ok(false);
        }
        let is_named = marks.names(Cell::Number(0)) || marks.names(Cell::Number(1));
        if !is_named && self.cells.iter().filter(|&&cell| cell == Cell::Number(1)).count() > 1 {
            return Err(Invalid::new("This is a map of 0s and 1s.").mended_by(
                &["hole_marks"],
                "Say which of them is a blocked square in hole_marks.",
            ));
        }
        Ok(is_named)
    }

    /// Sets the start or the end, which `name` says. Refuses a second one.
    fn mark_once(
        &self,
        place: &mut Option<Square>,
        square: Square,
        name: &str,
    ) -> Result<(), Invalid> {
        match place.replace(square) {
            None => Ok(()),
            Some(first) => Err(self.twice(&format!("the {name}"), first, square)),
        }
    }

    /// Refuses a number that comes on two lines of a text, since there may be two boards.
    fn check_one_board(&self, clues: &[Clue]) -> Result<(), Invalid> {
        // A list of lists is surely one board. Clues past this limit are refused anyway.
        let most = if self.lines.is_empty() { 0 } else { MAX_SMALL_AREA as usize };
        let mut squares = FxHashMap::default();
        for &Clue { square, step } in clues.iter().take(most) {
            if let Some(first) = squares.insert(step, square).filter(|first| first.y != square.y) {
                return Err(self.twice(&format!("the number {step}"), first, square));
            }
        }
        Ok(())
    }

    /// Builds the refusal of `what`, which is on two squares.
    fn twice(&self, what: &str, first: Square, second: Square) -> Invalid {
        Invalid::new(format!(
            "{} has {what}, and {} has it again. Keep one. If these are two boards, such as a puzzle \
             and its solution, send only one.",
            self.name_row(first),
            self.name_row(second).to_lowercase()
        ))
    }

    fn name_row(&self, square: Square) -> String {
        match self.lines.get(square.y as usize) {
            Some(line) => format!("Line {line}"),
            None => format!("Row {}", square.y + 1),
        }
    }
}

pub fn is_binary(mut cells: impl Iterator<Item = Cell>) -> bool {
    cells.all(|cell| matches!(cell, Cell::Number(0 | 1)))
}

/// Returns the different marks among some cells that mean an open square. `-1` does if it is the only mark.
pub fn open_marks<'a>(cells: impl IntoIterator<Item = &'a Cell>, marks: &HoleMarks) -> Vec<Cell> {
    let is_square = |cell: &&Cell| {
        !cell.is_gap() && matches!(marks.meaning(**cell), Some(Meaning::Open | Meaning::Blocked))
    };
    // Collecting would first copy every cell.
    let mut used = BTreeSet::<Cell>::new();
    used.extend(cells.into_iter().filter(is_square));
    let is_only_minus_one = !marks.are_given() && used.iter().eq([&Cell::Number(-1)]);
    used.into_iter()
        .filter(|&mark| is_only_minus_one || marks.meaning(mark) == Some(Meaning::Open))
        .collect()
}

/// A layout that is a list of lists in JSON, while it is read. Each item is a cell, and none a label.
#[derive(Default)]
pub struct ListedCells(Table);

impl ListedCells {
    pub fn push(&mut self, text: &str, max_area: u64) -> Result<(), Invalid> {
        if self.0.cells.len() as u64 == max_area.max(crate::library::read::text::MIN_ROOM) {
            return Err(super::rows::too_many_cells());
        }
        let text = text.trim();
        self.0.cells.push(if text.is_empty() { Cell::Empty } else { Cell::of(text) });
        Ok(())
    }

    pub fn end_row(&mut self) -> Result<(), Invalid> {
        let Table { size, cells, .. } = &mut self.0;
        let width = cells.len() as i64 - size.area() as i64;
        if width == 0 || (size.height > 0 && width != size.width) {
            let detail = format!(
                "This row has {width} squares, but the first has {}. Fill out short rows with #.",
                size.width
            );
            return Err(Invalid::new(detail));
        }
        *size = Size::new(width, size.height + 1);
        Ok(())
    }

    pub fn into_layout(self, marks: &HoleMarks, max_area: u64) -> Result<Layout, Invalid> {
        self.0.into_layout(marks, max_area)
    }
}
