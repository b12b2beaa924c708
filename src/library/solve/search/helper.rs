//! The interface of the methods that take turns with the branching search.

use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::Node;

pub trait Helper {
    /// Works until there is a result, or `budget.spent()` reaches about `until`.
    fn turn(&mut self, until: u64, budget: &Budget) -> Result<Turn, GaveUp>;
}

/// How a turn ended.
pub enum Turn {
    Going,
    /// A path's squares, from the source to the sink. If the search rejects the path, the helper gets more
    /// turns.
    Path(Vec<Node>),
    Refuted,
    /// The method has no more to offer.
    Spent,
}
