//! Answers for a person at a terminal.

use super::document::{Document, fragment, text};
use crate::board::{Size, Square, Window, file_name};
use crate::questions::{Batch, Count, Ending, Hint, Longest, Rating, StartTrace, Trace};
use crate::read::Naming;
use crate::tour::Tour;

pub trait Prose {
    /// Whole lines.
    fn prose(&self, names: Naming) -> String;
}

pub fn lines(text: String) -> Document {
    Document::whole(super::text::TYPE, text.into())
}

impl Prose for Count {
    fn prose(&self, _: Naming) -> String {
        let cycles = self
            .cycles
            .iter()
            .map(|cycles| format!("Cycles, whatever their start and direction: {cycles}\n"));
        format!("Tours: {}\n", self.tours) + &cycles.collect::<String>()
    }
}

impl Prose for Hint {
    fn prose(&self, names: Naming) -> String {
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
    fn prose(&self, names: Naming) -> String {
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

/// How a program ends from each start, laid out as the board.
pub fn starts(starts: &[StartTrace], size: Size) -> String {
    let mut cells = vec!["#".to_owned(); size.area() as usize];
    for start in starts {
        cells[size.index(start.square)] = match start.result {
            Ending::Tour => start.placements.to_string(),
            _ if !start.has_tour => ".".into(),
            Ending::Unfinished => "stopped".into(),
            Ending::Stuck | Ending::NoTour => "stuck".into(),
        };
    }
    let found = starts.iter().filter(|start| start.result == Ending::Tour).count();
    let possible = starts.iter().filter(|start| start.has_tour).count();
    format!(
        "{}\nIt found a tour from {found} of the {possible} starts that have one.\n\
         A number is its placements, and . is a start with no tour.\n",
        labelled(&cells, size.whole(), size)
    )
}

/// The cells of a window, with its ranks and files.
pub fn labelled(cells: &[String], window: Window, size: Size) -> String {
    let files: Vec<_> = (window.x..window.x + window.width).map(file_name).collect();
    let column = cells.iter().chain(&files).map(String::len).max().unwrap_or(0);
    let margin = size.height.to_string().len();
    let line = |label: &str, bar: char, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>column$}")).collect();
        format!("{label:>margin$} {bar}{}\n", cells.trim_end())
    };
    let rows = (window.y..).zip(cells.chunks(window.width as usize));
    let rows: String = rows.map(|(y, row)| line(&size.rank(y).to_string(), '|', row)).collect();
    rows + &line("", ' ', &files)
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

pub fn rating(Rating { solutions, conflict, difficulty, next }: Rating, names: Naming) -> Document {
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
                + &next.map_or(String::new(), |next| format!("Next: {}\n", names.say(&next.detail)))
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

fn list(squares: &[Square], names: Naming) -> String {
    let named: Vec<_> = squares.iter().map(|&square| names.of(square)).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}
