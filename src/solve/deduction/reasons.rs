//! The first step that the rules place, with a reason that a player can check on the board.
//!
//! The puzzle has one solution, which is known. So a rule only has to show that a step has one square
//! left, and not which.

use super::{Contradiction, Deducer, Difficulty, NumberPuzzle};
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};

pub struct NextPlacement {
    /// From 0, where the reason counts from 1.
    pub step: usize,
    pub rule: Difficulty,
    pub reason: Sentence,
}

/// By the easiest rule that places any step of this `solution`. `None` if every step is given.
pub fn next_placement(
    puzzle: &NumberPuzzle,
    solution: &[Square],
    budget: &Budget,
) -> Result<Option<NextPlacement>, GaveUp> {
    let open: Vec<_> = (0..solution.len()).filter(|&step| puzzle.given[step].is_none()).collect();
    let Some(&first) = open.first() else { return Ok(None) };
    let explainer = Explainer { puzzle, solution, open };
    if let Some(easy) = explainer.by_one_free_square() {
        return Ok(Some(easy));
    }

    let mut deducer = Deducer::new(puzzle, &puzzle.given, budget);
    deducer.wake_all();
    // With a solution there is no contradiction, so only the budget can stop this.
    deducer.narrow_by_moves(Difficulty::Medium).map_err(|_| GaveUp)?;
    if let Some(medium) =
        explainer.by_distances(&deducer).or_else(|| explainer.by_one_step(&deducer))
    {
        return Ok(Some(medium));
    }
    if let Some(hard) = explainer.by_contradiction(&mut deducer)? {
        return Ok(Some(hard));
    }
    let text = format!("No rule places a step here. In the one solution, {} is on @.", first + 1);
    Ok(Some(explainer.placement(first, Difficulty::Expert, text)))
}

struct Explainer<'a> {
    puzzle: &'a NumberPuzzle,
    solution: &'a [Square],
    /// The steps that are not given.
    open: Vec<usize>,
}

impl Explainer<'_> {
    /// The `@` in the text is the step's square.
    fn placement(&self, step: usize, rule: Difficulty, text: String) -> NextPlacement {
        NextPlacement { step, rule, reason: Sentence::new(text, [self.solution[step]]) }
    }

    /// Only one free square is next to the given steps beside some step.
    fn by_one_free_square(&self) -> Option<NextPlacement> {
        let puzzle = self.puzzle;
        let mut is_free = vec![true; self.solution.len()];
        for &square in puzzle.given.iter().flatten() {
            is_free[square] = false;
        }
        for &step in &self.open {
            let given_beside: Vec<_> =
                puzzle.steps_beside(step).filter(|&other| puzzle.given[other].is_some()).collect();
            let around = |other: usize| &puzzle.neighbours[puzzle.place(self.solution[other])];
            let fits = |square: usize| {
                is_free[square] && given_beside.iter().all(|&other| around(other).contains(&square))
            };
            let choices = match given_beside.first() {
                Some(&other) => around(other).iter().filter(|&&square| fits(square)).count(),
                None => self.open.len(),
            };
            if choices > 1 {
                continue;
            }
            let which = match given_beside[..] {
                [a, b] => format!("one move from both {} and {}", a + 1, b + 1),
                [a] => format!("one move from {}", a + 1),
                _ => "left".into(),
            };
            let text = format!("@ is the only free square {which}, so it is {}.", step + 1);
            return Some(self.placement(step, Difficulty::Easy, text));
        }
        None
    }

    /// Only one square is the right number of moves from the given steps on either side.
    fn by_distances(&self, deducer: &Deducer) -> Option<NextPlacement> {
        let step = *self.open.iter().find(|&&step| deducer.counts[step] == 1)?;
        let before = self.distance_to_given(step, NumberPuzzle::step_before);
        let after = self.distance_to_given(step, NumberPuzzle::step_after);
        let distances: Vec<_> = before.into_iter().chain(after).collect();
        let distances = distances.join(" and ");
        let text =
            format!("Moving over free squares, only @ can be {distances}, so it is {}.", step + 1);
        Some(self.placement(step, Difficulty::Medium, text))
    }

    /// As in "3 moves from 17", for the nearest given step in one direction.
    fn distance_to_given(
        &self,
        step: usize,
        onward: fn(&NumberPuzzle, usize) -> Option<usize>,
    ) -> Option<String> {
        let mut other = step;
        for moves in 1..self.solution.len() {
            other = onward(self.puzzle, other)?;
            if self.puzzle.given[other].is_some() {
                let plural = if moves == 1 { "" } else { "s" };
                return Some(format!("{moves} move{plural} from {}", other + 1));
            }
        }
        None
    }

    /// Only one step may be on some square.
    fn by_one_step(&self, deducer: &Deducer) -> Option<NextPlacement> {
        let mut step_counts = vec![0; self.solution.len()];
        for square in self.open.iter().flat_map(|&step| deducer.squares_of(step)) {
            step_counts[square] += 1;
        }
        let is_alone = |&&step: &&usize| step_counts[self.puzzle.place(self.solution[step])] == 1;
        let step = *self.open.iter().find(is_alone)?;
        let text = format!(
            "Counting moves over free squares from the given steps, only {} can be on @.",
            step + 1
        );
        Some(self.placement(step, Difficulty::Medium, text))
    }

    /// A step has two squares, and one of them leads to a contradiction.
    fn by_contradiction(&self, deducer: &mut Deducer) -> Result<Option<NextPlacement>, GaveUp> {
        for &step in &self.open {
            let Some((wrong, contradiction)) = deducer.refute_one_of_two(step)? else { continue };
            let wrong = self.puzzle.squares[wrong];
            let right = self.solution[step];
            let text = format!(
                "{} can only be on @ or @. On @, the steps that follow from it leave ",
                step + 1
            );
            let reason = Sentence::new(text, [right, wrong, wrong])
                .and(self.describe(contradiction))
                .and(Sentence::new(", so it is on @.", [right]));
            return Ok(Some(NextPlacement { step, rule: Difficulty::Hard, reason }));
        }
        Ok(None)
    }

    fn describe(&self, contradiction: Contradiction) -> Sentence {
        let squares = &self.puzzle.squares;
        match contradiction {
            Contradiction::NoSquare { step } => format!("no square for {}", step + 1).into(),
            Contradiction::NoStep { square } => Sentence::new("no step for @", [squares[square]]),
            Contradiction::TwoSteps { square } => {
                Sentence::new("two steps on @", [squares[square]])
            }
        }
    }
}
