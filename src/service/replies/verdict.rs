//! Writes the result of checking a tour as plain text, for a person at a terminal.

use super::prose::labelled;
use crate::library::Fault;
use crate::library::board::{Square, Window};
use crate::library::read::json::{Naming, Submission};
use crate::library::read::printed::{Notation, ReadAs};
use crate::library::read::text::name_lines;

/// The side, in squares, of the part of the board shown around a fault. It fits a terminal.
const SIDE: i64 = 16;

/// Writes the verdict on one tour, how its text was read, and the board around any fault.
pub fn one(submission: &Submission, outcome: &Result<bool, Fault>, names: Naming) -> String {
    let size = submission.puzzle.size();
    let reading = submission.read_as.as_ref().map(reading).unwrap_or_default();
    match outcome {
        Ok(closed) => {
            let kind = if *closed { "a closed" } else { "an open" };
            let holes = match size.area() - submission.puzzle.length() {
                0 => String::new(),
                holes => format!(", with {holes} left out as blocked"),
            };
            format!("Right: this is {kind} tour of the {size} board{holes}.\n{reading}")
        }
        Err(fault) => {
            let board = around_fault(submission, fault).unwrap_or_default();
            format!("Wrong, on the {size} board. {}\n{reading}{board}", names.say(&fault.detail))
        }
    }
}

/// Writes the verdict on several tours. `wrong` is the number of the first wrong one, counted from 1.
pub fn many(tours: usize, different: usize, wrong: Option<usize>) -> String {
    let found = match tours {
        1 => "There is 1 tour".into(),
        _ => format!("There are {tours} tours, {different} of them different"),
    };
    match wrong {
        None => format!("Right. {found}, and none is wrong.\n"),
        Some(tour) => format!("{found}. The first wrong one is number {tour}.\n"),
    }
}

fn reading(read_as: &ReadAs) -> String {
    let from = read_as.count_from;
    let notation = match read_as.notation {
        Notation::Grid => format!("a grid of steps from {from}"),
        Notation::Xy => format!("x,y pairs from {from}"),
        Notation::RowCol => format!("row,column pairs from {from}"),
        Notation::Chess => "names in chess".into(),
        Notation::Indices => format!("square numbers from {from}"),
    };
    let lines = name_lines(read_as.lines);
    let skipped: Vec<_> = read_as.skipped.iter().map(u32::to_string).collect();
    match skipped.len() {
        0 => format!("Read {lines} as {notation}.\n"),
        1 => format!("Read {lines} as {notation}, and skipped line {}.\n", skipped[0]),
        _ => format!("Read {lines} as {notation}, and skipped lines {}.\n", skipped.join(", ")),
    }
}

/// Draws the board near a fault, with the steps up to it, and the square at fault in brackets.
fn around_fault(submission: &Submission, fault: &Fault) -> Option<String> {
    let size = submission.puzzle.size();
    let moves = submission.moves.as_ref().ok()?;
    let at = fault.square?;
    let corner = |at: i64, side: i64| (at - SIDE / 2).min(side - SIDE).max(0);
    let x = corner(at.x, size.width);
    let y = corner(at.y, size.height);
    let window = Window { x, y, width: SIDE, height: SIDE }.overlap(size.whole())?;

    let mut steps = vec![None; window.size().area() as usize];
    for (step, &square) in (1..=fault.step?).zip(moves) {
        if let Some(index) = window.index(square) {
            steps[index] = Some(step);
        }
    }
    let cell = |(square, step): (Square, Option<u64>)| {
        let cell = match step {
            _ if !submission.puzzle.is_open(square) => "#".into(),
            Some(step) => step.to_string(),
            None => ".".into(),
        };
        if square == at { format!("[{cell}]") } else { cell }
    };
    let cells: Vec<_> = window.squares().zip(steps).map(cell).collect();
    Some(format!("\n{}", labelled(&cells, window, size)))
}
