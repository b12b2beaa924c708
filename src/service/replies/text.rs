//! The numbered board as aligned text, which is also a valid `layout`.

use super::document::{Fragment, fragment, tiles};
use super::pen;
use crate::library::board::{Square, Window};
use crate::library::{Tour, digits};

pub const TYPE: &str = "text/plain; charset=utf-8";

/// More spaces than any step has digits.
const PADDING: &str = "                ";

pub fn board(tour: Tour, window: Window) -> impl Iterator<Item = Fragment> {
    tiles(window).map(move |tile| {
        let tour = tour.clone();
        fragment(move |out| write_tile(out, &tour, tile, window))
    })
}

/// Writes one tile of `window`. A tile is whole rows or a part of one row, so tiles can simply be
/// concatenated.
fn write_tile(out: &mut Vec<u8>, tour: &Tour, tile: Window, window: Window) {
    let cell_width = digits(tour.length());
    let bytes_a_cell = cell_width + " ".len();
    let last_x = window.x + window.width - 1;
    let steps = tour.steps(tile);
    for (y, row) in (tile.y..).zip(steps.chunks(tile.width as usize)) {
        pen::write(out, row.iter().enumerate(), bytes_a_cell, |pen, (i, &step)| {
            let square = Square::new(tile.x + i as i64, y);
            // A square with no step has step 0, which is one digit wide, as its mark is.
            pen.text(&PADDING[..cell_width - digits(step)]);
            match step {
                0 if tour.board.is_open(square) => pen.text("."),
                0 => pen.text("#"),
                _ => pen.number(step),
            };
            pen.text(if square.x == last_x { "\n" } else { " " });
        });
    }
}
