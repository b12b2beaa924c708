//! The fields that make a puzzle.

use std::fmt;
use std::num::NonZero;

use serde::Serialize;

use super::Kind::{Json, List, One, Switch};
use super::{Draft, Field, Fields, Value};
use super::{Naming, Style};
use crate::library::board::{Delta, Leaper, Piece, Size, Square, Symmetry, Wrap};
use crate::library::budget::Budget;
use crate::library::functions::Error;
use crate::library::puzzle::{Clue, Invalid, PuzzleBuilder};
use crate::library::read::layout::{Layout, ListedCells, Numbers};
use crate::library::read::text::HoleMarks;

pub const PUZZLE_FIELDS: &[Field] = &[
    Field::new("width", One("N"), "Columns, unless a layout gives them"),
    Field::new("height", One("N"), "Rows, unless a layout gives them"),
    Field::new("start", One("SQUARE"), "The first square, as e4 or as x,y from the top left"),
    Field::new("end", One("SQUARE"), "The last square"),
    Field::new("closed", Switch, "The last square must be one move from the first"),
    Field::new("blocked", List("SQUARES"), "Squares to leave out"),
    Field::new("prefix", List("SQUARES"), "The moves played so far"),
    Field::new("clues", Json, r#"Squares whose step is given: [{"x":2,"y":0,"step":17}]"#),
    Field::new(
        "layout",
        One("TEXT"),
        "The board as text: . is open, # blocked, S the start, a number a clue",
    ),
    Field::new(
        "hole_marks",
        List("MARKS"),
        "Which marks of a layout or a grid are blocked squares",
    ),
    Field::new("numbers", One("KIND"), "What a layout's numbers are: steps, or an order"),
    Field::new("piece", List("PIECE"), "A name such as camel or king, or leaps such as '0,3 2,2'"),
    Field::new("wrap", One("AXES"), "Join opposite edges: x, y or xy"),
    Field::new("walls", List("PAIRS"), "Moves that may not be made, such as a1-b3"),
    Field::new("waypoints", List("SQUARES"), "Squares to meet in this order"),
    Field::new(
        "chess_names",
        Switch,
        "Have messages name squares as in chess, even if no field does",
    ),
    Field::new("timeout_ms", One("MS"), "Give up after this long"),
];

pub const MOVE_ORDER: Field =
    Field::new("move_order", List("MOVES"), "All the piece's moves as dx,dy, in the order to try");

pub const SYMMETRY: Field = Field::new(
    "symmetry",
    One("NAME"),
    "Of the tour: half_turn, quarter_turn, mirror_x or mirror_y",
);

/// How a layout was read, so that a "no tour" can't hide a misreading.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct LayoutSummary {
    pub width: i64,
    pub height: i64,
    pub blocked: usize,
    pub clues: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub walls: Option<NonZero<usize>>,
}

impl fmt::Display for LayoutSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { width, height, blocked, clues, walls } = self;
        write!(
            f,
            "The layout was read as {width}×{height}, with {blocked} blocked and {clues} numbered"
        )?;
        match walls.map(NonZero::get) {
            None => write!(f, "."),
            Some(1) => write!(f, ", and 1 wall."),
            Some(walls) => write!(f, ", and {walls} walls."),
        }
    }
}

impl Fields<'_> {
    /// Reads the puzzle, which is still to be checked. `implied` is another field that gives a size, and that size.
    pub fn puzzle(&self, implied: Option<(&str, Size)>, max_area: u64) -> Result<Draft, Error> {
        let layout = self.layout(max_area)?;
        let drawn = layout.as_ref().map(|layout| ("layout", layout.size));
        let size = self.size(drawn.into_iter().chain(implied))?;
        self.names.update(|names| Naming { size, ..names });
        if self.switch("chess_names")? {
            self.note(Style::Chess);
        }
        let mut builder = PuzzleBuilder {
            size,
            leaps: self.leaps()?,
            start: self.get("start", |value| self.square(value))?,
            end: self.get("end", |value| self.square(value))?,
            closed: self.switch("closed")?,
            blocked: self.squares("blocked")?.unwrap_or_default(),
            prefix: self.squares("prefix")?.unwrap_or_default(),
            clues: self.list("clues", |clue| self.clue(clue))?.unwrap_or_default(),
            wrap: self.wrap()?,
            walls: self.list("walls", |wall| self.wall(wall))?.unwrap_or_default(),
            waypoints: self.squares("waypoints")?.unwrap_or_default(),
        };
        let listed_clues = builder.clues.len();
        let numbers = self.numbers()?;
        if layout.is_some() || numbers == Numbers::Order {
            builder = layout.unwrap_or_default().add_to(builder, numbers)?;
        }
        let layout_clues = builder.clues.split_off(listed_clues);
        Ok(Draft { builder, layout_clues, max_area })
    }

    pub(super) fn layout(&self, max_area: u64) -> Result<Option<Layout>, Error> {
        let marks = self.hole_marks()?;
        let Some(value) = self.raw.value("layout") else { return Ok(None) };
        let mut layout =
            layout(&value, &marks, max_area, self.budget).map_err(|error| error.at("layout"))?;
        // Where the request gives the size that the layout has, all of it is the board.
        let stated = [self.get("width", Value::integer)?, self.get("height", Value::integer)?];
        let is_whole = stated == [Some(layout.size.width), Some(layout.size.height)];
        if self.numbers()? == Numbers::Steps && !is_whole {
            layout.drop_unwalkable_labels(&self.piece()?, self.wrap()?);
        }
        self.layout.set(Some(LayoutSummary {
            width: layout.size.width,
            height: layout.size.height,
            blocked: layout.blocked.len(),
            clues: layout.clues.len(),
            walls: NonZero::new(layout.walls.len()),
        }));
        Ok(Some(layout))
    }

    fn numbers(&self) -> Result<Numbers, Invalid> {
        let kinds = [("steps", Numbers::Steps), ("order", Numbers::Order)];
        Ok(self.get("numbers", |value| value.choice(&kinds))?.unwrap_or_default())
    }

    fn leaps(&self) -> Result<Vec<[i64; 2]>, Invalid> {
        Ok(self.get("piece", leaps)?.unwrap_or_else(|| Piece::Knight.signed_leaps()))
    }

    pub(super) fn piece(&self) -> Result<Leaper, Invalid> {
        Leaper::checked(&self.leaps()?, self.wrap()?)
    }

    pub(super) fn wrap(&self) -> Result<Wrap, Invalid> {
        Ok(self.get("wrap", |value| value.choice(&Wrap::NAMED))?.unwrap_or_default())
    }

    /// Reads `hole_marks`: a list, or one mark by itself.
    pub(super) fn hole_marks(&self) -> Result<HoleMarks, Invalid> {
        const MAX_MARKS: usize = 64;
        let read = |value: &Value| {
            if value.json('[').is_none() && matches!(value, Value::Json(_)) {
                return HoleMarks::new([&*value.as_text()])
                    .map_err(|error| Invalid::new(error.detail));
            }
            let marks = value.list(MAX_MARKS, |mark| Ok(mark.as_text().into_owned()))?;
            HoleMarks::new(marks.iter().map(String::as_str))
        };
        Ok(self.get("hole_marks", read)?.unwrap_or_default())
    }

    /// The size on which `width`, `height` and the fields that imply one all agree.
    fn size<'n>(&self, implied: impl Iterator<Item = (&'n str, Size)>) -> Result<Size, Invalid> {
        let mut width = self.get("width", Value::integer)?;
        let mut height = self.get("height", Value::integer)?;
        for (field, size) in implied {
            let given =
                Size::new(*width.get_or_insert(size.width), *height.get_or_insert(size.height));
            if given != size {
                let cause = format!("The {field} is {size}, but the size is given as {given}.");
                let advice = "Make width and height agree with it.";
                return Err(Invalid::new(cause).mended_by(&["width", "height"], advice).at(field));
            }
        }
        let missing = |field| Invalid::new("Give both width and height, or a layout.").at(field);
        let size = Size::new(
            width.ok_or_else(|| missing("width"))?,
            height.ok_or_else(|| missing("height"))?,
        );
        size.check()?;
        Ok(size)
    }

    fn clue(&self, value: &Value) -> Result<Clue, Invalid> {
        self.note(Style::XY);
        let [x, y, step] = value.tuple(["x", "y", "step"])?;
        let step =
            u64::try_from(step).map_err(|_| Invalid::new("Steps count from 1.").at("step"))?;
        Ok(Clue { square: Square::new(x, y), step })
    }

    /// Reads a wall: `["a1","b3"]`, or `a1-b3`.
    fn wall(&self, value: &Value) -> Result<[Square; 2], Invalid> {
        const WALL: &str = r#"two squares, as ["a1","b3"] or a1-b3"#;
        let Some(text) = value.text() else { return value.pair(|end| self.square(end), WALL) };
        let ends = text.split('-').take(3).map(|end| self.square(&Value::Query(end)));
        ends.collect::<Result<Vec<_>, _>>()?.try_into().map_err(|_| value.expected(WALL))
    }

    pub fn symmetry(&self) -> Result<Option<Symmetry>, Invalid> {
        self.get("symmetry", |value| value.choice(&Symmetry::NAMED))
    }

    pub fn move_order(&self) -> Result<Option<Vec<Delta>>, Invalid> {
        let delta = |item: &Value| item.tuple(["dx", "dy"]).map(|[dx, dy]| Delta::new(dx, dy));
        self.get("move_order", |value| value.list(Leaper::MAX_MOVES, delta))
    }
}

/// Reads a layout: a text, a list of its lines, or a list of lists of cells.
fn layout(
    value: &Value,
    marks: &HoleMarks,
    max_area: u64,
    budget: &Budget,
) -> Result<Layout, Error> {
    if let Some(text) = value.text() {
        return Layout::read(&text, marks, max_area, budget);
    }
    if value.json('[').is_some_and(|json| json[1..].trim_start().starts_with('[')) {
        let mut cells = ListedCells::default();
        for (y, row) in value.items()?.enumerate() {
            let in_row = |error: Invalid| error.at(format!("[{y}]"));
            for (x, cell) in row.items().map_err(in_row)?.enumerate() {
                budget.spend(1)?;
                cells
                    .push(&cell.as_text(), max_area)
                    .map_err(|error| error.at(format!("[{y}][{x}]")))?;
            }
            cells.end_row().map_err(in_row)?;
        }
        return Ok(cells.into_layout(marks, max_area)?);
    }
    let mut text = String::new();
    for (y, row) in value.items()?.enumerate() {
        budget.spend(1)?;
        text += &row.text().ok_or_else(|| row.expected("a row as text").at(format!("[{y}]")))?;
        text.push('\n');
    }
    Layout::read(&text, marks, max_area, budget)
}

fn leaps(value: &Value) -> Result<Vec<[i64; 2]>, Invalid> {
    if value.json('[').is_some() || matches!(value, Value::Query(text) if text.contains(',')) {
        return value.list(Leaper::MAX_LEAPS, |leap| leap.tuple(["dx", "dy"]));
    }
    let pieces: Vec<_> = Piece::ALL.iter().map(|&piece| (piece.name(), piece)).collect();
    value.choice(&pieces).map(Piece::signed_leaps).map_err(|error| {
        Invalid::new(error.detail.and(" Up to 4 leaps, such as [[0,3],[2,2]], will also do."))
    })
}
