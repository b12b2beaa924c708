//! Writes tours out, a chunk at a time, so that a reply of any size takes little memory.

mod canvas;
mod csv;
mod document;
pub mod json;
mod pen;
pub mod prose;
pub mod text;
pub mod verdict;

use std::ops::Range;

pub use canvas::{Canvas, PNG};
pub use document::Document;
pub use json::Part;

use crate::library::board::Window;
use crate::library::budget::Budget;
use crate::library::puzzle::Puzzle;
use crate::library::{Error, Tour, draw_line, draw_tour};

/// How to show a tour. Each format has just the options that it can use.
#[derive(Clone, Debug)]
pub enum View {
    Json { parts: Vec<Part>, page: Option<Page>, window: Option<Window> },
    Text { window: Option<Window> },
    Csv { page: Option<Page> },
    Picture(Canvas),
}

/// A stretch of a tour's lists.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub offset: u64,
    pub limit: u64,
}

impl Page {
    /// The positions of a list that a page shows. With no page, all are shown.
    pub fn of(page: Option<Self>, length: u64) -> Range<u64> {
        let Some(Self { offset, limit }) = page else { return 0..length };
        offset.min(length)..offset.saturating_add(limit).min(length)
    }
}

/// Writes a tour in the format of `view`. JSON ends with the further [members](json::member) in `more`.
pub fn render(
    puzzle: &Puzzle,
    tour: Tour,
    view: &View,
    more: String,
    budget: &Budget,
) -> Result<Document, Error> {
    let bytes = tour.bytes() + more.len();
    let whole = tour.board.size.whole();
    Ok(match *view {
        View::Json { ref parts, page, window } => Document::new(
            json::TYPE,
            bytes,
            json::tour(tour, parts, page, window, more).chain(document::text("\n")),
        ),
        View::Text { window } => {
            Document::new(text::TYPE, bytes, text::board(tour, window.unwrap_or(whole)))
        }
        View::Csv { page } => Document::new(csv::TYPE, bytes, csv::table(tour, page)),
        View::Picture(canvas) if canvas.is_line => {
            canvas.line_document(draw_line(puzzle, tour.iter(), budget)?, budget)?
        }
        View::Picture(canvas) => {
            canvas.document(&draw_tour(puzzle, &tour, &canvas.options, budget)?, budget)?
        }
    })
}
