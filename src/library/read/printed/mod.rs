//! Finds the tours in what a program printed, by evidence.
//!
//! A tour is its own evidence. In the right reading nearly every move is legal, even in a wrong
//! tour, and in any other reading hardly any is. The steps are:
//!
//! 1. Cut the text into lines (`line`).
//! 2. Group the lines that look alike (`blocks`), and read each group as a grid (`as_grid`) and as a list
//!    (`as_list`). Keep the readings with the most legal moves (`choice`).
//! 3. Judge or refuse the lines that are left, unless they are harmless (`leftovers`).
//! 4. Drop second showings of one tour (`repeats`), and put each tour on its puzzle (`attempt`).
//!
//! | Term | Meaning | Sample |
//! |---|---|---|
//! | grid | a tour as a board, with a step number in each cell | `1 4 7 10` above `12 9 2 5` |
//! | list | a tour as its squares in order | `a1 b3 c5` |
//! | item | a square of a list, as printed | `(1, 2)`, which may be x and y or row and column |
//! | explicit square | one whose syntax shows that it is a square | `b3`, `(1, 2)`, `1,2` |
//! | bare numbers | numbers with no such syntax | `0 0 1 2`, `0 7 14` |
//! | garbled value | what is printed for a value that is missing | `None`, `nan`, `?` |
//! | mark | a cell that holds no step | `.`, `#`, `-1` |
//! | gap | nothing between two separators | the middle of `1,,2` |
//! | spare | only punctuation, and no cell | the last comma of `1, 2, 3,`, in some texts |
//! | ruled line | a line drawn between rows | `+---+---+` |
//! | prompt | text that ends in `:`, `?` or `=` | `Size?` |
//! | body | a line without its label or remark | `a1 b3` in `Path: a1 b3 done` |
//! | block | consecutive lines that look alike | `Jump to a1` above `Jump to b3` |
//! | reading | some lines taken as one grid or list | `0 0 1 2` as two pairs, or as four indices |

mod as_grid;
mod as_list;
mod attempt;
mod blocks;
mod choice;
mod forms;
mod known;
mod leftovers;
mod line;
mod list;
mod reading;
mod repeats;
mod row;
mod tokens;
mod values;
mod words;

pub use attempt::{Attempt, Notation, ReadAs};
pub use known::{Known, TextOptions};
use reading::{Reading, Written};
use tokens::Tokenizer;

use super::text::cells::has_digit;
use super::text::grid::Holes;
use super::text::lines::{all_lines, offset, without_colours};
use super::text::name_lines;
use crate::library::board::{Leaper, Piece, Size, Square, Wrap};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Invalid, Limit, MAX_SEARCH_AREA, Puzzle, PuzzleBuilder};

/// The most tours in one text. Each stage of a tour that is printed as it grows counts as one.
const MAX_TOURS: usize = 50_000;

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
/// If the text has no tour, more than was allowed, a grid of another size, or a line that could be a
/// step but can't be read.
pub fn read_tours(
    text: &str,
    puzzle: Option<&Puzzle>,
    options: &TextOptions,
    budget: &Budget,
) -> Result<Vec<Attempt>, Error> {
    let knights = Known {
        options: options.clone(),
        piece: Leaper::new(&Piece::Knight.signed_leaps()),
        wrap: Wrap::default(),
        width: None,
        height: None,
        holes: if puzzle.is_some() { Holes::Listed } else { Holes::FromGrid },
        has_holes: false,
        max_area: MAX_SEARCH_AREA,
    };
    let known = match puzzle.map(|puzzle| &puzzle.board) {
        Some(board) => Known {
            piece: board.leaper().clone(),
            wrap: board.wrap(),
            ..knights.with_size(board.size)
        },
        None => knights,
    };
    let mut make_puzzle = |size: Size, holes: &[Square]| match puzzle {
        None => Ok(PuzzleBuilder::new(size).blocked(holes.iter().copied()).build()?),
        Some(puzzle) if puzzle.size() == size => Ok(puzzle.clone()),
        Some(puzzle) => {
            let detail = format!("The grid is {size}, but the puzzle is {}.", puzzle.size());
            Err(Invalid::new(detail).into())
        }
    };
    let output = Output::read(text, known, budget)?;
    (0..output.count()).map(|tour| output.attempt(tour, &mut make_puzzle, budget)).collect()
}

/// The tours of a text, before they are matched with a puzzle. There is at least one.
pub struct Output {
    tours: Vec<Found>,
    /// The lines that hold a number or a square.
    numbered_lines: Vec<u32>,
    known: Known,
}

/// One tour of a text.
struct Found {
    written: Written,
    /// The numbers of its first and its last line.
    lines: [u32; 2],
    /// The board of the longest tour, if this one has too few legal moves to show its own.
    size: Option<Size>,
}

impl Output {
    /// Finds the tours in a text. A refusal names the field `text`, `lines` or `count_from`.
    pub fn read(text: &str, known: Known, budget: &Budget) -> Result<Self, Error> {
        if known.options.count_from.is_some_and(|from| from > 1) {
            return Err(Invalid::new("Numbers count from 0 or from 1.").at("count_from").into());
        }
        budget.spend(text.len() / 8)?;
        let text = without_colours(text);
        let [first, last] = known.options.lines.unwrap_or([1, u32::MAX]);
        let text = match known.options.lines {
            Some(_) => chosen_lines(&text, first, last).map_err(|error| error.at("lines"))?,
            None => &text,
        };
        let reader = Reader { tokenizer: Tokenizer::new(text, known.width), known: &known, budget };
        let tours = reader.tours(text, first).map_err(|error| error.at("text"))?;
        let numbered = all_lines(text).filter(|(_, line)| has_digit(line));
        let numbered_lines = numbered.map(|(count, _)| first + count - 1).collect();
        Ok(Self { tours, numbered_lines, known })
    }

    pub fn count(&self) -> usize {
        self.tours.len()
    }
}

/// What every step of the reading needs.
#[derive(Clone, Copy)]
struct Reader<'k> {
    tokenizer: Tokenizer,
    known: &'k Known,
    budget: &'k Budget,
}

impl Reader<'_> {
    /// Finds the tours of a text that begins on line `first`, in the order in which they are printed.
    fn tours(&self, text: &str, first: u32) -> Result<Vec<Found>, Error> {
        let lines = self.cut_into_lines(text, first)?;
        let mut tours = self.choose(&lines)?;
        let longest =
            tours.iter().max_by_key(|tour| tour.squares).filter(|tour| tour.is_convincing());
        let size = longest.map(|tour| tour.board(self.known));
        tours.extend(self.account_for(&lines, &tours)?);
        check_count(tours.len())?;
        tours.sort_by_key(|tour| tour.lines[0].place);
        let tours = repeats::without_repeats(tours, self.known, self.budget)?;
        if tours.len() > 1 && !self.known.options.many {
            return Err(more_than_one(&tours).into());
        }
        let found = |tour: Reading| Found {
            lines: tour.span(),
            size: size.filter(|_| !tour.is_convincing()),
            written: tour.written,
        };
        Ok(tours.into_iter().map(found).collect())
    }
}

/// Returns lines `first` to `last` of a text, or as many of them as it has.
fn chosen_lines(text: &str, first: u32, last: u32) -> Result<&str, Invalid> {
    if !(1..=last).contains(&first) {
        return Err(Invalid::new(
            "Give the first and the last line, counted from 1, such as 3 and 10.",
        ));
    }
    let mut chosen =
        all_lines(text).skip(first as usize - 1).take_while(|&(number, _)| number <= last);
    let Some((_, begin)) = chosen.next() else {
        return Err(Invalid::new(format!("The text ends before line {first}.")));
    };
    let end = chosen.last().map_or(begin, |(_, line)| line);
    Ok(&text[offset(text, begin)..offset(text, end) + end.len()])
}

/// Builds the refusal of a text that has several tours where one was expected.
fn more_than_one(tours: &[Reading]) -> Invalid {
    const LISTED: usize = 3;
    let spans =
        |tours: &[Reading]| Vec::from_iter(tours.iter().map(|tour| name_lines(tour.span())));
    let (earlier, last) = tours.split_at(tours.len() - 1);
    let more = if earlier.len() > LISTED { ", …," } else { "" };
    Invalid::new(format!(
        "There is more than one tour: {} in all, on {}{more} and {}.",
        tours.len(),
        spans(&earlier[..earlier.len().min(LISTED)]).join(", "),
        spans(last).concat()
    ))
    .mended_by(&["lines", "many"], "Pick one with lines, or have them all judged with many.")
}

fn check_count(tours: usize) -> Result<(), Invalid> {
    if tours <= MAX_TOURS {
        return Ok(());
    }
    let detail = format!("A text may have {MAX_TOURS} tours at most. Send it in parts.");
    Err(Invalid::past(Limit::Value, detail))
}
