//! Branch and bound for the longest cycle: it splits the problem until no part can beat the best path.
//!
//! A subproblem's cycles are no longer than its largest [2-matching](super::matching), a set of edges with
//! at most two at each node. If that is not a single cycle, the subproblem is split in two:
//!
//! - If an optional node has just one edge in the matching, one half skips the node and the other requires
//!   it.
//! - Otherwise the matching consists of cycles. They are [merged](super::merging) as far as possible, and
//!   the main one is offered as a path. One half drops an edge of the smallest other cycle, and the other
//!   half takes it.
//!
//! The halves together hold every cycle of the whole, so the highest bound among the unfinished subproblems
//! is valid whenever the work stops.

use std::cmp::Reverse;

use super::EFFORT;
use super::best::Best;
use super::merging::merged_cycles;
use super::roots::roots;
use super::subproblem::{Edge, EdgeState, Subproblem};
use super::waiting::Waiting;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::union_find::UnionFind;
use crate::library::solve::{Node, Random};

/// The work that may go into searches for a tour of a matching's squares, in all.
const SEARCH_EFFORT: u64 = EFFORT / 4;
/// The work that one search for a tour of a matching's squares gets, per square.
const SEARCH_WORK_PER_SQUARE: u64 = 1000;
/// How many subsets of a matching's squares to search, if it has more squares than the bound allows.
const CHOICES_OF_SQUARES: usize = 16;

/// Improves `best` until nothing can beat it, or `budget.spent()` passes `until`. Returns a length that no
/// path exceeds. `first_bound` must already be such a length.
pub fn branch_and_bound(
    best: &mut Best,
    first_bound: usize,
    until: u64,
    random: &mut Random,
    budget: &Budget,
) -> Result<usize, GaveUp> {
    budget.spend(20 * first_bound)?;
    let mut waiting = Waiting::default();
    for mut root in roots(best.puzzle).into_iter().flatten() {
        let behind = best.puzzle.behind().len();
        root.bound =
            root.bound.min((first_bound + root.network.hub_count()).saturating_sub(behind));
        waiting.add(best.path_length(&root.network, root.bound), root);
    }

    let mut brancher = Brancher { best, random, budget, search_work: 0 };
    while let Some((top_bound, mut subproblem)) = waiting.take_best()
        && top_bound > brancher.best.len()
    {
        // Following the first halves down soon gives a path. The second halves wait.
        while let Some([first, second]) = brancher.split(subproblem, top_bound)? {
            // Both halves have the same bound, so it is safe to stop here and forget the first.
            waiting.add(brancher.best.path_length(&second.network, second.bound), second);
            if budget.spent() > until {
                break;
            }
            subproblem = first;
        }
        if budget.spent() > until {
            break;
        }
    }
    Ok(waiting.bound().max(best.len()))
}

struct Brancher<'a, 'p> {
    best: &'a mut Best<'p>,
    random: &'a mut Random,
    budget: &'a Budget,
    /// The work spent so far in [`search_among`](Self::search_among).
    search_work: u64,
}

impl Brancher<'_, '_> {
    /// Splits a subproblem in two, or returns `None` if it can't beat the best path. Paths that turn up on
    /// the way are offered to `self.best`. `top_bound` is the bound of the subproblem last taken from the
    /// queue.
    fn split(
        &mut self,
        mut subproblem: Subproblem,
        top_bound: usize,
    ) -> Result<Option<[Subproblem; 2]>, GaveUp> {
        let Some(bound) = self.bound(&mut subproblem)? else { return Ok(None) };
        if let Some(node) = self.node_with_one_edge(&subproblem) {
            return Ok(Some(subproblem.split_on_node(node)));
        }
        // Odd cycles may have kept the matching from giving a required node both its edges.
        let short = subproblem.network.nodes().find(|&node| subproblem.is_short(node));
        let suspects: Vec<Edge> = match short {
            Some(node) => subproblem.free_edges(node).collect(),
            None => {
                let covered = subproblem.covered_squares();
                let stray = self.merge(&mut subproblem);
                self.search_among(&covered, bound, top_bound)?;
                let free = stray.iter().flat_map(|&node| subproblem.free_edges(node));
                free.filter(|&edge| subproblem.is_used(edge)).collect()
            }
        };
        let any_free = || subproblem.network.all_edges().find(|&edge| subproblem.is_free(edge));
        match self.random.pick(suspects.into_iter()).or_else(any_free) {
            Some(edge) if bound > self.best.len() => Ok(Some(subproblem.split_on_edge(edge))),
            _ => Ok(None),
        }
    }

    /// Returns an upper bound on the length of a subproblem's paths, or `None` if none can beat the best
    /// path.
    fn bound(&mut self, subproblem: &mut Subproblem) -> Result<Option<usize>, GaveUp> {
        let network = subproblem.network.clone();
        self.budget.spend(network.ends.len() / 2 + network.nodes().len())?;
        if !self.settle(subproblem) {
            return Ok(None);
        }
        let Some(work) = subproblem.maximise_matching() else { return Ok(None) };
        self.budget.spend(2 * work)?;
        let bound = self.best.path_length(&network, subproblem.bound);
        Ok((bound > self.best.len()).then_some(bound))
    }

    /// Makes the forced choices, and says whether the subproblem has any cycles left to explore.
    ///
    /// Once taken edges close a cycle, no other cycle can contain them. So a closed cycle is offered as a
    /// path and ends the subproblem, and a free edge that would close one is dropped after that cycle is
    /// offered.
    fn settle(&mut self, subproblem: &mut Subproblem) -> bool {
        let network = subproblem.network.clone();
        while subproblem.make_forced_choices() {
            let mut paths = UnionFind::new(network.nodes().len());
            for edge in network.all_edges() {
                let [a, b] = network.ends[edge as usize];
                if subproblem.state(edge) == EdgeState::Taken && !paths.join(a, b) {
                    self.offer_taken_cycle(subproblem, a);
                    return false;
                }
            }
            let mut has_dropped = false;
            for edge in network.all_edges() {
                let [a, b] = network.ends[edge as usize];
                if subproblem.is_free(edge) && paths.root(a) == paths.root(b) {
                    subproblem.set(edge, EdgeState::Taken);
                    self.offer_taken_cycle(subproblem, a);
                    subproblem.set(edge, EdgeState::Dropped);
                    has_dropped = true;
                }
            }
            if !has_dropped {
                return true;
            }
        }
        false
    }

    fn offer_taken_cycle(&mut self, subproblem: &Subproblem, through: Node) {
        if let Some(cycle) = subproblem.cycle(through, |state| state == EdgeState::Taken) {
            self.best.offer_cycle(&subproblem.network, cycle);
        }
    }

    /// Picks an optional square with exactly one edge in the matching, preferring the fewest undecided
    /// edges.
    fn node_with_one_edge(&mut self, subproblem: &Subproblem) -> Option<Node> {
        let squares = 0..subproblem.network.source();
        squares
            .filter(|&node| subproblem.load(node) == 1 && !subproblem.is_required(node))
            .min_by_key(|&node| (subproblem.free_edges(node).count(), self.random.below(64)))
    }

    /// Merges the matching's cycles, and offers the one through the source, or else the longest, as a path.
    /// Returns the smallest other cycle, or an empty list.
    fn merge(&mut self, subproblem: &mut Subproblem) -> Vec<Node> {
        let mut cycles = merged_cycles(subproblem);
        let source = subproblem.network.source();
        cycles.sort_by_key(|cycle| (cycle.contains(&source), cycle.len()));
        if let Some(main) = cycles.pop() {
            self.best.offer_cycle(&subproblem.network, main);
        }
        cycles.into_iter().next().unwrap_or_default()
    }

    /// Searches for a path through exactly `bound` squares, chosen from the prefix and the `covered` ones.
    ///
    /// On thin boards, this succeeds where merging fails. It is expensive, so it is tried only if `bound`
    /// is within one of `top_bound`, where success would all but end the branching.
    fn search_among(
        &mut self,
        covered: &[Square],
        bound: usize,
        top_bound: usize,
    ) -> Result<(), GaveUp> {
        let has_spare_squares = self.best.puzzle.behind().len() + covered.len() > bound;
        let tries = if has_spare_squares { CHOICES_OF_SQUARES } else { 1 };
        for _ in 0..tries {
            if bound <= self.best.len() || bound + 1 < top_bound || self.search_work > SEARCH_EFFORT
            {
                break;
            }
            let began = self.budget.spent();
            let squares = self.choose_squares(covered, bound);
            self.budget.spend(10 * squares.len())?;
            self.best.search_for_tour_of(
                &squares,
                SEARCH_WORK_PER_SQUARE * squares.len() as u64,
                self.budget,
            )?;
            self.search_work += self.budget.spent() - began;
        }
        Ok(())
    }

    /// Chooses `count` squares: first those that the puzzle fixes, and then some of the `covered` ones.
    fn choose_squares(&mut self, covered: &[Square], count: usize) -> Vec<Square> {
        let puzzle = self.best.puzzle;
        let board = &puzzle.board;
        let mut squares = self.random.shuffled(covered.iter().copied());
        if self.random.below(2) == 0 {
            // The squares with the fewest moves are the likeliest to be in the way.
            squares.sort_by_cached_key(|&square| {
                Reverse(board.neighbours(square, board.moves()).count())
            });
        }
        squares.extend(puzzle.behind());
        let mut fixed = puzzle.prefix.clone();
        fixed.extend(puzzle.anchors().map(|clue| clue.square));
        squares.sort_by_key(|square| !fixed.contains(square));
        squares.truncate(count);
        squares
    }
}
