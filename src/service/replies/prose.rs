//! Writes answers as plain text, for a person at a terminal.

use std::fmt::Display;

use super::document::{Document, string, text};
use crate::library::board::{Size, Square, Window, file_name};
use crate::library::puzzle::Clue;
use crate::library::read::json::Naming;
use crate::library::{
    Batch, Best, Count, Ending, Hint, Longest, Measures, Rating, StartTrace, Tour, Trace,
    Walkthrough,
};

pub trait Prose {
    /// Returns the answer as whole lines of text, with squares written as `names` says.
    fn prose(&self, names: Naming) -> String;
}

pub fn lines(text: String) -> Document {
    Document::whole(super::text::TYPE, text.into())
}

pub fn measures(Measures { turns, crossings, acute, right, obtuse }: &Measures) -> String {
    format!(
        "Turns: {turns}. Crossings: {crossings}. Angles: {acute} acute, {right} right, {obtuse} obtuse.\n"
    )
}

/// Writes what follows the board of a best tour.
pub fn best(best: &Best) -> String {
    let claim = if best.is_optimal {
        "It is proved that no tour is better."
    } else {
        "A better tour may exist. More --effort or another --seed may find one."
    };
    format!("\n{}{claim}\n", measures(&best.measures))
}

impl Prose for Count {
    fn prose(&self, _: Naming) -> String {
        let mut text = format!("Tours: {}\n", self.tours);
        if let Some(cycles) = &self.cycles {
            text += &format!("Cycles, whatever their start and direction: {cycles}\n");
        }
        if let Some(distinct) = &self.distinct {
            text += &format!("Distinct, up to direction, turns and mirrors: {distinct}\n");
        }
        text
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
            if i == 0 {
                text += &format!("step {}:", event.step);
            } else if event.step <= self.events[i - 1].step {
                text += &format!("\nback to step {}:", event.step);
            }
            text += &format!(" {}", names.of(event.square));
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

/// Writes a board that shows how a textbook program ends from each start, and a summary.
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

/// Lays out a window's cells as an aligned grid, with rank and file labels.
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
    let bytes_held = batch.bytes();
    let is_complete = batch.is_complete();
    let tours = batch.into_tours();
    let end = match tours.len() {
        0 => "There is no tour to list.\n",
        _ if is_complete => "There are no more.\n",
        _ => "There are more.\n",
    };
    boards_and_then(tours, bytes_held, end.into())
}

pub fn rating(rating: Rating, names: Naming) -> Document {
    let end = match rating.solutions.len() {
        0 => without_solution(&rating.conflict, names),
        1 => with_one_solution(&rating),
        _ => "There is more than one solution, such as these two.\n".into(),
    };
    boards_and_then(rating.solutions.into_iter(), 0, end)
}

fn without_solution(conflict: &[Clue], names: Naming) -> String {
    if conflict.is_empty() {
        return "There is no solution, and the clues are not to blame.\n".into();
    }
    let clues: Vec<_> =
        conflict.iter().map(|clue| format!("{} on {}", clue.step, names.of(clue.square))).collect();
    format!("There is no solution. These clues can't all hold: {}.\n", clues.join(", "))
}

fn with_one_solution(rating: &Rating) -> String {
    let mut text = "This is the only solution.".to_owned();
    if let Some(difficulty) = rating.difficulty {
        text += &format!(" It is {}.", format!("{difficulty:?}").to_lowercase());
    }
    if let Some(odds) = &rating.odds {
        text += &format!(" The odds of finding it by chance are 1 in {odds}.");
    }
    text.push('\n');
    text + &match (&rating.steps, &rating.next, &rating.next_move) {
        (Some(Walkthrough::Steps(hints)), ..) => numbered(hints),
        (Some(Walkthrough::Moves(hints)), ..) => numbered(hints),
        (None, Some(next), _) => format!("Next: {next}\n"),
        (None, _, Some(next)) => format!("Next: {next}\n"),
        (None, None, None) => String::new(),
    }
}

fn numbered(hints: &[impl Display]) -> String {
    (1..).zip(hints).map(|(number, hint): (u32, _)| format!("{number}. {hint}\n")).collect()
}

pub fn longest(found: Longest) -> Document {
    let length = found.path.length();
    let all = found.path.board.open_count();
    let longer = if found.is_optimal() {
        "None is longer".into()
    } else {
        format!("None visits more than {}", found.bound)
    };
    let end = format!("This path visits {length} of {all} squares. {longer}.\n");
    boards_and_then([found.path].into_iter(), 0, end)
}

/// Makes a document of each tour as a numbered board, followed by the text `end`.
fn boards_and_then(
    tours: impl Iterator<Item = Tour> + Send + 'static,
    bytes_held: usize,
    end: String,
) -> Document {
    let boards = tours.flat_map(|tour| {
        let whole = tour.board.size.whole();
        super::text::board(tour, whole).chain(text("\n"))
    });
    Document::new(super::text::TYPE, bytes_held, boards.chain(string(end)))
}

fn list(squares: &[Square], names: Naming) -> String {
    let named: Vec<_> = squares.iter().map(|&square| names.of(square)).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}
