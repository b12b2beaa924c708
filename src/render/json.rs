//! Tours and puzzles as JSON.

use std::iter;

use serde::Serialize;
use serde_json::{Value, json};

use super::Page;
use super::document::{Document, Fragment, Fragments, fragment, stretches, text, tiles};
use super::pen::{self, Pen};
use crate::board::{Board, Size, Square, Window};
use crate::puzzle::MAX_SIDE;
use crate::questions::Batch;
use crate::tour::Tour;

pub const TYPE: &str = "application/json";

/// What `include` can ask for, in the order in which a reply gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Moves,
    Board,
    Deltas,
    Algebraic,
    Indices,
}

pub fn value(value: &impl Serialize) -> Document {
    let mut bytes = serde_json::to_vec(value).expect("replies have only string keys");
    bytes.push(b'\n');
    Document::whole(TYPE, bytes)
}

pub fn without_nulls(mut object: Value) -> Value {
    object
        .as_object_mut()
        .into_iter()
        .for_each(|members| members.retain(|_, value| !value.is_null()));
    object
}

pub fn tour(
    tour: Tour,
    parts: &[Part],
    page: Option<Page>,
    window: Option<Window>,
    more: Option<Value>,
) -> impl Iterator<Item = Fragment> + use<> {
    let size = tour.board.size;
    let section = |part: &Part| -> Fragments {
        let tour = tour.clone();
        match part {
            Part::Board => board(tour, window.unwrap_or(size.whole())),
            Part::Moves => list(",\"moves\":[", tour, page, |pen, _, &[Square { x, y }]| {
                pen.text("{\"x\":").number(x as u64).text(",\"y\":").number(y as u64).text("}");
            }),
            Part::Deltas => list(",\"deltas\":[", tour, page, |pen, board, &[from, to]| {
                let delta =
                    board.move_between(from, to).expect("a tour's squares are a move apart");
                pen.text("{\"dx\":").signed(delta.dx).text(",\"dy\":").signed(delta.dy).text("}");
            }),
            Part::Algebraic => list(",\"algebraic\":[", tour, page, move |pen, _, &[at]| {
                pen.text("\"").name(size, at).text("\"");
            }),
            Part::Indices => list(",\"indices\":[", tour, page, move |pen, _, &[at]| {
                pen.number(size.index(at) as u64);
            }),
        }
    };
    let sections: Vec<_> = parts.iter().map(section).collect();
    let header = fragment(move |out| out.extend(header(&tour, page, window).as_bytes()));
    let end = more.map_or("}".into(), |more| more.to_string().replacen('{', ",", 1));
    let end = fragment(move |out| out.extend(end.as_bytes()));
    iter::once(header).chain(sections.into_iter().flatten()).chain([end])
}

/// The reply of `/tours`. Each tour is only made when it is its turn to be written.
pub fn batch(batch: Batch, parts: Vec<Part>) -> Document {
    let (bytes_held, complete, tours) = (batch.bytes(), batch.is_complete(), batch.into_tours());
    let separators = iter::once("").chain(iter::repeat(","));
    let tours = separators
        .zip(tours)
        .flat_map(move |(comma, t)| text(comma).chain(tour(t, &parts, None, None, None)));
    let end = if complete { "],\"complete\":true}\n" } else { "],\"complete\":false}\n" };
    Document::new(TYPE, bytes_held, text("{\"tours\":[").chain(tours).chain(text(end)))
}

fn header(tour: &Tour, page: Option<Page>, window: Option<Window>) -> String {
    let (Size { width, height }, start, end) = (tour.board.size, tour.start(), tour.end());
    let mut header = format!(
        r#"{{"width":{width},"height":{height},"start":{{"x":{},"y":{}}},"end":{{"x":{},"y":{}}},"closed":{},"length":{}"#,
        start.x,
        start.y,
        end.x,
        end.y,
        tour.is_closed(),
        tour.length(),
    );
    if let Some(Page { offset, .. }) = page {
        header += &format!(r#","offset":{offset}"#);
    }
    if let Some(window) = window {
        header += &format!(r#","window":{}"#, json!(window));
    }
    if page.is_some() || window.is_some() {
        header += &format!(r#","tour_id":"{:016x}""#, tour.id());
    }
    header
}

/// A list with an item for every `N` squares in a row.
fn list<const N: usize>(
    opening: &'static str,
    tour: Tour,
    page: Option<Page>,
    item: impl Fn(&mut Pen, &Board, &[Square; N]) + Copy + Send + 'static,
) -> Fragments {
    let ahead = N as u64 - 1;
    let positions = Page::of(page, tour.length() - ahead);
    let end = positions.end;
    // The longest item is a delta: 16 bytes and two numbers, with the comma.
    let Size { width, height } = tour.board.size;
    let item_bytes = 16 + 2 * pen::digits(if N == 1 { width.max(height) } else { MAX_SIDE } as u64);
    let fragments = stretches(positions).map(move |stretch| {
        let tour = tour.clone();
        fragment(move |out| {
            let squares = tour.squares(stretch.start..stretch.end + ahead);
            pen::write(out, squares.array_windows(), item_bytes, |pen, squares| {
                item(pen, &tour.board, squares);
                pen.text(",");
            });
            out.pop_if(|_| stretch.end == end);
        })
    });
    Box::new(text(opening).chain(fragments).chain(text("]")))
}

fn board(tour: Tour, window: Window) -> Fragments {
    let [_, last] = window.corners();
    let cell_bytes = pen::digits(tour.length()).max("null".len()) + 1;
    let fragments = tiles(window).map(move |tile| {
        let tour = tour.clone();
        fragment(move |out| {
            let (steps, [_, tile_last]) = (tour.steps(tile), tile.corners());
            for (y, row) in (tile.y..).zip(steps.chunks(tile.width as usize)) {
                out.extend((tile.x == window.x).then_some(b'['));
                pen::write(out, row.iter().enumerate(), cell_bytes, |pen, (i, &step)| {
                    let is_blocked =
                        step == 0 && !tour.board.is_open(Square::new(tile.x + i as i64, y));
                    if is_blocked { pen.text("null") } else { pen.number(step) }.text(",");
                });
                if tile_last.x == last.x {
                    out.pop();
                    out.extend(b"],");
                }
            }
            out.pop_if(|_| tile_last == last);
        })
    });
    Box::new(text(",\"board\":[").chain(fragments).chain(text("]")))
}
