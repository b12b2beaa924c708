//! Finds the tours in what a program printed, by evidence.
//!
//! A tour is its own evidence. In the right reading nearly every move is legal, even in a wrong
//! tour, and in any other reading hardly any is. So the text is cut into `tokens` and `line`s, like
//! lines make a block, each block is tried `as_grid` and `as_list`, and the `reading` with the most
//! legal moves is the `choice`.
//!
//! Evidence could also explain a fault away, since a tour has fewer wrong moves without its wrong
//! square. So no reading may leave out a square of its block.
//!
//! | Word | Means |
//! |---|---|
//! | block | lines in a row that have the same words, or as many cells |
//! | label | words or a prompt before the squares on a line, as in `Path: a1 b3` |
//! | item | a square as it was printed, before it is known how it counts |
//! | bare | numbers that no letters or brackets mark as a square |
//! | record | the numbers that come with one square or move, such as its step, x and y |
//! | form | which numbers of a record are the square |
//! | placing | a notation, a first number and a board, which make squares of items |
//! | rounds | several tours that follow each other with nothing between them |

mod as_grid;
mod as_list;
mod attempt;
mod choice;
mod forms;
mod grid_blocks;
mod line;
mod list;
mod list_blocks;
mod neighbours;
mod ragged;
mod reading;
mod repeats;
mod row;
mod tokens;
mod values;

use std::cell::RefCell;

pub use attempt::{Attempt, Notation, ReadAs};
use line::{Holds, Line};
use reading::Reading;
use tokens::Tokenizer;
use values::Values;

use super::MIN_ROOM;
use super::lines::{lines, without_colours};
use super::marks::HoleMarks;
use crate::board::{Board, Leaper, Piece, Size, Square, Wrap};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Invalid, Limit, MAX_SEARCH_AREA, Puzzle, PuzzleBuilder};
use crate::questions::Error;

/// The most tours in one text, those that only show another growing included.
const MAX_TOURS: usize = 50_000;

/// What a program's output does not say itself.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct TextOptions {
    /// How the tour is written. By default the evidence decides.
    pub notation: Option<Notation>,
    /// Where its numbers begin: 0 or 1. By default the evidence decides.
    pub count_from: Option<u8>,
    /// Which marks of a grid are blocked squares, besides `#`.
    pub hole_marks: HoleMarks,
    /// Whether there may be more than one tour.
    pub many: bool,
}

impl TextOptions {
    /// Reads the tour in this notation only.
    #[must_use]
    pub fn notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    /// Counts from this number: 0 or 1.
    #[must_use]
    pub fn count_from(self, count_from: u8) -> Self {
        Self { count_from: Some(count_from), ..self }
    }

    /// Takes these marks of a grid for blocked squares.
    #[must_use]
    pub fn hole_marks(self, hole_marks: HoleMarks) -> Self {
        Self { hole_marks, ..self }
    }

    /// Says whether there may be more than one tour.
    #[must_use]
    pub fn many(self, many: bool) -> Self {
        Self { many, ..self }
    }
}

/// Finds the tour in what a program printed, or with [`many`](TextOptions::many) all of them.
///
/// Without a `puzzle`, the piece is a knight, and the text gives the board's size and its holes.
///
/// ```
/// use knight_tour::{Budget, TextOptions, read_tours};
///
/// let printed = "Size? 4 3\n 1  4  7 10\n12  9  2  5\n 3  6 11  8\nDone in 3 ms";
/// let tours = read_tours(printed, None, &TextOptions::default(), &Budget::unlimited())?;
/// assert!(tours[0].verify().is_ok());
/// assert_eq!(tours[0].read_as().lines, [2, 4]);
/// # Ok::<(), knight_tour::Error>(())
/// ```
///
/// # Errors
/// If there is no tour in the text, or more than was allowed, or a grid of another size.
pub fn read_tours(
    text: &str,
    puzzle: Option<&Puzzle>,
    options: &TextOptions,
    budget: &Budget,
) -> Result<Vec<Attempt>, Error> {
    let knights = Setting {
        options: options.clone(),
        piece: Leaper::new(&Piece::Knight.signed_leaps()),
        wrap: Wrap::default(),
        width: None,
        height: None,
        knows_holes: puzzle.is_some(),
        has_holes: false,
        max_area: MAX_SEARCH_AREA,
    };
    let setting = match puzzle.map(|puzzle| &puzzle.board) {
        Some(board) => Setting {
            piece: board.leaper().clone(),
            wrap: board.wrap(),
            ..knights.with_size(board.size)
        },
        None => knights,
    };
    let mut make_puzzle = |size: Size, holes: &[Square]| match puzzle {
        None => PuzzleBuilder::new(size).blocked(holes.iter().copied()).build(),
        Some(puzzle) if puzzle.size() == size => Ok(puzzle.clone()),
        Some(puzzle) => {
            let detail = format!("The grid is {size}, but the puzzle is {}.", puzzle.size());
            Err(Invalid::new(detail))
        }
    };
    let output = Output::read(text, setting, budget)?;
    (0..output.count()).map(|tour| Ok(output.attempt(tour, &mut make_puzzle, budget)?)).collect()
}

/// What is known before the text is read.
#[derive(Clone)]
pub struct Setting {
    pub options: TextOptions,
    pub piece: Leaper,
    pub wrap: Wrap,
    /// Each from 1 to the longest side, if it is known.
    pub width: Option<i64>,
    pub height: Option<i64>,
    /// Whether the puzzle says which squares are holes, so that a grid's `#` is only unvisited.
    pub knows_holes: bool,
    /// Whether it may have any, so that one square may well stick out from the others.
    pub has_holes: bool,
    pub max_area: u64,
}

impl Setting {
    fn size(&self) -> Option<Size> {
        Some(Size::new(self.width?, self.height?))
    }

    fn with_size(&self, size: Size) -> Self {
        Self { width: Some(size.width), height: Some(size.height), ..self.clone() }
    }

    /// A board without holes or walls: a move into one is a fault, but no sign of a misreading.
    fn board(&self, size: Size) -> Board {
        Board::new(size, self.piece.clone(), self.wrap)
    }
}

/// The tours of a text, which are still to be laid on a puzzle. There is at least one.
pub struct Output {
    tours: Vec<Reading>,
    /// The lines that hold a number or a square.
    numbered_lines: Vec<u32>,
    setting: Setting,
}

impl Output {
    pub fn read(text: &str, setting: Setting, budget: &Budget) -> Result<Self, Invalid> {
        if setting.options.count_from.is_some_and(|from| from > 1) {
            return Err(Invalid::new("Numbers count from 0 or from 1."));
        }
        budget.spend(text.len() / 8)?;
        let text = without_colours(text);
        let tokenizer = Tokenizer::new(&text, setting.width);
        let scratch = RefCell::default();
        let reader =
            Reader { text: &text, tokenizer, setting: &setting, budget, scratch: &scratch };
        let tours = reader.choose(reader.lines()?)?;
        budget.spend(tours.iter().map(|tour| tour.squares).sum())?;
        let tours = repeats::without_repeats(tours, &setting);
        if let [first, second, ..] = &tours[..]
            && !setting.options.many
        {
            let detail = format!(
                "There is more than one tour: {} in all, the first two from lines {} and {}. Send \
                 one, or have them all judged with many.",
                tours.len(),
                first.lines[0],
                second.lines[0]
            );
            return Err(Invalid::new(detail));
        }
        let numbered = lines(&text).filter(|(_, line)| line.contains(|c: char| c.is_ascii_digit()));
        let numbered_lines = numbered.map(|(number, _)| number as u32).collect();
        Ok(Self { tours, numbered_lines, setting })
    }

    pub fn count(&self) -> usize {
        self.tours.len()
    }
}

/// What every step of the reading needs.
#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    tokenizer: Tokenizer,
    setting: &'a Setting,
    budget: &'a Budget,
    scratch: &'a RefCell<Values>,
}

impl<'a> Reader<'a> {
    /// The lines that hold a number or could be a row.
    fn lines(&self) -> Result<Vec<Line<'a>>, Invalid> {
        // Room for the largest tour, with a line, a step and two numbers for each square.
        let squares = self.setting.max_area.max(MIN_ROOM) as usize;
        let max_lines = squares + squares / 8;
        let max_numbers = 3 * squares;
        let mut kept = Vec::with_capacity(lines(self.text).take(max_lines).count());
        let mut numbers = 0;
        for (number, text) in lines(self.text) {
            let line = self.line(number as u32, text)?;
            numbers += self.scratch.borrow().numbers.len();
            if line.holds == Holds::Marks && line.width.with_gaps == 0 {
                continue;
            }
            if kept.len() == max_lines || numbers > max_numbers {
                let detail =
                    format!("A text may have {max_numbers} numbers at most, on {max_lines} lines.");
                return Err(Invalid::past(Limit::Value, detail));
            }
            kept.push(line);
        }
        self.scratch.take();
        Ok(kept)
    }

    fn line<'t>(&self, number: u32, text: &'t str) -> Result<Line<'t>, GaveUp> {
        self.budget.spend(1 + text.len())?;
        let marks = &self.setting.options.hole_marks;
        Ok(Line::new(number, text, self.tokenizer, marks, &mut self.scratch.borrow_mut()))
    }
}

fn check_count(tours: usize) -> Result<(), Invalid> {
    if tours <= MAX_TOURS {
        return Ok(());
    }
    let detail = format!("A text may have {MAX_TOURS} tours at most. Send it in parts.");
    Err(Invalid::past(Limit::Value, detail))
}
