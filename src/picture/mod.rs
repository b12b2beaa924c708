//! A tour as a picture. It holds only numbers and fixed words, so nothing needs escaping.

mod board;
mod route;

use board::{CELL, Sheet};
use route::Route;

use crate::board::Window;
use crate::tour::Tour;

pub const TYPE: &str = "image/svg+xml";
pub const MAX_SVG_SQUARES: u64 = 65_536;

pub fn picture(tour: &Tour, window: Window, animate: bool) -> String {
    let steps = tour.steps(window);
    let route = Route::new(tour, window, &steps, animate);
    let sheet = Sheet::new(tour.board.size, window, route.is_numbered());
    let (width, height) = (window.width * CELL, window.height * CELL);
    [
        sheet.opening(),
        format!("<title>{}</title>", title(tour, window)),
        route.style(),
        sheet.board(&steps),
        // An inner picture cuts off the moves that leave the window.
        format!(r#"<svg width="{width}" height="{height}">{}</svg>"#, route.lines()),
        route.stops(sheet.font),
        "</svg>\n".into(),
    ]
    .join("\n")
}

fn title(tour: &Tour, window: Window) -> String {
    let (size, length) = (tour.board.size, tour.length());
    let kind = if tour.is_closed() { "A closed" } else { "An open" };
    let [start, end] = [tour.start(), tour.end()].map(|square| size.name(square));
    let [first, last] = window.corners().map(|square| size.name(square));
    let part = match window == size.whole() {
        true => String::new(),
        false => format!(" The picture shows the part from {first} to {last}."),
    };
    format!(
        "{kind} tour of the {size} board, from {start} at step 1 to {end} at step {length}.{part}"
    )
}

fn digits(number: u64) -> usize {
    number.to_string().len()
}
