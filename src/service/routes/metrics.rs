//! Prometheus metrics. Labels are the router's own paths and the error codes, so
//! callers can't multiply them.

use std::borrow::Cow;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use prometheus_client::encoding::{prometheus_text, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::App;
use super::log::LOST_LINES;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const PLAIN_TEXT: &str = "text/plain; version=0.0.4; charset=utf-8";

type Labels<const N: usize> = [(&'static str, Cow<'static, str>); N];

pub struct Metrics {
    registry: Registry,
    requests: Family<Labels<2>, Counter>,
    solves: Family<Labels<1>, Histogram, fn() -> Histogram>,
    pub connections: Gauge,
    queue_depth: Gauge,
    busy_workers: Gauge,
    held_bytes: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("tour");
        let requests = Family::default();
        registry.register("requests", "Requests, by route and outcome", requests.clone());
        // From 10 µs to 10 s.
        let histogram: fn() -> _ = || Histogram::new(exponential_buckets(1e-5, 4.0, 11));
        let solves = Family::new_with_constructor(histogram);
        registry.register("solve_seconds", "Time to solve, waiting included", solves.clone());
        registry.register(
            "log_lines_lost",
            "Log lines that could not be written",
            LOST_LINES.clone(),
        );
        let mut gauge = |name, help| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        let connections = gauge("connections", "Open connections");
        let queue_depth = gauge("queue_depth", "Long solves that wait for a worker");
        let busy_workers = gauge("busy_workers", "Long solves that are running");
        let held_bytes = gauge("held_bytes", "Memory held for clients' bodies and replies");
        Self { registry, requests, solves, connections, queue_depth, busy_workers, held_bytes }
    }

    pub fn count_request(&self, route: &str, outcome: &'static str) {
        self.requests
            .get_or_create(&[("route", route.to_owned().into()), ("outcome", outcome.into())])
            .inc();
    }

    pub fn time_solve(&self, route: &'static str, time: Duration) {
        self.solves.get_or_create(&[("route", route.into())]).observe(time.as_secs_f64());
    }
}

pub async fn report(State(app): State<Arc<App>>, headers: HeaderMap) -> impl IntoResponse {
    let App { metrics, workers, held, .. } = &*app;
    metrics.queue_depth.set(workers.waiting() as i64);
    metrics.busy_workers.set(workers.busy() as i64);
    metrics.held_bytes.set(held.bytes() as i64);
    // Prometheus asks for OpenMetrics. Other callers get plain text, which a browser can show.
    let accepted = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok()).unwrap_or("");
    let mut report = String::new();
    let (media_type, written) = if accepted.contains("openmetrics") {
        (OPEN_METRICS, text::encode(&mut report, &metrics.registry))
    } else {
        (PLAIN_TEXT, prometheus_text::encode(&mut report, &metrics.registry))
    };
    written.expect("a String takes any text");
    ([(header::CONTENT_TYPE, media_type)], report)
}
