//! The fields that say how to show a tour.

use super::Request;
use crate::library::board::Window;
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Limit, Puzzle};
use crate::library::read::json::Kind::{List, One, Switch};
use crate::library::read::json::{Field, Fields, Value};
use crate::library::{DrawOptions, MAX_SQUARES, Show, Theme, check_pixels};
use crate::library::{Error, Tour, check_measurable, measure};
use crate::service::replies::json::member;
use crate::service::replies::{Canvas, Page, Part, View};

pub const INCLUDE: Field = Field::new(
    "include",
    List("PARTS"),
    "For JSON: moves, board, deltas, algebraic, indices, measures",
);
pub const FORMAT: Field = Field::new("format", One("FORMAT"), "json, text, csv, svg or png");
pub const PAGE_FIELDS: &[Field] = &[
    Field::new("offset", One("N"), "Where a page of the lists begins, from 0"),
    Field::new("limit", One("N"), "The length of that page"),
];
pub const PICTURE_FIELDS: &[Field] = &[
    Field::new("window", One("X,Y,W,H"), "One part of the board"),
    Field::new("theme", One("THEME"), "For pictures: screen, or print for black on white"),
    Field::new(
        "show",
        List("PARTS"),
        "For pictures: any of path, numbers and coordinates [default: all]; or line alone, for a plotter",
    ),
    Field::new("pixels", One("N"), "For PNG: the longer side [default: 800]"),
];
pub const ANIMATE: Field = Field::new("animate", Switch, "For SVG: draw the path move by move");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    Text,
    Csv,
    Svg,
    Png,
}

/// The names that `show` may list.
const SHOWN: [&str; 4] = ["path", "numbers", "coordinates", "line"];
/// A PNG's longer side, unless `pixels` gives it.
const DEFAULT_PIXELS: u32 = 800;

impl Format {
    const ALL: [Self; 5] = [Self::Json, Self::Text, Self::Csv, Self::Svg, Self::Png];

    fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// The fields of a request that this format can use.
    fn options(self) -> &'static [&'static str] {
        match self {
            Self::Json => &["include", "offset", "limit", "window", "steps"],
            Self::Text => &["window"],
            Self::Csv => &["offset", "limit"],
            Self::Svg => &["window", "theme", "show", "animate"],
            Self::Png => &["window", "theme", "show", "pixels"],
        }
    }

    /// A field of the request that only other formats can use.
    fn unusable_option(self, request: &Request) -> Option<&'static str> {
        let mut all = Self::ALL.into_iter().flat_map(Self::options).copied();
        all.find(|field| request.has(field) && !self.options().contains(field))
    }
}

/// Reads `format`, which must be one of `allowed`. The default is the first of those, but a person at a
/// terminal gets text if the other fields allow it.
pub fn format(request: &Request, allowed: &[Format]) -> Result<Format, Invalid> {
    let others = Format::ALL.into_iter().filter(|format| !allowed.contains(format));
    request.refuse_values_of("/tour", "format", &Vec::from_iter(others.map(Format::name)))?;
    let by_name = |value: &Value| {
        let names: Vec<_> = allowed.iter().map(|&format| (format.name(), format)).collect();
        value.choice(&names)
    };
    let text_will_do =
        || allowed.contains(&Format::Text) && Format::Text.unusable_option(request).is_none();
    let format = match request.get("format", by_name)? {
        Some(format) => format,
        None if request.is_person && text_will_do() => Format::Text,
        None => allowed[0],
    };
    if let Some(field) = format.unusable_option(request) {
        let name = format.name();
        let detail =
            format!("The format {name} has no use for it. Leave out {field}, or change format.");
        return Err(Invalid::new(detail).at(field));
    }
    Ok(format)
}

pub fn view(request: &Request, puzzle: &Puzzle) -> Result<View, Invalid> {
    let page = page(request)?;
    let window = window(request, puzzle)?;
    let view = match format(request, &Format::ALL)? {
        Format::Json => View::Json { parts: include(request, puzzle)?, page, window },
        Format::Text => View::Text { window },
        Format::Csv => View::Csv { page },
        picture @ (Format::Svg | Format::Png) => View::Picture(canvas(request, picture, puzzle)?),
    };
    check_size(&view, puzzle, request.limits.max_reply_squares)?;
    Ok(view)
}

/// Returns the member `measures` of a tour's JSON, or nothing if the view does not include it.
pub fn measures(
    view: &View,
    puzzle: &Puzzle,
    tour: &Tour,
    budget: &Budget,
) -> Result<String, Error> {
    match view {
        View::Json { parts, .. } if parts.contains(&Part::Measures) => {
            budget.spend(tour.length() as usize)?;
            Ok(member("measures", &measure(puzzle, &Vec::from_iter(tour.iter()), budget)?))
        }
        _ => Ok(String::new()),
    }
}

pub fn canvas(request: &Request, format: Format, puzzle: &Puzzle) -> Result<Canvas, Invalid> {
    if format == Format::Png && !cfg!(feature = "png") {
        return Err(Invalid::new("This build has no png feature. Ask for svg.").at("format"));
    }
    let themes = [("screen", Theme::Screen), ("print", Theme::Print)];
    let listed = request.get("show", |value| value.choices(&SHOWN.map(|name| (name, name))))?;
    let options = DrawOptions {
        window: window(request, puzzle)?,
        theme: request.get("theme", |value| value.choice(&themes))?.unwrap_or_default(),
        show: listed.as_deref().map(show),
        animate: request.switch("animate")?,
    };
    let pixels = request.get("pixels", |value| check_pixels(value.at_least(0)?))?;
    let canvas = Canvas {
        options,
        is_line: listed.is_some_and(|listed| listed.contains(&"line")),
        pixels: (format == Format::Png).then_some(pixels.unwrap_or(DEFAULT_PIXELS)),
    };

    let most = request.limits.max_reply_squares.min(MAX_SQUARES);
    if !canvas.is_line {
        let shown = options.window.map_or(puzzle.size(), Window::size);
        shown.at_most(most, Limit::Picture).map_err(|error| error.at("window"))?;
        options.checked_window(puzzle)?;
        return Ok(canvas);
    }
    check_alone(&options)?;
    match format {
        Format::Png => puzzle.size().at_most(most, Limit::PaintedLine)?,
        _ => puzzle.size().at_most(request.limits.max_search_squares, Limit::Line)?,
    }
    Ok(canvas)
}

/// Refuses the options that a line does not go with.
fn check_alone(options: &DrawOptions) -> Result<(), Invalid> {
    let (field, what) = match options {
        DrawOptions { window: Some(_), .. } => ("window", "window"),
        DrawOptions { animate: true, .. } => ("animate", "animate"),
        _ if options.show != Some(show(&[])) => ("show", "the other parts of show"),
        _ => return Ok(()),
    };
    let detail = format!("A line is the whole path, with nothing else. Leave out {what}, or line.");
    Err(Invalid::new(detail).at(field))
}

fn page(fields: &Fields) -> Result<Option<Page>, Invalid> {
    let offset = fields.get("offset", |value| value.at_least(0))?;
    let limit = fields.get("limit", |value| value.at_least(1))?;
    if offset.is_none() && limit.is_none() {
        return Ok(None);
    }
    Ok(Some(Page { offset: offset.unwrap_or(0), limit: limit.unwrap_or(u64::MAX) }))
}

fn window(fields: &Fields, puzzle: &Puzzle) -> Result<Option<Window>, Invalid> {
    let numbers = fields.get("window", |value| value.tuple(["x", "y", "width", "height"]))?;
    let Some([x, y, width, height]) = numbers else { return Ok(None) };
    puzzle.size().check_window(Window { x, y, width, height }).map(Some)
}

fn show(listed: &[&str]) -> Show {
    let [path, numbers, coordinates, _] = SHOWN.map(|name| listed.contains(&name));
    Show { path, numbers, coordinates }
}

/// Reads `include`, and puts its parts in the reply's order without repeats.
pub fn include(request: &Request, puzzle: &Puzzle) -> Result<Vec<Part>, Invalid> {
    const NAMES: [(&str, Part); 6] = [
        ("moves", Part::Moves),
        ("board", Part::Board),
        ("deltas", Part::Deltas),
        ("algebraic", Part::Algebraic),
        ("indices", Part::Indices),
        ("measures", Part::Measures),
    ];
    let read = |value: &Value| value.choices(&NAMES);
    let mut parts = request.get("include", read)?.unwrap_or(vec![Part::Moves, Part::Board]);
    parts.sort_unstable();
    parts.dedup();
    if parts.contains(&Part::Measures) {
        check_measurable(puzzle)?;
        let most = request.limits.max_search_squares;
        puzzle.size().at_most(most, Limit::Measures).map_err(|error| error.at("include"))?;
    }
    Ok(parts)
}

/// Refuses a reply with more than `most` squares in one list or board.
fn check_size(view: &View, puzzle: &Puzzle, most: u64) -> Result<(), Invalid> {
    let check = |what: &str, squares: u64, workaround: &str| {
        if squares <= most {
            return Ok(());
        }
        let detail = format!("{what} may have {most} squares at most, not {squares}. {workaround}");
        Err(Invalid::past(Limit::Value, detail))
    };
    let check_board = |window: Option<Window>, workaround| {
        let squares = window.map_or(puzzle.size(), Window::size).area();
        check("A board", squares, workaround).map_err(|error| error.at("window"))
    };
    let check_list = |page| {
        let positions = Page::of(page, puzzle.length());
        let workaround = "Ask for a page with offset and limit, and for a window of the board.";
        check("A list", positions.end - positions.start, workaround)
            .map_err(|error| error.at("limit"))
    };
    match *view {
        View::Json { ref parts, page, window } => parts.iter().try_for_each(|part| match part {
            Part::Board => {
                check_board(window, "Ask for a window of it, or leave it out of include.")
            }
            Part::Measures => Ok(()),
            _ => check_list(page),
        }),
        View::Csv { page } => check_list(page),
        View::Text { window } => check_board(window, "Ask for a window of it."),
        View::Picture(_) => Ok(()),
    }
}
