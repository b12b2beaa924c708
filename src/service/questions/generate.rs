//! `/generate`: a new level.

use super::view::{Format, PICTURE_FIELDS, canvas, format};
use super::{Question, Request};
use crate::library::Difficulty::{Easy, Hard, Medium};
use crate::library::budget::Budget;
use crate::library::puzzle::Invalid;
use crate::library::read::json::Kind::{One, Switch};
use crate::library::read::json::{Field, PUZZLE_FIELDS, Value};
use crate::library::read::layout::write_layout;
use crate::library::{
    Error, LevelKind, LevelOptions, MAX_LEVEL_AREA, Walkthrough, draw, generate_level,
};
use crate::service::replies::{Document, json, prose};

pub const GENERATE: Question = Question {
    route: "/generate",
    about: "A new puzzle with exactly one solution",
    example: "--width 8 --height 8 --difficulty hard --seed 2027-01-01",
    fields: &[
        PUZZLE_FIELDS,
        &[
            Field::new(
                "kind",
                One("KIND"),
                "numbers; order, as in Zip; or shape [default: numbers]",
            ),
            Field::new("difficulty", One("LEVEL"), "easy, medium or hard [default: medium]"),
            Field::new(
                "seed",
                One("SEED"),
                "A number or a text that picks the puzzle [default: 0]",
            ),
            Field::new(
                "symmetry",
                One("NAME"),
                "Of its look: half_turn, quarter_turn, mirror_x or mirror_y",
            ),
            Field::new("min_clues", One("N"), "The fewest clues to keep, for beginners"),
            Field::new("new_walls", One("N"), "For an order: how many walls to add [default: 0]"),
            Field::new("steps", Switch, "For JSON: add every hint"),
            Field::new("format", One("FORMAT"), "json, or the blank puzzle as text, svg or png"),
        ],
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or ask for a smaller or an easier puzzle.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let board = request.any_puzzle()?.at_most(MAX_LEVEL_AREA)?.build()?;
    let options = options(request)?;
    let format = format(request, &[Format::Json, Format::Text, Format::Svg, Format::Png])?;
    let canvas = canvas(request, format, &board)?;
    if canvas.options.window.is_some() && matches!(format, Format::Json | Format::Text) {
        let detail = "Here a window is for pictures. Leave it out, or change format.";
        return Err(Invalid::new(detail).at("window").into());
    }
    if canvas.is_line {
        let detail = "A new puzzle is drawn blank, so it has no line. Leave line out.";
        return Err(Invalid::new(detail).at("show").into());
    }
    let mut level = generate_level(&board, &options, budget)?;
    request.name_squares(level.steps.iter_mut().flat_map(Walkthrough::details_mut));
    Ok(match format {
        Format::Json => json::value(&level),
        Format::Svg | Format::Png => {
            canvas.document(&draw(&level.puzzle, &[], &canvas.options, budget)?, budget)?
        }
        _ => prose::lines(write_layout(&level.puzzle)),
    })
}

fn options(request: &Request) -> Result<LevelOptions, Invalid> {
    let kinds =
        [("numbers", LevelKind::Numbers), ("order", LevelKind::Order), ("shape", LevelKind::Shape)];
    let levels = [("easy", Easy), ("medium", Medium), ("hard", Hard)];
    Ok(LevelOptions {
        kind: request.get("kind", |value| value.choice(&kinds))?.unwrap_or_default(),
        difficulty: request.get("difficulty", |value| value.choice(&levels))?.unwrap_or(Medium),
        seed: request.get("seed", Value::seed)?.unwrap_or(0),
        symmetry: request.symmetry()?,
        min_clues: request.get("min_clues", |value| value.at_least(0))?,
        new_walls: request.get("new_walls", |value| value.at_least(0))?.unwrap_or(0),
        steps: request.switch("steps")?,
    })
}
