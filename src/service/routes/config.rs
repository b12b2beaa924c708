//! The service's flags and environment variables. The doc comments on `Config` are the text of `--help`.

use std::num::NonZero;
use std::time::Duration;

use axum::http::HeaderValue;
use clap::{Parser, ValueEnum, value_parser};

use crate::service::questions::Limits;

/// A knight's tour, or a proof that there is none, for any board.
///
/// With no command, it serves every question over HTTP.
#[derive(Debug, Parser)]
#[command(version, after_help = "RUST_LOG filters the log, as in RUST_LOG=warn.")]
pub struct Config {
    /// The address to listen on; 0.0.0.0 for every interface
    #[arg(long, env = "TOUR_HOST", default_value = "127.0.0.1", global = true)]
    pub host: String,

    /// The port to listen on
    #[arg(long, env = "PORT", default_value_t = 8080, global = true)]
    pub port: u16,

    /// How to write the log [default: text on a terminal, else json]
    #[arg(long, env = "TOUR_LOG_FORMAT", value_name = "FORMAT")]
    pub log_format: Option<LogFormat>,

    /// An origin whose pages may call the service, or *; repeat it, or separate by commas
    #[arg(long, env = "TOUR_CORS_ORIGIN", value_name = "ORIGIN", value_delimiter = ',', value_parser = origin)]
    pub cors_origin: Vec<HeaderValue>,

    /// Time to solve, waiting included
    #[arg(long = "timeout-ms", env = "TOUR_TIMEOUT_MS", value_name = "MS", default_value = "10000", value_parser = millis::<1>, help_heading = "Time")]
    pub timeout: Duration,

    /// Time that a client has to send its headers, to send its body, and to stall while reading
    #[arg(long = "client-timeout-ms", env = "TOUR_CLIENT_TIMEOUT_MS", value_name = "MS", default_value = "10000", value_parser = millis::<1>, help_heading = "Time")]
    pub client_timeout: Duration,

    /// Time to finish the requests in flight after SIGTERM or SIGINT
    #[arg(long = "drain-ms", env = "TOUR_DRAIN_MS", value_name = "MS", default_value = "15000", value_parser = millis::<0>, help_heading = "Time")]
    pub drain: Duration,

    /// Long solves at once [default: the cores]
    #[arg(long, env = "TOUR_WORKERS", value_name = "N", default_value_t = cores(), hide_default_value = true, value_parser = value_parser!(u16).range(1..), help_heading = "Load")]
    pub workers: u16,

    /// Long solves that may wait for a worker; more get a 503
    #[arg(long, env = "TOUR_QUEUE", value_name = "N", default_value_t = 64, help_heading = "Load")]
    pub queue: u32,

    /// Open connections; idle ones then make room, or more wait
    #[arg(long, env = "TOUR_MAX_CONNECTIONS", value_name = "N", default_value_t = 4096, value_parser = value_parser!(u32).range(1..), help_heading = "Load")]
    pub max_connections: u32,

    /// Memory for bodies and finished tours that are held for clients, in all; then 503
    #[arg(long, env = "TOUR_MAX_HELD_MIB", value_name = "MIB", default_value_t = 256, value_parser = value_parser!(u32).range(1..), help_heading = "Load")]
    pub max_held_mib: u32,

    #[command(flatten)]
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

pub fn cores() -> u16 {
    std::thread::available_parallelism().map_or(1, NonZero::get).try_into().unwrap_or(u16::MAX)
}

fn millis<const LEAST: u32>(text: &str) -> Result<Duration, String> {
    let millis = text.parse::<u32>().ok().filter(|&millis| millis >= LEAST);
    let duration = millis.map(|millis| Duration::from_millis(millis.into()));
    duration.ok_or(format!("give whole milliseconds, from {LEAST} to {}", u32::MAX))
}

/// Parses a CORS origin. A trailing slash is removed, since people paste one and browsers send none.
fn origin(text: &str) -> Result<HeaderValue, axum::http::header::InvalidHeaderValue> {
    text.trim().trim_end_matches('/').parse()
}
