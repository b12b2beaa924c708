//! `/generate`: a new level.

use super::view::{Format, PICTURE_FIELDS, canvas, format};
use super::{Question, Request};
use crate::budget::Budget;
use crate::puzzle::Invalid;
use crate::questions::{Error, MAX_GENERATED, draw, generate};
use crate::read::Kind::One;
use crate::read::{Field, PUZZLE_FIELDS, Value};
use crate::render::{Document, json, prose};
use crate::solve::Difficulty::{Easy, Hard, Medium};
use crate::text::write_layout;

pub const GENERATE: Question = Question {
    route: "/generate",
    about: "A new number puzzle with exactly one solution",
    example: "--width 8 --height 8 --difficulty hard --seed 2027-01-01",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new("difficulty", One("LEVEL"), "easy, medium or hard [default: medium]"),
            Field::new(
                "seed",
                One("SEED"),
                "A number or a text that picks the puzzle [default: 0]",
            ),
            Field::new("format", One("FORMAT"), "json, or the blank puzzle as text, svg or png"),
        ],
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or ask for a smaller or an easier puzzle.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let shape = request.any_puzzle()?.at_most(MAX_GENERATED)?.build()?;
    let levels = [("easy", Easy), ("medium", Medium), ("hard", Hard)];
    let difficulty = request.get("difficulty", |value| value.choice(&levels))?.unwrap_or(Medium);
    let seed = request.get("seed", Value::seed)?.unwrap_or(0);
    let format = format(request, &[Format::Json, Format::Text, Format::Svg, Format::Png])?;
    let canvas = canvas(request, format, &shape)?;
    if canvas.options.window.is_some() && matches!(format, Format::Json | Format::Text) {
        let detail = "Here a window is for pictures. Leave it out, or change format.";
        return Err(Invalid::new(detail).at("window").into());
    }
    let level = generate(&shape, difficulty, seed, budget)?;
    Ok(match format {
        Format::Json => json::value(&level),
        Format::Svg | Format::Png => {
            canvas.document(&draw(&level.puzzle, &[], &canvas.options, budget)?, budget)?
        }
        _ => prose::lines(write_layout(&level.puzzle)),
    })
}
