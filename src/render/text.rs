//! The numbered board as aligned text, which is also a valid `layout`.

use super::document::{Fragment, fragment, tiles};
use super::pen;
use crate::board::{Square, Window};
use crate::tour::Tour;

pub const TYPE: &str = "text/plain; charset=utf-8";

const PADDING: &str = "                ";

pub fn board(tour: Tour, window: Window) -> impl Iterator<Item = Fragment> {
    let (column, right) = (pen::digits(tour.length()), window.x + window.width - 1);
    tiles(window).map(move |tile| {
        let tour = tour.clone();
        fragment(move |out| {
            let steps = tour.steps(tile);
            pen::write(out, steps.iter().enumerate(), column + 1, |pen, (i, &step)| {
                pen.text(&PADDING[..column - pen::digits(step)]);
                if step == 0 {
                    pen.text(
                        if tour.board.is_open(Square::new(
                            tile.x + i as i64 % tile.width,
                            tile.y + i as i64 / tile.width,
                        )) {
                            "."
                        } else {
                            "#"
                        },
                    )
                } else {
                    pen.number(step)
                };
                pen.text(if tile.x + i as i64 % tile.width == right { "\n" } else { " " });
            });
        })
    })
}
