//! Finds the best tour by going through all of them.

use super::annealing::Found;
use super::costs::Costs;
use crate::library::budget::Budget;
use crate::library::puzzle::Puzzle;
use crate::library::solve::Stop;
use crate::library::solve::search::{Enumeration, Listed, Search};

/// A puzzle with no more tours than this is listed whole, if [`MAX_WORK`] allows.
const FEW_TOURS: u64 = 10_000;
/// Past those, the listing goes on only while it has cost less than this.
const CHEAP_WORK: u64 = 2_000_000;
const MAX_WORK: u64 = 20_000_000;

/// Replaces `best` by any better tour that it lists. Returns whether it has listed all.
pub fn improve(
    best: &mut Found,
    puzzle: &Puzzle,
    costs: &Costs,
    budget: &Budget,
) -> Result<bool, Stop> {
    let began = budget.spent();
    let search = Search::new(puzzle, None, budget)?;
    // Each path stands for all the tours that are the same but for their direction or their start.
    let tours_per_path = search.tours_per_path();
    let mut enumeration = Enumeration::new(search);
    let mut tours = 0;
    loop {
        let allowed = if tours <= FEW_TOURS { MAX_WORK } else { CHEAP_WORK };
        match enumeration.next_tour(began + allowed)? {
            Listed::Tour(nodes) => {
                budget.spend(nodes.len() / 4)?;
                let found = Found::of(costs, nodes.into_iter().map(|node| puzzle.square(node)));
                budget.spend(costs.work_of_laying(found.cycle.len()))?;
                if found.cost < best.cost {
                    *best = found;
                }
                tours += tours_per_path;
            }
            Listed::All => return Ok(true),
            Listed::NotYet => return Ok(false),
        }
    }
}
