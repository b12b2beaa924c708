//! Every error, as `application/problem+json` (RFC 9457).

use std::time::Duration;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::observe::ErrorCode;
use crate::puzzle::Invalid;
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
    #[error("{0}")]
    NoTour(Proof),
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
    fn kind(&self) -> (StatusCode, &'static str, &'static str) {
        use StatusCode as S;
        match self {
            Self::Invalid(invalid) if invalid.too_large => {
                (S::BAD_REQUEST, "too_large", "Too large")
            }
            Self::Invalid(_) => (S::BAD_REQUEST, "invalid_request", "Invalid request"),
            Self::BodyTooLarge(_) => (S::PAYLOAD_TOO_LARGE, "too_large", "Too large"),
            Self::NotFound => (S::NOT_FOUND, "not_found", "Not found"),
            Self::MethodNotAllowed => {
                (S::METHOD_NOT_ALLOWED, "method_not_allowed", "Method not allowed")
            }
            Self::SlowBody(_) => (S::REQUEST_TIMEOUT, "request_timeout", "Request too slow"),
            Self::NoTour(_) => (S::UNPROCESSABLE_ENTITY, "no_tour", "No tour exists"),
            Self::Overloaded(_) => (S::SERVICE_UNAVAILABLE, "overloaded", "Overloaded"),
            Self::Timeout { .. } => (S::GATEWAY_TIMEOUT, "timeout", "Out of time"),
            Self::Internal => (S::INTERNAL_SERVER_ERROR, "internal", "Internal error"),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, code, title) = self.kind();
        let mut body = json!({
            "type": format!("/docs#{code}"),
            "title": title,
            "status": status.as_u16(),
            "code": code,
            "detail": self.to_string(),
        });
        match &self {
            Self::Invalid(Invalid { field: Some(field), .. }) => body["field"] = json!(field),
            Self::NoTour(proof) => {
                body["reason"] = json!(proof.reason());
                if let Reason::Parity { light, dark } = proof.reason {
                    (body["light"], body["dark"]) = (json!(light), json!(dark));
                }
                if !proof.squares().is_empty() {
                    body["squares"] = json!(proof.squares());
                }
            }
            _ => {}
        }
        let retry = matches!(self, Self::Overloaded(_)).then_some([(header::RETRY_AFTER, "1")]);
        let media_type = [(header::CONTENT_TYPE, "application/problem+json")];
        let mut response = (status, media_type, retry, format!("{body}\n")).into_response();
        response.extensions_mut().insert(ErrorCode(code));
        response
    }
}
