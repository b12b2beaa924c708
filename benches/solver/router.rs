//! Requests to the router, whose replies are read chunk by chunk as a socket would read them.

use std::sync::LazyLock;

use axum::Router;
use axum::body::Body;
use axum::http::Request;
use clap::Parser;
use futures_util::StreamExt;
use knight_tour::service::routes::{Config, service};
use tokio::runtime::Runtime;
use tower::ServiceExt;

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());
static ROUTER: LazyLock<Router> = LazyLock::new(|| service(Config::parse_from(["knight-tour"])));

pub fn post(path: &str, body: impl Into<Body>, mut read: impl FnMut(&[u8])) {
    RUNTIME.block_on(async {
        let response = ROUTER
            .clone()
            .oneshot(Request::post(path).header("host", "localhost").body(body.into()).unwrap())
            .await
            .unwrap();
        assert_eq!(response.status(), 200);
        let mut chunks = response.into_body().into_data_stream();
        while let Some(chunk) = chunks.next().await {
            read(&chunk.unwrap());
        }
    });
}

pub fn drain(path: &str, body: impl Into<Body>) {
    post(path, body, |chunk| _ = std::hint::black_box(chunk));
}
