use serde::Serialize;

use super::{Audience, Job, Question, Request};
use crate::puzzle::Invalid;
use crate::questions::verify_proof;
use crate::read::Kind::Json;
use crate::read::{ATTEMPT_FIELDS, Attempt, Field, PUZZLE_FIELDS, ReadAs, TOUR_FIELDS};
use crate::render::{Document, json, prose};
use crate::tour::Fault;

pub const VERIFY: Question = Question {
    route: "/verify",
    about: "Whether a tour is right, or its first fault. With none among the flags, it reads standard input",
    example: "--width 3 --height 4 --text 'a4 b2 c4'",
    fields: &[
        PUZZLE_FIELDS,
        ATTEMPT_FIELDS,
        &[Field::new("proof", Json, "In place of a tour, a certificate that there is none")],
    ],
    advice: "Allow more time.",
    read,
};

#[derive(Default, Serialize)]
struct Verdict {
    valid: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<ReadAs>,
}

fn read(request: &Request) -> Result<Job, Invalid> {
    if request.has("proof") {
        return read_proof(request);
    }
    let missing = || Invalid::new("Give the tour as moves, as a board, or as text.").at("moves");
    let attempt = request.attempt(request.limits.max_search_squares)?.ok_or_else(missing)?;
    Ok(Box::new(move |budget, audience| {
        budget.spend(attempt.puzzle.length() as usize)?;
        Ok(judge(&attempt, audience))
    }))
}

fn judge(attempt: &Attempt, Audience { names, is_person }: Audience) -> Document {
    let (outcome, length, read_as) = (attempt.verdict(), attempt.puzzle.length(), attempt.read_as);
    let says_no = outcome.is_err();
    let document = match outcome {
        _ if is_person => prose::lines(prose::verdict(attempt, &outcome, names)),
        Ok(closed) => {
            let blocked =
                Some(attempt.puzzle.size().area() - length).filter(|&blocked| blocked > 0);
            json::value(&Verdict {
                valid: true,
                closed: Some(closed),
                length: Some(length),
                blocked,
                fault: None,
                read_as,
            })
        }
        Err(mut fault) => {
            fault.detail = fault.detail.naming(names).into();
            json::value(&Verdict { fault: Some(fault), read_as, ..Verdict::default() })
        }
    };
    document.saying_no(says_no)
}

fn read_proof(request: &Request) -> Result<Job, Invalid> {
    if let Some(&field) = TOUR_FIELDS.iter().find(|field| request.has(field)) {
        return Err(Invalid::new("Give a tour or a proof, not both.").at(field));
    }
    let puzzle = request.small_puzzle()?.build()?;
    let steps = request.certificate(&puzzle)?.unwrap_or_default();
    Ok(Box::new(move |budget, audience| {
        let fault = verify_proof(&puzzle, &steps, budget)?;
        let valid = fault.is_none();
        let document = match audience.is_person {
            true => {
                prose::lines(fault.map_or("The proof holds: there is no tour.\n".into(), |fault| {
                    format!("{fault}\n")
                }))
            }
            false => json::value(&Verdict { valid, fault, ..Verdict::default() }),
        };
        Ok(document.saying_no(!valid))
    }))
}
