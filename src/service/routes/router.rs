//! The routes, and the layers around them.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{Method, Uri, header};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::CompressionLevel;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::handler::{self, SERVER_TIMING};
use super::observe::{REQUEST_ID, observe};
use super::{App, Config, metrics, pages};
use crate::service::questions::{Problem, QUESTIONS};
use crate::service::replies::PNG;

const HEALTH: &str = concat!(r#"{"status":"ok","version":""#, env!("CARGO_PKG_VERSION"), "\"}\n");

pub fn router(app: Arc<App>) -> Router {
    // The default level would keep an async thread busy for half a second on a 10 MB reply.
    let gzip = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(SizeAbove::new(512).and(NotForContentType::const_new(PNG)));
    let mut questions = Router::new();
    for question in QUESTIONS {
        let by_body = |app, request| handler::post(question, app, request);
        let by_query = |app, request| handler::get(question, app, request);
        questions = questions.route(question.route, post(by_body).get(by_query));
    }
    let mut router = questions
        .route("/health", get(([(header::CONTENT_TYPE, "application/json")], HEALTH)))
        .route("/metrics", get(metrics::report))
        .merge(pages::routes())
        .fallback(async || Problem::NotFound)
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            if method == Method::POST && uri.path() == "/" {
                Problem::PostToPlayground
            } else {
                Problem::MethodNotAllowed
            }
        })
        .layer((gzip, CatchPanicLayer::custom(|_| Problem::Internal.into_response())));
    if !app.config.cors_origin.is_empty() {
        router = router.layer(cors(&app.config));
    }
    router.layer(middleware::from_fn_with_state(app.clone(), observe)).with_state(app)
}

fn cors(Config { cors_origin: origins, .. }: &Config) -> CorsLayer {
    let any = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if any { AllowOrigin::any() } else { AllowOrigin::list(origins.clone()) })
        .allow_methods([Method::GET, Method::POST])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, SERVER_TIMING, header::ETAG, header::RETRY_AFTER])
        .max_age(Duration::from_secs(3600))
}
