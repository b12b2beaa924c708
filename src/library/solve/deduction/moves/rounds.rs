//! The state of a move puzzle as a player would draw it, and one round of the easy rule.
//!
//! Each move is *free* until it is *taken* or *dropped*, and the taken moves form paths, called *lines*.
//! The *stops* are the start, the waypoints and the end, numbered in order. A *round* drops the moves that
//! are *barred* from joining the lines, and then takes the moves that some square can't spare. It checks
//! only the squares where something has changed since the round before.

use super::MovePuzzle;
use crate::library::board::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Free,
    Taken,
    Dropped,
}

impl Choice {
    pub fn opposite(self) -> Self {
        if self == Self::Taken { Self::Dropped } else { Self::Taken }
    }
}

/// Why a move was decided.
#[derive(Clone, Copy)]
pub enum Cause {
    /// The move was played, given as a hint, or guessed by a trial.
    Given,
    /// The opposite choice led to a contradiction.
    Trial,
    /// This square could not spare the move.
    NeededBy(usize),
    Barred(Bar),
}

/// Why a move can't be added to the lines.
#[derive(Clone, Copy)]
pub enum Bar {
    /// This square already has all its moves.
    Full(usize),
    Loop,
    /// The stops with these numbers would follow each other, though they are not consecutive.
    OutOfOrder([usize; 2]),
    /// The move would join the start to the end, with squares left over.
    TooSoon,
}

/// What shows that the decided moves fit no solution.
#[derive(Clone, Copy)]
pub enum Contradiction {
    TooFewMoves { square: usize },
    TakenButBarred { id: usize, bar: Bar },
}

/// What is known of a move.
#[derive(Clone, Copy)]
pub struct Verdict {
    pub choice: Choice,
    pub cause: Cause,
    /// How many moves had been decided before this one.
    pub time: usize,
}

/// What is known of a square. `far_end`, `line_length` and `nearest_stop` describe its line, and are valid
/// only while the square is an end of that line.
#[derive(Clone, Copy)]
struct Junction {
    /// How many more moves the square needs.
    room: usize,
    /// How many more of the square's moves can be dropped before it has too few.
    spare: isize,
    far_end: usize,
    line_length: usize,
    /// The number of the first stop along the line from here.
    nearest_stop: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct DrawingMark {
    decided: usize,
    overwritten: usize,
}

pub struct Drawing<'a> {
    pub puzzle: &'a MovePuzzle,
    pub stops: &'a [usize],
    pub verdicts: Vec<Verdict>,
    junctions: Vec<Junction>,
    /// The moves that are not free, in order.
    decided: Vec<usize>,
    /// The old value of each junction that has changed, for undoing a trial.
    overwritten: Vec<(usize, Junction)>,
    /// The moves that are taken, but not yet in the lines.
    to_draw: Vec<usize>,
    /// The squares whose lines have changed, so that their free moves may now be barred.
    to_bar: Vec<usize>,
    /// The squares that have lost a move, and so may need all the rest.
    to_count: Vec<usize>,
}

impl<'a> Drawing<'a> {
    pub fn new(puzzle: &'a MovePuzzle, stops: &'a [usize]) -> Self {
        let squares = 0..puzzle.squares.len();
        let by_itself = |square: usize| {
            let is_end = square == stops[0] || square == stops[stops.len() - 1];
            let room = if is_end { 1 } else { 2 };
            let spare = puzzle.around[square].len() as isize - room as isize;
            Junction { room, spare, far_end: square, line_length: 1, nearest_stop: None }
        };
        let free = Verdict { choice: Choice::Free, cause: Cause::Given, time: 0 };
        let mut drawing = Self {
            puzzle,
            stops,
            verdicts: vec![free; puzzle.moves.len()],
            junctions: squares.clone().map(by_itself).collect(),
            decided: Vec::new(),
            overwritten: Vec::new(),
            to_draw: Vec::new(),
            to_bar: stops.to_vec(),
            to_count: squares.collect(),
        };
        for (number, &stop) in stops.iter().enumerate() {
            drawing.junctions[stop].nearest_stop = Some(number);
        }
        for &id in &puzzle.played {
            drawing.decide(id, Choice::Taken, Cause::Given);
        }
        drawing
    }

    pub fn choice(&self, id: usize) -> Choice {
        self.verdicts[id].choice
    }

    pub fn moves_at(&self, square: usize, choice: Choice) -> impl Iterator<Item = usize> {
        self.puzzle.around[square].iter().copied().filter(move |&id| self.choice(id) == choice)
    }

    /// Returns how many of a square's moves could still be dropped.
    pub fn spare(&self, square: usize) -> isize {
        self.junctions[square].spare
    }

    pub fn decided_count(&self) -> usize {
        self.decided.len()
    }

    pub fn is_complete(&self) -> bool {
        self.decided.len() == self.verdicts.len()
    }

    /// Returns the squares of a complete drawing, from the start.
    pub fn path(&self) -> Vec<Square> {
        let line = self.line_from(self.stops[0], usize::MAX).map(|(_, square)| square);
        [self.stops[0]].into_iter().chain(line).map(|place| self.puzzle.squares[place]).collect()
    }

    /// Walks the line that ends on `square`, using only moves decided before `time`. Yields each move with
    /// the square that it leads to.
    pub fn line_from(
        &self,
        mut square: usize,
        time: usize,
    ) -> impl Iterator<Item = (usize, usize)> {
        let mut last_move = None;
        std::iter::from_fn(move || {
            let is_onward = |&id: &usize| Some(id) != last_move && self.verdicts[id].time < time;
            let id = self.moves_at(square, Choice::Taken).find(is_onward)?;
            last_move = Some(id);
            square = self.puzzle.other_end(id, square);
            Some((id, square))
        })
    }

    pub fn decide(&mut self, id: usize, choice: Choice, cause: Cause) {
        self.verdicts[id] = Verdict { choice, cause, time: self.decided.len() };
        self.decided.push(id);
        if choice == Choice::Taken {
            self.to_draw.push(id);
            return;
        }
        for square in self.puzzle.moves[id] {
            self.junction_mut(square).spare -= 1;
            self.to_count.push(square);
        }
    }

    pub fn round(&mut self) -> Result<(), Contradiction> {
        self.drop_barred_moves()?;
        self.take_needed_moves()
    }

    /// Plays the first half of a round: adds the newly taken moves to the lines, and drops the moves that
    /// they bar.
    pub fn drop_barred_moves(&mut self) -> Result<(), Contradiction> {
        for place in 0..self.to_draw.len() {
            self.draw(self.to_draw[place])?;
        }
        self.to_draw.clear();
        while let Some(square) = self.to_bar.pop() {
            for &id in &self.puzzle.around[square] {
                if self.choice(id) == Choice::Free
                    && let Some(bar) = self.bar(id)
                {
                    self.decide(id, Choice::Dropped, Cause::Barred(bar));
                }
            }
        }
        Ok(())
    }

    /// Plays the second half of a round: takes the moves that a square can't spare. They are added to the
    /// lines, and may cause a contradiction, only in the next round.
    pub fn take_needed_moves(&mut self) -> Result<(), Contradiction> {
        while let Some(square) = self.to_count.pop() {
            if self.spare(square) < 0 {
                return Err(Contradiction::TooFewMoves { square });
            }
            for &id in &self.puzzle.around[square] {
                if self.spare(square) == 0 && self.choice(id) == Choice::Free {
                    self.decide(id, Choice::Taken, Cause::NeededBy(square));
                }
            }
        }
        Ok(())
    }

    /// Returns why a move can't be added to the lines, or `None` if it can. Each line's stops are already
    /// in order, so only the stop nearest to the move on each side needs checking.
    fn bar(&self, id: usize) -> Option<Bar> {
        let [a, b] = self.puzzle.moves[id];
        let ours = &self.junctions[a];
        let theirs = &self.junctions[b];
        if ours.room == 0 || theirs.room == 0 {
            return Some(Bar::Full(if ours.room == 0 { a } else { b }));
        }
        if ours.far_end == b {
            return Some(Bar::Loop);
        }
        let numbers = [ours.nearest_stop?, theirs.nearest_stop?];
        if numbers[0].abs_diff(numbers[1]) != 1 {
            return Some(Bar::OutOfOrder(numbers));
        }
        let is_end = |square| square == self.stops[0] || square == self.stops[self.stops.len() - 1];
        let joins_the_ends = is_end(ours.far_end) && is_end(theirs.far_end);
        let leaves_squares = ours.line_length + theirs.line_length < self.junctions.len();
        (joins_the_ends && leaves_squares).then_some(Bar::TooSoon)
    }

    /// Makes one line of the two at a taken move's ends.
    fn draw(&mut self, id: usize) -> Result<(), Contradiction> {
        if let Some(bar) = self.bar(id) {
            return Err(Contradiction::TakenButBarred { id, bar });
        }
        let [a, b] = self.puzzle.moves[id];
        let [at_a, at_b] = [a, b].map(|square| self.junctions[square]);
        for (square, ours, theirs) in [(a, at_a, at_b), (b, at_b, at_a)] {
            self.junction_mut(square).room -= 1;
            let far = self.junction_mut(ours.far_end);
            far.far_end = theirs.far_end;
            far.line_length = ours.line_length + theirs.line_length;
            far.nearest_stop = far.nearest_stop.or(theirs.nearest_stop);
            self.to_bar.extend([square, ours.far_end]);
        }
        Ok(())
    }

    fn junction_mut(&mut self, square: usize) -> &mut Junction {
        self.overwritten.push((square, self.junctions[square]));
        &mut self.junctions[square]
    }

    /// Returns a mark for [`undo`](Self::undo). Call it only when a round would change nothing.
    pub fn mark(&self) -> DrawingMark {
        DrawingMark { decided: self.decided.len(), overwritten: self.overwritten.len() }
    }

    pub fn undo(&mut self, mark: DrawingMark) {
        for id in self.decided.drain(mark.decided..) {
            self.verdicts[id].choice = Choice::Free;
        }
        for (square, junction) in self.overwritten.drain(mark.overwritten..).rev() {
            self.junctions[square] = junction;
        }
        self.to_draw.clear();
        self.to_bar.clear();
        self.to_count.clear();
    }
}
