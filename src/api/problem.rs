//! Every error, as `application/problem+json` (RFC 9457).

use std::time::Duration;

use serde_json::json;

use super::limits::way_round;
use crate::board::Names;
use crate::puzzle::Invalid;
use crate::read::LayoutSummary;
use crate::solve::{Proof, Reason};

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
    #[error("The body did not arrive within {} ms. Send it sooner, or send less.", .0.as_millis())]
    SlowBody(Duration),
    #[error("{proof}")]
    NoTour { proof: Box<Proof>, read_as: Option<LayoutSummary> },
    #[error("{0} Try again in a moment.")]
    Overloaded(&'static str),
    #[error("The time limit of {} ms ran out, which says nothing about whether a tour exists. {advice}", limit.as_millis())]
    Timeout { limit: Duration, advice: &'static str },
    #[error(
        "This is a bug in the service. Please report it with the request and its X-Request-Id."
    )]
    Internal,
}

impl Problem {
    /// Words a refusal for the caller: in their names, and with the way round a limit.
    pub fn invalid(mut invalid: Invalid, names: Names) -> Self {
        let advice =
            invalid.limit.and_then(way_round).map_or(String::new(), |way| format!(" {way}"));
        invalid.detail = (invalid.detail.naming(names) + &advice).into();
        Self::Invalid(invalid)
    }

    /// The status, the code and the title.
    pub fn kind(&self) -> (u16, &'static str, &'static str) {
        match self {
            Self::Invalid(invalid) if invalid.is_too_large() => (400, "too_large", "Too large"),
            Self::Invalid(_) => (400, "invalid_request", "Invalid request"),
            Self::BodyTooLarge(_) => (413, "too_large", "Too large"),
            Self::NotFound => (404, "not_found", "Not found"),
            Self::MethodNotAllowed => (405, "method_not_allowed", "Method not allowed"),
            Self::SlowBody(_) => (408, "request_timeout", "Request too slow"),
            Self::NoTour { .. } => (422, "no_tour", "No tour exists"),
            Self::Overloaded(_) => (503, "overloaded", "Overloaded"),
            Self::Timeout { .. } => (504, "timeout", "Out of time"),
            Self::Internal => (500, "internal", "Internal error"),
        }
    }

    pub fn body(&self) -> String {
        let (status, code, title) = self.kind();
        let mut body = json!({
            "type": format!("/docs#{code}"),
            "title": title,
            "status": status,
            "code": code,
            "detail": self.to_string(),
        });
        match self {
            Self::Invalid(Invalid { field: Some(field), .. }) => body["field"] = json!(field),
            Self::NoTour { proof, read_as } => {
                body["reason"] = json!(proof.reason());
                if let Reason::Parity { light, dark } = proof.reason {
                    (body["light"], body["dark"]) = (json!(light), json!(dark));
                }
                if !proof.squares().is_empty() {
                    body["squares"] = json!(proof.squares());
                }
                if let Some(read_as) = read_as {
                    body["read_as"] = json!(read_as);
                }
                if let Some(steps) = proof.certificate() {
                    body["proof"] = json!(steps);
                }
            }
            _ => {}
        }
        format!("{body}\n")
    }
}
