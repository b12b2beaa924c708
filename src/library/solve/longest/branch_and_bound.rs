//! Splits the longest-cycle problem until no part of it can beat the best path.
//!
//! Each subproblem is bounded by its largest 2-matching ([`matching`](super::matching)), and split where
//! that is no single cycle:
//!
//! - If a node has just one edge in it, that node is skipped, or else required.
//! - Otherwise it is some cycles. They are [merged](super::merging) as far as they can be, which gives a
//!   path. An edge of a stray one is dropped, or else taken.
//!
//! The two halves hold every cycle of the whole, so the best bound of those that are left always holds.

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
/// One such search gets so much for each square.
const SEARCH_WORK_A_SQUARE: u64 = 1000;
/// If the matching has more squares than the bound allows, so many choices of them are tried.
const CHOICES_OF_SQUARES: usize = 16;

/// Goes on until nothing can beat the best path, or the budget has spent `until`. It returns a length
/// that no path exceeds, given that none exceeds `first_bound`.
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
        waiting.add(best.length_for(&root.network, root.bound), root);
    }

    let mut brancher = Brancher { best, random, budget, search_work: 0 };
    while let Some((top_bound, mut subproblem)) = waiting.take_best()
        && top_bound > brancher.best.len()
    {
        // It dives into the first halves, which soon gives a path, and the second ones wait.
        while let Some([first, second]) = brancher.split(subproblem, top_bound)? {
            // The first half allows no more than the second, so the bound holds if it stops here.
            waiting.add(brancher.best.length_for(&second.network, second.bound), second);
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
    /// The work that has gone into searches for a tour of some squares.
    search_work: u64,
}

impl Brancher<'_, '_> {
    /// Two halves that hold every path of a subproblem that could be the best, if any could.
    /// `top_bound` is what the dive began with.
    fn split(
        &mut self,
        mut subproblem: Subproblem,
        top_bound: usize,
    ) -> Result<Option<[Subproblem; 2]>, GaveUp> {
        let Some(bound) = self.bound(&mut subproblem)? else { return Ok(None) };
        if let Some(node) = self.node_with_one_edge(&subproblem) {
            return Ok(Some(subproblem.split_on_node(node)));
        }
        // The matching may have failed a required node, if it was unsure of an odd cycle.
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

    /// The length that no path of a subproblem exceeds, if that is more than the best path's.
    fn bound(&mut self, subproblem: &mut Subproblem) -> Result<Option<usize>, GaveUp> {
        let network = subproblem.network.clone();
        self.budget.spend(network.ends.len() / 2 + network.nodes().len())?;
        if !self.settle(subproblem) {
            return Ok(None);
        }
        let Some(work) = subproblem.maximise_matching() else { return Ok(None) };
        self.budget.spend(2 * work)?;
        let bound = self.best.length_for(&network, subproblem.bound);
        Ok((bound > self.best.len()).then_some(bound))
    }

    /// Makes the forced choices, and says whether the subproblem is still open. A cycle that taken
    /// edges close, or would with one more, is all that such a choice holds; so it is offered, and
    /// ruled out.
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
            self.best.offer(&subproblem.network, cycle);
        }
    }

    /// Of the squares that need not be visited and have one edge in the matching, one with the fewest choices.
    fn node_with_one_edge(&mut self, subproblem: &Subproblem) -> Option<Node> {
        let squares = 0..subproblem.network.source();
        squares
            .filter(|&node| subproblem.load(node) == 1 && !subproblem.is_required(node))
            .min_by_key(|&node| (subproblem.free_edges(node).count(), self.random.below(64)))
    }

    /// Merges the matching's cycles and offers the main one. Returns the smallest of the others.
    fn merge(&mut self, subproblem: &mut Subproblem) -> Vec<Node> {
        let mut cycles = merged_cycles(subproblem);
        let source = subproblem.network.source();
        cycles.sort_by_key(|cycle| (cycle.contains(&source), cycle.len()));
        if let Some(main) = cycles.pop() {
            self.best.offer(&subproblem.network, main);
        }
        cycles.into_iter().next().unwrap_or_default()
    }

    /// Looks for a tour of `bound` of a matching's squares. On thin boards, that succeeds where merging
    /// fails. It is dear, so it is only done where it could about end the work.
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
            self.best.try_tour_of(
                &squares,
                SEARCH_WORK_A_SQUARE * squares.len() as u64,
                self.budget,
            )?;
            self.search_work += self.budget.spent() - began;
        }
        Ok(())
    }

    /// So many squares: those that the puzzle fixes, and then some of the `covered` ones.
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
