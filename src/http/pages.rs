//! The playground, the API reference and the specification, all built into the binary.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use crate::api::Problem;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("web/", $name)))),*] };
}

#[rustfmt::skip]
const ASSETS: &[(&str, &str)] = assets![
    "api.js", "board.css", "board.js", "docs.css", "docs.js", "dom.js", "drawing.js", "film.js",
    "history.js", "icon.svg", "link.js", "playground.css", "playground.js", "puzzle.js",
    "screen.js", "share.js", "state.js", "view.js",
    "modes/check.js", "modes/learn.js", "modes/numbers.js", "modes/play.js", "modes/tour.js",
];

/// Every link between them is relative, so that they work under any prefix.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = |media_type, text: &'static str| {
        get(async move || file(media_type, text.as_bytes().into()))
    };
    Router::new()
        .route("/", page(HTML, include_str!("web/playground.html")))
        .route("/docs", page(HTML, include_str!("web/docs.html")))
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/openapi.yaml", page("application/yaml", include_str!("../../openapi.yaml")))
        .route("/assets/{*file}", get(async |uri: Uri| asset(&uri.path()["/assets/".len()..])))
}

fn asset(name: &str) -> Result<Response, Problem> {
    let media_type = match name.rsplit('.').next() {
        Some("css") => CSS,
        Some("js") => SCRIPT,
        _ => "image/svg+xml",
    };
    match (name, ASSETS.iter().find(|asset| asset.0 == name)) {
        ("swagger.js", _) => swagger_ui(media_type, "swagger-ui-bundle.js"),
        ("swagger.css", _) => swagger_ui(media_type, "swagger-ui.css"),
        (_, found) => Ok(file(media_type, found.ok_or(Problem::NotFound)?.1.as_bytes().into())),
    }
}

fn swagger_ui(media_type: &'static str, name: &str) -> Result<Response, Problem> {
    let found = utoipa_swagger_ui::serve(name, Arc::default()).ok().flatten();
    Ok(file(media_type, found.ok_or(Problem::Internal)?.bytes))
}

fn file(media_type: &'static str, bytes: Cow<'static, [u8]>) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A page must not outlive its release, or it could meet the next one's scripts.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (headers, bytes).into_response()
}
