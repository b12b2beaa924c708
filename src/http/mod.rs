//! The service. A request goes from [`server`] through [`router`] to [`handler`], which has its
//! question read it, and answer it on one of the [`workers`].

mod body;
mod config;
mod etag;
mod handler;
mod held;
mod metrics;
mod observe;
mod pages;
mod probe;
mod reply;
mod router;
mod server;
mod workers;

use std::io;
use std::sync::Arc;

pub use config::Config;
pub(crate) use probe::probe;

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

/// Serves until a signal says to stop.
pub fn run(config: Config) -> io::Result<()> {
    observe::start_log(config.log_format);
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime.enable_all().max_blocking_threads(workers::threads(&config)).build()?;
    let served = runtime.block_on(server::serve(config));
    // Work that outlasts the drain must not hold up the exit.
    runtime.shutdown_background();
    served
}

/// The whole service but its sockets.
pub fn service(config: Config) -> axum::Router {
    router::router(Arc::new(App::new(config)))
}
