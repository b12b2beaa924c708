//! The service. A request goes from `server` through `router` to `handler`, which has its
//! question read it, and answer it on one of the `workers`.

mod body;
mod capacity;
mod config;
mod connection;
mod etag;
mod framing;
mod handler;
mod held;
mod lane;
mod log;
mod metrics;
mod observe;
mod pages;
mod probe;
mod process;
mod reply;
mod router;
mod server;
mod workers;

use std::io;
use std::sync::Arc;
use std::time::Duration;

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
        Self {
            workers: workers::Workers::new(&config),
            held: held::Held::new(config.max_held_mib),
            metrics: metrics::Metrics::new(),
            config,
        }
    }
}

/// Serves until a signal says to stop. `is_default` says which flags may be lowered to fit the memory.
pub fn run(mut config: Config, is_default: impl Fn(&str) -> bool) -> io::Result<()> {
    capacity::fit(&mut config, is_default);
    let log = log::start(config.log_format);
    let mut runtime = tokio::runtime::Builder::new_multi_thread();
    let runtime = runtime
        .enable_all()
        .thread_keep_alive(workers::KEEP_ALIVE)
        .max_blocking_threads(workers::threads(&config))
        .build()?;
    runtime.spawn(give_memory_back());
    let served = runtime.block_on(server::serve(config));
    // Work that outlasts the drain must not hold up the exit.
    runtime.shutdown_background();
    log.finish();
    served
}

/// The allocator returns freed memory only when it is next used, which after a burst may be never.
async fn give_memory_back() {
    loop {
        tokio::time::sleep(Duration::from_secs(2)).await;
        mimalloc::collect(true);
    }
}

/// The whole service but its sockets.
pub fn service(config: Config) -> axum::Router {
    router::router(Arc::new(App::new(config)))
}
