//! The first step that the rules place, with a reason that a player can check on the board.

use super::{Deducer, Difficulty, Ground, Halt};
use crate::board::{Sentence, Square};
use crate::budget::{Budget, GaveUp};

/// A step from 0, the level of the rule that places it, and why.
type Found = (usize, Difficulty, Sentence);

/// By the easiest rule that places any step of this `solution`. `None` if every step is given.
pub fn next_step(
    ground: &Ground,
    solution: &[Square],
    budget: &Budget,
) -> Result<Option<Found>, GaveUp> {
    let open: Vec<_> = (0..solution.len()).filter(|&step| ground.given[step].is_none()).collect();
    let Some(&first) = open.first() else { return Ok(None) };
    let mut deducer = Deducer::new(ground, &ground.given, budget);
    let found = deducer.first_placement(&open, solution).map_err(|_| GaveUp)?;
    let text = format!("No rule places a step here. In the one solution, {} is on @.", first + 1);
    Ok(Some(found.unwrap_or((first, Difficulty::Expert, Sentence::new(text, [solution[first]])))))
}

impl Deducer<'_> {
    fn first_placement(
        &mut self,
        open: &[usize],
        solution: &[Square],
    ) -> Result<Option<Found>, Halt> {
        let (ground, count) = (self.ground, solution.len());
        let found = |step: usize, level, text: String| {
            Ok(Some((step, level, Sentence::new(text, [solution[step]]))))
        };
        let mut is_free = vec![true; count];
        ground.given.iter().flatten().for_each(|&square| is_free[square] = false);
        for &step in open {
            let beside: Vec<_> = ground
                .beside(step)
                .filter_map(|other| Some((other + 1, ground.given[other]?)))
                .collect();
            let fits = |square: &&usize| {
                is_free[**square] && beside.iter().all(|(_, at)| ground.near[*at].contains(square))
            };
            let choices = beside
                .first()
                .map_or(open.len(), |&(_, at)| ground.near[at].iter().filter(fits).count());
            let which = match beside[..] {
                _ if choices > 1 => continue,
                [(a, _), (b, _)] => format!("one move from both {a} and {b}"),
                [(a, _)] => format!("one move from {a}"),
                _ => "left".into(),
            };
            return found(
                step,
                Difficulty::Easy,
                format!("@ is the only free square {which}, so it is {}.", step + 1),
            );
        }

        self.wake_all();
        self.narrow_by_moves(Difficulty::Medium)?;
        if let Some(&step) = open.iter().find(|&&step| self.counts[step] == 1) {
            let given_at = |way: usize| {
                let mut steps = (1..count).map(|moves| (moves, (step + way * moves) % count));
                let (moves, other) = steps.find(|&(_, other)| ground.given[other].is_some())?;
                let plural = if moves == 1 { "" } else { "s" };
                (ground.closed || (other > step) == (way == 1))
                    .then(|| format!("{moves} move{plural} from {}", other + 1))
            };
            let from =
                Vec::from_iter([count - 1, 1].into_iter().filter_map(given_at)).join(" and ");
            return found(
                step,
                Difficulty::Medium,
                format!("Moving over free squares, only @ can be {from}, so it is {}.", step + 1),
            );
        }
        let mut takers = vec![0; count];
        open.iter().flat_map(|&step| self.squares(step)).for_each(|square| takers[square] += 1);
        if let Some(&step) = open.iter().find(|&&step| takers[ground.place(solution[step])] == 1) {
            let text = format!(
                "Counting moves over free squares from the given steps, only {} can be on @.",
                step + 1
            );
            return found(step, Difficulty::Medium, text);
        }

        for &step in open {
            let Some((wrong, contradiction)) = self.refute(step)? else { continue };
            let (wrong, number) = (ground.squares[wrong], step + 1);
            let text = format!(
                "{number} can only be on @ or @. On @, the steps that follow from it leave "
            );
            let outcome = match contradiction {
                Halt::NoSquare { step } => format!("no square for {}", step + 1).into(),
                Halt::NoStep { square } => Sentence::new("no step for @", [ground.squares[square]]),
                Halt::TwoSteps { square } => {
                    Sentence::new("two steps on @", [ground.squares[square]])
                }
                Halt::GaveUp => return Err(Halt::GaveUp),
            };
            let words = Sentence::new(text, [solution[step], wrong, wrong]).and(outcome);
            return Ok(Some((
                step,
                Difficulty::Hard,
                words.and(Sentence::new(", so it is on @.", [solution[step]])),
            )));
        }
        Ok(None)
    }
}
