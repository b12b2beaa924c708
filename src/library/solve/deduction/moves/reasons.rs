//! The moves that the rules take, one at a time, each with a reason that a player can check on the board.
//!
//! The puzzle has one solution, which is known, so only wrong guesses are tried. A harder rule is used only
//! when no easier one decides anything, and of that rule's findings, the one with the shortest reason.

use super::rounds::{Bar, Cause, Choice, Impasse};
use super::{Guess, MoveDeducer, MovePuzzle};
use crate::library::board::{Sentence, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::solve::deduction::{Difficulty, MoveDeduction};

/// The first moves that follow. Each counts as taken for the next.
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
        let Finding { id, rule, reason } = explainer.next()?;
        explainer.deducer.drawing.decide(id, Choice::Taken, Cause::Given);
        explainer.last_move = Some(id);
        let position = explainer.positions[id].expect("the rules take only the solution's moves");
        let ends = [solution[position], solution[position + 1]];
        hints.push(MoveDeduction { ends, rule, squares: reason.squares(), detail: reason });
    }
    Ok(hints)
}

struct MoveExplainer<'a> {
    puzzle: &'a MovePuzzle,
    deducer: MoveDeducer<'a>,
    /// For each move of the solution, its place there.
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
    way: Vec<usize>,
    impasse: Impasse,
}

impl MoveExplainer<'_> {
    /// Trials may drop several moves before one is taken, and the reason tells of each.
    fn next(&mut self) -> Result<Finding, GaveUp> {
        const SOLVABLE: &str = "the solution's moves come to no impasse";
        let mut rule = Difficulty::Easy;
        let mut reason = Sentence::from("");
        loop {
            self.deducer.budget.spend(self.puzzle.moves.len())?;
            assert!(self.deducer.drawing.drop_barred_moves().is_ok(), "{SOLVABLE}");
            if let Some((square, id)) = self.plainest_need() {
                return Ok(Finding { id, rule, reason: reason.and(self.explain_need(square)) });
            }
            // This takes nothing, but ends the round, so that a trial begins with a new one.
            assert!(self.deducer.drawing.take_needed_moves().is_ok(), "{SOLVABLE}");

            let Some(refutation) = self.best_refutation()? else {
                return Ok(self.give_away(reason));
            };
            rule = rule.max(refutation.level);
            reason = reason.and(self.explain_refutation(&refutation));
            let Guess { id, choice } = refutation.guess;
            if choice == Choice::Dropped {
                return Ok(Finding { id, rule, reason });
            }
            self.deducer.drawing.decide(id, Choice::Dropped, Cause::Trial);
            reason = reason.and(" ");
        }
    }

    /// A square with a free move and none to spare, and that move. It is the one with the least to explain,
    /// and if several are, one at the last move, since players like to go on with a line.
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

    /// By the easiest rule that has any. One that leads to a move at once is best, and then the shortest.
    fn best_refutation(&mut self) -> Result<Option<Refutation>, GaveUp> {
        for level in [Difficulty::Medium, Difficulty::Hard] {
            let mut best: Option<Refutation> = None;
            for id in self.free_moves() {
                let choice =
                    if self.positions[id].is_some() { Choice::Dropped } else { Choice::Taken };
                let guess = Guess { id, choice };
                let found = self.deducer.try_out(guess, level, |drawing, impasse| Refutation {
                    guess,
                    level,
                    way: drawing.way_to(impasse, id),
                    impasse,
                })?;
                let rank = |found: &Refutation| (self.drops_to_go(found.guess), found.way.len());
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

    /// How many more moves must be dropped after a guess is refuted, before one is taken there.
    fn drops_to_go(&self, guess: Guess) -> isize {
        let [a, b] = self.puzzle.moves[guess.id].map(|square| self.deducer.drawing.spare(square));
        if guess.choice == Choice::Dropped { 0 } else { a.min(b) - 1 }
    }

    /// The solution's first move that is still free.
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

    fn explain_refutation(&self, Refutation { guess, way, impasse, .. }: &Refutation) -> Sentence {
        let (supposition, conclusion) = match guess.choice {
            Choice::Taken => ("If @ were joined to @, ", ". So that move is ruled out."),
            _ => ("If @ were not joined to @, ", ". So they are joined."),
        };
        let mut reason = self.about_move(supposition, guess.id);
        if !way.is_empty() {
            let forced = Sentence::list(way.iter().map(|&id| self.about_move("@–@", id)));
            reason = reason.and("that would force ").and(forced).and(". Then ");
        }
        let outcome = match *impasse {
            Impasse::TooFewMoves { square } => {
                self.about("@ would have too few moves left", square)
            }
            Impasse::TakenButBarred { id, bar } => {
                self.about_move("@–@ would ", id).and(self.harm(bar))
            }
        };
        reason.and(outcome).and(conclusion)
    }

    /// What a barred move would do.
    fn harm(&self, bar: Bar) -> Sentence {
        match bar {
            Bar::Full(square) => self.about("give @ a move too many", square),
            Bar::Loop => "close a loop".into(),
            Bar::OutOfOrder(numbers) => Sentence::new(
                "lead from @ to @, and skip the waypoints between them",
                numbers.map(|number| self.puzzle.squares[self.puzzle.stops[number]]),
            ),
            Bar::TooSoon => "join the start to the end too soon".into(),
        }
    }

    fn about(&self, text: &str, square: usize) -> Sentence {
        Sentence::new(text, [self.puzzle.squares[square]])
    }

    fn about_move(&self, text: &str, id: usize) -> Sentence {
        Sentence::new(text, self.puzzle.moves[id].map(|square| self.puzzle.squares[square]))
    }
}
