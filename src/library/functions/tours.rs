//! The tours in backtracking order, a batch at a time.

use super::{Error, move_order};
use crate::library::board::{Delta, Sentence, Square};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::{self, Node, Stop};
use crate::library::tour::{Tour, verify};

/// Which tours to list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BatchOptions {
    /// How many tours to list: 10 by default, and 10,000 at most.
    pub max_tours: u64,
    /// All the piece's moves, in the order to try them. By default `[dx,dy]` descending.
    pub move_order: Option<Vec<Delta>>,
    /// The last tour of the previous batch. The list continues after it.
    pub after: Option<Vec<Square>>,
}

impl BatchOptions {
    pub(crate) const MAX_TOURS: u64 = 10_000;

    /// Lists at most `max_tours` tours.
    #[must_use]
    pub fn max_tours(self, max_tours: u64) -> Self {
        Self { max_tours, ..self }
    }

    /// Tries the piece's moves in this order.
    #[must_use]
    pub fn move_order(self, move_order: impl IntoIterator<Item = Delta>) -> Self {
        Self { move_order: Some(move_order.into_iter().collect()), ..self }
    }

    /// Continues the list after the tour with these moves.
    #[must_use]
    pub fn after(self, after: impl IntoIterator<Item = Square>) -> Self {
        Self { after: Some(after.into_iter().collect()), ..self }
    }
}

impl Default for BatchOptions {
    fn default() -> Self {
        Self { max_tours: 10, move_order: None, after: None }
    }
}

/// Consecutive tours in backtracking order, as [`tours`] returns them.
#[derive(Clone, Debug)]
pub struct Batch {
    puzzle: Puzzle,
    /// Each tour as the indices of its squares, which take a sixth of the memory of a `Tour`.
    tours: Vec<Vec<u16>>,
    complete: bool,
}

impl Batch {
    /// Whether no later tour exists.
    pub fn is_complete(&self) -> bool {
        self.complete
    }

    /// Returns the tours, in order.
    pub fn into_tours(self) -> impl ExactSizeIterator<Item = Tour> + Send {
        self.tours.into_iter().map(move |indices| Tour::listed(&self.puzzle, &indices))
    }

    /// Returns roughly how many bytes of memory the batch holds.
    pub(crate) fn bytes(&self) -> usize {
        self.tours.iter().map(|indices| size_of_val(&indices[..])).sum()
    }
}

/// Lists tours of up to 2,500 squares, in the order in which plain backtracking finds them. If the
/// budget runs out, the result is an error, and never a short batch.
///
/// ```
/// use knight_tour::{BatchOptions, Budget, Puzzle, tours};
///
/// let options = BatchOptions::default().max_tours(100);
/// let batch = tours(&Puzzle::builder(3, 4).build()?, &options, &Budget::unlimited())?;
/// assert!(batch.is_complete() && batch.into_tours().len() == 16);
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn tours(puzzle: &Puzzle, options: &BatchOptions, budget: &Budget) -> Result<Batch, Error> {
    puzzle.check_small(Limit::Question)?;
    let order = move_order(&puzzle.board, options.move_order.as_deref())?;
    if options.max_tours > BatchOptions::MAX_TOURS {
        let detail = format!("A batch may have {} tours at most.", BatchOptions::MAX_TOURS);
        return Err(Invalid::past(Limit::Batch, detail).at("max_tours").into());
    }
    let after = options.after.as_ref().map(|moves| checked_after(puzzle, moves)).transpose()?;
    // Looking for one more tells whether the batch is the last.
    let most = options.max_tours as usize;
    let found = solve::tours(puzzle, order, after.as_deref(), most + 1, budget);
    // A puzzle with no tour has an empty list, which is complete.
    let mut tours = Stop::unless_refuted(found)?.unwrap_or_default();
    let complete = tours.len() <= most;
    tours.truncate(most);
    Ok(Batch { puzzle: puzzle.clone(), tours, complete })
}

/// Checks that the `after` option is a tour of the puzzle, and returns it as search nodes.
fn checked_after(puzzle: &Puzzle, moves: &[Square]) -> Result<Vec<Node>, Invalid> {
    verify::check(puzzle, moves).map_err(|fault| {
        let advice =
            Sentence::from("Give the moves of the last tour seen; these are no solution. ");
        Invalid::new(advice.and(fault.detail)).at("after")
    })?;
    // A closed tour may have been given with its return to the start.
    Ok(moves[..puzzle.length() as usize].iter().map(|&square| puzzle.node(square)).collect())
}
