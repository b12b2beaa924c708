//! The textbook programs, run for real: plain recursive backtracking, and Warnsdorff's rule.

use std::ops::Range;

use serde::Serialize;

use super::starts::Starts;
use super::{Error, move_order};
use crate::board::{Delta, Leaper, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Clue, Invalid, Limit, Puzzle};

const MAX_EVENTS: u64 = 1_000_000;

/// A textbook program. Ties go by the order of moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Program {
    /// Tries each unvisited square one move away, and takes the move back if it leads nowhere.
    #[default]
    Backtracking,
    /// Moves to the square with the fewest unvisited neighbours, and stops when stuck.
    Warnsdorff,
    /// Backtracks, trying the squares in Warnsdorff's order.
    WarnsdorffBacktracking,
}

/// What to run, and what to report.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TraceOptions {
    /// The program.
    pub program: Program,
    /// All the piece's moves, in the order to try them. By default `[dx,dy]` descending.
    pub move_order: Option<Vec<Delta>>,
    /// Where to stop: 10,000,000 by default.
    pub max_placements: u64,
    /// How many events to leave out before the page.
    pub offset: u64,
    /// The length of the page: 1,000 by default, and 1,000,000 at most.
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

    /// Stops after so many placements.
    #[must_use]
    pub fn max_placements(self, max_placements: u64) -> Self {
        Self { max_placements, ..self }
    }

    /// Leaves out so many events before the page.
    #[must_use]
    pub fn offset(self, offset: u64) -> Self {
        Self { offset, ..self }
    }

    /// Keeps so many events at most.
    #[must_use]
    pub fn limit(self, limit: u64) -> Self {
        Self { limit, ..self }
    }
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// It found a tour.
    Tour,
    /// Warnsdorff's rule had no move left.
    Stuck,
    /// It tried everything.
    NoTour,
    /// It reached `max_placements`.
    Unfinished,
}

/// What a program did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// How it ended.
    pub result: Ending,
    /// How often it put the piece on a square, the first time included.
    pub placements: u64,
    /// The path at the last placement; empty if there is no tour.
    pub moves: Vec<Square>,
    /// One page of the placements. A step that does not rise shows a backtrack.
    pub events: Vec<Clue>,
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
    let mut run = Run::new(puzzle, options, &squares, &neighbours, budget);
    run.page = options.offset..options.offset.saturating_add(options.limit);
    let start = squares.iter().take_while(|&&square| square != start).count();
    let result = run.visit(start, 1)?;
    let path = &run.path[..if result == Ending::NoTour { 0 } else { run.last_step }];
    let moves = path.iter().map(|&square| squares[square]).collect();
    Ok(Trace { result, placements: run.placements, moves, events: run.events })
}

/// What a program did from one start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct StartTrace {
    /// The start.
    #[serde(flatten)]
    pub square: Square,
    /// How it ended.
    pub result: Ending,
    /// How often it put the piece on a square, the first time included.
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
        return Err(Invalid::new("This runs from every start. Leave out start.")
            .at("start")
            .into());
    }
    let (squares, neighbours) = puzzle.board.adjacency(order);
    let mut starts = Vec::with_capacity(squares.len());
    for (start, &square) in squares.iter().enumerate() {
        budget.spend(squares.len() / 16)?;
        let mut run = Run::new(puzzle, options, &squares, &neighbours, budget);
        let result = run.visit(start, 1)?;
        let has_tour = result == Ending::Tour;
        starts.push(StartTrace { square, result, placements: run.placements, has_tour });
    }
    // Where the program gave up, the solver says whether it had a chance.
    let gave_up =
        |start: &&mut StartTrace| matches!(start.result, Ending::Stuck | Ending::Unfinished);
    let mut known = Starts::new(puzzle);
    for start in starts.iter_mut().filter(gave_up) {
        start.has_tour = known.has_tour(start.square, budget)?;
    }
    Ok(starts)
}

/// Squares are numbered row by row here.
struct Run<'a> {
    options: &'a TraceOptions,
    budget: &'a Budget,
    closed: bool,
    squares: &'a [Square],
    /// For each square, those one move away, in the order of moves.
    neighbours: &'a [Vec<usize>],
    visited: Vec<bool>,
    /// The square of each step, up to that of the last placement.
    path: Vec<usize>,
    last_step: usize,
    placements: u64,
    page: Range<u64>,
    events: Vec<Clue>,
}

impl<'a> Run<'a> {
    /// A run that keeps no events.
    fn new(
        puzzle: &Puzzle,
        options: &'a TraceOptions,
        squares: &'a [Square],
        neighbours: &'a [Vec<usize>],
        budget: &'a Budget,
    ) -> Self {
        Self {
            options,
            budget,
            closed: puzzle.closed,
            squares,
            neighbours,
            visited: vec![false; squares.len()],
            path: vec![0; squares.len()],
            last_step: 0,
            placements: 0,
            page: 0..0,
            events: Vec::new(),
        }
    }

    /// Puts the piece on a square, and tries to finish the tour from there.
    ///
    /// It calls itself once a step, so 2,500 deep at most, which takes under half a megabyte of stack.
    fn visit(&mut self, square: usize, step: usize) -> Result<Ending, GaveUp> {
        if self.placements == self.options.max_placements {
            return Ok(Ending::Unfinished);
        }
        self.place(square, step)?;
        let neighbours = &self.neighbours[square];
        if step == self.squares.len()
            && (!self.closed || step > 2 && neighbours.contains(&self.path[0]))
        {
            return Ok(Ending::Tour);
        }

        let mut untried = self.open_moves(square);
        while untried != 0 {
            let choice = match self.options.program {
                Program::Backtracking => untried.trailing_zeros() as usize,
                _ => self.with_fewest_ways_on(neighbours, untried)?,
            };
            untried ^= 1 << choice;
            match self.visit(neighbours[choice], step + 1)? {
                Ending::NoTour => continue,
                ending => return Ok(ending),
            }
        }

        // A dead end: take the move back, unless the program never does.
        self.visited[square] = false;
        Ok(if self.options.program == Program::Warnsdorff { Ending::Stuck } else { Ending::NoTour })
    }

    /// The moves from a square to unvisited ones, as a set: bit `i` stands for its `i`th neighbour.
    fn open_moves(&self, square: usize) -> u32 {
        let neighbours = self.neighbours[square].iter().rev();
        neighbours.fold(0, |moves, &next| moves << 1 | u32::from(!self.visited[next]))
    }

    /// Warnsdorff's rule: the first of these moves that leaves the fewest open moves.
    #[inline(never)]
    fn with_fewest_ways_on(&self, neighbours: &[usize], moves: u32) -> Result<usize, GaveUp> {
        self.budget.spend(moves.count_ones() as usize)?;
        let choices = (0..neighbours.len()).filter(|choice| moves >> choice & 1 == 1);
        let ways_on = |&choice: &usize| self.open_moves(neighbours[choice]).count_ones();
        Ok(choices.min_by_key(ways_on).expect("there is a move"))
    }

    fn place(&mut self, square: usize, step: usize) -> Result<(), GaveUp> {
        self.visited[square] = true;
        (self.path[step - 1], self.last_step) = (square, step);
        if self.page.contains(&self.placements) {
            self.events.push(Clue { square: self.squares[square], step: step as u64 });
        }
        self.placements += 1;
        self.budget.spend(1)
    }
}

/// The order of moves, if the programs can run on this puzzle.
fn checked<'a>(puzzle: &'a Puzzle, options: &'a TraceOptions) -> Result<&'a [Delta], Invalid> {
    const { assert!(Leaper::MAX_MOVES <= u32::BITS as usize) };
    puzzle.check_small(Limit::Question)?;
    let Puzzle { board, start: _, closed: _, end, prefix, clues, waypoints } = puzzle;
    let extras = [
        ("end", end.is_some()),
        ("prefix", !prefix.is_empty()),
        ("clues", !clues.is_empty()),
        ("waypoints", !waypoints.is_empty()),
    ];
    if let Some((field, _)) = extras.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Invalid::new(format!(
            "The textbook programs know only a start. Leave out {field}."
        ))
        .at(field));
    } else if options.limit > MAX_EVENTS {
        return Err(Invalid::past(
            Limit::Value,
            format!("A page may have {MAX_EVENTS} events at most."),
        )
        .at("limit"));
    }
    move_order(board, options.move_order.as_deref())
}
