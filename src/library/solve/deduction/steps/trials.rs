//! The hints that argue by contradiction: hard ones, and expert ones.

use super::chain::{Chain, Placement};
use super::elimination::Elimination;
use super::{Contradiction, Difficulty, NumberPuzzle, StepDeducer};
use crate::library::board::Sentence;
use crate::library::budget::GaveUp;
use crate::library::puzzle::Clue;
use crate::library::solve::deduction::Deduction;

/// Finds a hint for one of the `open` steps, none of which the medium rules place. `solution` has each step's
/// square.
pub fn by_trials(
    deducer: &mut StepDeducer,
    open: &[usize],
    solution: &[usize],
) -> Result<Option<Deduction>, GaveUp> {
    let puzzle = deducer.puzzle;
    // The fewer squares a step has left, the fewer guesses it takes to place it.
    let counts = deducer.counts.clone();
    let mut steps = open.to_vec();
    steps.sort_by_key(|&step| counts[step]);
    for alike in steps.chunk_by(|&a, &b| counts[a] == counts[b]) {
        let cases: Vec<_> =
            alike.iter().map(|&step| deducer.wrong_guesses(step, solution[step])).collect();
        if let Some(chains) = deducer.shortest_refutation(&cases)? {
            let step = chains[0].placements[0].step;
            return Ok(Some(of_one_step(
                puzzle,
                Placement { step, square: solution[step] },
                &chains,
            )));
        }
    }
    Ok(deducer.elimination(open, solution)?.map(|elimination| of_elimination(puzzle, &elimination)))
}

/// Builds the hint for a step from the chain of each of its wrong squares. With only one, the rule is hard.
fn of_one_step(puzzle: &NumberPuzzle, placement: Placement, chains: &[Chain]) -> Deduction {
    let right = clue(puzzle, placement);
    let wrong = |chain: &Chain| [clue(puzzle, chain.placements[0]).square];
    let mut detail = Sentence::new(format!("{} can only be on @", right.step), [right.square]);
    for (place, chain) in chains.iter().enumerate() {
        detail = detail.and(Sentence::new(
            if place + 1 < chains.len() { ", @" } else { " or @" },
            wrong(chain),
        ));
    }
    for chain in chains {
        detail = detail
            .and(Sentence::new(". On @, it would ", wrong(chain)))
            .and(what_goes_wrong(puzzle, chain));
    }
    detail = detail.and(Sentence::new(". So it is on @.", [right.square]));
    let rule = if chains.len() == 1 { Difficulty::Hard } else { Difficulty::Expert };
    deduction(puzzle, right, rule, detail, chains)
}

fn of_elimination(puzzle: &NumberPuzzle, elimination: &Elimination) -> Deduction {
    let mut detail = Sentence::from("");
    for chain in &elimination.chains {
        let Clue { square, step } = clue(puzzle, chain.placements[0]);
        let guess = Sentence::new(format!("{step} can't be on @, where it would "), [square]);
        detail = detail.and(guess).and(what_goes_wrong(puzzle, chain)).and(". ");
    }
    let right = clue(puzzle, elimination.placement);
    let conclusion = if elimination.has_one_square {
        format!("Moving over free squares, that leaves only @ for {}.", right.step)
    } else {
        format!("Moving over free squares, no step can then reach @ but {}.", right.step)
    };
    detail = detail.and(Sentence::new(conclusion, [right.square]));
    deduction(puzzle, right, Difficulty::Expert, detail, &elimination.chains)
}

/// Tells what follows from a chain's guess, in words that go on from "it would".
fn what_goes_wrong(puzzle: &NumberPuzzle, chain: &Chain) -> Sentence {
    let ending = match chain.contradiction {
        Contradiction::NoSquare { step } => format!("leave no square for {}", step + 1).into(),
        Contradiction::NoStep { square } => {
            Sentence::new("leave no step for @", [puzzle.squares[square]])
        }
    };
    let following = chain.placements[1..].iter().map(|&placement| clue(puzzle, placement));
    if following.len() == 0 {
        return ending;
    }
    let puts =
        following.map(|Clue { square, step }| Sentence::new(format!("{step} on @"), [square]));
    Sentence::from("put ").and(Sentence::list(puts)).and(", and ").and(ending)
}

fn deduction(
    puzzle: &NumberPuzzle,
    right: Clue,
    rule: Difficulty,
    detail: Sentence,
    chains: &[Chain],
) -> Deduction {
    let clues =
        |chain: &Chain| chain.placements.iter().map(|&placement| clue(puzzle, placement)).collect();
    let mut chains = chains.iter().map(clues);
    let chain = chains.next().unwrap_or_default();
    Deduction {
        clue: right,
        rule,
        squares: detail.squares(),
        detail,
        chain,
        other_chains: chains.collect(),
    }
}

fn clue(puzzle: &NumberPuzzle, Placement { step, square }: Placement) -> Clue {
    Clue { square: puzzle.squares[square], step: step as u64 + 1 }
}
