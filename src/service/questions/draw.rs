//! `/draw`: a picture of any puzzle or path.

use super::view::{ANIMATE, Format, PICTURE_FIELDS, canvas, format};
use super::{Question, Request};
use crate::library::budget::Budget;
use crate::library::read::json::Kind::{Json, One, Switch};
use crate::library::read::json::{
    Field, PATH_FIELDS, PUZZLE_FIELDS, SUBMISSION_FIELDS, Submission,
};
use crate::library::{Error, Invalid, draw, draw_fault, draw_line};
use crate::service::replies::Document;

pub const DRAW: Question = Question {
    route: "/draw",
    about: "A picture of any puzzle or path, with its first fault",
    example: "--width 5 --height 5 --moves 'a1 b3 c5 c4' --theme print",
    fields: &[
        PUZZLE_FIELDS,
        SUBMISSION_FIELDS,
        PATH_FIELDS,
        &[
            Field::new("measures", Json, ""),
            Field::new("format", One("FORMAT"), "svg or png"),
            ANIMATE,
            Field::new(
                "many",
                Switch,
                "Of several tours in the text, draw the first wrong one, or else the first",
            ),
        ],
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or ask for a window or fewer pixels.",
    answer,
};

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    let max_area = request.limits.max_search_squares;
    let Submission { puzzle, moves, .. } = match request.submission(max_area)? {
        Some(submission) => submission,
        None => Submission {
            puzzle: request.any_puzzle()?.build()?,
            moves: Ok(Vec::new()),
            read_as: None,
        },
    };
    let canvas = canvas(request, format(request, &[Format::Svg, Format::Png])?, &puzzle)?;
    if canvas.is_line {
        let moves =
            moves.map_err(|fault| Invalid::new(format!("These numbers give no line. {fault}")))?;
        return canvas.line_document(draw_line(&puzzle, moves, budget)?, budget);
    }
    let picture = match moves {
        Ok(moves) => draw(&puzzle, &moves, &canvas.options, budget)?,
        Err(fault) => draw_fault(&puzzle, &fault, &canvas.options, budget)?,
    };
    canvas.document(&picture, budget)
}
