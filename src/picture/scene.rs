//! What a picture shows: a window on a puzzle, and perhaps a path, right or wrong.

use std::collections::BTreeMap;

use super::CELL;
use crate::board::{Delta, Square, Window};
use crate::puzzle::Puzzle;
use crate::tour::{Fault, FaultKind, Tour, verify};

/// Past this many stops, numbers would hide the path.
const MAX_NUMBERED: usize = 1024;

/// A place in the picture's units, from the window's top left corner.
pub type Point = Square;

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub window: Window,
    /// The window's visited squares with their first steps, in order.
    pub stops: Vec<(u64, Square)>,
    /// The moves that begin or end in the window, each with the step that it leaves.
    pub moves: Vec<(u64, [Square; 2])>,
    /// The path's first and last square, and its length.
    pub span: Option<([Square; 2], u64)>,
    pub is_closed: bool,
    pub fault: Option<Fault>,
}

impl<'a> Scene<'a> {
    pub fn blank(puzzle: &'a Puzzle, window: Option<Window>) -> Self {
        let window = window.unwrap_or(puzzle.size().whole());
        Self {
            puzzle,
            window,
            stops: Vec::new(),
            moves: Vec::new(),
            span: None,
            is_closed: false,
            fault: None,
        }
    }

    /// It reads only the window's part of the tour, which may be huge.
    pub fn of_tour(puzzle: &'a Puzzle, tour: &Tour, window: Option<Window>) -> Self {
        let mut scene = Self::blank(puzzle, window);
        let steps = tour.steps(scene.window).into_iter().zip(scene.window.squares());
        let shown: BTreeMap<_, _> = steps.filter(|&(step, _)| step > 0).collect();
        for (&step, &square) in &shown {
            let outside =
                (!shown.contains_key(&(step - 1))).then(|| tour.square_at(step - 1)).flatten();
            let next = shown.get(&(step + 1)).copied().or_else(|| tour.square_at(step + 1));
            scene.moves.extend(outside.map(|from| (step - 1, [from, square])));
            scene.moves.extend(next.map(|to| (step, [square, to])));
        }
        let span = Some(([tour.start(), tour.end()], tour.length()));
        Self { stops: shown.into_iter().collect(), span, is_closed: tour.is_closed(), ..scene }
    }

    /// Any list of squares, with its first fault.
    pub fn of_moves(puzzle: &'a Puzzle, moves: &[Square], window: Option<Window>) -> Self {
        let (mut scene, verdict) = (Self::blank(puzzle, window), verify::check(puzzle, moves));
        let (moves, _) = verify::without_return(moves, puzzle.length());
        // Past one move too many, there is nothing new to see.
        let moves = &moves[..moves.len().min(puzzle.length() as usize + 1)];
        let (window, mut seen) = (scene.window, vec![false; scene.window.size().area() as usize]);
        let is_new = |&(_, square): &(u64, Square)| {
            window.index(square).is_some_and(|i| !std::mem::replace(&mut seen[i], true))
        };
        scene.stops = (1..).zip(moves.iter().copied()).filter(is_new).collect();
        let is_shown =
            |(_, ends): &(u64, [Square; 2])| ends.iter().any(|&end| window.index(end).is_some());
        scene.moves = (1..)
            .zip(moves.array_windows().copied())
            .filter(is_shown)
            .take(2 * seen.len())
            .collect();
        let span = moves
            .first()
            .zip(moves.last())
            .map(|(&first, &last)| ([first, last], moves.len() as u64));
        Self { span, is_closed: verdict == Ok(true), fault: verdict.err(), ..scene }
    }

    pub fn is_numbered(&self) -> bool {
        match self.stops.last() {
            Some(&(step, _)) => self.stops.len() <= MAX_NUMBERED && step < 10_000,
            None => self.window.size().area() <= 2500,
        }
    }

    /// The given steps in the window.
    pub fn givens(&self) -> BTreeMap<u64, Square> {
        let anchors = self.puzzle.anchors().map(|clue| (clue.step, clue.square));
        let all = (1..).zip(self.puzzle.prefix.iter().copied()).chain(anchors);
        all.filter(|&(_, square)| self.window.index(square).is_some()).collect()
    }

    /// The move that is at fault, by the step that it leaves.
    pub fn bad_move(&self) -> Option<u64> {
        use FaultKind::{IllegalMove, OffBoard, RepeatedSquare};
        self.fault
            .as_ref()
            .filter(|fault| matches!(fault.kind, OffBoard | RepeatedSquare | IllegalMove))?
            .step
            .map(|step| step - 1)
    }

    /// A square's centre. One that is far off the board is brought nearer.
    pub fn centre(&self, Square { x, y }: Square) -> Point {
        let along = |at: i64, from: i64| (at - from).clamp(-1 << 21, 1 << 21) * CELL + CELL / 2;
        Point::new(along(x, self.window.x), along(y, self.window.y))
    }

    /// A move as lines: one, or across a wrapped edge, one that leaves and one that comes in.
    pub fn lines(&self, [from, to]: [Square; 2]) -> impl Iterator<Item = [Point; 2]> {
        let board = &self.puzzle.board;
        let direct = from.towards(to);
        let is_on_board = board.size.contains(from) && board.size.contains(to);
        let leap = (is_on_board && !board.moves().contains(&direct))
            .then(|| board.move_between(from, to))
            .flatten();
        let lines = leap.map_or([Some([from, to]), None], |leap| {
            [Some([from, from.moved(leap)]), Some([to.moved(leap * -1), to])]
        });
        lines.into_iter().flatten().map(|[a, b]| {
            let [a, b] = [a, b].map(|square| self.centre(square));
            [self.cut_short(b, a), self.cut_short(a, b)]
        })
    }

    /// The end of a line, or a point on it well past the window. All the dashes of a line are made,
    /// whether they are seen or not.
    fn cut_short(&self, from: Point, to: Point) -> Point {
        let Delta { dx, dy } = from.towards(to);
        let beyond = |at: i64, by: i64, side: i64| {
            (at - at.clamp(-8 * CELL, (side + 8) * CELL)).abs() as f64 / by.abs().max(1) as f64
        };
        let cut =
            beyond(to.x, dx, self.window.width).max(beyond(to.y, dy, self.window.height)).min(1.0);
        Point::new(to.x - (dx as f64 * cut) as i64, to.y - (dy as f64 * cut) as i64)
    }

    pub fn title(&self) -> String {
        let (size, all) = (self.puzzle.size(), self.puzzle.length());
        let name = |square| size.name_or_numbers(square);
        let mut title = match (self.span, &self.fault) {
            (_, Some(fault)) => {
                format!("A path on the {size} board. {}", fault.detail.naming(name))
            }
            (None, _) => format!("A puzzle on the {size} board, with {all} open squares."),
            (Some(([start, end], length)), _) => {
                let (kind, what) = (
                    if self.is_closed { "A closed" } else { "An open" },
                    if length == all { "tour of" } else { "path on" },
                );
                format!(
                    "{kind} {what} the {size} board, from {} at step 1 to {} at step {length}.",
                    name(start),
                    name(end)
                )
            }
        };
        if self.window != size.whole() {
            let [first, last] = self.window.corners().map(|square| size.name(square));
            title += &format!(" The picture shows the part from {first} to {last}.");
        }
        title
    }
}

/// A path's data, which lifts the pen only where it must.
pub fn outline(lines: impl Iterator<Item = [Point; 2]>) -> String {
    let (mut data, mut at) = (String::new(), None);
    for [from, to] in lines {
        if at.replace(to) != Some(from) {
            data += &format!("M{} {}", from.x, from.y);
        }
        data += &format!("l{} {}", to.x - from.x, to.y - from.y);
    }
    data
}

/// A path's data that fills the squares with these centres.
pub fn cells(centres: impl Iterator<Item = Point>) -> String {
    centres
        .map(|Point { x, y }| format!("M{} {}h{CELL}v{CELL}h-{CELL}z", x - CELL / 2, y - CELL / 2))
        .collect()
}
