//! Counts a puzzle's tours: all of them, the symmetric ones, or those that differ up to symmetry.

use std::str::FromStr;

use num_bigint::BigUint;

use super::Error;
use crate::library::board::{Isometry, Symmetry};
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::solve::{self, Uncounted};

/// An exact count, in decimal digits, since it may have hundreds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Count {
    /// The number of tours. Each start and each direction counts separately.
    #[serde(rename = "count")]
    pub tours: String,
    /// The number of cycles, ignoring start and direction. Only a closed puzzle that fixes no direction
    /// has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<String>,
    /// The number of tours up to start, direction, turns and mirrors. Only [`count_distinct`] gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distinct: Option<String>,
}

impl Count {
    /// Parses [`tours`](Self::tours) as an `N`. Returns `None` if it does not fit.
    pub fn tours_as<N: FromStr>(&self) -> Option<N> {
        self.tours.parse().ok()
    }

    /// Parses [`cycles`](Self::cycles) as an `N`. Returns `None` if it is absent or does not fit.
    pub fn cycles_as<N: FromStr>(&self) -> Option<N> {
        self.cycles.as_ref()?.parse().ok()
    }

    /// Parses [`distinct`](Self::distinct) as an `N`. Returns `None` if it is absent or does not fit.
    pub fn distinct_as<N: FromStr>(&self) -> Option<N> {
        self.distinct.as_ref()?.parse().ok()
    }

    fn of(puzzle: &Puzzle, tours: &BigUint) -> Self {
        let cycles = puzzle.is_bare_cycle().then(|| (tours / lists_of_one_set(puzzle)).to_string());
        Self { tours: tours.to_string(), cycles, distinct: None }
    }
}

/// Counts the tours of up to 2,500 squares, in about `max_mib` of memory at most.
///
/// ```
/// use knight_tour::{Budget, Puzzle, count};
///
/// let puzzle = Puzzle::builder(6, 6).closed(true).build()?;
/// assert_eq!(count(&puzzle, 64, &Budget::unlimited())?.cycles_as(), Some(9862));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn count(puzzle: &Puzzle, max_mib: u32, budget: &Budget) -> Result<Count, Error> {
    puzzle.check_small(Limit::Question)?;
    let tours =
        solve::count(puzzle, bytes(max_mib), budget).map_err(|why| refusal(why, max_mib))?;
    Ok(Count::of(puzzle, &tours))
}

/// Counts only the tours that [`find_symmetric_tour`](crate::find_symmetric_tour) could give.
///
/// ```
/// use knight_tour::{Budget, Puzzle, Symmetry, count_symmetric};
///
/// let puzzle = Puzzle::builder(6, 6).closed(true).build()?;
/// let count = count_symmetric(&puzzle, Symmetry::QuarterTurn, 64, &Budget::unlimited())?;
/// assert_eq!(count.cycles_as(), Some(10));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn count_symmetric(
    puzzle: &Puzzle,
    symmetry: Symmetry,
    max_mib: u32,
    budget: &Budget,
) -> Result<Count, Error> {
    let isometry = symmetry.isometry();
    puzzle.check_may_have(isometry)?;
    if solve::moves_nothing(puzzle, isometry) {
        return count(puzzle, max_mib, budget);
    }
    let sets = solve::count_symmetric(puzzle, isometry, bytes(max_mib), budget);
    let sets = sets.map_err(|why| refusal(why, max_mib))?;
    Ok(Count::of(puzzle, &(sets * lists_of_one_set(puzzle))))
}

/// Like [`count`], but also counts the tours up to the board's turns and mirrors, diagonal ones
/// included. The puzzle may have no condition but `closed`, and no wrap.
///
/// ```
/// use knight_tour::{Budget, Puzzle, count_distinct};
///
/// let count = count_distinct(&Puzzle::builder(5, 5).build()?, 64, &Budget::unlimited())?;
/// assert_eq!((count.tours_as(), count.distinct_as()), (Some(1728), Some(112)));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn count_distinct(puzzle: &Puzzle, max_mib: u32, budget: &Budget) -> Result<Count, Error> {
    puzzle.check_small(Limit::Question)?;
    let start = puzzle.start.map(|_| "start");
    let wrap = (!puzzle.wrap().is_flat()).then_some("wrap");
    if let Some(field) = start.or(wrap).or(puzzle.condition_past_start()) {
        let detail =
            format!("A count of distinct tours does not go with {field}. Leave one of them out.");
        return Err(Invalid::new(detail).at("distinct").into());
    }
    let counted = || {
        let tours = solve::count(puzzle, bytes(max_mib), budget)?;
        let sets = &tours / lists_of_one_set(puzzle);
        let distinct = classes(puzzle, &sets, bytes(max_mib), budget)?;
        Ok(Count { distinct: Some(distinct.to_string()), ..Count::of(puzzle, &tours) })
    };
    counted().map_err(|why| refusal(why, max_mib))
}

/// Counts the tours up to the board's symmetries, given `sets`, the number of different sets of moves.
/// By Burnside's lemma, the answer is the mean number of sets that a symmetry leaves unchanged.
fn classes(
    puzzle: &Puzzle,
    sets: &BigUint,
    max_bytes: usize,
    budget: &Budget,
) -> Result<BigUint, Uncounted> {
    let mut sum = BigUint::ZERO;
    let mut isometry_count = 0_u8;
    for isometry in Isometry::all().filter(|&isometry| puzzle.check_board_has(isometry).is_ok()) {
        isometry_count += 1;
        if *sets == BigUint::ZERO || solve::moves_nothing(puzzle, isometry) {
            sum += sets;
        } else {
            sum += solve::count_symmetric(puzzle, isometry, max_bytes, budget)?;
        }
    }
    Ok(sum / isometry_count)
}

/// Returns how many tours share one set of moves: one for each allowed start and direction.
fn lists_of_one_set(puzzle: &Puzzle) -> u64 {
    match (puzzle.closed, puzzle.start) {
        (true, Some(_)) => 2,
        (true, None) => 2 * puzzle.length(),
        (false, Some(_)) => 1,
        (false, None) => puzzle.length().min(2),
    }
}

fn bytes(mib: u32) -> usize {
    (mib as usize).saturating_mul(1 << 20)
}

fn refusal(why: Uncounted, max_mib: u32) -> Error {
    let (limit, cause) = match why {
        Uncounted::OutOfMemory => {
            (Limit::CountMemory, format!("a sweep needs more than {max_mib} MiB"))
        }
        Uncounted::NoSweep => (Limit::Count, "no sweep takes so broad a board, or clues".into()),
        Uncounted::GaveUp => return Error::TimedOut,
    };
    let detail =
        format!("This count is out of reach: the tours are too many to list, and {cause}.");
    Invalid::past(limit, detail).into()
}
