//! Whether a puzzle has one solution, how hard it is, and the next deduction.

use super::Error;
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Clue, Limit, Puzzle};
use crate::solve::{Deducer, Difficulty, Node, NumberPuzzle, Search, Stop};
use crate::solve::{next_placement, split_by_start};
use crate::tour::{Tour, verify};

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
    /// With one solution, unless there are waypoints or it is a cycle with no direction.
    pub difficulty: Option<Difficulty>,
    /// With a difficulty, unless every step is given.
    pub next: Option<Deduction>,
}

/// A step that follows from the given ones. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Deduction {
    /// The step and its square.
    #[serde(flatten)]
    pub clue: Clue,
    /// The level of the rule that places it.
    pub rule: Difficulty,
    pub(crate) detail: Sentence,
}

impl std::fmt::Display for Deduction {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.detail.fmt(f)
    }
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
    budget.spend(4 * puzzle.length() as usize)?;
    let numbers = NumberPuzzle::new(puzzle);
    let has_difficulty = puzzle.waypoints.is_empty() && !puzzle.is_bare_cycle();
    // The rules leave no other solution, so what they solve needs no search.
    let deduced = if has_difficulty { solve_by_rules(puzzle, &numbers, budget)? } else { None };
    let (difficulty, solutions) = match deduced {
        Some((difficulty, moves)) => (difficulty, vec![moves]),
        None => (Difficulty::Expert, two_solutions(puzzle, budget)?),
    };

    let mut rating = Rating {
        solutions: solutions.iter().map(|moves| Tour::through(puzzle, moves)).collect(),
        ..Rating::default()
    };
    match &solutions[..] {
        [] => rating.conflict = conflict(puzzle, budget)?,
        [moves] if has_difficulty => {
            rating.difficulty = Some(difficulty);
            if let Some(next) = next_placement(&numbers, moves, budget)? {
                let clue = Clue { square: moves[next.step], step: next.step as u64 + 1 };
                rating.next = Some(Deduction { clue, rule: next.rule, detail: next.reason });
            }
        }
        _ => {}
    }
    Ok(rating)
}

fn solve_by_rules(
    puzzle: &Puzzle,
    numbers: &NumberPuzzle,
    budget: &Budget,
) -> Result<Option<(Difficulty, Vec<Square>)>, GaveUp> {
    let has_clues = numbers.given.iter().any(Option::is_some);
    if !has_clues && puzzle.length() > 1 {
        return Ok(None);
    }
    let graded = Deducer::new(numbers, &numbers.given, budget).grade()?;
    // The rules would let a tour of two squares close.
    Ok(graded.filter(|(_, moves)| verify::check(puzzle, moves).is_ok()))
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
    let mut clues = puzzle.clues.clone();
    let until = budget.spent() + WORK_FOR_ALL_CONFLICTS;
    if clues.is_empty() || is_refuted(&[])? {
        return Ok(Vec::new());
    }
    let mut run_length = clues.len();
    while run_length > 1 {
        run_length = run_length.div_ceil(2);
        let mut run_start = 0;
        while run_start < clues.len() && budget.spent() < until {
            let mut rest = clues.clone();
            rest.drain(run_start..clues.len().min(run_start + run_length));
            if budget.within(WORK_FOR_ONE_CONFLICT, || is_refuted(&rest))? == Some(true) {
                clues = rest;
            } else {
                run_start += run_length;
            }
        }
    }
    Ok(clues)
}
