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
/// The total work after which a conflicting set of clues is shrunk no further.
const WORK_FOR_ALL_CONFLICTS: u64 = 5_000_000;

/// What [`rate`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// No solution, the only one, or two of several. Where no direction is fixed, a cycle counts once.
    pub solutions: Vec<Tour>,
    /// If there is no solution, clues that can't all hold. It is empty if the clues are not to blame.
    pub conflict: Vec<Clue>,
    /// The difficulty, if there is exactly one solution and the deduction rules apply. They do not
    /// apply to a cycle with no fixed direction. With waypoints, they need both ends, no clues and an
    /// open tour.
    pub difficulty: Option<Difficulty>,
    /// The next step to deduce, if the puzzle has a difficulty, no waypoints, and a step that is not given.
    pub next: Option<Deduction>,
    /// The next move to deduce, if the puzzle has a difficulty, waypoints, and a move that is not played.
    pub next_move: Option<MoveDeduction>,
    /// The odds of solving by chance, as N in "1 in N", in decimal digits. The player chooses at random
    /// among the moves that break no condition at once. It needs exactly one solution and a given first
    /// step.
    pub odds: Option<String>,
    /// Every hint in order, if the puzzle has a difficulty. Only [`rate_with_steps`] gives them.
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

/// Like [`rate`], but also returns every hint needed to solve the puzzle. It takes up to 900 squares.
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
    // The rules make only forced deductions, so a solution that they reach is unique and needs no search.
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

/// Returns two different solutions, or all of them if there are fewer.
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

/// Returns a solution other than `first`, if there is one, by continuing the search that found `first`.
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
        // The search would skip `first` reversed or begun elsewhere, so those are checked here.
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

/// Returns a small set of clues that has no tour, or none if the puzzle has no tour even without clues.
/// It tries removing ever shorter runs of clues, and keeps each removal after which there is still no
/// tour.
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
