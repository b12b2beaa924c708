//! Runs a textbook program (backtracking, Warnsdorff's rule or both), from one start or from each.
//!
//! A *placement* puts the piece on a square, and is reported as an *event*. A *page* is the range of
//! events that the caller asks for.

use serde::Serialize;

use super::{Error, move_order};
use crate::library::board::{Delta, Square};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::{Ending, Program, Starts, TextbookRun, Trace};

/// The most events that one trace may return.
const MAX_EVENTS: u64 = 1_000_000;

/// What to run, and what to report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TraceOptions {
    /// The textbook program to run.
    pub program: Program,
    /// All the piece's moves, in the order to try them. By default `[dx,dy]` descending.
    pub move_order: Option<Vec<Delta>>,
    /// How often the program may put the piece on a square before it is stopped: 10,000,000 by default.
    pub max_placements: u64,
    /// How many events to skip before those that are returned. Each placement of the piece is one event.
    pub offset: u64,
    /// The most events to return: 1,000 by default, and 1,000,000 at most.
    pub limit: u64,
}

impl Default for TraceOptions {
    fn default() -> Self {
        Self {
            program: Program::default(),
            move_order: None,
            max_placements: 10_000_000,
            offset: 0,
            limit: 1000,
        }
    }
}

impl TraceOptions {
    /// Runs this program.
    #[must_use]
    pub fn program(self, program: Program) -> Self {
        Self { program, ..self }
    }

    /// Tries the piece's moves in this order.
    #[must_use]
    pub fn move_order(self, move_order: impl IntoIterator<Item = Delta>) -> Self {
        Self { move_order: Some(move_order.into_iter().collect()), ..self }
    }

    /// Stops the program once it has put the piece on a square `max_placements` times.
    #[must_use]
    pub fn max_placements(self, max_placements: u64) -> Self {
        Self { max_placements, ..self }
    }

    /// Skips the first `offset` events.
    #[must_use]
    pub fn offset(self, offset: u64) -> Self {
        Self { offset, ..self }
    }

    /// Returns at most `limit` events.
    #[must_use]
    pub fn limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }
}

/// Runs a textbook program from the puzzle's start, on up to 2,500 squares. There may be no end,
/// prefix, clue or waypoint.
///
/// ```
/// use knight_tour::{Budget, Ending, Puzzle, Square, TraceOptions, trace};
///
/// let puzzle = Puzzle::builder(5, 5).start(Square::new(4, 4)).build()?;
/// let run = trace(&puzzle, &TraceOptions::default(), &Budget::unlimited())?;
/// assert!(run.result == Ending::Tour && run.placements > 25);
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn trace(puzzle: &Puzzle, options: &TraceOptions, budget: &Budget) -> Result<Trace, Error> {
    let order = checked(puzzle, options)?;
    let missing = || Invalid::new("Give the start that the program runs from.").at("start");
    let start = puzzle.start.ok_or_else(missing)?;
    budget.spend(2 * puzzle.length() as usize)?;
    let (squares, neighbours) = puzzle.board.adjacency(order);
    let start = start.place_in(&squares);
    let TraceOptions { program, max_placements, offset, limit, .. } = *options;
    let run = TextbookRun::new(puzzle, program, max_placements, &squares, &neighbours, budget);
    Ok(run.with_events(offset..offset.saturating_add(limit)).run_from(start)?)
}

/// What a program did from one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StartTrace {
    /// The start.
    #[serde(flatten)]
    pub square: Square,
    /// How the run ended.
    pub result: Ending,
    /// How often the program put the piece on a square, the start included.
    pub placements: u64,
    /// Whether there is a tour from this start, found or not.
    pub has_tour: bool,
}

/// Like [`trace`], from each open square of a puzzle with no start, row by row. `max_placements` is
/// for each start, and there are no events.
///
/// ```
/// use knight_tour::{Budget, Ending, Program, Puzzle, TraceOptions, trace_every_start};
///
/// let options = TraceOptions::default().program(Program::Warnsdorff);
/// let starts = trace_every_start(&Puzzle::builder(5, 5).build()?, &options, &Budget::unlimited())?;
/// assert_eq!(starts.iter().filter(|start| start.has_tour).count(), 13);
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn trace_every_start(
    puzzle: &Puzzle,
    options: &TraceOptions,
    budget: &Budget,
) -> Result<Vec<StartTrace>, Error> {
    let order = checked(puzzle, options)?;
    if puzzle.start.is_some() {
        let detail = "This runs from every start. Leave out start.";
        return Err(Invalid::new(detail).at("start").into());
    }
    let (squares, neighbours) = puzzle.board.adjacency(order);
    let TraceOptions { program, max_placements, .. } = *options;
    let mut starts = Vec::with_capacity(squares.len());
    for (start, &square) in squares.iter().enumerate() {
        budget.spend(squares.len() / 16)?;
        let run = TextbookRun::new(puzzle, program, max_placements, &squares, &neighbours, budget);
        let Trace { result, placements, .. } = run.run_from(start)?;
        starts.push(StartTrace { square, result, placements, has_tour: result == Ending::Tour });
    }
    // Where the program got stuck or was stopped, the solver decides whether a tour exists.
    let mut known = Starts::new(puzzle);
    for start in &mut starts {
        if matches!(start.result, Ending::Stuck | Ending::Unfinished) {
            start.has_tour = known.has_tour(start.square, budget)?;
        }
    }
    Ok(starts)
}

/// Checks that the puzzle and the options suit the textbook programs, and returns the order of moves.
fn checked<'a>(puzzle: &'a Puzzle, options: &'a TraceOptions) -> Result<&'a [Delta], Invalid> {
    puzzle.check_small(Limit::Question)?;
    let Puzzle { board, start: _, closed: _, end, prefix, clues, waypoints } = puzzle;
    let conditions = [
        ("end", end.is_some()),
        ("prefix", !prefix.is_empty()),
        ("clues", !clues.is_empty()),
        ("waypoints", !waypoints.is_empty()),
    ];
    for (field, is_given) in conditions {
        if is_given {
            let detail = format!("The textbook programs know only a start. Leave out {field}.");
            return Err(Invalid::new(detail).at(field));
        }
    }
    if options.limit > MAX_EVENTS {
        let detail = format!("A page may have {MAX_EVENTS} events at most.");
        return Err(Invalid::past(Limit::Value, detail).at("limit"));
    }
    move_order(board, options.move_order.as_deref())
}
