//! The playground, the API reference and the specification, all built into the binary.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::etag::{Tag, not_modified};
use crate::service::questions::Problem;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../web/", $name)))),*] };
}

#[rustfmt::skip]
const ASSETS: &[(&str, &str)] = assets![
    "api.js", "board.css", "board.js", "design.js", "docs.css", "docs.js", "dom.js", "drawing.js",
    "fields.js", "film.js", "history.js", "icon.svg", "input.js", "link.js", "modes.js", "moves.js",
    "playground.css", "playground.js", "puzzle.js", "screen.js", "share.js", "snapshot.js",
    "view.js",
    "modes/check.js", "modes/learn.js", "modes/play.js", "modes/puzzles.js", "modes/tour.js",
    "modes/puzzles/drawn.js", "modes/puzzles/numbers.js", "modes/puzzles/sources.js",
];

/// Every link between them is relative, so that they work under any prefix.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = |media_type, text: &'static str| {
        get(async move |headers: HeaderMap| file(media_type, text.as_bytes().into(), &headers))
    };
    Router::new()
        .route("/", page(HTML, include_str!("../web/playground.html")))
        .route("/docs", page(HTML, include_str!("../web/docs.html")))
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/openapi.yaml", page("application/yaml", include_str!("../../../openapi.yaml")))
        .route("/assets/{*file}", get(asset))
}

async fn asset(uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let name = &uri.path()["/assets/".len()..];
    let media_type = match name.rsplit('.').next() {
        Some("css") => CSS,
        Some("js") => SCRIPT,
        _ => "image/svg+xml",
    };
    let bytes = match name {
        "swagger.js" => swagger_ui("swagger-ui-bundle.js")?,
        "swagger.css" => swagger_ui("swagger-ui.css")?,
        _ => {
            let (_, text) =
                ASSETS.iter().find(|(known, _)| *known == name).ok_or(Problem::NotFound)?;
            text.as_bytes().into()
        }
    };
    Ok(file(media_type, bytes, &headers))
}

fn swagger_ui(name: &str) -> Result<Cow<'static, [u8]>, Problem> {
    let found = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
    Ok(found.ok_or(Problem::Internal)?.bytes)
}

fn file(media_type: &'static str, bytes: Cow<'static, [u8]>, request: &HeaderMap) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let tag = Tag::of(&[POLICY.as_bytes(), &bytes]);
    let response =
        if tag.is_known(request) { not_modified() } else { (headers, bytes).into_response() };
    // A page must not outlive its release, or it could meet the next one's scripts.
    tag.on(response, "no-cache")
}
