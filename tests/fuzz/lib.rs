//! The fuzzers reach the parsers through the router, so that what is parsed gets solved as well.

use std::sync::LazyLock;

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::Request;
use clap::Parser;
use knight_tour::service::routes::{Config, service};
use tokio::runtime::{Builder, Runtime};
use tower::ServiceExt;

const FLAGS: [&str; 4] =
    ["knight-tour", "--timeout-ms=20", "--max-reply-squares=2000", "--max-search-squares=2500"];

static RUNTIME: LazyLock<Runtime> =
    LazyLock::new(|| Builder::new_current_thread().enable_time().build().unwrap());
static ROUTER: LazyLock<Router> = LazyLock::new(|| service(Config::parse_from(FLAGS)));

pub fn post(path: &str, body: Vec<u8>) {
    send(Request::post(path).header("host", "localhost").body(body.into()).unwrap());
}

pub fn get(path: &str, query: &str) {
    if let Ok(request) =
        Request::get(format!("{path}?{query}")).header("host", "localhost").body(Body::empty())
    {
        send(request);
    }
}

/// Sends text as a field's value: as a JSON string, as JSON itself, and in a query.
pub fn field(path: &str, name: &str, text: &str, size: Option<u32>) {
    let (members, query) = size.map_or_else(Default::default, |n| {
        (format!(r#""width":{n},"height":{n},"#), format!("width={n}&height={n}&"))
    });
    for value in [&serde_json::to_string(text).unwrap(), text] {
        post(path, format!(r#"{{{members}"{name}":{value}}}"#).into());
    }
    get(
        path,
        &format!(
            "{query}{name}={}",
            form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>()
        ),
    );
}

fn send(request: Request<Body>) {
    RUNTIME.block_on(async {
        let response = ROUTER.clone().oneshot(request).await.unwrap();
        let status = response.status();
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
        assert!(status != 500 && (status == 200 || body.len() < 4096));
    });
}
