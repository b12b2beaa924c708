use super::view::{ANIMATE, Format, PICTURE_FIELDS, canvas, format};
use super::{Job, Question, Request};
use crate::picture::Scene;
use crate::puzzle::Invalid;
use crate::questions::draw;
use crate::read::Kind::One;
use crate::read::{ATTEMPT_FIELDS, Attempt, Field, PUZZLE_FIELDS};

pub const DRAW: Question = Question {
    route: "/draw",
    about: "A picture of any puzzle or path, with its first fault",
    example: "--width 5 --height 5 --moves 'a1 b3 c5 c4' --theme print",
    fields: &[
        PUZZLE_FIELDS,
        ATTEMPT_FIELDS,
        &[Field::new("format", One("FORMAT"), "svg or png"), ANIMATE],
        PICTURE_FIELDS,
    ],
    advice: "Allow more time, or ask for a window or fewer pixels.",
    read,
};

fn read(request: &Request) -> Result<Job, Invalid> {
    let Attempt { puzzle, moves, .. } = match request.attempt(request.limits.max_search_squares)? {
        Some(attempt) => attempt,
        None => {
            Attempt { puzzle: request.any_puzzle()?.build()?, moves: Ok(Vec::new()), read_as: None }
        }
    };
    let canvas = canvas(request, format(request, &[Format::Svg, Format::Png])?, &puzzle)?;
    Ok(Box::new(move |budget, _| match &moves {
        Ok(moves) => canvas.document(&draw(&puzzle, moves, &canvas.options, budget)?, budget),
        Err(fault) => canvas.show(
            |window| Scene { fault: Some(fault.clone()), ..Scene::blank(&puzzle, window) },
            &puzzle,
            budget,
        ),
    }))
}
