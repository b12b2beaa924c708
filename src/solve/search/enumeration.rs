//! The search without restarts, going on past each path that it finds, to count them.

use super::Search;
use super::branching::Choice;
use crate::budget::GaveUp;
use crate::solve::edges::Halt;

/// With fewer nodes left, branching is cheaper than looking for a flaw in the whole.
const WORTH_EXAMINING: usize = 32;

pub struct Enumeration<'a> {
    search: Search<'a>,
    choices: Vec<Choice>,
    paths: u64,
    /// How many of the first choices have never been gone back to.
    untouched: usize,
}

impl<'a> Enumeration<'a> {
    pub fn new(search: Search<'a>) -> Self {
        Self { search, choices: Vec::new(), paths: 0, untouched: usize::MAX }
    }

    /// Whether paths abound, and what is left is some millions of times what has been done.
    pub fn is_hopeless(&self) -> bool {
        self.paths > 1000 && self.untouched >= 24
    }

    /// Goes on until the budget has spent `until`, or to the end, where it knows the count.
    pub fn advance(&mut self, until: u64) -> Result<Option<u64>, GaveUp> {
        let Self { search, choices, paths, untouched } = self;
        while search.budget.spent() < until {
            let mut point = search.narrow();
            if point.is_ok() && search.unfinished.len() >= WORTH_EXAMINING {
                point = search.examine(0).map(drop);
            }
            match point {
                Ok(()) if search.unfinished.is_empty() => *paths += 1,
                Ok(()) => {
                    choices.push(search.choose());
                    continue;
                }
                Err(Halt::Conflict(node)) => search.blame(node),
                Err(Halt::GaveUp) => return Err(GaveUp),
            }
            let Some(choice) = choices.pop() else { return Ok(Some(*paths)) };
            *untouched = choices.len().min(*untouched);
            search.reject(choice);
        }
        Ok(None)
    }
}
