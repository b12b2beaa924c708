//! Symmetric tours, as ordinary paths through a *folded* board.
//!
//! A square and its images are an *orbit*, and to fold the board is to make each orbit one node. A tour
//! with the symmetry then goes through the folded board in one of two ways.
//!
//! - A **returning** tour goes through it and back: its second half is the image of the first, backwards. It
//!   turns round at a *pivot*, which is a square that is its own image, or one move from it. An open tour
//!   has a pivot in its middle, and a closed one has two.
//! - A **turning** tour is closed, and goes round it twice, or four times for a quarter turn. One round
//!   must end on an image of where it began, and for a quarter turn not on the opposite one. That is so if it
//!   crosses the [seam](super::seam) an odd number of times.
//!
//! There is no third way, since a path can only be laid onto itself backwards, and a cycle also by a shift.
//! Each way is a [`Course`], which the search and the sweep take like any other puzzle.

mod arguments;
mod course;
mod folded;
#[cfg(test)]
mod tests;

use num_bigint::BigUint;

use arguments::Possible;
use course::Course;
use folded::Folded;

use super::count::{Uncounted, count_paths};
use super::{Proof, Reason, Stop, obstacles};
use crate::library::board::{Isometry, Square};
use crate::library::budget::{Budget, GaveUp};
use crate::library::puzzle::Puzzle;

/// The work of each course's first turn. Each later turn is four times as long.
const FIRST_TURN: u64 = 200_000;

/// Whether an isometry moves no open square, so that every tour has it. Such a board can't be folded.
pub fn moves_nothing(puzzle: &Puzzle, isometry: Isometry) -> bool {
    puzzle.board.open_squares().all(|square| isometry.image(puzzle.size(), square) == square)
}

pub fn symmetric_tour(
    puzzle: &Puzzle,
    isometry: Isometry,
    seed: Option<u64>,
    budget: &Budget,
) -> Result<Vec<Square>, Stop> {
    let folded = Folded::new(puzzle, isometry, budget)?;
    let mut courses = courses(&folded, budget)?;
    // One course may be hard to refute while another has plenty of tours, so they take turns.
    let mut turn = FIRST_TURN;
    while !courses.is_empty() {
        let work = if courses.len() == 1 { u64::MAX } else { turn };
        let mut unsettled = Vec::new();
        for course in courses {
            let find = || match course.search(&folded, seed, budget)? {
                Some(mut search) => search.solve(),
                None => Ok(None),
            };
            match budget.within(work, find)? {
                Some(Some(path)) => {
                    return Ok(from_the_start(puzzle, course.unfold(&folded, &path)));
                }
                Some(None) => {}
                None => unsettled.push(course),
            }
        }
        courses = unsettled;
        turn = turn.saturating_mul(4);
    }
    let detail = "A complete search ruled out every tour with this symmetry. There may be others.";
    Err(Proof::new(Reason::Exhausted, detail).into())
}

/// How many sets of moves are tours with the symmetry, and have any `start` as an end if they are open.
pub fn count_symmetric(
    puzzle: &Puzzle,
    isometry: Isometry,
    max_bytes: usize,
    budget: &Budget,
) -> Result<BigUint, Uncounted> {
    let folded = Folded::new(puzzle, isometry, budget)?;
    let mut twice_the_count = BigUint::ZERO;
    for course in Stop::unless_refuted(courses(&folded, budget))?.unwrap_or_default() {
        if let Some(search) = course.search(&folded, None, budget)? {
            let paths = count_paths(search, max_bytes, budget)?;
            twice_the_count += if course.is_met_both_ways { paths } else { paths * 2_u8 };
        }
    }
    Ok(twice_the_count / 2_u8)
}

/// All that a symmetric tour could take, unless a plain argument leaves none.
fn courses(folded: &Folded, budget: &Budget) -> Result<Vec<Course>, Stop> {
    let (_, colours) = obstacles::check(folded.puzzle, budget)?;
    let Possible { turning, returning } = arguments::possible(folded, colours.as_deref())?;
    let mut courses = Vec::new();
    if turning {
        courses.extend(Course::turning(folded));
    }
    if returning {
        courses.push(Course::returning(folded));
    }
    Ok(by_colour(courses, folded, budget)?)
}

/// The search needs to know the colour of each end, if the folded board has two colours.
fn by_colour(
    courses: Vec<Course>,
    folded: &Folded,
    budget: &Budget,
) -> Result<Vec<Course>, GaveUp> {
    let colouring = obstacles::components(folded.puzzle, &folded.graph(), budget);
    Ok(match Stop::unless_refuted(colouring)? {
        None => Vec::new(),
        Some(None) => courses,
        Some(Some(colours)) => {
            let both = |course: &Course| {
                [false, true].map(|first| course.beginning_on(first, &colours, folded))
            };
            courses.iter().flat_map(both).flatten().collect()
        }
    })
}

fn from_the_start(puzzle: &Puzzle, mut tour: Vec<Square>) -> Vec<Square> {
    match tour.iter().position(|&square| Some(square) == puzzle.start) {
        Some(position) if puzzle.closed => tour.rotate_left(position),
        Some(1..) => tour.reverse(),
        _ => {}
    }
    tour
}
