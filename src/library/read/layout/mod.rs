//! Reads a board that is drawn as text. Nothing in it shows which reading is right, so the rules are fixed.
//!
//! The first of three readers that applies is used: `plain` for only `.`, `#` and clues, `frame` for a board
//! with walls or tall cells, and `loose` for the rest. The last two make a `table` of cells, and check that
//! no line that they `skipped` holds a row.
//!
//! | Term | Meaning | Sample |
//! |---|---|---|
//! | mark | a cell that holds no step | `.`, `#`, `S` |
//! | loose rows | rows that are cut into cells at their separators, not by position in a frame | `1, ., #` |
//! | compact row | a row whose marks run together | `1..#` |
//! | gap | nothing between two separators | the middle of `1,,2` |
//! | spare gap | a gap that is only an extra separator, and no square | the end of `1,.,.,` |
//! | title | a line with a word | `Level 3` |
//! | labels | the numbers or letters of the rows or columns | `a b c` |
//! | ruled line | a line drawn between rows or around them | `+---+---+` |
//! | bar | a character of a vertical line | `│` |
//! | post | a character where lines meet | `+` |
//! | stroke | what is drawn between two cells | `---` |
//! | ruling | strokes that run right across a table, and so are no walls | the lines of a sudoku |
//! | map | a board of only 0s and 1s | `0110` |

mod edges;
mod frame;
mod loose;
mod options;
mod plain;
mod row;
mod rows;
mod skipped;
mod strokes;
mod table;
mod write;

use std::str::FromStr;

pub use options::{LayoutOptions, Numbers};
use skipped::Rowlike;
pub use table::ListedCells;
pub use write::write_layout;

use super::text::lines::without_colours;
use super::text::marks::HoleMarks;
use crate::library::board::{Board, Leaper, Sentence, Size, Square};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Clue, Invalid, MAX_SEARCH_AREA, Puzzle, PuzzleBuilder};

/// A knight's puzzle from a [layout](read_layout).
impl FromStr for Puzzle {
    type Err = Invalid;

    fn from_str(layout: &str) -> Result<Self, Invalid> {
        read_layout(layout, &LayoutOptions::default())?.build()
    }
}

/// Reads a board in which `.` is an open square, `#` a blocked one and a number a clue, or a table
/// as a spreadsheet or a program writes it. `S` and `E` are the start and the end, and in a frame a
/// stroke between two cells is a wall.
///
/// ```
/// use knight_tour::{LayoutOptions, Square, read_layout};
///
/// let puzzle = read_layout("1 . .\n. # .\n. . .", &LayoutOptions::default())?.build()?;
/// assert_eq!((puzzle.length(), puzzle.first()), (8, Some(Square::new(0, 0))));
/// # Ok::<(), knight_tour::Invalid>(())
/// ```
///
/// # Errors
/// If the text is no board, or is ambiguous.
pub fn read_layout(text: &str, options: &LayoutOptions) -> Result<PuzzleBuilder, Invalid> {
    let mut layout =
        match Layout::read(text, &options.hole_marks, MAX_SEARCH_AREA, &Budget::unlimited()) {
            Ok(layout) => layout,
            Err(Error::Invalid(invalid)) => return Err(invalid),
            Err(_) => unreachable!("a reader with no time limit can only refuse its text"),
        };
    let mut puzzle =
        PuzzleBuilder::new(layout.size).leaps(options.leaps.clone()).wrap(options.wrap);
    if options.numbers == Numbers::Steps {
        layout.drop_unwalkable_labels(&Leaper::checked(&puzzle.leaps, options.wrap)?, options.wrap);
    }
    // The labels may have made it smaller.
    puzzle.size = layout.size;
    layout.add_to(puzzle, options.numbers)
}

/// What a layout shows, before it is made a puzzle.
#[derive(Default)]
pub struct Layout {
    pub size: Size,
    pub blocked: Vec<Square>,
    /// Its numbers, row by row.
    pub clues: Vec<Clue>,
    pub start: Option<Square>,
    pub end: Option<Square>,
    /// The walls as they were drawn, even where the piece has no such move.
    pub walls: Vec<[Square; 2]>,
    /// Whether a row or a column at its edge may still be labels. A frame or a list of lists rules that
    /// out.
    may_have_labels: bool,
}

impl Layout {
    /// Reads a layout with the first reader that applies to it.
    pub fn read(
        text: &str,
        marks: &HoleMarks,
        max_area: u64,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let text = without_colours(text);
        if !marks.are_given()
            && let Some(layout) = plain::read(&text, max_area)
        {
            return Ok(layout);
        }
        budget.spend(text.len() / 8)?;
        let Some((table, outside)) = frame::read(&text) else {
            return loose::read(&text, marks, max_area, budget);
        };
        Rowlike { size: table.size, is_compact: false, has_empty_cells: false, marks }
            .check_skipped(outside)?;
        Ok(table.into_layout(marks, max_area)?)
    }

    /// Adds the layout's holes, walls, start and end to a puzzle, and its numbers as clues or waypoints.
    pub fn add_to(
        self,
        mut puzzle: PuzzleBuilder,
        numbers: Numbers,
    ) -> Result<PuzzleBuilder, Invalid> {
        let (field, ends) = match numbers {
            Numbers::Steps => {
                self.check_last_step().map_err(|error| error.at("layout"))?;
                puzzle.clues.extend(&self.clues);
                ("layout", [self.start, self.end])
            }
            Numbers::Order => {
                puzzle.waypoints = self.waypoints(&puzzle).map_err(|error| error.at("numbers"))?;
                ("numbers", [puzzle.waypoints.first().copied(), puzzle.waypoints.last().copied()])
            }
        };
        for ((name, given), drawn) in
            [("start", &mut puzzle.start), ("end", &mut puzzle.end)].into_iter().zip(ends)
        {
            if let Some(square) = drawn.filter(|&square| *given.get_or_insert(square) != square) {
                let text = format!("The layout has its {name} on @. Leave out {name}.");
                return Err(Invalid::new(Sentence::new(text, [square])).at(field));
            }
        }
        let board =
            Board::new(self.size, Leaper::checked(&puzzle.leaps, puzzle.wrap)?, puzzle.wrap);
        let walls = self.walls.into_iter().filter(|&[a, b]| board.joins(a, b));
        Ok(puzzle.blocked(self.blocked).walls(walls))
    }

    /// Refuses a clue past the last step if there are both open and blocked marks, since they may have been
    /// meant the other way round.
    fn check_last_step(&self) -> Result<(), Invalid> {
        let length = self.size.area() - self.blocked.len() as u64;
        let has_both_marks = !self.blocked.is_empty() && length > self.clues.len() as u64;
        match self.clues.iter().find(|clue| clue.step > length) {
            Some(clue) if has_both_marks => {
                let text = format!("@ can't be step {}: the steps are 1 to {length}.", clue.step);
                Err(Invalid::new(Sentence::new(text, [clue.square])).mended_by(
                    &["hole_marks"],
                    "If the marks mean the opposite, say which are blocked in hole_marks.",
                ))
            }
            _ => Ok(()),
        }
    }

    /// Returns the start, the numbered squares in rising order, and the end.
    fn waypoints(&self, puzzle: &PuzzleBuilder) -> Result<Vec<Square>, Invalid> {
        let mut numbers = self.clues.clone();
        numbers.sort_by_key(|clue| clue.step);
        let squares = numbers.iter().map(|clue| clue.square);
        let waypoints: Vec<_> = self.start.into_iter().chain(squares).chain(self.end).collect();
        if waypoints.len() < 2 {
            return Err(Invalid::new("An order takes a layout with two numbers or more."));
        }
        if !puzzle.waypoints.is_empty() {
            return Err(Invalid::new(
                "The layout's numbers are the waypoints. Leave out waypoints.",
            ));
        }
        if let Some([a, b]) = numbers.array_windows().find(|[a, b]| a.step == b.step) {
            let text =
                format!("Both @ and @ have the number {}. In an order, all must differ.", a.step);
            return Err(Invalid::new(Sentence::new(text, [a.square, b.square])));
        }
        Ok(waypoints)
    }
}
