//! A board drawn as text. Nothing in it shows which reading is right, so it is read by fixed rules.

mod checks;
mod plain;
mod row;
mod table;
mod write;

use std::str::FromStr;

pub use write::write_layout;

use super::cells::Cell;
use super::labels::counting;
use super::lines::without_colours;
use super::marks::HoleMarks;
use crate::board::{Board, Leaper, Piece, Sentence, Size, Square, Window, Wrap};
use crate::budget::Budget;
use crate::puzzle::{Clue, Invalid, MAX_SEARCH_AREA, Puzzle, PuzzleBuilder};

/// What the numbers of a layout are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Numbers {
    /// Clues: each is the step of its square.
    #[default]
    Steps,
    /// Waypoints in rising order, from the start to the end.
    Order,
}

/// What a layout does not say itself.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LayoutOptions {
    /// The piece's leaps; by default the knight's.
    pub leaps: Vec<[u32; 2]>,
    /// Which edges are joined.
    pub wrap: Wrap,
    /// Which marks are blocked squares.
    pub hole_marks: HoleMarks,
    /// What its numbers are.
    pub numbers: Numbers,
}

impl Default for LayoutOptions {
    fn default() -> Self {
        Self {
            leaps: Piece::Knight.leaps().into(),
            wrap: Wrap::default(),
            hole_marks: HoleMarks::default(),
            numbers: Numbers::default(),
        }
    }
}

impl LayoutOptions {
    /// Joins these edges.
    #[must_use]
    pub fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Takes these marks for blocked squares.
    #[must_use]
    pub fn hole_marks(self, hole_marks: HoleMarks) -> Self {
        Self { hole_marks, ..self }
    }

    /// Says what the layout's numbers are.
    #[must_use]
    pub fn numbers(self, numbers: Numbers) -> Self {
        Self { numbers, ..self }
    }

    /// Replaces the knight by a piece with these leaps.
    #[must_use]
    pub fn leaps(self, leaps: impl IntoIterator<Item = [u32; 2]>) -> Self {
        Self { leaps: leaps.into_iter().collect(), ..self }
    }

    /// Replaces the knight by another piece with a name.
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        self.leaps(piece.leaps().iter().copied())
    }
}

/// A knight's puzzle from a [layout](read_layout).
impl FromStr for Puzzle {
    type Err = Invalid;

    fn from_str(layout: &str) -> Result<Self, Invalid> {
        read_layout(layout, &LayoutOptions::default())?.build()
    }
}

/// Reads a board in which `.` is an open square, `#` a blocked one and a number a clue, or a table
/// as a spreadsheet or a program writes it.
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
        Layout::read(text, &options.hole_marks, MAX_SEARCH_AREA, &Budget::unlimited())?;
    let mut puzzle =
        PuzzleBuilder::new(layout.size).leaps(options.leaps.clone()).wrap(options.wrap);
    if options.numbers == Numbers::Steps {
        layout.drop_unwalkable_labels(&Leaper::checked(&puzzle.leaps, options.wrap)?, options.wrap);
    }
    // The labels may have made it smaller.
    puzzle.size = layout.size;
    layout.add_to(puzzle, options.numbers)
}

#[derive(Default)]
pub struct Layout {
    pub size: Size,
    pub blocked: Vec<Square>,
    /// Its numbers, row by row.
    pub clues: Vec<Clue>,
}

impl Layout {
    pub fn read(
        text: &str,
        marks: &HoleMarks,
        max_area: u64,
        budget: &Budget,
    ) -> Result<Self, Invalid> {
        let text = without_colours(text);
        if !marks.are_given()
            && let Some(layout) = plain::read(&text, max_area)
        {
            return Ok(layout);
        }
        budget.spend(text.len() / 8)?;
        let table = table::Table::find(&text, marks, max_area, budget)?;
        let size = checks::size(&table, marks, max_area)?;
        let open = checks::open_marks(&table, marks)?;
        let mut layout = Self { size, ..Self::default() };
        for (square, cell) in size.whole().squares().zip(table.cells()) {
            if let Some(step) = cell.step() {
                layout.clues.push(Clue { square, step: step.into() });
            } else if cell.is_mark() && !open.contains(&cell) {
                layout.blocked.push(square);
            }
        }
        Ok(layout)
    }

    /// Numbers that count along an edge are labels if the piece could not walk them: as clues, they
    /// would only "prove" that there is no tour.
    pub fn drop_unwalkable_labels(&mut self, piece: &Leaper, wrap: Wrap) {
        for _edge in 0..4 {
            let board = Board::new(self.size, piece.clone(), wrap);
            let Some(rest) = self.beside_labels(&board) else { break };
            let moved = |square: Square| Square::new(square.x - rest.x, square.y - rest.y);
            self.size = rest.size();
            for square in &mut self.blocked {
                *square = moved(*square);
            }
            self.clues.retain(|clue| rest.contains(clue.square));
            for clue in &mut self.clues {
                clue.square = moved(clue.square);
            }
        }
    }

    /// The rest of the board, if one of its edges is such labels.
    fn beside_labels(&self, board: &Board) -> Option<Window> {
        let whole @ Window { width, height, .. } = self.size.whole();
        let without_one_edge = [
            Window { x: 1, width: width - 1, ..whole },
            Window { width: width - 1, ..whole },
            Window { y: 1, height: height - 1, ..whole },
            Window { height: height - 1, ..whole },
        ];
        without_one_edge.into_iter().find(|rest| {
            let edge: Vec<_> =
                self.clues.iter().filter(|clue| !rest.contains(clue.square)).collect();
            let numbers: Vec<_> = edge.iter().map(|clue| Cell::Number(clue.step as u32)).collect();
            let is_whole_edge = edge.len() as u64 == self.size.area() - rest.size().area();
            rest.size().area() > 0
                && is_whole_edge
                && edge.len() >= 3
                && counting(&numbers).is_some()
                && !board.joins(edge[0].square, edge[1].square)
        })
    }

    /// Gives a puzzle these holes, and these numbers as clues or waypoints.
    pub fn add_to(
        self,
        mut puzzle: PuzzleBuilder,
        numbers: Numbers,
    ) -> Result<PuzzleBuilder, Invalid> {
        match numbers {
            Numbers::Steps => {
                checks::last_step(&self).map_err(|error| error.at("layout"))?;
                puzzle.clues.extend(self.clues);
            }
            Numbers::Order => {
                add_waypoints(self.clues, &mut puzzle).map_err(|error| error.at("numbers"))?;
            }
        }
        Ok(puzzle.blocked(self.blocked))
    }
}

fn add_waypoints(mut numbers: Vec<Clue>, puzzle: &mut PuzzleBuilder) -> Result<(), Invalid> {
    numbers.sort_by_key(|clue| clue.step);
    let [first, .., last] = numbers[..] else {
        return Err(Invalid::new("An order takes a layout with two numbers or more."));
    };
    if !puzzle.waypoints.is_empty() {
        return Err(Invalid::new("The layout's numbers are the waypoints. Leave out waypoints."));
    }
    if let Some([a, b]) = numbers.array_windows().find(|[a, b]| a.step == b.step) {
        let text =
            format!("Both @ and @ have the number {}. In an order, all must differ.", a.step);
        return Err(Invalid::new(Sentence::new(text, [a.square, b.square])));
    }
    for (name, given, clue) in [("start", &mut puzzle.start, first), ("end", &mut puzzle.end, last)]
    {
        if *given.get_or_insert(clue.square) != clue.square {
            let text = format!("The layout's numbers {name} on @. Leave out {name}.");
            return Err(Invalid::new(Sentence::new(text, [clue.square])));
        }
    }
    puzzle.waypoints = numbers.iter().map(|clue| clue.square).collect();
    Ok(())
}
