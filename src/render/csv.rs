//! The moves as a table, each with the move that led to it.

use super::document::{Fragment, fragment, stretches, text};
use super::{Page, pen};
use crate::tour::Tour;

pub const TYPE: &str = "text/csv; charset=utf-8";

/// A step of 13 digits, a name of 12 bytes, four numbers of 8, and what separates them.
const ROW_BYTES: usize = 64;

pub fn table(tour: Tour, page: Option<Page>) -> impl Iterator<Item = Fragment> {
    let rows = stretches(Page::of(page, tour.length())).map(move |stretch| {
        let tour = tour.clone();
        fragment(move |out| {
            let (mut previous, first_step) = (tour.square_at(stretch.start), stretch.start + 1);
            let squares = tour.squares(stretch);
            pen::write(out, squares.iter().enumerate(), ROW_BYTES, |pen, (i, &square)| {
                pen.number(first_step + i as u64)
                    .text(",")
                    .signed(square.x)
                    .text(",")
                    .signed(square.y);
                pen.text(",").name(tour.board.size, square).text(",");
                match previous
                    .replace(square)
                    .and_then(|from| tour.board.move_between(from, square))
                {
                    Some(delta) => pen.signed(delta.dx).text(",").signed(delta.dy).text("\n"),
                    None => pen.text(",\n"),
                };
            });
        })
    });
    text("step,x,y,square,dx,dy\n").chain(rows)
}
