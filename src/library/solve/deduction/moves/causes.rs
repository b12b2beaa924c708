//! Traces a trial's contradiction back to the moves that caused it, so that a hint can leave out the
//! others.

use std::collections::BTreeMap;

use super::rounds::{Bar, Cause, Choice, Contradiction, Drawing};

impl Drawing<'_> {
    /// Returns, in order, the moves taken after the move `guess` that the contradiction depends on.
    pub fn moves_leading_to(&self, contradiction: Contradiction, guess: usize) -> Vec<usize> {
        let mut to_explain = match contradiction {
            Contradiction::TooFewMoves { square } => {
                self.moves_at(square, Choice::Dropped).collect()
            }
            Contradiction::TakenButBarred { id, bar } => {
                [self.moves_barring(id, bar), vec![id]].concat()
            }
        };
        let mut by_time = BTreeMap::new();
        while let Some(id) = to_explain.pop() {
            let verdict = self.verdicts[id];
            let is_new =
                verdict.time > self.verdicts[guess].time && !by_time.contains_key(&verdict.time);
            if !is_new {
                continue;
            }
            by_time.insert(verdict.time, id);
            match verdict.cause {
                Cause::NeededBy(square) => {
                    let dropped = self.moves_at(square, Choice::Dropped);
                    to_explain
                        .extend(dropped.filter(|&other| self.verdicts[other].time < verdict.time));
                }
                Cause::Barred(bar) => to_explain.extend(self.moves_barring(id, bar)),
                Cause::Given | Cause::Trial => {}
            }
        }
        by_time.into_values().filter(|&id| self.choice(id) == Choice::Taken).collect()
    }

    /// Returns the taken moves that bar move `id` for the reason `bar`. All were taken before it was
    /// decided.
    fn moves_barring(&self, id: usize, bar: Bar) -> Vec<usize> {
        let time = self.verdicts[id].time;
        let ends = self.puzzle.moves[id];
        let whole_line = |square| self.line_from(square, time).map(|(id, _)| id);
        match bar {
            Bar::Full(square) => {
                let taken = self.moves_at(square, Choice::Taken);
                taken.filter(|&other| self.verdicts[other].time < time).collect()
            }
            Bar::Loop => whole_line(ends[0]).collect(),
            Bar::TooSoon => ends.into_iter().flat_map(whole_line).collect(),
            Bar::OutOfOrder(numbers) => {
                let mut moves = Vec::new();
                for (end, number) in ends.into_iter().zip(numbers) {
                    moves.extend(self.line_to(end, self.stops[number], time));
                }
                moves
            }
        }
    }

    /// Returns the moves of a line from its `end` to the square `goal`, as the line was at `time`.
    fn line_to(&self, end: usize, goal: usize, time: usize) -> Vec<usize> {
        let mut moves = Vec::new();
        let mut reached = end;
        for (id, square) in self.line_from(end, time) {
            if reached == goal {
                break;
            }
            moves.push(id);
            reached = square;
        }
        moves
    }
}
