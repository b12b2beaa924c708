//! The fields that say how to show a tour.

use super::Request;
use crate::board::{Size, Window};
use crate::picture::MAX_SVG_SQUARES;
use crate::puzzle::{Invalid, Limit, Puzzle};
use crate::read::Kind::{List, One, Switch};
use crate::read::{Field, Fields, Value};
use crate::render::{Page, Part, View};

pub const INCLUDE: Field =
    Field::new("include", List("PARTS"), "For JSON: moves, board, deltas, algebraic, indices");
pub const FORMAT: Field = Field::new("format", One("FORMAT"), "json, text, csv or svg");
pub const PAGE_FIELDS: &[Field] = &[
    Field::new("offset", One("N"), "Where a page of the lists begins, from 0"),
    Field::new("limit", One("N"), "The length of that page"),
];
pub const PICTURE_FIELDS: &[Field] = &[
    Field::new("window", One("X,Y,W,H"), "One part of the board"),
    Field::new("animate", Switch, "For SVG: draw the path move by move"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Csv,
    Svg,
}

/// Each format, and the options that it can use.
const FORMATS: [(&str, Format, &[&str]); 4] = [
    ("json", Format::Json, &["include", "offset", "limit", "window"]),
    ("text", Format::Text, &["window"]),
    ("csv", Format::Csv, &["offset", "limit"]),
    ("svg", Format::Svg, &["window", "animate"]),
];

/// The format, one of `allowed`. By default it is the first, but a person gets text if that will do.
pub fn format(request: &Request, allowed: &[Format]) -> Result<Format, Invalid> {
    let formats = || FORMATS.iter().filter(|(_, format, _)| allowed.contains(format));
    let options = |format| formats().find(|known| known.1 == format).map(|known| known.2);
    let unusable = |usable: &[&str]| {
        let mut all = FORMATS.iter().flat_map(|known| known.2);
        all.find(|field| request.has(field) && !usable.contains(field))
    };
    let names = |value: &Value| {
        value.choice(&Vec::from_iter(formats().map(|&(name, format, _)| (name, format))))
    };
    let readable =
        request.is_person && options(Format::Text).is_some_and(|usable| unusable(usable).is_none());
    let format =
        request.get("format", names)?.unwrap_or(if readable { Format::Text } else { allowed[0] });
    let usable = options(format).unwrap_or_default();
    unusable(usable).map_or(Ok(format), |field| {
        let usable = usable.join(", ");
        let detail =
            format!("This format takes only {usable}. Leave out {field}, or change format.");
        Err(Invalid::new(detail).at(*field))
    })
}

pub fn view(request: &Request, puzzle: &Puzzle) -> Result<View, Invalid> {
    let offset = request.get("offset", |value| value.at_least(0))?;
    let limit = request.get("limit", |value| value.at_least(1))?;
    let page = offset
        .or(limit)
        .map(|_| Page { offset: offset.unwrap_or(0), limit: limit.unwrap_or(u64::MAX) });
    let window = request.get("window", |value| window(value, puzzle.size()))?;
    let view = match format(request, &FORMATS.map(|known| known.1))? {
        Format::Json => View::Json { parts: include(request)?, page, window },
        Format::Text => View::Text { window },
        Format::Csv => View::Csv { page },
        Format::Svg => View::Svg { window, animate: request.switch("animate")? },
    };
    check_size(&view, puzzle, request.limits.max_reply_squares)?;
    Ok(view)
}

/// `include`, in the reply's order and without repeats.
pub fn include(fields: &Fields) -> Result<Vec<Part>, Invalid> {
    const NAMES: [(&str, Part); 5] = [
        ("moves", Part::Moves),
        ("board", Part::Board),
        ("deltas", Part::Deltas),
        ("algebraic", Part::Algebraic),
        ("indices", Part::Indices),
    ];
    let read = |value: &Value| match value {
        Value::Query(text) => {
            Value::Query(text.replace(',', " ").into()).list(usize::MAX, |v| v.choice(&NAMES))
        }
        Value::Json(_) => value.list(usize::MAX, |v| v.choice(&NAMES)),
    };
    let mut parts = fields.get("include", read)?.unwrap_or(vec![Part::Moves, Part::Board]);
    parts.sort_unstable();
    parts.dedup();
    Ok(parts)
}

fn window(value: &Value, size: Size) -> Result<Window, Invalid> {
    let [x, y, width, height] = value.tuple(["x", "y", "width", "height"])?;
    let window = Window { x, y, width, height };
    window.overlap(size.whole()).filter(|&shown| shown == window).ok_or_else(|| {
        Invalid::new(format!(
            "The window must lie on the {size} board: x and y count from 0, width and height are \
             at least 1, x + width is at most {} and y + height at most {}.",
            size.width, size.height
        ))
    })
}

fn check_size(view: &View, puzzle: &Puzzle, most: u64) -> Result<(), Invalid> {
    let check = |squares: u64, most: u64, limit, what: &str, field: &str| {
        let detail = || format!("{what} may have {most} squares at most, not {squares}.");
        if squares <= most { Ok(()) } else { Err(Invalid::past(limit, detail()).at(field)) }
    };
    let area = |window: Option<Window>| window.map_or(puzzle.size(), Window::size).area();
    let board = |window, limit| check(area(window), most, limit, "A board", "window");
    let list = |page| {
        let positions = Page::of(page, puzzle.length());
        check(positions.end - positions.start, most, Limit::List, "A list", "limit")
    };
    match *view {
        View::Json { ref parts, page, window } => parts.iter().try_for_each(|part| match part {
            Part::Board => board(window, Limit::Board),
            _ => list(page),
        }),
        View::Csv { page } => list(page),
        View::Text { window } => board(window, Limit::Picture),
        View::Svg { window, .. } => {
            check(area(window), most.min(MAX_SVG_SQUARES), Limit::Picture, "A picture", "window")
        }
    }
}
