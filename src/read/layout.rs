//! A board drawn as text.

use crate::board::{Size, Square};
use crate::puzzle::{Clue, Invalid, Limit};

/// What a drawing says: `.` is an open square, `#` a blocked one and a number a clue.
#[derive(Clone, Debug)]
pub struct Layout {
    pub size: Size,
    pub blocked: Vec<Square>,
    pub clues: Vec<Clue>,
}

impl Layout {
    /// Reads a drawing, but no more than `max_marks` blocked squares and clues.
    pub fn parse(text: &str, max_marks: u64) -> Result<Self, Invalid> {
        let mut layout = Self { size: Size::new(0, 0), blocked: Vec::new(), clues: Vec::new() };
        for line in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']) {
            let (width, size) = (layout.read_row(line, max_marks)?, layout.size);
            if width == 0 {
                continue;
            }
            if size.height > 0 && width != size.width {
                return Err(Invalid::new(format!(
                    "Row {} has {width} squares, but the rows above it have {}. \
                     Fill out short rows with #, and put a space between numbers.",
                    size.height + 1,
                    size.width
                )));
            }
            layout.size = Size::new(width, size.height + 1);
        }
        if layout.size.height == 0 {
            return Err(Invalid::new(format!("The layout has no squares. {ALLOWED}")));
        }
        Ok(layout)
    }

    /// Adds a line's marks, and says how many squares it has.
    fn read_row(&mut self, line: &str, max_marks: u64) -> Result<i64, Invalid> {
        let mut square = Square::new(0, self.size.height);
        let mut chars = line.chars().zip(1..).peekable();
        while let Some((c, column)) = chars.next() {
            match c {
                '.' => {}
                '#' => self.blocked.push(square),
                '0'..='9' => {
                    let mut step = u64::from(c) - u64::from('0');
                    while let Some(digit) = chars.peek().and_then(|(c, _)| c.to_digit(10)) {
                        step = step.saturating_mul(10).saturating_add(digit.into());
                        chars.next();
                    }
                    self.clues.push(Clue { square, step });
                }
                ',' | '\u{feff}' | '\u{200b}' => continue,
                _ if c.is_whitespace() => continue,
                _ => {
                    let row = square.y + 1;
                    let place = format!("Row {row}, column {column} (both from 1)");
                    return Err(Invalid::new(format!("{place} has {c:?}. {ALLOWED}")));
                }
            }
            square.x += 1;
            if (self.blocked.len() + self.clues.len()) as u64 > max_marks {
                let detail = format!("A layout may have {max_marks} squares. Draw a smaller one.");
                return Err(Invalid::past(Limit::Value, detail));
            }
        }
        Ok(square.x)
    }
}

const ALLOWED: &str = "Write . for an open square, # for a blocked one and digits for a clue; \
                       spaces, tabs and commas only separate them.";
