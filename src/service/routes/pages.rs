//! The playground, the API reference and the specification, all built into the binary.

use std::io;
use std::sync::LazyLock;

use axum::Router;
use axum::http::{HeaderMap, Uri, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use flate2::bufread::DeflateDecoder;
use rawzip::ZipArchive;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;

use super::etag::{Tag, not_modified};
use crate::service::questions::Problem;
use crate::service::replies::json;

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
    "answer.js", "api.js", "board.css", "board.js", "design.js", "docs.css", "docs.js", "dom.js",
    "drawing.js", "fields.js", "film.js", "icon.svg", "input.js", "modes.js", "moves.js",
    "playground.css", "playground.js", "puzzle.js", "refusals.js", "screen.js", "share.js",
    "snapshot.js", "view.js",
    "modes/check.js", "modes/learn.js", "modes/play.js", "modes/puzzles.js", "modes/tour.js",
    "modes/puzzles/drawn.js", "modes/puzzles/numbers.js", "modes/puzzles/sources.js",
    "modes/tour/count.js", "modes/tour/remedies.js",
    "work/address.js", "work/choices.js", "work/history.js", "work/link.js", "work/migration.js",
    "work/shelf.js", "work/storage.js", "work/versions.js",
];

const SPECIFICATION: &str = include_str!("../../../openapi.yaml");
static SPECIFICATION_AS_JSON: LazyLock<String> = LazyLock::new(|| {
    let document: serde_json::Value =
        serde_saphyr::from_str(SPECIFICATION).expect("it is valid YAML");
    document.to_string()
});

static SWAGGER_SCRIPT: LazyLock<String> = LazyLock::new(|| swagger_ui("swagger-ui-bundle.js"));
static SWAGGER_STYLE: LazyLock<String> = LazyLock::new(|| swagger_ui("swagger-ui.css"));

/// The routes of the pages. Every link between pages is relative, so that they work under any prefix.
pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let page = |media_type, text: &'static str| {
        get(async move |headers: HeaderMap| file(media_type, text, &headers))
    };
    Router::new()
        .route("/", page(HTML, include_str!("../web/playground.html")))
        .route("/docs", page(HTML, include_str!("../web/docs.html")))
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/openapi.yaml", page("application/yaml", SPECIFICATION))
        .route(
            "/openapi.json",
            get(async |headers: HeaderMap| file(json::TYPE, &SPECIFICATION_AS_JSON, &headers)),
        )
        .route("/assets/{*file}", get(asset))
}

async fn asset(uri: Uri, headers: HeaderMap) -> Result<Response, Problem> {
    let name = &uri.path()["/assets/".len()..];
    let media_type = match name.rsplit('.').next() {
        Some("css") => CSS,
        Some("js") => SCRIPT,
        _ => "image/svg+xml",
    };
    let text = match name {
        "swagger.js" => SWAGGER_SCRIPT.as_str(),
        "swagger.css" => SWAGGER_STYLE.as_str(),
        _ => ASSETS.iter().find(|(known, _)| *known == name).ok_or(Problem::NotFound)?.1,
    };
    Ok(file(media_type, text, &headers))
}

/// Unpacks a file from the archive of Swagger UI's release.
fn swagger_ui(name: &str) -> String {
    const VALID: &str = "the archive is valid, and has the file";
    let archive = ZipArchive::from_slice(SWAGGER_UI_VENDORED).expect(VALID);
    let path = format!("/dist/{name}");
    let mut entries = archive.entries().map(|entry| entry.expect(VALID));
    let entry =
        entries.find(|entry| entry.file_path().as_ref().ends_with(path.as_bytes())).expect(VALID);
    let packed = archive.get_entry(entry.wayfinder()).expect(VALID);
    io::read_to_string(DeflateDecoder::new(packed.data())).expect(VALID)
}

fn file(media_type: &'static str, text: &'static str, request: &HeaderMap) -> Response {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let tag = Tag::of(&[POLICY.as_bytes(), text.as_bytes()]);
    let response =
        if tag.is_known(request) { not_modified() } else { (headers, text).into_response() };
    // A page must not outlive its release, or it could meet the next one's scripts.
    tag.on(response, "no-cache")
}
