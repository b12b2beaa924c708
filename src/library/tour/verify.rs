//! Checks that a list of squares is a tour. It shares no code with the solver, so it can check the solver.

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashSet;

use super::{Fault, FaultKind};
use crate::library::board::{Board, Isometry, Sentence, Size, Square};
use crate::library::puzzle::{Clue, Puzzle};

/// Checks that `moves` solve the puzzle, and says whether the tour closes.
///
/// A complete tour may repeat its first square at the end, and must then be closed.
pub fn check(puzzle: &Puzzle, moves: &[Square]) -> Result<bool, Fault> {
    check_as_given(puzzle, moves).map_err(|mut fault| {
        if fault.kind == FaultKind::UnmetCondition
            && fault.step == Some(1)
            && let Some(advice) = way_to_start_rightly(puzzle, moves)
        {
            fault.detail = fault.detail.and(advice);
        }
        fault
    })
}

/// Says how a tour with a wrong start would be right, if it only has to be reversed or mirrored.
#[cold]
fn way_to_start_rightly(puzzle: &Puzzle, moves: &[Square]) -> Option<String> {
    let (moves, _) = without_return(moves, puzzle.length());
    let is_right = |moves: Vec<Square>| check_as_given(puzzle, &moves).is_ok();
    if moves.last().copied() == puzzle.first() && is_right(moves.iter().rev().copied().collect()) {
        return Some(" It would be right backwards.".into());
    }
    let size = puzzle.size();
    let mends = |isometry: &Isometry| {
        let image = |&square| isometry.image(size, square);
        isometry.fits(size)
            && moves.first().map(image) == puzzle.first()
            && is_right(moves.iter().map(image).collect())
    };
    let isometry = Isometry::all().find(mends)?;
    Some(format!(" It would be right {}.", isometry.effect()))
}

fn check_as_given(puzzle: &Puzzle, moves: &[Square]) -> Result<bool, Fault> {
    let (moves, claims_closed) = without_return(moves, puzzle.length());
    check_moves(&puzzle.board, moves)?;
    let closes = moves.len() > 2 && puzzle.board.joins(moves[moves.len() - 1], moves[0]);

    let Puzzle { board: _, start: _, end: _, closed, prefix, clues, waypoints } = puzzle;
    if let Some(square) = puzzle.first() {
        check_step(moves, Clue { square, step: 1 })?;
    }
    if let Some(square) = puzzle.last() {
        check_step(moves, Clue { square, step: puzzle.length() })?;
    }
    if (*closed || claims_closed) && !closes {
        return Err(does_not_close(moves));
    }
    for (step, &square) in (1..).zip(prefix) {
        check_step(moves, Clue { square, step })?;
    }
    for &clue in clues {
        check_step(moves, clue)?;
    }
    check_waypoints(moves, waypoints)?;
    Ok(closes)
}

/// Checks that `isometry` maps each move to a move of the tour, in either direction. `moves` must be a
/// valid tour.
pub fn check_symmetry(puzzle: &Puzzle, isometry: Isometry, moves: &[Square]) -> Result<(), Fault> {
    let (moves, claims_closed) = without_return(moves, puzzle.length());
    let mut pairs: Vec<_> = moves.array_windows().copied().collect();
    if puzzle.closed || claims_closed {
        pairs.push([moves[moves.len() - 1], moves[0]]);
    }
    let made: FxHashSet<_> = pairs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
    for (step, [from, to]) in (1..).zip(pairs) {
        let image = [from, to].map(|square| isometry.image(puzzle.size(), square));
        if !made.contains(&image) {
            let text =
                "The tour lacks the symmetry: it joins @ to @, but not their images @ and @.";
            return Err(unmet(moves, step, Sentence::new(text, [from, to, image[0], image[1]])));
        }
    }
    Ok(())
}

/// Removes a final repeat of the first square from a tour of `length` squares, and says whether there
/// was one.
pub fn without_return(moves: &[Square], length: u64) -> (&[Square], bool) {
    match moves {
        [tour @ .., last] if tour.len() as u64 == length && tour.first() == Some(last) => {
            (tour, true)
        }
        _ => (moves, false),
    }
}

/// Checks that the moves are legal, and visit each open square once.
fn check_moves(board: &Board, moves: &[Square]) -> Result<(), Fault> {
    let mut visited = Visited::new(board.size, moves.len());
    for (i, &square) in moves.iter().enumerate() {
        let is_right = board.is_open(square)
            && visited.insert(square)
            && (i == 0 || board.joins(moves[i - 1], square));
        if !is_right {
            return Err(wrong_move(board, &moves[..i], square));
        }
    }
    let done = moves.len() as u64;
    let length = board.open_count();
    if done < length
        && let Some(square) = board.open_squares().find(|&square| visited.insert(square))
    {
        let text = format!("The moves visit {done} of {length} squares; @ is the first left out.");
        let place = Clue { square, step: done + 1 };
        return Err(Fault::at(FaultKind::Incomplete, place, Sentence::new(text, [square])));
    }
    Ok(())
}

/// Returns the fault that explains why `square` can't follow the legal moves in `before`.
#[cold]
fn wrong_move(board: &Board, before: &[Square], square: Square) -> Fault {
    let (kind, what): (_, Sentence) = if !board.size.contains(square) {
        (FaultKind::OffBoard, format!("is off the {} board.", board.size).into())
    } else if !board.is_open(square) {
        (FaultKind::OffBoard, "is blocked.".into())
    } else if let Some(earlier) = before.iter().position(|&other| other == square) {
        (FaultKind::RepeatedSquare, format!("was already step {}.", earlier + 1).into())
    } else {
        let from = before[before.len() - 1];
        let is_walled = board.is_walled(from, square);
        let text = if is_walled { "is behind a wall from @." } else { "is not one move from @." };
        (FaultKind::IllegalMove, Sentence::new(text, [from]))
    };
    let step = before.len() as u64 + 1;
    let detail = Sentence::new(format!("Step {step}, @, "), [square]).and(what);
    Fault::at(kind, Clue { square, step }, detail)
}

fn check_step(moves: &[Square], Clue { square, step }: Clue) -> Result<(), Fault> {
    let found = moves[step as usize - 1];
    if found != square {
        let text = format!("The puzzle has @ as step {step}, but the tour has @.");
        return Err(unmet(moves, step, Sentence::new(text, [square, found])));
    }
    Ok(())
}

fn does_not_close(moves: &[Square]) -> Fault {
    let detail = match *moves {
        [first, _, .., last] => {
            Sentence::new("The tour must close, but no move leads from @ to @.", [last, first])
        }
        _ => "A closed tour takes 3 squares or more.".into(),
    };
    unmet(moves, moves.len() as u64, detail)
}

fn check_waypoints(moves: &[Square], waypoints: &[Square]) -> Result<(), Fault> {
    let met = (1..).zip(moves).filter(|(_, square)| waypoints.contains(square));
    for (&due, (step, &square)) in waypoints.iter().zip(met) {
        if square != due {
            let text = format!("Step {step}, @, is a waypoint that must come after @.");
            return Err(unmet(moves, step, Sentence::new(text, [square, due])));
        }
    }
    Ok(())
}

fn unmet(moves: &[Square], step: u64, detail: Sentence) -> Fault {
    Fault::at(FaultKind::UnmetCondition, Clue { square: moves[step as usize - 1], step }, detail)
}

/// A set of squares. A board may have 10¹² squares, so the bit set covers only the first 64 for each
/// move to be checked, and later squares go into a hash set.
struct Visited {
    size: Size,
    first: FixedBitSet,
    others: FxHashSet<usize>,
}

impl Visited {
    fn new(size: Size, moves: usize) -> Self {
        let bits = size.area().min(64 * moves as u64);
        Self {
            size,
            first: FixedBitSet::with_capacity(bits as usize),
            others: FxHashSet::default(),
        }
    }

    /// Adds a square, and returns whether it is new.
    #[inline]
    fn insert(&mut self, square: Square) -> bool {
        let index = self.size.index(square);
        if index < self.first.len() { !self.first.put(index) } else { self.others.insert(index) }
    }
}
