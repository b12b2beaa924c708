//! Writes a tour as CSV: one row for each step, with its square and the move that led there.

use std::ops::Range;

use super::document::{Fragment, fragment, stretches, text};
use super::{Page, pen};
use crate::library::Tour;

pub const TYPE: &str = "text/csv; charset=utf-8";

/// The most bytes in a row: a step of 13 digits, a name of 12 bytes, four numbers of 8, and the separators.
const ROW_BYTES: usize = 64;

pub fn table(tour: Tour, page: Option<Page>) -> impl Iterator<Item = Fragment> {
    let rows = stretches(Page::of(page, tour.length())).map(move |stretch| {
        let tour = tour.clone();
        fragment(move |out| write_rows(out, &tour, stretch))
    });
    text("step,x,y,square,dx,dy\n").chain(rows)
}

fn write_rows(out: &mut Vec<u8>, tour: &Tour, positions: Range<u64>) {
    let first_step = positions.start + 1;
    let mut previous = tour.square_at(first_step - 1);
    let squares = tour.squares(positions);
    pen::write(out, squares.iter().enumerate(), ROW_BYTES, |pen, (i, &square)| {
        pen.number(first_step + i as u64).text(",");
        pen.signed(square.x).text(",").signed(square.y).text(",");
        pen.name(tour.board.size, square).text(",");
        match previous.and_then(|from| tour.board.move_between(from, square)) {
            Some(delta) => pen.signed(delta.dx).text(",").signed(delta.dy).text("\n"),
            None => pen.text(",\n"),
        };
        previous = Some(square);
    });
}
