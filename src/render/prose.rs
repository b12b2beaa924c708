//! Answers for a person at a terminal.

use super::document::{Document, fragment, text};
use crate::board::{Names, Square, Window, file_name};
use crate::questions::{Batch, Count, Ending, Hint, Longest, Rating, Trace};
use crate::read::Attempt;
use crate::tour::{Fault, Tour};

pub trait Prose {
    /// Whole lines.
    fn prose(&self, names: Names) -> String;
}

pub fn lines(text: String) -> Document {
    Document::whole(super::text::TYPE, text.into())
}

impl Prose for Count {
    fn prose(&self, _: Names) -> String {
        let cycles = self
            .cycles
            .iter()
            .map(|cycles| format!("Cycles, whatever their start and direction: {cycles}\n"));
        format!("Tours: {}\n", self.tours) + &cycles.collect::<String>()
    }
}

impl Prose for Hint {
    fn prose(&self, names: Names) -> String {
        match self.undo {
            _ if self.solved => "Solved.\n".into(),
            None => "There is no tour, whatever is taken back.\n".into(),
            Some(0) => format!(
                "Winning: {}\nLosing: {}\n",
                list(&self.winning, names),
                list(&self.losing, names)
            ),
            Some(1) => "This position is lost. Take back 1 move.\n".into(),
            Some(moves) => format!("This position is lost. Take back {moves} moves.\n"),
        }
    }
}

impl Prose for Trace {
    fn prose(&self, names: Names) -> String {
        let mut text = String::new();
        for (i, event) in self.events.iter().enumerate() {
            let is_back = i > 0 && event.step <= self.events[i - 1].step;
            let line = if is_back {
                format!("\nback to step {}:", event.step)
            } else if i == 0 {
                format!("step {}:", event.step)
            } else {
                String::new()
            };
            text += &format!("{line} {}", names.of(event.square));
        }
        let ending = match self.result {
            Ending::Tour => "It found a tour",
            Ending::Stuck => "It got stuck",
            Ending::NoTour => "It tried everything, and found no tour,",
            Ending::Unfinished => "It was stopped",
        };
        format!(
            "{text}\n\n{ending} after {} placements. Its path: {}\n",
            self.placements,
            list(&self.moves, names)
        )
    }
}

/// A sentence, and for a wrong tour the part of the board where it goes wrong.
pub fn verdict(attempt: &Attempt, outcome: &Result<bool, Fault>, names: Names) -> String {
    const REACH: i64 = 8;
    let (board, size) = (&attempt.puzzle.board, attempt.puzzle.size());
    let fault = match outcome {
        Err(fault) => fault,
        Ok(closed) => {
            let (kind, holes) =
                (if *closed { "a closed" } else { "an open" }, size.area() - board.open_count());
            let holes = if holes > 0 {
                format!(", with {holes} left out as blocked")
            } else {
                String::new()
            };
            return format!("Right: this is {kind} tour of the {size} board{holes}.\n");
        }
    };
    let mut text = format!("Wrong, on the {size} board. {}\n", fault.detail.naming(names));
    let (Ok(moves), Some(at)) = (&attempt.moves, fault.square) else { return text };
    let corner = |at: i64, side: i64| (at - REACH).min(side - 2 * REACH).max(0);
    let around = Window {
        x: corner(at.x, size.width),
        y: corner(at.y, size.height),
        width: 2 * REACH,
        height: 2 * REACH,
    };
    let Some(window) = around.overlap(size.whole()) else { return text };
    let mut cells = vec![".".to_owned(); window.size().area() as usize];
    let shown = &moves[..fault.step.map_or(0, |step| step as usize).min(moves.len())];
    for (step, index) in
        (1..).zip(shown).filter_map(|(step, &square)| Some((step, window.index(square)?)))
    {
        cells[index] = format!("{step}");
    }
    let column = shown.len().to_string().len().max(file_name(window.x + window.width).len()) + 3;
    for (square, cell) in window.squares().zip(cells) {
        if square.x == window.x {
            text += &format!("\n{:>1$} |", size.rank(square.y), size.height.to_string().len());
        }
        let cell = if board.is_open(square) { &cell } else { "#" };
        text += &format!(
            "{:>column$}",
            if square == at { format!("[{cell}]") } else { format!("{cell} ") }
        );
    }
    text += &format!("\n{:1$}  ", "", size.height.to_string().len());
    (window.x..window.x + window.width)
        .for_each(|x| text += &format!("{:>column$}", file_name(x) + " "));
    text + "\n"
}

pub fn batch(batch: Batch) -> Document {
    let (bytes, complete, tours) = (batch.bytes(), batch.is_complete(), batch.into_tours());
    let end = match (tours.len(), complete) {
        (0, _) => "There is no tour to list.\n",
        (_, true) => "There are no more.\n",
        (_, false) => "There are more.\n",
    };
    boards(tours, bytes, end.into())
}

pub fn rating(Rating { solutions, conflict, difficulty, next }: Rating, names: Names) -> Document {
    let doubted = Vec::from_iter(
        conflict.iter().map(|clue| format!("{} on {}", clue.step, names.of(clue.square))),
    )
    .join(", ");
    let level = difficulty
        .map_or(String::new(), |level| format!(" It is {}.", format!("{level:?}").to_lowercase()));
    let end = match solutions.len() {
        0 if conflict.is_empty() => {
            "There is no solution, and the clues are not to blame.\n".into()
        }
        0 => format!("There is no solution. These clues can't all hold: {doubted}.\n"),
        1 => {
            format!("This is the only solution.{level}\n")
                + &next.map_or(String::new(), |next| format!("Next: {next}\n"))
        }
        _ => "There is more than one solution, such as these two.\n".into(),
    };
    boards(solutions.into_iter(), 0, end)
}

pub fn longest(found: Longest) -> Document {
    let (length, all) = (found.path.length(), found.path.board.open_count());
    let longer = if found.is_optimal() {
        "None is longer".into()
    } else {
        format!("None visits more than {}", found.bound)
    };
    boards(
        [found.path].into_iter(),
        0,
        format!("This path visits {length} of {all} squares. {longer}.\n"),
    )
}

fn boards(
    tours: impl Iterator<Item = Tour> + Send + 'static,
    bytes: usize,
    end: String,
) -> Document {
    let boards = tours.flat_map(|tour| {
        let whole = tour.board.size.whole();
        super::text::board(tour, whole).chain(text("\n"))
    });
    Document::new(
        super::text::TYPE,
        bytes,
        boards.chain([fragment(move |out| out.extend(end.as_bytes()))]),
    )
}

fn list(squares: &[Square], names: Names) -> String {
    let named: Vec<_> = squares.iter().map(|&square| names.of(square)).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}
