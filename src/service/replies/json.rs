//! Tours and puzzles as JSON.

use std::iter;
use std::sync::Arc;

use serde::Serialize;

use super::Page;
use super::document::{Document, Fragment, Fragments, fragment, stretches, string, text, tiles};
use super::pen::{self, Pen};
use crate::library::board::{Board, Size, Square, Window};
use crate::library::puzzle::{MAX_SIDE, Puzzle};
use crate::library::read::json::LayoutSummary;
use crate::library::saved::SavedPiece;
use crate::library::{Batch, Tour, digits};
use crate::library::{Budget, measure};

pub const TYPE: &str = "application/json";

/// What `include` can ask for, in the order in which a reply gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Moves,
    Board,
    Deltas,
    Algebraic,
    Indices,
    /// Its member takes work to find, so it is passed to [`tour`] in `more`.
    Measures,
}

pub fn value(value: &impl Serialize) -> Document {
    let mut bytes = serde_json::to_vec(value).expect("replies have only string keys");
    bytes.push(b'\n');
    Document::whole(TYPE, bytes)
}

/// Writes a member of an object, with the comma before it.
pub fn member(name: &str, value: &impl Serialize) -> String {
    format!(",\"{name}\":{}", serde_json::to_string(value).expect("replies have only string keys"))
}

/// Writes the reply of `/tour`. It ends with the further [members](member) in `more`.
pub fn tour(
    tour: Tour,
    parts: &[Part],
    page: Option<Page>,
    window: Option<Window>,
    more: String,
) -> impl Iterator<Item = Fragment> + use<> {
    let mut members: Vec<_> =
        parts.iter().map(|&part| included(part, tour.clone(), page, window)).collect();
    if parts.contains(&Part::Board) {
        members.extend(walls(&tour.board));
    }
    let header = fragment(move |out| out.extend(header(&tour, page, window).as_bytes()));
    iter::once(header).chain(members.into_iter().flatten()).chain(string(more + "}"))
}

/// Writes one part as a member, with the comma before it.
fn included(part: Part, tour: Tour, page: Option<Page>, window: Option<Window>) -> Fragments {
    let size = tour.board.size;
    match part {
        Part::Measures => Box::new(iter::empty()),
        Part::Board => board(tour, window.unwrap_or(size.whole())),
        Part::Moves => list(",\"moves\":[", tour, page, |pen, _, &[Square { x, y }]| {
            pen.text("{\"x\":").number(x as u64).text(",\"y\":").number(y as u64).text("}");
        }),
        Part::Deltas => list(",\"deltas\":[", tour, page, |pen, board, &[from, to]| {
            let delta = board.move_between(from, to).expect("a tour's squares are a move apart");
            pen.text("{\"dx\":").signed(delta.dx).text(",\"dy\":").signed(delta.dy).text("}");
        }),
        Part::Algebraic => list(",\"algebraic\":[", tour, page, move |pen, _, &[square]| {
            pen.text("\"").name(size, square).text("\"");
        }),
        Part::Indices => list(",\"indices\":[", tour, page, move |pen, _, &[square]| {
            pen.number(size.index(square) as u64);
        }),
    }
}

/// The reply of `/tours`. Each tour is only made when it is its turn to be written.
pub fn batch(
    puzzle: Puzzle,
    batch: Batch,
    parts: Vec<Part>,
    read_as: Option<LayoutSummary>,
) -> Document {
    let bytes_held = batch.bytes();
    let read_as = read_as.map(|read_as| member("read_as", &read_as)).unwrap_or_default();
    let end = format!("],\"complete\":{}{read_as}}}\n", batch.is_complete());
    let tours = batch.into_tours().enumerate().flat_map(move |(i, each)| {
        let separator = if i == 0 { "" } else { "," };
        let measures = parts.contains(&Part::Measures).then(|| {
            // One small tour takes a moment, and the time to stream a reply is not limited.
            let measures = measure(&puzzle, &Vec::from_iter(each.iter()), &Budget::unlimited());
            member("measures", &measures.expect("the puzzle was found to be measurable"))
        });
        text(separator).chain(tour(each, &parts, None, None, measures.unwrap_or_default()))
    });
    Document::new(TYPE, bytes_held, text("{\"tours\":[").chain(tours).chain(string(end)))
}

/// The members that every reply has. The object is left open.
fn header(tour: &Tour, page: Option<Page>, window: Option<Window>) -> String {
    let Size { width, height } = tour.board.size;
    let start = tour.start();
    let end = tour.end();
    let mut header = format!(
        r#"{{"width":{width},"height":{height},"start":{{"x":{},"y":{}}},"end":{{"x":{},"y":{}}},"closed":{},"length":{}"#,
        start.x,
        start.y,
        end.x,
        end.y,
        tour.is_closed(),
        tour.length(),
    );
    if let Some(piece) = SavedPiece::of(&tour.board) {
        header += &member("piece", &piece);
    }
    if let Some(wrap) = tour.board.wrap().name() {
        header += &member("wrap", &wrap);
    }
    if let Some(Page { offset, .. }) = page {
        header += &member("offset", &offset);
    }
    if let Some(window) = window {
        header += &member("window", &window);
    }
    if page.is_some() || window.is_some() {
        header += &format!(r#","tour_id":"{:016x}""#, tour.id());
    }
    header
}

/// Writes a list that has one item for each run of `N` consecutive squares of the tour.
fn list<const N: usize>(
    opening: &'static str,
    tour: Tour,
    page: Option<Page>,
    item: impl Fn(&mut Pen, &Board, &[Square; N]) + Copy + Send + 'static,
) -> Fragments {
    let more_squares = N as u64 - 1;
    let positions = Page::of(page, tour.length() - more_squares);
    let end = positions.end;
    // On a wrapped board, a delta may be longer than a side.
    let Size { width, height } = tour.board.size;
    let largest = if N == 1 { width.max(height) } else { MAX_SIDE };
    let item_bytes = r#"{"dx":-,"dy":-},"#.len() + 2 * digits(largest as u64);
    let fragments = stretches(positions).map(move |stretch| {
        let tour = tour.clone();
        fragment(move |out| {
            let squares = tour.squares(stretch.start..stretch.end + more_squares);
            pen::write(out, squares.array_windows(), item_bytes, |pen, squares| {
                item(pen, &tour.board, squares);
                pen.text(",");
            });
            if stretch.end == end {
                drop_last_comma(out);
            }
        })
    });
    Box::new(text(opening).chain(fragments).chain(text("]")))
}

fn board(tour: Tour, window: Window) -> Fragments {
    let fragments = tiles(window).map(move |tile| {
        let tour = tour.clone();
        fragment(move |out| write_tile(out, &tour, tile, window))
    });
    Box::new(text(",\"board\":[").chain(fragments).chain(text("]")))
}

/// Writes the member `walls`, if the board has any.
fn walls(board: &Arc<Board>) -> Option<Fragments> {
    const A_FRAGMENT: usize = 4096;
    let firsts: Vec<_> = board.walls().step_by(A_FRAGMENT).collect();
    if firsts.is_empty() {
        return None;
    }
    let board = board.clone();
    let fragments = firsts.into_iter().enumerate().map(move |(i, first)| {
        let board = board.clone();
        fragment(move |out| {
            for (j, wall) in board.walls_from(first).take(A_FRAGMENT).enumerate() {
                out.extend((i + j > 0).then_some(b','));
                serde_json::to_writer(&mut *out, &wall).expect("a Vec takes any bytes");
            }
        })
    });
    Some(Box::new(text(",\"walls\":[").chain(fragments).chain(text("]"))))
}

/// Writes one tile of the board's `window`. A tile may be only a part of a row, so it gets just the
/// brackets that fall inside it.
fn write_tile(out: &mut Vec<u8>, tour: &Tour, tile: Window, window: Window) {
    let [_, window_end] = window.corners();
    let [_, tile_end] = tile.corners();
    let cell_bytes = digits(tour.length()).max("null".len()) + 1;
    let steps = tour.steps(tile);
    for (y, row) in (tile.y..).zip(steps.chunks(tile.width as usize)) {
        if tile.x == window.x {
            out.push(b'[');
        }
        pen::write(out, row.iter().enumerate(), cell_bytes, |pen, (i, &step)| {
            if step == 0 && !tour.board.is_open(Square::new(tile.x + i as i64, y)) {
                pen.text("null,");
            } else {
                pen.number(step).text(",");
            }
        });
        if tile_end.x == window_end.x {
            drop_last_comma(out);
            out.extend(b"],");
        }
    }
    if tile_end == window_end {
        drop_last_comma(out);
    }
}

/// To write a comma after every item is quicker than to ask of each whether it is the last.
fn drop_last_comma(out: &mut Vec<u8>) {
    out.pop();
}
