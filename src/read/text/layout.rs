//! A board drawn as text.

use super::cells::{Cell, Line};
use super::marks::{Marks, show};
use super::table::Table;
use crate::board::{Size, Square};
use crate::puzzle::{Clue, Invalid};

#[derive(Default)]
pub struct Layout {
    pub size: Size,
    pub blocked: Vec<Square>,
    pub clues: Vec<Clue>,
}

impl Layout {
    pub fn read(text: &str, marks: &Marks, max_area: u64) -> Result<Self, Invalid> {
        let has_gap =
            |(number, line)| Line::new(number, line).cells.iter().any(|cell| cell.is_gap());
        let has_empty_cells = || !text.contains('.') && super::lines(text).any(has_gap);
        match Self::plain(text, max_area).filter(|_| !marks.are_given() && !has_empty_cells()) {
            Some(layout) => Ok(layout),
            None => Self::of_table(&Table::find(text, marks)?, marks, max_area),
        }
    }

    /// The service's own syntax, in which each `.` and `#` is a square, with separators or without.
    /// It keeps nothing for an open square, so a plain rectangle may be larger than `max_marks`.
    fn plain(text: &str, max_marks: u64) -> Option<Self> {
        let mut layout = Self::default();
        for (_, line) in super::lines(text) {
            let (mut square, mut rest) = (Square::new(0, layout.size.height), line);
            while let Some(first) = rest.chars().next() {
                let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
                let token;
                (token, rest) = rest.split_at(digits.max(first.len_utf8()));
                match first {
                    '.' => {}
                    '#' => layout.blocked.push(square),
                    '0'..='9' => layout
                        .clues
                        .push(Clue { square, step: token.parse().ok().filter(|&step| step > 0)? }),
                    _ if first.is_whitespace() || ",\u{feff}\u{200b}".contains(first) => continue,
                    _ => return None,
                }
                square.x += 1;
                ((layout.blocked.len() + layout.clues.len()) as u64 <= max_marks).then_some(())?;
            }
            if square.x > 0 {
                (square.y == 0 || square.x == layout.size.width).then_some(())?;
                layout.size = Size::new(square.x, square.y + 1);
            }
        }
        (layout.size.height > 0).then_some(layout)
    }

    fn of_table(table: &Table, marks: &Marks, max_area: u64) -> Result<Self, Invalid> {
        let size = table.check(marks, false, max_area)?;
        let open = marks.open(&table.marks());
        if let [a, b, ..] = open[..]
            && !marks.are_given()
        {
            let (a, b) = (show(a), show(b));
            return Err(Invalid::new(format!(
                "Both {a} and {b} could mark an open square. Say which marks are blocked in hole_marks, or give it as [] if none is."
            )));
        }
        let stated: Vec<_> = table.strays.iter().flat_map(Line::numbers).map(i64::from).collect();
        let is_stated =
            |sides: [i64; 2]| stated == sides || stated == sides[..1] && sides[0] == sides[1];
        let last_row = table.rows[table.rows.len() - 1].number;
        let fits = is_stated([size.width, size.height]) || is_stated([size.height, size.width]);
        if let Some(Line { number, .. }) =
            table.strays.iter().find(|line| !fits || line.number > last_row)
        {
            return Err(Invalid::new(format!(
                "Line {number} is no row of this {size} board, and does not give its size. Fill out a short row with #, or drop the line."
            )));
        }
        let mut layout = Self { size, ..Self::default() };
        for (square, cell) in size.whole().squares().zip(table.cells()) {
            match cell {
                Cell::Number(step) => layout.clues.push(Clue { square, step: step.into() }),
                Cell::Mark(mark) if !open.contains(&mark) => layout.blocked.push(square),
                _ => {}
            }
        }
        Ok(layout)
    }
}
