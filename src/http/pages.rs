//! The playground, the API reference and the specification, all built into the binary.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::api::Problem;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HTML: &str = "text/html; charset=utf-8";
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

const FILES: [(&str, &str, &str); 12] = [
    ("/", HTML, include_str!("web/playground.html")),
    ("/docs", HTML, include_str!("web/docs.html")),
    ("/openapi.yaml", "application/yaml", include_str!("../../openapi.yaml")),
    ("/assets/icon.svg", "image/svg+xml", include_str!("web/icon.svg")),
    ("/assets/playground.css", CSS, include_str!("web/playground.css")),
    ("/assets/docs.css", CSS, include_str!("web/docs.css")),
    ("/assets/docs.js", SCRIPT, include_str!("web/docs.js")),
    ("/assets/playground.js", SCRIPT, include_str!("web/playground.js")),
    ("/assets/api.js", SCRIPT, include_str!("web/api.js")),
    ("/assets/board.js", SCRIPT, include_str!("web/board.js")),
    ("/assets/drawing.js", SCRIPT, include_str!("web/drawing.js")),
    ("/assets/puzzle.js", SCRIPT, include_str!("web/puzzle.js")),
];

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let router = Router::new()
        .route("/assets/swagger.js", get(async || swagger_ui(SCRIPT, "swagger-ui-bundle.js")))
        .route("/assets/swagger.css", get(async || swagger_ui(CSS, "swagger-ui.css")));
    FILES.into_iter().fold(router, |router, (path, media_type, text)| {
        router.route(path, get(async move || file(media_type, text.as_bytes().into())))
    })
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
