//! Hints for a move puzzle: the moves that the rules take, each with a reason that a player can check.
//!
//! The puzzle has one solution, which is known, so only wrong guesses are tried. A harder rule is used only
//! when no easier one decides anything. Among one rule's findings, the one with the shortest reason wins.

use super::rounds::{Bar, Cause, Choice, Contradiction};
use super::{Guess, MoveDeducer, MovePuzzle};
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::deduction::{Difficulty, MoveDeduction};

/// Returns up to `max_hints` hints in order. Each hint's move counts as taken for the next.
pub fn hints(
    puzzle: &MovePuzzle,
    solution: &[Square],
    max_hints: usize,
    budget: &Budget,
) -> Result<Vec<MoveDeduction>, GaveUp> {
    let mut positions = vec![None; puzzle.moves.len()];
    for (position, id) in puzzle.moves_along(solution).into_iter().enumerate() {
        positions[id] = Some(position);
    }
    let deducer = MoveDeducer::new(puzzle, &puzzle.stops, budget);
    let mut explainer = MoveExplainer { puzzle, deducer, positions, last_move: None };
    let mut hints = Vec::new();
    for _ in 0..max_hints.min(solution.len() - 1 - puzzle.played.len()) {
        let mut supposed = Vec::new();
        let Finding { id, rule, reason } = explainer.next(&mut supposed)?;
        explainer.deducer.drawing.decide(id, Choice::Taken, Cause::Given);
        explainer.last_move = Some(id);
        let position = explainer.positions[id].expect("the rules take only the solution's moves");
        let ends = [solution[position], solution[position + 1]];
        let supposed = supposed.into_iter().map(|id| explainer.ends(id)).collect();
        hints.push(MoveDeduction {
            ends,
            rule,
            squares: reason.squares(),
            detail: reason,
            supposed,
        });
    }
    Ok(hints)
}

struct MoveExplainer<'a> {
    puzzle: &'a MovePuzzle,
    deducer: MoveDeducer<'a>,
    /// For each move, its position in the solution, or `None` if the solution does not use it.
    positions: Vec<Option<usize>>,
    last_move: Option<usize>,
}

/// A move that must be taken.
struct Finding {
    id: usize,
    rule: Difficulty,
    reason: Sentence,
}

/// A wrong guess, and how it goes wrong.
struct Refutation {
    guess: Guess,
    level: Difficulty,
    forced_moves: Vec<usize>,
    contradiction: Contradiction,
}

impl MoveExplainer<'_> {
    /// Finds the next move to take. Trials may first drop several moves, and the reason explains each drop.
    /// The moves that those trials take are added to `supposed`.
    fn next(&mut self, supposed: &mut Vec<usize>) -> Result<Finding, GaveUp> {
        const SOLVABLE: &str = "the solution's moves come to no impasse";
        let mut rule = Difficulty::Easy;
        let mut reason = Sentence::from("");
        loop {
            self.deducer.budget.spend(self.puzzle.moves.len())?;
            assert!(self.deducer.drawing.drop_barred_moves().is_ok(), "{SOLVABLE}");
            if let Some((square, id)) = self.plainest_need() {
                return Ok(Finding { id, rule, reason: reason.and(self.explain_need(square)) });
            }
            // No square needs a move, so this only ends the round, and lets a trial begin with a new one.
            assert!(self.deducer.drawing.take_needed_moves().is_ok(), "{SOLVABLE}");

            let Some(refutation) = self.best_refutation()? else {
                return Ok(self.give_away(reason));
            };
            rule = rule.max(refutation.level);
            reason = reason.and(self.explain_refutation(&refutation));
            let Guess { id, choice } = refutation.guess;
            supposed.extend((choice == Choice::Taken).then_some(id));
            supposed.extend(&refutation.forced_moves);
            if choice == Choice::Dropped {
                return Ok(Finding { id, rule, reason });
            }
            self.deducer.drawing.decide(id, Choice::Dropped, Cause::Trial);
            reason = reason.and(" ");
        }
    }

    /// Finds a square that needs all its free moves, and returns it with one of them. It prefers the square
    /// with the least to explain, and then one at the last hint's move, since players like to continue a
    /// line.
    fn plainest_need(&self) -> Option<(usize, usize)> {
        let drawing = &self.deducer.drawing;
        let tight = (0..self.puzzle.squares.len()).filter(|&square| drawing.spare(square) == 0);
        let needs = tight
            .filter_map(|square| Some((square, drawing.moves_at(square, Choice::Free).next()?)));
        needs.min_by_key(|&(square, _)| {
            let dropped = || drawing.moves_at(square, Choice::Dropped);
            let is_plain =
                |&id: &usize| matches!(drawing.verdicts[id].cause, Cause::Barred(Bar::Full(_)));
            let goes_on = self.last_move.is_some_and(|id| self.puzzle.moves[id].contains(&square));
            (dropped().filter(|id| !is_plain(id)).count(), dropped().count(), !goes_on)
        })
    }

    /// Refutes a wrong guess by the easiest rule that can. It prefers the refutation that leads soonest to
    /// taking a move, and then the shortest.
    fn best_refutation(&mut self) -> Result<Option<Refutation>, GaveUp> {
        for level in [Difficulty::Medium, Difficulty::Hard] {
            let mut best: Option<Refutation> = None;
            for id in self.free_moves() {
                let choice =
                    if self.positions[id].is_some() { Choice::Dropped } else { Choice::Taken };
                let guess = Guess { id, choice };
                let found =
                    self.deducer.try_out(guess, level, |drawing, contradiction| Refutation {
                        guess,
                        level,
                        forced_moves: drawing.moves_leading_to(contradiction, id),
                        contradiction,
                    })?;
                let rank =
                    |found: &Refutation| (self.drops_to_go(found.guess), found.forced_moves.len());
                best = best.into_iter().chain(found).min_by_key(rank);
            }
            if best.is_some() {
                return Ok(best);
            }
        }
        Ok(None)
    }

    fn free_moves(&self) -> Vec<usize> {
        let moves = 0..self.puzzle.moves.len();
        moves.filter(|&id| self.deducer.drawing.choice(id) == Choice::Free).collect()
    }

    /// Returns how many more moves must be dropped after `guess` is refuted, before a move at its squares
    /// is forced.
    fn drops_to_go(&self, guess: Guess) -> isize {
        let [a, b] = self.puzzle.moves[guess.id].map(|square| self.deducer.drawing.spare(square));
        if guess.choice == Choice::Dropped { 0 } else { a.min(b) - 1 }
    }

    /// Reveals the solution's first move that is still free, for when no rule finds one.
    fn give_away(&self, reason: Sentence) -> Finding {
        let right = self.free_moves().into_iter().filter(|&id| self.positions[id].is_some());
        let id = right.min_by_key(|&id| self.positions[id]).expect("a move is left to take");
        let text = "No rule takes a move here. The one solution joins @ to @.";
        Finding { id, rule: Difficulty::Expert, reason: reason.and(self.about_move(text, id)) }
    }

    fn explain_need(&self, square: usize) -> Sentence {
        let drawing = &self.deducer.drawing;
        let beyond = |id| self.about("@", self.puzzle.other_end(id, square));
        let free: Vec<_> = drawing.moves_at(square, Choice::Free).map(beyond).collect();
        let needed = match free.len() {
            1 if drawing.moves_at(square, Choice::Taken).next().is_some() => "one more move",
            1 => "one move",
            _ => "two moves",
        };
        let mut reason =
            self.about(&format!("@ needs {needed}, and can only be joined to "), square);
        reason = reason.and(Sentence::list(free.into_iter())).and(".");

        let mut full = Vec::new();
        for id in drawing.moves_at(square, Choice::Dropped) {
            let why = match drawing.verdicts[id].cause {
                Cause::Barred(Bar::Full(_)) => {
                    full.push(beyond(id));
                    continue;
                }
                Cause::Barred(bar) => Sentence::from(" would ").and(self.harm(bar)),
                _ => " has been ruled out".into(),
            };
            reason = reason.and(" A move to ").and(beyond(id)).and(why).and(".");
        }
        let have = if full.len() == 1 { " has all its moves." } else { " have all their moves." };
        if full.is_empty() {
            reason
        } else {
            reason.and(" ").and(Sentence::list(full.into_iter())).and(have)
        }
    }

    fn explain_refutation(
        &self,
        Refutation { guess, forced_moves, contradiction, .. }: &Refutation,
    ) -> Sentence {
        let (supposition, conclusion) = match guess.choice {
            Choice::Taken => ("If @ were joined to @, ", ". So that move is ruled out."),
            _ => ("If @ were not joined to @, ", ". So they are joined."),
        };
        let mut reason = self.about_move(supposition, guess.id);
        if !forced_moves.is_empty() {
            let forced = Sentence::list(forced_moves.iter().map(|&id| self.about_move("@–@", id)));
            reason = reason.and("that would force ").and(forced).and(". Then ");
        }
        let outcome = match *contradiction {
            Contradiction::TooFewMoves { square } => {
                self.about("@ would have too few moves left", square)
            }
            Contradiction::TakenButBarred { id, bar } => {
                self.about_move("@–@ would ", id).and(self.harm(bar))
            }
        };
        reason.and(outcome).and(conclusion)
    }

    /// Describes what a barred move would do, as a phrase to follow "would".
    fn harm(&self, bar: Bar) -> Sentence {
        match bar {
            Bar::Full(square) => self.about("give @ a move too many", square),
            Bar::Loop => "close a loop".into(),
            Bar::OutOfOrder(numbers) => {
                let [from, to] = numbers.map(|number| self.puzzle.stops[number]);
                self.about("lead from @", from)
                    .and(self.about(" to @, and skip the waypoints between them", to))
            }
            Bar::TooSoon => "join the start to the end too soon".into(),
        }
    }

    /// Puts a square in place of the `@`. A waypoint gets its number too, which is what a player sees.
    fn about(&self, text: &str, square: usize) -> Sentence {
        let square = self.puzzle.squares[square];
        match self.puzzle.waypoints.iter().position(|&waypoint| waypoint == square) {
            Some(index) => {
                Sentence::new(text.replace('@', &format!("@ (waypoint {})", index + 1)), [square])
            }
            None => Sentence::new(text, [square]),
        }
    }

    fn about_move(&self, text: &str, id: usize) -> Sentence {
        Sentence::new(text, self.ends(id))
    }

    fn ends(&self, id: usize) -> [Square; 2] {
        self.puzzle.moves[id].map(|square| self.puzzle.squares[square])
    }
}
