//! Cuts a list down to the part that a contradiction needs.

use crate::library::budget::{Budget, GaveUp};

/// Removes as many `items` as it can, by trying to leave out ever shorter runs of them. The first `fixed`
/// items always stay, and the tries stop once `budget.spent()` reaches `until`.
///
/// `try_rest` is given the list without one run. It returns the items to go on with, or `None` if the run
/// is needed.
pub fn shrink<T: Clone>(
    mut items: Vec<T>,
    fixed: usize,
    budget: &Budget,
    until: u64,
    mut try_rest: impl FnMut(Vec<T>) -> Result<Option<Vec<T>>, GaveUp>,
) -> Result<Vec<T>, GaveUp> {
    let mut run_length = items.len();
    while run_length > 1 {
        run_length = run_length.div_ceil(2);
        let mut run_start = fixed;
        while run_start < items.len() && budget.spent() < until {
            let mut rest = items.clone();
            rest.drain(run_start..items.len().min(run_start + run_length));
            match try_rest(rest)? {
                Some(fewer) => items = fewer,
                None => run_start += run_length,
            }
        }
    }
    Ok(items)
}
