//! Hints for a number puzzle: the steps that the rules place, each with a reason that a player can check.
//!
//! The puzzle has one solution, which is known, so a rule only has to show that a step has one square left.
//! Among the steps that the easiest rule places, the one with the shortest reason comes first.

use super::trials::by_trials;
use super::{Difficulty, NumberPuzzle, StepDeducer};
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Clue;
use crate::library::solve::deduction::Deduction;

/// Returns up to `max_hints` hints in order. Each hint's step counts as given for the next.
pub fn hints(
    puzzle: &NumberPuzzle,
    solution: &[Square],
    max_hints: usize,
    budget: &Budget,
) -> Result<Vec<Deduction>, GaveUp> {
    let open = (0..solution.len()).filter(|&step| puzzle.given[step].is_none()).collect();
    let mut explainer = StepExplainer { puzzle, solution, given: puzzle.given.clone(), open };
    let mut hints = Vec::new();
    while hints.len() < max_hints && !explainer.open.is_empty() {
        budget.spend(solution.len())?;
        let hint = explainer.next(budget)?;
        let step = hint.clue.step as usize - 1;
        explainer.given[step] = Some(puzzle.place(hint.clue.square));
        explainer.open.retain(|&other| other != step);
        hints.push(hint);
    }
    Ok(hints)
}

/// Finds one hint after another. Steps count from 0 here, and from 1 in the text of the reasons.
struct StepExplainer<'a> {
    puzzle: &'a NumberPuzzle,
    solution: &'a [Square],
    given: Vec<Option<usize>>,
    /// The steps that are not given.
    open: Vec<usize>,
}

/// The nearest given step before or after the step that is being explained.
struct Landmark {
    step: usize,
    moves_away: usize,
}

impl StepExplainer<'_> {
    fn next(&self, budget: &Budget) -> Result<Deduction, GaveUp> {
        if let Some(easy) = self.by_one_free_square() {
            return Ok(easy);
        }
        let mut deducer = StepDeducer::new(self.puzzle, &self.given, budget);
        deducer.wake_all();
        // With a solution there is no contradiction, so only the budget can stop this.
        deducer.narrow_by_moves(Difficulty::Medium).map_err(|_| GaveUp)?;
        if let Some(medium) = self.by_counting_moves(&deducer) {
            return Ok(medium);
        }
        let places: Vec<_> =
            self.solution.iter().map(|&square| self.puzzle.place(square)).collect();
        if let Some(hint) = by_trials(&mut deducer, &self.open, &places)? {
            return Ok(hint);
        }
        let step = self.open[0];
        let text =
            format!("No rule places a step here. In the one solution, {} is on @.", step + 1);
        Ok(self.deduction(step, Difficulty::Expert, text, []))
    }

    /// Builds the hint for `step`. The `@` in `text` stands for its square, and `others` are the given
    /// steps that the text names.
    fn deduction(
        &self,
        step: usize,
        rule: Difficulty,
        text: String,
        others: impl IntoIterator<Item = usize>,
    ) -> Deduction {
        let square = self.solution[step];
        let mut squares = vec![square];
        squares.extend(others.into_iter().map(|other| self.solution[other]));
        squares.dedup();
        let clue = Clue { square, step: step as u64 + 1 };
        Deduction {
            clue,
            rule,
            detail: Sentence::new(text, [square]),
            squares,
            chain: Vec::new(),
            other_chains: Vec::new(),
        }
    }

    /// Finds an easy hint: a step for which only one free square is a move from the given steps beside it.
    fn by_one_free_square(&self) -> Option<Deduction> {
        let mut is_free = vec![true; self.solution.len()];
        for &square in self.given.iter().flatten() {
            is_free[square] = false;
        }
        let given_beside =
            |step| self.puzzle.steps_beside(step).filter(|&other| self.given[other].is_some());
        let has_one_square = |&step: &usize| {
            let mut arounds = given_beside(step)
                .filter_map(|other| Some(&self.puzzle.neighbours[self.given[other]?]));
            let Some(around_first) = arounds.next() else { return self.open.len() == 1 };
            let around_second = arounds.next().unwrap_or(around_first);
            let fits = |square: &&usize| is_free[**square] && around_second.contains(square);
            around_first.iter().filter(fits).count() == 1
        };
        let placed = self.open.iter().copied().filter(has_one_square);
        let step = placed.min_by_key(|&step| given_beside(step).count())?;

        let beside: Vec<_> = given_beside(step).collect();
        let which = match beside[..] {
            [a, b] => format!("one move from both {} and {}", a + 1, b + 1),
            [a] => format!("one move from {}", a + 1),
            _ => "left".into(),
        };
        let text = format!("@ is the only free square {which}, so it is {}.", step + 1);
        Some(self.deduction(step, Difficulty::Easy, text, beside))
    }

    /// Finds a medium hint: a step with only one square at the right distance from the given steps around
    /// it, or a square that only one step can reach. It prefers the hint with the fewest moves to count.
    fn by_counting_moves(&self, deducer: &StepDeducer) -> Option<Deduction> {
        let lone = deducer.lone_squares();
        let has_one_square = |step: usize| deducer.counts[step] == 1;
        let placed = self.open.iter().filter(|&&step| deducer.placement_of(step, &lone).is_some());
        let step = *placed.min_by_key(|&&step| {
            let moves: usize = self.landmarks(step).map(|landmark| landmark.moves_away).sum();
            (moves, !has_one_square(step))
        })?;

        let distance = |Landmark { step, moves_away }| {
            let plural = if moves_away == 1 { "" } else { "s" };
            format!("{moves_away} move{plural} from {}", step + 1)
        };
        let distances = self.landmarks(step).map(distance).collect::<Vec<_>>().join(" and ");
        let number = step + 1;
        let text = if has_one_square(step) {
            format!("Moving over free squares, only @ can be {distances}, so it is {number}.")
        } else {
            format!(
                "Moving over free squares, no step can reach @ but {number}, which is {distances}."
            )
        };
        let named = self.landmarks(step).map(|landmark| landmark.step);
        Some(self.deduction(step, Difficulty::Medium, text, named))
    }

    fn landmarks(&self, step: usize) -> impl Iterator<Item = Landmark> {
        let before = self.landmark(step, NumberPuzzle::step_before);
        before.into_iter().chain(self.landmark(step, NumberPuzzle::step_after))
    }

    fn landmark(
        &self,
        mut step: usize,
        onward: fn(&NumberPuzzle, usize) -> Option<usize>,
    ) -> Option<Landmark> {
        for moves_away in 1..self.solution.len() {
            step = onward(self.puzzle, step)?;
            if self.given[step].is_some() {
                return Some(Landmark { step, moves_away });
            }
        }
        None
    }
}
