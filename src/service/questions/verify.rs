//! `/verify`: whether a tour or a certificate is right.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Question, Request};
use crate::library::board::Square;
use crate::library::budget::Budget;
use crate::library::puzzle::{Invalid, Puzzle};
use crate::library::read::json::Kind::{Json, Switch};
use crate::library::read::json::{
    Field, PUZZLE_FIELDS, SUBMISSION_FIELDS, SYMMETRY, Submission, TOUR_FIELDS,
};
use crate::library::read::printed::ReadAs;
use crate::library::{
    Error, Fault, Measures, check_measurable, check_proof, measure, verify, verify_symmetric,
};
use crate::service::replies::{Document, json, prose, verdict};

pub const VERIFY: Question = Question {
    route: "/verify",
    about: "Whether a tour is right, or its first fault. With no FILE and no tour among the flags, it reads standard input",
    example: "--width 3 --height 4 --text 'a4 b2 c4'",
    fields: &[
        PUZZLE_FIELDS,
        SUBMISSION_FIELDS,
        &[
            SYMMETRY,
            Field::new("many", Switch, "Judge every tour in the text"),
            Field::new("measures", Switch, "Count a right tour's turns, crossings and angles"),
            Field::new("proof", Json, "In place of a tour, a certificate that there is none"),
        ],
    ],
    advice: "Allow more time.",
    answer,
};

#[derive(Default, Serialize)]
struct Verdict {
    valid: bool,
    #[serde(flatten)]
    tally: Option<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    closed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    blocked: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    measures: Option<Measures>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<ReadAs>,
}

/// The counts in a verdict on many tours.
#[derive(Serialize)]
struct Tally {
    tours: usize,
    different: usize,
    /// The number of the first wrong tour, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    tour: Option<usize>,
}

fn answer(request: &Request, budget: &Budget) -> Result<Document, Error> {
    // A reply's own `measures` are worked out again.
    let wants_measures = request
        .get("measures", |value| Ok(value.json('{').is_some() || value.boolean()?))?
        == Some(true);
    if wants_measures && (request.switch("many")? || request.has("proof")) {
        let detail = "Measures are of one tour, so they go with neither many nor proof.";
        return Err(Invalid::new(detail).at("measures").into());
    }
    if request.switch("many")? {
        return judge_many(request);
    } else if request.has("proof") {
        return judge_proof(request, budget);
    }
    let submission = request.required_submission(request.limits.max_search_squares)?;
    budget.spend(submission.puzzle.length() as usize)?;
    let outcome = judge(request, &submission.puzzle, &submission.moves)?;
    let says_no = outcome.is_err();
    if wants_measures {
        check_measurable(&submission.puzzle)?;
    }
    let measures = match &submission.moves {
        Ok(moves) if wants_measures && !says_no => {
            Some(measure(&submission.puzzle, moves, budget)?)
        }
        _ => None,
    };
    let document = if request.is_person {
        let measures = measures.as_ref().map(prose::measures).unwrap_or_default();
        prose::lines(verdict::one(&submission, &outcome, request.names()) + &measures)
    } else {
        json::value(&Verdict { measures, ..Verdict::of(submission, outcome, request) })
    };
    Ok(document.saying_no(says_no))
}

/// Says whether a right tour closes, or else gives its first fault.
fn judge(
    request: &Request,
    puzzle: &Puzzle,
    moves: &Result<Vec<Square>, Fault>,
) -> Result<Result<bool, Fault>, Error> {
    let symmetry = request.symmetry()?;
    let moves = match moves {
        Ok(moves) => moves,
        Err(fault) => return Ok(Err(fault.clone())),
    };
    let verdict = match symmetry {
        Some(symmetry) => {
            request.budget.spend(puzzle.walls().count() + puzzle.length() as usize)?;
            fault_apart(verify_symmetric(puzzle, symmetry, moves))?
        }
        None => verify(puzzle, moves),
    };
    let length = puzzle.length() as usize;
    Ok(verdict.map(|()| length > 2 && puzzle.joins(moves[length - 1], moves[0])))
}

/// Separates a fault, which is a verdict, from the errors that are problems.
fn fault_apart(checked: Result<(), Error>) -> Result<Result<(), Fault>, Error> {
    match checked {
        Err(Error::Fault(fault)) => Ok(Err(fault)),
        other => other.map(Ok),
    }
}

impl Verdict {
    fn of(submission: Submission, outcome: Result<bool, Fault>, request: &Request) -> Self {
        let Submission { puzzle, read_as, .. } = submission;
        match outcome {
            Ok(closed) => Self {
                valid: true,
                closed: Some(closed),
                length: Some(puzzle.length()),
                blocked: Some(puzzle.size().area() - puzzle.length()).filter(|&holes| holes > 0),
                read_as,
                ..Self::default()
            },
            Err(mut fault) => {
                request.name_squares([&mut fault.detail]);
                Self { fault: Some(fault), read_as, ..Self::default() }
            }
        }
    }
}

fn judge_many(request: &Request) -> Result<Document, Error> {
    if !request.has("text") || request.has("proof") {
        return Err(Invalid::new("Many tours can only be given as text.").at("many").into());
    }
    let mut tours = 0;
    let mut different = FxHashSet::default();
    let mut first_wrong = None;
    for attempt in request.attempts(request.limits.max_search_squares)? {
        let attempt = attempt?;
        tours += 1;
        different.insert(attempt.fingerprint());
        if first_wrong.is_none()
            && let Err(fault) = judge(request, &attempt.puzzle, &attempt.moves)?
        {
            first_wrong = Some((tours, attempt, fault));
        }
    }
    let tour = first_wrong.as_ref().map(|&(tour, ..)| tour);
    let tally = Tally { tours, different: different.len(), tour };
    let wrong = first_wrong.map(|(_, attempt, fault)| (request.submitted(attempt), Err(fault)));
    let document = if request.is_person {
        let fault =
            wrong.map(|(submission, fault)| verdict::one(&submission, &fault, request.names()));
        prose::lines(verdict::many(tours, tally.different, tour) + &fault.unwrap_or_default())
    } else {
        let verdict = wrong.map(|(submission, fault)| Verdict::of(submission, fault, request));
        json::value(&Verdict {
            valid: tour.is_none(),
            tally: Some(tally),
            ..verdict.unwrap_or_default()
        })
    };
    Ok(document.saying_no(tour.is_some()))
}

fn judge_proof(request: &Request, budget: &Budget) -> Result<Document, Error> {
    request.refuse_values_of("/tour", "proof", &["true"])?;
    if let Some(&field) = TOUR_FIELDS.iter().find(|field| request.has(field)) {
        return Err(Invalid::new("Give a tour or a proof, not both.").at(field).into());
    }
    if request.has("symmetry") {
        let detail = "A symmetry does not go with proof. Leave one of them out.";
        return Err(Invalid::new(detail).at("symmetry").into());
    }
    let puzzle = request.small_puzzle()?.build()?;
    let steps = request.certificate(&puzzle)?;
    let fault = fault_apart(check_proof(&puzzle, steps, budget))?.err();
    let valid = fault.is_none();
    let document = match fault {
        _ if !request.is_person => json::value(&Verdict { valid, fault, ..Verdict::default() }),
        None => prose::lines("The proof holds: there is no tour.\n".into()),
        Some(fault) => prose::lines(format!("{fault}\n")),
    };
    Ok(document.saying_no(!valid))
}
