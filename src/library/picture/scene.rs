//! What a picture shows: a window on a puzzle, and perhaps a path, right or wrong.

use std::collections::BTreeMap;

use super::Show;
use crate::library::board::{Square, Window};
use crate::library::puzzle::Puzzle;
use crate::library::tour::{Fault, FaultKind, Tour, verify};

/// With more visited squares than this, numbers are left out by default, since they would hide the path.
const MAX_NUMBERED_STOPS: usize = 1024;
/// The largest step number that fits its circle.
const MAX_NUMBERED_STEP: u64 = 9999;
/// The most squares in a picture whose squares are still large enough to hold numbers.
pub const MAX_NUMBERED_AREA: u64 = 2500;

/// How many squares past the window a picture grows to show a move off the board. No named piece leaps
/// further.
const MAX_OVERSHOOT: i64 = 5;

/// A visited square, with the step of its first visit.
#[derive(Clone, Copy)]
pub struct PathStop {
    pub step: u64,
    pub square: Square,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// The step of the square that the move leaves.
    pub step: u64,
    pub ends: [Square; 2],
}

/// What is known of the whole path, in the window or not.
#[derive(Clone, Copy)]
pub struct PathSummary {
    pub start: Square,
    pub end: Square,
    pub length: u64,
    pub is_closed: bool,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub window: Window,
    /// The visited squares in the window, in the path's order.
    pub stops: Vec<PathStop>,
    /// The moves that begin or end in the window, in the path's order.
    pub moves: Vec<Move>,
    /// `None` for a blank puzzle.
    pub path: Option<PathSummary>,
    pub fault: Option<Fault>,
    /// The parts that the caller chose to show, or `None` for the defaults.
    pub show: Option<Show>,
}

impl<'a> Scene<'a> {
    pub fn blank(puzzle: &'a Puzzle, window: Window) -> Self {
        Self {
            puzzle,
            window,
            stops: Vec::new(),
            moves: Vec::new(),
            path: None,
            fault: None,
            show: None,
        }
    }

    /// Makes the scene of a tour. Only the part in `window` is read, since the tour may be huge.
    pub fn of_tour(puzzle: &'a Puzzle, tour: &Tour, window: Window) -> Self {
        let mut scene = Self::blank(puzzle, window);
        let steps = tour.steps(window).into_iter().zip(window.squares());
        let shown: BTreeMap<_, _> = steps.filter(|&(step, _)| step > 0).collect();
        for (&step, &square) in &shown {
            scene.stops.push(PathStop { step, square });
            if !shown.contains_key(&(step - 1))
                && let Some(outside) = tour.square_at(step - 1)
            {
                scene.moves.push(Move { step: step - 1, ends: [outside, square] });
            }
            if let Some(next) = shown.get(&(step + 1)).copied().or_else(|| tour.square_at(step + 1))
            {
                scene.moves.push(Move { step, ends: [square, next] });
            }
        }
        scene.path = Some(PathSummary {
            start: tour.start(),
            end: tour.end(),
            length: tour.length(),
            is_closed: tour.is_closed(),
        });
        scene
    }

    /// Makes the scene of any list of squares, which is checked so as to show its first fault.
    pub fn of_moves(puzzle: &'a Puzzle, moves: &[Square], window: Window) -> Self {
        let mut scene = Self::blank(puzzle, window);
        let verdict = verify::check(puzzle, moves);
        let (moves, _) = verify::without_return(moves, puzzle.length());
        // A list longer than a tour has gone wrong by its first extra move, so the rest is not drawn.
        let moves = &moves[..moves.len().min(puzzle.length() as usize + 1)];

        let area = window.size().area() as usize;
        let mut is_visited = vec![false; area];
        for (step, &square) in (1..).zip(moves) {
            if let Some(index) = window.index(square)
                && !is_visited[index]
            {
                is_visited[index] = true;
                scene.stops.push(PathStop { step, square });
            }
        }
        let all = (1..).zip(moves.array_windows()).map(|(step, &ends)| Move { step, ends });
        let shown = all.filter(|shown| shown.ends.iter().any(|&end| window.contains(end)));
        // A valid path has at most two moves at each square.
        scene.moves = shown.take(2 * area).collect();
        if let (Some(&start), Some(&end)) = (moves.first(), moves.last()) {
            let is_closed = verdict == Ok(true);
            scene.path = Some(PathSummary { start, end, length: moves.len() as u64, is_closed });
        }
        scene.fault = verdict.err();
        scene
    }

    pub fn has_path(&self) -> bool {
        self.path.is_some()
    }

    pub fn shows_path(&self) -> bool {
        self.has_path() && self.show.is_none_or(|show| show.path)
    }

    pub fn shows_coordinates(&self) -> bool {
        self.show.is_none_or(|show| show.coordinates)
    }

    pub fn is_numbered(&self) -> bool {
        self.show.map_or(self.has_room_for_numbers(), |show| show.numbers)
    }

    /// Whether the squares are drawn large, and ruled where that helps.
    pub fn has_large_squares(&self) -> bool {
        self.is_numbered() || self.has_room_for_numbers()
    }

    fn has_room_for_numbers(&self) -> bool {
        match self.stops.last() {
            Some(last) => self.stops.len() <= MAX_NUMBERED_STOPS && last.step <= MAX_NUMBERED_STEP,
            None => self.window.size().area() <= MAX_NUMBERED_AREA,
        }
    }

    /// Returns the given steps in the window, except for a start or end that is drawn as a waypoint.
    pub fn givens(&self) -> BTreeMap<u64, Square> {
        let puzzle = self.puzzle;
        let anchors = puzzle.anchors().map(|clue| (clue.step, clue.square));
        let all = (1..).zip(puzzle.prefix.iter().copied()).chain(anchors);
        let is_waypoint_end = |step, square| {
            (step == 1 || step == puzzle.length()) && puzzle.waypoints.contains(&square)
        };
        all.filter(|&(step, square)| self.window.contains(square) && !is_waypoint_end(step, square))
            .collect()
    }

    /// Returns the square at fault, if it is off the board but near enough for the picture to include it.
    pub fn landing_off_board(&self) -> Option<Square> {
        let square = self.fault.as_ref()?.square?;
        let [first, last] = self.window.corners();
        let is_near = (first.x - MAX_OVERSHOOT..=last.x + MAX_OVERSHOOT).contains(&square.x)
            && (first.y - MAX_OVERSHOOT..=last.y + MAX_OVERSHOOT).contains(&square.y);
        (is_near && !self.puzzle.size().contains(square)).then_some(square)
    }

    /// Whether a move is the one at fault.
    pub fn is_bad(&self, shown: &Move) -> bool {
        use FaultKind::{IllegalMove, OffBoard, RepeatedSquare};
        self.fault.as_ref().is_some_and(|fault| {
            matches!(fault.kind, OffBoard | RepeatedSquare | IllegalMove)
                && fault.step == Some(shown.step + 1)
        })
    }

    /// Describes the picture in words, for screen readers.
    pub fn title(&self) -> String {
        let size = self.puzzle.size();
        let open_count = self.puzzle.length();
        let name = |square| size.name_or_numbers(square);
        let mut title = if let Some(fault) = &self.fault {
            format!("A path on the {size} board. {}", fault.detail.naming(name))
        } else if let Some(PathSummary { start, end, length, is_closed }) = self.path {
            let kind = if is_closed { "A closed" } else { "An open" };
            let what = if length == open_count { "tour of" } else { "path on" };
            let start = name(start);
            let end = name(end);
            format!(
                "{kind} {what} the {size} board, from {start} at step 1 to {end} at step {length}."
            )
        } else {
            format!("A puzzle on the {size} board, with {open_count} open squares.")
        };
        if self.window != size.whole() {
            let [first, last] = self.window.corners().map(|square| size.name(square));
            title += &format!(" The picture shows the part from {first} to {last}.");
        }
        title
    }
}
