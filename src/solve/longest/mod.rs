//! The longest path, by branch and bound.
//!
//! The largest 2-matching bounds each case ([`matching`]). Where it leaves a node with one edge, the
//! node is skipped or else required. Where it is all cycles, they are merged, which gives a path;
//! an edge of a stray one is then dropped or else taken. The case with the best bound goes first.
//!
//! It begins with any path ([`first_path()`]), so it can stop at a fixed effort. If that leaves the best
//! path short of the bound, [`rotations`] lengthen it.

mod case;
mod first_path;
mod matching;
mod roots;
mod rotations;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use case::{Case, Edge};
use first_path::{continued, first_path};
use rotations::lengthened;

use super::parts::Parts;
use super::search::{Random, Search};
use super::{Node, Proof, Reason, Stop};
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::Puzzle;

/// The work of the branching, and then again of the rotations. Each is well under a second.
const EFFORT: u64 = 12_000_000;
/// The most memory for the cases that wait.
const MAX_WAITING_BYTES: usize = 16 << 20;
/// Where no square is fixed, the rotations are tried briefly from so many, since a path can't
/// leave the part of the board that it is in.
const RESTARTS: u64 = 8;

/// The longest path found, and a length that none exceeds.
pub fn longest(puzzle: &Puzzle, budget: &Budget) -> Result<(Vec<Square>, usize), Stop> {
    let Some(best) = first_path(puzzle, budget)? else { return Err(no_path(puzzle).into()) };
    let mut state = State { puzzle, budget, best, random: Random::new(0), searched: 0 };
    let until = budget.spent() + EFFORT;
    let all: Vec<_> = puzzle.board.open_squares().collect();
    let has_no_tour = state.search(&all, EFFORT / 2)?;
    if state.best.len() == all.len() {
        return Ok((state.best, all.len()));
    }
    let bound = state.branch_and_bound(all.len() - usize::from(has_no_tour), until)?;
    if state.best.len() < bound {
        state.rotate(&all)?;
    }
    Ok((state.best, bound))
}

fn no_path(puzzle: &Puzzle) -> Proof {
    match puzzle.played().last().zip(puzzle.last()) {
        Some((&from, to)) if roots::roots(puzzle).is_empty() => {
            let detail = Sentence::new("No moves lead from @ to @.", [from, to]);
            Proof::new(Reason::Unreachable, detail).showing([to])
        }
        _ => Proof::new(Reason::Exhausted, "A complete search found no such path of any length."),
    }
}

/// The cases that are still to be examined, each with the squares of its root.
#[derive(Default)]
struct Waiting<'a> {
    /// By the length that they allow, and then by age, so that the last is the next.
    cases: BTreeMap<(usize, u64), (&'a [Square], Case)>,
    added: u64,
    bytes: usize,
    /// The most that a case allowed which was dropped for want of room.
    dropped: usize,
}

impl<'a> Waiting<'a> {
    fn add(&mut self, allowed: usize, squares: &'a [Square], case: Case) {
        self.added += 1;
        self.bytes += case.bytes();
        self.cases.insert((allowed, self.added), (squares, case));
        while self.bytes > MAX_WAITING_BYTES
            && let Some(((allowed, _), (_, worst))) = self.cases.pop_first()
        {
            self.bytes -= worst.bytes();
            self.dropped = self.dropped.max(allowed);
        }
    }

    fn take_best(&mut self) -> Option<(usize, &'a [Square], Case)> {
        let ((allowed, _), (squares, case)) = self.cases.pop_last()?;
        self.bytes -= case.bytes();
        Some((allowed, squares, case))
    }

    /// No path of a case that waits or was dropped is longer.
    fn bound(&self) -> usize {
        let best = self.cases.last_key_value().map_or(0, |(&(allowed, _), _)| allowed);
        best.max(self.dropped)
    }
}

fn behind(puzzle: &Puzzle) -> &[Square] {
    &puzzle.prefix[..puzzle.prefix.len().saturating_sub(1)]
}

/// The length of the path that a cycle of so many nodes stands for.
fn length(puzzle: &Puzzle, case: &Case, nodes: usize) -> usize {
    (behind(puzzle).len() + nodes).saturating_sub(2 * usize::from(case.network.has_hubs()))
}

struct State<'a> {
    puzzle: &'a Puzzle,
    budget: &'a Budget,
    best: Vec<Square>,
    random: Random,
    /// The work that has gone into searches for a tour of some squares.
    searched: u64,
}

impl State<'_> {
    /// Examines cases until none can beat the best path, or the budget has spent `until`. It returns
    /// a length that no path exceeds, given that none exceeds `most`.
    fn branch_and_bound(&mut self, most: usize, until: u64) -> Result<usize, GaveUp> {
        let puzzle = self.puzzle;
        self.budget.spend(20 * most)?;
        let roots = roots::roots(puzzle);
        let mut waiting = Waiting::default();
        for root in &roots {
            for mut case in root.cases.iter().cloned() {
                let hubs = if case.network.has_hubs() { 2 } else { 0 };
                case.bound = case.bound.min((most + hubs).saturating_sub(behind(puzzle).len()));
                waiting.add(length(puzzle, &case, case.bound), &root.squares, case);
            }
        }
        while let Some((allowed, squares, mut case)) = waiting.take_best()
            && allowed > self.best.len()
        {
            while let Some([first, second]) = self.examine(&mut case, squares, allowed)? {
                waiting.add(length(puzzle, &second, second.bound), squares, second);
                if self.budget.spent() > until {
                    return Ok(waiting.bound().max(self.best.len()));
                }
                case = first;
            }
            if self.budget.spent() > until {
                break;
            }
        }
        Ok(waiting.bound().max(self.best.len()))
    }

    fn rotate(&mut self, all: &[Square]) -> Result<(), GaveUp> {
        let Self { puzzle, budget, best, random, .. } = self;
        // The head must pass each square a few times, and a rotation costs as much as the path is long.
        let effort = EFFORT.min(8 * (all.len() as u64).pow(2));
        if puzzle.first().is_none() && puzzle.last().is_none() {
            for _ in 0..RESTARTS {
                let start = all[random.below(all.len())];
                let Some(path) = continued(puzzle, vec![start], None, budget)? else { continue };
                let path = lengthened(puzzle, &path, effort / 4 / RESTARTS, random, budget)?;
                if path.len() > best.len() {
                    *best = path;
                }
            }
        }
        *best = lengthened(puzzle, best, effort, random, budget)?;
        Ok(())
    }

    /// Two cases that hold every path of this one that could be the best, if any could.
    fn examine(
        &mut self,
        case: &mut Case,
        squares: &[Square],
        top: usize,
    ) -> Result<Option<[Case; 2]>, GaveUp> {
        let network = case.network.clone();
        self.budget.spend(network.edges.len() / 2 + network.around.len())?;
        if !self.settle(case, squares) {
            return Ok(None);
        }
        let Some(work) = case.link() else { return Ok(None) };
        self.budget.spend(2 * work)?;
        let bound = length(self.puzzle, case, case.bound);
        if bound <= self.best.len() {
            return Ok(None);
        }
        let split = |change: &dyn Fn(&mut Case, bool)| {
            Ok(Some([false, true].map(|yes| {
                let mut case = case.clone();
                change(&mut case, yes);
                case
            })))
        };
        let nodes = 0..network.squares;
        let is_half = |&node: &usize| case.loads[node] == 1 && !case.required[node];
        let choices = |node: usize| {
            network.around[node].iter().filter(|&&(edge, _)| case.is_free(edge)).count()
        };
        if let Some(node) =
            nodes.clone().filter(is_half).min_by_key(|&node| (choices(node), self.random.below(64)))
        {
            return split(&|case, yes| {
                if yes {
                    case.required[node] = true
                } else {
                    case.decide(node as Node, Edge::Dropped)
                }
            });
        }
        let short = (0..case.loads.len()).find(|&node| case.required[node] && case.loads[node] < 2);
        let mut suspects = Vec::from_iter(short.map(|node| node as Node));
        let mut merged = case.clone();
        if suspects.is_empty() {
            suspects = self.merge(&mut merged, squares);
            let covered: Vec<_> =
                nodes.filter(|&node| case.loads[node] == 2).map(|node| squares[node]).collect();
            let has_spare = behind(self.puzzle).len() + covered.len() > bound;
            for _ in 0..if has_spare { 16 } else { 1 } {
                if bound > self.best.len() && bound + 1 >= top && self.searched <= EFFORT / 4 {
                    self.search_some(covered.iter().copied(), bound)?;
                }
            }
        }
        let free = |node: &Node| {
            network.around[*node as usize]
                .iter()
                .map(|&(edge, _)| edge)
                .filter(|&edge| merged.is_free(edge))
        };
        let edge = self.random.pick(
            suspects.iter().flat_map(free).filter(|&edge| short.is_some() || merged.is_used(edge)),
        );
        let edge =
            edge.or_else(|| (0..network.edges.len() as u32).find(|&edge| merged.is_free(edge)));
        let Some(edge) = edge.filter(|_| bound > self.best.len()) else { return Ok(None) };
        let mut cases = [merged.clone(), merged];
        cases[0].set(edge, Edge::Dropped);
        cases[1].set(edge, Edge::Taken);
        Ok(Some(cases))
    }

    /// Makes the forced choices, and says whether the case is still open. A cycle that taken edges
    /// close, or would with one more, is all that its case holds; so it is offered, and ruled out.
    fn settle(&mut self, case: &mut Case, squares: &[Square]) -> bool {
        let network = case.network.clone();
        let is_taken = |state| state == Edge::Taken;
        while case.force() {
            let mut paths = Parts::new(network.around.len());
            let edges = || (0..).zip(&network.edges);
            if let Some((_, &[a, _])) = edges()
                .find(|&(edge, &[a, b])| is_taken(case.edges[edge as usize]) && !paths.join(a, b))
            {
                self.offer(case, case.cycle(a, is_taken), squares);
                return false;
            }
            let closing: Vec<_> = edges()
                .filter(|&(edge, &[a, b])| case.is_free(edge) && paths.root(a) == paths.root(b))
                .collect();
            if closing.is_empty() {
                return true;
            }
            for (edge, &[a, _]) in closing {
                case.set(edge, Edge::Taken);
                self.offer(case, case.cycle(a, is_taken), squares);
                case.set(edge, Edge::Dropped);
            }
        }
        false
    }

    /// Merges cycles by 2-opt moves and offers them. Returns the smallest that is still stray.
    fn merge(&mut self, case: &mut Case, squares: &[Square]) -> Vec<Node> {
        let network = case.network.clone();
        let mut cycles = Parts::new(network.around.len());
        (0..)
            .zip(&network.edges)
            .filter(|&(edge, _)| case.is_used(edge))
            .for_each(|(_, &[a, b])| _ = cycles.join(a, b));
        for (edge, &[a, c]) in (0..).zip(&network.edges) {
            if case.edges[edge as usize] != Edge::Spare || cycles.root(a) == cycles.root(c) {
                continue;
            }
            let of = |node: Node, state| {
                network.around[node as usize]
                    .iter()
                    .filter(|&&(edge, _)| case.edges[edge as usize] == state)
                    .copied()
                    .collect::<Vec<_>>()
            };
            let mut pairs = of(a, Edge::Linked)
                .into_iter()
                .flat_map(|ab| of(c, Edge::Linked).into_iter().map(move |cd| (ab, cd)));
            let across = |((ab, b), (cd, d)): ((u32, Node), (u32, Node))| {
                Some([ab, cd, of(b, Edge::Spare).into_iter().find(|bd| bd.1 == d)?.0])
            };
            if let Some([ab, cd, bd]) = pairs.find_map(across) {
                [(ab, Edge::Spare), (cd, Edge::Spare), (edge, Edge::Linked), (bd, Edge::Linked)]
                    .into_iter()
                    .for_each(|(edge, state)| case.set(edge, state));
                cycles.join(a, c);
            }
        }
        let firsts = (0..network.around.len() as Node)
            .filter(|&node| case.loads[node as usize] == 2 && cycles.root(node) == node);
        let mut found: Vec<_> = firsts
            .filter_map(|node| {
                case.cycle(node, |state| matches!(state, Edge::Linked | Edge::Taken))
            })
            .collect();
        found.sort_by_key(|cycle| (cycle.contains(&(network.squares as Node)), cycle.len()));
        self.offer(case, found.pop(), squares);
        found.into_iter().next().unwrap_or_default()
    }

    fn offer(&mut self, case: &Case, cycle: Option<Vec<Node>>, squares: &[Square]) {
        let (puzzle, source) = (self.puzzle, squares.len() as Node);
        let least = self.best.len().max(if puzzle.closed { 2 } else { 0 });
        let Some(mut cycle) = cycle.filter(|cycle| length(puzzle, case, cycle.len()) > least)
        else {
            return;
        };
        if case.network.has_hubs() {
            let Some(at) = cycle.iter().position(|&node| node == source) else { return };
            cycle.rotate_left(at);
            // It runs from the given end, which may be the last square.
            if (cycle[1] == source + 1) == (puzzle.first().is_some() || puzzle.last().is_none()) {
                cycle.reverse();
            }
        }
        self.best = behind(puzzle)
            .iter()
            .chain(cycle.iter().filter_map(|&node| squares.get(node as usize)))
            .copied()
            .collect();
    }

    /// Looks for a tour of `bound` of these squares. On thin boards, that succeeds where merging fails.
    fn search_some(
        &mut self,
        squares: impl Iterator<Item = Square>,
        bound: usize,
    ) -> Result<(), GaveUp> {
        let (puzzle, began) = (self.puzzle, self.budget.spent());
        let fixed = Vec::from_iter(
            puzzle.prefix.iter().copied().chain(puzzle.anchors().map(|clue| clue.square)),
        );
        let mut kept = self.random.shuffled(squares);
        if self.random.below(2) == 0 {
            // The squares with the fewest moves are the likeliest to be in the way.
            kept.sort_by_cached_key(|&square| {
                Reverse(puzzle.board.neighbours(square, puzzle.board.moves()).count())
            });
        }
        kept.extend(behind(puzzle));
        kept.sort_by_key(|square| !fixed.contains(square));
        kept.truncate(bound);
        self.budget.spend(10 * kept.len())?;
        self.search(&kept, 1000 * kept.len() as u64)?;
        self.searched += self.budget.spent() - began;
        Ok(())
    }

    /// Keeps a tour of just these squares, if so much work finds one. Says whether it proved that
    /// there is none.
    fn search(&mut self, kept: &[Square], work: u64) -> Result<bool, GaveUp> {
        let (puzzle, mut board) = (self.puzzle, (*self.puzzle.board).clone());
        let mut is_kept = vec![false; board.size.area() as usize];
        kept.iter().for_each(|&square| is_kept[board.size.index(square)] = true);
        (0..is_kept.len())
            .filter(|&index| !is_kept[index])
            .for_each(|index| board.block(board.size.square(index)));
        let part = Puzzle {
            board: Arc::new(board),
            start: puzzle.first(),
            end: puzzle.last(),
            clues: Vec::new(),
            ..puzzle.clone()
        };
        if kept.len() <= self.best.len() || part.check_conditions().is_err() {
            return Ok(false);
        }
        let found = self
            .budget
            .within(work, || Stop::unless_refuted(Search::solved(&part, None, self.budget)))?;
        if let Some(Some((_, tour))) = &found {
            self.best = tour.iter().map(|&node| part.square(node)).collect();
        }
        Ok(matches!(found, Some(None)))
    }
}
