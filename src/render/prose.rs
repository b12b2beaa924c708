//! Answers for a person at a terminal.

use super::document::{Document, text};
use crate::board::{Names, Square};
use crate::questions::{Batch, Count, Hint};

pub trait Prose {
    /// Whole lines.
    fn prose(&self, names: Names) -> String;

    fn document(&self, names: Names) -> Document {
        Document::whole(super::text::TYPE, self.prose(names).into())
    }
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

pub fn batch(batch: Batch) -> Document {
    let (bytes, complete, tours) = (batch.bytes(), batch.is_complete(), batch.into_tours());
    let end = match (tours.len(), complete) {
        (0, _) => "There is no tour to list.\n",
        (_, true) => "There are no more.\n",
        (_, false) => "There are more.\n",
    };
    let boards = tours.flat_map(|tour| {
        let whole = tour.board.size.whole();
        super::text::board(tour, whole).chain(text("\n"))
    });
    Document::new(super::text::TYPE, bytes, boards.chain(text(end)))
}

fn list(squares: &[Square], names: Names) -> String {
    let named: Vec<_> = squares.iter().map(|&square| names.of(square)).collect();
    if named.is_empty() { "none".into() } else { named.join(", ") }
}
