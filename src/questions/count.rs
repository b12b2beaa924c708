//! How many tours there are.

use std::str::FromStr;

use super::Error;
use crate::budget::Budget;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::solve;

/// An exact count, in decimal digits, since it may have hundreds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Count {
    /// Different lists of moves.
    #[serde(rename = "count")]
    pub tours: String,
    /// The same, ignoring start and direction, for a closed puzzle that fixes no direction.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cycles: Option<String>,
}

impl Count {
    /// [`tours`](Self::tours) as a number of any type, unless it does not fit that.
    pub fn tours_as<N: FromStr>(&self) -> Option<N> {
        self.tours.parse().ok()
    }

    /// [`cycles`](Self::cycles) as a number of any type, unless there is none or it does not fit that.
    pub fn cycles_as<N: FromStr>(&self) -> Option<N> {
        self.cycles.as_ref()?.parse().ok()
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
    let max_bytes = (max_mib as usize).saturating_mul(1 << 20);
    let Some(tours) = solve::count(puzzle, max_bytes, budget)? else {
        let detail = format!(
            "This count is out of reach: the tours are too many to list, and the board too broad \
             to sweep in {max_mib} MiB."
        );
        return Err(Invalid::past(Limit::Count, detail).into());
    };
    let mut cycles = None;
    if puzzle.is_bare_cycle() {
        // Each cycle was counted from each possible start, in both directions.
        let starts = if puzzle.start.is_some() { 1 } else { puzzle.length() };
        cycles = Some((&tours / (2 * starts)).to_string());
    }
    Ok(Count { tours: tours.to_string(), cycles })
}
