//! How many tours there are.

use num_bigint::BigUint;

use super::Error;
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::solve::{self};

/// An exact count, in decimal digits, since it may have hundreds.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Count {
    /// Different lists of moves.
    #[serde(rename = "count")]
    pub tours: String,
    /// The same, ignoring start and direction, for a closed puzzle that fixes no direction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<String>,
}

/// Counts the tours of up to 2,500 squares, in about `max_mib` of memory at most.
///
/// ```
/// use knight_tour::{Budget, Puzzle, count};
///
/// let puzzle = Puzzle::builder(6, 6).closed(true).build()?;
/// assert_eq!(count(&puzzle, 64, &Budget::unlimited())?.cycles.unwrap(), "9862");
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn count(puzzle: &Puzzle, max_mib: u32, budget: &Budget) -> Result<Count, Error> {
    puzzle.check_small(Limit::Question)?;
    let too_large = || {
        Invalid::past(
            Limit::Count,
            format!(
                "This count is out of reach: the tours are too many to list, and the board too broad to sweep in {max_mib} MiB."
            ),
        )
    };
    let max_bytes = (max_mib as usize).saturating_mul(1 << 20);
    let tours: BigUint = solve::count(puzzle, max_bytes, budget)?.ok_or_else(too_large)?;
    let starts = if puzzle.start.is_some() { 1 } else { puzzle.length() };
    let cycles = (puzzle.closed && puzzle.has_only_start()).then(|| &tours / (2 * starts));
    Ok(Count { tours: tours.to_string(), cycles: cycles.map(|cycles| cycles.to_string()) })
}
