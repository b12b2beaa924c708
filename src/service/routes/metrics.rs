//! Prometheus metrics. Labels are the router's own paths and the error codes, so
//! callers can't multiply them.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use prometheus_client::collector::Collector;
use prometheus_client::encoding::{DescriptorEncoder, EncodeMetric, prometheus_text, text};
use prometheus_client::metrics::counter::{ConstCounter, Counter};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::metrics::info::Info;
use prometheus_client::registry::Registry;

use super::log::LOST_LINES;
use super::{App, process};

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
        let mut all = Registry::default();
        all.register_collector(Box::new(ProcessMetrics));
        let registry = all.sub_registry_with_prefix("tour");
        let version = Info::new([("version", env!("CARGO_PKG_VERSION"))]);
        registry.register("build", "The version of the service", version);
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
        Self { registry: all, requests, solves, connections, queue_depth, busy_workers, held_bytes }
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

/// The process's memory and processor time, which are read at each scrape.
#[derive(Debug)]
struct ProcessMetrics;

impl Collector for ProcessMetrics {
    fn encode(&self, mut encoder: DescriptorEncoder) -> fmt::Result {
        let Some(usage) = process::usage() else { return Ok(()) };
        let mut encode = |name, help, metric: &dyn EncodeMetric| {
            metric.encode(encoder.encode_descriptor(name, help, None, metric.metric_type())?)
        };
        let memory = ConstGauge::new(usage.resident_bytes as i64);
        encode("process_resident_memory_bytes", "Resident memory.", &memory)?;
        encode("process_cpu_seconds", "Processor time.", &ConstCounter::new(usage.cpu_seconds))
    }
}

pub async fn report(State(app): State<Arc<App>>, headers: HeaderMap) -> impl IntoResponse {
    let App { metrics, workers, held, .. } = &*app;
    metrics.queue_depth.set(workers.long.waiting() as i64);
    metrics.busy_workers.set(workers.long.running() as i64);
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
    ([(header::CONTENT_TYPE, media_type), (header::VARY, "accept")], report)
}
