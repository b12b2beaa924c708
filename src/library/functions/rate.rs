//! Whether a puzzle has one solution, how hard it is, and the next deduction.

use super::Error;
use crate::library::board::Square;
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::{Clue, Limit, Puzzle};
use crate::library::solve::{
    Deduction, Difficulty, Graded, MAX_LEVEL_AREA, MoveDeduction, Rules, Walkthrough, odds,
};
use crate::library::solve::{Node, Search, Stop, shrink, split_by_start};
use crate::library::tour::{Tour, verify};

/// The work that may go into showing that one set of clues conflicts.
const WORK_FOR_ONE_CONFLICT: u64 = 100_000;
/// The work after which no smaller set is tried.
const WORK_FOR_ALL_CONFLICTS: u64 = 5_000_000;

/// What [`rate`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// None, the only one, or two that differ. Where no direction is fixed, a cycle counts once.
    pub solutions: Vec<Tour>,
    /// With no solution: clues that can't all hold, or none if the clues are not to blame.
    pub conflict: Vec<Clue>,
    /// With one solution, if there are rules for the puzzle. There are none for a cycle with no direction.
    /// With waypoints, it must have two ends, and neither close nor have clues.
    pub difficulty: Option<Difficulty>,
    /// With a difficulty and no waypoints, unless every step is given.
    pub next: Option<Deduction>,
    /// With a difficulty and waypoints, unless every move has been played.
    pub next_move: Option<MoveDeduction>,
    /// With one solution and a given first step, in decimal digits: one player in so many finds the solution
    /// by choosing at random among the moves that break no condition at once.
    pub odds: Option<String>,
    /// With a difficulty, from [`rate_with_steps`].
    pub steps: Option<Walkthrough>,
}

/// Rates a puzzle of up to 2,500 squares. A game gets its hints by [adding](Puzzle::to_builder) the player's
/// entries as clues.
///
/// ```
/// use knight_tour::{Budget, Difficulty, Puzzle, Square, rate};
///
/// let ring = Puzzle::builder(3, 3).blocked([Square::new(1, 1)]);
/// let puzzle = ring.clue(Square::new(0, 0), 1).clue(Square::new(2, 1), 2).build()?;
/// let rating = rate(&puzzle, &Budget::unlimited())?;
/// assert_eq!((rating.solutions.len(), rating.difficulty), (1, Some(Difficulty::Easy)));
/// # Ok::<(), knight_tour::Error>(())
/// ```
pub fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Rating, Error> {
    puzzle.check_small(Limit::Question)?;
    Ok(Rating { steps: None, ..rate_with_hints(puzzle, 1, budget)? })
}

/// Like [`rate`], with every hint that the puzzle needs. It takes up to 900 squares.
pub fn rate_with_steps(puzzle: &Puzzle, budget: &Budget) -> Result<Rating, Error> {
    puzzle.size().at_most(MAX_LEVEL_AREA, Limit::Steps)?;
    Ok(rate_with_hints(puzzle, usize::MAX, budget)?)
}

fn rate_with_hints(puzzle: &Puzzle, max_hints: usize, budget: &Budget) -> Result<Rating, GaveUp> {
    budget.spend(4 * puzzle.length() as usize)?;
    let rules = Rules::of(puzzle);
    let graded = match &rules {
        Some(rules) => rules.grade(puzzle, budget)?,
        None => None,
    };
    // The rules leave no other solution, so what they solve needs no search.
    let (difficulty, solutions) = match graded {
        Some(Graded { difficulty, solution }) => (difficulty, vec![solution]),
        None => (Difficulty::Expert, two_solutions(puzzle, budget)?),
    };

    let mut rating = Rating {
        solutions: solutions.iter().map(|moves| Tour::through(puzzle, moves)).collect(),
        ..Rating::default()
    };
    if solutions.is_empty() {
        rating.conflict = conflict(puzzle, budget)?;
    }
    let [solution] = &solutions[..] else { return Ok(rating) };
    if puzzle.first().is_some() {
        rating.odds = Some(odds(puzzle, solution).to_string());
    }
    if let Some(rules) = rules {
        let steps = rules.walkthrough(solution, max_hints, budget)?;
        match &steps {
            Walkthrough::Steps(hints) => rating.next = hints.first().cloned(),
            Walkthrough::Moves(hints) => rating.next_move = hints.first().cloned(),
        }
        rating.difficulty = Some(difficulty);
        rating.steps = Some(steps);
    }
    Ok(rating)
}

/// Up to two that differ.
fn two_solutions(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Vec<Square>>, GaveUp> {
    let Some((search, first)) = Stop::unless_refuted(Search::solved(puzzle, None, budget))? else {
        return Ok(Vec::new());
    };
    let mut found = Vec::new();
    if let Some(starts) = split_by_start(puzzle) {
        for start in starts {
            found.extend(two_solutions(&start, budget)?);
            if found.len() >= 2 {
                found.truncate(2);
                break;
            }
        }
        return Ok(found);
    }
    found.push(puzzle.squares(&first));
    if let Some(second) = another_solution(puzzle, search, first)? {
        found.push(puzzle.squares(&second));
    }
    Ok(found)
}

fn another_solution(
    puzzle: &Puzzle,
    mut search: Search,
    first: Vec<Node>,
) -> Result<Option<Vec<Node>>, GaveUp> {
    let mut backwards = first.clone();
    if puzzle.is_bare_cycle() {
        backwards[1..].reverse();
    } else {
        backwards.reverse();
        // The search leaves out tours that are only this one backwards, or begun elsewhere.
        let mut turned = first.clone();
        turned.rotate_left(1);
        for twin in [&backwards, &turned] {
            if *twin != first && verify::check(puzzle, &puzzle.squares(twin)).is_ok() {
                return Ok(Some(twin.clone()));
            }
        }
    }
    search.solve_except(vec![first, backwards])
}

/// Leaves out ever shorter runs of the clues, wherever the rest can still be shown to have no tour.
fn conflict(puzzle: &Puzzle, budget: &Budget) -> Result<Vec<Clue>, GaveUp> {
    let is_refuted = |clues: &[Clue]| {
        let puzzle = Puzzle { clues: clues.into(), ..puzzle.clone() };
        Stop::unless_refuted(Search::solved(&puzzle, None, budget)).map(|found| found.is_none())
    };
    let until = budget.spent() + WORK_FOR_ALL_CONFLICTS;
    if puzzle.clues.is_empty() || is_refuted(&[])? {
        return Ok(Vec::new());
    }
    shrink(puzzle.clues.clone(), 0, budget, until, |rest| {
        let refuted = budget.within(WORK_FOR_ONE_CONFLICT, || is_refuted(&rest))?;
        Ok((refuted == Some(true)).then_some(rest))
    })
}
