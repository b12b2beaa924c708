//! A naive reference for the deduction rules of waypoint puzzles, as the docs state them.
//!
//! A *line* is a chain of taken moves. One *round* drops each move that can't join two lines, and then
//! takes the moves of each square that has none to spare. Harder levels also guess a move, and decide
//! it the other way if the guess leads to a contradiction. Each round recomputes everything.

use std::collections::BTreeMap;

use crate::oracle::{At, Sample};

/// Each move, with its lesser square first: taken, dropped, or `None`.
type Moves = BTreeMap<[At; 2], Option<bool>>;

/// Returns the easiest difficulty whose rules decide every move of a puzzle with two ends and waypoints.
pub fn move_difficulty(sample: &Sample) -> &'static str {
    let open = sample.open();
    let pairs = open.iter().flat_map(|&a| open.iter().map(move |&b| [a, b]));
    let is_played =
        |[a, b]: [At; 2]| sample.prefix.array_windows().any(|&m| m == [a, b] || m == [b, a]);
    let moves: Moves = pairs
        .filter(|&[a, b]| a < b && sample.joins(a, b))
        .map(|pair| (pair, is_played(pair).then_some(true)))
        .collect();
    let start = sample.start.unwrap_or_else(|| sample.prefix[0]);
    let end = sample.end.unwrap();
    let between = sample.waypoints.iter().copied().filter(|&at| at != start && at != end);
    let tracer = Tracer { stops: [start].into_iter().chain(between).chain([end]).collect(), open };
    let levels = [("easy", 0), ("medium", 2), ("hard", usize::MAX)];
    levels
        .into_iter()
        .find(|&(_, rounds)| tracer.solves(&moves, rounds))
        .map_or("expert", |level| level.0)
}

struct Tracer {
    open: Vec<At>,
    /// The start, the waypoints between the ends, and the end, in order.
    stops: Vec<At>,
}

impl Tracer {
    /// Whether the rules decide every move, when each guess is followed for at most `trial_rounds`
    /// rounds.
    fn solves(&self, moves: &Moves, trial_rounds: usize) -> bool {
        let mut moves = self.play(moves.clone(), usize::MAX).unwrap();
        loop {
            let with = |pair, choice| {
                let mut moves = moves.clone();
                moves.insert(pair, Some(choice));
                moves
            };
            let free = moves.iter().filter(|(_, choice)| choice.is_none());
            let mut guesses = free.flat_map(|(&pair, _)| [(pair, true), (pair, false)]);
            match guesses
                .find(|&(pair, choice)| self.play(with(pair, choice), trial_rounds).is_none())
            {
                Some((pair, wrong)) => moves = self.play(with(pair, !wrong), usize::MAX).unwrap(),
                None => return moves.values().all(Option::is_some),
            }
        }
    }

    /// Applies up to `rounds` rounds of the rules. Returns `None` on a contradiction.
    fn play(&self, mut moves: Moves, rounds: usize) -> Option<Moves> {
        for _ in 0..rounds {
            let next = self.round(moves.clone())?;
            if next == moves {
                break;
            }
            moves = next;
        }
        Some(moves)
    }

    fn round(&self, mut moves: Moves) -> Option<Moves> {
        let mut lines: Vec<_> = self.open.iter().map(|&at| vec![at]).collect();
        for (&pair, _) in moves.iter().filter(|(_, choice)| **choice == Some(true)) {
            let joined = self.joined(&lines, pair)?;
            lines.retain(|line| !joined.contains(&line[0]));
            lines.push(joined);
        }
        for (&pair, choice) in &mut moves {
            if choice.is_none() && self.joined(&lines, pair).is_none() {
                *choice = Some(false);
            }
        }
        let mut next = moves.clone();
        for at in &self.open {
            let is_left = |(pair, choice): &(&[At; 2], &Option<bool>)| {
                pair.contains(at) && **choice != Some(false)
            };
            let left: Vec<_> = moves.iter().filter(is_left).map(|(&pair, _)| pair).collect();
            let need = if self.ends().contains(at) { 1 } else { 2 };
            if left.len() < need {
                return None;
            } else if left.len() == need {
                next.extend(left.into_iter().map(|pair| (pair, Some(true))));
            }
        }
        Some(next)
    }

    fn ends(&self) -> [At; 2] {
        [self.stops[0], self.stops[self.stops.len() - 1]]
    }

    /// Returns the line that the move from `a` to `b` would make of two lines, or `None` if no tour can
    /// contain it.
    fn joined(&self, lines: &[Vec<At>], [a, b]: [At; 2]) -> Option<Vec<At>> {
        let from = |at: At| {
            let mut line = lines.iter().find(|line| line.contains(&at))?.clone();
            if line[0] != at {
                line.reverse();
            }
            (line[0] == at).then_some(line)
        };
        let mut line = from(a).filter(|line| !line.contains(&b))?;
        line.reverse();
        line.extend(from(b)?);
        let is_end = |at: &At| self.ends().contains(at);
        let ranks: Vec<_> =
            line.iter().filter_map(|at| self.stops.iter().position(|stop| stop == at)).collect();
        let fits = ranks.array_windows().all(|[a, b]| a.abs_diff(*b) == 1)
            && !line[1..line.len() - 1].iter().any(is_end)
            && (line.iter().filter(|at| is_end(at)).count() < 2 || line.len() == self.open.len());
        fits.then_some(line)
    }
}
