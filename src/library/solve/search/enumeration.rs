//! The search without restarts, going on past each path that it finds, to count them.
//!
//! Each decision takes an edge on trial, and is later reversed to drop it, so each path is met once.

use num_bigint::BigUint;

use super::Search;
use super::branching::{Aim, Decision};
use crate::library::budget::GaveUp;
use crate::library::solve::edges::Halt;

/// With fewer nodes left, branching is cheaper than looking for a flaw in the whole.
const WORTH_EXAMINING: usize = 32;
/// After so many paths, the other branches are likely to be full of them too.
const MANY_PATHS: u64 = 1000;
/// Each decision that has never been gone back to about doubles the work that is left.
const MANY_DECISIONS: usize = 24;

pub struct Enumeration<'a> {
    search: Search<'a>,
    decisions: Vec<Decision>,
    paths: u64,
    /// The same, but that a path through a folded board counts as often as it unfolds.
    count: BigUint,
    /// How many of the first decisions have never been gone back to.
    never_revisited: usize,
}

impl<'a> Enumeration<'a> {
    pub fn new(search: Search<'a>) -> Self {
        Self {
            search,
            decisions: Vec::new(),
            paths: 0,
            count: BigUint::ZERO,
            never_revisited: usize::MAX,
        }
    }

    /// Whether paths abound, and what is left is some millions of times what has been done.
    pub fn is_hopeless(&self) -> bool {
        self.paths > MANY_PATHS && self.never_revisited >= MANY_DECISIONS
    }

    /// Goes on until the budget has spent `until`, or to the end, where it knows the count.
    pub fn advance(&mut self, until: u64) -> Result<Option<BigUint>, GaveUp> {
        while self.search.budget.spent() < until {
            match self.draw_conclusions() {
                Ok(()) if self.search.unfinished.is_empty() => self.count_path(),
                Ok(()) => {
                    self.decisions.push(self.search.decide(Aim::Refute)?);
                    continue;
                }
                Err(Halt::Conflict(node)) => self.search.blame(node),
                Err(Halt::GaveUp) => return Err(GaveUp),
            }
            let Some(last) = self.decisions.pop() else { return Ok(Some(self.count.clone())) };
            self.never_revisited = self.never_revisited.min(self.decisions.len());
            self.search.reject(last);
        }
        Ok(None)
    }

    fn count_path(&mut self) {
        self.paths += 1;
        let search = &self.search;
        match &search.seam {
            Some(seam) => self.count += seam.unfoldings(&search.path(), search.edges.free.sink()),
            None => self.count += 1_u8,
        }
    }

    fn draw_conclusions(&mut self) -> Result<(), Halt> {
        self.search.narrow()?;
        if self.search.unfinished.len() >= WORTH_EXAMINING {
            // Any path that it comes across is counted later, when the branching gets to it.
            self.search.examine(0)?;
        }
        Ok(())
    }
}
