//! Counts paths by running the search without restarts, and going on past each path that it finds.
//!
//! Each decision takes an edge on trial, and is later reversed to drop it, so each path is met once.

use num_bigint::BigUint;

use super::Search;
use super::branching::{Aim, Decision};
use crate::library::budget::GaveUp;
use crate::library::solve::Node;
use crate::library::solve::edges::Halt;

/// With fewer unfinished nodes than this, branching is cheaper than the checks of the whole graph.
const WORTH_EXAMINING: usize = 32;
/// Once more paths than this are found, the unexplored branches are likely to be full of paths too.
const MANY_PATHS: u64 = 1000;
/// This many decisions never revisited make a count hopeless, since each about doubles the work that is
/// left.
const MANY_DECISIONS: usize = 24;

pub struct Enumeration<'a> {
    search: Search<'a>,
    decisions: Vec<Decision>,
    paths: u64,
    /// The number of paths found, where a path through a folded board counts once for each way to unfold
    /// it.
    count: BigUint,
    /// How many of the first decisions have never been gone back to.
    never_revisited: usize,
    is_finished: bool,
}

/// Where an enumeration has paused.
pub enum Listed<T> {
    Tour(T),
    /// There are no more.
    All,
    /// Its work ran out first.
    NotYet,
}

impl<'a> Enumeration<'a> {
    pub fn new(search: Search<'a>) -> Self {
        Self {
            search,
            decisions: Vec::new(),
            paths: 0,
            count: BigUint::ZERO,
            never_revisited: usize::MAX,
            is_finished: false,
        }
    }

    /// Says whether many paths have been found, and the work left is likely millions of times the work
    /// done.
    pub fn is_hopeless(&self) -> bool {
        self.paths > MANY_PATHS && self.never_revisited >= MANY_DECISIONS
    }

    /// Enumerates until `budget.spent()` reaches `until`. Returns the count if the enumeration has
    /// finished.
    pub fn advance(&mut self, until: u64) -> Result<Option<BigUint>, GaveUp> {
        loop {
            match self.next_path(until, Self::count_path)? {
                Listed::Tour(()) => {}
                Listed::All => return Ok(Some(self.count.clone())),
                Listed::NotYet => return Ok(None),
            }
        }
    }

    /// Returns the next tour as square indices, unless `budget.spent()` reaches `until` first.
    pub fn next_tour(&mut self, until: u64) -> Result<Listed<Vec<Node>>, GaveUp> {
        self.next_path(until, |this| this.search.ends.tour(this.search.path()))
    }

    /// Searches on to the next path, and has `read` look at it.
    fn next_path<T>(
        &mut self,
        until: u64,
        read: impl Fn(&mut Self) -> T,
    ) -> Result<Listed<T>, GaveUp> {
        while !self.is_finished && self.search.budget.spent() < until {
            let found = match self.draw_conclusions() {
                Ok(()) if self.search.unfinished.is_empty() => Some(read(self)),
                Ok(()) => {
                    self.decisions.push(self.search.decide(Aim::Refute)?);
                    continue;
                }
                Err(Halt::Conflict(node)) => {
                    self.search.blame(node);
                    None
                }
                Err(Halt::GaveUp) => return Err(GaveUp),
            };
            match self.decisions.pop() {
                Some(last) => {
                    self.never_revisited = self.never_revisited.min(self.decisions.len());
                    self.search.reject(last);
                }
                None => self.is_finished = true,
            }
            if let Some(found) = found {
                return Ok(Listed::Tour(found));
            }
        }
        Ok(if self.is_finished { Listed::All } else { Listed::NotYet })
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
            // A path that `examine` returns is ignored: it is counted when the branching gets to it.
            self.search.examine(0)?;
        }
        Ok(())
    }
}
