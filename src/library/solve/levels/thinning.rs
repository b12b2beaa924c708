//! Makes levels with numbered clues or with waypoints. Every square of a random tour is a clue at first,
//! and each is removed, in random order, if the deduction rules still solve the puzzle without it. Fewer
//! clues never let the rules find more, so one pass leaves no clue to spare.

use super::{LevelKind, LevelOptions};
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{Clue, Puzzle};
use crate::library::solve::{
    self, Method, MoveDeducer, MovePuzzle, NumberPuzzle, Random, StepDeducer, Stop,
};

/// How many random pairs of ends are tried, before the search is left to choose the ends.
const ENDS_TO_TRY: usize = 32;
/// The work that each pair of ends gets, per square of the board.
const WORK_PER_SQUARE: u64 = 1000;

/// The work after which the clues, or the waypoints, that are left all stay. Each takes about four seconds, and
/// only boards past 20×20 reach it.
const MAX_WORK_FOR_CLUES: u64 = 220_000_000;
const MAX_WORK_FOR_WAYPOINTS: u64 = 45_000_000;

/// Makes a puzzle that the rules of the wanted difficulty solve. Easier rules may solve it too.
pub fn thin_a_tour(
    board: &Puzzle,
    options: &LevelOptions,
    random: &mut Random,
    budget: &Budget,
) -> Result<Puzzle, Stop> {
    let tour = random_tour(board, random, budget)?;
    let groups = random.shuffled(removable_groups(board, options, &tour).into_iter());
    let thinning = Thinning { board, options, tour, groups, budget };
    Ok(if options.kind == LevelKind::Numbers { thinning.numbers()? } else { thinning.order()? })
}

/// Finds a random tour. Its ends are drawn at random, since the search tends to start and end in corners.
fn random_tour(board: &Puzzle, random: &mut Random, budget: &Budget) -> Result<Vec<Square>, Stop> {
    let method = Method::Seeded(random.below(1 << 31) as u64);
    let squares: Vec<_> = board.board.open_squares().collect();
    for _ in 0..ENDS_TO_TRY {
        let start = board.first().unwrap_or(*random.one_of(&squares));
        let end = board.last().unwrap_or(*random.one_of(&squares));
        // A closed tour ends beside its start.
        let end = Some(end).filter(|_| !board.closed).or(board.end);
        let pinned = Puzzle { start: Some(start), end, ..board.clone() };
        if pinned.check_conditions().is_err() {
            continue;
        }
        let attempt = || Stop::unless_refuted(solve::solve(&pinned, &method, budget));
        if let Some(Some(tour)) = budget.within(WORK_PER_SQUARE * board.length(), attempt)? {
            return Ok(tour.iter().collect());
        }
    }
    Ok(solve::solve(board, &method, budget)?.iter().collect())
}

/// Returns the groups of clues that may be removed, as positions in `tour`. A group is a square and its
/// symmetric images, none of which is an end, in the prefix, or a clue of the caller's.
fn removable_groups(board: &Puzzle, options: &LevelOptions, tour: &[Square]) -> Vec<Vec<usize>> {
    let size = board.size();
    let mut positions = vec![0; size.area() as usize];
    for (position, &square) in tour.iter().enumerate() {
        positions[size.index(square)] = position;
    }
    let is_kept = |&position: &usize| {
        position < board.prefix.len().max(1)
            || position + 1 == tour.len()
            || board.clues.iter().any(|clue| clue.square == tour[position])
    };
    let mut groups = Vec::new();
    for (position, &square) in tour.iter().enumerate() {
        let orbit = options.orbit(size, square).into_iter();
        let group: Vec<_> = orbit.map(|image| positions[size.index(image)]).collect();
        if group.iter().min() == Some(&position) && !group.iter().any(is_kept) {
            groups.push(group);
        }
    }
    groups
}

struct Thinning<'a> {
    board: &'a Puzzle,
    options: &'a LevelOptions,
    tour: Vec<Square>,
    /// The groups of positions in `tour` that may be removed, in the order to try them.
    groups: Vec<Vec<usize>>,
    budget: &'a Budget,
}

impl Thinning<'_> {
    fn numbers(&self) -> Result<Puzzle, GaveUp> {
        let numbers = NumberPuzzle::new(self.board);
        let places: Vec<_> = self.tour.iter().map(|&square| numbers.place(square)).collect();
        // The rules need only find the removed group again: with it, they solved the puzzle before.
        let kept = self.keep_what_is_needed(MAX_WORK_FOR_CLUES, |kept, group| {
            let mut given = vec![None; places.len()];
            for &position in kept {
                given[position] = Some(places[position]);
            }
            StepDeducer::new(&numbers, &given, self.budget).solves(self.options.difficulty, group)
        })?;
        let clue =
            |position: usize| Clue { square: self.tour[position], step: position as u64 + 1 };
        let clues = kept.into_iter().map(clue).collect();
        Ok(Puzzle { closed: self.board.closed, clues, ..Puzzle::bare(self.board.board.clone()) })
    }

    fn order(&self) -> Result<Puzzle, GaveUp> {
        let through = |waypoints| Puzzle::through(self.board.board.clone(), waypoints);
        let whole = MovePuzzle::new(&through(self.tour.clone())).expect("it has two ends");
        let kept = self.keep_what_is_needed(MAX_WORK_FOR_WAYPOINTS, |kept, _| {
            let stops: Vec<_> = kept.iter().map(|&position| whole.stops[position]).collect();
            Ok(MoveDeducer::new(&whole, &stops, self.budget)
                .grade(self.options.difficulty)?
                .is_some())
        })?;
        Ok(through(kept.into_iter().map(|position| self.tour[position]).collect()))
    }

    /// Removes each group in turn if it can be spared, until `max_work` is spent, and returns the positions that stay, in order.
    /// `are_enough(rest, group)` says whether the clues at `rest` solve the puzzle without those at
    /// `group`.
    fn keep_what_is_needed(
        &self,
        max_work: u64,
        are_enough: impl Fn(&[usize], &[usize]) -> Result<bool, GaveUp>,
    ) -> Result<Vec<usize>, GaveUp> {
        let mut kept: Vec<_> = (0..self.tour.len()).collect();
        let until = self.budget.spent() + max_work;
        for group in self.groups.iter().take_while(|_| self.budget.spent() < until) {
            self.budget.spend(self.tour.len() / 2)?;
            let rest: Vec<_> = kept.iter().copied().filter(|kept| !group.contains(kept)).collect();
            if rest.len() as u64 >= self.options.min_clues.unwrap_or(0) && are_enough(&rest, group)?
            {
                kept = rest;
            }
        }
        Ok(kept)
    }
}
