//! `/tour`: one tour, or why there is none.

use super::Question;
use crate::http::Config;
use crate::http::reply::Reply;
use crate::http::request::{self, Fields, Known, PUZZLE_FIELDS, Value};
use crate::puzzle::{Invalid, MAX_SMALL_AREA, Puzzle, Size, Window};
use crate::render::{self, MAX_SVG_SQUARES, Page, Part, View};
use crate::solve::{self, Budget, Method, Stop};

/// The largest whole number that every JSON library keeps exact.
const MAX_SEED: u64 = (1 << 53) - 1;
const VIEW_FIELDS: [&str; 5] = ["include", "offset", "limit", "window", "animate"];

pub struct TourQuestion {
    method: Method,
    view: View,
}

impl Question for TourQuestion {
    const ROUTE: &str = "/tour";
    const FIELDS: Known =
        &[PUZZLE_FIELDS, &["algorithm", "move_order", "seed", "format"], &VIEW_FIELDS];

    fn read(fields: &Fields, config: &Config) -> Result<(Puzzle, Self), Invalid> {
        let puzzle = request::puzzle(fields, None, config)?.build()?;
        let (method, view) = (method(fields, &puzzle, config)?, view(fields, puzzle.size)?);
        check_reply_size(&view, &puzzle, config.max_reply_squares)?;
        Ok((puzzle, Self { method, view }))
    }

    fn answer(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Reply, Stop> {
        if let View::Svg { window, .. } = self.view {
            // A picture is drawn at once, which is long work if it is large.
            budget.spend(8 * area(window, puzzle) as usize)?;
        }
        let tour = solve::solve(puzzle, &self.method, budget)?;
        Ok(render::render(tour, &self.view).into())
    }
}

fn method(fields: &Fields, puzzle: &Puzzle, config: &Config) -> Result<Method, Invalid> {
    let named = fields
        .get("algorithm", |value| value.choice(&[("auto", false), ("backtracking", true)]))?;
    let seed = fields.get("seed", |value| value.integer_in(0..=MAX_SEED))?;
    let ordered = fields.has("move_order");
    match (named.unwrap_or(ordered), seed) {
        (false, _) if ordered => {
            Err(Invalid::new("A move_order is for backtracking. Leave it or algorithm out.")
                .at("move_order"))
        }
        (true, Some(_)) => {
            Err(Invalid::new("Backtracking has one answer, so it takes no seed. Leave it out.")
                .at("seed"))
        }
        (true, None) => {
            puzzle.size.at_most(
                MAX_SMALL_AREA,
                "backtracking",
                "Leave out algorithm and move_order",
            )?;
            Ok(Method::Backtracking(request::move_order(fields, &puzzle.piece)?))
        }
        (false, Some(seed)) => {
            puzzle.size.searchable(config.max_search_squares).map(|()| Method::Seeded(seed))
        }
        (false, None) => Ok(Method::Auto),
    }
}

fn view(fields: &Fields, size: Size) -> Result<View, Invalid> {
    #[derive(Clone, Copy)]
    enum Format {
        Json,
        Text,
        Csv,
        Svg,
    }
    let formats = [
        ("json", Format::Json),
        ("text", Format::Text),
        ("csv", Format::Csv),
        ("svg", Format::Svg),
    ];
    let offset = fields.get("offset", |value| value.at_least(0))?;
    let limit = fields.get("limit", |value| value.at_least(1))?;
    let page = offset
        .or(limit)
        .map(|_| Page { offset: offset.unwrap_or(0), limit: limit.unwrap_or(u64::MAX) });
    let window = fields.get("window", |value| window(value, size))?;
    let animate = fields.get("animate", Value::boolean)?.unwrap_or(false);
    let (view, options): (_, &[&str]) =
        match fields.get("format", |value| value.choice(&formats))? {
            None | Some(Format::Json) => (
                View::Json { parts: request::include(fields)?, page, window },
                &["include", "offset", "limit", "window"],
            ),
            Some(Format::Text) => (View::Text { window }, &["window"]),
            Some(Format::Csv) => (View::Csv { page }, &["offset", "limit"]),
            Some(Format::Svg) => (View::Svg { window, animate }, &["window", "animate"]),
        };
    match VIEW_FIELDS.into_iter().find(|field| fields.has(field) && !options.contains(field)) {
        None => Ok(view),
        Some(field) => {
            let detail = format!(
                "This format takes only {}. Leave out {field}, or change format.",
                options.join(", ")
            );
            Err(Invalid::new(detail).at(field))
        }
    }
}

fn window(value: &Value, size: Size) -> Result<Window, Invalid> {
    let [x, y, width, height] = value.tuple(&[&["x", "y", "width", "height"]])?;
    let window = Window { x, y, width, height };
    window.overlap(size.whole()).filter(|&shown| shown == window).ok_or_else(|| {
        Invalid::new(format!(
            "The window must lie on the {size} board: x and y count from 0, width and height are \
             at least 1, x + width is at most {} and y + height at most {}.",
            size.width, size.height
        ))
    })
}

/// The squares that a window, or the lack of one, shows.
fn area(window: Option<Window>, puzzle: &Puzzle) -> u64 {
    window.map_or(puzzle.size, Window::size).area()
}

fn check_reply_size(view: &View, puzzle: &Puzzle, most: u64) -> Result<(), Invalid> {
    let check = |squares: u64, most: u64, what: &str, field: &str, advice: &str| {
        let detail = || format!("{what} may have {most} squares at most, not {squares}. {advice}");
        if squares <= most { Ok(()) } else { Err(Invalid::too_large(detail()).at(field)) }
    };
    let list = |page, advice| {
        let positions = Page::of(page, puzzle.length);
        check(positions.end - positions.start, most, "A list", "limit", advice)
    };
    match *view {
        View::Json { ref parts, page, window } => parts.iter().try_for_each(|part| match part {
            Part::Board => check(
                area(window, puzzle),
                most,
                "A board",
                "window",
                "Ask for a window of it, or leave it out of include.",
            ),
            _ => list(page, "Ask for a page with offset and limit, and for a window of the board."),
        }),
        View::Csv { page } => list(page, "Ask for a page with offset and limit."),
        View::Text { window } => {
            check(area(window, puzzle), most, "A board", "window", "Ask for a window of it.")
        }
        View::Svg { window, .. } => check(
            area(window, puzzle),
            most.min(MAX_SVG_SQUARES),
            "A picture",
            "window",
            "Ask for a window of it.",
        ),
    }
}
