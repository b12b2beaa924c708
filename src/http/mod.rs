//! The service. A request goes from [`server`] through [`router`] to [`handler`], which has its
//! route in [`routes`] read it and answer it on one of the [`workers`].

mod config;
mod etag;
mod handler;
mod held;
mod metrics;
mod observe;
mod pages;
mod probe;
mod problem;
mod reply;
mod request;
mod router;
mod routes;
mod server;
mod workers;

use std::io;
use std::sync::Arc;

pub use config::Config;

/// What all requests share.
struct App {
    config: Config,
    workers: workers::Workers,
    held: held::Held,
    metrics: metrics::Metrics,
}

impl App {
    fn new(config: Config) -> Self {
        let (workers, held) =
            (workers::Workers::new(&config), held::Held::new(config.max_held_mib));
        Self { config, workers, held, metrics: metrics::Metrics::new() }
    }
}

/// Does what the command line says.
#[tokio::main]
pub async fn run(config: Config) -> io::Result<()> {
    match config.command {
        Some(config::Command::Health) => probe::probe(&config).await,
        None => {
            observe::start_log(config.log_format);
            server::serve(config).await
        }
    }
}

/// The whole service but its sockets.
pub fn service(config: Config) -> axum::Router {
    router::router(Arc::new(App::new(config)))
}
