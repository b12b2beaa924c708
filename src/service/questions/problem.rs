//! Every error, as `application/problem+json` (RFC 9457).

use std::time::Duration;

use serde::Serialize;

use super::limits::workaround;
use super::{QUESTIONS, Question};
use crate::library::board::Square;
use crate::library::puzzle::Invalid;
use crate::library::read::json::LayoutSummary;
use crate::library::read::json::Naming;
use crate::library::{Proof, ProofStep, Reason};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(transparent)]
    Invalid(#[from] Invalid),
    #[error("The body may be at most {0} bytes. Write squares as [x,y], and holes as a layout.")]
    BodyTooLarge(usize),
    #[error("There is nothing at this path. The routes are listed at /docs.")]
    NotFound,
    #[error("This route does not take this method. The Allow header lists those that it does.")]
    MethodNotAllowed,
    #[error(
        "This is the playground, which takes no body. Send a POST to /tour, with JSON such as {{\"width\":8,\"height\":8}}."
    )]
    PostToPlayground,
    #[error("A body can't have a Content-Encoding, such as gzip. Send it uncompressed.")]
    EncodedBody,
    #[error("The body did not arrive within {} ms. Send it sooner, or send less.", .0.as_millis())]
    SlowBody(Duration),
    #[error("{proof}{}", instead.map(|advice| format!(" {advice}")).unwrap_or_default())]
    NoTour { proof: Box<Proof>, read_as: Option<LayoutSummary>, instead: Option<&'static str> },
    #[error("{0} Try again in a moment.")]
    Overloaded(&'static str),
    #[error("The time limit of {} ms ran out, which says nothing about whether a tour exists. {advice}", limit.as_millis())]
    Timeout { limit: Duration, advice: &'static str },
    #[error(
        "This is a bug in the service. Please report it with the request and its X-Request-Id."
    )]
    Internal,
}

/// What all problems of one sort have in common.
pub struct ProblemClass {
    pub status: u16,
    pub code: &'static str,
    title: &'static str,
}

impl Problem {
    /// Makes a refusal that names squares as the caller does, and past a limit adds what to do instead.
    /// `From<Invalid>` does neither.
    pub fn invalid(mut invalid: Invalid, names: Naming) -> Self {
        invalid.detail = names.say(&invalid.detail).into();
        if let Some((fields, advice)) = invalid.limit.and_then(workaround) {
            invalid = invalid.mended_by(fields, advice);
        }
        Self::Invalid(invalid)
    }

    pub fn class(&self) -> ProblemClass {
        let (status, code, title) = match self {
            Self::Invalid(invalid) if invalid.is_too_large() => (400, "too_large", "Too large"),
            Self::Invalid(_) => (400, "invalid_request", "Invalid request"),
            Self::BodyTooLarge(_) => (413, "too_large", "Too large"),
            Self::NotFound => (404, "not_found", "Not found"),
            Self::EncodedBody => (415, "invalid_request", "Invalid request"),
            Self::MethodNotAllowed | Self::PostToPlayground => {
                (405, "method_not_allowed", "Method not allowed")
            }
            Self::SlowBody(_) => (408, "request_timeout", "Request too slow"),
            Self::NoTour { .. } => (422, "no_tour", "No tour exists"),
            Self::Overloaded(_) => (503, "overloaded", "Overloaded"),
            Self::Timeout { .. } => (504, "timeout", "Out of time"),
            Self::Internal => (500, "internal", "Internal error"),
        };
        ProblemClass { status, code, title }
    }

    /// The field at fault, if that is one of the service's own. The log gets this, and no text of the caller's.
    pub fn known_field(&self) -> Option<&str> {
        let Self::Invalid(invalid) = self else { return None };
        let field = invalid.field()?.split('.').next()?;
        let name = field.trim_end_matches(|c| matches!(c, '[' | ']' | '0'..='9'));
        let mut known = QUESTIONS.iter().flat_map(Question::all_fields);
        let has_only_indices = field[name.len()..].chars().next().is_none_or(|c| c == '[');
        (has_only_indices && known.any(|known| known.name == name)).then_some(field)
    }

    pub fn body(&self) -> String {
        let ProblemClass { status, code, title } = self.class();
        let r#type = format!("/docs#{code}");
        let detail = self.to_string();
        let mut body =
            ProblemBody { r#type, title, status, code, detail, ..ProblemBody::default() };
        match self {
            Self::Invalid(invalid) => {
                body.field = invalid.field();
                if let Some(remedy) = &invalid.remedy {
                    body.cause = Some(invalid.detail.to_string());
                    body.change = &remedy.fields;
                }
            }
            Self::NoTour { proof, read_as, instead } => {
                body.cause = instead.map(|_| proof.to_string());
                body.reason = Some(proof.reason());
                if let Reason::Parity { light, dark } = proof.kind() {
                    body.light = Some(light);
                    body.dark = Some(dark);
                }
                body.squares = proof.squares();
                body.read_as = *read_as;
                body.proof = proof.certificate();
            }
            _ => {}
        }
        serde_json::to_string(&body).expect("a problem is plain data") + "\n"
    }
}

#[derive(Default, Serialize)]
struct ProblemBody<'a> {
    r#type: String,
    title: &'a str,
    status: u16,
    code: &'a str,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<String>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    change: &'a [&'a str],
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    light: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dark: Option<u64>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    squares: &'a [Square],
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<LayoutSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a [ProofStep]>,
}
