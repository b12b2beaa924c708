//! The fields that several routes share.

use super::{Fields, Value};
use crate::http::Config;
use crate::puzzle::{Clue, Delta, Invalid, Layout, Piece, PuzzleBuilder, Size, Square};
use crate::render::Part;

pub const PUZZLE_FIELDS: &[&str] = &[
    "width",
    "height",
    "start",
    "end",
    "closed",
    "blocked",
    "prefix",
    "clues",
    "layout",
    "piece",
    "timeout_ms",
];

/// The puzzle, still to be checked. `numbered` is the size of a board that came with it.
pub fn puzzle(
    fields: &Fields,
    numbered: Option<Size>,
    config: &Config,
) -> Result<PuzzleBuilder, Invalid> {
    let max_area = config.max_search_squares;
    let layout = fields.get("layout", |value| layout(value, max_area))?;
    let drawn = layout.as_ref().map(|layout| ("layout", layout.size));
    let size = size(fields, drawn.into_iter().chain(numbered.map(|size| ("board", size))))?;
    let knight = PuzzleBuilder::new(size);
    Ok(PuzzleBuilder {
        size,
        leaps: fields.get("piece", leaps)?.unwrap_or(knight.leaps),
        start: fields.get("start", |value| value.square(size))?,
        end: fields.get("end", |value| value.square(size))?,
        closed: fields.get("closed", Value::boolean)?.unwrap_or(false),
        blocked: fields.get("blocked", |value| value.squares(size))?.unwrap_or_default(),
        prefix: fields.get("prefix", |value| value.squares(size))?.unwrap_or_default(),
        clues: fields.get("clues", |value| value.list(usize::MAX, clue))?.unwrap_or_default(),
        layout,
        max_area,
    })
}

/// The size on which `width`, `height` and the fields that imply one all agree.
fn size(
    fields: &Fields,
    implied: impl Iterator<Item = (&'static str, Size)>,
) -> Result<Size, Invalid> {
    let mut width = fields.get("width", Value::integer)?;
    let mut height = fields.get("height", Value::integer)?;
    for (field, size) in implied {
        let given = Size::new(*width.get_or_insert(size.width), *height.get_or_insert(size.height));
        if given != size {
            let detail = format!(
                "The {field} is {size}, but width and height are {given}. Make them agree."
            );
            return Err(Invalid::new(detail).at(field));
        }
    }
    let missing = |field| Invalid::new("Give both width and height, or a layout.").at(field);
    let size =
        Size::new(width.ok_or_else(|| missing("width"))?, height.ok_or_else(|| missing("height"))?);
    size.check()?;
    Ok(size)
}

fn layout(value: &Value, max_marks: u64) -> Result<Layout, Invalid> {
    if let Some(text) = value.text() {
        return Layout::parse(&text, max_marks);
    }
    let mut text = String::new();
    value.each(|row| {
        text.extend([&*row.text().ok_or_else(|| row.expected("a row as a string"))?, "\n"]);
        Ok(())
    })?;
    Layout::parse(&text, max_marks)
}

fn leaps(value: &Value) -> Result<Vec<[i64; 2]>, Invalid> {
    match value {
        Value::Json(raw) if raw.starts_with('[') => {}
        Value::Query(text) if text.contains(',') => {}
        _ => {
            let or_leaps = |error: Invalid| {
                Invalid::new(error.detail + " Up to 4 leaps, such as [[0,3],[2,2]], will also do.")
            };
            return Ok(vec![value.choice(&Piece::NAMED).map_err(or_leaps)?]);
        }
    }
    value.list(Piece::MAX_LEAPS, |leap| leap.tuple(&[&["dx", "dy"]]))
}

fn clue(value: &Value) -> Result<Clue, Invalid> {
    let [x, y, step] = value.tuple(&[&["x", "y", "step"]])?;
    let step = u64::try_from(step).map_err(|_| Invalid::new("Steps count from 1.").at("step"))?;
    Ok(Clue { square: Square::new(x, y), step })
}

/// `move_order`, or else the piece's own order.
pub fn move_order(fields: &Fields, piece: &Piece) -> Result<Vec<Delta>, Invalid> {
    let read = |value: &Value| {
        let order = value
            .list(32, |item| item.tuple(&[&["dx", "dy"]]).map(|[dx, dy]| Delta::new(dx, dy)))?;
        if order.len() == piece.moves().len() && piece.moves().iter().all(|m| order.contains(m)) {
            return Ok(order);
        }
        let moves: Vec<_> = piece.moves().iter().map(Delta::to_string).collect();
        Err(Invalid::new(format!(
            "List each of the piece's moves once, in any order: [{}].",
            moves.join(",")
        )))
    };
    Ok(fields.get("move_order", read)?.unwrap_or_else(|| piece.moves().to_vec()))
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
