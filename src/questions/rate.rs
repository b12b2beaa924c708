//! Whether a puzzle has one solution, how hard it is, and the next deduction.

use super::Error;
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};
use crate::puzzle::{Clue, Limit, Puzzle};
use crate::solve::{Deducer, Difficulty, Ground, Node, Search, Stop, cases, next_step};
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
    let (ground, is_cycle) = (Ground::new(puzzle), puzzle.closed && puzzle.has_only_start());
    let is_graded = puzzle.waypoints.is_empty() && !is_cycle;
    // The rules leave no other solution, so what they solve needs no search.
    let has_clues = ground.given.iter().any(Option::is_some) || puzzle.length() == 1;
    let deduced = if is_graded && has_clues {
        Deducer::new(&ground, &ground.given, budget).grade()?
    } else {
        None
    };
    let (level, solutions) = match deduced.filter(|(_, moves)| verify::check(puzzle, moves).is_ok())
    {
        Some((level, moves)) => (level, vec![moves]),
        None => (Difficulty::Expert, two_solutions(puzzle, is_cycle, budget)?),
    };
    let mut rating = Rating {
        solutions: solutions.iter().map(|moves| Tour::through(puzzle, moves)).collect(),
        ..Rating::default()
    };
    match &solutions[..] {
        [] => rating.conflict = conflict(puzzle, budget)?,
        [moves] if is_graded => {
            rating.difficulty = Some(level);
            rating.next =
                next_step(&ground, moves, budget)?.map(|(step, rule, detail)| Deduction {
                    clue: Clue { square: moves[step], step: step as u64 + 1 },
                    rule,
                    detail,
                });
        }
        _ => {}
    }
    Ok(rating)
}

fn two_solutions(
    puzzle: &Puzzle,
    is_cycle: bool,
    budget: &Budget,
) -> Result<Vec<Vec<Square>>, GaveUp> {
    let squares = |tour: &[Node]| Vec::from_iter(tour.iter().map(|&node| puzzle.square(node)));
    let Some((mut search, first)) = Stop::unless_refuted(Search::solved(puzzle, None, budget))?
    else {
        return Ok(Vec::new());
    };
    if let Some(cases) = cases(puzzle) {
        let mut found = Vec::new();
        for case in cases {
            found.extend(two_solutions(&case, false, budget)?);
            if found.len() > 1 {
                break;
            }
        }
        found.truncate(2);
        return Ok(found);
    }
    // The search leaves out tours that are only this one backwards, or begun elsewhere.
    let (mut backwards, mut turned) = (first.clone(), first.clone());
    backwards[usize::from(is_cycle)..].reverse();
    turned.rotate_left(1);
    let is_other = |tour: &&Vec<Node>| {
        !is_cycle && **tour != first && verify::check(puzzle, &squares(tour)).is_ok()
    };
    let second = match [&backwards, &turned].into_iter().find(is_other) {
        Some(twin) => Some(twin.clone()),
        None => search.solve_except(vec![first.clone(), backwards.clone()])?,
    };
    Ok([Some(first), second].iter().flatten().map(|tour| squares(tour)).collect())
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
    let mut run = clues.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut at = 0;
        while at < clues.len() && budget.spent() < until {
            let rest = [&clues[..at], &clues[clues.len().min(at + run)..]].concat();
            match budget.within(WORK_FOR_ONE_CONFLICT, || is_refuted(&rest))? {
                Some(true) => clues = rest,
                _ => at += run,
            }
        }
    }
    Ok(clues)
}
