//! A method that takes turns with the branching.

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;

pub trait Helper {
    /// Goes on until the budget has spent about `until`.
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp>;
}

/// How a turn ended.
pub enum Turn {
    Going,
    /// The squares from the source to the sink. If the search refuses them, the method goes on.
    Path(Vec<Node>),
    Refuted,
    /// The method has no more to offer.
    Spent,
}
